//! `cargo xtask crash`

mod fundraiser;
mod ledger;
mod player;

use std::time::Duration;

use futures_util::future::{join_all, try_join_all};
use games::bingo::{self, Drum, Marking, Pattern};
use games::cards::Format;
use games::{Options, deal, memory, raffle};
use tokio::time::sleep;

use crate::figures::Figures;
use crate::kermes::Kermes;
use crate::{Common, Result};
use fundraiser::Fundraiser;
use ledger::Ledger;
use player::Player;

/// The longest that play goes on before a kill.
const LONGEST_LIFE_US: u64 = 200_000;

#[derive(clap::Args)]
pub struct Args {
    /// How many times to kill the hall
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    kills: u16,
    #[command(flatten)]
    common: Common,
}

pub async fn run(Args { kills, common }: Args) -> Result {
    let mut hall = Kermes::start(&common.binary).await?;
    let mut players = try_join_all(tables().map(|options| Player::sit_down(&hall, options))).await?;
    let mut door = Fundraiser::set_up(&hall).await?;
    for _ in 0..kills {
        // However slow the machine, every game moves on between kills.
        tokio::try_join!(try_join_all(players.iter_mut().map(Player::make_a_move)), door.make_a_move())?;
        let play = join_all(players.iter_mut().map(async |player| while player.make_a_move().await.is_ok() {}));
        let kill = async {
            sleep(Duration::from_micros(fastrand::u64(..LONGEST_LIFE_US))).await;
            hall.process.kill()
        };
        tokio::join!(kill, play, async { while door.make_a_move().await.is_ok() {} }).0?;
        hall.start_again().await?;
        try_join_all(players.iter_mut().map(|player| player.come_back(&hall))).await?;
    }
    door.make_a_move().await?;
    hall.process.kill()?;

    let (db, mut lost, mut doubled) = (hall.database()?, 0, 0);
    let games = players.iter().map(|player| (player.kind.id(), &player.code, &player.ledger));
    let ledgers: Vec<_> = games.chain([("door", &door.code, &door.ledger)]).collect();
    for (name, code, ledger) in &ledgers {
        let audit = ledger.audit(&db, code)?;
        eprintln!("{name}: {} orders acknowledged", ledger.acknowledged);
        audit.lost.iter().for_each(|fact| eprintln!("  lost: {fact}"));
        audit.doubled.iter().for_each(|fact| eprintln!("  doubled: {fact}"));
        (lost, doubled) = (lost + audit.lost.len(), doubled + audit.doubled.len());
    }
    let total = |of: fn(&Ledger) -> usize| ledgers.iter().map(|(.., ledger)| of(ledger)).sum::<usize>() as f64;
    let figures = Figures::default()
        .with("kills", kills.into())
        .with("acknowledged", total(|ledger| ledger.acknowledged))
        .with("lost", lost as f64)
        .with("doubled", doubled as f64)
        .with("resent", total(|ledger| ledger.resent));
    print!("{}", if common.json { serde_json::to_string(&figures)? + "\n" } else { figures.to_string() });

    match db.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0))? {
        damage if damage != "ok" => Err(format!("The database is damaged: {damage}").into()),
        _ if lost + doubled > 0 => Err("The database does not hold what the hall acknowledged.".into()),
        _ => Ok(()),
    }
}

/// Short rounds, so that many kills fall near a deal or a result.
fn tables() -> [Options; 6] {
    let bingo = bingo::Options { format: Format::Balls30, ..bingo::Options::default() };
    [
        memory::Options::CLASSIC.into(),
        deal::Options::classic().into(),
        bingo::Options { stages: vec![Pattern::Line, Pattern::Full], ..bingo.clone() }.into(),
        bingo::Options { drum: Drum::Real, ..bingo.clone() }.into(),
        bingo::Options { marking: Marking::ByHand, ..bingo }.into(),
        raffle::Options { among: raffle::Among::Present, prizes: 3, repeats: true, ..raffle::Options::default() }
            .into(),
    ]
}
