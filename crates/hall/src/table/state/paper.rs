//! Cards of paper in a round: those that Kermés printed, and any others.

use games::{Action, Participant, Refusal};

use super::State;
use crate::table::change::Change;
use crate::table::held_cards::HeldCards;
use crate::{Decision, Name, Paper, Problem, Result, Role, Serial, SeriesId};

impl State {
    /// Keys are a series' own, so the phones lose those of the one before.
    pub fn set_series(&mut self, series: Option<SeriesId>) {
        if self.settings.series != series {
            (self.settings_mut().series, self.held, self.paper) = (series, HeldCards::default(), None);
            self.changes.push(Change::KeysVoided);
        }
    }

    /// Unless the table was given another series while the register was being read.
    pub fn note_paper(&mut self, paper: Option<Paper>) {
        if paper.as_ref().is_none_or(|paper| Some(paper.series) == self.settings.series) {
            let format = paper.as_ref().map(|paper| paper.format);
            // A deck's table goes with the cards that were made at it, whichever grid they ended up on.
            if self.settings.set_for.zip(format).is_some_and(|(was, is)| was != is) {
                self.settings_mut().set_for = format;
            }
            self.paper = paper;
        }
    }

    /// The action that checks the card with this serial or number.
    pub fn check_paper(&self, typed: &str) -> Result<Action> {
        let in_play = self.round.as_ref().and_then(|round| round.presentation.series);
        let Serial { series, number } = Serial::read(typed, in_play)?;
        let round = self.round.as_ref().ok_or(Problem::NoRound)?;
        if round.presentation.series != Some(series) {
            return Err(Problem::OtherSeries { series: series.0 });
        }
        Ok(round.game.check_paper(number).ok_or(Refusal::NotNow)?)
    }

    pub fn accept_outside(&mut self, role: Role, seen: Option<Decision>, card: u32, name: &str) -> Result<()> {
        let name = if name.trim().is_empty() { None } else { Some(Name::new(name)?) };
        let action = self.round.as_ref().ok_or(Problem::NoRound)?.game.accept_outside(card).ok_or(Refusal::NotNow)?;
        self.play(role, None, seen, action)?;
        name.map_or(Ok(()), |name| self.name_outside(card, name))
    }

    pub fn name_winner(&mut self, card: u32, name: &str) -> Result<()> {
        let (name, claimant) = (Name::new(name)?, Participant::Outside(card));
        let round = self.round.as_ref().ok_or(Problem::NoRound)?;
        let is_settled = round.holders.contains_key(&claimant) || round.winners().any(|(_, winner)| winner == claimant);
        if is_settled || !round.game.public().mentions().contains(&claimant) {
            return Err(Refusal::NotNow.into());
        }
        self.name_outside(card, name)
    }

    fn name_outside(&mut self, card: u32, name: Name) -> Result<()> {
        let round = self.round.as_mut().ok_or(Problem::NoRound)?;
        round.holders.insert(Participant::Outside(card), name.to_string());
        self.changes.push(Change::OutsideCard { round: round.number, card, name: name.to_string() });
        Ok(())
    }
}
