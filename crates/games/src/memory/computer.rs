//! Computer players. All three reason alike, and differ only in what they remember.
//!
//! Each move makes a sure pair or starts on a cell that the player does not know, so none of them stalls.

use super::knowledge::Knowledge;
use super::{Action, Cell, Event, Memory, News, Public, Tile};
use crate::{Computer, Seen, Skill, Stream};

/// How many cells the forgetful player remembers from before its move.
const SHORT_MEMORY: usize = 3;
/// Many times what the classic board needs. On larger ones, the master ignores sums that still leave too many boards.
const SEARCH_STEPS: u32 = 200_000;

impl Computer for Memory {
    fn choose(seen: &Seen<Self>, skill: Skill, stream: &mut Stream) -> Option<Action> {
        let public = &seen.public;
        if public.turn != seen.seat || matches!(public.news, News::Missed | News::Ended { .. }) {
            return None;
        }
        let shown =
            public.tiles.iter().find_map(|tile| if let Tile::Shown(digit) = tile { Some(*digit) } else { None });
        let knowledge = remembered(seen, skill, shown.is_some());
        if public.has_deck {
            return by_recall(public, &knowledge.digits, shown, stream).map(Action::Uncover);
        }
        let boards = knowledge.boards(SEARCH_STEPS).or_else(|| knowledge.without_sums().boards(SEARCH_STEPS))?;

        let covered = public.size.cells().enumerate().filter(|&(_, cell)| public.tile(cell) == Tile::Covered);
        let mut covered: Vec<(usize, Cell, [f64; 10])> =
            covered.map(|(index, cell)| (index, cell, boards.chances(index))).collect();
        // Equally good cells are chosen by lot.
        stream.shuffle(&mut covered);
        let promise = |&(index, _, chances): &(usize, Cell, [f64; 10])| match shown {
            Some(digit) => chances.get(usize::from(digit)).copied().unwrap_or(0.0),
            None => {
                let others = || covered.iter().filter(|(other, ..)| *other != index);
                let best_partner = |digit: usize| others().map(|(.., chances)| chances[digit]).fold(0.0, f64::max);
                let pair: f64 = (0..).zip(chances).map(|(digit, chance)| chance * best_partner(digit)).sum();
                if knowledge.digits[index].is_none() || pair == 1.0 { pair } else { -1.0 }
            }
        };
        let best = covered.iter().map(|option| (promise(option), option.1)).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, cell)| Action::Uncover(cell))
    }
}

/// With no sums to reason from: a cell whose pair is known, or else one that is not known at all.
fn by_recall(public: &Public, known: &[Option<u8>], shown: Option<u8>, stream: &mut Stream) -> Option<Cell> {
    let cells = public.size.cells().zip(known.iter().copied());
    let mut covered: Vec<(Cell, Option<u8>)> = cells.filter(|&(cell, _)| public.tile(cell) == Tile::Covered).collect();
    stream.shuffle(&mut covered);
    let makes_pair = |face: u8| match shown {
        Some(shown) => face == shown,
        None => covered.iter().filter(|(_, other)| *other == Some(face)).count() == 2,
    };
    covered.iter().max_by_key(|(_, face)| (face.is_some_and(makes_pair), face.is_none())).map(|&(cell, _)| cell)
}

fn remembered(seen: &Seen<Memory>, skill: Skill, in_mid_move: bool) -> Knowledge {
    let mut knowledge = Knowledge::new(seen.public.size);
    let mut room = if skill == Skill::Forgetful { SHORT_MEMORY + usize::from(in_mid_move) } else { usize::MAX };
    for event in seen.events.iter().rev() {
        match event {
            Event::Missed { .. } if skill != Skill::Master => continue,
            Event::Uncovered { .. } if room == 0 => continue,
            Event::Uncovered { .. } => room -= 1,
            _ => {}
        }
        knowledge.note(event);
    }
    knowledge
}
