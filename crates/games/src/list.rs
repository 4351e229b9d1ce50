//! The list of games. Each has one line in each enum here, and one in [`with_game!`].

use std::convert::Infallible;

use derive_more::{From, TryInto};
use serde::{Deserialize, Serialize};

use crate::{bingo, deal, interval, knockout, memory, raffle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Memory,
    Deal,
    Bingo,
    /// Chooses the contestant for Deal or No Deal.
    Knockout,
    Raffle,
    Interval,
}

#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Options {
    Memory(memory::Options),
    Deal(deal::Options),
    Bingo(bingo::Options),
    Knockout(knockout::Options),
    Raffle(raffle::Options),
    Interval(interval::Options),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, From, TryInto, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Memory(memory::Action),
    Deal(deal::Action),
    Bingo(bingo::Action),
    Knockout(knockout::Action),
    Raffle(raffle::Action),
    Interval(interval::Action),
}

#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "a table has one view at a time, which all its screens share")]
pub enum Public {
    Memory(memory::Public),
    Deal(deal::Public),
    Bingo(bingo::Public),
    Knockout(knockout::Public),
    Raffle(raffle::Public),
    Interval(interval::Public),
}

/// Only for games that give a seat something of its own.
#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Private {
    Bingo(bingo::Private),
    Knockout(knockout::Private),
}

/// Runs the same code for whichever game a value belongs to, with `G` naming that game's type. It is how every crate
/// calls a trait that each game implements, so a game that lacks one does not compile.
///
/// ```
/// use games::{Hosting, Kind, Options, with_game};
///
/// let options: Options = with_game!(Kind::Deal, |G| G::usual_options().into());
/// assert_eq!(with_game!(&options, |G, Options(board)| G::most_players(board)), Some(1));
/// ```
#[macro_export]
macro_rules! with_game {
    (@each [$($module:ident::$game:ident),*] @kind $Enum:ident $value:expr) => {
        match $value {
            $($crate::$Enum::$game(_) => $crate::Kind::$game,)*
        }
    };
    (@each [$($module:ident::$game:ident),*] $kind:expr, |$G:ident| $body:expr) => {
        match $kind {
            $($crate::Kind::$game => {
                type $G = $crate::$module::$game;
                $body
            })*
        }
    };
    (@each [$($module:ident::$game:ident),*] $value:expr, |$G:ident, $Enum:ident($inner:pat)| $body:expr) => {
        match $value {
            $($crate::$Enum::$game($inner) => {
                type $G = $crate::$module::$game;
                $body
            })*
        }
    };
    ($($arguments:tt)*) => {
        $crate::with_game!(@each [memory::Memory, deal::Deal, bingo::Bingo, knockout::Knockout, raffle::Raffle, interval::Interval] $($arguments)*)
    };
}

impl Kind {
    /// The games on the hall's menu.
    pub const CLASSIC: [Self; 3] = [Self::Memory, Self::Deal, Self::Bingo];

    /// The game that chooses one player among many, for a game that has room for only one.
    pub const QUALIFIER: Self = Self::Knockout;
}

impl From<Infallible> for Private {
    fn from(nothing: Infallible) -> Self {
        match nothing {}
    }
}
