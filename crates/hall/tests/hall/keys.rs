//! A bought card on a phone, and the phone that sells at the door.

use std::time::Duration;

use games::bingo::Action;
use games::{Participant, Private};
use hall::{Command, DoorChange, Problem, Who};
use tokio::time::Instant;

use crate::fixture::Phone;
use crate::fundraiser::{Fundraiser, make_series};
use crate::playing::*;

async fn hand(night: &Fundraiser, phone: &Phone) -> Vec<Vec<u8>> {
    match night.table.seat_view(phone.seat).await.unwrap().game {
        Some(Private::Bingo(own)) => own.cards.iter().map(|card| card.cells().to_vec()).collect(),
        _ => Vec::new(),
    }
}

async fn add_card(night: &Fundraiser, phone: &Phone, card: u32) -> hall::Result<()> {
    night.hall.use_key(&night.table, "room", phone.token.clone(), None, &night.key(card).await).await.map(drop)
}

#[tokio::test]
async fn a_key_is_read_as_people_type_it_and_opens_one_card_of_one_series() {
    let night = Fundraiser::new(50).await;
    let (keys, key) = (night.hall.store().keys(night.series).await.unwrap(), night.key(42).await);
    for typed in [key.to_lowercase(), key.replace('-', ""), format!(" {} ", key.replace('-', " ").replace('0', "O"))] {
        assert_eq!(keys.read(&typed), Ok(42), "{typed}");
    }
    let other = make_series(&night.hall, games::cards::Format::Balls30, 50).await;
    let of_other = night.hall.store().keys(other).await.unwrap().of(42);
    for wrong in ["", "42", "ñ", &key.replacen("42", "43", 1), &key[..key.len() - 1], &of_other] {
        assert_eq!(keys.read(wrong), Err(Problem::WrongKey), "{wrong}");
    }
    assert_eq!(night.join_with("Ana", &keys.of(51)).await.err(), Some(Problem::WrongKey));
}

#[tokio::test]
async fn paper_and_phone_are_one_card_and_win_once_even_after_a_crash() {
    let night = Fundraiser::new(5).await;
    let ana = night.join_with("Ana", &night.key(4).await).await.unwrap();
    night.start().await;
    add_card(&night, &ana, 2).await.unwrap();

    let night = night.after_crash().await;
    assert_eq!(hand(&night, &ana).await, [night.cells(4).await, night.cells(2).await]);
    night.complete(2).await;
    ask(&night.table, ana.who(), play(Action::Claim)).await.unwrap();
    _ = ask(&night.table, Who::Host, Command::Check("2".into())).await;
    host(&night.table, play(Action::Confirm)).await;
    assert_eq!(night.winners().await, [Participant::Paper(2)]);
}

#[tokio::test]
async fn the_host_frees_a_key_that_the_wrong_person_took() {
    let night = Fundraiser::new(8).await;
    let key = night.key(1).await;
    let wrong = night.join_with("Colado", &key).await.unwrap();
    assert_eq!(night.join_with("Ana", &key).await.err(), Some(Problem::KeyTaken));
    assert_eq!(night.table.find_seats(String::new()).await.unwrap().len(), 1);

    let free = Command::FreeKey { card: 1, from: Some(wrong.seat) };
    host(&night.table, free.clone()).await;
    let night = night.after_crash().await;
    assert_eq!(add_card(&night, &wrong, 1).await, Err(Problem::KeyFreed));
    let ana = night.join_with("Ana", &key).await.unwrap();
    assert_eq!(refusal_of(&night.table, free).await, Problem::Stale, "a second press takes nothing from Ana");

    for card in [2, 3, 4, 5, 6, 6] {
        add_card(&night, &ana, card).await.unwrap();
    }
    assert_eq!(add_card(&night, &ana, 7).await, Err(Problem::TooManyKeys { max: 6 }));
}

#[tokio::test]
async fn an_event_can_admit_only_phones_with_a_key() {
    let night = Fundraiser::new(1).await;
    host(&night.table, Command::ChangeDoor(DoorChange::KeysOnly(true))).await;
    assert_eq!(Phone::join(&night.table, "Colado").await.err(), Some(Problem::KeyNeeded));
    assert!(night.join_with("Ana", &night.key(1).await).await.is_ok());
}

#[tokio::test]
async fn wrong_keys_are_slowed_and_a_right_one_from_the_same_address_is_not() {
    let night = Fundraiser::new(1).await;
    let key = night.key(1).await;
    tokio::time::pause();
    let began = Instant::now();
    for _ in 0..30 {
        assert!(night.join_with("Colado", "1-AAAA-AAA").await.is_err());
    }
    assert!(began.elapsed() > Duration::from_secs(10), "{:?}", began.elapsed());
    let _clock = crate::fixture::Clock::hold();
    assert!(night.join_with("Ana", &key).await.is_ok());
}

#[tokio::test]
async fn a_door_phone_sells_through_a_crash_until_it_is_unpaired() {
    let night = Fundraiser::new(1).await;
    let (door, guest) = (pair_seller(&night.table).await, Phone::join(&night.table, "Ana").await.unwrap());
    let night = night.after_crash().await;
    assert_eq!(
        (night.table.may_sell(door.clone()).await, night.table.may_sell(guest.who()).await),
        (Ok(true), Ok(false))
    );
    host(&night.table, Command::UnpairSellers).await;
    assert_eq!(night.table.may_sell(door).await, Ok(false));
}
