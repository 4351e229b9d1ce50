//! A legal move in any game, chosen from the public view alone.

use games::{Action, Public, Seat, bingo, deal, memory, raffle};
use hall::{Command, Order, RoundView, TableView};

pub struct Move {
    pub order: Order,
    /// What the hall must have stored, once, if it accepts the order. `crash/ledger.rs` reads these back.
    pub fact: Option<String>,
}

impl Move {
    pub fn new(view: &TableView, command: Command, fact: Option<String>) -> Self {
        Self { order: Order::new(Some(view.decision), command), fact }
    }

    /// `None` when no round is under way. The `audience` votes in Deal, and claims in Bingo.
    pub fn choose(view: &TableView, audience: &[Seat]) -> Option<Self> {
        let round = view.unfinished()?;
        let (command, seat, fact) = match &round.game {
            Public::Memory(game) => memory(game)?,
            Public::Deal(game) => deal(round, game, audience)?,
            Public::Bingo(game) => bingo(game, audience),
            Public::Raffle(game) => raffle(game),
            Public::Knockout(_) | Public::Interval(_) => return None,
        };
        let mut chosen = Self::new(view, command, fact.map(|fact| format!("round {} {fact}", round.number)));
        chosen.order.seat = seat;
        Some(chosen)
    }
}

type Choice = (Command, Option<Seat>, Option<String>);

/// It has no fact, since the table's own timer may make the same move.
const END_THE_WAIT: Choice = (Command::Advance, None, None);

fn play(action: impl Into<Action>, fact: Option<String>) -> Choice {
    (Command::Play(action.into()), None, fact)
}

fn memory(game: &memory::Public) -> Option<Choice> {
    if game.news == memory::News::Missed {
        return Some(END_THE_WAIT);
    }
    let covered: Vec<_> = game.size.cells().filter(|&cell| game.tile(cell) == memory::Tile::Covered).collect();
    let cell = fastrand::choice(covered)?;
    Some(play(memory::Action::Uncover(cell), Some(format!("uncovered {} {}", cell.row, cell.column))))
}

fn deal(round: &RoundView, game: &deal::Public, audience: &[Seat]) -> Option<Choice> {
    use deal::{Action, Phase};
    let closed: Vec<_> = game.others().collect();
    let case = fastrand::choice(&closed).copied();
    let opened = case.map(|case| format!("opened {}", case.0));
    let voter = round.votes.and_then(|votes| audience.get(votes.deal + votes.no_deal));
    Some(match (game.phase, voter) {
        (Phase::Picking, _) => play(Action::Pick(case?), Some("held".into())),
        (Phase::Opening { .. }, _) => play(Action::Open(case?), opened),
        (Phase::Ringing, _) => END_THE_WAIT,
        (Phase::Offer { .. }, Some(&voter)) => {
            let fact = format!("vote {} {voter}", round.status.step);
            (Command::Vote { deal: fastrand::bool() }, Some(voter), Some(fact))
        }
        (Phase::Offer { .. }, None) => {
            let deals = fastrand::u8(..4) == 0;
            // An answer that ends the game opens the one other case.
            let ends = closed.len() == 1 && (deals || game.is_last_offer());
            play(if deals { Action::Deal } else { Action::NoDeal }, opened.filter(|_| ends))
        }
        (Phase::Swapping, _) => play(Action::Swap, Some("held".into())),
        (Phase::Sold | Phase::Ended, _) => return None,
    })
}

fn bingo(game: &bingo::Public, audience: &[Seat]) -> Choice {
    use bingo::{Action, Phase};
    match game.phase {
        Phase::Drawing if game.drum == bingo::Drum::Real => enter_or_correct(game),
        // Most are false, and refused.
        Phase::Drawing if game.needs_claims && fastrand::bool() => {
            (Command::Play(Action::Claim.into()), fastrand::choice(audience).copied(), Some("claimed".into()))
        }
        Phase::Drawing => (Command::Advance, None, Some("called".into())),
        Phase::Claims => play(Action::Confirm, None),
        Phase::StageWon | Phase::Over => END_THE_WAIT,
    }
}

fn enter_or_correct(game: &bingo::Public) -> Choice {
    use bingo::Action::{Enter, Insert, Replace, TakeBack};
    let left: Vec<_> = game.format.drum().filter(|ball| !game.called.contains(ball)).collect();
    let Some(new) = fastrand::choice(left) else { return END_THE_WAIT };
    let correction = match (fastrand::u8(..9), fastrand::choice(&game.called)) {
        (0, Some(&ball)) => TakeBack(ball),
        (1, Some(&ball)) => Replace { ball, with: new },
        (2, Some(&before)) => Insert { ball: new, before },
        _ => return play(Enter(new), Some("called".into())),
    };
    play(correction, Some("corrected".into()))
}

fn raffle(game: &raffle::Public) -> Choice {
    match game.phase {
        raffle::Phase::Drawn(_) if fastrand::bool() => play(raffle::Action::Absent, Some("drew".into())),
        raffle::Phase::Drawn(_) => (Command::Advance, None, Some("given".into())),
        _ => (Command::Advance, None, Some("drew".into())),
    }
}
