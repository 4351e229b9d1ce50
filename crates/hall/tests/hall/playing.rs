//! Giving orders, and playing the games to a chosen end.

use games::memory::{self, Cell};
use games::{Action, Awaiting, Public, Seat, bingo, deal};
use hall::{Answer, Cast, Command, Order, Problem, Result, Table, Token, Who};

use crate::fixture::{Fixture, Phone};

/// An order aimed at the decision now on screen.
pub fn aimed(table: &Table, command: Command) -> Order {
    Order::new(Some(table.view().decision), command)
}

pub async fn ask(table: &Table, who: Who, command: Command) -> Result<Answer> {
    table.order(who, aimed(table, command)).await
}

/// An order of the host's that must be obeyed.
pub async fn host(table: &Table, command: Command) -> Answer {
    ask(table, Who::Host, command).await.unwrap()
}

pub fn play(action: impl Into<Action>) -> Command {
    Command::Play(action.into())
}

pub fn start(cast: Cast) -> Command {
    Command::start(cast)
}

/// An order of the host's that must be refused.
pub async fn refusal_of(table: &Table, command: Command) -> Problem {
    ask(table, Who::Host, command).await.unwrap_err()
}

pub async fn pair_remote(table: &Table) -> Who {
    pair(table, Command::Pair).await
}

pub async fn pair_seller(table: &Table) -> Who {
    pair(table, Command::PairSeller).await
}

async fn pair(table: &Table, command: Command) -> Who {
    let token = Token::fresh();
    table.redeem(token.clone(), host(table, command).await.voucher.unwrap()).await.unwrap();
    Who::Device(token)
}

/// The public view of the round on screen, which must be of the game named.
macro_rules! seen {
    ($table:expr, $game:ident) => {
        match $table.view().round.clone().unwrap().game {
            games::Public::$game(game) => game,
            other => panic!("another game is on screen: {other:?}"),
        }
    };
}
pub(crate) use seen;

pub fn name_at(table: &Table, seat: Seat) -> Option<String> {
    table.view().name(games::Participant::Seat(seat)).map(str::to_owned)
}

/// The pairs still covered in Memoria, read from the database since no view holds them.
pub fn covered_pairs(hall: &Fixture, table: &Table) -> Vec<[Cell; 2]> {
    let sql = "SELECT setup FROM rounds JOIN tables ON id = table_id WHERE code = ? ORDER BY number DESC";
    let setup: String = hall.sql().query_row(sql, [table.code()], |row| row.get(0)).unwrap();
    let (setup, game): (memory::Setup, _) = (serde_json::from_str(&setup).unwrap(), seen!(table, Memory));
    let mut cells: Vec<(u8, Cell)> = setup.digits.into_iter().zip(game.size.cells()).collect();
    cells.retain(|&(_, cell)| !matches!(game.tile(cell), memory::Tile::Matched(_)));
    cells.sort_by_key(|&(digit, _)| digit);
    cells.chunks(2).map(|pair| [pair[0].1, pair[1].1]).collect()
}

pub fn uncover(cell: Cell) -> Command {
    play(memory::Action::Uncover(cell))
}

/// Leaves two different digits showing.
pub async fn miss(hall: &Fixture, table: &Table) {
    for pair in &covered_pairs(hall, table)[..2] {
        host(table, uncover(pair[0])).await;
    }
}

/// Passes the turn until it is `name`'s, who then finds `count` pairs.
pub async fn find_pairs(hall: &Fixture, table: &Table, name: &str, count: usize) {
    while name_at(table, seen!(table, Memory).turn).unwrap() != name {
        miss(hall, table).await;
        host(table, Command::Advance).await;
    }
    for &cell in covered_pairs(hall, table)[..count].as_flattened() {
        host(table, uncover(cell)).await;
    }
}

/// Plays Deal on until the banker is ringing.
pub async fn until_ringing(table: &Table) {
    loop {
        let game = seen!(table, Deal);
        let closed = game.board.cases().find(|&case| game.own != Some(case) && game.prize(case).is_none()).unwrap();
        let action = match game.phase {
            deal::Phase::Picking => deal::Action::Pick(closed),
            deal::Phase::Opening { .. } => deal::Action::Open(closed),
            deal::Phase::Offer { .. } => deal::Action::NoDeal,
            deal::Phase::Swapping => deal::Action::Keep,
            _ => return,
        };
        host(table, play(action)).await;
    }
}

pub async fn until_offer(table: &Table) {
    until_ringing(table).await;
    host(table, Command::Advance).await;
}

/// Calls balls until the stage has winners, and names them.
pub async fn until_bingo(table: &Table) -> Vec<String> {
    while matches!(table.view().round.as_ref().unwrap().status.awaiting, Awaiting::Timer(_)) {
        host(table, Command::Advance).await;
    }
    let view = table.view();
    let Public::Bingo(game) = &view.round.as_ref().unwrap().game else { panic!("not Bingo") };
    game.stage_winners().unwrap().holders.iter().map(|&holder| view.name(holder).unwrap().to_owned()).collect()
}

/// A small, quick Bingo in which players must claim, and whose balls the test chooses.
pub fn bingo_by_hand() -> bingo::Options {
    bingo::Options {
        format: games::cards::Format::Balls30,
        stages: vec![bingo::Pattern::Full],
        marking: bingo::Marking::ByHand,
        drum: bingo::Drum::Real,
        ..bingo::Options::default()
    }
}

/// Enters the balls that complete the phone's card.
pub async fn complete_card(table: &Table, phone: &Phone) {
    let Some(games::Private::Bingo(own)) = table.seat_view(phone.seat).await.unwrap().game else { panic!("no card") };
    for ball in own.cards[0].cells().iter().map(|&number| games::cards::Ball(number)) {
        if !seen!(table, Bingo).called.contains(&ball) {
            host(table, play(bingo::Action::Enter(ball))).await;
        }
    }
}
