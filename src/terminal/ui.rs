//! The few kinds of question that every screen is made of, and the trait that puts them to the player.

use games::Kind;
use hall::{Command, Problem};

use super::board::GameView;
use super::canvas::{Area, Canvas, Diagram};
use super::document::Block;
use super::step::{Step, StepFuture};
use super::text::Translated;
use crate::words::Lang;

/// A way of showing screens and taking answers: plain lines, or the full screen.
pub trait Ui {
    fn lang(&self) -> Lang;

    fn notify(&mut self, notice: Notice);

    /// Asks until an option is chosen, and returns its index among [`Menu::choices`].
    fn choose<'a>(&'a mut self, menu: &'a Menu) -> StepFuture<'a, usize>;

    /// Returns one answer for each field.
    fn fill<'a>(&'a mut self, form: &'a Form) -> StepFuture<'a, Vec<String>>;

    /// Shows a document, which is written again if the player changes language.
    fn read<'a>(&'a mut self, title: Translated, document: &'a dyn Fn(Lang) -> Vec<Block>) -> StepFuture<'a>;

    /// Shows a game. It is called for every view, even one that is replaced before a move can be asked for.
    fn show(&mut self, game: GameView) -> Step;

    /// Waits for a move in the game just shown. The future is dropped if the table changes first, and must lose none of
    /// the player's input then.
    fn next_move<'a>(&'a mut self, game: GameView<'a>) -> StepFuture<'a, Command>;
}

pub enum Notice {
    Good(Translated),
    Bad(Translated),
}

#[derive(Default)]
pub struct Menu {
    /// With this, the menu is a title screen.
    pub art: Option<TitleArt>,
    pub title: Translated,
    pub intro: Translated,
    pub options: Vec<Choice>,
    /// The option that is selected at first, on the full screen.
    pub usual: usize,
    /// Offered by a letter each, and no part of the menu, whose options and their numbers scripts rely on.
    pub beside: Vec<Choice>,
}

/// What stands above the menu on a title screen. Plain mode leaves it out.
pub struct TitleArt {
    /// Written in big letters.
    pub banner: Translated,
    /// Drawn in a row under the banner.
    pub pictures: [TitlePicture; 5],
    /// Whether the menu may use the bottom row, where a notice would cover it. A long menu needs it to fit in 24 rows.
    pub uses_notice_row: bool,
}

/// Draws one of a title screen's pictures, in an area that counts dots.
pub type TitlePicture = fn(&mut Canvas, Area, PictureState);

#[derive(Clone, Copy)]
pub struct PictureState {
    /// Which of the five pictures this is, from the left.
    pub index: usize,
    /// The frame of its animation, which loops from 0 to 14, or `None` once the screen has come to rest.
    pub frame: Option<i32>,
}

#[derive(Default)]
pub struct Choice {
    pub key: String,
    pub label: Translated,
    pub detail: Translated,
    /// Drawn beside the menu while this option is selected, on the full screen.
    pub diagram: Option<Diagram>,
}

pub struct Form {
    pub title: Translated,
    pub intro: Translated,
    pub fields: Vec<Field>,
    /// Called after each answer, with all the answers so far. If it fails, the last one is asked for again.
    pub check: fn(&[String]) -> hall::Result<()>,
}

#[derive(Default)]
pub struct Field {
    pub label: Translated,
    pub secret: bool,
    /// What an empty answer stands for.
    pub default: Translated,
}

/// Typing stops at this many characters. That is more than the hall accepts anywhere, so the player still learns from
/// the hall that an answer is too long, and few enough to fit in one request.
pub const LONGEST_ANSWER: usize = 500;

impl Notice {
    pub fn problem(problem: &Problem) -> Self {
        Self::Bad(Translated::new(|lang| lang.problem(problem)))
    }
}

impl Menu {
    /// With its options numbered from 1.
    pub fn new(title: Translated, options: impl IntoIterator<Item = impl Into<Choice>>) -> Self {
        let numbered = (1..).zip(options).map(|(number, choice)| Choice { key: format!("{number}"), ..choice.into() });
        Self { title, options: numbered.collect(), ..Self::default() }
    }

    /// From a list that the hall shares with the browser, in which each option has its key and the id of its message.
    pub fn with_keys<T>(title: Translated, options: &[(T, char, &str)]) -> Self {
        let options = options.iter().map(|(_, key, id)| Choice { key: key.to_string(), ..translated!(id).into() });
        Self { title, options: options.collect(), ..Self::default() }
    }

    pub fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.options.iter().chain(&self.beside)
    }

    /// What to tell a player whose answer is none of the options.
    pub fn not_an_option(&self) -> Notice {
        let key = |choice: Option<&Choice>| choice.map(|choice| choice.key.clone());
        Notice::Bad(translated!(
            "terminal-not-an-option",
            first = key(self.options.first()),
            last = key(self.options.last())
        ))
    }
}

impl TitleArt {
    pub fn of_game(game: Kind, picture: TitlePicture) -> Self {
        let banner = translated!(format!("terminal-banner-{}", game.id()));
        Self { banner, pictures: [picture; 5], uses_notice_row: false }
    }
}

impl PictureState {
    /// How many dots high a picture is, if it bounces at the start of each loop.
    pub fn bounce(self) -> i32 {
        match self.frame {
            Some(0) => 1,
            Some(1) => 2,
            _ => 0,
        }
    }
}

impl Choice {
    pub fn detailed(label: Translated, detail: Translated) -> Self {
        Self { label, detail, ..Self::default() }
    }
}

impl From<Translated> for Choice {
    fn from(label: Translated) -> Self {
        Self { label, ..Self::default() }
    }
}

impl Form {
    pub fn new(title: Translated, fields: impl IntoIterator<Item = Field>) -> Self {
        Self { title, intro: Translated::default(), fields: fields.into_iter().collect(), check: |_| Ok(()) }
    }
}

impl Field {
    pub fn visible(label: Translated) -> Self {
        Self { label, ..Self::default() }
    }

    pub fn secret(label: Translated) -> Self {
        Self { label, secret: true, ..Self::default() }
    }

    pub fn answer(&self, typed: &str, lang: Lang) -> String {
        if typed.is_empty() { &self.default[lang] } else { typed }.to_owned()
    }
}
