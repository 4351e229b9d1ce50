//! Juego de Memoria: find the pairs of digits, helped by the sums of rows and columns.
//!
//! With a deck, a cell's digit is the number of a face, and there are no sums.

mod board;
mod computer;
mod hindsight;
mod hosting;
mod knowledge;
mod odds;
mod view;

use serde::{Deserialize, Serialize};

use board::Board;
pub use board::{Cell, Hint, Size};
pub use hindsight::{Hindsight, Known, Move};
pub use odds::PerfectPlay;
pub use view::{News, Public, Score, Tile};

use crate::cards::Faces;
use crate::traits::require_entrants;
use crate::{Awaiting, Award, Chance, Input, Merit, Refusal, Rules, Seat, Status, Timer};

pub const POINTS_A_PAIR: u32 = 2;
pub const MAX_PLAYERS: usize = 6;

pub struct Memory {
    options: Options,
    board: Board,
    clue_cells: Vec<Cell>,
    players: Vec<Seat>,
    /// Those of them who have lost their seats.
    absent: Vec<Seat>,
    /// An index into `players`.
    turn: usize,
    moves: u32,
    /// The cells uncovered in this move, with their digits.
    shown: Vec<(Cell, u8)>,
    pairs: Vec<Pair>,
    hints: Vec<Hint>,
    news: News,
    /// The step of each move, and whether it found a pair.
    tries: Vec<(u32, bool)>,
}

struct Pair {
    cells: [Cell; 2],
    digit: u8,
    seat: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub size: Size,
    pub hints: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<Faces>,
}

impl Options {
    pub const CLASSIC: Self = Self { size: Size::FourByThree, hints: true, deck: None };

    pub fn of_deck(faces: Faces, size: Size) -> Self {
        Self { size, hints: false, deck: Some(faces) }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        match self.deck {
            Some(_) if self.hints => Err(Refusal::HintsNeedDigits),
            Some(faces) => faces.require(self.size.pairs()),
            None if Size::OF_DIGITS.contains(&self.size) => Ok(()),
            None => Err(Refusal::BoardNeedsDeck),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Row by row.
    pub digits: Vec<u8>,
    /// Who starts, as an index into the entrants.
    pub first: usize,
    /// With a deck, the cell of each pair that shows the face's clue, if it has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clue_cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Uncover(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Uncovered {
        cell: Cell,
        digit: u8,
    },
    Matched {
        seat: Seat,
        cells: [Cell; 2],
        digit: u8,
    },
    Missed {
        hints: Vec<Hint>,
    },
    /// The cells are covered again and the turn passes.
    Covered,
    /// No winner is a draw.
    Ended {
        winner: Option<Seat>,
    },
    Withdrew {
        seat: Seat,
    },
    Returned {
        seat: Seat,
    },
}

impl Rules for Memory {
    type Options = Options;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn deal(options: &Options, entrants: &[Seat], chance: &Chance) -> Result<Setup, Refusal> {
        require_entrants(entrants, 1, MAX_PLAYERS)?;
        options.check()?;
        let (mut stream, mut all) =
            (chance.stream("board"), options.deck.map_or_else(|| (0..10).collect(), Faces::numbers));
        let chosen = stream.draw(&mut all, options.size.pairs());
        let side = |is_clue: bool| chosen.iter().map(move |&digit| (digit, is_clue && options.deck.is_some()));
        let mut tiles: Vec<(u8, bool)> = side(false).chain(side(true)).collect();
        stream.shuffle(&mut tiles);
        Ok(Setup {
            digits: tiles.iter().map(|&(digit, _)| digit).collect(),
            first: chance.stream("first").below(entrants.len()),
            clue_cells: options
                .size
                .cells()
                .zip(&tiles)
                .filter_map(|(cell, &(_, is_clue))| is_clue.then_some(cell))
                .collect(),
        })
    }

    fn open(options: Options, players: Vec<Seat>, setup: Setup) -> Self {
        Self {
            options,
            board: Board::new(options.size, setup.digits),
            clue_cells: setup.clue_cells,
            players,
            absent: Vec::new(),
            turn: setup.first,
            moves: 0,
            shown: Vec::new(),
            pairs: Vec::new(),
            hints: Vec::new(),
            news: News::Started,
            tries: Vec::new(),
        }
    }

    fn decide(&self, input: Input<Action>, _: &Chance) -> Result<Vec<Event>, Refusal> {
        if matches!(self.news, News::Ended { .. }) {
            return Err(Refusal::RoundOver);
        }
        match (input.in_turn(self.player())?, self.news) {
            (None, News::Missed) => Ok(vec![Event::Covered]),
            (None, _) => Err(Refusal::NotNow),
            (Some(_), News::Missed) => Err(Refusal::CellsStillShowing),
            (Some(_), _) if self.absent.contains(&self.player()) => Err(Refusal::OutOfRound),
            (Some(Action::Uncover(cell)), _) => self.uncover(cell),
        }
    }

    /// An absent player's turn passes at once, unless a miss is about to pass it or nobody is left to take it.
    fn attend(&self, seat: Seat, present: bool, _: &Chance) -> Vec<Event> {
        let knew = present != self.absent.contains(&seat);
        if knew || !self.players.contains(&seat) || matches!(self.news, News::Ended { .. }) {
            return Vec::new();
        }
        let is_here = |player: Seat| if player == seat { present } else { !self.absent.contains(&player) };
        let passes = !is_here(self.player()) && self.news != News::Missed && self.players.iter().any(|&it| is_here(it));
        let event = if present { Event::Returned { seat } } else { Event::Withdrew { seat } };
        [event].into_iter().chain(passes.then_some(Event::Covered)).collect()
    }

    fn apply(&mut self, event: &Event) {
        match *event {
            Event::Uncovered { cell, digit } => {
                self.hints.clear();
                self.shown.push((cell, digit));
                self.news = News::Uncovered;
            }
            Event::Matched { seat, cells, digit } => {
                self.pairs.push(Pair { cells, digit, seat });
                self.tries.push((self.moves, true));
                self.end_move(News::Matched { seat, digit });
            }
            Event::Missed { ref hints } => {
                self.hints.clone_from(hints);
                self.tries.push((self.moves, false));
                self.moves += 1;
                self.news = News::Missed;
            }
            Event::Covered => {
                self.turn = self.next_turn();
                self.end_move(News::Covered);
            }
            Event::Ended { winner } => self.news = News::Ended { winner },
            Event::Withdrew { seat } => self.absent.push(seat),
            Event::Returned { seat } => self.absent.retain(|&absent| absent != seat),
        }
    }

    fn status(&self) -> Status {
        let awaiting = match self.news {
            News::Ended { .. } => Awaiting::Nobody,
            News::Missed => Awaiting::Timer(Timer::Cover),
            _ => Awaiting::Seat(self.player()),
        };
        Status { step: self.moves, awaiting, settled: awaiting == Awaiting::Nobody }
    }

    fn awards(&self) -> Vec<Award> {
        let points = self.pairs.iter().map(|pair| Award { seat: pair.seat, merit: Merit::Points(POINTS_A_PAIR) });
        let win = match self.news {
            News::Ended { winner } => winner.map(|seat| Award { seat, merit: Merit::Win }),
            _ => None,
        };
        points.chain(win).collect()
    }

    fn receipt_version(&self, events: &[Event]) -> u32 {
        if self.options.deck.is_some() || events.iter().any(|event| matches!(event, Event::Withdrew { .. })) {
            2
        } else {
            1
        }
    }
}

impl Memory {
    fn uncover(&self, cell: Cell) -> Result<Vec<Event>, Refusal> {
        let digit = self.board.digit(cell)?;
        if self.pair_at(cell).is_some() {
            return Err(Refusal::CellMatched);
        }
        let mut events = vec![Event::Uncovered { cell, digit }];
        match self.shown.first() {
            None => {}
            Some(&(first, _)) if first == cell => return Err(Refusal::CellChosenTwice),
            Some(&(first, its_digit)) if its_digit == digit => {
                events.push(Event::Matched { seat: self.player(), cells: [first, cell], digit });
                if self.pairs.len() + 1 == self.options.size.pairs() {
                    events.push(Event::Ended { winner: self.winner_after_last_pair() });
                }
            }
            Some(&(first, _)) => {
                let hinted = if self.options.hints { &[first, cell][..] } else { &[] };
                events.push(Event::Missed { hints: hinted.iter().map(|&cell| self.board.hint(cell)).collect() });
            }
        }
        Ok(events)
    }

    fn winner_after_last_pair(&self) -> Option<Seat> {
        let pairs = |seat: Seat| self.pairs_of(seat) + u32::from(seat == self.player());
        let present = || self.players.iter().copied().filter(|seat| !self.absent.contains(seat));
        let most = present().map(pairs).max()?;
        let leaders: Vec<Seat> = present().filter(|&seat| pairs(seat) == most).collect();
        if let [winner] = leaders[..] { Some(winner) } else { None }
    }

    /// That of the next player who is present. With nobody present, the turn stays.
    fn next_turn(&self) -> usize {
        let mut turns = (1..=self.players.len()).map(|ahead| self.turn.saturating_add(ahead) % self.players.len());
        turns.find(|&turn| !self.absent.contains(&self.players[turn])).unwrap_or(self.turn)
    }

    fn end_move(&mut self, news: News) {
        self.shown.clear();
        self.moves += 1;
        self.news = news;
    }

    fn player(&self) -> Seat {
        self.players.get(self.turn).copied().unwrap_or_default()
    }

    fn pair_at(&self, cell: Cell) -> Option<&Pair> {
        self.pairs.iter().find(|pair| pair.cells.contains(&cell))
    }

    fn pairs_of(&self, seat: Seat) -> u32 {
        self.pairs.iter().filter(|pair| pair.seat == seat).count() as u32
    }
}
