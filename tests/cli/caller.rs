//! The caller's audio and the nicknames, over HTTP, with a script in place of espeak-ng.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;

use games::bingo::{Drum, Options};
use games::cards::Ball;
use hall::{Cast, Command, Folder, Hall, Nicknames, Order, Plan, Problem, Table, Who};

use super::{Machine, OpenHall, assert_says, client};

/// Its "audio" is its arguments and then its input, and it notes each run.
const ECHO: &str = r#"echo run >> runs; for file; do :; done; { echo "RIFF $*"; /bin/cat; } > "$file""#;

/// A hall with one table, whose last ball is I 22.
struct Night {
    open: OpenHall,
    machine: Machine,
    code: String,
    host: String,
}

async fn table_with(machine: &Machine, balls: &[&str]) -> (Hall, Table) {
    let hall = Hall::open(Folder::open(&machine.path("data")).unwrap()).await.unwrap();
    let table = hall.create_table(vec![Plan::new(Options { drum: Drum::Real, ..Options::default() })]).await.unwrap();
    let start = [Command::Add { name: "Ana".into() }, Command::start(Cast::Everyone)];
    for command in start.into_iter().chain(balls.iter().map(|&ball| Command::Typed(ball.into()))) {
        table.order(Who::Host, Order::new(None, command)).await.unwrap();
    }
    (hall, table)
}

impl Night {
    async fn new() -> Self {
        let machine = Machine::new();
        let code = table_with(&machine, &["7", "22"]).await.1.code().to_owned();
        let open =
            OpenHall::of(machine.kermes("serve --no-open --listen 127.0.0.1:0").env("PATH", machine.path("bin")));
        let host = open.get(open.links()[0]).1.unwrap();
        Self { open, machine, code, host }
    }

    fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        let path = self.machine.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn install_espeak(&self, script: &str) {
        self.write("bin/espeak-ng", format!("#!/bin/sh\n{script}\n"));
    }

    /// The status, the media type and the body.
    fn get(&self, path: &str, cookie: &str) -> (u16, String, String) {
        let mut reply = client().get(self.open.url(path)).header("cookie", cookie).call().unwrap();
        let kind = reply.headers().get("content-type").map(|kind| kind.to_str().unwrap().to_owned());
        (reply.status().as_u16(), kind.unwrap_or_default(), reply.body_mut().read_to_string().unwrap())
    }

    /// As a TV that has no cookie.
    fn voice(&self, request: &str) -> (u16, String, String) {
        self.get(&format!("/table/{}/voice/{request}", self.code), "")
    }

    fn tv(&self) -> String {
        self.get(&format!("/table/{}/tv", self.code), "").2
    }

    fn post(&self, page: &str, form: &[(&str, &str)]) -> (u16, String) {
        let request = client().post(self.open.url(&format!("/settings/nicknames/{page}"))).header("cookie", &self.host);
        let mut reply = request.send_form(form.iter().copied()).unwrap();
        (reply.status().as_u16(), reply.body_mut().read_to_string().unwrap())
    }
}

#[tokio::test]
async fn espeak_reads_the_halls_words_from_its_input_and_says_each_once() {
    let night = Night::new().await;
    night.install_espeak(ECHO);
    for _ in 0..2 {
        let (status, kind, wav) = night.voice("espeak?language=es&ball=22&words=intruso");
        assert_eq!((status, kind.as_str()), (200, "audio/wav"));
        assert!(wav.contains("-v es-419") && wav.ends_with("\nI, 22. ¡Los paticos!\n"), "{wav}");
    }
    assert_eq!(fs::read_to_string(night.machine.path("runs")).unwrap(), "run\n");
    assert_says(&night.voice("espeak?language=en&ball=22").2, &["-v en", "\nI, 22. Two little ducks!\n"]);
    assert_says(&night.voice("espeak?language=en&ball=22&digits=true").2, &["\n2, 2.\n"]);

    assert_says(&night.voice("espeak?language=es&ball=22&length=quick").2, &["-s 200", "\nI, 22.\n"]);

    night.post("es", &[("22", "--help; $(echo hola)")]);
    let wav = night.voice("espeak?language=es&ball=22").2;
    let (arguments, input) = wav.split_once('\n').unwrap();
    assert!(!arguments.contains("help") && input == "I, 22. ¡--help; $(echo hola)!\n", "{wav}");
}

#[tokio::test]
async fn only_the_last_ball_of_a_real_table_is_spoken() {
    let night = Night::new().await;
    night.install_espeak(ECHO);
    assert_eq!(night.voice("espeak?language=es&ball=7").0, 204);
    for request in ["espeak?language=fr&ball=22", "espeak?language=es&ball=hola", "other?language=es&ball=22"] {
        assert_eq!(night.voice(request).0, 400, "{request}");
    }
    for (place, status) in [("/table/0", 404), ("/table/bingo", 403), ("/check-up", 403)] {
        assert_eq!(night.get(&format!("{place}/voice/espeak?language=es&ball=22"), "").0, status, "{place}");
    }
    assert!(!night.machine.path("runs").exists());
}

#[tokio::test]
async fn a_tv_can_hear_the_sample_before_any_ball() {
    let machine = Machine::new();
    let code = table_with(&machine, &[]).await.1.code().to_owned();
    let open = OpenHall::of(machine.kermes("serve --no-open --listen 127.0.0.1:0").env("PATH", machine.path("bin")));
    let night = Night { open, machine, code, host: String::new() };
    night.install_espeak(ECHO);
    assert_says(&night.voice("espeak?language=es&ball=22").2, &["\nI, 22. ¡Los paticos!\n"]);
    assert_eq!(night.voice("espeak?language=es&ball=23").0, 204);
}

#[tokio::test]
async fn a_missing_broken_or_stuck_espeak_is_only_silent() {
    let night = Night::new().await;
    let (ask, check_up) = (|| night.voice("espeak?language=es&ball=22").0, || night.get("/check-up", &night.host).2);
    assert_eq!(ask(), 204);
    assert_says(&check_up(), &["No hay voz"]);
    for script in [&format!("{ECHO}; exit 1"), "/bin/cat", "exec /bin/sleep 60"] {
        night.install_espeak(script);
        assert_eq!(ask(), 204, "{script}");
    }
    night.install_espeak(ECHO);
    assert_eq!(ask(), 200);
    assert_says(&check_up(), &["(espeak-ng)"]);
}

#[tokio::test]
async fn recordings_are_found_in_any_case_and_the_lettered_one_first() {
    let night = Night::new().await;
    let ask = |query: &str| night.voice(&format!("recording?ball=22&{query}"));
    night.write("data/Voice/ES/22.txt", "notes");
    night.write("data/Voice/ES/22.mp3", "");
    night.write("data/Voice/ES/22.wav", vec![0; (4 << 20) + 1]);
    assert_eq!(ask("language=es").0, 204);
    night.write("data/Voice/ES/22.OGG", "plain");
    assert_eq!(ask("language=es"), (200, "audio/ogg".into(), "plain".into()));
    night.write("data/Voice/ES/I22.M4a", "lettered");
    assert_eq!(ask("language=es"), (200, "audio/mp4".into(), "lettered".into()));
    assert_eq!((ask("language=en").0, ask("language=es&digits=true").0), (204, 204));
    night.write("data/Voice/ES/22-digits.mp3", "two, two");
    assert_eq!(ask("language=es&digits=true").2, "two, two");
    night.write("data/Voice/ES/07.mp3", "seven");
    assert_says(&night.get("/check-up", &night.host).2, &["Tus grabaciones, para 2 bolas"]);
}

#[tokio::test]
async fn a_nickname_is_changed_emptied_turned_off_and_restored() {
    let night = Night::new().await;
    let shows = |page, form: &[(&str, &str)], caption: &str| {
        assert_eq!(night.post(page, form).0, 303);
        assert_says(&night.tv(), &[&format!(">{caption}</h2>")]);
    };
    shows("en", &[("22", "quack")], "¡Los paticos!");
    shows("es", &[("22", " los <b>patos ")], "¡Los &lt;b&gt;patos!");
    shows("es", &[("22", "")], "I 22");
    shows("es", &[("22", "¡Cuac!")], "¡Cuac!");
    shows("es/switch", &[("off", "true")], "I 22");
    shows("es/switch", &[("off", "false")], "¡Cuac!");

    let (status, page) = night.post("es", &[("22", "otro"), ("40", &"a".repeat(Nicknames::MAX + 1))]);
    assert_eq!(status, 422);
    assert_says(&page, &["El apodo del 40 es muy largo", r#"value="otro""#]);
    assert_says(&night.tv(), &["¡Cuac!"]);

    shows("es/restore", &[], "¡Los paticos!");
    assert_says(&night.get("/settings/nicknames/en", &night.host).2, &[r#"value="quack""#]);
    assert_eq!(night.get("/settings/nicknames/en", "").0, 403);
}

#[tokio::test]
async fn a_view_carries_only_the_last_balls_nickname_and_a_bad_one_is_refused() {
    let machine = Machine::new();
    let (hall, table) = table_with(&machine, &["7", "22"]).await;
    let (ball, longest) = (Ball(22), "ñ".repeat(Nicknames::MAX));
    hall.set_nicknames("es", &[(Ball(7), "siete"), (ball, &longest)]).await.unwrap();
    for (words, problem) in [
        ("&".repeat(11), Problem::NicknameTooLong { ball, max: Nicknames::MAX }),
        ("🦆".repeat(11), Problem::NicknameTooLong { ball, max: Nicknames::MAX }),
        ("a\u{1b}[2J".into(), Problem::NicknameCharacters { ball }),
    ] {
        assert_eq!(hall.set_nicknames("es", &[(ball, &words)]).await, Err(problem));
    }
    assert_eq!(hall.set_nicknames("es", &[(Ball(91), "no")]).await, Err(Problem::Malformed));
    let shown = &table.view().nicknames;
    assert_eq!((shown.own("es", ball), shown.own("es", Ball(7))), (Some(&*longest), None));
    assert_eq!(hall.nicknames().await.unwrap().own("es", Ball(7)), Some("siete"));
}
