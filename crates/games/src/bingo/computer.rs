//! A computer player: it shouts as soon as one of its cards is complete.

use super::{Action, Bingo, Card, Phase};
use crate::{Computer, Private, Seen, Skill, Stream};

impl Computer for Bingo {
    fn choose(seen: &Seen<Self>, _: Skill, _: &mut Stream) -> Option<Action> {
        let (public, Some(Private::Bingo(own))) = (&seen.public, &seen.private) else { return None };
        if !public.needs_claims || own.claimed || !matches!(public.phase, Phase::Drawing | Phase::Claims) {
            return None;
        }
        let ways = public.pattern().ways(public.format).ok()?;
        let complete = |card: &Card| {
            let marks = card.marks(&public.called);
            ways.iter().any(|way| way & !marks == 0)
        };
        own.cards.iter().any(complete).then_some(Action::Claim)
    }
}
