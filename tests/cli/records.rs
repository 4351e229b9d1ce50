//! `kermes records`.

use std::fs;

use games::memory::Setup;
use hall::{ClassicGame, Command, Folder, Hall, Order, Who};
use serde_json::{Value, json};

use crate::{Machine, assert_says, client};

/// Two players enrol, and whoever starts finds every pair. Gives the winner's name, then the loser's.
#[tokio::main]
async fn play_memory(machine: &Machine) -> [&'static str; 2] {
    let mut names = ["Íñigo", "María"];
    let hall = Hall::open(Folder::open(&machine.path("data")).unwrap()).await.unwrap();
    let mut passes = Vec::new();
    for (name, cedula) in names.into_iter().zip(["1234567", "7654321"]) {
        hall.players().enrol(name, cedula, name).await.unwrap();
        passes.push(hall.players().sign_in(name, name).await.unwrap().pass);
    }
    let table = hall.start_classic(ClassicGame::Memory { players: passes.try_into().unwrap() }, "").await.unwrap();
    let database = rusqlite::Connection::open(machine.path("data/kermes.db")).unwrap();
    let setup: String = database.query_row("SELECT setup FROM rounds", [], |row| row.get(0)).unwrap();
    let Setup { digits, first, .. } = serde_json::from_str(&setup).unwrap();
    let mut cells: Vec<usize> = (0..digits.len()).collect();
    cells.sort_by_key(|&cell| digits[cell]);
    for cell in cells {
        let typed = Command::Typed(format!("{} {}", cell / 3 + 1, cell % 3 + 1));
        table.order(Who::Host, Order::new(None, typed)).await.unwrap();
    }
    names.rotate_left(first);
    names
}

fn as_json(machine: &Machine) -> Value {
    serde_json::from_str(&machine.run("records --json").result()).unwrap()
}

#[test]
fn empty_records_say_so() {
    let machine = Machine::new();
    let empty = "  Todavía no hay récords. ¡Juega la primera partida!";
    let expected = format!("Juego de Memoria\n{empty}\n\nTrato o no trato\n{empty}\n\nBingo\n{empty}\n");
    assert_eq!(machine.run("records --lang es").result(), expected);
    assert_eq!(as_json(&machine), json!({ "memory": [], "deal": [], "bingo": [] }));
}

#[test]
fn a_game_shows_in_aligned_columns_and_in_json() {
    let machine = Machine::new();
    let [winner, loser] = play_memory(&machine);
    let rows = format!("  {winner}        12                 1\n  {loser}         0                 0\n");
    assert_says(&machine.run("records --lang es").result(), &[&format!("  Jugador  Puntos  Partidas ganadas\n{rows}")]);
    assert_says(&machine.run("records --lang en").result(), &["Player  Points", "Deal or No Deal"]);
    let expected = json!([{ "name": winner, "points": 12, "wins": 1 }, { "name": loser, "points": 0, "wins": 0 }]);
    assert_eq!(as_json(&machine)["memory"], expected);
}

#[test]
fn records_are_up_to_date_beside_an_open_hall() {
    let machine = Machine::new();
    let hall = machine.serve("es");
    let cookie = hall.get(hall.links()[0]).1.unwrap();
    for (count, (name, cedula)) in (1..).zip([("Amparo", "1234567"), ("Benito", "7654321")]) {
        let form = [("name", name), ("cedula", cedula), ("password", name)];
        client().post(hall.url("/memory/enrol")).header("cookie", &cookie).send_form(form).unwrap();
        let records = as_json(&machine);
        assert_eq!(records["memory"].as_array().unwrap().len(), count);
        assert_eq!(records["memory"][count - 1], json!({ "name": name, "points": 0, "wins": 0 }));
    }
}

#[test]
fn a_damaged_database_fails_and_is_left_as_it_was() {
    let (machine, rubbish) = (Machine::new(), "not a database\n".repeat(100));
    fs::create_dir(machine.path("data")).unwrap();
    fs::write(machine.path("data/kermes.db"), &rubbish).unwrap();
    for command in ["records", "serve --listen 127.0.0.1:0"] {
        assert_says(&machine.run(&format!("--lang es {command}")).failure(1), &["kermes.db está dañado"]);
    }
    assert_eq!(fs::read_to_string(machine.path("data/kermes.db")).unwrap(), rubbish);
}
