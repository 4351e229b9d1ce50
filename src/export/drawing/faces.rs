//! A deck, ready to be drawn many times.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use games::cards::Ball;
use hall::{Deck, Illustration, Line, Store};

use super::Picture;
use super::canvas::{Align, Area, Canvas, Weight};
use super::paragraph::Paragraph;
use crate::illustrations::{self, Piece};
use crate::words::deck::is_short;

pub struct Faces {
    pub deck: Arc<Deck>,
    /// Each is made from its file when it is first drawn, since a preview needs only a few.
    pictures: HashMap<Illustration, (Vec<u8>, OnceLock<Option<Picture>>)>,
}

impl Faces {
    pub async fn load(store: &Store, deck: Arc<Deck>) -> Self {
        let in_texts = Self::texts(&deck).flat_map(illustrations::pieces).filter_map(|piece| match piece {
            Piece::Emoji(emoji) => as_illustration(emoji),
            Piece::Words(_) => None,
        });
        let all: Vec<Illustration> =
            deck.faces.iter().filter_map(|face| face.picture.clone()).chain(in_texts).collect();
        let mut pictures = HashMap::new();
        for illustration in all {
            let file = Picture::file_of(store, &illustration).await.unwrap_or_default();
            pictures.insert(illustration, (file, OnceLock::new()));
        }
        Self { deck, pictures }
    }

    /// All that may be printed of a deck.
    pub fn texts(deck: &Deck) -> impl Iterator<Item = &str> {
        deck.faces.iter().flat_map(|face| {
            let lines = [&face.text].into_iter().chain(&face.verse).map(|line| &**line);
            lines.chain(face.clues.iter().map(|clue| &**clue))
        })
    }

    pub fn picture(&self, illustration: &Illustration) -> Option<&Picture> {
        let (file, picture) = self.pictures.get(illustration)?;
        picture.get_or_init(|| Picture::of_face(illustration, file)).as_ref()
    }

    /// Its picture over its text, or either alone, as large as the area allows.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Area, ball: Ball) {
        let (Some(face), side) = (self.deck.face(ball), area.width.min(area.height)) else { return };
        if self.deck.is_numbered() {
            let corner = Area { height: side * 0.12, ..area.cut_top(side * 0.085) };
            canvas.line(&ball.to_string(), corner, side * 0.12, Weight::Bold, Align::Left);
        }
        let Some(picture) = face.picture.as_ref().and_then(|it| self.picture(it)) else {
            return self.write(
                canvas,
                &face.text,
                area,
                side * if is_short(&face.text) { 0.5 } else { 0.24 },
                Weight::Bold,
                Align::Centre,
            );
        };
        let share = match face.text.chars().count() {
            0 => 0.0,
            1..3 => 0.36,
            3..16 => 0.21,
            _ => 0.34,
        };
        let caption = area.cut_bottom(area.height * share);
        canvas.picture(picture, area.inset(side * 0.025));
        let size = side * if face.text.chars().nth(2).is_none() { 0.34 } else { 0.155 };
        self.write(canvas, &face.text, caption, size, Weight::Bold, Align::Centre);
    }

    /// Wrapped, and smaller than `size` if it would not fit.
    pub fn write(&self, canvas: &mut Canvas, text: &str, area: Area, size: f32, weight: Weight, align: Align) {
        let emoji = |emoji: &str| self.picture(&as_illustration(emoji)?);
        Paragraph::new(canvas, text, weight).draw(canvas, area, size, align, &emoji);
    }
}

fn as_illustration(emoji: &str) -> Option<Illustration> {
    Line::new(emoji).ok().map(Illustration::Art)
}
