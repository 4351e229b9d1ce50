//! One run of `kermes terminal`, and the steps that the menus of every game are built from.

mod beside;
mod decks;
mod play;
mod quick;
pub mod records;

use std::time::Duration;

use hall::Pace;
use hall::protocol::Request;

use super::connection::Connection;
use super::step::{Step, Stop};
use super::text::Translated;
use super::ui::{Form, Menu, Notice, Ui};
pub use beside::{Aside, Screen};

pub struct Session {
    pub ui: Box<dyn Ui>,
    pub hall: Connection,
    /// `--pace`: how long each wait lasts, in place of the hall's own lengths.
    pub pace: Option<Duration>,
    finished: Option<play::Finished>,
}

impl Session {
    pub fn new(ui: Box<dyn Ui>, hall: Connection, pace: Option<Duration>) -> Self {
        Self { ui, hall, pace, finished: None }
    }

    /// Handles the end of a screen that a menu opened. It fails only if the program is to end, and otherwise the menu
    /// goes on, with a notice if the hall refused something.
    pub fn return_to_menu(&mut self, ended: Step) -> Step {
        match ended {
            Ok(()) | Err(Stop::Back) => {}
            Err(Stop::Refused(problem)) => self.ui.notify(Notice::problem(&problem)),
            Err(stop) => return Err(stop),
        }
        Ok(())
    }

    /// The answers to a form of `N` fields.
    pub async fn fill<const N: usize>(&mut self, form: Form) -> Step<[String; N]> {
        let mut answers = self.ui.fill(&form).await?.into_iter();
        Ok(std::array::from_fn(|_| answers.next().unwrap_or_default()))
    }

    /// Asks `question`, and fails with [`Stop::Back`] unless the player chooses `action`.
    pub async fn confirm(&mut self, action: Translated, question: Translated) -> Step {
        let menu = Menu { intro: question, ..Menu::new(action.clone(), [translated!("cancel"), action]) };
        if self.ui.choose(&menu).await? == 1 { Ok(()) } else { Err(Stop::Back) }
    }

    /// Asks the hall for a change, and confirms it with the message whose id is `done`.
    pub async fn save(&mut self, change: Request, done: &str) -> Step {
        let () = self.hall.ask(change).await?;
        self.ui.notify(Notice::Good(translated!(done)));
        Ok(())
    }

    /// `--pace`, if it is shorter than the hall allows between balls. The terminal then asks for each ball itself.
    pub fn pace_below_minimum(&self) -> Option<Duration> {
        self.pace.filter(|pace| pace.as_secs() < Pace::MIN_SECONDS.into())
    }
}
