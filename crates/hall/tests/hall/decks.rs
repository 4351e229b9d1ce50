//! Decks at a table, and what outlasts them.

use std::sync::Arc;

use hall::{
    Cast, Command, Deck, DeckId, DeckKey, Face, Holder, Label, Order, OwnDeck, Plan, Problem, Saying, Stock, Tongue,
    Who, Writer,
};

use crate::fixture::Fixture;

const FIRST: DeckKey = DeckKey::Own(DeckId(1));

fn deck(word: &str) -> Deck {
    let face = |number| Face { text: Label::new(&format!("{word} {number}")).unwrap(), ..Face::default() };
    Deck { name: Label::new("Clase").unwrap(), faces: (1..=12).map(face).collect(), ..Deck::default() }
}

async fn add(hall: &Fixture, deck: Deck) -> DeckId {
    hall.store().add_deck(OwnDeck { deck, ..OwnDeck::default() }, Vec::new()).await.unwrap()
}

fn writer(page: &str, read: u32) -> Writer {
    Writer { page: page.to_owned(), read }
}

#[tokio::test]
async fn k9_a_round_and_a_series_keep_their_faces_when_the_deck_is_edited_and_erased() {
    let hall = Fixture::new().await;
    let (id, first) = (add(&hall, deck("sol")).await, Arc::new(deck("sol")));
    let table = hall.table_for_deck(&FIRST, first.clone()).await.unwrap();
    let draft = hall
        .store()
        .draft_series(Stock::of_deck(first.clone()).unwrap(), Label::default(), vec![Holder::nobody(3)])
        .await
        .unwrap();
    hall.store().keep(&draft).await.unwrap();
    table.set_series(Some(draft.series().id)).await.unwrap();
    table.order(Who::Host, Order::new(None, Command::start(Cast::Everyone))).await.unwrap();

    hall.store().save_deck(id, writer("a", 1), String::new(), deck("luna")).await.unwrap();
    assert_ne!(hall.table_for_deck(&FIRST, deck("luna").into()).await.unwrap().code(), table.code());
    hall.store().erase_deck(id).await.unwrap();
    let hall = hall.after_crash().await;
    let again = hall.table_for_deck(&FIRST, first.clone()).await.unwrap();
    assert_eq!(again.code(), table.code());
    assert_eq!(again.view().round.as_ref().unwrap().presentation.deck.as_ref(), Some(&first));
    assert_eq!(hall.store().series(draft.series().id).await.unwrap().deck, Some(first));
}

#[tokio::test]
async fn cards_of_one_deck_never_play_in_a_round_of_another_of_the_same_size() {
    let hall = Fixture::new().await;
    let draft = hall
        .store()
        .draft_series(Stock::of_deck(deck("sol").into()).unwrap(), Label::default(), vec![Holder::nobody(3)])
        .await
        .unwrap();
    hall.store().keep(&draft).await.unwrap();
    let table = hall.table_for_deck(&FIRST, deck("luna").into()).await.unwrap();
    table.set_series(Some(draft.series().id)).await.unwrap();
    let started = table.order(Who::Host, Order::new(None, Command::start(Cast::Everyone))).await;
    assert_eq!(started.map(drop), Err(Problem::PaperOtherDeck));
    let mislabelled = Plan::for_paper(draft.series().stock()).with_deck(Some(deck("luna").into()));
    assert_eq!(mislabelled.check(), Err(Problem::Malformed));
}

#[tokio::test]
async fn a_page_saves_over_its_own_changes_and_never_over_another_s() {
    let hall = Fixture::new().await;
    let id = add(&hall, deck("sol")).await;
    let save = async |page, word| hall.store().save_deck(id, writer(page, 1), String::new(), deck(word)).await;
    assert_eq!([save("a", "luna").await, save("a", "mar").await], [Ok(()), Ok(())]);
    assert_eq!([save("b", "río").await, save("b", "mar").await], [Err(Problem::DeckChanged), Ok(())]);
    assert_eq!(hall.store().own_deck(id).await.unwrap().deck, deck("mar"));
}

#[tokio::test]
async fn erasing_a_deck_leaves_no_trace_of_its_words_photos_or_recordings() {
    let hall = Fixture::new().await;
    let id = add(&hall, deck("secreto")).await;
    hall.store().attach_photo(id, b"una foto".to_vec()).await.unwrap();
    let of_loteria = Deck::built_in("loteria", Tongue::Es).map(|deck| deck.saying_of_face(&deck.faces[0])).unwrap();
    for (saying, voice) in [(Saying::Words(Tongue::Es, "secreto 1".into()), "mi voz"), (of_loteria, "la abuela")] {
        hall.store().keep_recording(saying, Some(voice.into())).await.unwrap();
    }
    assert!(["secreto", "una foto", "mi voz"].iter().all(|text| hall.on_disk(text)));
    hall.store().erase_deck(id).await.unwrap();
    assert_eq!(
        ["secreto", "una foto", "mi voz", "la abuela"].map(|text| hall.on_disk(text)),
        [false, false, false, true]
    );
}

#[tokio::test]
async fn erasing_a_deck_keeps_the_recordings_of_a_table_and_of_a_list_with_a_fault() {
    let hall = Fixture::new().await;
    let unfinished = Deck { name: Label::new("A medias").unwrap(), ..Deck::default() };
    let mending = OwnDeck { list: "luna 1\n=".into(), deck: unfinished, ..OwnDeck::default() };
    hall.store().add_deck(mending, Vec::new()).await.unwrap();
    hall.table_for_deck(&FIRST, deck("mar").into()).await.unwrap();
    let sayings = ["sol 1", "luna 1", "mar 1"].map(|words| Saying::Words(Tongue::Es, words.into()));
    for saying in &sayings {
        hall.store().keep_recording(saying.clone(), Some(vec![1])).await.unwrap();
    }
    hall.store().erase_deck(add(&hall, deck("sol")).await).await.unwrap();
    assert_eq!(hall.store().recorded(sayings.to_vec()).await.unwrap(), sayings[1..].iter().cloned().collect());
}

#[tokio::test]
async fn a_clue_that_is_put_right_reaches_the_deck_s_table_and_what_its_series_prints() {
    let hall = Fixture::new().await;
    let (first, mut mended) = (Arc::new(deck("sol")), deck("sol"));
    mended.faces[0].clues.push("sale de día".to_owned().try_into().unwrap());
    mended.name = Label::new("Otro nombre").unwrap();
    let table = hall.table_for_deck(&FIRST, first.clone()).await.unwrap();
    let stock = Stock::of_deck(first).unwrap();
    let draft = hall.store().draft_series(stock, Label::default(), vec![Holder::nobody(3)]).await.unwrap();
    hall.store().keep(&draft).await.unwrap();
    table.set_series(Some(draft.series().id)).await.unwrap();

    hall.table_for_deck(&FIRST, mended.clone().into()).await.unwrap();
    let of_a_twin = hall.table_for_deck(&DeckKey::Own(DeckId(2)), deck("sol").into()).await.unwrap();
    assert_ne!(of_a_twin.code(), table.code());
    assert_eq!(table.view().name, "Otro nombre");
    assert_eq!(hall.store().series_of_deck(&FIRST).await.unwrap(), [draft.series().id]);
    assert_eq!(table.view().next.as_ref().unwrap().presentation.deck.as_deref(), Some(&mended));
    assert_eq!(hall.store().series(draft.series().id).await.unwrap().deck.as_deref(), Some(&mended));
}
