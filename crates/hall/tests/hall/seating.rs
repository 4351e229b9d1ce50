//! Who gets a seat at a free table, and who loses it.

use games::{Seat, bingo};
use hall::{Cast, Command, Door, Guest, MAX_SEATS, Problem, Role, Standing, Table, Token, Who};

use crate::fixture::{Clock, Fixture, Phone, guest};
use crate::playing::*;

async fn party<const N: usize>(names: [&str; N]) -> (Fixture, Table, [Phone; N]) {
    let hall = Fixture::new().await;
    let (table, phones) = hall.party(bingo::Options::default(), names).await;
    (hall, table, phones)
}

async fn refusal(table: &Table, name: &str) -> Option<Problem> {
    Phone::join(table, name).await.err()
}

#[tokio::test]
async fn a_phone_gets_the_same_seat_and_cards_back_even_after_a_crash() {
    let (hall, table, [_, beto]) = party(["Ana", "Beto"]).await;
    host(&table, start(Cast::Everyone)).await;
    let before = table.seat_view(beto.seat).await.unwrap();
    assert_eq!(refusal(&table, "BETO").await, Some(Problem::NameRepeated { name: "BETO".into() }));

    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    assert_eq!(table.role(beto.who()).await, Ok(Role::Seat(beto.seat)));
    assert_eq!(table.join(beto.token, guest("Otro")).await, Ok(beto.seat));
    assert_eq!(table.seat_view(beto.seat).await, Ok(before));
}

#[tokio::test]
async fn a_registered_players_seat_follows_them_to_a_new_phone() {
    let (hall, table, []) = party([]).await;
    let ana = Guest::registered(&hall.players().register("Ana", "clave").await.unwrap()).unwrap();
    let (old, new) = (Token::fresh(), Token::fresh());
    let seat = table.join(old.clone(), ana.clone()).await.unwrap();
    assert_eq!(table.join(new, ana.clone()).await, Ok(seat));
    assert_eq!(table.role(Who::Device(old)).await, Ok(Role::Watcher));
    host(&table, Command::Ban(seat)).await;
    assert_eq!(table.join(Token::fresh(), ana).await, Err(Problem::Banned));
}

#[tokio::test]
async fn a_cap_and_a_lock_stop_newcomers_only() {
    let (_hall, table, [ana, beto]) = party(["Ana", "Beto"]).await;
    host(&table, Command::Door(Door { seats: 2, ..Door::default() })).await;
    assert_eq!(refusal(&table, "Caro").await, Some(Problem::TableFull { max: 2 }));
    host(&table, Command::Remove(beto.seat)).await;
    assert_eq!(refusal(&table, "Caro").await, None);

    host(&table, Command::Door(Door { locked: true, ..Door::default() })).await;
    assert_eq!(refusal(&table, "Dani").await, Some(Problem::TableLocked));
    assert_eq!(table.join(ana.token, guest("Ana")).await, Ok(ana.seat));
    host(&table, Command::Add { name: "Abuela".into() }).await;
    assert!(!table.find_seats("ABUE".into()).await.unwrap()[0].has_phone);
    for seats in [0, MAX_SEATS + 1] {
        let door = Command::Door(Door { seats, ..Door::default() });
        assert_eq!(ask(&table, Who::Host, door).await, Err(Problem::SeatLimit { max: 20_000 }));
    }
}

#[tokio::test]
async fn a_table_seats_twenty_thousand_and_no_more() {
    let (hall, table, []) = party([]).await;
    hall.sql().execute(include_str!("seat_crowd.sql"), [table.code()]).unwrap();
    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    assert_eq!(refusal(&table, "Ana").await, None);
    assert_eq!(refusal(&table, "Beto").await, Some(Problem::TableFull { max: 20_000 }));
    assert!(serde_json::to_string(&table.view()).unwrap().len() < 2000);
}

#[tokio::test]
async fn a_name_waits_for_approval_before_any_screen_shows_it() {
    let (_hall, table, [ana]) = party(["Ana"]).await;
    host(&table, start(Cast::Everyone)).await;
    host(&table, Command::Door(Door { approval: true, ..Door::default() })).await;
    let rude = Phone::join(&table, "Grosería").await.unwrap();
    host(&table, Command::Leave).await;
    host(&table, start(Cast::Everyone)).await;
    assert!(!serde_json::to_string(&table.view()).unwrap().contains("Grosería"));
    assert_eq!(table.seat_view(rude.seat).await.unwrap().playing, None);
    assert_eq!(table.watch_as_host().borrow().seats[0].standing, Standing::Waiting);

    let rename = |name: &str| Command::Rename { seat: rude.seat, name: name.into() };
    assert_eq!(ask(&table, Who::Host, rename("ana")).await, Err(Problem::NameRepeated { name: "ana".into() }));
    host(&table, rename("Beto")).await;
    host(&table, Command::Approve(rude.seat)).await;
    assert_eq!(name_at(&table, rude.seat).unwrap(), "Beto");
    assert_eq!(table.view().arrivals, [rude.seat, ana.seat]);
}

#[tokio::test]
async fn whoever_is_removed_mid_round_plays_no_more_until_approved() {
    let hall = Fixture::new().await;
    let (table, [ana]) = hall.party(games::deal::Options::classic(), ["Ana"]).await;
    host(&table, start(Cast::Everyone)).await;
    host(&table, Command::Door(Door { approval: true, ..Door::default() })).await;
    host(&table, Command::Remove(ana.seat)).await;
    table.join(ana.token.clone(), guest("Ana")).await.unwrap();
    assert_eq!(ask(&table, ana.who(), Command::Typed("1".into())).await, Err(Problem::NotAllowed));
    host(&table, Command::Approve(ana.seat)).await;
    ask(&table, ana.who(), Command::Typed("1".into())).await.unwrap();
}

#[tokio::test]
async fn the_removed_may_return_and_the_banned_may_not() {
    let (hall, table, [ana, beto]) = party(["Ana", "Beto"]).await;
    host(&table, Command::Remove(ana.seat)).await;
    host(&table, Command::Ban(beto.seat)).await;
    assert_eq!((table.view().seated, &table.view().names), (0, &Vec::new()));

    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    assert_eq!(table.role(ana.who()).await, Ok(Role::Watcher));
    assert_eq!(table.join(ana.token, guest("ana")).await, Ok(ana.seat));
    assert_eq!(table.join(beto.token, guest("Otro")).await, Err(Problem::Banned));
    assert_eq!(refusal(&table, "Beto").await, Some(Problem::Banned));
    for seat in [Seat(0), beto.seat, Seat(3), Seat(u32::MAX)] {
        for command in [Command::Approve(seat), Command::Remove(seat), Command::HandOver(seat)] {
            assert_eq!(ask(&table, Who::Host, command).await, Err(Problem::NoSuchSeat));
        }
    }
}

#[tokio::test]
async fn a_ban_is_undone_with_the_seat_and_its_cards() {
    let (hall, table, [ana, beto]) = party(["Ana", "Beto"]).await;
    host(&table, start(Cast::Everyone)).await;
    let before = table.seat_view(ana.seat).await;
    host(&table, Command::Ban(ana.seat)).await;

    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    assert_eq!(table.exit_of(ana.token.clone()).await, Ok(Some(hall::Exit::Banned)));
    let listed: Vec<_> = table.watch_as_host().borrow().seats.iter().map(|row| (row.seat, row.standing)).collect();
    assert_eq!(listed, [(beto.seat, Standing::Seated), (ana.seat, Standing::Banned)]);
    assert_eq!(ask(&table, Who::Host, Command::Readmit(beto.seat)).await, Err(Problem::Stale));
    host(&table, Command::Readmit(ana.seat)).await;
    assert_eq!((table.role(ana.who()).await, table.seat_view(ana.seat).await), (Ok(Role::Seat(ana.seat)), before));
}

#[tokio::test]
async fn a_voucher_moves_a_seat_once_and_cuts_off_the_old_phone() {
    let (_hall, table, [ana]) = party(["Ana"]).await;
    let old_watch = table.watch_seat(ana.seat).await.unwrap();
    let replaced = host(&table, Command::HandOver(ana.seat)).await.voucher.unwrap();
    let voucher = host(&table, Command::HandOver(ana.seat)).await.voucher.unwrap();
    assert_eq!(table.redeem(Token::fresh(), replaced).await, Err(Problem::VoucherInvalid));
    assert_eq!(
        table.redeem(Token::fresh(), voucher.clone()).await,
        Ok(hall::Grant::Seat { seat: ana.seat, name: "Ana".into() })
    );
    assert_eq!(table.redeem(Token::fresh(), voucher).await, Err(Problem::VoucherInvalid));
    assert_eq!(table.role(ana.who()).await, Ok(Role::Watcher));
    assert!(old_watch.views.has_changed().is_err());
}

#[tokio::test]
async fn the_desk_shows_who_is_online() {
    let clock = Clock::stop();
    let (_hall, table, [ana, _]) = party(["Ana", "Beto"]).await;
    let online = || table.watch_as_host().borrow().seats.iter().map(|row| row.online).collect::<Vec<_>>();
    let watch = table.watch_seat(ana.seat).await.unwrap();
    clock.pass(&table, 250).await;
    assert_eq!(online(), [true, false]);
    let mut desk = table.watch_as_host();
    drop(watch);
    clock.pass(&table, 250).await;
    desk.changed().await.unwrap();
    assert_eq!(online(), [false, false]);
}

#[tokio::test]
async fn a_closed_table_takes_nobody_and_nothing() {
    let (hall, table, _) = party(["Ana"]).await;
    assert!(table.code().len() == 6 && table.code().chars().all(|digit| "2345789".contains(digit)));
    let listed = async || hall.free_tables().await.unwrap().pop().map(|it| (it.code, it.closed, it.seated, it.rounds));
    assert_eq!(listed().await, Some((table.code().into(), false, 1, 0)));
    let remote = pair_remote(&table).await;
    let voucher = host(&table, Command::Pair).await.voucher.unwrap();
    host(&table, Command::Close).await;
    assert_eq!(refusal(&table, "Beto").await, Some(Problem::NoSuchTable));
    assert_eq!(table.redeem(Token::fresh(), voucher).await, Err(Problem::NoSuchTable));
    assert_eq!(ask(&table, Who::Host, start(Cast::Everyone)).await, Err(Problem::NoSuchTable));
    assert_eq!(hall.table(table.code()).await.err(), Some(Problem::NoSuchTable));
    assert_eq!(table.role(remote).await, Ok(Role::Watcher));
    assert_eq!(listed().await, Some((table.code().into(), true, 1, 0)));
    assert_eq!(refusal(&hall.table("bingo").await.unwrap(), "Ana").await, Some(Problem::NoSuchTable));
}

#[tokio::test]
async fn a_closed_table_keeps_its_report_and_receipts_until_it_is_erased() {
    let (hall, table, _) = party(["Eustaquia"]).await;
    let (other, _) = hall.party(bingo::Options::default(), ["Beto"]).await;
    host(&table, start(Cast::Everyone)).await;
    until_bingo(&table).await;
    host(&table, Command::Close).await;

    let (hall, code) = (hall.after_crash().await, table.code());
    assert_eq!(hall.table(code).await.err(), Some(Problem::NoSuchTable));
    assert_eq!(hall.store().report(code).await.unwrap()[0].names.values().collect::<Vec<_>>(), ["Eustaquia"]);
    assert_eq!(hall.past_round(code, 1).await.err(), None);
    assert!(hall.on_disk("Eustaquia"));

    hall.erase_occasion(code).await.unwrap();
    assert!(!hall.on_disk("Eustaquia"));
    assert_eq!(hall.table_open_or_closed(code).await.err(), Some(Problem::NoSuchTable));
    assert_eq!(hall.table(other.code()).await.unwrap().view().seated, 1);
}
