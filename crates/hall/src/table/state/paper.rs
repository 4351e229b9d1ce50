//! Cards of paper in a round: those that Kermés printed, and any others.

use std::collections::HashMap;

use games::{Action, Participant, Refusal};

use super::State;
use crate::table::change::Change;
use crate::{Decision, Name, Plan, Problem, Result, Role, Serial};

impl State {
    /// The plan with the table's printed cards in it, if its game takes any. Cards of another format are refused, since
    /// leaving them out would cheat their holders without a word.
    pub fn with_paper(&self, mut plan: Plan) -> Result<Plan> {
        plan.presentation.series = None;
        if let Some((format, (_, first, _))) = plan.options.paper_format().zip(self.paper_cards.first()) {
            if first.format() != format {
                return Err(Problem::PaperOtherFormat { balls: first.format().balls() });
            }
            plan.options.replace_paper(self.paper_cards.iter().map(|&(number, card, _)| (number, card)).collect());
            plan.presentation.series = self.settings.paper.as_ref().map(|paper| paper.series);
        }
        Ok(plan)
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
        let name = if name.trim().is_empty() { None } else { Some(Name::new(name)?.to_string()) };
        let action = self.round.as_ref().ok_or(Problem::NoRound)?.game.accept_outside(card).ok_or(Refusal::NotNow)?;
        self.play(role, None, seen, action)?;
        if let Some((round, name)) = self.round.as_mut().zip(name) {
            round.holders.insert(Participant::Outside(card), name.clone());
            self.changes.push(Change::OutsideCard { round: round.number, card, name });
        }
        Ok(())
    }

    /// Gives a round that has just been dealt the names on its printed cards, and tells its game which are one person's.
    pub(super) fn name_paper(&mut self) -> Result<()> {
        let Some(round) = self.round.as_mut().filter(|round| round.presentation.series.is_some()) else {
            return Ok(());
        };
        let named = || self.paper_cards.iter().filter_map(|(number, _, holder)| Some((*number, holder.as_ref()?)));
        round.holders = named().map(|(number, name)| (Participant::Paper(number), name.clone())).collect();
        let mut firsts = HashMap::new();
        let pairs = named().map(|(number, name)| (number, *firsts.entry(Name::key_of(name)).or_insert(number)));
        let same_holder = pairs.filter(|(number, first)| number != first).collect();
        self.change_round(|game| Ok(game.group_paper(same_holder)))
    }
}
