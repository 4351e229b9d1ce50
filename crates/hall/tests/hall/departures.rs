//! Someone who loses their seat wins nothing more, keeps what they had won, and is told what happened.

use games::{Awaiting, bingo, deal, memory};
use hall::{Cast, Command, DoorChange, Exit, Grant, Problem, Role, Standing, Token, Who};

use crate::fixture::{Fixture, Phone, guest};
use crate::playing::*;

#[tokio::test]
async fn a_banned_guests_card_never_wins_even_after_a_restart() {
    let hall = Fixture::new().await;
    let options = bingo::Options { marking: bingo::Marking::Automatic, ..bingo_by_hand() };
    let (table, [ana, beto]) = hall.party(options, ["Ana", "Beto"]).await;
    host(&table, start(Cast::Everyone)).await;
    host(&table, Command::Ban(ana.seat)).await;
    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    complete_card(&table, &ana).await;
    assert!(seen!(table, Bingo).winners.is_empty());
    complete_card(&table, &beto).await;
    assert_eq!(until_bingo(&table).await, ["Beto"]);
}

#[tokio::test]
async fn an_erased_player_stops_no_game_of_memoria() {
    let hall = Fixture::new().await;
    let (table, [ana]) = hall.party(memory::Options::CLASSIC, ["Ana"]).await;
    let eva = hall.players().register("Eva", "clave").await.unwrap();
    table.join(Token::fresh(), hall::Guest::registered(&eva).unwrap()).await.unwrap();
    host(&table, start(Cast::Everyone)).await;
    find_pairs(&hall, &table, "Eva", 4).await;
    assert_eq!(hall.players().all().await.unwrap()[0].playing, [table.code()]);
    hall.erase_player(eva.id).await.unwrap();
    assert_eq!(table.view().round.as_ref().unwrap().status.awaiting, Awaiting::Seat(ana.seat));
    find_pairs(&hall, &table, "Ana", 2).await;
    assert_eq!(seen!(table, Memory).news, memory::News::Ended { winner: Some(ana.seat) });
}

#[tokio::test]
async fn nobody_plays_deal_for_a_contestant_who_has_been_removed() {
    let hall = Fixture::new().await;
    let (table, [ana]) = hall.party(deal::Options::classic(), ["Ana"]).await;
    host(&table, start(Cast::Everyone)).await;
    until_offer(&table).await;
    host(&table, Command::Remove(ana.seat)).await;
    assert!(table.view().awaits_absent_player());
    assert_eq!(refusal_of(&table, play(deal::Action::Deal)).await, Problem::PlayerAbsent);
    table.join(ana.token.clone(), guest("Ana")).await.unwrap();
    ask(&table, ana.who(), play(deal::Action::Deal)).await.unwrap();
    assert!(hall.past_round(table.code(), 1).await.is_ok(), "a deal is a result, with a receipt");
}

#[tokio::test]
async fn a_win_keeps_its_name_when_the_phone_comes_back_under_another() {
    let hall = Fixture::new().await;
    let (table, [diego]) = hall.party(bingo::Options::default(), ["Diego"]).await;
    host(&table, start(Cast::Everyone)).await;
    until_bingo(&table).await;
    host(&table, Command::Remove(diego.seat)).await;
    assert_ne!(table.join(diego.token.clone(), guest("Pablo")).await, Ok(diego.seat));
    assert_eq!(Vec::from_iter(hall.store().report(table.code()).await.unwrap()[0].names.values()), ["Diego"]);
    assert_eq!(hall.past_round(table.code(), 1).await.unwrap().names[&games::Participant::Seat(diego.seat)], "Diego");
    assert!(table.view().scoreboard.is_empty(), "Pablo has won nothing");
}

#[tokio::test]
async fn a_banned_name_is_refused_as_banned_and_comes_back_seated() {
    let hall = Fixture::new().await;
    let (table, [ana]) = hall.party(bingo::Options::default(), ["Ana"]).await;
    host(&table, Command::Ban(ana.seat)).await;
    assert_eq!(Phone::join(&table, "ANA").await.err(), Some(Problem::Banned));
    assert_eq!(
        refusal_of(&table, Command::Add { name: "Ana".into() }).await,
        Problem::NameBanned { name: "Ana".into() }
    );
    host(&table, Command::ChangeDoor(DoorChange::Approval(true))).await;
    host(&table, Command::Readmit(ana.seat)).await;
    assert_eq!(table.seat_view(ana.seat).await.unwrap().standing, Standing::Seated);
}

#[tokio::test]
async fn a_device_is_told_where_its_place_went() {
    let hall = Fixture::new().await;
    let (table, [ana]) = hall.party(bingo::Options::default(), ["Ana"]).await;
    let Who::Device(tablet) = pair_remote(&table).await else { unreachable!() };
    let voucher = host(&table, Command::HandOver(ana.seat)).await.voucher.unwrap();
    assert_eq!(table.grant_of(voucher.clone()).await, Ok(Grant::Seat { seat: ana.seat, name: "Ana".into() }));
    table.redeem(tablet.clone(), voucher).await.unwrap();
    assert_eq!(table.role(Who::Device(tablet.clone())).await, Ok(Role::Seat(ana.seat)), "it is a remote no more");
    let Who::Device(remote) = pair_remote(&table).await else { unreachable!() };
    host(&table, Command::Unpair).await;

    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    for (device, exit) in [(ana.token, Some(Exit::SeatMoved)), (remote, Some(Exit::Unpaired)), (tablet, None)] {
        assert_eq!(table.exit_of(device).await, Ok(exit));
    }
}
