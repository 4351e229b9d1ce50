//! A large set of cards, which is stored in parts.

use games::cards::Format;
use hall::{Draft, Holder, HolderName, Label, Problem};

use crate::fixture::Fixture;

fn for_xiomara(cards: u32) -> Vec<Holder> {
    vec![Holder { name: Some(HolderName::new("Xiomara").unwrap()), cards }]
}

async fn first_set(hall: &Fixture, holders: Vec<Holder>) -> Draft {
    hall.store().draft_series(Format::Balls30, Label::default(), holders).await.unwrap()
}

fn stored(hall: &Fixture) -> u32 {
    hall.sql().query_row("SELECT count(*) FROM cards", [], |row| row.get(0)).unwrap()
}

#[tokio::test]
async fn a_set_that_fails_halfway_is_never_seen_and_is_gone_when_the_hall_next_opens() {
    let hall = Fixture::new().await;
    let (store, small) = (hall.store(), first_set(&hall, vec![Holder::nobody(3)]).await);
    let id = small.series().id;
    store.keep(&small).await.unwrap();
    let fault =
        "CREATE TRIGGER fault BEFORE INSERT ON cards WHEN NEW.number = 4500 BEGIN SELECT raise(FAIL, 'full'); END";
    hall.sql().execute_batch(fault).unwrap();
    for draft in [store.draft_addition(id, for_xiomara(5000)).await.unwrap(), first_set(&hall, for_xiomara(5000)).await]
    {
        assert!(store.keep(&draft).await.is_err());
    }
    assert!(stored(&hall) > 3, "the test needs parts that were left behind");
    assert_eq!(store.all_series().await.unwrap(), [small.series().clone()]);
    assert!(store.search_register(id, "xiomara").await.unwrap().entries.is_empty());
    assert_eq!(store.seller_totals(id).await.unwrap()[0].cards, 3);
    assert_eq!(stored(&hall.after_crash().await), 3);
}

#[tokio::test]
async fn of_two_sets_for_the_same_numbers_one_is_stored_whole() {
    let hall = Fixture::new().await;
    let (store, small) = (hall.store(), first_set(&hall, vec![Holder::nobody(3)]).await);
    let id = small.series().id;
    store.keep(&small).await.unwrap();
    let [one, other] =
        [store.draft_addition(id, for_xiomara(5000)).await, store.draft_addition(id, for_xiomara(4500)).await]
            .map(Result::unwrap);
    let kept = match tokio::join!(store.keep(&one), store.keep(&other)) {
        (Ok(()), Err(Problem::SeriesChanged)) => one,
        (Err(Problem::SeriesChanged), Ok(())) => other,
        both => panic!("{both:?}"),
    };
    assert_eq!(stored(&hall), kept.set().last);
    assert_eq!(store.cards(id, kept.set().numbers()).await.unwrap(), kept.cards());
}
