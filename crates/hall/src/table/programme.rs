//! A table's rounds in order: those that have been played, and then those to come.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::Plan;
use crate::{Problem, Result};

/// It is never given to another part of the same table, so an order that names it cannot land on the wrong one.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub id: PartId,
    pub plan: Plan,
    pub state: PartState,
    /// The round's number on every screen. A stored part has it only once it has begun, and one that was skipped never.
    pub ordinal: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartState {
    ToCome,
    InPlay,
    Played,
    Abandoned,
}

/// The part that the next round will be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coming {
    pub part: PartId,
    /// 0 for a part that the room does not count among the rounds.
    pub ordinal: u32,
    /// The last round's ordinal, unless the programme repeats without end.
    pub of: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Programme {
    parts: Vec<Part>,
    last_id: u32,
    /// The ordinal of the latest round that counts.
    begun: u32,
    /// It has only ever had one part, which is played again and again.
    repeats: bool,
}

/// How far a programme has come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Progress {
    over: Vec<PartId>,
    begun: u32,
}

impl Part {
    fn is_numbered(&self) -> bool {
        self.plan.options.kind().is_numbered()
    }
}

impl Programme {
    const MAX_PARTS: usize = 50;

    pub fn new(plans: Vec<Plan>) -> Result<Self> {
        let mut programme = Self::default();
        programme.replace(plans, 0).map(|()| programme)
    }

    /// Each with the ordinal that it has, or will have.
    pub fn parts(&self) -> Vec<Part> {
        let mut ordinals = self.begun + 1..;
        let numbered = |part: &Part| match part.state {
            PartState::ToCome if part.is_numbered() => Part { ordinal: ordinals.next(), ..part.clone() },
            _ => part.clone(),
        };
        self.parts.iter().map(numbered).collect()
    }

    pub fn len(&self) -> usize {
        self.parts.len()
    }

    /// The index of the part that is played next.
    pub fn place(&self) -> usize {
        if self.repeats { 0 } else { self.first_to_come() }
    }

    pub fn next(&self) -> Option<&Plan> {
        self.parts.get(self.place()).map(|part| &part.plan)
    }

    /// The one that was begun last.
    pub fn latest(&self) -> Option<&Plan> {
        self.parts.get(self.first_to_come().saturating_sub(1)).map(|part| &part.plan)
    }

    pub fn coming(&self) -> Option<Coming> {
        let of = (!self.repeats)
            .then(|| self.begun + self.parts[self.place()..].iter().filter(|part| part.is_numbered()).count() as u32);
        self.parts.get(self.place()).map(|part| Coming {
            part: part.id,
            ordinal: if part.is_numbered() { self.begun + 1 } else { 0 },
            of,
        })
    }

    /// The plans before `next` count as played. One that is as it was, and where it was, keeps its id.
    pub fn replace(&mut self, plans: Vec<Plan>, next: usize) -> Result<()> {
        Self::require_room(plans.len())?;
        plans.iter().try_for_each(Plan::check)?;
        let before = std::mem::take(&mut self.parts);
        self.repeats = plans.len() == 1;
        for (index, plan) in plans.into_iter().enumerate() {
            let (state, ordinal) = match before.get(index) {
                _ if self.repeats || index >= next => (PartState::ToCome, None),
                Some(old) if old.state != PartState::ToCome => (old.state, old.ordinal),
                _ => (PartState::Played, None),
            };
            let id = before.get(index).filter(|old| old.plan == plan).map_or_else(|| self.new_id(), |old| old.id);
            self.parts.push(Part { id, plan, state, ordinal });
        }
        Ok(())
    }

    pub fn add(&mut self, plan: Plan) -> Result<()> {
        Self::require_room(self.parts.len() + 1)?;
        plan.check()?;
        let id = self.new_id();
        self.parts.push(Part { id, plan, state: PartState::ToCome, ordinal: None });
        self.repeats = false;
        Ok(())
    }

    /// A part that repeats can be changed for its next time.
    pub fn change(&mut self, id: PartId, plan: Plan) -> Result<()> {
        plan.check()?;
        let index = if self.repeats { self.find(id)? } else { self.find_to_come(id)? };
        self.parts[index] = Part { id, plan, state: PartState::ToCome, ordinal: None };
        Ok(())
    }

    pub fn remove(&mut self, id: PartId) -> Result<()> {
        self.parts.remove(self.find_to_come(id)?);
        self.repeats = matches!(&self.parts[..], [only] if only.state == PartState::ToCome);
        Ok(())
    }

    pub fn put_before(&mut self, id: PartId, before: PartId) -> Result<()> {
        let (from, to) = (self.find_to_come(id)?, self.find_to_come(before)?);
        let part = self.parts.remove(from);
        self.parts.insert(to - usize::from(from < to), part);
        Ok(())
    }

    /// Those that it passes stay to come. An abandoned part gets another go.
    pub fn play_next(&mut self, id: PartId) -> Result<()> {
        let index = self.find(id)?;
        if matches!(self.parts[index].state, PartState::InPlay | PartState::Played) {
            return Err(Problem::PartBegun);
        }
        self.bring_forward(index);
        Ok(())
    }

    /// Has a round that has just been played come next once more.
    pub fn encore(&mut self, plan: Plan) -> Result<()> {
        self.end(PartState::Played);
        if self.repeats {
            return Ok(());
        }
        self.add(plan)?;
        self.bring_forward(self.parts.len() - 1);
        Ok(())
    }

    /// What was to come counts as played.
    pub fn skip_the_rest(&mut self) {
        let first = self.first_to_come();
        self.parts[first..].iter_mut().for_each(|part| part.state = PartState::Played);
        self.repeats = false;
    }

    /// Every part is to come again.
    pub fn rewind(&mut self) {
        self.parts.iter_mut().for_each(|part| (part.state, part.ordinal) = (PartState::ToCome, None));
        self.begun = 0;
    }

    pub fn progress(&self) -> Progress {
        Progress { over: self.parts[..self.first_to_come()].iter().map(|part| part.id).collect(), begun: self.begun }
    }

    /// Whatever has been played since is to come again.
    pub fn go_back_to(&mut self, progress: &Progress) {
        let since = self.parts.iter_mut().filter(|part| !progress.over.contains(&part.id));
        since.for_each(|part| (part.state, part.ordinal) = (PartState::ToCome, None));
        self.parts.sort_by_key(|part| part.state == PartState::ToCome);
        self.begun = progress.begun;
    }

    /// The coming part has been dealt.
    pub fn begin(&mut self) {
        let place = self.place();
        if let Some(part) = self.parts.get_mut(place) {
            self.begun += u32::from(part.is_numbered());
            (part.state, part.ordinal) = (PartState::InPlay, part.is_numbered().then_some(self.begun));
        }
    }

    /// The part in play, if there is one, is put away in this state.
    pub fn end(&mut self, state: PartState) {
        self.in_play().inspect(|&index| self.parts[index].state = state);
    }

    /// The round with this ordinal does not count, and its part comes again unless it has been changed or replaced.
    pub fn give_back(&mut self, ordinal: u32) {
        // A knock-out bears the ordinal of a round that has not begun.
        if ordinal == self.begun {
            self.begun = self.begun.saturating_sub(1);
        }
        self.in_play().inspect(|&index| self.bring_forward(index));
    }

    fn in_play(&self) -> Option<usize> {
        self.parts.iter().position(|part| part.state == PartState::InPlay)
    }

    fn bring_forward(&mut self, index: usize) {
        let part = Part { state: PartState::ToCome, ordinal: None, ..self.parts.remove(index) };
        self.parts.insert(self.first_to_come(), part);
    }

    fn new_id(&mut self) -> PartId {
        self.last_id += 1;
        PartId(self.last_id)
    }

    fn first_to_come(&self) -> usize {
        self.parts.iter().take_while(|part| part.state != PartState::ToCome).count()
    }

    fn find(&self, id: PartId) -> Result<usize> {
        self.parts.iter().position(|part| part.id == id).ok_or(Problem::NoSuchPart)
    }

    fn find_to_come(&self, id: PartId) -> Result<usize> {
        Some(self.find(id)?).filter(|&index| index >= self.first_to_come()).ok_or(Problem::PartBegun)
    }

    fn require_room(parts: usize) -> Result<()> {
        if parts <= Self::MAX_PARTS { Ok(()) } else { Err(Problem::ProgrammeTooLong { max: Self::MAX_PARTS }) }
    }
}
