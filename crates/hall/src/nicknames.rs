//! The host's changes to the balls' nicknames. The usual ones belong to the front ends, with the rest of their words.

use games::bingo::{Ball, Format};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::{Hall, Label, Problem, Result, settings};

const KEY: &str = "nicknames";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Nicknames {
    /// No ball has one. The host's own are kept for when they are turned on again.
    pub off: bool,
    own: Vec<Nickname>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Nickname {
    language: String,
    ball: Ball,
    /// Empty for none.
    words: Label,
}

impl Nicknames {
    /// In letters. A nickname must fit two lines of the TV, and the small frame that brings each phone its ball.
    pub const MAX: usize = 24;

    /// What the host has written in place of the usual nickname.
    pub fn own(&self, language: &str, ball: Ball) -> Option<&str> {
        self.own.iter().find(|own| own.ball == ball && own.language == language).map(|own| &*own.words)
    }

    /// Only what bears on one ball.
    pub(crate) fn of(&self, ball: Option<Ball>) -> Self {
        Self { off: self.off, own: self.own.iter().filter(|own| Some(own.ball) == ball).cloned().collect() }
    }

    pub(crate) fn load(db: &Connection) -> Result<Self> {
        Ok(settings::get(db, KEY)?.unwrap_or_default())
    }
}

impl Nickname {
    fn new(language: &str, ball: Ball, typed: &str) -> Result<Self> {
        if !(1..=Format::Balls90.balls()).contains(&ball.0) {
            return Err(Problem::Malformed);
        }
        // A letter takes two bytes at most. An emoji, or a sign that a page must escape, takes up to six.
        let room = |c: char| if c.len_utf8() > 2 || "<>&\"".contains(c) { 3 } else { 1 };
        match Label::new(typed) {
            Ok(words) if words.chars().map(room).sum::<usize>() <= Nicknames::MAX => {
                Ok(Self { language: language.to_owned(), ball, words })
            }
            Err(Problem::TextCharacters) => Err(Problem::NicknameCharacters { ball }),
            _ => Err(Problem::NicknameTooLong { ball, max: Nicknames::MAX }),
        }
    }
}

impl Hall {
    pub async fn nicknames(&self) -> Result<Nicknames> {
        self.store().read(Nicknames::load).await
    }

    /// Replaces all of the host's own in one language. A ball that is left out has its usual nickname again.
    pub async fn set_nicknames(&self, language: &'static str, typed: &[(Ball, &str)]) -> Result<()> {
        let own = typed.iter().map(|&(ball, words)| Nickname::new(language, ball, words));
        let own = own.collect::<Result<Vec<_>>>()?;
        self.change_nicknames(move |nicknames| {
            nicknames.own.retain(|old| old.language != language);
            nicknames.own.extend(own);
        })
        .await
    }

    pub async fn switch_nicknames(&self, off: bool) -> Result<()> {
        self.change_nicknames(move |nicknames| nicknames.off = off).await
    }

    async fn change_nicknames(&self, change: impl FnOnce(&mut Nicknames) + Send + 'static) -> Result<()> {
        let write = move |db: &Connection| {
            let mut nicknames = Nicknames::load(db)?;
            change(&mut nicknames);
            settings::set(db, KEY, &nicknames)
        };
        self.store().write(write).await?;
        self.reload_tables().await;
        Ok(())
    }
}
