//! Lists in the shapes that teachers have them.

use serde_json::Value;

use crate::Workspace;

const ANIMALS: &str = "el perro=dog | el gato=cat | la rana=frog | el búho=owl";

/// Each face as `clue;clue=text`, with `*` if it has a picture, and then what was said of the reading.
fn read(file: impl AsRef<[u8]>, flags: &str) -> Result<(String, String), String> {
    let work = Workspace::new();
    work.write("list", file);
    let run = work.run(format!("decks --import list --name a --json {flags}").trim());
    if run.status != Some(0) {
        assert!(!work.run("decks").out.contains("\na ("), "a refused list leaves no deck");
        return Err(run.err);
    }
    let face = |face: &Value| {
        let clues: Vec<&str> = face["clues"].as_array().unwrap().iter().map(|clue| clue.as_str().unwrap()).collect();
        let (between, picture) =
            (if clues.is_empty() { "" } else { "=" }, if face["picture"] == true { "*" } else { "" });
        format!("{}{between}{}{picture}", clues.join(";"), face["text"].as_str().unwrap())
    };
    let deck: Value = serde_json::from_str(&run.out).unwrap();
    Ok((deck["faces"].as_array().unwrap().iter().map(face).collect::<Vec<_>>().join(" | "), run.err))
}

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    for (list, faces) in cases {
        assert_eq!(read(list, "").map(|(faces, _)| faces).as_deref(), Ok(*faces), "{list:?}");
    }
}

#[test]
fn k2_a_clue_and_its_answer_are_read_whatever_stands_between_them() {
    for between in [" = ", "=", "\t", ";", ",", ", ", " - ", ": ", " → ", "/////", "|", " => ", " -> "] {
        let list = ANIMALS.replace(" | ", "\r\n").replace('=', between);
        assert_reads(&[(&list, ANIMALS)]);
    }
    assert_reads(&[
        ("1. el perro = dog\n2. el gato=cat\n\n3) la rana  =  frog\n4.\tel búho = owl\n", ANIMALS),
        ("el perro/////dog\nel/la gato/a/////cat", "el perro=dog | el/la gato/a=cat"),
        (
            "el perro\tdog, hound\nel gato\t\"tabby\" cat\nla rana\tfrog; toad",
            "el perro=dog, hound | el gato=\"tabby\" cat | la rana=frog; toad",
        ),
        (
            "Einstein\tE = mc²\nNewton\tF = ma\nPitágoras = a² + b²",
            "Einstein=E = mc² | Newton=F = ma | Pitágoras=a² + b²",
        ),
        ("hola, amigo = hello, friend\nadiós, Ana = bye, Ana", "hola, amigo=hello, friend | adiós, Ana=bye, Ana"),
    ]);
}

#[test]
fn k2_words_with_no_clues_come_in_lines_or_runs() {
    assert_reads(&[
        (
            "sol, luna,, nube,\nlluvia, viento, nieve,\nrayo, niebla, granizo\n",
            "sol | luna | nube | lluvia | viento | nieve | rayo | niebla | granizo",
        ),
        ("sol; luna; nube", "sol | luna | nube"),
        ("• sol\n• luna", "sol | luna"),
        ("Buenos días\nHola, amigo\nAdiós", "Buenos días | Hola, amigo | Adiós"),
        ("0,5\n1,25\n7 - 3", "0,5 | 1,25 | 7 - 3"),
        ("7 - 3\n9 - 1", "7 - 3 | 9 - 1"),
        ("t-shirt\nx-ray\n3 <= 4", "t-shirt | x-ray | 3 <= 4"),
    ]);
}

#[test]
fn k2_most_lines_decide_how_a_list_is_read_and_an_odd_one_is_named() {
    let each = |line: &dyn Fn(usize, &str) -> String| {
        (1..).zip(ANIMALS.split(" | ")).map(|(n, pair)| line(n, pair) + "\n").collect::<String>()
    };
    for bullet in ["#.- ", "#.", "a) ", "●\t", "\u{f0b7}\t"] {
        assert_reads(&[(&each(&|n, pair| bullet.replace('#', &n.to_string()) + pair), ANIMALS)]);
    }
    assert_reads(&[
        ("el perro - dog\nel gato – cat\nla rana -frog\nel búho - owl", ANIMALS),
        ("el perro\t\tdog\nel gato\tcat\nla rana\t\tfrog\nel búho\t\towl", ANIMALS),
        ("Español = Inglés\nel perro = dog, el gato = cat, la rana = frog\nel búho = owl", ANIMALS),
        (
            "tema,topic\nsol,sun\nmar,sea\ncoche,car, automobile",
            "tema=topic | sol=sun | mar=sea | coche=car, automobile",
        ),
        ("tema,topic\nsol,sun", "tema=topic | sol=sun"),
        ("1.er grado = first\n2.º grado = second", "1.er grado=first | 2.º grado=second"),
        ("1.5\n2.5\n3.25", "1.5 | 2.5 | 3.25"),
    ]);
    let (faces, notes) =
        read(format!("Animales\n{}", each(&|n, pair| format!("{n}. {}", pair.replace('=', " - ")))), "").unwrap();
    assert_eq!(faces, format!("Animales | {ANIMALS}"));
    assert!(notes.contains("Line 1 has no clue"), "{notes}");
    assert!(read("a,b\nc,d\ne,f,g\nh,i", "").unwrap().1.contains("Line 3 has more than one comma"));
}

#[test]
fn k1_lines_with_one_answer_are_one_face() {
    assert_reads(&[
        ("3 × 4 = 12\n2 × 6 = 12\n7 × 8 = 56\nx + 1 = 5 = 4\n3 × 4 = 12", "3 × 4;2 × 6=12 | 7 × 8=56 | x + 1 = 5=4"),
        ("el can = Dog\nel perro = dog 🐶", "el can;el perro=Dog*"),
        ("papa\npapá\nA\na\nbanco 🏦\nbanco 🪑", "papa | papá | A | a | banco* | banco*"),
    ]);
}

#[test]
fn k8_one_emoji_at_either_end_is_the_picture_and_any_others_stay_in_the_text() {
    assert_reads(&[(
        "🐶 dog\ncat🐈‍⬛\nred ❤️\n3 = 🍎🍎🍎\nI ❤️ you\n© 2026\n🇲🇽 = México",
        "dog* | cat* | red* | 3=🍎🍎🍎 | I ❤️ you | © 2026 | 🇲🇽=México",
    )]);
    assert!(read("🐶\n🐱 cat", "").unwrap().1.contains("1 face has a picture and no text"));
}

#[test]
fn k2_anki_s_markup_and_tags_are_left_out() {
    let notes = "#separator:tab\n#html:true\n#tags column:3\nel <b>perro</b>\tdog\tanimales\nel&nbsp;gato\tcat[sound:cat.mp3]\tanimales\n\"la\nrana\"\tfrog\t\nel búho\towl<br>\taves\n";
    assert_reads(&[(notes, ANIMALS), ("#separator:Semicolon\n#deck column:1\nA;a <b> b;c\nA;d;e", "a <b> b=c | d=e")]);
}

#[test]
fn k2_a_table_s_other_columns_are_reported_and_its_sides_can_be_swapped() {
    let excel = encoding_rs::WINDOWS_1252
        .encode("Capítulo;Español;Inglés\r\n1;el perro;dog\r\n1;el gato;cat\r\n2;la rana;frog\r\n2;el búho;owl\r\n")
        .0;
    let (faces, notes) = read(&excel, "").unwrap();
    assert_eq!(faces, ANIMALS);
    assert!(notes.contains("The column \"Capítulo\" was not used"), "{notes}");
    assert_eq!(read(&excel, "--swap").unwrap().0, "dog=el perro | cat=el gato | frog=la rana | owl=el búho");
    assert_reads(&[
        ("País,Capital\nPerú,Lima\nChile,Santiago", "Perú=Lima | Chile=Santiago"),
        ("Country = Capital\nPeru = Lima\nChile = Santiago", "Peru=Lima | Chile=Santiago"),
        ("país,country\nsol,sun", "país=country | sol=sun"),
        ("Tema 3\nRespuesta,Pregunta\n4,2+2=?\n6,3+3=?", "2+2=?=4 | 3+3=?=6"),
        ("1\tel perro\tdog\n2\tel gato\tcat\n3\tla rana\tfrog\n4\tel búho\towl", ANIMALS),
        (
            "<table><tr><th>Spanish<th>English<tr><td>el perro<td>dog<tr><td>el gato<td>cat</table>",
            "el perro=dog | el gato=cat",
        ),
    ]);
    assert_eq!(read(include_bytes!("decks/animals.xlsx"), "").unwrap().0, ANIMALS);
}

#[test]
fn k1_what_cannot_be_read_is_refused_by_its_line() {
    let many = |count: usize| (0..count).map(|n| format!("word {n}\n")).collect::<String>();
    for (list, cause) in [
        ("el banco = bank\n\nel banco = bench".to_owned(), "Line 3: \"el banco\" already has another answer on line 1"),
        ("a = b\nel perro =".to_owned(), "Line 2: the answer is missing"),
        ("a = b\n= dog".to_owned(), "Line 2: the clue is missing"),
        (format!("a\n{}", "b".repeat(81)), "Line 2: a text is over 80 characters"),
        ("a\nb\u{1b}[2J".to_owned(), "Line 2: it has control characters"),
        ("dog [photo 1]".to_owned(), "Line 1: this deck has no such picture"),
        (" \n\n".to_owned(), "The list is empty"),
        (many(201), "There are 201 faces, and a deck takes up to 200"),
        (many(1001), "over 1,000 lines"),
        (many(100_000), "over 60,000 characters"),
    ] {
        let error = read(&list, "").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
