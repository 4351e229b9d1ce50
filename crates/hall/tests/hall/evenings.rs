//! A family's evening: points, teams, the audience, and the host on the sofa.

use games::{Kind, Options, Refusal, Seat, bingo, deal, memory};
use hall::{Cast, Command, DoorChange, Order, Plan, Problem, Role, Table, Token, Who};

use crate::fixture::{Fixture, Phone, guest};
use crate::playing::*;

async fn evening<const N: usize>(hall: &Fixture, games: &[Options], names: [&str; N]) -> (Table, [Phone; N]) {
    let table = hall.create_evening().await.unwrap();
    host(&table, Command::Programme { rounds: games.iter().cloned().map(Plan::new).collect(), next: 0 }).await;
    let mut phones = Vec::new();
    for name in names {
        phones.push(Phone::join(&table, name).await.unwrap());
    }
    (table, phones.try_into().ok().unwrap())
}

fn memories() -> [Options; 2] {
    [memory::Options::CLASSIC; 2].map(Options::from)
}

async fn team(table: &Table, phone: &Phone, name: &str) -> hall::Result<()> {
    ask(table, phone.who(), Command::Team(name.into())).await?;
    // What a guest changes reaches the shared view in a moment, or with the host's next order.
    host(table, Command::Name(String::new())).await;
    Ok(())
}

async fn vote(table: &Table, phone: &Phone, deal: bool) {
    ask(table, phone.who(), Command::Vote { deal }).await.unwrap();
}

/// "1 Ana 3, 2 Beto 0".
fn standings(table: &Table) -> String {
    let ranks = table.view().evening.clone().unwrap().ranks;
    ranks.iter().map(|rank| format!("{} {} {}", rank.place, rank.name, rank.points)).collect::<Vec<_>>().join(", ")
}

#[tokio::test]
async fn it_comes_with_all_three_games() {
    let hall = Fixture::new().await;
    let parts = hall.create_evening().await.unwrap().watch_as_host().borrow().programme.clone();
    assert_eq!(parts.iter().map(|part| part.plan.options.kind()).collect::<Vec<_>>(), Kind::CLASSIC);
}

#[tokio::test]
async fn a_draw_gives_both_the_points_and_the_best_guesser_gets_two_even_across_a_crash() {
    let hall = Fixture::new().await;
    let (table, [ana, beto, eva, gil]) = evening(&hall, &memories(), ["Ana", "Beto", "Eva", "Gil"]).await;
    host(&table, start(Cast::Chosen(vec![ana.seat, beto.seat]))).await;
    assert_eq!(ask(&table, ana.who(), Command::Vote { deal: true }).await, Err(Problem::NotAllowed));
    vote(&table, &eva, false).await;
    vote(&table, &gil, false).await;
    miss(&hall, &table).await;
    assert_eq!(ask(&table, gil.who(), Command::Vote { deal: false }).await, Err(Problem::NoOfferToVote));
    host(&table, Command::Advance).await;
    find_pairs(&hall, &table, "Ana", 2).await;
    vote(&table, &eva, true).await;
    vote(&table, &gil, false).await;

    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    find_pairs(&hall, &table, "Ana", 1).await;
    find_pairs(&hall, &table, "Beto", 3).await;
    assert_eq!(standings(&table), "1 Ana 3, 1 Beto 3, 2 Eva 2, 3 Gil 0");
}

#[tokio::test]
async fn an_answer_to_the_banker_is_right_or_wrong_by_what_the_case_held() {
    let hall = Fixture::new().await;
    let (table, [ana, yes, no]) = evening(&hall, &[deal::Options::classic().into()], ["Ana", "Sí", "No"]).await;
    let mut expected = [0; 3];
    for _ in 0..6 {
        host(&table, start(Cast::Chosen(vec![ana.seat]))).await;
        until_offer(&table).await;
        vote(&table, &yes, true).await;
        vote(&table, &no, false).await;
        host(&table, play(deal::Action::Deal)).await;
        let outcome = seen!(table, Deal).outcome.unwrap();
        let gained = if outcome.offer >= outcome.held.amount { [3, 2, 0] } else { [0, 0, 2] };
        // Playing on for curiosity changes nothing.
        host(&table, play(deal::Action::PlayOn)).await;
        host(&table, Command::Leave).await;
        for (index, phone) in [&ana, &yes, &no].into_iter().enumerate() {
            expected[index] += gained[index];
            let rank = table.seat_view(phone.seat).await.unwrap().rank.unwrap();
            assert_eq!((rank.points, rank.gained), (expected[index], gained[index]));
        }
    }
}

#[tokio::test]
async fn a_team_has_one_hand_one_turn_and_one_score_whatever_its_size() {
    let hall = Fixture::new().await;
    let games = [bingo_by_hand().into(), memory::Options::CLASSIC.into()];
    let (table, [ana, beto, eva, gil]) = evening(&hall, &games, ["Ana", "Beto", "Eva", "Gil"]).await;
    for (phone, name) in [(&ana, "Los primos"), (&beto, "LOS PRIMOS"), (&eva, " los primos ")] {
        team(&table, phone, name).await.unwrap();
    }
    assert_eq!((table.view().seated, table.view().sides), (4, 2));
    host(&table, start(Cast::Everyone)).await;
    assert_eq!(seen!(table, Bingo).dealt, 2);
    assert_eq!(table.seat_view(ana.seat).await.unwrap().game, table.seat_view(eva.seat).await.unwrap().game);
    assert_eq!(team(&table, &gil, "Los primos").await, Err(Problem::TeamsFixed));
    assert_eq!(team(&table, &ana, "").await, Err(Problem::TeamsFixed));
    complete_card(&table, &ana).await;
    for phone in [&beto, &eva] {
        ask(&table, phone.who(), play(bingo::Action::Claim)).await.unwrap();
    }
    host(&table, play(bingo::Action::Confirm)).await;
    assert_eq!(standings(&table), "1 Los primos 3, 2 Gil 0");

    let hall = hall.after_crash().await;
    let table = hall.table(table.code()).await.unwrap();
    host(&table, start(Cast::Everyone)).await;
    find_pairs(&hall, &table, "Los primos", 0).await;
    let [first, second] = covered_pairs(&hall, &table)[0];
    assert_eq!(ask(&table, gil.who(), uncover(first)).await, Err(Refusal::NotYourTurn.into()));
    assert!(table.seat_view(eva.seat).await.unwrap().has_turn);
    ask(&table, ana.who(), uncover(first)).await.unwrap();
    ask(&table, beto.who(), uncover(second)).await.unwrap();
    find_pairs(&hall, &table, "Los primos", 5).await;
    assert_eq!(standings(&table), "1 Los primos 6, 2 Gil 0");
}

#[tokio::test]
async fn a_team_lasts_while_it_has_members_and_brings_in_nobodys_points() {
    let hall = Fixture::new().await;
    let (table, [ana, beto]) = evening(&hall, &memories(), ["Ana", "Beto"]).await;
    host(&table, start(Cast::Everyone)).await;
    find_pairs(&hall, &table, "Ana", 6).await;
    host(&table, Command::Leave).await;
    assert_eq!(team(&table, &ana, "beto").await, Err(Problem::NameRepeated { name: "beto".into() }));
    team(&table, &ana, "Sol").await.unwrap();
    assert_eq!(standings(&table), "1 Beto 0, 1 Sol 0");
    assert_eq!(table.join(Token::fresh(), guest("Sol")).await, Err(Problem::NameRepeated { name: "Sol".into() }));
    team(&table, &ana, "").await.unwrap();
    assert_eq!(standings(&table), "1 Ana 3, 2 Beto 0");

    host(&table, Command::ChangeDoor(DoorChange::Approval(true))).await;
    assert_eq!(team(&table, &beto, "Luna").await, Err(Problem::TeamByHost));
    table
        .order(Who::Host, Order { seat: Some(beto.seat), ..aimed(&table, Command::Team("Luna".into())) })
        .await
        .unwrap();
    host(&table, start(Cast::Everyone)).await;
    host(&table, Command::Remove(beto.seat)).await;
    assert_eq!(standings(&table), "1 Ana 3");
    assert!(seen!(table, Memory).scores[1].absent);
}

#[tokio::test]
async fn those_who_trail_play_when_there_is_no_room_for_all() {
    let hall = Fixture::new().await;
    let games = [memory::Options::CLASSIC.into(), deal::Options::classic().into()];
    let (table, _) = evening(&hall, &games, ["Ana", "Beto"]).await;
    host(&table, start(Cast::Trailing)).await;
    find_pairs(&hall, &table, "Ana", 6).await;
    host(&table, start(Cast::Trailing)).await;
    assert_eq!(table.view().players(), ["Beto"]);
}

#[tokio::test]
async fn a_voided_win_loses_its_points_and_a_named_card_scores_like_anyone() {
    let hall = Fixture::new().await;
    let games = [bingo::Options { outside: true, ..bingo_by_hand() }.into()];
    let (table, [ana]) = evening(&hall, &games, ["Ana"]).await;
    host(&table, start(Cast::Everyone)).await;
    complete_card(&table, &ana).await;
    ask(&table, ana.who(), play(bingo::Action::Claim)).await.unwrap();
    host(&table, Command::Accept { card: 1, name: "Abuelo".into() }).await;
    host(&table, play(bingo::Action::Confirm)).await;
    assert_eq!(standings(&table), "1 Ana 3, 1 Abuelo 3");
    host(&table, play(bingo::Action::Void(games::Participant::Seat(ana.seat)))).await;
    host(&table, play(bingo::Action::Confirm)).await;
    assert_eq!(standings(&table), "1 Abuelo 3, 2 Ana 0");
}

#[tokio::test]
async fn it_can_end_early_on_its_podium_and_be_played_again_from_nothing() {
    let hall = Fixture::new().await;
    let (table, [ana, beto]) = evening(&hall, &memories(), ["Ana", "Beto"]).await;
    host(&table, start(Cast::Everyone)).await;
    assert_eq!(refusal_of(&table, Command::Finish).await, Problem::RoundUnfinished);
    find_pairs(&hall, &table, "Beto", 6).await;
    host(&table, Command::Leave).await;
    assert_eq!((table.view().podium(), refusal_of(&table, Command::Again).await), (None, Problem::Stale));
    host(&table, Command::Finish).await;
    assert_eq!(table.view().podium().unwrap().ranks[0].wins, [(Kind::Memory, 1)]);
    host(&table, Command::Again).await;
    assert_eq!((standings(&table).as_str(), table.view().played), ("1 Ana 0, 1 Beto 0", 0));
    assert_eq!(table.view().coming.unwrap().ordinal, 1);
    assert_eq!(standings(&hall.after_crash().await.table(table.code()).await.unwrap()), "1 Ana 0, 1 Beto 0");

    host(&table, start(Cast::Everyone)).await;
    find_pairs(&hall, &table, "Ana", 6).await;
    for command in [Command::Leave, Command::Finish, Command::Again, Command::Finish, Command::Again] {
        host(&table, command).await;
    }
    ask(&table, ana.who(), Command::Team("Primos".into())).await.unwrap();
    host(&table, Command::Remove(beto.seat)).await;
    let earlier = hall.store().earlier_standings(table.code()).await.unwrap();
    let podiums: Vec<_> = earlier
        .iter()
        .map(|(rounds, ranks)| (rounds.end, ranks.iter().map(|it| (&*it.name, it.points)).collect()))
        .collect();
    assert_eq!(podiums, [(2, vec![("Beto", 3)]), (3, vec![("Ana", 3)])]);
}

#[tokio::test]
async fn the_tv_has_the_cards_of_those_with_no_phone_and_of_nobody_else() {
    let hall = Fixture::new().await;
    let (table, [ana]) = evening(&hall, &[bingo::Options::default().into()], ["Ana"]).await;
    for name in ["Abuela", "Tomás"] {
        host(&table, Command::Add { name: name.into() }).await;
    }
    team(&table, &ana, "Sol").await.unwrap();
    table.order(Who::Host, Order { seat: Some(Seat(3)), ..aimed(&table, Command::Team("Sol".into())) }).await.unwrap();
    host(&table, start(Cast::Everyone)).await;
    let [shown] = table.view().evening.clone().unwrap().on_screen.try_into().unwrap();
    assert_eq!((shown.seat, shown.game), (Seat(2), table.seat_view(Seat(2)).await.unwrap().game));
}

#[tokio::test]
async fn a_promoted_phone_runs_the_table_and_still_plays_until_it_is_banned() {
    let hall = Fixture::new().await;
    let (table, [ana, _]) = evening(&hall, &memories(), ["Ana", "Beto"]).await;
    host(&table, Command::Add { name: "Abuela".into() }).await;
    assert_eq!(refusal_of(&table, Command::Promote(Seat(3))).await, Problem::NoPhone);
    host(&table, Command::Promote(ana.seat)).await;
    assert_eq!(table.view().evening.as_ref().unwrap().first_phone, Some((ana.seat, true)));
    ask(&table, ana.who(), start(Cast::Everyone)).await.unwrap();
    assert_eq!(table.seat_of(ana.who()).await, Ok(Some(ana.seat)));
    assert!(table.seat_view(ana.seat).await.unwrap().takes_turns);
    host(&table, Command::Ban(ana.seat)).await;
    assert_eq!(table.role(ana.who()).await, Ok(Role::Watcher));
}

#[tokio::test]
async fn other_tables_have_no_points_no_teams_and_no_guessing_at_memoria() {
    let hall = Fixture::new().await;
    let (table, [ana, beto]) = hall.party(memory::Options::CLASSIC, ["Ana", "Beto"]).await;
    assert_eq!((team(&table, &ana, "Sol").await, &table.view().evening), (Err(Problem::NoTeams), &None));
    host(&table, start(Cast::Chosen(vec![ana.seat]))).await;
    assert_eq!(ask(&table, beto.who(), Command::Vote { deal: true }).await, Err(Problem::NoOfferToVote));
}

#[tokio::test]
async fn a_game_for_one_that_is_played_again_goes_to_whoever_trails() {
    let hall = Fixture::new().await;
    let games = [memory::Options::CLASSIC.into(), deal::Options::classic().into()];
    let (table, [ana, _]) = evening(&hall, &games, ["Ana", "Beto"]).await;
    host(&table, start(Cast::Everyone)).await;
    find_pairs(&hall, &table, "Ana", 6).await;
    host(&table, start(Cast::Chosen(vec![ana.seat]))).await;
    until_offer(&table).await;
    host(&table, play(deal::Action::Deal)).await;
    host(&table, Command::Again).await;
    assert_eq!(table.view().players(), ["Beto"]);
}
