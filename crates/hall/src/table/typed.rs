//! Moves as people type them, read the same way for the browser and the terminal.

use games::bingo::{self, Ball};
use games::deal::{self, Case};
use games::memory::{self, Cell};
use games::{Action, Public, Refusal};

use crate::{Problem, Result};

pub(super) fn action(game: &Public, text: &str) -> Result<Action> {
    match game {
        Public::Memory(_) => Ok(memory::Action::Uncover(cell(text).ok_or(Problem::CellUnreadable)?).into()),
        Public::Deal(game) => {
            let case = Case(number(text).ok_or(Problem::NumberUnreadable)?);
            Ok(if game.own.is_none() { deal::Action::Pick(case) } else { deal::Action::Open(case) }.into())
        }
        Public::Bingo(_) => {
            let digits = text.trim().trim_start_matches(|c: char| "BINGObingo -".contains(c));
            Ok(bingo::Action::Enter(Ball(number(digits).ok_or(Problem::NumberUnreadable)?)).into())
        }
        Public::Knockout(_) => Err(Refusal::NotNow.into()),
    }
}

/// `2 3`, `2,3`, `2-3` or `23`.
fn cell(text: &str) -> Option<Cell> {
    let text = text.trim().trim_matches(['(', ')']);
    let separates = |c: char| c.is_whitespace() || ",;.-x".contains(c);
    let (row, column) = match text.split_once(separates) {
        Some((row, column)) if !row.is_empty() => (row, column.trim_start_matches(separates)),
        _ => text.split_at_checked(1).filter(|_| text.len() == 2)?,
    };
    Some(Cell { row: number(row)?, column: number(column)? })
}

/// A number too large for any board is still a number, and the rules say what the range is.
fn number(text: &str) -> Option<u8> {
    let text = text.trim();
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse().unwrap_or(u8::MAX))
}
