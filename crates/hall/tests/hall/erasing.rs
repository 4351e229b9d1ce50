//! Erasing a name while something keeps the files from being wiped at once.

use std::time::Duration;

use hall::{Cast, Command, Deck, DeckId, DeckKey, LOTERIA, Order, Tongue, Who, Wiped};
use rusqlite::Connection;

use crate::fixture::Fixture;

/// Erases a player while another connection reads, as a backup does, and returns that connection.
async fn erased_during_a_backup(hall: &Fixture) -> Connection {
    let player = hall.players().register("Xiomara", "clave").await.unwrap();
    let backup = hall.sql();
    backup.execute_batch("BEGIN; SELECT count(*) FROM players").unwrap();
    assert_eq!(hall.erase_player(player.id).await, Ok(Wiped::Later));
    assert!(hall.players().all().await.unwrap().is_empty());
    backup
}

#[tokio::test]
async fn the_name_is_wiped_once_the_backup_ends() {
    let hall = Fixture::new().await;
    drop(erased_during_a_backup(&hall).await);
    let is_pending = || hall.sql().prepare("SELECT 1 FROM settings WHERE key = 'to_wipe'").unwrap().exists([]).unwrap();
    for _ in (0..600).take_while(|_| is_pending()) {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    assert!(!hall.on_disk("Xiomara"));
}

#[tokio::test]
async fn the_name_is_wiped_when_the_hall_next_opens() {
    let hall = Fixture::new().await;
    let _backup = erased_during_a_backup(&hall).await;
    assert!(hall.on_disk("Xiomara"), "the test needs a name that is left behind");
    assert!(!hall.after_crash().await.on_disk("Xiomara"));
}

#[tokio::test]
async fn a_large_database_is_not_rewritten_in_the_middle_of_play() {
    let hall = Fixture::new().await;
    let table = hall
        .table_for_deck(&DeckKey::Own(DeckId(1)), Deck::built_in(LOTERIA, Tongue::Es).unwrap().into())
        .await
        .unwrap();
    hall.store().keep_picture(table.code(), vec![7; 3 << 20]).await.unwrap();
    let erase = async |name| hall.erase_player(hall.players().register(name, "clave").await.unwrap().id).await;
    assert_eq!(erase("Wenceslao").await, Ok(Wiped::Now));
    table.order(Who::Host, Order::new(None, Command::start(Cast::Everyone))).await.unwrap();
    assert_eq!(erase("Xiomara").await, Ok(Wiped::Later));
    assert!(hall.players().all().await.unwrap().is_empty());
    assert!(!hall.after_crash().await.on_disk("Xiomara"));
}
