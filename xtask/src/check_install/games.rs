//! Each game, played to its end through the plain terminal, with answers that finish it however it was dealt.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;
use std::thread;

use serde_json::Value;

use super::Newcomer;
use crate::{Result, shell};

pub fn play_each(newcomer: &Newcomer, kermes: &Path) -> Result {
    // A figure of the records, and what it adds up to once one game has ended.
    for (game, answers, figure, total) in
        [("memory", memory(), "points", 12), ("deal", deal(), "games", 1), ("bingo", bingo(), "wins", 1)]
    {
        let screen = play(newcomer, kermes, game, &answers)?;
        let records: Value =
            serde_json::from_str(&shell::output(newcomer.command(kermes).args(["records", "--json"]))?)?;
        let players = records[game].as_array().into_iter().flatten();
        if players.filter_map(|player| player[figure].as_u64()).sum::<u64>() != total {
            return Err(format!("{screen}\nThe game of {game} did not end. The records are {records}.").into());
        }
        eprintln!("Played {game} to its end.");
    }
    Ok(())
}

/// Two players enrol, sign in and try each cell with every other. One that is already matched is refused.
fn memory() -> String {
    let cells: Vec<String> = (1..=4).flat_map(|row| (1..=3).map(move |column| format!("{row} {column}\n"))).collect();
    let moves: String =
        cells.iter().flat_map(|first| cells.iter().map(move |second| format!("{first}{second}"))).collect();
    format!("b\nAna\n111\nluna\nb\nLuis\n222\ncometa\nc\nluna\ncometa\n{moves}")
}

/// A player registers, holds case 26, opens the others in order and refuses every offer.
fn deal() -> String {
    let mut cases = (1..).map(|case| format!("{case}\n"));
    let rounds = [6, 5, 4, 3, 2, 2, 2].map(|size| cases.by_ref().take(size).collect::<String>() + "no\n").concat();
    format!("2\nEva\nmanzana\n1\n26\n{rounds}swap\nno\n")
}

/// One player, so that nobody ties, who asks for every ball.
fn bingo() -> String {
    format!("3\n1\nRosa\n1\n{}", "\n".repeat(75))
}

/// Returns all that the terminal wrote.
fn play(newcomer: &Newcomer, kermes: &Path, game: &str, answers: &str) -> Result<String> {
    let mut command = newcomer.command(kermes);
    command.args(["terminal", game, "--plain", "--pace=0", "--lang=en"]);
    let mut terminal = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut keyboard = terminal.stdin.take().ok_or("The terminal has no input.")?;
    let ended = thread::scope(|scope| {
        // Meanwhile, or two full pipes could wait for each other.
        scope.spawn(move || keyboard.write_all(answers.as_bytes()));
        terminal.wait_with_output()
    })?;
    let screen = String::from_utf8(ended.stdout)?;
    if ended.status.success() { Ok(screen) } else { Err(format!("{screen}\n{game} failed ({}).", ended.status).into()) }
}
