//! A programme of rounds.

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
async fn a_programme_that_an_older_format_kept_by_name_becomes_one_event() {
    let hall = Fixture::new().await;
    let saved = serde_json::json!({ "Viernes": evening() }).to_string();
    hall.sql().execute("INSERT INTO settings VALUES ('programmes', ?)", [saved]).unwrap();

    let hall = hall.after_crash().await.after_crash().await;
    let [event] = &hall.occasions().await.unwrap()[..] else { panic!("not one event") };
    let parts = hall.table(&event.code).await.unwrap().watch_as_host().borrow().programme.clone();
    assert_eq!((event.name.as_str(), parts.into_iter().map(|part| part.plan).collect()), ("Viernes", evening()));
}
