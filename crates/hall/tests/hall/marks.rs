//! Marks made by hand: the table keeps them for a seat and a round, apart from the game.

use futures_util::future::join_all;
use games::{Refusal, Seat, bingo};
use hall::{Cast, Command, MarksEdit, Problem, Result, Table, Token, Who};

use crate::fixture::{Fixture, Phone};
use crate::playing::*;

async fn in_round() -> (Fixture, Table, [Phone; 2]) {
    let hall = Fixture::new().await;
    let options = bingo::Options { marking: bingo::Marking::ByHand, ..Default::default() };
    let (table, phones) = hall.party(options, ["Ana", "Beto"]).await;
    host(&table, start(Cast::Everyone)).await;
    (hall, table, phones)
}

fn edit(round: u32, on: &[u8], off: &[u8]) -> MarksEdit {
    MarksEdit { round, on: on.to_vec().into(), off: off.to_vec().into() }
}

async fn mark(table: &Table, phone: &Phone, edit: MarksEdit) -> Result<()> {
    table.mark(phone.who(), phone.seat, edit).await
}

async fn marks(table: &Table, seat: Seat) -> Vec<u8> {
    table.seat_view(seat).await.unwrap().marks.into()
}

fn count(hall: &Fixture, rows: &str) -> u32 {
    hall.sql().query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
}

#[tokio::test]
async fn edits_merge_and_outlast_a_crash_and_a_move_but_not_the_round() {
    let (hall, table, [ana, beto]) = in_round().await;
    host(&table, Command::Pause).await;
    for (on, off) in [(&[0, 63, 7][..], &[][..]), (&[64, 255], &[7, 9]), (&[64, 255], &[7, 9])] {
        mark(&table, &ana, edit(1, on, off)).await.unwrap();
    }
    assert_eq!(marks(&table, ana.seat).await, [0, 63, 64, 255]);
    assert_eq!(marks(&table, beto.seat).await, [0u8; 0]);
    assert_eq!(count(&hall, "events"), 0);
    let reopened = hall.after_crash().await;
    assert_eq!(marks(&reopened.table(table.code()).await.unwrap(), ana.seat).await, [0, 63, 64, 255]);

    let moved = Phone { token: Token::fresh(), seat: ana.seat };
    table.redeem(moved.token.clone(), host(&table, Command::HandOver(ana.seat)).await.voucher.unwrap()).await.unwrap();
    assert_eq!(mark(&table, &ana, edit(1, &[1], &[])).await, Err(Problem::NotAllowed));
    mark(&table, &moved, edit(1, &[], &[0])).await.unwrap();
    assert_eq!(marks(&table, ana.seat).await, [63, 64, 255]);

    host(&table, Command::Leave).await;
    host(&table, start(Cast::Everyone)).await;
    assert_eq!(mark(&table, &moved, edit(1, &[1], &[])).await, Err(Problem::Stale));
    assert_eq!(marks(&table, ana.seat).await, [0u8; 0]);
    let reopened = hall.after_crash().await;
    assert_eq!(marks(&reopened.table(table.code()).await.unwrap(), ana.seat).await, [0u8; 0]);
}

#[tokio::test]
async fn only_a_playing_seat_and_whoever_runs_the_table_may_mark_it() {
    let (_hall, table, [ana, beto]) = in_round().await;
    for who in [beto.who(), Who::Stranger] {
        assert_eq!(table.mark(who, ana.seat, edit(1, &[1], &[])).await, Err(Problem::NotAllowed));
    }
    for (who, cell) in [(Who::Host, 2), (pair_remote(&table).await, 3)] {
        table.mark(who, ana.seat, edit(1, &[cell], &[])).await.unwrap();
    }
    let late = Phone::join(&table, "Caro").await.unwrap();
    assert_eq!(mark(&table, &late, edit(1, &[1], &[])).await, Err(Refusal::NotInRound.into()));
    host(&table, Command::Ban(ana.seat)).await;
    assert_eq!(mark(&table, &ana, edit(1, &[1], &[])).await, Err(Problem::NotAllowed));
    assert_eq!(marks(&table, ana.seat).await, [2, 3]);
}

#[tokio::test]
async fn erasing_a_table_erases_its_marks() {
    let (hall, table, [ana, _]) = in_round().await;
    mark(&table, &ana, edit(1, &[1], &[])).await.unwrap();
    host(&table, Command::Close).await;
    assert_eq!(mark(&table, &ana, edit(1, &[2], &[])).await, Err(Problem::Stale));
    assert_eq!(count(&hall, "marks"), 1);
    hall.erase_occasion(table.code()).await.unwrap();
    assert_eq!(count(&hall, "marks"), 0);
}

#[tokio::test]
async fn a_mark_wakes_its_own_seat_alone() {
    let (_hall, table, [ana, beto]) = in_round().await;
    let (mut own, mut other) = (table.watch_seat(ana.seat).await.unwrap(), table.watch_seat(beto.seat).await.unwrap());
    // An order of the host's publishes everything that is pending, before and after.
    host(&table, Command::Resume).await;
    let (room, remote) = (table.watch(), table.watch_as_host());
    own.views.mark_unchanged();
    other.views.mark_unchanged();
    mark(&table, &ana, edit(1, &[1], &[])).await.unwrap();
    assert!(own.views.has_changed().unwrap());
    host(&table, Command::Resume).await;
    assert_eq!(
        [other.views.has_changed(), room.has_changed(), remote.has_changed()].map(|changed| changed.unwrap()),
        [false; 3]
    );
}

#[tokio::test]
async fn a_ball_and_a_claim_do_not_wait_for_ten_thousand_marks() {
    let (_hall, table, [ana, beto]) = in_round().await;
    let saved = std::cell::Cell::new(0);
    let crowd = join_all((0..10_000).map(async |tap| {
        let edit = if tap % 2 == 0 { edit(1, &[1], &[]) } else { edit(1, &[], &[1]) };
        mark(&table, &ana, edit).await.unwrap();
        saved.set(saved.get() + 1);
    }));
    let urgent = async {
        while saved.get() == 0 {
            tokio::task::yield_now().await;
        }
        let before = saved.get();
        host(&table, Command::Advance).await;
        let claim = ask(&table, beto.who(), play(bingo::Action::Claim)).await;
        assert!(matches!(claim, Err(Problem::Rules(Refusal::FalseClaim { .. }))), "{claim:?}");
        saved.get() - before
    };
    let (_, went_first) = tokio::join!(crowd, urgent);
    assert!(went_first <= 1024, "{went_first} marks went first");
}
