//! The programme remembers what was played, and a round has one number everywhere.

use games::{bingo, deal};
use hall::{Cast, Command, Door, DoorChange, Label, PartId, PartState, Plan, Presentation, Problem, Table, Who};

use crate::fixture::{Fixture, Phone};
use crate::playing::*;

fn for_prize(prize: &str) -> Plan {
    let presentation = Presentation { prizes: vec![Label::new(prize).unwrap()], ..Presentation::default() };
    Plan { presentation, ..Plan::new(bingo::Options::default()) }
}

/// Its parts have the ids 1, 2, 3 and so on.
async fn night(hall: &Fixture, prizes: &[&str]) -> Table {
    let table = hall.create_table(prizes.iter().map(|prize| for_prize(prize)).collect()).await.unwrap();
    Phone::join(&table, "Ana").await.unwrap();
    table
}

/// Plays the next round to its end, and says what it was.
async fn play_one(table: &Table) -> String {
    host(table, start(Cast::Everyone)).await;
    let round = table.view().round.clone().unwrap();
    until_bingo(table).await;
    host(table, Command::Leave).await;
    format!("{} {}", round.ordinal, round.presentation.prize(0).unwrap())
}

async fn play_the_rest(table: &Table) -> Vec<String> {
    let mut played = Vec::new();
    while table.view().coming.is_some() {
        played.push(play_one(table).await);
    }
    played
}

#[tokio::test]
async fn adding_a_round_does_not_replay_the_last_with_its_prize() {
    let hall = Fixture::new().await;
    let table = night(&hall, &["torta"]).await;
    assert_eq!([play_one(&table).await, play_one(&table).await], ["1 torta", "2 torta"], "a lone round repeats");
    host(&table, Command::AddPart(for_prize("bici"))).await;
    assert_eq!(play_the_rest(&table).await, ["3 bici"]);
}

#[tokio::test]
async fn moving_a_round_or_playing_it_next_skips_no_other() {
    let hall = Fixture::new().await;
    let table = night(&hall, &["a", "b", "c", "d", "e"]).await;
    play_one(&table).await;
    assert_eq!(refusal_of(&table, Command::MovePart { part: PartId(2), before: PartId(1) }).await, Problem::PartBegun);
    assert_eq!(refusal_of(&table, Command::PlayNext(PartId(1))).await, Problem::PartBegun);
    host(&table, Command::MovePart { part: PartId(3), before: PartId(2) }).await;
    host(&table, Command::PlayNext(PartId(5))).await;
    assert_eq!(play_the_rest(&table).await, ["2 e", "3 c", "4 b", "5 d"]);
}

#[tokio::test]
async fn an_abandoned_round_comes_again_under_its_number_unless_it_has_given_a_prize() {
    let hall = Fixture::new().await;
    let options = bingo::Options { stages: vec![bingo::Pattern::Line, bingo::Pattern::Full], ..Default::default() };
    let table = night(&hall, &["a", "b", "c"]).await;
    host(&table, Command::ChangePart { part: PartId(2), plan: Plan { options: options.into(), ..for_prize("b") } })
        .await;
    host(&table, start(Cast::Everyone)).await;
    host(&table, Command::Abandon).await;
    assert_eq!(play_one(&table).await, "1 a");

    host(&table, start(Cast::Everyone)).await;
    until_bingo(&table).await;
    host(&table, Command::Abandon).await;
    assert_eq!(table.watch_as_host().borrow().programme[1].state, PartState::Abandoned);
    assert_eq!(play_the_rest(&table).await, ["3 c"]);
    let report = hall.store().report(table.code()).await.unwrap();
    let numbers: Vec<_> = report.iter().map(|round| (round.ordinal, round.abandoned)).collect();
    assert_eq!(numbers, [(1, true), (1, false), (2, true), (3, false)]);
}

#[tokio::test]
async fn a_knock_out_uses_up_no_number() {
    let hall = Fixture::new().await;
    let table = hall.create_table(vec![Plan::new(deal::Options::classic()), for_prize("b")]).await.unwrap();
    let (ana, beto) = (Phone::join(&table, "Ana").await.unwrap(), Phone::join(&table, "Beto").await.unwrap());
    host(&table, start(Cast::Knockout)).await;
    host(&table, Command::Remove(beto.seat)).await;
    host(&table, start(Cast::Everyone)).await;
    assert_eq!((table.view().round.clone().unwrap().ordinal, seen!(table, Deal).contestant), (1, ana.seat));
    assert_eq!(table.view().coming.map(|coming| (coming.ordinal, coming.of)), Some((2, Some(2))));
    let listed = hall.rounds(table.code(), u32::MAX).await.unwrap();
    assert_eq!(listed.iter().map(|entry| (entry.number, entry.ordinal)).collect::<Vec<_>>(), [(2, 1), (1, 1)]);
}

#[tokio::test]
async fn the_host_and_the_remote_do_not_undo_each_other() {
    let hall = Fixture::new().await;
    let table = night(&hall, &["a", "b", "c"]).await;
    let remote = pair_remote(&table).await;
    host(&table, Command::RemovePart(PartId(1))).await;
    host(&table, Command::ChangeDoor(DoorChange::Locked(true))).await;
    // The remote's screen is from before both.
    let late = async |command| ask(&table, Who::clone(&remote), command).await.map(drop);
    assert_eq!(late(Command::RemovePart(PartId(1))).await, Err(Problem::NoSuchPart));
    let start_first = Command::Start { cast: Cast::Everyone, phrase: String::new(), part: Some(PartId(1)) };
    assert_eq!(late(start_first).await, Err(Problem::Stale));
    late(Command::ChangePart { part: PartId(2), plan: for_prize("B") }).await.unwrap();
    late(Command::ChangeDoor(DoorChange::Approval(true))).await.unwrap();
    assert_eq!(table.view().door, Door { locked: true, approval: true, ..Door::default() });
    assert_eq!(play_the_rest(&table).await, ["1 B", "2 c"]);
}
