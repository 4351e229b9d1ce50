//! A programme of rounds, and keeping one for another night.

use games::memory;
use hall::{Cast, Command, Plan, Problem, Who};

use crate::fixture::Fixture;
use crate::playing::*;

fn evening() -> Vec<Plan> {
    vec![Plan::care_home(), Plan::new(memory::Options::CLASSIC)]
}

#[tokio::test]
async fn a_programme_keeps_its_place_through_a_crash_and_then_ends() {
    let hall = Fixture::new().await;
    let (table, _) = hall.party(bingo_by_hand(), ["Ana"]).await;
    host(&table, Command::Programme { rounds: evening(), next: 0 }).await;
    host(&table, start(Cast::Everyone)).await;
    host(&table, Command::Leave).await;

    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    assert_eq!(table.view().next.as_ref(), evening().last());
    host(&table, start(Cast::Everyone)).await;
    host(&table, Command::Leave).await;
    assert_eq!(ask(&table, Who::Host, start(Cast::Everyone)).await, Err(Problem::NothingPlanned));
}

#[tokio::test]
async fn a_saved_programme_is_replaced_by_name_and_kept_until_forgotten() {
    let hall = Fixture::new().await;
    hall.save_programme("Viernes", vec![Plan::care_home()]).await.unwrap();
    hall.save_programme(" Viernes ", evening()).await.unwrap();
    assert_eq!(hall.save_programme(" ", evening()).await, Err(Problem::NameEmpty));

    let hall = hall.after_crash().await;
    assert_eq!(Vec::from_iter(hall.saved_programmes().await.unwrap()), [("Viernes".to_owned(), evening())]);
    hall.forget_programme("Viernes".into()).await.unwrap();
    assert!(hall.saved_programmes().await.unwrap().is_empty());
}
