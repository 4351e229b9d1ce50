//! The full screen, by keys and by mouse.

use std::io::{BufRead, BufReader};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use vt100::Color;

use crate::pty::{DOWN, ESCAPE, F2, Pty, RIGHT, UP};
use crate::support::{Data, ENROL_TWO, KERMES, ROUNDS, SIGN_IN_TWO, eventually, lines};

#[test]
fn memory_is_played_to_its_end() {
    let data = Data::new();
    let mut pty = Pty::open(&data, "memory --pace 60", &[]);
    pty.pinned("memory-title").press("x").expect("Esa opción no existe");
    pty.press(ENROL_TWO.replace("b\n", "b").trim_end()).pinned("memory-enrolment").press("\n");
    pty.press(&SIGN_IN_TWO.replace("c\n", "C")).expect("Por sorteo");
    assert!(!pty.raw().contains("llena") && !pty.raw().contains("naciente"));

    let pairs = data.pairs();
    pty.press("5 1\n").expect("de 1 a 4").press("what\n").expect("Escribe la fila");
    pty.press(&lines([&pairs[0][0], &pairs[1][0]])).pinned("memory-miss").press("\n").expect("Turno de");
    let place = |cell: &str| [0, 1].map(|side| usize::from(cell.as_bytes()[side] - b'1'));
    for [row, column] in pairs[0].iter().map(|cell| place(cell)) {
        pty.press(&format!("{}{}{}\n", "\x1b[D".repeat(11), DOWN.repeat(row), RIGHT.repeat(column)));
    }
    pty.expect(" 2 puntos");
    for [row, column] in pairs[1].iter().map(|cell| place(cell)) {
        pty.click(8 + 13 * column, 4 + 4 * row);
    }
    // One Enter too many must not take the winner off the screen.
    pty.expect(" 4 puntos")
        .press(&(lines(pairs[2..].concat()) + "\n"))
        .after_a_moment()
        .expect("¡Ganó")
        .after_a_moment()
        .press("\nd")
        .pinned("memory-record");
    pty.press(ESCAPE).click_on("e) Salir").ends_tidily();
}

#[test]
fn with_no_waits_a_miss_is_still_told() {
    let data = Data::new();
    data.play("memory", format!("{ENROL_TWO}{SIGN_IN_TWO}"));
    let (pairs, mut pty) = (data.pairs(), Pty::open(&data, "memory --pace 0", &[]));
    pty.expect("e) Salir").press(&SIGN_IN_TWO.replace("c\n", "c")).click_on("Continuar la partida");
    pty.press(&lines([&pairs[0][0], &pairs[1][0]])).expect("Turno de").expect("No son pareja");
}

#[test]
fn the_documentation_scrolls_to_its_flowchart() {
    let data = Data::new();
    let mut pty = Pty::open(&data, "memory --lang en", &[]);
    pty.expect("e) Exit").press("\n").expect("Phase 1").press(&"\x1b[<65;9;9M".repeat(20)).expect("Phase 2");
    pty.press(&format!("\x1b[F{}", UP.repeat(9))).pinned("memory-flowchart").press(F2).expect("¿Dígitos iguales?");
}

#[test]
fn deal_is_played_to_its_end() {
    let data = Data::new();
    let mut pty = Pty::open(&data, "deal --lang en --pace 60", &[]);
    pty.pinned("deal-title").press("2Eva\nmanzana\n").click_on("1) Play").click_on(" 26 ").expect("6 cases left");
    // The cursor moves on from each case that it opens.
    pty.press("\n\n").pinned("deal-cases").press("1\n").expect("already open").press(&lines(3..=6));
    pty.expect("The banker is calling!").press("\n").pinned("deal-offer");
    pty.press("\x7f\n").expect("not valid now").after_a_moment().click_on("[n] No deal");
    for cases in &ROUNDS[1..] {
        pty.press(&format!("{}\nn", lines(cases.clone())));
    }
    pty.expect("Keep your case")
        .press(&format!("{RIGHT}\n\nd"))
        .expect("Deal! Eva takes")
        .expect("case in play, number 25");
    pty.after_a_moment().press("\n3").expect("Games: 1").press("\n4").ends_tidily();
}

#[test]
fn bingo_is_played_to_its_end() {
    let data = Data::new();
    let mut pty = Pty::open(&data, "bingo", &[]);
    pty.expect("7) Salir").press("2334Ana\nMaría de los Ángeles Peña\n漢字\n\n1").expect("¡Gira el bombo!");
    pty.press(&" ".repeat(19)).after_a_moment().click_on("Sacar bola").pinned("bingo-cards");
    pty.press(&"\n".repeat(60)).pinned("bingo-won").click_on("Esc Menú").press("5").expect("│████");
}

#[test]
fn the_hall_moves_then_rests_and_changes_language() {
    let data = Data::new();
    let mut pty = Pty::open(&data, "", &[]);
    let (at_rest, first) = (pty.pinned("hall").come_to_rest().text(), pty.first_text());
    assert!(first.lines().zip(at_rest.lines()).take(12).any(|(first, at_rest)| first != at_rest), "nothing moved");
    pty.click_on("English").expect("Deal or No Deal");
    pty.press(&format!("{UP}{UP}{UP}\n")).expect("Memory enrolment").press("\x03").ends_tidily();
}

#[test]
fn a_small_window_is_told_so_and_takes_no_moves() {
    let data = Data::new();
    let mut pty = Pty::open(&data, "bingo --lang en", &[]);
    pty.expect("7) Exit").press("1 ").expect("Ball 1 of 75").resize(79, 24).expect("79×24");
    // Keys are read in order, so the change of language shows that the space has been dealt with.
    pty.press(&format!(" {F2}")).expect("demasiado pequeña");
    pty.resize(2, 2).come_to_rest().resize(200, 60).expect("Bola 1 de 75");
    pty.resize(80, 24).press(" ").expect("Bola 2 de 75");
    pty.signal("TERM").ends_tidily();
}

#[test]
fn a_key_behind_more_input_than_one_read_takes_is_not_held_back() {
    let data = Data::new();
    let mut pty = Pty::open(&data, "bingo --lang en", &[]);
    pty.expect("7) Exit").press("1 ").expect("Ball 1 of 75");
    // The program is stopped so that all the input is waiting at once, with no later event to prompt another read.
    let mouse_passing_over = "\x1b[<35;9;9M".repeat(150);
    pty.signal("STOP").resize(90, 30).press(&(mouse_passing_over + " ")).signal("CONT").expect("Ball 2 of 75");
}

#[test]
fn it_ends_when_its_terminal_hangs_up_though_the_signal_is_ignored() {
    let data = Data::new();
    // The window is too small for an animation. With one, drawing the next frame would fail and end the program anyway.
    let pty = native_pty_system().openpty(PtySize { rows: 5, cols: 200, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", r#"trap '' HUP; exec "$@""#, "sh", KERMES]);
    command.args(data.args("terminal"));
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    // A frame ends by hiding the cursor.
    let codes = BufReader::new(pty.master.try_clone_reader().unwrap()).split(b'l');
    assert!(codes.map(Result::unwrap).any(|code| code.ends_with(b"\x1b[?25")));
    drop(pty.master);
    assert!(eventually(|| child.try_wait().unwrap().ok_or("still running".into())).success());
}

#[test]
fn bingos_board_and_pattern_stay_whole_in_any_window() {
    let data = Data::new();
    let mut pty = Pty::open(&data, "bingo", &[]);
    pty.expect("7) Salir").press("1").expect("75 bolas");
    for (columns, rows) in [(80, 40), (200, 24), (120, 36), (90, 30)] {
        pty.resize(columns, rows);
        eventually(|| {
            let text = pty.text();
            let is_redrawn = text.lines().last().is_some_and(|keys| keys.contains("Ctrl-C"));
            let is_whole = (text.matches('·').count(), text.matches('■').count()) == (75 + 20, 5);
            if is_redrawn && is_whole { Ok(()) } else { Err(text) }
        });
    }
}

#[test]
fn colour_follows_the_terminal() {
    let data = Data::new();
    let background = |environment| {
        let screen = Pty::open(&data, "", environment).expect("Ctrl-C").screen();
        let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let mut cells = cells.map(|(row, column)| screen.cell(row, column).unwrap());
        cells
            .find(|cell| (cell.fgcolor(), cell.bgcolor()) != (Color::Default, Color::Default))
            .map(vt100::Cell::bgcolor)
    };
    assert_eq!(background(&[("COLORTERM", "truecolor")]), Some(Color::Rgb(0x17, 0x0f, 0x38)));
    assert_eq!(background(&[]), Some(Color::Idx(17)));
    assert_eq!(background(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]), None);
}
