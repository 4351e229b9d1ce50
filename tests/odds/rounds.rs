//! A table's past rounds: when their receipts are given, and to whom.

use std::io::{BufRead, BufReader};
use std::process::{self, Child, Stdio};

use games::receipt::verify;
use games::{Kind, deal};
use hall::{Cast, Command, Folder, Guest, Hall, Name, Order, Plan, Problem, RoundEntry, RoundState, Table, Token, Who};
use tokio::runtime::Runtime;

use crate::{Workspace, assert_says};

/// A table for a game of Deal with four cases, at which Rosa sits.
struct Party {
    hall: Hall,
    table: Table,
    rosa: Token,
}

impl Party {
    async fn new(workspace: &Workspace) -> Self {
        let hall = Hall::open(Folder::open(&workspace.path("data")).unwrap()).await.unwrap();
        let board = deal::Options { amounts: [1, 10, 100, 1000].map(games::Money::units).into(), rounds: vec![1, 1] };
        let (table, rosa) = (hall.create_table(vec![Plan::new(board)]).await.unwrap(), Token::fresh());
        table.join(rosa.clone(), Guest::named(Name::new("Rosa").unwrap())).await.unwrap();
        Self { hall, table, rosa }
    }

    async fn order(&self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            self.table.order(Who::Host, Order::new(None, command)).await.unwrap();
        }
    }

    async fn start(&self) {
        self.order([Command::Start { cast: Cast::Everyone, phrase: "¡Piñata!".into(), part: None }]).await;
    }

    async fn play_to_the_offer(&self) {
        self.start().await;
        self.order([case(1), case(2), Command::Advance]).await;
    }

    async fn refusal(&self, number: u32) -> Option<Problem> {
        self.hall.past_round(self.table.code(), number).await.err()
    }
}

fn case(number: u8) -> Command {
    Command::Typed(number.to_string())
}

fn play(action: deal::Action) -> Command {
    Command::Play(action.into())
}

#[tokio::test]
async fn a_receipt_waits_for_the_result() {
    let workspace = Workspace::new();
    let party = Party::new(&workspace).await;
    let shown = party.table.view().next_fingerprint;
    assert_eq!(party.refusal(1).await, Some(Problem::NoRound));
    party.play_to_the_offer().await;
    assert_eq!(party.refusal(1).await, Some(Problem::RoundUnfinished));
    party.order([play(deal::Action::Deal)]).await;
    assert_eq!(party.refusal(1).await, None, "to play on for curiosity changes no result");
    party.order([Command::Leave]).await;

    let round = party.hall.past_round(party.table.code(), 1).await.unwrap();
    let summary = verify(&round.receipt, Some(shown)).unwrap();
    assert_eq!((summary.outcome, summary.abandoned, &*summary.phrase), (round.game.public(), false, "¡Piñata!"));
    assert_eq!(round.names[&games::Participant::Seat(games::Seat(1))], "Rosa");
    assert_eq!(party.refusal(2).await, Some(Problem::NoRound));

    party.play_to_the_offer().await;
    party.order([play(deal::Action::NoDeal), case(3), Command::Advance, play(deal::Action::NoDeal)]).await;
    party.order([play(deal::Action::Keep), Command::Advance, play(deal::Action::NoDeal)]).await;
    assert!(party.table.view().round.is_some());
    assert_eq!(party.refusal(2).await, None, "it is on screen, but over");
}

#[tokio::test]
async fn abandoned_rounds_are_listed_a_page_at_a_time() {
    let workspace = Workspace::new();
    let party = Party::new(&workspace).await;
    for _ in 0..RoundEntry::A_PAGE {
        party.start().await;
        party.order([Command::Leave]).await;
    }
    let shown = party.table.view().next_fingerprint;
    party.start().await;
    let page = party.hall.rounds(party.table.code(), u32::MAX).await.unwrap();
    assert_eq!(page.iter().map(|entry| entry.number).collect::<Vec<_>>(), (2..=26).rev().collect::<Vec<_>>());
    assert_eq!((page[0].game, page[0].state, page[0].fingerprint), (Kind::Deal, RoundState::Open, shown));
    let rest = party.hall.rounds(party.table.code(), 1).await.unwrap();
    assert_eq!(rest.iter().map(|entry| entry.state).collect::<Vec<_>>(), [RoundState::Abandoned]);
    let round = party.hall.past_round(party.table.code(), 1).await.unwrap();
    assert!(verify(&round.receipt, Some(rest[0].fingerprint)).unwrap().abandoned);
}

struct Server {
    process: Child,
    url: String,
}

impl Server {
    fn open(workspace: &Workspace) -> Self {
        let mut command = process::Command::new(env!("CARGO_BIN_EXE_kermes"));
        command.args(["serve", "--no-open", "--listen", "127.0.0.1:0", "--data"]).arg(workspace.path("data"));
        let mut server = Self { process: command.stdout(Stdio::piped()).spawn().unwrap(), url: String::new() };
        let mut lines = BufReader::new(server.process.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        server.url = lines.find_map(|line| Some(line[line.find("http://")?..line.find("/host/")?].to_owned())).unwrap();
        server
    }

    fn get(&self, path: &str, cookie: &str) -> (u16, String) {
        let request = ureq::get(format!("{}{path}", self.url)).header("cookie", cookie).header("accept-language", "en");
        let mut reply = request.config().http_status_as_error(false).proxy(None).build().call().unwrap();
        (reply.status().as_u16(), reply.body_mut().read_to_string().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn only_the_host_and_those_at_a_table_see_its_rounds() {
    let workspace = Workspace::new();
    let (code, [host, seated, remote, outsider]) = Runtime::new().unwrap().block_on(async {
        let party = Party::new(&workspace).await;
        party.play_to_the_offer().await;
        party.order([play(deal::Action::Deal)]).await;
        party.play_to_the_offer().await;
        let (remote, pairing) = (Token::fresh(), party.table.order(Who::Host, Order::new(None, Command::Pair)).await);
        party.table.redeem(remote.clone(), pairing.unwrap().voucher.unwrap()).await.unwrap();
        let holders =
            [("host", party.hall.host_key()), ("device", party.rosa), ("device", remote), ("device", Token::fresh())];
        let cookies = holders.map(|(kind, token)| format!("kermes_{kind}_{}={}", party.hall.id(), token.expose()));
        (party.table.code().to_owned(), cookies)
    });
    let server = Server::open(&workspace);
    let get = |page: &str, cookie: &str| server.get(&format!("/table/{code}/{page}"), cookie);

    for (page, words) in [
        ("rounds", &["Round 1", "In play"][..]),
        ("rounds/1", &["Rosa", "¡Piñata!", "The offers against the average"]),
        ("rounds/1/receipt.json", &["\"secret\""]),
        ("advice", &["Cautious"]),
    ] {
        for cookie in [&host, &seated, &remote] {
            let (status, body) = get(page, cookie);
            assert_eq!(status, 200, "{page}");
            assert_says(&body, words);
        }
        for cookie in [outsider.as_str(), "none=1"] {
            let (status, body) = server.get(&format!("/table/0/{page}"), cookie);
            assert_eq!(get(page, cookie), (403, body.replace("/table/0/", &format!("/table/{code}/"))));
            assert_eq!(status, 403);
        }
    }
    assert_eq!(server.get("/table/deal/rounds", &seated).0, 403);
    assert_eq!(server.get("/odds", &seated).0, 403);
    for (page, status) in [("rounds/2", 409), ("rounds/2/receipt.json", 409), ("rounds/3", 404), ("rounds/x", 400)] {
        assert_eq!(get(page, &host).0, status, "{page}");
    }
    assert!(!get("advice", &seated).1.contains("<html"));

    let receipt = get("rounds/1/receipt.json", &seated).1;
    assert!(!receipt.contains("Rosa"));
    assert_says(&workspace.verify(0, receipt, ""), &["“¡Piñata!”", "Seat 1"]);
}
