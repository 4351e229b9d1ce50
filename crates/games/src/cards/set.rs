//! Sets of cards in any format, no two with the same numbers.

use std::collections::HashSet;

use super::{Balls, Card, Format, column_rule, deck};
use crate::Stream;

/// Makes `count` cards, none with the numbers of another or of a card in `taken`.
///
/// Ninety-ball tickets come in strips of six. The hall's limits keep `count` and `taken` far below the
/// 1,728,000 different cards of the smallest format of balls. A small deck repeats a card's faces once it has no others.
pub fn card_set(format: Format, count: usize, taken: &[Card], stream: &mut Stream) -> Vec<Card> {
    let next_batch: &dyn Fn(&mut Stream) -> Vec<Card> = match format {
        Format::Balls75 => &|stream| column_rule::cards(count, stream),
        Format::Balls90 => &strip,
        Format::Balls30 => &|stream| vec![small_card(stream)],
        Format::Deck(faces, grid) => return deck::cards(faces, grid, count, taken, stream),
    };
    let mut seen: HashSet<Balls> = taken.iter().map(Card::numbers).collect();
    let mut cards = Vec::with_capacity(count);
    while cards.len() < count {
        // Each batch is kept or dropped whole, since the column rule and a strip hold only for all of it.
        let batch = next_batch(stream);
        if seen.is_empty() || batch.iter().all(|card| !seen.contains(&card.numbers())) {
            if cards.len() + batch.len() < count {
                seen.extend(batch.iter().map(Card::numbers));
            }
            cards.extend(batch);
        }
    }
    cards.truncate(count);
    cards
}

fn small_card(stream: &mut Stream) -> Card {
    let mut card = Card::blank(Format::Balls30);
    for column in 0..3 {
        let mut numbers = column_numbers(Format::Balls30, column);
        (0..).zip(stream.draw(&mut numbers, 3)).for_each(|(row, &number)| card.set(row, column, number));
    }
    card
}

/// Six tickets that hold every number once.
fn strip(stream: &mut Stream) -> Vec<Card> {
    let mut columns: [Vec<u8>; 9] = std::array::from_fn(|column| column_numbers(Format::Balls90, column));
    columns.iter_mut().for_each(|numbers| stream.shuffle(numbers));
    let tickets = column_heights(&columns, stream).map(|heights| {
        let mut ticket = Card::blank(Format::Balls90);
        for (column, rows) in layout(heights, stream).into_iter().enumerate() {
            let mut numbers: Vec<u8> = columns[column].drain(..heights[column]).collect();
            numbers.sort_unstable();
            (0..3).filter(|row| rows >> row & 1 == 1).zip(numbers).for_each(|(row, n)| ticket.set(row, column, n));
        }
        ticket
    });
    tickets.to_vec()
}

/// How many numbers each ticket takes from each column: one each, and the 36 left over dealt six to a ticket.
fn column_heights(columns: &[Vec<u8>; 9], stream: &mut Stream) -> [[usize; 9]; 6] {
    let mut spare: Vec<usize> = (0..9).flat_map(|column| vec![column; columns[column].len() - 6]).collect();
    loop {
        stream.shuffle(&mut spare);
        let mut heights = [[1; 9]; 6];
        spare.iter().enumerate().for_each(|(index, &column)| heights[index / 6][column] += 1);
        if heights.as_flattened().iter().all(|&height| height <= 3) {
            return heights;
        }
    }
}

/// The rows that each column fills, as bits, such that every row has five numbers.
fn layout(heights: [usize; 9], stream: &mut Stream) -> [u8; 9] {
    loop {
        let layout = heights.map(|height| match height {
            1 => 1 << stream.below(3),
            2 => 0b111 ^ (1 << stream.below(3)),
            _ => 0b111,
        });
        if (0..3).all(|row| layout.iter().filter(|&&rows| rows >> row & 1 == 1).count() == 5) {
            return layout;
        }
    }
}

fn column_numbers(format: Format, column: usize) -> Vec<u8> {
    format.drum().filter(|&ball| format.column(ball) == column).map(|ball| ball.0).collect()
}
