//! Plain mode, with a person at the keyboard.

use crate::pty::Pty;
use crate::support::{Data, ENROL_TWO, lines};

#[test]
fn passwords_are_not_echoed_and_nothing_is_an_escape_code() {
    let data = Data::new();
    let mut pty = Pty::open(&data, "memory --plain", &[]);
    pty.expect("Elige una opción:").press("b\nLucía\n1\n").expect("Contraseña:").press("secretñ\x7fo\n");
    pty.expect("¡Listo, Lucía!").press("b\nAndrés\n2\n").expect("Inscritos: Lucía").expect_raw_mode(true);
    pty.press("misterio\n").expect("¡Listo, Andrés!").expect_raw_mode(false).press("c\n");
    pty.expect("jugador 1:").press("secreto\nmisterio\n").expect("Fila y columna").press("2 3\n");
    pty.expect("(m = Menú): 2 3").press("\x04").ends_tidily();
    assert!(["secret", "misterio", "\x1b"].iter().all(|text| !pty.raw().contains(text)), "{}", pty.raw());
}

#[test]
fn ctrl_c_at_a_password_brings_the_echo_back() {
    let data = Data::new();
    Pty::open(&data, "deal", &[("TERM", "dumb")])
        .press("1\nEva\n")
        .expect("Contraseña:")
        .press("man\x03")
        .ends_tidily();
}

#[test]
fn typing_skips_a_wait_and_counts_as_the_next_move() {
    let data = Data::new();
    data.play("memory", ENROL_TWO);
    let mut pty = Pty::open(&data, "memory --plain --pace 60", &[]);
    pty.press("c\n").expect("jugador 1:").press("luna llena\nsol naciente\n").expect("Fila y columna");
    let pairs = data.pairs();
    pty.press(&lines([&pairs[0][0], &pairs[1][0]])).expect("Enter = Continuar").press(&lines(&pairs[0]));
    pty.expect("¡Felicitaciones").press("\x03").ends_tidily();
}
