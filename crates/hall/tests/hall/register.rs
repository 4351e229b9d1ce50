//! The register: selling, sellers' sheets, and who can win.

use games::cards::Format;
use games::{Participant, Refusal};
use hall::SaleStatus::{Returned, Sold, Unsold};
use hall::{Cast, Command, Disputes, Holder, HolderName, Label, Particulars, Plan, Problem, SaleStatus, SheetRow};

use crate::fixture::{Fixture, Phone};
use crate::fundraiser::{Fundraiser, make_series, numbers};
use crate::playing::*;

fn row(cards: &str, status: Option<SaleStatus>, holder: &str, seller: &str) -> SheetRow {
    SheetRow { numbers: numbers(cards), status, particulars: Particulars::new(holder, "", seller).unwrap() }
}

#[tokio::test]
async fn cards_added_after_the_table_was_made_play_from_the_next_round() {
    let night = Fundraiser::new(3).await;
    let added = night.hall.store().draft_addition(night.series, vec![Holder::nobody(2)]).await.unwrap();
    night.hall.store().keep(&added).await.unwrap();
    night.start().await;
    night.win_with(5).await;
    assert_eq!(night.winners().await, [Participant::Paper(5)]);
}

#[tokio::test]
async fn choosing_another_series_puts_all_of_it_in_play() {
    let night = Fundraiser::new(47).await;
    night.table.set_series(Some(make_series(&night.hall, Format::Balls30, 200).await)).await.unwrap();
    night.start().await;
    assert_eq!(seen!(night.table, Bingo).on_paper, 200);
}

#[tokio::test]
async fn six_tickets_for_90_balls_are_a_whole_strip_by_name_or_at_the_door() {
    let hall = Fixture::new().await;
    let holder = |name, cards| Holder { name: HolderName::new(name).ok(), cards };
    let holders = vec![holder("Ana", 2), holder("Beto", 6), holder("Caro", 7), Holder::nobody(15)];
    let draft = hall.store().draft_series(Format::Balls90, Label::default(), holders).await.unwrap();
    for name in ["Beto", "Caro"] {
        let own = draft.cards().iter().filter(|paper| paper.holder.as_deref() == Some(name));
        let mut balls: Vec<u8> = own.flat_map(|paper| paper.card.cells().to_vec()).filter(|&ball| ball > 0).collect();
        balls.sort_unstable();
        balls.dedup();
        assert_eq!(balls.len(), 90, "{name}");
    }

    let series = make_series(&hall, Format::Balls90, 18).await;
    hall.store().apply_sheet(series, vec![row("2", Some(Sold), "", "")], Disputes::Refuse).await.unwrap();
    let next = async |count| hall.store().next_for_sale(series, "Puerta".into(), count).await.unwrap();
    assert_eq!([next(6).await, next(2).await, next(18).await], [Some(numbers("7-12")), Some(numbers("1, 3")), None]);
}

#[tokio::test]
async fn with_sold_cards_only_a_sale_plays_from_the_next_round_and_no_phone_gets_a_free_card() {
    let night = Fundraiser::new(5).await;
    let gatecrasher = Phone::join(&night.table, "Colado").await.unwrap();
    host(&night.table, Command::SoldOnly(true)).await;
    assert_eq!(refusal_of(&night.table, start(Cast::Everyone)).await, Problem::NothingSold);

    night.sell("1-2", "Ana").await;
    night.start().await;
    assert_eq!(night.table.seat_view(gatecrasher.seat).await.unwrap().game, None);
    night.sell("4", "Beto").await;
    assert_eq!(refusal_of(&night.table, Command::Check("4".into())).await, Refusal::CardNotInPlay { number: 4 }.into());

    let night = night.after_crash().await;
    host(&night.table, Command::Leave).await;
    night.start().await;
    assert_eq!(seen!(night.table, Bingo).on_paper, 3);
    night.win_with(4).await;
    assert_eq!(night.winners().await, [Participant::Paper(4)]);
}

#[tokio::test]
async fn a_round_can_leave_out_every_card_of_an_earlier_winner() {
    let night = Fundraiser::new(5).await;
    night.sell("1", "Ana Peña").await;
    night.sell("2", "ANA PEÑA").await;
    let round = Plan::new(bingo_by_hand());
    night.plan([round.clone(), Plan { without_winners: true, ..round.clone() }, round]).await;
    night.start().await;
    night.win_with(1).await;
    night.start().await;
    assert_eq!(seen!(night.table, Bingo).on_paper, 3);
    night.win_with(3).await;
    host(&night.table, Command::Again).await;
    assert_eq!(seen!(night.table, Bingo).on_paper, 2);
    host(&night.table, Command::Leave).await;
    night.start().await;
    assert_eq!(seen!(night.table, Bingo).on_paper, 5);
}

#[tokio::test]
async fn two_doors_cannot_sell_one_card_and_one_form_sent_twice_sells_once() {
    let night = Fundraiser::new(5).await;
    let (first, second) = tokio::join!(night.try_to_sell("a", "1-2", "Ana"), night.try_to_sell("b", "2-3", "Beto"));
    let (refusal, form, cards, buyer, spared) = match (first, second) {
        (Ok(()), Err(refusal)) => (refusal, "a", "1-2", "Ana", 3),
        (Err(refusal), Ok(())) => (refusal, "b", "2-3", "Beto", 1),
        both => panic!("{both:?}"),
    };
    assert_eq!((refusal, night.entry(spared).await.status), (Problem::AlreadySold { number: "2".into() }, Unsold));

    let night = night.after_crash().await;
    assert_eq!(night.try_to_sell(form, cards, buyer).await, Ok(()));
    assert!(night.try_to_sell(form, cards, "Otra").await.is_err());
    assert_eq!(night.entry(2).await.holder.as_deref(), Some(buyer));
}

#[tokio::test]
async fn totals_are_by_seller_however_spelt_and_a_sold_card_stays_its_sellers() {
    let night = Fundraiser::new(10).await;
    let store = night.hall.store();
    assert_eq!(store.hand_to_seller(night.series, numbers("1-5"), "3.º A", false).await, Ok(5));
    let rows = vec![row("1-2", None, "Ana", "3º a"), row("3", Some(Returned), "", "")];
    store.apply_sheet(night.series, rows, Disputes::Refuse).await.unwrap();
    for (from_others, moved) in [(false, 2), (true, 3)] {
        assert_eq!(store.hand_to_seller(night.series, numbers("2, 5-7"), "4.º B", from_others).await, Ok(moved));
    }
    assert_eq!(store.search_register(night.series, "4º b").await.unwrap().entries.len(), 3);

    let totals = store.seller_totals(night.series).await.unwrap();
    let totals: Vec<_> = totals.iter().map(|it| (it.seller.as_deref(), it.cards, it.sold, it.returned)).collect();
    assert_eq!(totals, [(Some("3.º A"), 4, 2, 1), (Some("4.º B"), 3, 0, 0), (None, 3, 0, 0)]);
    let for_the_door = store.next_for_sale(night.series, "Puerta".into(), 4).await;
    assert_eq!(for_the_door, Ok(Some(numbers("3, 8-10"))), "none that a class still has");
}

#[tokio::test]
async fn a_sheet_never_takes_a_sold_card_unasked() {
    let night = Fundraiser::new(5).await;
    night.sell("1-2", "Ana").await;
    let apply = async |disputes| {
        let rows = vec![row("1", None, "Beto", ""), row("2", Some(Returned), "", ""), row("3", None, "Caro", "")];
        night.hall.store().apply_sheet(night.series, rows, disputes).await.map(|changes| changes.len())
    };
    assert_eq!(apply(Disputes::Refuse).await, Err(Problem::SheetDisputed { count: 2 }));
    assert_eq!(
        apply(Disputes::Replace(vec![1])).await,
        Err(Problem::SheetDisputed { count: 1 }),
        "card 2 was not seen"
    );
    assert_eq!(night.entry(3).await.status, Unsold);

    assert_eq!(apply(Disputes::Keep).await, Ok(1));
    assert_eq!((night.entry(1).await.holder.as_deref(), night.entry(3).await.status), (Some("Ana"), Sold));
    assert_eq!(apply(Disputes::Replace(vec![1, 2])).await, Ok(2));
    assert_eq!((night.entry(1).await.holder.as_deref(), night.entry(2).await.status), (Some("Beto"), Returned));
    assert_eq!(apply(Disputes::Refuse).await, Ok(0));

    let resold = vec![row("2", Some(Sold), "", "")];
    night.hall.store().apply_sheet(night.series, resold, Disputes::Refuse).await.unwrap();
    assert_eq!(night.entry(2).await.holder, None, "Ana gave it back");
}

#[tokio::test]
async fn a_correction_does_not_undo_a_sale_made_since_it_was_begun() {
    let night = Fundraiser::new(1).await;
    let seen = night.entry(1).await;
    night.sell("1", "Ana").await;
    let late = night.hall.store().correct_entry(seen, Returned, Particulars::default()).await;
    assert_eq!((late, night.entry(1).await.status), (Err(Problem::EntryChanged), Sold));

    let as_it_was = Particulars::new("Ana", "", "").unwrap();
    night.hall.store().correct_entry(night.entry(1).await, Unsold, as_it_was).await.unwrap();
    night.sell("1", "").await;
    assert_eq!(night.entry(1).await.holder, None, "Ana's sale was undone");
}

#[tokio::test]
async fn a_search_finds_names_however_typed_and_numbers_and_serials() {
    let night = Fundraiser::new(100).await;
    night.sell("7-8", "José Peña Ríos").await;
    night.sell("9", "100% Ana").await;
    let serial = night.entry(42).await.serial.to_string();
    for (typed, cards) in [
        ("rios JOSE", &[7, 8][..]),
        ("peña", &[7, 8]),
        ("pena", &[7, 8]),
        ("%", &[9]),
        ("' OR 1 --", &[]),
        ("3-4, 9", &[3, 4, 9]),
        (&serial, &[42]),
    ] {
        let found = night.hall.store().search_register(night.series, typed).await.unwrap();
        assert_eq!(found.entries.iter().map(|it| it.serial.number).collect::<Vec<_>>(), cards, "{typed}");
    }
    assert!(night.hall.store().search_register(night.series, "").await.unwrap().has_more);
}

#[tokio::test]
async fn a_search_finds_a_name_that_the_cards_were_made_for() {
    let hall = Fixture::new().await;
    let holders = vec![Holder { name: HolderName::new("José Peña").ok(), cards: 1 }];
    let draft = hall.store().draft_series(Format::Balls30, Label::default(), holders).await.unwrap();
    hall.store().keep(&draft).await.unwrap();
    for typed in ["Peña", "pena"] {
        assert_eq!(hall.store().search_register(draft.series().id, typed).await.unwrap().entries.len(), 1, "{typed}");
    }
}
