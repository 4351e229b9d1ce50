//! Which result a region holds. `reveal.js` keeps back every region that has a new one, so that no screen tells it first.

use games::with_game;
use hall::TableView;

use crate::web::live::OnStage;
use crate::words::{Lang, Scene};

#[derive(Default)]
pub struct Reveal {
    pub id: Option<String>,
    /// In how many steps it is shown before the words, if in more than one.
    pub beats: Option<u8>,
}

impl Reveal {
    pub fn of(lang: Lang, table: &TableView) -> Self {
        let (round, step) = (table.decision.round, table.decision.step);
        match Scene::of(lang, table) {
            Some(scene) if with_game!(&scene.round.game, |G, Public(game)| G::is_result(game)) => {
                Self { id: Some(format!("{round}.{step}")), beats: None }
            }
            None if table.podium().is_some() => Self { id: Some(format!("{round}.podium")), beats: Some(3) },
            _ => Self::default(),
        }
    }
}
