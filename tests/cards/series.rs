//! Series in a real database.

use std::collections::HashSet;

use games::cards::{ColumnRule, Format};
use hall::{Draft, Folder, Holder, HolderName, Label, Problem, Store};
use tempfile::TempDir;

fn open(dir: &TempDir) -> Store {
    Store::open(&Folder::open(dir.path()).unwrap()).unwrap()
}

async fn kept(store: &Store, format: Format, holders: Vec<Holder>) -> Draft {
    let draft = store.draft_series(format, Label::new("Gran bingo").unwrap(), holders).await.unwrap();
    store.keep(&draft).await.unwrap();
    draft
}

#[tokio::test]
async fn cards_come_back_as_they_were_made() {
    let dir = TempDir::new().unwrap();
    for format in Format::ALL {
        let holders = vec![Holder { name: HolderName::new("María").ok(), cards: 2 }, Holder::nobody(5)];
        let draft = kept(&open(&dir), format, holders).await;
        let store = open(&dir);
        let series = store.all_series().await.unwrap().remove(0);
        assert_eq!((&series, series.count(), series.format), (draft.series(), 7, format));
        assert_eq!(store.cards(series.id, series.numbers()).await.unwrap(), draft.cards());

        let chosen = store.cards(series.id, hall::CardRanges::read("7, 2-3", 0).unwrap()).await.unwrap();
        let chosen: Vec<_> = chosen.iter().map(|paper| (paper.serial.number, paper.holder.as_deref())).collect();
        assert_eq!(chosen, [(2, Some("María")), (3, None), (7, None)]);
        let beyond = store.cards(series.id, hall::CardRanges::read("1, 5-9", 0).unwrap()).await;
        assert_eq!(beyond, Err(Problem::NoSuchCard { number: 8, count: 7 }));
    }
}

#[tokio::test]
async fn latecomers_get_a_set_of_their_own_that_repeats_no_card() {
    let dir = TempDir::new().unwrap();
    let store = open(&dir);
    // Of 1,728,000 small cards, two such sets drawn apart would share about fourteen.
    let first = kept(&store, Format::Balls30, vec![Holder::nobody(5000)]).await;
    let id = first.series().id;
    let added = store.draft_addition(id, vec![Holder::nobody(5000)]).await.unwrap();
    let rival = store.draft_addition(id, vec![Holder::nobody(1)]).await.unwrap();
    store.keep(&added).await.unwrap();
    assert_eq!(store.keep(&rival).await, Err(Problem::SeriesChanged));

    let all = store.cards(id, hall::CardRanges::read("1-10000", 0).unwrap()).await.unwrap();
    assert_eq!(all, [first.cards(), added.cards()].concat());
    assert_eq!(all.iter().map(|paper| paper.card.numbers()).collect::<HashSet<_>>().len(), 10_000);
}

#[tokio::test]
async fn each_set_has_its_own_rule_and_strips() {
    let dir = TempDir::new().unwrap();
    let store = open(&dir);
    let id = kept(&store, Format::Balls75, vec![Holder::nobody(50)]).await.series().id;
    let added = store.draft_addition(id, vec![Holder::nobody(8)]).await.unwrap();
    let series = added.series();
    let rules: Vec<_> = series.sets.iter().map(|&set| series.column_rule(set)).collect();
    assert_eq!(rules, [Some(ColumnRule::ThreeNumbers), Some(ColumnRule::TwoNumbers)]);
    assert_eq!([1, 6, 7, 50, 51, 56, 57].map(|number| series.strip_of(number)), [1, 1, 7, 49, 51, 51, 57]);
}

#[tokio::test]
async fn a_series_has_from_one_to_100_000_cards() {
    let dir = TempDir::new().unwrap();
    let store = open(&dir);
    let too_many = Some(Problem::TooManyCards { max: 100_000 });
    let draft = |holders| store.draft_series(Format::Balls75, Label::default(), holders);
    assert_eq!(draft(vec![Holder::nobody(0)]).await.err(), Some(Problem::NoCards));
    assert_eq!(draft(vec![Holder::nobody(u32::MAX), Holder::nobody(2)]).await.err(), too_many);
    let id = kept(&store, Format::Balls75, vec![Holder::nobody(2)]).await.series().id;
    assert_eq!(store.draft_addition(id, vec![Holder::nobody(99_999)]).await.err(), too_many);
}

#[tokio::test]
async fn the_serials_of_a_dropped_draft_or_an_erased_series_never_come_back() {
    let dir = TempDir::new().unwrap();
    let store = open(&dir);
    let dropped = store.draft_series(Format::Balls75, Label::default(), vec![Holder::nobody(1)]).await.unwrap();
    let erased = kept(&store, Format::Balls75, vec![Holder { name: HolderName::new("Zoraida").ok(), cards: 1 }]).await;
    let hall = hall::Hall::open(store.folder().clone()).await.unwrap();
    let event = hall.occasions().await.unwrap().remove(0);
    assert_eq!(hall.erase_occasion(&event.code).await, Ok(hall::Wiped::Now));
    assert_eq!(store.all_series().await.unwrap(), []);
    let file = std::fs::read(dir.path().join("kermes.db")).unwrap();
    assert!(!file.windows(7).any(|bytes| bytes == b"Zoraida"));
    let next = kept(&store, Format::Balls75, vec![Holder::nobody(1)]).await;
    assert_eq!([dropped, erased, next].map(|draft| draft.series().id.0), [1, 2, 3]);
}
