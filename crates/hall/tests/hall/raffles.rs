//! Raffles at a table: whom they are drawn among, and what the record keeps.

use games::raffle::{Action, Among, Options, Phase};
use games::{Participant, Refusal};
use hall::{Cast, Command, Label, Particulars, Plan, Presentation, Problem, Sale, Who};

use crate::fixture::Phone;
use crate::fundraiser::{Fundraiser, numbers};
use crate::playing::*;

fn among(among: Among) -> Options {
    Options { among, ..Options::default() }
}

/// Draws a prize and gives it.
async fn draw(night: &Fundraiser) -> Option<String> {
    host(&night.table, Command::Advance).await;
    let Phase::Drawn(winner) = seen!(night.table, Raffle).phase else { panic!("nobody was drawn") };
    let name = night.table.view().name(winner).map(str::to_owned);
    host(&night.table, Command::Advance).await;
    name
}

#[tokio::test]
async fn nobody_wins_twice_in_a_night_unless_the_host_says_so() {
    let night = Fundraiser::new(50).await;
    night.plan([Plan::new(Options::default())]).await;
    assert_eq!(refusal_of(&night.table, start(Cast::Everyone)).await, Problem::NothingSold);
    night.sell("1-20", "Ana").await;
    night.sell("30", "Beto").await;
    let mut winners = Vec::new();
    for _ in 0..2 {
        night.play_next(Options::default()).await;
        winners.push(draw(&night).await.unwrap());
    }
    winners.sort();
    assert_eq!(winners, ["Ana", "Beto"]);
    assert_eq!(refusal_of(&night.table, start(Cast::Everyone)).await, Refusal::NoTickets.into());
    night.play_next(Options { repeats: true, ..Options::default() }).await;
    assert_eq!(seen!(night.table, Raffle).left, 21);
}

#[tokio::test]
async fn namesakes_with_different_phones_are_two_people() {
    let night = Fundraiser::new(50).await;
    for (cards, phone) in [("1-5", "300 555 0111"), ("6-10", "300 555 0222"), ("11-15", "+57 (300) 5550222")] {
        let buyer = Particulars::new("Juan Pérez", phone, "").unwrap();
        night.hall.store().sell(night.series, Sale { id: cards.into(), numbers: numbers(cards), buyer }).await.unwrap();
    }
    night.play_next(Options::default()).await;
    host(&night.table, Command::Advance).await;
    let Phase::Drawn(Participant::Paper(card)) = seen!(night.table, Raffle).phase else { panic!("no card was drawn") };
    host(&night.table, Command::Advance).await;
    night.play_next(Options::default()).await;
    assert_eq!(seen!(night.table, Raffle).left, if card <= 5 { 10 } else { 5 });

    // Within one raffle too, when the first is absent.
    host(&night.table, Command::Leave).await;
    night.play_next(Options { repeats: true, ..Options::default() }).await;
    host(&night.table, Command::Advance).await;
    let first = seen!(night.table, Raffle).phase;
    host(&night.table, play(Action::Absent)).await;
    let is_of_first = |phase| matches!(phase, Phase::Drawn(Participant::Paper(1..=5)));
    let second = seen!(night.table, Raffle).phase;
    assert!(matches!(second, Phase::Drawn(_)) && is_of_first(first) != is_of_first(second));
}

#[tokio::test]
async fn the_scoreboard_tells_namesakes_apart_as_a_raffle_does() {
    let night = Fundraiser::new(4).await;
    for (card, phone) in (1..).zip(["", "300 555 0111", "300 555 0222", "+57 (300) 5550111"]) {
        let (id, buyer) = (card.to_string(), Particulars::new("Juan Pérez", phone, "").unwrap());
        night.hall.store().sell(night.series, Sale { numbers: numbers(&id), id, buyer }).await.unwrap();
        night.play_next(bingo_by_hand()).await;
        night.win_with(card).await;
        host(&night.table, Command::Leave).await;
    }
    let scores: Vec<_> = night.table.view().paper_scoreboard.iter().map(|it| (it.number, it.wins)).collect();
    assert_eq!(scores, [(1, 3), (3, 1)]);
}

#[tokio::test]
async fn the_record_keeps_who_was_absent_and_a_press_on_two_screens_draws_once() {
    let night = Fundraiser::new(1).await;
    night.play_next(among(Among::Tickets { first: 101, last: 102 })).await;
    host(&night.table, Command::Advance).await;
    let Phase::Drawn(absent) = seen!(night.table, Raffle).phase else { panic!("nobody was drawn") };
    let [first, second] = [(); 2].map(|()| aimed(&night.table, play(Action::Absent)));
    night.table.order(Who::Host, first).await.unwrap();
    assert_eq!(night.table.order(Who::Host, second).await, Err(Problem::Stale));

    let night = night.after_crash().await;
    host(&night.table, Command::Advance).await;
    let prize = night.hall.store().report(night.table.code()).await.unwrap().remove(0).results.stages.remove(0);
    let other = Participant::Ticket(if absent == Participant::Ticket(101) { 102 } else { 101 });
    assert_eq!((prize.absent, prize.winners), (vec![absent], vec![other]));
}

#[tokio::test]
async fn it_draws_among_the_people_present_or_a_list_of_names() {
    let night = Fundraiser::new(1).await;
    Phone::join(&night.table, "Ana").await.unwrap();
    night.play_next(among(Among::Present)).await;
    assert_eq!(draw(&night).await.as_deref(), Some("Ana"));

    let names = ["ANA", "Beto"].map(|name| Label::new(name).unwrap()).into();
    let presentation = Presentation { names, ..Presentation::default() };
    night.plan([Plan { presentation, ..Plan::new(among(Among::Tickets { first: 1, last: 2 })) }]).await;
    night.start().await;
    assert_eq!((seen!(night.table, Raffle).left, draw(&night).await.as_deref()), (1, Some("Beto")));
}
