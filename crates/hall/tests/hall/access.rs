//! Who may do what: the host's key, the remote, and every role against every command.

use games::{Refusal, Seat, bingo, deal, memory};
use hall::{Cast, Command, Door, DoorChange, Order, Pace, PartId, Plan, Problem, Role, Token, Who};

use crate::fixture::Fixture;
use crate::playing::*;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank {
    Nobody,
    Guest,
    Remote,
    Host,
}

/// The least that a sender must be, and whether a classic table takes the command. A new command must be added here.
fn needs(command: &Command) -> (Rank, bool) {
    use Command::*;
    match command {
        Play(_) | Typed(_) => (Rank::Guest, true),
        Vote { .. } | Team(_) => (Rank::Guest, false),
        Advance | Pause | Resume | Pace(_) | Leave | Again => (Rank::Remote, true),
        Check(_)
        | Finish
        | Accept { .. }
        | NameWinner { .. }
        | Name(_)
        | Repeat
        | AddComputers { .. }
        | Programme { .. }
        | Start { .. }
        | Door(_)
        | ChangeDoor(_)
        | Abandon
        | AddPart(_)
        | ChangePart { .. }
        | RemovePart(_)
        | MovePart { .. }
        | PlayNext(_)
        | Add { .. }
        | Approve(_)
        | SeatRequest { .. }
        | Rename { .. } => (Rank::Remote, false),
        Remove(_) | Ban(_) | Readmit(_) | HandOver(_) | FreeKey { .. } => (Rank::Remote, false),
        Pair | Promote(_) | Unpair | Close => (Rank::Host, false),
        Details(_) | Printing(_) | SoldOnly(_) | Rehearse(_) | PairSeller | UnpairSellers => (Rank::Host, false),
    }
}

fn every_command(seat: Seat) -> Vec<Command> {
    vec![
        play(bingo::Action::Claim),
        Command::Typed("7".into()),
        Command::Vote { deal: true },
        Command::Advance,
        Command::Pause,
        Command::Resume,
        Command::Pace(Pace::Seconds(60)),
        Command::Team("Los primos".into()),
        Command::Accept { card: 1, name: String::new() },
        Command::NameWinner { card: 1, name: "Eva".into() },
        Command::Name("Domingo".into()),
        Command::Again,
        Command::Finish,
        Command::Leave,
        Command::Abandon,
        Command::AddPart(Plan::care_home()),
        Command::ChangePart { part: PartId(1), plan: Plan::care_home() },
        Command::MovePart { part: PartId(2), before: PartId(1) },
        Command::PlayNext(PartId(1)),
        Command::RemovePart(PartId(1)),
        Command::ChangeDoor(DoorChange::Locked(false)),
        Command::Programme { rounds: Vec::new(), next: 0 },
        Command::Check("1-0001-00".into()),
        Command::Repeat,
        Command::AddComputers { name: "Robot".into(), skill: games::Skill::Master, count: 1 },
        start(Cast::Everyone),
        Command::Door(Door::default()),
        Command::Add { name: "Abuela".into() },
        Command::Approve(seat),
        Command::SeatRequest { number: 1, give: true },
        Command::Rename { seat, name: "Otro".into() },
        Command::HandOver(seat),
        Command::Remove(seat),
        Command::Ban(seat),
        Command::Readmit(seat),
        Command::Promote(seat),
        Command::Details(Box::default()),
        Command::Printing(hall::Printing::default()),
        Command::SoldOnly(false),
        Command::FreeKey { card: 1, from: None },
        Command::Rehearse(false),
        Command::PairSeller,
        Command::UnpairSellers,
        Command::Pair,
        Command::Unpair,
        Command::Close,
    ]
}

#[tokio::test]
async fn every_role_against_every_command() {
    let hall = Fixture::new().await;
    let (table, [ana, removed, banned, target]) = hall.party(bingo_by_hand(), ["A", "B", "C", "D"]).await;
    let (elsewhere, [neighbour]) = hall.party(bingo_by_hand(), ["A"]).await;
    host(&table, Command::Remove(removed.seat)).await;
    host(&table, Command::Ban(banned.seat)).await;
    host(&table, start(Cast::Everyone)).await;
    let classic = hall.bingo(&["Ana"], Pace::Manual).await.unwrap();
    for (who, rank) in [
        (Who::Stranger, Rank::Nobody),
        (Who::Device(Token::presented("")), Rank::Nobody),
        (Who::Device(table.invitation().clone()), Rank::Nobody),
        (removed.who(), Rank::Nobody),
        (banned.who(), Rank::Nobody),
        (neighbour.who(), Rank::Nobody),
        (pair_remote(&elsewhere).await, Rank::Nobody),
        (pair_seller(&table).await, Rank::Nobody),
        (ana.who(), Rank::Guest),
        (pair_remote(&table).await, Rank::Remote),
        (Who::Host, Rank::Host),
    ] {
        for command in every_command(target.seat) {
            let (least, in_classic) = needs(&command);
            for (table, allowed) in [(&table, rank >= least), (&classic, rank == Rank::Host && in_classic)] {
                let before = table.view();
                let answer = ask(table, who.clone(), command.clone()).await;
                assert_eq!(answer != Err(Problem::NotAllowed), allowed, "{who:?} {command:?} at {}", table.code());
                assert!(allowed || table.view() == before);
            }
        }
    }
}

#[tokio::test]
async fn a_guest_acts_for_no_other_seat_and_the_host_for_any() {
    let hall = Fixture::new().await;
    let (table, [ana, beto]) = hall.party(deal::Options::classic(), ["Ana", "Beto"]).await;
    host(&table, start(Cast::Chosen(vec![ana.seat]))).await;
    let pick = |seat| Order { seat, ..aimed(&table, play(deal::Action::Pick(deal::Case(1)))) };
    assert_eq!(table.order(beto.who(), pick(None)).await, Err(Refusal::NotYourTurn.into()));
    assert_eq!(table.order(beto.who(), pick(Some(ana.seat))).await, Err(Problem::NotAllowed));
    table.order(Who::Host, pick(Some(ana.seat))).await.unwrap();
    let cell = memory::Cell { row: 1, column: 1 };
    assert_eq!(ask(&table, ana.who(), uncover(cell)).await, Err(Refusal::OtherGame.into()));

    let (table, [ana]) = hall.party(bingo_by_hand(), ["Ana"]).await;
    host(&table, start(Cast::Everyone)).await;
    for hosts_move in [Command::Typed("7".into()), play(bingo::Action::Halt), play(bingo::Action::Confirm)] {
        assert_eq!(ask(&table, ana.who(), hosts_move).await, Err(Refusal::HostOnly.into()));
    }
}

#[tokio::test]
async fn a_remote_outlasts_a_restart_but_not_its_time_or_an_unpairing() {
    let hall = Fixture::new().await;
    let (table, []) = hall.party(bingo::Options::default(), []).await;
    let remote = pair_remote(&table).await;
    let role_after_crash = async || hall.after_crash().await.table(table.code()).await?.role(remote.clone()).await;
    assert_eq!(role_after_crash().await, Ok(Role::Remote));
    let thirteen_hours_later =
        "UPDATE tables SET arrangements = json_replace(arrangements, ?1, (arrangements ->> ?1) - 46800)";
    hall.sql().execute(thirteen_hours_later, ["$.remotes[0].expires.secs_since_epoch"]).unwrap();
    assert_eq!(role_after_crash().await, Ok(Role::Watcher));

    let unused = host(&table, Command::Pair).await.voucher.unwrap();
    host(&table, Command::Unpair).await;
    assert_eq!(table.role(remote.clone()).await, Ok(Role::Watcher));
    assert_eq!(table.redeem(Token::fresh(), unused).await, Err(Problem::VoucherInvalid));
}

#[tokio::test]
async fn the_hosts_key_outlasts_a_restart_until_it_is_renewed() {
    let hall = Fixture::new().await;
    let old = hall.host_key();
    assert!(hall.after_crash().await.is_host(&old));
    hall.announce(([127, 0, 0, 1], 8075).into()).unwrap();
    let ((), new) = tokio::join!(hall.revoked(&old), hall.renew_host_key());
    let (new, reopened) = (new.unwrap(), hall.after_crash().await);
    assert!(!hall.is_host(&old) && !reopened.is_host(&old) && reopened.is_host(&new));
    assert_eq!(hall.folder().address().unwrap().token, new);
    assert!(!format!("{new:?}").contains(new.expose()));
}
