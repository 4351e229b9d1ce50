//! Dealing cards from a deck.

use std::collections::HashSet;

use super::{Ball, Balls, Card, Faces, Format, Grid};
use crate::Stream;

/// How often a card that repeats another, cell for cell, is shuffled before it is let through.
const RESHUFFLES: usize = 20;

/// Cards are dealt from a pile, to which a shuffled deck is added whenever it runs low, so every face comes up about as
/// often. No step favours any face, so each card alone is uniformly random.
pub(super) fn cards(faces: Faces, grid: Grid, count: usize, taken: &[Card], stream: &mut Stream) -> Vec<Card> {
    let (format, size) = (Format::Deck(faces, grid), grid.faces());
    let hands_there_are = choices(faces.count.into(), size);
    let mut hands: HashSet<Balls> = taken.iter().map(Card::numbers).collect();
    let mut laid: HashSet<Card> = taken.iter().copied().collect();
    let mut pile = Vec::new();
    let mut next_card = || {
        if hands.len() >= hands_there_are {
            hands.clear();
        }
        let mut hand = take(&mut pile, faces, size, stream);
        while !hands.insert(hand.iter().copied().map(Ball).collect()) {
            hand = stream.draw(&mut faces.numbers(), size).to_vec();
        }
        for _ in 0..RESHUFFLES {
            if laid.insert(Card::filled(format, &hand)) {
                break;
            }
            stream.shuffle(&mut hand);
        }
        Card::filled(format, &hand)
    };
    (0..count).map(|_| next_card()).collect()
}

/// The first `size` different faces of the pile. Those that are passed over stay on top.
fn take(pile: &mut Vec<u8>, faces: Faces, size: usize, stream: &mut Stream) -> Vec<u8> {
    if pile.len() < size {
        let mut deck = faces.numbers();
        stream.shuffle(&mut deck);
        pile.extend(deck);
    }
    let mut hand = Vec::with_capacity(size);
    pile.retain(|face| {
        let stays = hand.len() == size || hand.contains(face);
        hand.extend((!stays).then_some(*face));
        stays
    });
    hand
}

/// In how many ways `chosen` can be taken from `all`, unless that is more than can be counted.
fn choices(all: usize, chosen: usize) -> usize {
    let ways = (0..chosen.min(all - chosen))
        .try_fold(1_usize, |ways, index| Some(ways.checked_mul(all - index)? / (index + 1)));
    ways.unwrap_or(usize::MAX)
}
