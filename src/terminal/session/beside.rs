//! What stands beside a menu: a quick game, the documentation, and "Otra vez".

use hall::Command;

use super::Session;
use super::play::Finished;
use crate::terminal::board::AGAIN_KEY;
use crate::terminal::step::{Step, StepFuture, Stop};
use crate::terminal::text::Translated;
use crate::terminal::ui::{Choice, Menu};
use crate::words::Scene;

/// Opens a screen, and runs until the player leaves it.
pub type Screen = fn(&mut Session) -> StepFuture<'_>;

#[derive(Clone, Copy)]
pub struct Aside {
    pub key: char,
    /// The id of a message.
    pub label: &'static str,
    pub open: Screen,
}

impl Session {
    /// Asks until one of the menu's own options is chosen, and meanwhile runs whatever is chosen beside it. A game that
    /// has just ended can be played again now, and not later, when other people may have come to the keyboard.
    pub async fn choose(&mut self, menu: &mut Menu, beside: &[Aside]) -> Step<usize> {
        loop {
            let finished = self.finished.take();
            let choices =
                beside.iter().map(|aside| Choice { key: aside.key.into(), ..translated!(aside.label).into() });
            menu.beside = choices.chain(finished.as_ref().map(again)).collect();
            let chosen = self.ui.choose(menu).await;
            let place = chosen.as_ref().ok().and_then(|chosen| chosen.checked_sub(menu.options.len()));
            let ended = match finished {
                Some(finished) if place == Some(beside.len()) => self.play_again(finished).await,
                _ => {
                    self.put_away(finished).await?;
                    let Some(aside) = place.and_then(|place| beside.get(place)) else { return chosen };
                    (aside.open)(self).await
                }
            };
            self.return_to_menu(ended)?;
        }
    }

    async fn play_again(&mut self, Finished { table, find_board }: Finished) -> Step {
        let table = self.hall.command(&table, Command::Again).await?;
        self.play_at(table, find_board).await
    }

    async fn put_away(&mut self, finished: Option<Finished>) -> Step {
        let Some(Finished { table, .. }) = finished else { return Ok(()) };
        // A refusal is ignored: it only means that another screen has moved on first.
        if let Err(lost @ Stop::Lost(_)) = self.hall.command(&table, Command::Leave).await {
            return Err(lost);
        }
        self.stop_watching().await
    }
}

fn again(finished: &Finished) -> Choice {
    let label = Translated::new(|lang| Scene::of(lang, &finished.table).map(Scene::again_label).unwrap_or_default());
    Choice { key: AGAIN_KEY.into(), ..label.into() }
}
