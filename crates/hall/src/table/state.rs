//! A table in memory. Changing it does no I/O: each change is noted, and the task commits the notes.

use std::collections::{BTreeMap, HashMap, VecDeque};

use games::{Award, Fingerprint, Round, Seat, Secret};
use serde::{Deserialize, Serialize};

use super::admission::{Remote, Voucher};
use super::paper::{Paper, PaperCards};
use super::roster::Roster;
use super::storage::Change;
use super::{Answer, Command, Decision, Door, Dressing, Order, Pace, Plan, Role, Score, Standing, Who, typed};
use crate::token::fresh_secret;
use crate::{Nicknames, Problem, Result, Token};

pub(super) struct State {
    pub id: i64,
    pub code: String,
    pub arrangements: Arrangements,
    pub roster: Roster,
    pub rounds_dealt: u32,
    pub round: Option<Current>,
    pub paper_cards: PaperCards,
    pub scoreboard: Vec<Score>,
    pub nicknames: Nicknames,
    pub closed: bool,
    pub changes: Vec<Change>,
    pub fleeting: Fleeting,
}

/// What a table remembers besides its seats and rounds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Arrangements {
    pub door: Door,
    pub programme: Vec<Plan>,
    /// An index into `programme`.
    pub next: usize,
    pub pace: Pace,
    /// Drawn ahead, so that its fingerprint is on screen before the deal.
    pub next_secret: Secret,
    /// In the QR code. It shows that its bearer saw the TV rather than guessed the code.
    pub invitation: Token,
    pub remotes: Vec<Remote>,
    pub paper: Option<Paper>,
}

/// What is kept when a table is read again, but not across a restart.
#[derive(Default)]
pub(super) struct Fleeting {
    pub paused: bool,
    pub repeats: u64,
    /// Something went wrong that the host should know of.
    pub trouble: Option<Problem>,
    pub vouchers: Vec<Voucher>,
    /// The guests', then those of whoever runs the table, which no crowd can push out.
    pub answers: [Answers; 2],
}

/// The round on screen.
pub(crate) struct Current {
    pub number: u32,
    pub game: Box<dyn Round>,
    /// Sorted.
    pub entrants: Vec<Seat>,
    pub dressing: Dressing,
    pub fingerprint: Fingerprint,
    /// What is stored so far.
    pub events: usize,
    pub awards: Vec<Award>,
    /// On the open step.
    pub votes: BTreeMap<Seat, bool>,
}

/// The latest orders' answers, by sender and id. After a restart a repeated move is refused as stale instead.
#[derive(Default)]
pub(super) struct Answers {
    by_id: HashMap<String, Result<Answer>>,
    oldest_first: VecDeque<String>,
}

impl Arrangements {
    pub fn new(programme: Vec<Plan>) -> Self {
        Self {
            door: Door::default(),
            programme,
            next: 0,
            pace: Pace::Manual,
            next_secret: fresh_secret(),
            invitation: Token::presented(&Token::fresh().expose()[..10]),
            remotes: Vec::new(),
            paper: None,
        }
    }
}

impl Current {
    pub fn decision(&self) -> Decision {
        Decision { round: self.number, step: self.game.status().step }
    }
}

impl Answers {
    const KEPT: usize = 1024;
    const LONGEST_ID: usize = 64;

    fn keep(&mut self, id: String, answer: Result<Answer>) {
        if self.oldest_first.len() == Self::KEPT {
            self.oldest_first.pop_front().and_then(|oldest| self.by_id.remove(&oldest));
        }
        self.by_id.insert(id.clone(), answer);
        self.oldest_first.push_back(id);
    }
}

impl State {
    pub fn is_classic(&self) -> bool {
        !self.code.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn require_open(&self) -> Result<()> {
        if self.closed { Err(Problem::NoSuchTable) } else { Ok(()) }
    }

    pub fn order(&mut self, who: &Who, order: Order) -> Result<Answer> {
        let role = self.role(who);
        let unapproved = matches!(role, Role::Seat(seat) if !self.roster.is_seated(seat));
        if unapproved || !role.may(&order, self.is_classic()) {
            return Err(Problem::NotAllowed);
        }
        if !(1..=Answers::LONGEST_ID).contains(&order.id.len()) {
            return Err(Problem::Malformed);
        }
        let (id, side) = (format!("{role:?} {}", order.id), usize::from(role.runs_table()));
        if let Some(answer) = self.fleeting.answers[side].by_id.get(&id) {
            return answer.clone();
        }
        let answer = self.obey(role, order);
        self.fleeting.answers[side].keep(id, answer.clone());
        answer
    }

    fn obey(&mut self, role: Role, Order { seen, seat, command, .. }: Order) -> Result<Answer> {
        self.require_open()?;
        let seat = if let Role::Seat(own) = role { Some(own) } else { seat };
        match command {
            Command::Play(action) => self.play(role, seat, seen, action)?,
            Command::Typed(text) => {
                let round = self.round.as_ref().ok_or(Problem::NoRound)?;
                self.play(role, seat, seen, typed::action(&round.game.public(), &text)?)?;
            }
            Command::Vote { deal } => self.vote(seat.ok_or(Problem::NoSuchSeat)?, seen, deal)?,
            Command::Advance => self.advance(seen)?,
            Command::Pause => self.fleeting.paused = true,
            Command::Resume => self.fleeting.paused = false,
            Command::Pace(pace) => {
                pace.check()?;
                self.arrange().pace = pace;
                self.fleeting.paused &= pace != Pace::Manual;
            }
            Command::Leave => self.leave(seen)?,
            Command::Check(serial) => self.play(role, None, seen, self.check(&serial)?)?,
            Command::Repeat => self.fleeting.repeats += 1,
            Command::Programme { rounds, next } => {
                Plan::check_all(&rounds)?;
                self.arrange().next = if rounds.len() > 1 { next.min(rounds.len()) } else { 0 };
                self.arrange().programme = rounds;
            }
            Command::Start { cast, phrase } => self.start_next(seen, cast, &phrase)?,
            Command::Door(door) => self.set_door(door)?,
            Command::Add { name } => self.add(&name)?,
            Command::AddComputers { name, skill, count } => self.add_computers(&name, skill, count)?,
            Command::Approve(seat) => self.approve(seat)?,
            Command::Rename { seat, name } => self.rename(seat, &name)?,
            Command::Remove(seat) => self.dismiss(seat, Standing::Removed)?,
            Command::Ban(seat) => self.dismiss(seat, Standing::Banned)?,
            Command::Readmit(seat) => self.readmit(seat)?,
            Command::HandOver(seat) => return self.issue_voucher(Some(seat)),
            Command::Pair => return self.issue_voucher(None),
            Command::Unpair => self.unpair(),
            Command::Close => {
                self.put_round_away();
                self.unpair();
                self.closed = true;
                self.changes.push(Change::Closed);
            }
        }
        Ok(Answer::default())
    }

    /// The arrangements, to change. They are saved with the next commit.
    pub fn arrange(&mut self) -> &mut Arrangements {
        if !matches!(self.changes.last(), Some(Change::Arrangements)) {
            self.changes.push(Change::Arrangements);
        }
        &mut self.arrangements
    }
}
