//! A round in words, whichever game it is.

use games::{Kind, Money, Options, Participant, Seat, Views, with_game};
use hall::{Deck, Presentation, Records, RoundView, TableView};

use super::deck::Labels;
use super::{Figure, Lang, TextTable, game_name, participant_name};

/// What each game has to say for itself.
pub trait InWords: Views {
    /// What is happening.
    fn caption(scene: Scene, game: &Self::Public) -> Caption;

    /// What the caller's voice has to say now, besides a ball.
    fn spoken(_scene: Scene, _game: &Self::Public) -> Option<String> {
        None
    }

    /// How a round ended, or how far it got.
    fn outcome(
        lang: Lang,
        game: &Self::Public,
        presentation: &Presentation,
        name: &dyn Fn(Participant) -> String,
    ) -> Vec<Figure>;

    /// What tells one planned round from another, in a few words.
    fn options_in_brief(_lang: Lang, _options: &Self::Options) -> Option<String> {
        None
    }

    /// In a game that is played for several prizes, what each is won for.
    fn stage_name(_lang: Lang, _game: &Self::Public, _stage: usize) -> Option<String> {
        None
    }

    /// And its picture.
    fn stage_picture(_game: &Self::Public, _stage: usize) -> Option<PatternPicture> {
        None
    }

    /// A classic game's records.
    fn records(lang: Lang, _records: &Records) -> TextTable {
        TextTable::of_records(lang, &[], Vec::new())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub headline: String,
    pub details: Vec<String>,
}

/// The cells of a card that win, row by row.
pub struct PatternPicture {
    pub columns: usize,
    pub cells: Vec<bool>,
}

/// A round as one audience is to read it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub lang: Lang,
    pub table: &'a TableView,
    pub round: &'a RoundView,
}

impl Caption {
    pub(super) fn new(headline: String, details: impl IntoIterator<Item = String>) -> Self {
        Self { headline, details: details.into_iter().collect() }
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.headline).chain(&self.details).map(String::as_str)
    }
}

impl<'a> Scene<'a> {
    pub fn of(lang: Lang, table: &'a TableView) -> Option<Self> {
        Some(Self::new(lang, table, table.round.as_ref()?))
    }

    pub fn new(lang: Lang, table: &'a TableView, round: &'a RoundView) -> Self {
        Self { lang: lang.for_deck(round.presentation.deck.is_some()), table, round }
    }

    pub fn deck(self) -> Option<&'a Deck> {
        self.round.presentation.deck.as_deref()
    }

    pub fn labels(self) -> Labels<'a> {
        let round = Some(self.round.fingerprint).filter(|_| !self.round.game.has_real_drum());
        Labels::new(self.lang, &self.round.presentation, round)
    }

    pub fn kind(self) -> Kind {
        self.round.game.kind()
    }

    pub fn caption(self) -> Caption {
        with_game!(&self.round.game, |G, Public(game)| G::caption(self, game))
    }

    pub fn spoken(self) -> Option<String> {
        with_game!(&self.round.game, |G, Public(game)| G::spoken(self, game))
    }

    /// Once the last of a quick game's line-up has played, who won most.
    pub fn best_in_line(self) -> Option<String> {
        let table = self.table;
        let is_over = self.round.status.settled && !table.line_up.is_empty() && table.next_in_line().is_none();
        let most = table.scoreboard.iter().map(|score| score.winnings).max().filter(|_| is_over)?;
        let best = table.scoreboard.iter().filter(|score| score.winnings == most);
        let names: Vec<String> = best.map(|score| self.name(score.seat)).collect();
        Some(t!(
            self.lang,
            "quick-best",
            count = names.len(),
            names = self.lang.list(&names),
            amount = self.money(most)
        ))
    }

    /// "Otra vez", unless someone in a quick game's line-up has yet to play.
    pub fn again_label(self) -> String {
        match self.table.next_in_line() {
            Some(seat) => t!(self.lang, "quick-next", name = self.name(seat)),
            None => t!(self.lang, "play-again"),
        }
    }

    /// A message that speaks to the player in `seat` as "you", or `about_computer` if that is a computer.
    pub(super) fn addressed(self, seat: Seat, to_person: &'static str, about_computer: &'static str) -> &'static str {
        if self.table.is_computer(seat) { about_computer } else { to_person }
    }

    /// "Lucía y Andrés tienen una partida sin terminar."
    pub fn unfinished(self) -> String {
        let players: Vec<String> =
            self.round.game.mentions().into_iter().map(|participant| self.participant(participant)).collect();
        if players.is_empty() || self.table.code == hall::CALLER {
            return t!(self.lang, "unfinished-round");
        }
        t!(self.lang, "unfinished-game", names = self.lang.list(&players), count = players.len())
    }

    pub fn name(self, seat: Seat) -> String {
        self.participant(Participant::Seat(seat))
    }

    pub fn participant(self, participant: Participant) -> String {
        participant_name(self.lang, self.table, participant)
    }

    pub fn money(self, amount: Money) -> String {
        self.lang.money(amount, self.round.presentation.currency())
    }
}

/// "Bingo: Línea y Tabla llena".
pub fn summary(lang: Lang, options: &Options) -> String {
    let game = game_name(lang, options.kind());
    let brief = with_game!(options, |G, Options(options)| G::options_in_brief(lang, options));
    brief.map_or(game.clone(), |brief| format!("{game}: {brief}"))
}

pub fn records(lang: Lang, game: Kind, records: &Records) -> TextTable {
    with_game!(game, |G| G::records(lang, records))
}
