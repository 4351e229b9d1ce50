//! An event as a whole: rehearsing, copying and erasing it, and one from before there were events.

use games::{Participant, interval};
use hall::{Command, Details, Label, Particulars, PictureId, Plan, Problem, Sale, SaleStatus};

use crate::fixture::Phone;
use crate::fundraiser::{Fundraiser, make_series, numbers};
use crate::playing::*;

async fn with_logo(night: &Fundraiser) -> PictureId {
    let logo = night.hall.store().keep_picture(night.table.code(), b"the school's crest".to_vec()).await.unwrap();
    let [date, place] = ["15 de mayo", "El patio"].map(|text| Label::new(text).unwrap());
    let details = Details { date, place, logo: Some(logo.clone()), ..Details::default() };
    host(&night.table, Command::Details(Box::new(details))).await;
    logo
}

#[tokio::test]
async fn a_rehearsal_leaves_nothing_in_the_record_even_across_a_crash() {
    let night = Fundraiser::new(3).await;
    host(&night.table, Command::SoldOnly(true)).await;
    let rounds = [Plan::new(bingo_by_hand()), Plan::new(interval::Options { minutes: 5 }), Plan::new(bingo_by_hand())];
    night.plan(rounds).await;
    let before = night.table.watch_as_host().borrow().programme.clone();
    host(&night.table, Command::Rehearse(true)).await;
    night.start().await;
    night.win_with(1).await;
    night.start().await;
    night.sell("2", "Ana").await;

    let night = night.after_crash().await;
    assert!(night.table.view().rehearsing);
    host(&night.table, Command::Rehearse(false)).await;
    let after_crash = night.after_crash().await;
    for night in [after_crash, night] {
        assert_eq!(night.table.watch_as_host().borrow().programme, before);
        assert!(night.winners().await.is_empty() && night.table.view().paper_scoreboard.is_empty());
        night.start().await;
        assert_eq!(night.table.view().round.as_ref().unwrap().ordinal, 1);
        assert_eq!(refusal_of(&night.table, Command::Rehearse(true)).await, Problem::RoundUnfinished);
        night.win_with(2).await;
        assert_eq!(night.winners().await, [Participant::Paper(2)]);
    }
}

#[tokio::test]
async fn a_copy_has_the_details_and_programme_but_no_people_cards_or_date() {
    let night = Fundraiser::new(3).await;
    let logo = with_logo(&night).await;
    Phone::join(&night.table, "Ana").await.unwrap();
    let copy = night.hall.copy_occasion(night.table.code(), "El año que viene").await.unwrap().view();
    assert_eq!((&*copy.details.place, &*copy.details.date, copy.seated, &copy.paper), ("El patio", "", 0, &None));
    assert_eq!(copy.next, night.table.view().next);

    let unsaved = night.hall.store().keep_picture(&copy.code, b"just chosen".to_vec()).await.unwrap();
    night.hall.erase_occasion(night.table.code()).await.unwrap();
    assert!(night.hall.store().picture(unsaved).await.is_ok());
    assert!(night.hall.store().picture(logo).await.is_ok(), "the copy still shows it");
}

#[tokio::test]
async fn erasing_removes_its_names_contacts_and_pictures_and_no_other_cards() {
    let night = Fundraiser::new(3).await;
    with_logo(&night).await;
    let buyer = Particulars::new("Eustaquia", "300 555 0101", "Zenaida").unwrap();
    night.hall.store().sell(night.series, Sale { id: "a".into(), numbers: numbers("1"), buyer }).await.unwrap();
    night.start().await;
    night.win_with(1).await;
    let other = make_series(&night.hall, games::cards::Format::Balls75, 1).await;

    let traces = || ["Eustaquia", "555 0101", "Zenaida", "school's crest"].map(|text| night.hall.on_disk(text));
    assert_eq!(traces(), [true; 4]);
    night.hall.erase_occasion(night.table.code()).await.unwrap();
    assert_eq!(traces(), [false; 4]);
    assert_eq!(night.hall.store().all_series().await.unwrap().iter().map(|it| it.id).collect::<Vec<_>>(), [other]);
    assert_eq!(night.hall.occasions().await.unwrap().len(), 1, "cards with no event become one");
}

#[tokio::test]
async fn an_older_tables_range_of_cards_becomes_the_sold_ones() {
    for (range, sold_only, in_play) in [("1-2, 4", true, 3), ("1-5", false, 5)] {
        let night = Fundraiser::new(5).await;
        let dropped =
            ["status", "contact", "seller", "search", "sale"].map(|it| format!("ALTER TABLE cards DROP {it};"));
        let older = format!(
            "{} ALTER TABLE series DROP secret; DROP TABLE card_keys; DROP TABLE pictures;
             ALTER TABLE series DROP deck; DROP TABLE decks; DROP TABLE recordings; PRAGMA user_version = 5;
             UPDATE cards SET holder = 'José' WHERE number = 1;
             UPDATE tables SET arrangements = json_set(json_remove(arrangements, '$.series', '$.sold_only'),
                 '$.paper', json_object('series', 1, 'format', 30, 'numbers', '{range}'))",
            dropped.concat()
        );
        night.hall.sql().execute_batch(&older).unwrap();

        let night = night.after_crash().await;
        let phone = Phone::join(&night.table, "Ana").await.unwrap();
        night.start().await;
        assert!(night.table.seat_view(phone.seat).await.unwrap().game.is_some(), "its phones had no keys");
        assert_eq!((night.table.view().sold_only, seen!(night.table, Bingo).on_paper), (sold_only, in_play));
        let found = night.hall.store().search_register(night.series, "jose").await.unwrap().entries;
        assert_eq!(
            (found.len(), found[0].status, night.entry(3).await.status),
            (1, SaleStatus::Sold, SaleStatus::Unsold)
        );
    }
}
