//! What must outlast a restart, and what must not outlast a restore.

use std::fs;

use games::cards::Format;
use games::{Skill, bingo};
use hall::{Cast, Command, DatabaseState, Hall, Holder, Label, Order, Problem, Role, Store, Token, Who};
use tempfile::TempDir;

use crate::fixture::{Fixture, database, folder};
use crate::playing::*;

#[tokio::test]
async fn an_order_that_is_sent_again_after_a_restart_counts_once_and_gets_its_answer() {
    let hall = Fixture::new().await;
    let (table, _) = hall.party(bingo::Options::default(), ["Ana"]).await;
    host(&table, start(Cast::Everyone)).await;
    let robots = Command::AddComputers { name: "Robot".into(), skill: Skill::Master, count: 2 };
    let (orders, mut answers) = ([Command::Advance, robots, Command::Pair].map(|it| Order::new(None, it)), Vec::new());
    for order in &orders {
        answers.push(table.order(Who::Host, order.clone()).await.unwrap().voucher);
    }
    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    for (order, first) in orders.into_iter().zip(&answers) {
        assert_eq!(&table.order(Who::Host, order).await.unwrap().voucher, first);
    }
    assert_eq!((seen!(table, Bingo).called.len(), table.view().seated), (1, 3));
    assert_eq!(
        table.redeem(Token::fresh(), answers[2].clone().unwrap()).await,
        Ok(hall::Grant::Remote),
        "a code lasts too"
    );
}

#[tokio::test]
async fn a_restore_repeats_no_draw_revives_no_key_and_reuses_no_serial() {
    let (hall, shelf) = (Fixture::new().await, TempDir::new().unwrap());
    let (file, (table, _)) = (shelf.path().join("copia.db"), hall.party(bingo::Options::default(), ["Ana"]).await);
    let (remote, key, seen) = (pair_remote(&table).await, hall.host_key(), table.view().next_fingerprint);
    hall.store().backup(&file).await.unwrap();
    let series = async |hall: &Hall| {
        let draft =
            hall.store().draft_series(Format::Balls30, Label::default(), vec![Holder::nobody(1)]).await.unwrap();
        hall.store().keep(&draft).await.map(|()| draft.series().id.0).unwrap()
    };
    assert_eq!(series(&hall).await, 1);

    let dir = hall.files_after_crash();
    folder(&dir).restore(&file).unwrap();
    let restored = Fixture::open(dir).await;
    let table = restored.table(table.code()).await.unwrap();
    assert_ne!(table.view().next_fingerprint, seen);
    assert_eq!((restored.is_host(&key), table.role(remote).await), (false, Ok(Role::Watcher)));
    assert_eq!(series(&restored).await, 2);
    assert!(restored.after_crash().await.is_host(&restored.host_key()), "it is renewed once");
}

#[tokio::test]
async fn a_lost_database_is_refused_and_its_log_is_left_as_it_was() {
    let (hall, shelf) = (Fixture::new().await, TempDir::new().unwrap());
    let backup = shelf.path().join("copia.db");
    hall.players().register("Ana", "clave").await.unwrap();
    hall.store().backup(&backup).await.unwrap();
    for is_missing in [true, false] {
        let dir = hall.files_after_crash();
        let (log, file) = (dir.path().join("kermes.db-wal"), database(&dir));
        let (before, lost) =
            (fs::read(&log).unwrap(), Some(Problem::DatabaseLost { file: file.display().to_string() }));
        if is_missing { fs::remove_file(&file) } else { fs::write(&file, "") }.unwrap();

        assert_eq!(Hall::open(folder(&dir)).await.err(), lost);
        assert_eq!(Store::open(&folder(&dir)).err(), lost);
        assert_eq!(folder(&dir).inspect().state, DatabaseState::Damaged);
        assert!(fs::read(&log).unwrap() == before && file.exists() != is_missing, "something was touched");

        folder(&dir).restore(&backup).unwrap();
        assert!(fs::read(dir.path().join("replaced-1.db-wal")).unwrap() == before);
        assert_eq!(Fixture::open(dir).await.players().all().await.unwrap().len(), 1);
    }
}

#[tokio::test]
async fn an_emptied_database_is_refused_where_a_hall_has_been_and_a_deleted_one_starts_afresh() {
    let hall = Fixture::new().await;
    hall.announce(([127, 0, 0, 1], 1).into()).unwrap();
    let dir = hall.close();
    fs::write(database(&dir), "").unwrap();
    assert!(matches!(Hall::open(folder(&dir)).await.err(), Some(Problem::DatabaseLost { .. })));
    fs::remove_file(database(&dir)).unwrap();
    assert!(Hall::open(folder(&dir)).await.is_ok());
}
