//! "Otra vez", and quick games.

use games::{Kind, Refusal, deal, memory};
use hall::{Cast, Command, Pace, Plan, Problem, Quick, Table};

use crate::fixture::{Fixture, Phone};
use crate::playing::*;

async fn take_first_offer(table: &Table) -> games::Money {
    until_offer(table).await;
    host(table, play(deal::Action::Deal)).await;
    seen!(table, Deal).outcome.unwrap().offer
}

fn quick(game: Kind, names: &[&str]) -> Quick {
    Quick { game, names: names.iter().map(ToString::to_string).collect(), rival: None, deck: None }
}

#[tokio::test]
async fn a_classic_game_comes_again_for_the_same_players_and_counts_for_their_record() {
    let hall = Fixture::new().await;
    let players = hall.ana_and_beto().await;
    let table = hall.memory(&players).await.unwrap();
    assert_eq!(refusal_of(&table, Command::Again).await, Problem::RoundUnfinished);
    for _ in 0..2 {
        find_pairs(&hall, &table, "Ana", 6).await;
        host(&table, Command::Again).await;
    }
    assert_eq!(table.view().unfinished_players(), ["Ana", "Beto"]);
    assert_eq!(hall.store().records().await.unwrap().memory[0].wins, 2);

    find_pairs(&hall, &table, "Ana", 6).await;
    hall.erase_player(players[1].id).await.unwrap();
    assert_eq!(refusal_of(&table, Command::Again).await, Problem::NoSuchPlayer);
}

#[tokio::test]
async fn classic_bingo_keeps_its_pace() {
    let hall = Fixture::new().await;
    let table = hall.bingo(&["Ana", "Beto"], Pace::Seconds(60)).await.unwrap();
    until_bingo(&table).await;
    host(&table, Command::Again).await;
    assert_eq!((table.view().pace, seen!(table, Bingo).called.len()), (Pace::Seconds(60), 0));
}

#[tokio::test]
async fn in_a_programme_it_comes_before_the_next_round_and_a_refusal_changes_nothing() {
    let hall = Fixture::new().await;
    let table = hall.create_table(vec![Plan::new(memory::Options::CLASSIC), Plan::usual(Kind::Bingo)]).await.unwrap();
    let (ana, _beto) = (Phone::join(&table, "Ana").await.unwrap(), Phone::join(&table, "Beto").await.unwrap());
    host(&table, start(Cast::Chosen(vec![ana.seat]))).await;
    assert_eq!(refusal_of(&table, Command::Again).await, Problem::RoundUnfinished);
    assert_eq!(table.view().planned, 2);
    find_pairs(&hall, &table, "Ana", 6).await;
    host(&table, Command::Again).await;
    let view = table.view();
    assert_eq!((view.players(), view.round.as_ref().unwrap().ordinal), (vec!["Ana"], 2));
    assert_eq!((view.next.as_ref().unwrap().options.kind(), view.coming.unwrap().ordinal), (Kind::Bingo, 3));
}

#[tokio::test]
async fn a_quick_game_touches_no_record_and_is_for_one_to_four() {
    let hall = Fixture::new().await;
    hall.ana_and_beto().await;
    let before = hall.store().records().await.unwrap();
    let table = hall.start_quick(quick(Kind::Memory, &["Ana", "Beto", "C", "D"]), "").await.unwrap();
    find_pairs(&hall, &table, "Ana", 6).await;
    take_first_offer(&hall.start_quick(quick(Kind::Deal, &["Ana"]), "").await.unwrap()).await;
    assert_eq!(hall.store().records().await.unwrap(), before);

    for (names, refusal) in
        [(&[][..], Refusal::TooFewPlayers { min: 1 }), (&["A", "B", "C", "D", "E"], Refusal::TooManyPlayers { max: 4 })]
    {
        assert_eq!(hall.start_quick(quick(Kind::Memory, names), "").await.err(), Some(refusal.into()));
    }
    assert_eq!(hall.start_quick(quick(Kind::Bingo, &["A"]), "").await.err(), Some(Problem::Malformed));
}

#[tokio::test]
async fn several_play_a_quick_deal_in_turn_and_then_all_start_from_nothing() {
    let hall = Fixture::new().await;
    let table = hall.start_quick(quick(Kind::Deal, &["Ana", "Beto"]), "").await.unwrap();
    let first = take_first_offer(&table).await;
    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    assert_eq!(name_at(&table, table.view().next_in_line().unwrap()).unwrap(), "Beto");
    host(&table, Command::Again).await;
    let second = take_first_offer(&table).await;
    let winnings: Vec<_> = table.view().scoreboard.iter().map(|score| score.winnings).collect();
    assert_eq!((winnings, table.view().next_in_line()), (vec![first.max(second), first.min(second)], None));
    host(&table, Command::Again).await;
    assert_eq!((table.view().players(), table.view().scoreboard.len()), (vec!["Ana"], 0));
}
