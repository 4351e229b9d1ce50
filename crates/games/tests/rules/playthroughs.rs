//! One game of each kind, written out in `snapshots/`, so that a change of rules is a diff.
//!
//! After a deliberate change, rewrite them with `INSTA_UPDATE=always cargo test -p games` and read the diff.

use std::fmt::Debug;

use games::bingo::{self, Bingo, Pattern, Ties};
use games::cards::{Card, Cells};
use games::deal::{self, Case, Deal};
use games::knockout::{self, Knockout, Side};
use games::memory::{self, Cell, Memory};
use games::raffle::{self, Among, Raffle};
use games::{Awaiting, Chance, Game, Input, Money, Rules, Seat, Views};

use crate::{chance, seats};

#[test]
fn memory() {
    let mut script = Script::<Memory>::new(memory::Options::CLASSIC, 2);
    let uncover = |script: &mut Script<Memory>, cell| {
        script.send(Input::Seat(script.game.public().turn, memory::Action::Uncover(cell)));
        script.game.public().tile(cell).digit()
    };
    uncover(&mut script, Cell { row: 5, column: 1 });
    // Both players go through the cells in order, and take a pair when they have seen its other half.
    let (mut unseen, mut seen) = (memory::Size::FourByThree.cells(), Vec::new());
    while !script.is_over() {
        let twin = |seen: &[(Cell, Option<u8>)], (cell, digit)| {
            seen.iter().find(|other| other.0 != cell && other.1 == digit).map(|other| other.0)
        };
        let known = seen.iter().find(|&&one| twin(&seen, one).is_some()).map(|one| one.0);
        let first = known.or_else(|| unseen.next()).unwrap();
        let digit = uncover(&mut script, first);
        let second = twin(&seen, (first, digit)).or_else(|| unseen.next()).unwrap();
        let other = uncover(&mut script, second);
        script
            .show(&grid(&script.game.public().tiles, 3, |_, face| face.digit().map_or("·".into(), |d| d.to_string())));
        if digit == other {
            seen.retain(|one| one.1 != digit);
        } else {
            seen.extend([(first, digit), (second, other)]);
            script.send(Input::Advance);
        }
    }
    insta::assert_snapshot!(script.finish());
}

#[test]
fn deal() {
    use deal::Action::{Deal as Accept, NoDeal, Open, Pick, Swap};
    let mut script = Script::<Deal>::new(deal::Options::classic(), 1);
    let mut cases = (1..=26).map(Case);
    while !script.is_over() {
        let view = script.game.public();
        let amount = |rank, &Money(cents): &Money| match cents % 100 {
            _ if !view.in_play(rank) => format!("{:>6}", "·"),
            0 => format!("{:>6}", cents / 100),
            part => format!("{:>3}.{part:02}", cents / 100),
        };
        let action = match view.phase {
            deal::Phase::Picking => Pick(Case(7)),
            deal::Phase::Opening { .. } => Open(cases.next().unwrap()),
            deal::Phase::Swapping => Swap,
            deal::Phase::Offer { .. } if view.is_last_offer() => Accept,
            deal::Phase::Offer { .. } => NoDeal,
            _ => {
                script.show(&grid(&view.board.amounts, 13, amount));
                script.send(Input::Advance);
                continue;
            }
        };
        script.send(Input::Seat(Seat(1), action));
    }
    insta::assert_snapshot!(script.finish());
}

#[test]
fn bingo() {
    let mut script = Script::<Bingo>::new(bingo::Options::classic(Pattern::Line), 2);
    while !script.is_over() {
        script.send(Input::Advance);
        let view = script.game.public();
        if view.called.len() % 20 == 1 || script.is_over() {
            view.cards.iter().for_each(|shown| script.show(&marked(&shown.card, shown.marks)));
        }
    }
    insta::assert_snapshot!(script.finish());
}

/// A real drum, a phone and a printed card: a false alarm, a wrong ball, a tie and a second stage.
#[test]
fn bingo_night() {
    use crate::bingo::{card, rival};
    use bingo::Action::{Check, Claim, Confirm, Enter, Halt, TakeBack};
    use games::cards::Ball;
    let options = bingo::Options {
        stages: vec![Pattern::Line, Pattern::Corners],
        drum: bingo::Drum::Real,
        ties: Ties::HighBall,
        ..crate::claims::with_paper()
    };
    let setup = bingo::Setup { cards: vec![rival()], balls: Vec::new() };
    let mut script = Script::of(Bingo::open(options, seats(1), setup));
    let enter = |balls: &[u8]| balls.iter().map(|&ball| Input::Host(Enter(Ball(ball)))).collect();
    let (host, claim) = (Input::Host, Input::Seat(Seat(1), Claim));
    let scenes: [Vec<Input<bingo::Action>>; 7] = [
        enter(&[1, 16, 31, 46, 46]),
        vec![claim.clone(), host(Halt), host(Check(8)), host(Check(7)), host(Confirm)],
        enter(&[6, 21, 36, 51, 61]),
        vec![claim.clone(), host(Check(7)), host(TakeBack(Ball(61))), host(Confirm)],
        enter(&[5, 61]),
        vec![claim, Input::Advance, host(Check(7)), host(Confirm), Input::Advance],
        [enter(&[65]), vec![host(Check(7)), host(Confirm)]].concat(),
    ];
    scenes.into_iter().flatten().for_each(|input| script.send(input));
    for card in [rival(), card(0)] {
        script.show(&marked(&card, card.marks(&script.game.public().called)));
    }
    insta::assert_snapshot!(script.finish());
}

#[test]
fn knockout() {
    let mut script = Script::<Knockout>::new(knockout::Options {}, 4);
    let guess = |seat, side| Input::Seat(Seat(seat), knockout::Action::Guess(side));
    (1..=4).for_each(|seat| script.send(guess(seat, Side::Left)));
    script.send(Input::Advance);
    (1..=4).zip([Side::Left, Side::Right].repeat(2)).for_each(|(seat, side)| script.send(guess(seat, side)));
    script.send(Input::Advance);
    let knockout::Phase::PlayOff { chooser, rival } = script.game.public().phase else { panic!("two are left") };
    [rival, chooser].into_iter().for_each(|seat| script.send(guess(seat.0, Side::Right)));
    insta::assert_snapshot!(script.finish());
}

#[test]
fn raffle() {
    let options = raffle::Options { among: Among::Tickets { first: 1, last: 100 }, prizes: 2, ..Default::default() };
    let (mut script, absent) = (Script::<Raffle>::new(options, 0), || Input::Host(raffle::Action::Absent));
    for input in [absent(), Input::Advance, absent(), Input::Advance, Input::Advance, Input::Advance] {
        script.send(input);
    }
    insta::assert_snapshot!(script.finish());
}

/// A game, and a line of text for each input.
struct Script<G> {
    game: G,
    chance: Chance,
    text: String,
}

impl<G: Game<Action: Debug, Event: Debug>> Script<G> {
    fn new(options: G::Options, crowd: u32) -> Self {
        Self::of(G::start(options, seats(crowd), &chance("playthrough")).expect("the options are valid"))
    }

    fn of(game: G) -> Self {
        Self { game, chance: chance("playthrough"), text: String::new() }
    }

    fn send(&mut self, input: Input<G::Action>) {
        let sent = match &input {
            Input::Advance => "advance".to_owned(),
            Input::Host(action) => format!("host: {action:?}"),
            Input::Seat(seat, action) => format!("seat {seat}: {action:?}"),
        };
        let answer = match self.game.play(input, &self.chance) {
            Ok(events) => events.iter().map(|event| format!("{event:?}")).collect::<Vec<_>>().join(", "),
            Err(refusal) => format!("refused: {refusal:?}"),
        };
        self.text += &format!("{sent:<24} → {answer}\n");
    }

    fn show(&mut self, board: &str) {
        self.text += &format!("{board}\n");
    }

    fn is_over(&self) -> bool {
        self.game.status().awaiting == Awaiting::Nobody
    }

    fn finish(self) -> String {
        assert!(self.is_over(), "{}", self.text);
        let awards =
            self.game.awards().into_iter().map(|award| format!("seat {} earns {:?}\n", award.seat, award.merit));
        self.text + &awards.collect::<String>()
    }
}

fn grid<T>(cells: &[T], columns: usize, draw: impl Fn(usize, &T) -> String) -> String {
    let drawn: Vec<String> = cells.iter().enumerate().map(|(index, cell)| draw(index, cell)).collect();
    drawn.chunks(columns).map(|row| format!("    {}\n", row.join(" ").trim_end())).collect()
}

fn marked(card: &Card, marks: Cells) -> String {
    grid(card.cells(), 5, |cell, &number| match number {
        0 => "[  ]".to_owned(),
        _ if marks >> cell & 1 == 1 => format!("[{number:>2}]"),
        _ => format!(" {number:>2} "),
    })
}
