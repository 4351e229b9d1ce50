//! Printed cards at a table, and the evening's report.

use games::bingo::{self, Action, Ties, Verdict};
use games::cards::{Ball, Format};
use games::{Participant, Private, Refusal, Seat};
use hall::{Cast, Command, HolderName, Label, Order, PaperCard, Problem, Table, Who};

use crate::fixture::{Fixture, Phone};
use crate::playing::*;

/// Three cards, all Rosa's.
async fn series(hall: &Fixture, format: Format) -> Vec<PaperCard> {
    let rosa = hall::Holder { name: Some(HolderName::new("Rosa").unwrap()), cards: 3 };
    let draft = hall.store().draft_series(format, Label::default(), vec![rosa]).await.unwrap();
    hall.store().keep(&draft).await.unwrap();
    draft.cards().to_vec()
}

/// A round under way with Ana's phone and Rosa's cards.
async fn night(hall: &Fixture) -> (Table, Phone, Vec<PaperCard>) {
    let (cards, (table, [ana])) = (series(hall, Format::Balls30).await, hall.party(bingo_by_hand(), ["Ana"]).await);
    table.set_series(Some(cards[0].serial.series)).await.unwrap();
    host(&table, start(Cast::Everyone)).await;
    (table, ana, cards)
}

async fn enter(table: &Table, card: &PaperCard) -> Vec<Ball> {
    let balls: Vec<Ball> = card.card.cells().iter().copied().map(Ball).collect();
    for &ball in &balls {
        host(table, play(Action::Enter(ball))).await;
    }
    balls
}

fn check(card: &PaperCard) -> Command {
    Command::Check(card.serial.to_string())
}

#[tokio::test]
async fn a_serial_that_cannot_be_checked_says_why_and_stops_nothing() {
    let hall = Fixture::new().await;
    let (table, _, cards) = night(&hall).await;
    let other = series(&hall, Format::Balls30).await;
    let mistyped = Command::Check(cards[0].serial.to_string().replace("000001", "000002"));
    for (command, problem) in [
        (mistyped, Problem::SerialMistyped),
        (check(&other[0]), Problem::OtherSeries { series: 2 }),
        (Command::Check("4".into()), Refusal::CardNotInPlay { number: 4 }.into()),
    ] {
        assert_eq!(ask(&table, Who::Host, command).await, Err(problem));
    }
    assert_eq!(seen!(table, Bingo).phase, bingo::Phase::Drawing);
}

#[tokio::test]
async fn a_printed_card_wins_only_once_checked_even_after_a_crash() {
    let hall = Fixture::new().await;
    let (table, _, cards) = night(&hall).await;
    enter(&table, &cards[1]).await;

    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    assert_eq!(table.watch_as_host().borrow().unnoticed, [(Participant::Paper(2), Some("Rosa".into()))]);
    assert_eq!((seen!(table, Bingo).phase, table.view().name(Participant::Paper(2))), (bingo::Phase::Drawing, None));

    host(&table, check(&cards[1])).await;
    assert_eq!(seen!(table, Bingo).check.unwrap().verdict, Verdict::Complete { on_ball: 9 });
    host(&table, play(Action::Confirm)).await;
    assert_eq!(until_bingo(&table).await, ["Rosa"]);
}

#[tokio::test]
async fn paper_of_another_format_is_never_left_out_in_silence() {
    let hall = Fixture::new().await;
    let (cards, (table, _)) = (series(&hall, Format::Balls90).await, hall.party(bingo_by_hand(), ["Ana"]).await);
    table.set_series(Some(cards[0].serial.series)).await.unwrap();
    assert_eq!(ask(&table, Who::Host, start(Cast::Everyone)).await, Err(Problem::PaperOtherFormat { balls: 90 }));

    table.set_series(None).await.unwrap();
    host(&table, start(Cast::Everyone)).await;
    assert_eq!(seen!(table, Bingo).on_paper, 0);
}

#[tokio::test]
async fn the_report_has_each_round_with_its_balls_corrections_and_winners() {
    let hall = Fixture::new().await;
    let (table, ana, cards) = night(&hall).await;
    let mistake = (1..=30).find(|number| !cards[0].card.cells().contains(number)).map(Ball).unwrap();
    host(&table, play(Action::Enter(mistake))).await;
    host(&table, play(Action::TakeBack(mistake))).await;
    let balls = enter(&table, &cards[0]).await;
    host(&table, check(&cards[0])).await;
    host(&table, play(Action::Confirm)).await;

    host(&table, start(Cast::Everyone)).await;
    complete_card(&table, &ana).await;
    ask(&table, ana.who(), play(Action::Claim)).await.unwrap();
    host(&table, play(Action::Confirm)).await;
    host(&table, start(Cast::Everyone)).await;
    host(&table, Command::Leave).await;

    let report = hall.after_crash().await.store().report(table.code()).await.unwrap();
    let [on_paper, on_phone, abandoned] = &report[..] else { panic!("{report:?}") };
    let (rosa, draw, stage) =
        (Participant::Paper(1), on_paper.results.draw.as_ref().unwrap(), &on_paper.results.stages[0]);
    assert_eq!((&draw.called, &draw.corrections), (&balls, &vec![(Some(mistake), None)]));
    assert_eq!((&stage.winners, stage.on_ball), (&vec![rosa], Some(9)));
    assert_eq!((on_paper.names[&rosa].as_str(), on_paper.serial(rosa)), ("Rosa", Some(cards[0].serial)));
    let ana = Participant::Seat(ana.seat);
    assert_eq!(on_phone.results.stages[0].winners, [ana]);
    assert_eq!((on_phone.names[&ana].as_str(), on_phone.serial(ana)), ("Ana", None));
    assert!(abandoned.abandoned && abandoned.results.stages[0].winners.is_empty());
}

/// Ana's phone and Abuela, who has none, complete their cards on the last ball of a real drum.
async fn tie(hall: &Fixture) -> (Table, Phone, Seat) {
    let options = bingo::Options { ties: Ties::HighBall, ..bingo_by_hand() };
    let ((table, [ana]), abuela) = (hall.party(options, ["Ana"]).await, Seat(2));
    host(&table, Command::Add { name: "Abuela".into() }).await;
    let shared = loop {
        host(&table, start(Cast::Everyone)).await;
        let (anas, abuelas) = (numbers(&table, ana.seat).await, numbers(&table, abuela).await);
        match anas.into_iter().find(|number| abuelas.contains(number)) {
            Some(shared) => break shared,
            None => host(&table, Command::Leave).await,
        };
    };
    for number in (1..=30).filter(|&number| number != shared).chain([shared]) {
        assert_eq!(table.watch_as_host().borrow().unnoticed, []);
        host(&table, play(Action::Enter(Ball(number)))).await;
    }
    (table, ana, abuela)
}

async fn numbers(table: &Table, seat: Seat) -> Vec<u8> {
    let Some(Private::Bingo(own)) = table.seat_view(seat).await.unwrap().game else { panic!("no card") };
    own.cards[0].cells().to_vec()
}

async fn claim_for(table: &Table, seat: Seat) {
    table.order(Who::Host, Order { seat: Some(seat), ..aimed(table, play(Action::Claim)) }).await.unwrap();
}

#[tokio::test]
async fn the_host_is_told_of_a_winner_who_has_no_phone_and_of_no_other() {
    let hall = Fixture::new().await;
    let (table, _, abuela) = tie(&hall).await;
    assert_eq!(table.watch_as_host().borrow().unnoticed, [(Participant::Seat(abuela), Some("Abuela".into()))]);
    claim_for(&table, abuela).await;
    assert_eq!(table.watch_as_host().borrow().unnoticed, []);
}

#[tokio::test]
async fn the_report_has_the_balls_of_a_bola_mayor_and_a_real_drums_receipt_waits_for_corrections() {
    let hall = Fixture::new().await;
    let (table, ana, abuela) = tie(&hall).await;
    claim_for(&table, ana.seat).await;
    claim_for(&table, abuela).await;
    host(&table, play(Action::Confirm)).await;
    let (on_tv, number) = (seen!(table, Bingo).winners[0].tie_break.clone(), table.view().decision.round);
    let prize = hall.store().report(table.code()).await.unwrap().pop().unwrap().results.stages.remove(0);
    assert_eq!(prize.tie_break, on_tv);
    assert_eq!((on_tv.len(), &prize.winners[..]), (2, &[prize.tie_break[0].0][..]));

    assert_eq!(hall.past_round(table.code(), number).await.err(), Some(Problem::RoundUnfinished));
    host(&table, Command::Leave).await;
    assert_eq!(hall.past_round(table.code(), number).await.err(), None);
}

#[tokio::test]
async fn a_named_holder_wins_once_keeps_their_name_and_reaches_the_scoreboard() {
    let hall = Fixture::new().await;
    let cards = series(&hall, Format::Balls30).await;
    hall.sql().execute("UPDATE cards SET cells = (SELECT cells FROM cards WHERE number = 1)", []).unwrap();
    let (table, []) = hall.party(bingo::Options { ties: Ties::HighBall, ..bingo_by_hand() }, []).await;
    table.set_series(Some(cards[0].serial.series)).await.unwrap();
    host(&table, start(Cast::Everyone)).await;
    table.set_series(None).await.unwrap();
    assert_eq!(hall.store().occasion_of(cards[0].serial.series).await.unwrap().unwrap().code, table.code());
    enter(&table, &cards[0]).await;
    for command in [check(&cards[1]), check(&cards[2]), play(Action::Confirm)] {
        host(&table, command).await;
    }
    assert_eq!(seen!(table, Bingo).winners[0].tie_break, [], "nobody draws against themselves");
    let restarted = hall.after_crash().await;
    for table in [restarted.table(table.code()).await.unwrap(), table] {
        assert_eq!(until_bingo(&table).await, ["Rosa"]);
        let scores: Vec<_> = table.view().paper_scoreboard.iter().map(|it| (it.name.clone(), it.wins)).collect();
        assert_eq!(scores, [(Some("Rosa".into()), 1)]);
    }
}
