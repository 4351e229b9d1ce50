//! What stands beside the menus: quick games and "Otra vez".

use serde_json::json;

use crate::support::{Data, ENROL_TWO, SIGN_IN_TWO, assert_in_order, lines};

#[test]
fn memory_is_played_again_with_no_password_but_only_at_once() {
    let data = Data::new();
    data.play("memory", format!("{ENROL_TWO}{SIGN_IN_TWO}"));
    let again = data.play("memory", format!("{SIGN_IN_TWO}1\n{}o\n", lines(data.pairs().concat())));
    assert_in_order(&again, &["¡Ganó", "o = Otra vez", "Por sorteo, empieza"]);
    assert!(!again.split("o = Otra vez").nth(1).unwrap().contains("ontraseña"));

    let later = data.play("memory", format!("{SIGN_IN_TWO}1\n{}d\no\n", lines(data.pairs().concat())));
    assert_in_order(&later, &["¡Ganó", "Mayor puntaje", "Esa opción no existe"]);
    let records = data.records();
    assert_eq!(records["memory"].as_array().unwrap().iter().map(|it| it["wins"].as_u64().unwrap()).sum::<u64>(), 2);
}

#[test]
fn bingo_is_played_again_with_its_names_and_pattern() {
    let data = Data::new();
    let output = data.play("bingo", "2\n3\n3\n1\nRosa\n4\n2\n1\nOtra vez\n");
    assert_in_order(&output, &["Ganó Rosa", "Letra X en", "o = Otra vez", "Ganó Rosa", "Letra X en"]);
    assert_eq!(data.records()["bingo"], json!([{"name": "Rosa", "wins": 2}]));
}

#[test]
fn a_quick_deal_for_two_gives_each_a_turn_and_touches_no_record() {
    let data = Data::new();
    let game = format!("12\n{}t\nm\n", lines(1..=4));
    let output = data.play("deal", format!("r\n2\n{game}o\n{game}"));
    assert_in_order(&output, &["Jugador 1 se lleva", "o = Le toca a Jugador 2", "Jugador 2 se lleva", "o = Otra vez"]);
    assert_eq!(data.records()["deal"], json!([]));
}

#[test]
fn a_quick_memory_needs_no_name_and_is_resumed() {
    let data = Data::new();
    assert_in_order(&data.play("memory --lang en", "r\n3\n11\n"), &["Player 1", "Player 3", "second"]);
    assert_in_order(&data.play("memory", "r\n5\n2\n"), &["Player 3 tienen una partida sin terminar", "Robot"]);
}

#[cfg(unix)]
#[test]
fn the_full_screen_offers_them_too() {
    let data = Data::new();
    let mut pty = crate::pty::Pty::open(&data, "deal --pace 0", &[]);
    pty.click_on("[r] Partida rápida").expect("¿Cuántos juegan?").press("2").expect("Jugador 1");
    pty.press(&format!("12\n{}t", lines(1..=4))).expect("se lleva").after_a_moment().press("o").expect("Jugador 2, ");
}
