//! Just calling, at the table `caller`.

use games::bingo::{self, Pattern};
use games::cards::Format;
use games::{Participant, receipt};
use hall::{CALLER, Caller, Cast, ClassicGame, Command, Pace, Plan, Problem, Table, Token};

use crate::fixture::{Clock, Fixture, guest};
use crate::playing::*;

async fn call(hall: &Fixture, caller: Caller) -> hall::Result<Table> {
    hall.start_classic(ClassicGame::Caller(caller), "").await
}

async fn name_winner(table: &Table, card: u32, name: &str) {
    host(table, Command::Advance).await;
    host(table, Command::Accept { card, name: name.into() }).await;
    host(table, play(bingo::Action::Confirm)).await;
}

#[tokio::test]
async fn named_winners_outlast_a_crash_and_reach_the_report_the_scoreboard_and_no_receipt() {
    let hall = Fixture::new().await;
    let table = call(&hall, Caller::default()).await.unwrap();
    name_winner(&table, 1, "Doña Carmen").await;
    let hall = hall.after_crash().await;
    let table = hall.table(CALLER).await.unwrap();
    assert_eq!(table.view().name(Participant::Outside(1)), Some("Doña Carmen"));
    host(&table, Command::Advance).await;
    name_winner(&table, 2, "").await;

    let [round] = hall.store().report(CALLER).await.unwrap().try_into().unwrap();
    let winners: Vec<_> = round.results.stages.iter().map(|stage| round.names.get(&stage.winners[0])).collect();
    assert_eq!(winners, [Some(&"Doña Carmen".to_owned()), None]);
    let scores = table.view().paper_scoreboard.clone();
    assert_eq!(
        scores.iter().map(|score| (score.name.as_deref(), score.wins)).collect::<Vec<_>>(),
        [(Some("Doña Carmen"), 1)]
    );
    let past = hall.past_round(CALLER, 1).await.unwrap();
    assert!(receipt::verify(&past.receipt, None).is_ok());
    assert!(!serde_json::to_string(&past.receipt).unwrap().contains("Carmen"));
}

#[tokio::test]
async fn the_last_choice_is_remembered_and_changing_it_before_a_ball_leaves_nothing_behind() {
    let hall = Fixture::new().await;
    call(&hall, Caller::default()).await.unwrap();
    let table = hall.start_calling(Plan::care_home()).await.unwrap();
    host(&table, Command::Pace(Pace::Seconds(12))).await;
    host(&table, Command::Advance).await;
    assert_eq!(call(&hall, Caller::default()).await.err(), Some(Problem::RoundUnfinished));
    let rounds = hall.store().report(CALLER).await.unwrap();
    assert_eq!(rounds.iter().map(|round| round.ordinal).collect::<Vec<_>>(), [1]);

    let plan = hall.after_crash().await.calling_plan().await.unwrap();
    assert_eq!((plan.options.paper_format(), plan.pace), (Some(Format::Balls30), Pace::Seconds(12)));
    assert!(plan.presentation.high_contrast);
}

#[tokio::test]
async fn starting_again_counts_once_and_keeps_the_winners() {
    let hall = Fixture::new().await;
    let table = call(&hall, Caller { balls: Format::Balls90, ..Caller::default() }).await.unwrap();
    assert_eq!(seen!(table, Bingo).stages, [Pattern::Line, Pattern::TwoLines, Pattern::Full]);
    name_winner(&table, 1, "Ana").await;
    let from_another_screen = aimed(&table, Command::Again);
    host(&table, Command::Again).await;
    assert_eq!(table.order(hall::Who::Host, from_another_screen).await, Err(Problem::Stale));
    assert_eq!((seen!(table, Bingo).called.len(), table.view().round.as_ref().unwrap().ordinal), (0, 2));
    assert_eq!(hall.store().report(CALLER).await.unwrap()[0].names.len(), 1);
}

#[tokio::test]
async fn a_timed_round_waits_for_the_host_to_draw_its_first_ball() {
    let hall = Fixture::new().await;
    let table = call(&hall, Caller { pace: Pace::Seconds(4), ..Caller::default() }).await.unwrap();
    let (_screen, clock) = (table.watch(), Clock::stop());
    clock.pass(&table, 4100).await;
    assert_eq!(seen!(table, Bingo).called.len(), 0);
    host(&table, Command::Advance).await;
    clock.pass(&table, 4100).await;
    assert_eq!(seen!(table, Bingo).called.len(), 2);
}

#[tokio::test]
async fn it_takes_a_remote_but_no_players_and_never_closes() {
    let hall = Fixture::new().await;
    let table = call(&hall, Caller::default()).await.unwrap();
    ask(&table, pair_remote(&table).await, Command::Advance).await.unwrap();
    assert_eq!(table.join(Token::fresh(), guest("Ana")).await, Err(Problem::NoSuchTable));
    for command in [Command::Close, Command::Add { name: "Ana".into() }, Command::AddPart(Plan::care_home())] {
        assert_eq!(refusal_of(&table, command).await, Problem::NotAllowed);
    }
    assert_eq!(table.set_series(None).await, Err(Problem::NotAllowed));
}

#[tokio::test]
async fn erasing_its_history_leaves_no_name_and_it_starts_from_round_one() {
    let hall = Fixture::new().await;
    let table = call(&hall, Caller::default()).await.unwrap();
    name_winner(&table, 1, "Eustaquia").await;
    assert!(hall.on_disk("Eustaquia"));
    hall.erase_calling().await.unwrap();
    assert!(!hall.on_disk("Eustaquia"));
    host(&table, start(Cast::Everyone)).await;
    assert_eq!(table.view().round.as_ref().map(|round| (round.ordinal, round.number)), Some((1, 2)));
}
