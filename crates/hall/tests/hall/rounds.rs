//! An evening at a free table: casts, votes, the programme and the scoreboard.

use games::knockout::{self, Side};
use games::{Awaiting, Refusal, Seat, bingo, deal, memory};
use hall::{Cast, Command, Order, Pace, Plan, Problem, Table, Votes, Who};

use crate::fixture::{Fixture, Phone};
use crate::playing::*;

fn wins(table: &Table) -> Vec<(Seat, u64)> {
    table.view().scoreboard.iter().map(|score| (score.seat, score.wins)).collect()
}

#[tokio::test]
async fn the_audience_votes_on_each_offer() {
    let hall = Fixture::new().await;
    let (table, [ana, beto, caro, dani]) = hall.party(deal::Options::classic(), ["Ana", "Beto", "Caro", "Dani"]).await;
    let votes = |table: &Table| table.view().round.as_ref().unwrap().votes;
    host(&table, start(Cast::Chosen(vec![ana.seat]))).await;
    assert_eq!(ask(&table, beto.who(), Command::Vote { deal: true }).await, Err(Problem::NoOfferToVote));
    until_offer(&table).await;
    assert_eq!(ask(&table, ana.who(), Command::Vote { deal: true }).await, Err(Problem::NotAllowed));
    for (voter, deal) in [(&beto, true), (&beto, true), (&caro, true), (&caro, false), (&dani, true)] {
        ask(&table, voter.who(), Command::Vote { deal }).await.unwrap();
    }
    host(&table, Command::Remove(dani.seat)).await;
    assert_eq!(votes(&table), Some(Votes { deal: 1, no_deal: 1 }));
    assert_eq!(votes(&hall.after_crash().await.table(table.code()).await.unwrap()), votes(&table));

    let late = aimed(&table, Command::Vote { deal: true });
    until_offer(&table).await;
    assert_eq!(table.order(caro.who(), late).await, Err(Problem::Stale));
    assert_eq!(votes(&table), Some(Votes { deal: 0, no_deal: 0 }));
}

#[tokio::test]
async fn a_cast_must_fit_its_game() {
    let hall = Fixture::new().await;
    let nobody = Problem::from(Refusal::TooFewPlayers { min: 1 });
    let (table, []) = hall.party(deal::Options::classic(), []).await;
    assert_eq!(ask(&table, Who::Host, start(Cast::Lot)).await, Err(nobody.clone()));

    let (table, _) = hall.party(deal::Options::classic(), ["Ana", "Beto"]).await;
    assert_eq!(ask(&table, Who::Host, start(Cast::Everyone)).await, Err(Problem::ChooseContestant));
    assert_eq!(ask(&table, Who::Host, start(Cast::Chosen(vec![Seat(9)]))).await, Err(nobody));
    let mut drawn = std::collections::BTreeSet::new();
    for _ in 0..40 {
        host(&table, start(Cast::Lot)).await;
        drawn.insert(seen!(table, Deal).contestant);
        host(&table, Command::Leave).await;
    }
    assert_eq!(drawn.len(), 2);

    let (table, _) = hall.party(memory::Options::CLASSIC, ["A", "B", "C", "D", "E", "F", "G"]).await;
    assert_eq!(ask(&table, Who::Host, start(Cast::Everyone)).await, Err(Refusal::TooManyPlayers { max: 6 }.into()));
    host(&table, start(Cast::Lot)).await;
    assert_eq!(seen!(table, Memory).scores.len(), 6);
}

#[tokio::test]
async fn a_knockouts_winner_becomes_the_contestant() {
    let hall = Fixture::new().await;
    let (table, phones) = hall.party(deal::Options::classic(), ["Ana", "Beto", "Caro", "Dani"]).await;
    host(&table, start(Cast::Knockout)).await;
    for (phone, side) in phones.iter().zip([Side::Left, Side::Right].repeat(2)) {
        ask(&table, phone.who(), play(knockout::Action::Guess(side))).await.unwrap();
    }
    while matches!(table.view().round.as_ref().unwrap().status.awaiting, Awaiting::Timer(_)) {
        host(&table, Command::Advance).await;
    }
    let knockout::Phase::PlayOff { chooser, .. } = seen!(table, Knockout).phase else { panic!("two should be left") };
    let choice = Order { seat: Some(chooser), ..aimed(&table, play(knockout::Action::Guess(Side::Left))) };
    table.order(Who::Host, choice).await.unwrap();
    let knockout::Phase::Revealed { winner, .. } = seen!(table, Knockout).phase else { panic!("one should be left") };

    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    host(&table, start(Cast::Everyone)).await;
    assert_eq!(Some(seen!(table, Deal).contestant), winner);
}

#[tokio::test]
async fn a_programme_is_played_in_order_and_the_scoreboard_runs_through_it() {
    let hall = Fixture::new().await;
    let (table, [ana]) = hall.party(bingo::Options::default(), ["Ana"]).await;
    let timed = Plan { pace: Pace::Seconds(60), ..Plan::new(bingo::Options::default()) };
    host(&table, Command::Programme { rounds: vec![timed, Plan::new(memory::Options::CLASSIC)], next: 0 }).await;
    let promised = table.view().next_fingerprint;
    host(&table, start(Cast::Everyone)).await;
    let view = table.view();
    assert_eq!((view.played, view.planned, view.pace), (1, 2, Pace::Seconds(60)));
    assert!(view.round.as_ref().unwrap().fingerprint == promised && view.next_fingerprint != promised);
    assert_eq!(ask(&table, Who::Host, start(Cast::Everyone)).await, Err(Problem::RoundUnfinished));

    let latecomer = Phone::join(&table, "Beto").await.unwrap();
    assert_eq!(table.seat_view(latecomer.seat).await.unwrap().playing, None);
    assert_eq!(until_bingo(&table).await, ["Ana"]);
    host(&table, start(Cast::Everyone)).await;
    find_pairs(&hall, &table, "Beto", 2).await;
    find_pairs(&hall, &table, "Ana", 4).await;
    assert_eq!(wins(&table), [(ana.seat, 2), (latecomer.seat, 0)]);
    assert_eq!(hall.after_crash().await.table(table.code()).await.unwrap().view(), table.view());
    assert_eq!(ask(&table, Who::Host, start(Cast::Everyone)).await, Err(Problem::NothingPlanned));
}

#[tokio::test]
async fn a_programme_is_checked_before_it_is_kept() {
    let hall = Fixture::new().await;
    let plan = Plan::new(bingo::Options::default());
    assert_eq!(hall.create_table(vec![plan.clone(); 51]).await.err(), Some(Problem::ProgrammeTooLong { max: 50 }));
    let table = hall.create_table(vec![plan; 50]).await.unwrap();
    let bad = Command::Programme {
        rounds: vec![Plan::new(bingo::Options { cards_each: 7, ..bingo::Options::default() })],
        next: 0,
    };
    assert_eq!(ask(&table, Who::Host, bad).await, Err(Refusal::CardsEach { max: 6 }.into()));
    assert_eq!(table.view().planned, 50);
}

#[tokio::test]
async fn a_correction_takes_a_win_off_the_scoreboard() {
    let hall = Fixture::new().await;
    let (table, [ana]) = hall.party(bingo_by_hand(), ["Ana"]).await;
    host(&table, start(Cast::Everyone)).await;
    complete_card(&table, &ana).await;
    ask(&table, ana.who(), play(bingo::Action::Claim)).await.unwrap();
    host(&table, Command::Advance).await;
    assert_eq!(wins(&table), [(ana.seat, 1)]);
    host(&table, play(bingo::Action::TakeBack(seen!(table, Bingo).called[0]))).await;
    assert_eq!(wins(&table), []);
    assert_eq!(hall.after_crash().await.table(table.code()).await.unwrap().view(), table.view());
}

#[tokio::test]
async fn whoever_leaves_makes_room_on_the_scoreboard() {
    let hall = Fixture::new().await;
    let (table, phones) = hall.party(memory::Options::CLASSIC, ["1", "2", "3", "4", "5", "6", "7", "8", "9"]).await;
    for phone in &phones {
        host(&table, start(Cast::Chosen(vec![phone.seat]))).await;
        find_pairs(&hall, &table, &phone.seat.to_string(), 1).await;
        host(&table, Command::Leave).await;
    }
    assert_eq!(wins(&table), (1..=8).map(|seat| (Seat(seat), 0)).collect::<Vec<_>>());
    host(&table, Command::Remove(Seat(1))).await;
    assert_eq!(wins(&table), (2..=9).map(|seat| (Seat(seat), 0)).collect::<Vec<_>>());
}
