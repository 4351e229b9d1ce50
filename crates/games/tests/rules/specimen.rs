//! What the conformance suite needs to know about each game.

use std::fmt::Debug;

use games::bingo::{self, Bingo, Drum};
use games::cards::Ball;
use games::deal::{self, Case, Deal};
use games::knockout::{self, Knockout, Side};
use games::memory::{self, Cell, Memory};
use games::raffle::{self, Raffle};
use games::{Action, Hosting, Options, Participant, Private, Public, Seat, Stream};

pub trait Specimen:
    Hosting<
        Options: Into<Options>,
        Setup: Clone + PartialEq,
        Action: Copy + Debug + Into<Action>,
        Event: Debug + PartialEq,
        Public: Into<Public>,
        Private: Into<Private>,
    >
{
    /// Any action at all, legal or not.
    fn any_action(options: &Self::Options, dice: &mut Stream) -> Self::Action;

    /// Rearranges whatever `events` have not shown.
    fn disguise(options: &Self::Options, setup: &mut Self::Setup, events: &[Self::Event]);

    fn hides_something(_: &Self::Options) -> bool {
        true
    }
}

impl Specimen for Memory {
    fn any_action(options: &memory::Options, dice: &mut Stream) -> memory::Action {
        let (row, column) = (around(options.size.rows(), dice), around(options.size.columns(), dice));
        memory::Action::Uncover(Cell { row, column })
    }

    fn disguise(options: &memory::Options, setup: &mut memory::Setup, events: &[memory::Event]) {
        let tells_of = |event: &memory::Event, cell: Cell| match event {
            memory::Event::Uncovered { cell: shown, .. } => *shown == cell,
            memory::Event::Missed { hints } => {
                hints.iter().any(|hint| hint.cell.row == cell.row || hint.cell.column == cell.column)
            }
            _ => false,
        };
        let hidden = || options.size.cells().map(|cell| !events.iter().any(|event| tells_of(event, cell)));
        rotate(&mut setup.digits, hidden());
        let mut is_clue: Vec<bool> = options.size.cells().map(|cell| setup.clue_cells.contains(&cell)).collect();
        rotate(&mut is_clue, hidden());
        setup.clue_cells = options.size.cells().zip(is_clue).filter_map(|(cell, is)| is.then_some(cell)).collect();
    }
}

impl Specimen for Deal {
    fn any_action(options: &deal::Options, dice: &mut Stream) -> deal::Action {
        use deal::Action::{Answer, Deal, Keep, NoDeal, Open, Pick, PlayOn, Swap};
        let case = Case(around(options.amounts.len() as u8, dice));
        // Deals are rare, so that some games reach the swap.
        let verdict = if dice.below(8) == 0 { Deal } else { NoDeal };
        [Pick(case), Open(case), Open(case), Answer, verdict, Keep, Swap, PlayOn][dice.below(8)]
    }

    fn disguise(options: &deal::Options, setup: &mut deal::Setup, events: &[deal::Event]) {
        let (mut own, mut seen) = (None, Vec::new());
        for event in events {
            match *event {
                deal::Event::Held { case } => own = Some(case),
                deal::Event::Opened { case, .. } => seen.push(case),
                deal::Event::Settled { .. } => seen.extend(own),
                _ => {}
            }
        }
        rotate(&mut setup.ranks, options.cases().map(|case| !seen.contains(&case)));
    }
}

impl Specimen for Bingo {
    fn any_action(options: &bingo::Options, dice: &mut Stream) -> bingo::Action {
        use bingo::Action::{Check, Claim, Confirm, Enter, Halt, Insert, Replace, Reveal, TakeBack, Void};
        let ball = Ball(around(options.format.balls(), dice));
        let (other, number) = (Ball(around(options.format.balls(), dice)), around(5, dice).into());
        if options.outside && dice.below(3) == 0 {
            use bingo::Action::{Accept, Read, Unread};
            let numbers = [ball, other].into_iter().collect();
            let next = Accept(around(3, dice).into());
            return [Read(ball.into()), Read(numbers), Unread(numbers), Void(Participant::Outside(number)), next, next]
                [dice.below(6)];
        }
        if options.clues && dice.below(6) == 0 {
            return Reveal;
        }
        match dice.below(25) {
            0 => Halt,
            1 => TakeBack(ball),
            2..4 => Check(around(options.paper.len() as u8, dice).into()),
            4..8 => Confirm,
            8..12 => Claim,
            12 => Replace { ball, with: other },
            13 => Insert { ball, before: other },
            14 => Void(Participant::Paper(number)),
            15 | 16 => Void(Participant::Seat(Seat(number))),
            _ => Enter(ball),
        }
    }

    fn disguise(_: &bingo::Options, setup: &mut bingo::Setup, events: &[bingo::Event]) {
        let called = events.iter().filter(|event| matches!(event, bingo::Event::Called { .. })).count();
        rotate(&mut setup.balls, (0..).map(|place| place >= called));
    }

    fn hides_something(options: &bingo::Options) -> bool {
        options.drum == Drum::Virtual
    }
}

/// Its cases are filled only as they are opened, so its setup holds no secret.
impl Specimen for Knockout {
    fn any_action(_: &knockout::Options, dice: &mut Stream) -> knockout::Action {
        knockout::Action::Guess([Side::Left, Side::Right][dice.below(2)])
    }

    fn disguise(_: &knockout::Options, _: &mut knockout::Setup, _: &[knockout::Event]) {}

    fn hides_something(_: &knockout::Options) -> bool {
        false
    }
}

/// Each ticket is drawn only when it is asked for.
impl Specimen for Raffle {
    fn any_action(_: &raffle::Options, _: &mut Stream) -> raffle::Action {
        raffle::Action::Absent
    }

    fn disguise(_: &raffle::Options, _: &mut raffle::Setup, _: &[raffle::Event]) {}

    fn hides_something(_: &raffle::Options) -> bool {
        false
    }
}

/// From 1 to `last`, or just outside.
pub fn around(last: u8, dice: &mut Stream) -> u8 {
    dice.below(usize::from(last) + 2) as u8
}

/// Moves every hidden item to the place of another.
fn rotate<T>(items: &mut [T], hidden: impl Iterator<Item = bool>) {
    let places: Vec<usize> = (0..items.len()).zip(hidden).filter_map(|(place, yes)| yes.then_some(place)).collect();
    places.windows(2).for_each(|pair| items.swap(pair[0], pair[1]));
}
