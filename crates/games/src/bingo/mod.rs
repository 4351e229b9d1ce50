//! Bingo with 75, 90 or 30 balls or a deck, on screens and on paper.

mod claims;
mod computer;
mod corrections;
mod draw;
mod event;
mod holders;
mod hosting;
pub mod odds;
mod options;
mod outside;
mod pattern;
mod tally;
mod view;
mod wins;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use corrections::Amendment;
pub use event::{Action, Event, Verdict, Win};
pub use options::{Drum, Marking, Options, Ties};
pub use outside::Outside;
pub use pattern::Pattern;
use tally::Tally;
pub use view::{Check, Loss, Private, Public, ShownCard, Winners, WinningCard};

use crate::cards::{Ball, Balls, Card, Cells, card_set};
use crate::traits::require_entrants;
use crate::{Awaiting, Award, Chance, Correction, Input, Merit, Participant, Refusal, Rules, Seat, Status, Timer};

#[derive(Clone)]
pub struct Bingo {
    options: Options,
    entrants: Vec<Seat>,
    /// The entrants' places in `entrants`, sorted by seat.
    by_seat: Vec<usize>,
    /// Each entrant's cards in turn, then the paper ones. Events name a card by its index here.
    cards: Vec<Card>,
    /// The numbers of each outside card that the host has accepted. Their indexes follow those of `cards`.
    outside: Vec<Balls>,
    /// The numbers read so far from the one in the host's hand.
    read: Balls,
    drum: Vec<Ball>,
    /// How many balls there are to call, and the columns that have none.
    balls: usize,
    left_out: Vec<usize>,
    called: Vec<Ball>,
    /// How many were out when their answers were last revealed.
    answered: usize,
    tally: Tally,
    /// An index into the options' stages.
    stage: usize,
    /// How many balls were out when each stage opened.
    opened_on: [usize; Options::MAX_STAGES],
    /// The balls, besides the last, that nobody could have claimed with sooner. Only corrections make any.
    spared: Vec<Ball>,
    phase: Phase,
    /// The true claims so far, with the number of balls that each card needed.
    claims: BTreeMap<usize, usize>,
    /// The claims that the stage's winners have just beaten.
    beaten: BTreeMap<usize, usize>,
    /// The printed card on the TV.
    checked: Option<usize>,
    wins: Vec<Win>,
    contests: [Contest; Options::MAX_STAGES],
    /// What the host has put right since the last ball.
    amendments: Vec<Amendment>,
    /// Outside cards that were removed before they had won, and so lost no prize.
    mistaken: Vec<Participant>,
    /// The entrants who have lost their seats.
    absent: BTreeSet<Seat>,
    /// From [`Event::Grouped`].
    same_holder: Vec<(u32, u32)>,
    step: u32,
}

/// What a stage remembers, in case its win is undone.
#[derive(Clone, Default)]
struct Contest {
    /// The cards that were claimed or checked since the draw last stopped. Nobody has to show one twice.
    presented: BTreeSet<usize>,
    /// Each owner's ball in a "bola mayor". Nobody draws twice.
    drawn: BTreeMap<Participant, Ball>,
    voided: Vec<Participant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub cards: Vec<Card>,
    /// In the order they will come out; empty for a real drum.
    pub balls: Vec<Ball>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Drawing,
    Claims,
    StageWon,
    Over,
}

impl Rules for Bingo {
    type Options = Options;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn deal(options: &Options, entrants: &[Seat], chance: &Chance) -> Result<Setup, Refusal> {
        options.check()?;
        require_entrants(entrants, usize::from(!options.has_paper()), options.most_players().unwrap_or(usize::MAX))?;
        if options.stages.contains(&Pattern::Any) && !(entrants.is_empty() && options.paper.is_empty()) {
            return Err(Refusal::PatternNeeded);
        }
        let paper: Vec<Card> = options.paper.iter().map(|&(_, card)| card).collect();
        let count = entrants.len() * usize::from(options.cards_each);
        let cards = card_set(options.format, count, &paper, &mut chance.stream("cards"));
        let mut balls = Vec::new();
        if options.drum == Drum::Virtual {
            balls = options.balls();
            chance.stream("balls").shuffle(&mut balls);
        }
        Ok(Setup { cards, balls })
    }

    fn open(options: Options, entrants: Vec<Seat>, setup: Setup) -> Self {
        let mut cards = setup.cards;
        cards.resize(entrants.len() * usize::from(options.cards_each), Card::blank(options.format));
        cards.extend(options.paper.iter().map(|&(_, card)| card));
        let mut by_seat: Vec<usize> = (0..entrants.len()).collect();
        by_seat.sort_by_key(|&place| entrants[place]);
        let mut game = Self {
            called: Vec::with_capacity(options.format.balls().into()),
            balls: options.balls().len(),
            left_out: options.left_out(),
            options,
            entrants,
            by_seat,
            cards,
            outside: Vec::new(),
            read: Balls::default(),
            drum: setup.balls,
            answered: 0,
            tally: Tally::default(),
            stage: 0,
            opened_on: [0; Options::MAX_STAGES],
            spared: Vec::new(),
            phase: Phase::Drawing,
            claims: BTreeMap::new(),
            beaten: BTreeMap::new(),
            checked: None,
            wins: Vec::new(),
            contests: Default::default(),
            amendments: Vec::new(),
            mistaken: Vec::new(),
            absent: BTreeSet::new(),
            same_holder: Vec::new(),
            step: 0,
        };
        game.recount();
        game
    }

    fn decide(&self, input: Input<Action>, chance: &Chance) -> Result<Vec<Event>, Refusal> {
        use Phase::{Claims, Drawing, Over, StageWon};
        let open = self.is_contested() && self.options.needs_claims();
        let (real, outside) = (self.options.drum == Drum::Real, open && self.options.outside);
        match (self.phase, input) {
            (_, Input::Seat(_, action)) if action != Action::Claim => Err(Refusal::HostOnly),
            (_, Input::Host(Action::TakeBack(ball))) if real => self.correct(ball, Some(ball), None, chance),
            (_, Input::Host(Action::Replace { ball, with })) if real => {
                self.correct(ball, Some(ball), Some(with), chance)
            }
            (_, Input::Host(Action::Insert { ball, before })) if real => self.correct(before, None, Some(ball), chance),
            (Claims | StageWon | Over, Input::Host(Action::Void(winner))) => self.void(winner, chance),
            (Over, _) => Err(Refusal::RoundOver),
            (Drawing, Input::Advance) => self.draw(chance),
            (Drawing | Claims, Input::Host(Action::Reveal)) if self.is_hiding() => Ok(self.reveal(chance)),
            (Drawing, Input::Host(Action::Enter(ball))) if real => self.enter(ball, chance),
            (Drawing, Input::Host(Action::Halt)) if open => Ok(vec![Event::Halted]),
            (_, Input::Seat(seat, _)) if open => self.claim(seat),
            (_, Input::Host(Action::Check(number))) if open => self.check(number),
            (_, Input::Host(Action::Read(numbers))) if outside => self.read(self.read.with(numbers)),
            (Claims, Input::Host(Action::Unread(numbers))) if outside => self.read(self.read.without(numbers)),
            (_, Input::Host(Action::Accept(number))) if outside => self.accept(number),
            (Claims, Input::Host(Action::Confirm)) => Ok(vec![self.confirm(chance)]),
            (Claims, Input::Advance) if !self.options.has_paper() => Ok(vec![self.confirm(chance)]),
            (StageWon, Input::Advance) => Ok(self.with_consequences(Event::StageBegan, chance)),
            _ => Err(Refusal::NotNow),
        }
    }

    fn attend(&self, seat: Seat, present: bool, chance: &Chance) -> Vec<Event> {
        match (self.cards_of(seat), present, self.absent.contains(&seat)) {
            (Some(_), false, false) => vec![Event::Withdrew { seat }],
            (Some(_), true, true) => self.with_consequences(Event::Returned { seat }, chance),
            _ => Vec::new(),
        }
    }

    fn apply(&mut self, event: &Event) {
        match *event {
            // These leave the step alone, so that they restart no timer.
            Event::Grouped { ref same_holder } => self.same_holder.clone_from(same_holder),
            Event::Claimed { card, on_ball } => {
                self.claims.insert(card, on_ball);
                let together = self.shown_with(card);
                self.contest().presented.extend(together);
            }
            Event::Checked { card, .. } => {
                (self.read, self.checked) = (Balls::default(), Some(card));
                self.contest().presented.insert(card);
            }
            Event::Withdrew { seat } => self.mark_absence(seat, true),
            Event::Returned { seat } => self.mark_absence(seat, false),
            Event::Read { numbers } => (self.read, self.checked) = (numbers, None),
            Event::Accepted { numbers } => {
                self.outside.push(numbers);
                (self.read, self.checked) = (Balls::default(), None);
            }

            Event::Called { ball } => {
                self.draw_on();
                self.called.push(ball);
                self.tally.mark(ball);
                self.spared.clear();
                self.amendments.clear();
            }
            Event::Revealed => {
                self.answered = self.called.len();
                // The answer gets a turn of the clock to itself, but the time for claims runs on.
                self.step += u32::from(self.phase == Phase::Drawing);
            }
            Event::Halted => self.begin_step(Phase::Claims),
            Event::Resumed => self.draw_on(),
            Event::Won(ref win) => self.record(win),
            Event::StageBegan => {
                self.begin_step(Phase::Drawing);
                self.stage += 1;
                self.open_stage_now();
                self.spared.clear();
                self.amendments.clear();
                self.recount();
            }
            Event::Corrected { correction, reopens } => self.splice(correction, reopens),
            Event::TakenBack { ball, reopens } => {
                let place = self.called.iter().take_while(|&&called| called != ball).count() + 1;
                let stage = self.stage;
                self.splice(Correction { place, removed: Some(ball), added: None }, reopens);
                // In the first version of the record, nobody was late for an earlier stage that opened again.
                if self.stage < stage {
                    self.open_stage_now();
                }
                self.contests = Default::default();
            }
            Event::Voided { winner } => self.disqualify(winner),
        }
    }

    fn status(&self) -> Status {
        let awaiting = match self.phase {
            Phase::Drawing if self.options.drum == Drum::Virtual => Awaiting::Timer(Timer::Ball),
            Phase::Claims if !self.options.has_paper() => Awaiting::Timer(Timer::Claims),
            Phase::Drawing | Phase::Claims | Phase::StageWon => Awaiting::Host,
            Phase::Over => Awaiting::Nobody,
        };
        Status { step: self.step, awaiting, settled: self.phase == Phase::Over }
    }

    fn awards(&self) -> Vec<Award> {
        let seats = self.wins.iter().flat_map(|win| self.winners(win)).filter_map(|holder| match holder {
            Participant::Seat(seat) => Some(seat),
            _ => None,
        });
        seats.map(|seat| Award { seat, merit: Merit::Win }).collect()
    }

    /// A shout is judged when it arrives, whichever ball the phone was showing.
    fn outlasts_step(action: &Action) -> bool {
        matches!(action, Action::Claim | Action::Halt | Action::Check(_) | Action::Read(_))
    }

    fn receipt_version(&self, events: &[Event]) -> u32 {
        use Event::{Corrected, Grouped, Voided, Withdrew};
        let is_newer =
            |event: &Event| matches!(event, Corrected { .. } | Grouped { .. } | Voided { .. } | Withdrew { .. });
        let Options { outside, narrowed, clues, format, .. } = self.options;
        if outside || narrowed || clues || format.faces().is_some() || events.iter().any(is_newer) { 2 } else { 1 }
    }
}

impl Bingo {
    /// Whether the stage is still to be won.
    fn is_contested(&self) -> bool {
        matches!(self.phase, Phase::Drawing | Phase::Claims)
    }

    fn contest(&mut self) -> &mut Contest {
        &mut self.contests[self.stage.min(Options::MAX_STAGES - 1)]
    }

    fn open_stage_now(&mut self) {
        self.opened_on[self.stage.min(Options::MAX_STAGES - 1)] = self.called.len();
    }

    fn begin_step(&mut self, phase: Phase) {
        (self.phase, self.checked, self.read) = (phase, None, Balls::default());
        self.claims.clear();
        self.beaten.clear();
        self.step += 1;
    }

    fn draw_on(&mut self) {
        self.begin_step(Phase::Drawing);
        self.contest().presented.clear();
    }

    fn ways(&self, stage: usize) -> Vec<Cells> {
        self.options.stages.get(stage).and_then(|pattern| pattern.ways(self.options.format).ok()).unwrap_or_default()
    }

    fn recount(&mut self) {
        self.tally = Tally::new(&self.cards, self.ways(self.stage), &self.called);
        let voided = self.contests.iter().flat_map(|contest| &contest.voided).copied();
        for holder in self.absent.iter().copied().map(Participant::Seat).chain(voided) {
            self.held_by(holder).for_each(|card| self.tally.set_out(card, true));
        }
    }
}
