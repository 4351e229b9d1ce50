//! Computer players at a free table.

use games::{Refusal, Skill, deal, memory};
use hall::{Cast, Command, Problem, Table, Who};

use crate::fixture::{Clock, Fixture};
use crate::playing::*;

fn add(count: usize) -> Command {
    Command::AddComputers { name: "Robot".into(), skill: Skill::Perfect, count }
}

async fn until_settled(clock: &Clock, table: &Table) {
    for _ in 0..500 {
        clock.pass(table, 2000).await;
        if table.view().unfinished().is_none() {
            return;
        }
    }
    panic!("the computers are stuck: {:?}", table.view().round);
}

#[tokio::test]
async fn computers_take_free_names_up_to_a_limit() {
    let hall = Fixture::new().await;
    let (table, _) = hall.party(bingo_by_hand(), ["Robot 2"]).await;
    host(&table, add(2)).await;
    let seats = table.find_seats(String::new()).await.unwrap();
    assert_eq!(seats.iter().map(|row| &row.name).collect::<Vec<_>>(), ["Robot 2", "Robot 1", "Robot 3"]);
    for count in [0, 199, usize::MAX] {
        assert_eq!(ask(&table, Who::Host, add(count)).await, Err(Problem::ComputerCount { max: 200 }));
    }
}

#[tokio::test]
async fn computers_play_whole_games_alone_and_change_no_record() {
    let (clock, hall) = (Clock::stop(), Fixture::new().await);
    let records = hall.store().records().await.unwrap();
    for game in [games::Options::from(memory::Options::CLASSIC), deal::Options::uk().into()] {
        let (table, []) = hall.party(game, []).await;
        let _screen = table.watch();
        host(&table, add(3)).await;
        host(&table, start(Cast::Lot)).await;
        until_settled(&clock, &table).await;
        assert!(!table.view().scoreboard.is_empty());
    }
    assert_eq!(hall.store().records().await.unwrap(), records);
}

#[tokio::test]
async fn a_computer_waits_out_a_pause_and_nobody_takes_its_turn() {
    let (clock, hall) = (Clock::stop(), Fixture::new().await);
    let (table, []) = hall.party(deal::Options::classic(), []).await;
    host(&table, add(1)).await;
    host(&table, start(Cast::Everyone)).await;
    assert_eq!(ask(&table, Who::Host, Command::Typed("1".into())).await, Err(Refusal::NotYourTurn.into()));

    host(&table, Command::Pause).await;
    clock.pass(&table, 60_000).await;
    assert_eq!(seen!(table, Deal).own, None);
    host(&table, Command::Resume).await;
    clock.pass(&table, 2000).await;
    assert!(seen!(table, Deal).own.is_some());
}

#[tokio::test]
async fn the_audience_has_voted_while_a_computer_contestant_thinks() {
    let (clock, hall) = (Clock::stop(), Fixture::new().await);
    let (table, []) = hall.party(deal::Options::classic(), []).await;
    let _screen = table.watch();
    host(&table, add(4)).await;
    host(&table, start(Cast::Lot)).await;
    for _ in 0..50 {
        clock.pass(&table, 1000).await;
        if let Some(votes) = table.view().round.as_ref().unwrap().votes {
            return assert_eq!(votes.deal + votes.no_deal, 3);
        }
    }
    panic!("no offer came: {:?}", table.view().round);
}
