//! Plain mode, fed by a pipe.

use serde_json::json;

use crate::support::{Data, ENROL_TWO, ROUNDS, SIGN_IN_TWO, assert_in_order, lines};

const MEMORY_MENU: &str =
    "a) Documentación\nb) Inscripción\nc) Juego de Memoria\nd) Record\ne) Salir\nElige una opción:\n";
const NEW_CONTESTANT: &str = "2\nEva\nmanzana\n";

#[test]
fn memory_opens_on_its_five_options() {
    let data = Data::new();
    assert_eq!(
        data.play("memory", "E\nd\n"),
        format!(
            "\nJuego de Memoria con números\nFuera del menú: r = Partida rápida, m = Con una baraja\n{MEMORY_MENU}"
        )
    );
    let english = data.play("memory --lang en", "A");
    assert_in_order(
        &english,
        &["e) Exit", "Phase 1", "Inputs", "Phase 2", "End Algorithm", "<", "Equal digits?", "e) Exit"],
    );
}

#[test]
fn memory_is_saved_at_the_end_of_input_and_played_to_its_end() {
    let data = Data::new();
    let begun = data.play("memory", format!("{ENROL_TWO}{SIGN_IN_TWO}"));
    assert_in_order(&begun, &["¡Hola, Lucía!", "¡Hola, Andrés!", "Por sorteo, empieza", "Fila y columna"]);
    assert!(!begun.contains("luna") && !begun.contains("1111"));
    let (first, second) = if begun.contains("empieza Lucía") { ("Lucía", "Andrés") } else { ("Andrés", "Lucía") };

    let pairs = data.pairs();
    let spelled = pairs.concat().into_iter().zip([" ", ",", "-", ""].into_iter().cycle());
    let matches = lines(spelled.map(|(cell, between)| format!("{}{between}{}", &cell[..1], &cell[1..])));
    let miss = lines([&pairs[0][0], &pairs[1][0]]);
    let ended = data.play("memory", format!("{SIGN_IN_TWO}1\n{miss}{matches}d\n").replace('\n', "\r\n"));
    assert_in_order(
        &ended,
        &[
            "tienen una partida sin terminar",
            "No son pareja",
            "su fila suma",
            &format!("Turno de {second}"),
            &format!("¡Felicitaciones, {second}!"),
            &format!("¡Ganó {second}!"),
            MEMORY_MENU,
            &format!("Mayor puntaje: {second} (12)"),
            &format!("Menor puntaje: {first} (0)"),
            "│████",
        ],
    );
    assert_eq!(data.records()["memory"][0], json!({"name": second, "points": 12, "wins": 1}));
}

#[test]
fn an_unfinished_game_can_be_abandoned() {
    let output = Data::new().play("memory", format!("{ENROL_TWO}{SIGN_IN_TWO}11\nm\n{SIGN_IN_TWO}2\n"));
    assert_in_order(&output, &["Destapa la segunda", "quedó guardada", MEMORY_MENU, "sin terminar", "Por sorteo"]);
}

#[test]
fn no_line_is_lost_to_a_wait() {
    let data = Data::new();
    data.play("memory", format!("{ENROL_TWO}{SIGN_IN_TWO}"));
    let pairs = data.pairs();
    // A wait shorter than the hall's, the hall's own, and one longer than the hall's.
    for pace in ["--pace 0.1", "", "--pace 2.7"] {
        let mut terminal = data.spawn(&format!("terminal memory {pace}"));
        terminal.send(format!("{SIGN_IN_TWO}1\n{}9 9\n", lines([&pairs[0][0], &pairs[1][0]])));
        assert_in_order(&terminal.finish(), &["No son pareja", "Turno de", "Fila y columna", "de 1 a 4"]);
    }
}

#[test]
fn a_refused_enrolment_or_sign_in_returns_to_the_menu() {
    let data = Data::new();
    assert_in_order(&data.play("memory", format!("c\n{ENROL_TWO}")), &["Hacen falta dos", MEMORY_MENU]);
    for (input, reason) in [
        ("b\n\n3\nestrella\n", "Type a name."),
        ("b\nEva\x1b[2J\n3\nestrella\n", "control characters"),
        ("b\nLUCIA\n3\nestrella\n", "already enrolled"),
        ("b\nEva\nV-1.111\nestrella\n", "already belongs"),
        ("b\nEva\n3\nluna llena\n", "already uses that password"),
        ("c\nwrong\n", "Wrong password"),
        ("c\nluna llena\nwrong\n", "Wrong password"),
        ("c\nluna llena\nluna llena\n", "two different players"),
        ("b\nEva\n3\nestrella\nb\nRosa\n4\ncometa\n", "can lift the limit"),
    ] {
        let output = data.play("memory --lang en", input);
        assert_in_order(&output, &["assword:\n", reason, "a) Documentation"]);
        assert!(!output.contains("no such option"), "{output}");
    }
}

#[test]
fn deal_is_played_to_the_last_offer() {
    let data = Data::new();
    let rounds: String = ROUNDS.map(|cases| lines(cases) + "n\n").concat();
    let output = data.play("deal --lang en", format!("{NEW_CONTESTANT}2\n1\n26\n{rounds}swap\nNo deal\n3\n"));
    assert_in_order(
        &output,
        &[
            "Project: Kermés",
            "Hello, Eva!",
            "There are 26 cases",
            "6 cases left to open",
            "The banker is calling!",
            "The banker offers",
            "5 cases left to open",
            "s = Swap for case 25",
            "last offer",
            "Eva wins",
            "number 25, held",
            "The other, number 26",
            "Games: 1",
        ],
    );
    assert_eq!(output.matches("Deal or no deal?").count(), 8);
    let mut lists = output.lines().filter(|line| line.contains("; $"));
    assert!(lists.clone().count() > 26 && lists.all(|line| line.len() < 80), "a terminal would split an amount");
}

#[test]
fn a_deal_stands_while_the_player_plays_on() {
    let data = Data::new();
    let rest: String = ROUNDS[1..].iter().map(|cases| lines(cases.clone()) + "s\n").collect();
    let output = data.play("deal", format!("{NEW_CONTESTANT}1\n26\n{}t\ns\n{rest}", lines(1..=6)));
    assert_in_order(&output, &["¡Trato! Eva se lleva", "habría ofrecido", "El otro, el 25", "1) Jugar"]);
    let record = &data.records()["deal"][0];
    assert_eq!((&record["games"], &record["deals"]), (&json!(1), &json!(1)));
}

#[test]
fn bingo_is_played_by_key_and_by_the_clock() {
    let data = Data::new();
    let options = "2\n3\n3\n4\nAna\nana\nLuis\n漢字\n\n";
    let mut terminal = data.spawn("terminal bingo --pace 0");
    terminal.send(format!("{options}1\n\n\nm\n")).expect("Ana").expect("Tipo de juego: Letra X\n# . . . #");
    terminal.expect("Ana                |Luis               |漢字               |Jugador 4\n").expect("Bola 2 de 75");
    terminal.send(format!("1\n1\n{}", "\n".repeat(73))).expect("¡Bingo!");
    assert!(terminal.finish().contains("con el nombre ana"));

    let output = data.play("bingo", "3\n1\nRosa\n4\n2\n1\n5\n6\n1\n5\n6\n2\n5\n");
    let on_ball: usize = output.split("Línea en ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!((1..on_ball).all(|ball| output.contains(&format!("Bola {ball} de 75"))));
    assert_in_order(&output, &["Ganó Rosa", "Rosa", "│█", "¿Borrar", "│█", "quedó en cero", "Todavía no hay récords"]);
}

#[test]
fn timed_bingo_pauses_and_comes_back_paused() {
    let data = Data::new();
    let mut terminal = data.spawn("terminal bingo --pace 1");
    terminal.send("4\n2\n1\n").expect("Ritmo: Cada 1 s").expect(" de 75");
    terminal.send("p\n").expect("En pausa").expect("p = Reanudar").send("p\n").expect(" de 75");
    terminal.finish();
    assert_in_order(&data.play("bingo", "1\n1\n"), &["sin terminar", "En pausa", "p = Reanudar"]);
}

#[test]
fn settings_change_the_hall() {
    let data = Data::new();
    data.play("memory", ENROL_TWO);
    let changes = "5\n1\n2\n2\nUCV\n\n\nLos Cinco\n3\n1\n1\nAndy\n3\n1\n2\nnueva\n4\n";
    let output = data.play("", format!("{changes}2\n3\n1\nc\nandy\nnueva\nLucía\nluna llena\n"));
    assert_eq!(output.matches("Cambios guardados.").count(), 4);
    assert_in_order(&output, &["•••••22", "Institución: UCV", "Equipo: Los Cinco", "¡Hola, Andy!", "Por sorteo"]);

    let output = data.play("", "5\n2\n-\n\n\n\n3\n1\n3\n2\n3\n1\n4\n4\n2\n");
    assert_in_order(
        &output,
        &[
            "¿Borrar a Andy",
            "Se borró",
            "Retirar de Memoria",
            "no trato\nInstitución: —\nAsignatura: —\nProyecto: Kermés\nEquipo: Los",
        ],
    );
    assert_eq!(data.records()["memory"], json!([]));
}

#[test]
fn nonsense_gets_a_reason_and_the_prompt_again() {
    let long = "9".repeat(100_000);
    let nonsense: [&[u8]; 9] =
        [b"zzz", b"0", b"-1", b"99 99", b"\xff\xfe", b"\x1b[2J\x07\0", "漢字🎲".as_bytes(), b"{ $x }", long.as_bytes()];
    let offer = format!("1\n26\n{}", lines(1..=6));
    let rounds: String = ROUNDS[1..].iter().map(|cases| format!("n\n{}", lines(cases.clone()))).collect();
    let journeys = [
        ("", vec!["", "5\n", "1\n"]),
        ("memory", vec!["", ENROL_TWO, SIGN_IN_TWO, "11\n", "m\nc\nluna llena\nsol naciente\n"]),
        ("deal", vec!["", NEW_CONTESTANT, &offer[..2], &offer[2..5], &offer[5..], &rounds, "n\n"]),
        ("bingo", vec!["", "2\n", "1\n3\n", "1\n\n4\n", "1\n6\n", "1\n1\n"]),
    ];
    for (game, steps) in journeys {
        let noise = [nonsense.join(&b'\n'), vec![b'\n']].concat();
        let quiet = Data::new().play(game, steps.concat());
        let noisy = Data::new()
            .play(game, steps.iter().flat_map(|step| [step.as_bytes(), &noise].concat()).collect::<Vec<_>>());

        // With each refusal and repeated prompt taken out, the output must be that of the run with no nonsense.
        let (mut left, mut refusals) = (Vec::new(), 0);
        for line in noisy.lines() {
            match left[..] {
                [.., prompt, reason] if prompt == line && line.ends_with(':') && str::ends_with(reason, '.') => {
                    left.pop();
                    refusals += 1;
                }
                _ => left.push(line),
            }
        }
        assert_eq!(lines(left), quiet);
        assert_eq!(refusals, steps.len() * nonsense.len(), "{game}");
    }
}

#[test]
fn a_bad_pace_or_game_is_bad_usage() {
    for args in ["--pace=-1", "--pace nan", "--pace 61", "chess"] {
        let data = Data::new();
        let ran =
            std::process::Command::new(crate::support::KERMES).args(data.args(&format!("terminal {args}"))).output();
        assert_eq!(ran.unwrap().status.code(), Some(2), "{args}");
    }
}

#[test]
fn one_person_plays_memory_against_the_computer_and_no_record_changes() {
    let data = Data::new();
    // Every pair of cells in turn: a cell that is already matched is refused, and costs nothing.
    let cells: Vec<String> = (1..=4).flat_map(|row| (1..=3).map(move |column| format!("{row} {column}"))).collect();
    let moves = lines(cells.iter().flat_map(|a| cells.iter().flat_map(move |b| [a, b])));
    let output = data.play("--lang en", format!("6\n3\n<b>\nEva\n{moves}"));
    assert_in_order(&output, &["Master of sums", "cannot hold", "Fingerprint of the draw", "Robot", "the last pair"]);
    assert!(!output.contains("not your turn"), "no line was spent on the computer's turn");
    assert_eq!(data.records()["memory"], json!([]));
}
