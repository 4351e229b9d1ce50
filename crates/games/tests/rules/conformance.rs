//! What every game must do, whatever its rules. A new game implements [`Specimen`] and joins the list.

use games::bingo::{self, Bingo, Drum, Marking, Pattern, Ties};
use games::cards::Format;
use games::deal::{self, Deal};
use games::knockout::{self, Knockout};
use games::memory::{self, Memory, Size};
use games::raffle::{self, Among, Raffle};
use games::receipt::{Receipt, verify};
use games::{
    Awaiting, Award, Chance, Game, Input, Json, Money, Participant, Private, Public, Refusal, Round, Seat, Secret,
    Status, Terms,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::specimen::{Specimen, around};
use crate::{chance, deck, faces, seats};

/// Seats come and go in the odd ones.
const SEEDS: std::ops::Range<u32> = 0..6;
/// Three of the printed cards are one person's.
const SAME_HOLDER: [(u32, u32); 2] = [(3, 2), (5, 2)];
const MAX_INPUTS: usize = 20_000;

macro_rules! conform {
    ($($name:ident: $game:ty, $seats:expr, $options:expr;)*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn random_play_ends_and_refusals_change_nothing() {
                SEEDS.for_each(|seed| Record::<$game>::play($options, $seats, seed).check_live_round());
            }

            #[test]
            fn every_prefix_replays() {
                SEEDS.for_each(|seed| Record::<$game>::play($options, $seats, seed).check_replay());
            }

            #[test]
            fn the_receipt_verifies_at_any_point() {
                SEEDS.for_each(|seed| Record::<$game>::play($options, $seats, seed).check_receipts(seed));
            }

            #[test]
            fn nothing_hidden_shows() {
                SEEDS.for_each(|seed| Record::<$game>::play($options, $seats, seed).check_secrecy());
            }
        }
    )*};
}

conform! {
    memory_classic: Memory, 2, memory::Options::CLASSIC;
    memory_alone: Memory, 1, memory::Options { size: Size::FourByFour, hints: true, deck: None };
    memory_six_without_hints: Memory, 6, memory::Options { size: Size::FourByThree, hints: false, deck: None };
    deal_classic: Deal, 1, deal::Options::classic();
    deal_us: Deal, 1, deal::Options::us();
    deal_three_cases: Deal, 1, deal::Options::with_usual_rounds(vec![Money(0), Money(500), Money(500)]);
    bingo_classic: Bingo, 4, bingo::Options::classic(Pattern::Line);
    bingo_by_hand: Bingo, 3, bingo::Options { cards_each: 3, ..by_hand() };
    bingo_in_stages: Bingo, 5, bingo::Options { ties: Ties::HighBall, ..line_then_full(Format::Balls75) };
    bingo_on_paper: Bingo, 2, bingo::Options { late_claims: false, ..with_paper(line_then_full(Format::Balls75)) };
    bingo_real_drum: Bingo, 3, bingo::Options { drum: Drum::Real, ..line_then_full(Format::Balls30) };
    bingo_real_drum_paper_only: Bingo, 0, bingo::Options { drum: Drum::Real, ..with_paper(by_hand()) };
    bingo_real_drum_no_late_claims: Bingo, 3, bingo::Options { drum: Drum::Real, late_claims: false, ..high_ball_on_paper() };
    bingo_real_drum_high_ball: Bingo, 6, bingo::Options { drum: Drum::Real, ties: Ties::HighBall, ..line_then_full(Format::Balls30) };
    bingo_high_ball_on_paper: Bingo, 2, high_ball_on_paper();
    bingo_90: Bingo, 2, bingo::Options { cards_each: 6, ..line_then_full(Format::Balls90) };
    bingo_30: Bingo, 3, bingo::Options { marking: Marking::ByHand, ..line_then_full(Format::Balls30) };
    bingo_just_calling: Bingo, 0, bingo::Options { outside: true, stages: vec![Pattern::Any, Pattern::Full], ..bingo::Options::default() };
    bingo_outside_cards_too: Bingo, 2, bingo::Options { outside: true, drum: Drum::Real, late_claims: false, ..high_ball_on_paper() };
    bingo_narrowed: Bingo, 3, bingo::Options { narrowed: true, stages: vec![Pattern::Corners, Pattern::X], ..bingo::Options::default() };
    bingo_narrowed_real_drum: Bingo, 2, bingo::Options { narrowed: true, drum: Drum::Real, stages: vec![Pattern::Corners], ..by_hand() };
    bingo_deck_3x3: Bingo, 4, line_then_full(deck(12, "3x3"));
    bingo_deck_3x3_free: Bingo, 3, bingo::Options { drum: Drum::Real, ties: Ties::HighBall, ..line_then_full(deck(8, "3x3-free")) };
    bingo_deck_4x4: Bingo, 2, bingo::Options { outside: true, ..with_paper(line_then_full(deck(54, "4x4"))) };
    bingo_deck_5x5: Bingo, 3, bingo::Options { marking: Marking::ByHand, ..line_then_full(deck(200, "5x5")) };
    bingo_deck_5x5_free: Bingo, 2, bingo::Options { late_claims: false, ..with_paper(line_then_full(deck(24, "5x5-free"))) };
    bingo_clues: Bingo, 4, bingo::Options { clues: true, shown: true, ..line_then_full(deck(20, "3x3")) };
    bingo_clues_on_paper: Bingo, 2, bingo::Options { clues: true, outside: true, ..with_paper(line_then_full(deck(37, "4x4"))) };
    bingo_clues_real_deck: Bingo, 2, bingo::Options { clues: true, drum: Drum::Real, ..line_then_full(deck(20, "3x3")) };
    memory_deck_4x3: Memory, 2, memory::Options::of_deck(faces(6), Size::FourByThree);
    memory_deck_4x4: Memory, 1, memory::Options::of_deck(faces(24), Size::FourByFour);
    memory_deck_5x4: Memory, 2, memory::Options::of_deck(faces(54), Size::FiveByFour);
    memory_deck_6x4: Memory, 3, memory::Options::of_deck(faces(12), Size::SixByFour);
    memory_deck_6x5: Memory, 2, memory::Options::of_deck(faces(200), Size::SixByFive);
    knockout_of_two: Knockout, 2, knockout::Options {};
    knockout_of_nine: Knockout, 9, knockout::Options {};
    raffle_of_cards: Raffle, 0, raffle::Options { prizes: 4, paper: (1..=9).collect(), ..raffle::Options::default() };
    raffle_of_tickets: Raffle, 0, raffle::Options { among: Among::Tickets { first: 0, last: 30 }, prizes: 3, barred: vec![7], ..raffle::Options::default() };
    raffle_of_those_present: Raffle, 5, raffle::Options { among: Among::Present, prizes: 6, repeats: true, ..raffle::Options::default() };
}

#[test]
fn a_public_view_does_not_grow_with_the_crowd() {
    fn check<G: Specimen>(options: G::Options, action: impl Fn(u32) -> G::Action) {
        let largest_view = |crowd: u32| {
            let mut game = G::start(options.clone(), seats(crowd), &chance(0)).expect("a crowd may play");
            let mut largest = 0;
            let mut send = |input| {
                let accepted = game.play(input, &chance(0)).is_ok();
                let view = serde_json::to_value(game.public()).expect("a view is plain data");
                largest = largest.max(leaves(&view));
                assert!(view.to_string().len() < 1024, "{view}");
                accepted
            };
            loop {
                (1..=crowd).for_each(|seat| _ = send(Input::Seat(Seat(seat), action(seat))));
                if !send(Input::Advance) {
                    return largest;
                }
            }
        };
        assert_eq!(largest_view(900), largest_view(450));
    }
    // One cell wins, so that a fifteenth of the crowd ties on the first ball of column B.
    let one_cell = bingo::Options { stages: vec![Pattern::Drawn(1)], ..by_hand() };
    check::<Bingo>(one_cell.clone(), |_| bingo::Action::Claim);
    check::<Bingo>(bingo::Options { ties: Ties::HighBall, ..one_cell }, |_| bingo::Action::Claim);
    // Half are wrong each time.
    let duel = std::cell::Cell::new(0);
    check::<Knockout>(knockout::Options {}, |seat| {
        duel.set(duel.get() + u32::from(seat == 1));
        let left = seat >> (duel.get() % 10) & 1 == 1;
        knockout::Action::Guess(if left { knockout::Side::Left } else { knockout::Side::Right })
    });
}

/// Everything that anyone can learn of a round at one moment.
#[derive(Debug, PartialEq)]
struct Frame {
    public: Public,
    private: Vec<Option<Private>>,
    unclaimed: Vec<Participant>,
    status: Status,
    awards: Vec<Award>,
}

/// One game of random play.
struct Record<G: Specimen> {
    options: G::Options,
    crowd: u32,
    chance: Chance,
    setup: G::Setup,
    events: Vec<G::Event>,
    turns: Vec<Turn<G>>,
}

/// What a table can tell a game.
#[derive(Clone, Debug)]
enum Message<A> {
    Input(Input<A>),
    Present(Seat, bool),
    Group,
}

impl<A: Copy> Message<A> {
    fn send<G: Specimen<Action = A>>(&self, game: &mut G, chance: &Chance) -> Result<Vec<G::Event>, Refusal> {
        match *self {
            Self::Input(ref input) => game.play(input.clone(), chance),
            Self::Group => Ok(Vec::from_iter(game.group_paper(SAME_HOLDER.into()).inspect(|event| game.apply(event)))),
            Self::Present(seat, present) => Ok(game.set_present(seat, present, chance)),
        }
    }
}

/// A message, its answer, and how things stood afterwards.
struct Turn<G: Specimen> {
    input: Message<G::Action>,
    refusal: Option<Refusal>,
    events_so_far: usize,
    frame: Frame,
}

impl<G: Specimen> Record<G> {
    fn play(options: G::Options, crowd: u32, seed: u32) -> Self {
        let terms = json(&Terms { options: options.clone().into(), entrants: seats(crowd) });
        let (chance, mut dice) = (Chance::new(&secret(seed), "", terms.get()), chance(seed).stream("random play"));
        let setup = G::deal(&options, &seats(crowd), &chance).expect("the options are valid");
        let mut record = Self { options, crowd, chance, setup, events: Vec::new(), turns: Vec::new() };
        let mut game = record.open(record.setup.clone());
        while game.status().awaiting != Awaiting::Nobody {
            assert!(record.turns.len() < MAX_INPUTS, "seed {seed} does not end");
            let action = G::any_action(&record.options, &mut dice);
            let seat = Seat(around(crowd as u8, &mut dice).into());
            let input = match dice.below(4) {
                _ if record.turns.is_empty() => Message::Group,
                _ if seed % 2 == 1 && dice.below(10) == 0 => Message::Present(seat, dice.below(3) > 0),
                0 => Message::Input(Input::Advance),
                1 => Message::Input(Input::Seat(seat, action)),
                _ => Message::Input(Input::Host(action)),
            };
            let refusal = input.send(&mut game, &record.chance).map(|events| record.events.extend(events)).err();
            record.turns.push(Turn { input, refusal, events_so_far: record.events.len(), frame: record.frame(&game) });
        }
        assert!(game.status().settled);
        assert_eq!(game.play(Input::Advance, &record.chance), Err(Refusal::RoundOver));
        record
    }

    /// The same inputs, sent as a table sends them, get the same answers.
    fn check_live_round(&self) {
        let terms = self.terms();
        let setup = terms.deal(&self.chance).expect("the options are valid");
        let mut round = terms.open(&setup, self.chance.clone()).expect("a fresh setup opens");
        let mut before = &self.frame(&self.open(self.setup.clone()));
        let mut stored = Vec::new();
        for Turn { input, refusal, frame, .. } in &self.turns {
            let answer = match *input {
                Message::Input(Input::Advance) => round.play(Input::Advance),
                Message::Input(Input::Host(action)) => round.play(Input::Host(action.into())),
                Message::Input(Input::Seat(seat, action)) => round.play(Input::Seat(seat, action.into())),
                Message::Group => Ok(round.group_paper(SAME_HOLDER.into())),
                Message::Present(seat, present) => Ok(round.set_present(seat, present)),
            };
            assert_eq!(&answer.map(|events| stored.extend(events)).err(), refusal, "{input:?}");
            assert_eq!(&self.round_frame(&*round), frame, "after {input:?}");
            assert!(refusal.is_none() || frame == before, "{input:?} was refused, yet changed the game");
            assert!(frame.status.step >= before.status.step, "{input:?} took the step back");
            before = frame;
        }
        assert!(stored.iter().map(|event| event.get().to_owned()).eq(self.events.iter().map(|e| json(e).to_string())));
    }

    fn check_replay(&self) {
        let (terms, setup) = (through_json(&self.terms()), json(&self.setup));
        // Another secret, since replay must not need the real one.
        let mut round = terms.open(&setup, chance("lost")).expect("a stored setup opens");
        let mut replayed = 0;
        for Turn { input, events_so_far, frame, .. } in self.accepted() {
            for event in &self.events[replayed..*events_so_far] {
                round.replay(&json(event)).expect("a stored event replays");
            }
            replayed = *events_so_far;
            let Frame { public, private, unclaimed, status, awards } = self.round_frame(&*round);
            let (public, private, unclaimed, status) = through_json(&(public, private, unclaimed, status));
            assert_eq!(&Frame { public, private, unclaimed, status, awards }, frame, "after {input:?}");
        }
        let whole = G::replay(self.options.clone(), seats(self.crowd), self.setup.clone(), &self.events);
        assert_eq!(Some(&self.frame(&whole)), self.turns.last().map(|turn| &turn.frame));
    }

    /// A verifier has rules of its own, so a game that changes one without a new receipt version fails here.
    fn check_receipts(&self, seed: u32) {
        let (terms, moves) = (json(&self.terms()), self.accepted().collect::<Vec<_>>());
        for turn in moves.iter().rev().step_by(moves.len().div_ceil(8)) {
            let (events, abandoned) = (&self.events[..turn.events_so_far], !turn.frame.status.settled);
            let game = G::replay(self.options.clone(), seats(self.crowd), self.setup.clone(), events);
            let (version, setup) = (game.receipt_version(events), json(&self.setup));
            let receipt = Receipt::new(version, secret(seed), "", terms.get(), setup, json(&events), abandoned);
            assert_eq!(verify(&receipt, None).map(|summary| summary.outcome).as_ref(), Ok(&turn.frame.public));
        }
    }

    /// Plays again on a disguised setup, rather than replaying, so that an event which tells too much is caught too.
    fn check_secrecy(&self) {
        let mut disguises = 0;
        for (last, turn) in self.accepted().enumerate() {
            let seen = &self.events[..turn.events_so_far];
            let mut setup = self.setup.clone();
            G::disguise(&self.options, &mut setup, seen);
            if setup == self.setup {
                continue;
            }
            disguises += 1;
            let mut twin = self.open(setup);
            let inputs = self.accepted().take(last + 1).map(|turn| turn.input.clone());
            let events: Vec<G::Event> = inputs
                .flat_map(|input| input.send(&mut twin, &self.chance).expect("the twin accepts it too"))
                .collect();
            assert_eq!(events, seen);
            assert_eq!(self.frame(&twin), turn.frame, "after {:?}", turn.input);
        }
        assert_eq!(disguises > 0, G::hides_something(&self.options));
    }

    fn accepted(&self) -> impl Iterator<Item = &Turn<G>> {
        self.turns.iter().filter(|turn| turn.refusal.is_none())
    }

    fn open(&self, setup: G::Setup) -> G {
        G::open(self.options.clone(), seats(self.crowd), setup)
    }

    fn terms(&self) -> Terms {
        Terms { options: self.options.clone().into(), entrants: seats(self.crowd) }
    }

    /// One seat more than plays, for what a latecomer sees.
    fn watchers(&self) -> impl Iterator<Item = Seat> {
        seats(self.crowd + 1).into_iter()
    }

    fn frame(&self, game: &G) -> Frame {
        let private = self.watchers().map(|seat| game.private(seat).map(Into::into)).collect();
        Frame {
            public: game.public().into(),
            private,
            unclaimed: game.unclaimed(),
            status: game.status(),
            awards: game.awards(),
        }
    }

    fn round_frame(&self, round: &dyn Round) -> Frame {
        let private = self.watchers().map(|seat| round.private(seat)).collect();
        Frame {
            public: round.public(),
            private,
            unclaimed: round.unclaimed(),
            status: round.status(),
            awards: round.awards(),
        }
    }
}

fn secret(seed: u32) -> Secret {
    Secret::from_seed(&seed.to_string())
}

fn by_hand() -> bingo::Options {
    bingo::Options { marking: Marking::ByHand, ..bingo::Options::default() }
}

fn line_then_full(format: Format) -> bingo::Options {
    bingo::Options { format, stages: vec![Pattern::Line, Pattern::Full], ..bingo::Options::default() }
}

fn with_paper(options: bingo::Options) -> bingo::Options {
    let cards = games::cards::card_set(options.format, 5, &[], &mut chance("paper").stream("cards"));
    bingo::Options { paper: (1..).zip(cards).collect(), ..options }
}

fn high_ball_on_paper() -> bingo::Options {
    bingo::Options { ties: Ties::HighBall, cards_each: 2, ..with_paper(line_then_full(Format::Balls30)) }
}

fn json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).expect("it is plain data")
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(json(value).get()).expect("it reads back")
}

/// A size that ignores how many digits a count has.
fn leaves(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(leaves).sum(),
        Value::Object(fields) => fields.values().map(leaves).sum(),
        _ => 1,
    }
}
