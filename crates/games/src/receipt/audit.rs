//! Playing a receipt's round again. Each recorded event must be just what the rules answer to some input, so the
//! verifier holds no rule of its own, and never applies an event that the rules did not make.

use super::{Failure, Receipt};
use crate::bingo::odds::MAX_CARDS;
use crate::{Chance, Input, Seat, Views};

/// How many cards or seats may be gone over again, in all: a hundred corrections in a hall of 100,000 cards.
const MAX_RECOUNTED: usize = 10_000_000;

/// What a verifier must know about a game besides its rules.
pub(super) trait Audit: Views<Event: PartialEq> {
    /// What was altered if the recorded setup is not even well formed.
    const MALFORMED: Failure;

    /// The inputs that can make `event` the first of their events.
    fn causes(event: &Self::Event, options: &Self::Options, entrants: &[Seat]) -> Vec<Input<Self::Action>>;

    /// What was altered if this event is wrong or missing, where that is more than a move.
    fn subject(event: &Self::Event) -> Option<Failure>;

    /// What was altered if the two differ.
    fn difference(dealt: &Self::Setup, recorded: &Self::Setup) -> Option<Failure>;

    /// How many cards or seats are in play.
    fn crowd(_options: &Self::Options, entrants: &[Seat]) -> usize {
        entrants.len()
    }

    /// Whether an event takes a pass over the whole crowd, and can be repeated without end.
    fn recounts(_event: &Self::Event) -> bool {
        false
    }
}

pub(super) fn replay<G: Audit>(
    receipt: &Receipt,
    options: &G::Options,
    entrants: &[Seat],
) -> Result<G::Public, Failure> {
    let events: Vec<G::Event> = serde_json::from_str(receipt.events.get())?;
    let crowd = G::crowd(options, entrants).max(entrants.len());
    if crowd > MAX_CARDS || crowd.saturating_mul(events.iter().filter(|e| G::recounts(e)).count()) > MAX_RECOUNTED {
        return Err(Failure::TooLarge);
    }
    let chance = Chance::new(&receipt.secret, &receipt.phrase, &receipt.terms);
    let setup = G::deal(options, entrants, &chance).map_err(|_| Failure::TermsAltered)?;
    let recorded = serde_json::from_str(receipt.setup.get()).map_err(|_| G::MALFORMED)?;
    if let Some(failure) = G::difference(&setup, &recorded) {
        return Err(failure);
    }

    let mut game = G::open(options.clone(), entrants.to_vec(), setup);
    let mut done = 0;
    while let Some(next) = events.get(done) {
        let answers = G::causes(next, options, entrants).into_iter().map(|input| game.decide(input, &chance));
        let agreed = |answer: &[G::Event]| answer.iter().zip(&events[done..]).take_while(|(a, b)| a == b).count();
        let closest = answers.flatten().max_by_key(|answer| agreed(answer)).unwrap_or_default();
        let same = agreed(&closest);
        done += same;
        if same == 0 || same < closest.len() {
            let subject = [closest.get(same), events.get(done)].into_iter().flatten().find_map(G::subject);
            return Err(subject.unwrap_or(Failure::MoveAltered { event: done + 1 }));
        }
        closest.iter().for_each(|event| game.apply(event));
    }
    if game.status().settled || receipt.abandoned { Ok(game.public()) } else { Err(Failure::Unfinished) }
}
