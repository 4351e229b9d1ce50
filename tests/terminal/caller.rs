//! `kermes terminal caller`.

use crate::support::{Data, assert_in_order};

/// From the last list of them.
fn called(output: &str) -> Vec<u8> {
    let list = output.rsplit("de salida:").next().unwrap();
    let count = list.split("Bola ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    list.split_whitespace().take(count).map(|ball| ball.parse().unwrap()).collect()
}

#[test]
fn it_opens_on_the_balls_checks_a_card_and_names_its_winner() {
    let data = Data::new();
    let balls = called(&data.play("caller", "\n".repeat(6)));
    assert_eq!(balls.len(), 6);
    let missing = (1..=75).find(|ball| !balls.contains(ball)).unwrap();
    let line = balls[2..].iter().map(u8::to_string).collect::<Vec<_>>().join(" ");

    let output = data.play("caller", format!("{} {missing}\na\n\nb\n{line}\na\nDoña Rosa\nc\n\n\n", balls[0]));
    let lacks = format!(" {missing}");
    assert_in_order(
        &output,
        &["Bola 6 de 75", &format!("X{}", balls[0]), &lacks, "¡Todos salieron!", "Ganó Doña Rosa"],
    );
    assert_in_order(&output, &["Ganó Doña Rosa", "Tipo de juego: Tabla llena", "Bola 7 de 75"]);
    assert_eq!(called(&output)[..6], balls);
}

#[test]
fn starting_again_asks_first_and_the_choice_is_remembered() {
    let data = Data::new();
    let output = data.play("caller", format!("\nm\n2\n3\n1\n2\n{}", "\n".repeat(30)));
    assert_in_order(&output, &["Bola 1 de 75", "30 bolas", "Hay una ronda sin terminar", "Bola 29 de 30"]);
    assert_in_order(&data.play("", "c\nm\n"), &["c = Cantar bingo", "Bolas o baraja: 30 bolas"]);
}

#[cfg(unix)]
#[test]
fn the_full_screen_draws_by_a_clicker_and_takes_typed_numbers() {
    let data = Data::new();
    data.play("caller", "m\n2\n2\n1\n2\n");
    let mut pty = crate::pty::Pty::open(&data, "caller", &[]);
    pty.expect("Sacar bola").press("\x1b[6~").expect("Bola 1 de 90").press("\n").expect("Bola 2 de 90");
    pty.press("1 2 3\n").expect("[b] Borrar").press("b").press("a").expect("Nombre").press("Eva\n").press("c");
    pty.expect("Ganó Eva").press("\n").expect("Dos líneas");
}

#[test]
fn a_deck_is_called_by_its_clues_and_checked_by_its_texts() {
    let data = Data::new();
    // The caller's menu, its balls, a deck, the times tables, 3×3, and then one clue.
    let output = data.play("caller", "m\n2\n4\n7\n1\n1\n2\n\n");
    let sum = output.rsplit("de salida: ").next().unwrap().split(" = ?").next().unwrap();
    let product: u32 = sum.split(" × ").map(|number| number.parse::<u32>().unwrap()).product();
    let output = data.play("caller", format!("v\n97\n{product}\n"));
    assert_in_order(
        &output,
        &["Carta 1 de 37", &format!("{sum} = {product}"), "«97» no es una carta", &format!("X {product}")],
    );
}

#[test]
fn the_full_screen_takes_a_face_by_its_name() {
    let data = Data::new();
    // The caller's menu, its balls, a deck, lotería, 4×4, and then one card.
    data.play("caller", "m\n2\n4\n1\n3\n1\n2\n\n");
    let mut pty = crate::pty::Pty::open(&data, "caller", &[]);
    pty.expect("Carta 1 de 54")
        .press("el gallo\n")
        .expect("[b] Borrar")
        .press("Bandera rota\n")
        .expect("«Bandera rota» no es una carta");
}

#[test]
fn memoria_plays_a_deck_by_its_texts() {
    let output = Data::new().play("memory", "m\n1\n5\n1\n6 5\n");
    let shown = output.rsplit("Fila 6, columna 5: «").next().unwrap().split('»').next().unwrap();
    assert!(["El ", "La"].iter().any(|article| shown.starts_with(article)), "{output}");
    assert!(output.contains(&format!("[{}", shown.chars().take(8).collect::<String>())), "{output}");
}
