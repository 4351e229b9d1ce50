//! The loop that owns a table: take what is waiting, apply it, commit once, and only then publish and answer.

use std::sync::{Arc, Weak};
use std::time::Duration;

use games::Awaiting;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::audience::Audience;
use super::clock::Clock;
use super::handle::Channels;
use super::state::State;
use super::{Role, Table, Tables, Who};
use crate::{Problem, Result, Store};

const HOST_QUEUE: usize = 64;
const CROWD_QUEUE: usize = 4096;
/// Counts of votes, guesses and arrivals go out at most this often.
const TALLY_INTERVAL: Duration = Duration::from_millis(250);
/// The longest that a timer waits for those who came before it and found the crowd's queue full.
const GRACE: Duration = Duration::from_secs(2);
const IDLE: Duration = Duration::from_secs(120);

pub(super) struct Job {
    pub arrived: Instant,
    pub work: Work,
}

pub(super) enum Work {
    /// Changes the table, and returns how to answer once the commit's fate is known.
    Change(Who, Change),
    /// Sees the table only as committed.
    Look(Look),
    Reload(oneshot::Sender<Result<()>>),
}

type Change = Box<dyn FnOnce(Result<&mut State>) -> Reply + Send>;
pub(super) type Reply = Box<dyn FnOnce(Result<()>) + Send>;
type Look = Box<dyn FnOnce(Result<(&State, &mut Audience)>) + Send>;

struct Task {
    state: State,
    /// Why `state` cannot be trusted: a commit failed, and so did reading the table again.
    unsound: Option<Problem>,
    store: Store,
    audience: Audience,
    clock: Clock,
    published: Instant,
    /// There is news that is waiting for its turn to go out.
    tally_pending: bool,
}

pub(super) fn spawn(state: State, store: Store, tables: Weak<Tables>) -> Table {
    let (host, host_jobs) = mpsc::channel(HOST_QUEUE);
    let (crowd, crowd_jobs) = mpsc::channel(CROWD_QUEUE);
    let (audience, presence) = (Audience::new(&state), Arc::new(Notify::new()));
    let table = Table(Arc::new(Channels {
        code: state.code.clone(),
        invitation: state.arrangements.invitation.clone(),
        host,
        crowd,
        table: audience.table.clone(),
        desk: audience.desk.clone(),
        remotes: audience.remotes.subscribe(),
        presence: Arc::clone(&presence),
    }));
    let (clock, published) = (Clock::default(), Instant::now());
    let task = Task { state, unsound: None, store, audience, clock, published, tally_pending: false };
    tokio::spawn(task.run(host_jobs, crowd_jobs, presence, tables));
    table
}

/// How far behind the crowd the task may be. Room that is taken in an empty queue is kept for a sender who waited.
fn lag(crowd: &mpsc::Receiver<Job>) -> Duration {
    if crowd.capacity() < crowd.max_capacity() { GRACE } else { Duration::ZERO }
}

impl Task {
    async fn run(
        mut self,
        mut host: mpsc::Receiver<Job>,
        mut crowd: mpsc::Receiver<Job>,
        presence: Arc<Notify>,
        tables: Weak<Tables>,
    ) {
        loop {
            self.clock.follow(&self.state);
            let tally = self.tally_pending.then(|| self.published + TALLY_INTERVAL);
            let wake = self.clock.deadline().map(|deadline| deadline + lag(&crowd)).into_iter().chain(tally).min();
            let (mut jobs, mut from_crowd) = (Vec::new(), Vec::new());
            tokio::select! {
                job = host.recv() => if let Some(job) = job { jobs.push(job) } else { return },
                job = crowd.recv() => from_crowd.extend(job),
                () = presence.notified() => self.tally_pending = true,
                () = sleep_until(wake.unwrap_or_else(|| Instant::now() + IDLE)) => {
                    if wake.is_none() && let Some(tables) = tables.upgrade() {
                        // That drops the last handle, so the next turn of the loop finds the queues closed.
                        tables.forget_if_idle(&self.state.code, || host.is_empty() && crowd.is_empty()).await;
                    }
                }
            }
            jobs.extend(std::iter::from_fn(|| host.try_recv().ok()).take(HOST_QUEUE));
            let now = Instant::now();
            from_crowd.extend(std::iter::from_fn(|| crowd.try_recv().ok()).take(CROWD_QUEUE));
            let overdue = now.checked_sub(lag(&crowd)).unwrap_or(now);
            let heard = from_crowd.iter().map(|job| job.arrived).fold(overdue, Instant::max);
            jobs.append(&mut from_crowd);
            jobs.sort_by_key(|job| job.arrived);
            self.batch(jobs, heard).await;
        }
    }

    /// The crowd has been `heard` up to that moment, and so no later timer may run out yet.
    async fn batch(&mut self, jobs: Vec<Job>, heard: Instant) {
        if self.unsound.is_some() {
            self.reload().await;
        }
        let (mut replies, mut looks, mut reloads, mut actors) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let before = self.headline();
        let mut urgent = false;
        for Job { arrived, work } in jobs {
            // A claim counts from its arrival: it goes before a timer that ran out later.
            self.tick(arrived.min(heard));
            match work {
                Work::Look(look) => looks.push(look),
                Work::Reload(reply) => reloads.push(reply),
                Work::Change(who, change) => {
                    replies.push(change(self.unsound.clone().map_or(Ok(&mut self.state), Err)));
                    match self.state.role(&who) {
                        Role::Host | Role::Remote => urgent = true,
                        Role::Seat(seat) => actors.push(seat),
                        Role::Watcher => {}
                    }
                }
            }
        }
        self.tick(heard);

        let committed = self.commit().await;
        if !reloads.is_empty() {
            self.reload().await;
        }
        if self.unsound.is_none() {
            urgent |= committed.is_err() || !reloads.is_empty() || before != self.headline();
            self.publish(urgent, &actors);
        }
        replies.into_iter().for_each(|reply| reply(committed.clone()));
        reloads.into_iter().for_each(|reply| drop(reply.send(Ok(()))));
        for look in looks {
            look(self.unsound.clone().map_or(Ok((&self.state, &mut self.audience)), Err));
        }
    }

    fn tick(&mut self, at: Instant) {
        if self.clock.computers_are_due(at) && !self.state.fleeting.paused {
            self.state.let_computers_move();
            self.tally_pending = true;
        }
        let Some(wait) = self.clock.take_if_due(at) else { return };
        if self.state.fleeting.paused || self.state.wait() != Some(wait) {
            return;
        }
        // The laptop was closed, or the last tab was: the game waits for its players.
        let deserted = self.state.is_timed() && self.audience.is_empty();
        self.state.fleeting.paused = deserted || self.state.advance(Some(wait.decision)).is_err();
    }

    /// A failed commit leaves the table as it was on disk, paused, and tells the host.
    async fn commit(&mut self) -> Result<()> {
        let Some(commit) = self.state.take_commit() else { return Ok(()) };
        match self.store.write(|db| commit.write(db)).await {
            Ok(scoreboard) => {
                self.state.scoreboard = scoreboard.unwrap_or_else(|| std::mem::take(&mut self.state.scoreboard));
                self.state.fleeting.trouble.take_if(|trouble| *trouble != Problem::RoundSetAside);
                Ok(())
            }
            Err(problem) => {
                let fleeting = &mut self.state.fleeting;
                (fleeting.paused, fleeting.trouble, fleeting.answers) =
                    (true, Some(problem.clone()), Default::default());
                self.reload().await;
                Err(problem)
            }
        }
    }

    async fn reload(&mut self) {
        let code = self.state.code.clone();
        match self.store.read(move |db| State::load(db, &code)).await {
            Ok(state) => {
                let mut fleeting = std::mem::take(&mut self.state.fleeting);
                fleeting.trouble = state.fleeting.trouble.clone().or(fleeting.trouble);
                self.state = State { fleeting, ..state };
                (self.unsound, self.tally_pending) = (None, true);
            }
            Err(problem) => {
                self.audience.table.send_modify(|view| {
                    let view = Arc::make_mut(view);
                    (view.paused, view.trouble) = (true, Some(problem.clone()));
                });
                (self.state.fleeting.paused, self.tally_pending, self.unsound) = (true, false, Some(problem));
            }
        }
    }

    /// Whoever acted sees their own seat at once, even when the count that they added to must wait.
    fn publish(&mut self, urgent: bool, actors: &[games::Seat]) {
        self.tally_pending |= !actors.is_empty();
        if urgent || (self.tally_pending && self.published.elapsed() >= TALLY_INTERVAL) {
            self.audience.publish(&self.state);
            (self.published, self.tally_pending) = (Instant::now(), false);
        } else {
            actors.iter().for_each(|&seat| self.audience.publish_seat(&self.state, seat));
        }
    }

    /// What every screen must learn of at once: a new decision, a move in someone's turn, a pause.
    fn headline(&self) -> impl PartialEq + use<> {
        let round = self.state.round.as_ref().map(|round| {
            let awaiting = round.game.status().awaiting;
            (round.decision(), awaiting, matches!(awaiting, Awaiting::Seat(_)).then_some(round.events))
        });
        (round, self.state.fleeting.paused)
    }
}
