//! The loop that owns a table: take what is waiting, apply it, commit once, and only then publish and answer.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use games::{Awaiting, Seat};
use tokio::sync::{Notify, Semaphore, mpsc};
use tokio::time::{Instant, sleep_until};

use super::clock::{Clock, Moment, Running};
use super::handle::{Channels, Table};
use super::job::{Job, Work};
use super::watchers::Watchers;
use crate::table::state::State;
use crate::{Problem, Result, Role, Store};

const HOST_QUEUE: usize = 64;
const CROWD_QUEUE: usize = 4096;
/// A whole room marks after every ball. The rest wait outside the queue, so that the next ball or a claim finds no more
/// than this many ahead of it.
const MARKS_QUEUED: usize = 256;
/// Counts of votes, guesses and arrivals go out at most this often.
const COUNTS_INTERVAL: Duration = Duration::from_millis(250);
/// The longest that a timer is held back for guests who acted in time and are still waiting to get into a full queue.
const GRACE: Duration = Duration::from_secs(2);
/// A timer that finds itself later than this pauses the table, since phones could not reach it meanwhile.
const STALL: Duration = Duration::from_secs(2);
/// One that is later than this waits twice as long again, for what phones sent meanwhile to be read from their sockets.
const HICCUP: Duration = Duration::from_millis(250);
/// How long a timer waits for someone to watch before it pauses the table: enough to load a page again, or at the start
/// of a round to load one for the first time.
const AWAY: Duration = Duration::from_secs(3);
const ARRIVING: Duration = Duration::from_secs(30);
const IDLE: Duration = Duration::from_secs(120);

pub(super) struct Task {
    state: State,
    /// Why `state` may differ from the database and must not be used: a commit failed or the task panicked, and the
    /// table has not yet been read again.
    out_of_step: Option<Problem>,
    store: Store,
    host: mpsc::Receiver<Job>,
    crowd: mpsc::Receiver<Job>,
    presence: Arc<Notify>,
    watchers: Watchers,
    clock: Clock,
    /// When the loop last woke.
    woke: Moment,
    published: Instant,
    /// Counts have changed, and will be published once [`COUNTS_INTERVAL`] has passed.
    counts_pending: bool,
}

/// Why [`Task::run`] returned.
#[derive(PartialEq)]
pub(super) enum Stop {
    /// Nothing has happened for a while. The task can be run again.
    Idle,
    /// The last handle has been dropped.
    Ended,
}

impl Task {
    pub fn new(state: State, store: Store) -> (Self, Table) {
        let ((to_host, host), (to_crowd, crowd)) = (mpsc::channel(HOST_QUEUE), mpsc::channel(CROWD_QUEUE));
        let (watchers, presence) = (Watchers::new(&state), Arc::new(Notify::new()));
        let table = Table(Arc::new(Channels {
            code: state.code.clone(),
            store: store.clone(),
            invitation: state.settings.invitation.clone(),
            host: to_host,
            crowd: to_crowd,
            marking: Semaphore::new(MARKS_QUEUED),
            table: watchers.table.clone(),
            host_view: watchers.host_view.clone(),
            remotes: watchers.remotes.subscribe(),
            presence: Arc::clone(&presence),
        }));
        let (clock, published) = (Clock::default(), Instant::now());
        (
            Self {
                state,
                out_of_step: None,
                store,
                host,
                crowd,
                presence,
                watchers,
                clock,
                woke: Moment::now(),
                published,
                counts_pending: false,
            },
            table,
        )
    }

    /// After a panic, the table comes back as it is on disk, paused, and every handle and screen goes on working.
    pub async fn run(&mut self) -> Stop {
        loop {
            if let Ok(stop) = AssertUnwindSafe(self.serve()).catch_unwind().await {
                return stop;
            }
            log::error!("Table {} panicked, and is read again from the disk", self.state.id);
            self.distrust(Problem::Crashed);
            // If even that panics, the table waits for its next job to try again, rather than spin.
            if AssertUnwindSafe(self.recover()).catch_unwind().await.is_err() {
                self.distrust(Problem::Crashed);
            }
        }
    }

    pub fn has_no_jobs(&self) -> bool {
        self.host.is_empty() && self.crowd.is_empty()
    }

    async fn serve(&mut self) -> Stop {
        loop {
            if self.out_of_step.is_none() {
                self.update_clock();
            }
            let grace = self.grace();
            let counts = self.counts_pending.then(|| self.published + COUNTS_INTERVAL);
            let wake = self.clock.deadline().map(|deadline| deadline + grace).into_iter().chain(counts).min();
            let (mut jobs, mut from_crowd) = (Vec::new(), Vec::new());
            tokio::select! {
                job = self.host.recv() => if let Some(job) = job { jobs.push(job) } else { return Stop::Ended },
                job = self.crowd.recv() => from_crowd.extend(job),
                () = self.presence.notified() => self.counts_pending = true,
                () = sleep_until(wake.unwrap_or_else(|| Instant::now() + IDLE)) => if wake.is_none() { return Stop::Idle },
            }
            jobs.extend(std::iter::from_fn(|| self.host.try_recv().ok()).take(HOST_QUEUE));
            let now = Instant::now();
            from_crowd.extend(std::iter::from_fn(|| self.crowd.try_recv().ok()).take(CROWD_QUEUE));
            let overdue = now.checked_sub(self.grace()).unwrap_or(now);
            let heard = from_crowd.iter().map(|job| job.arrived).fold(overdue, Instant::max);
            jobs.append(&mut from_crowd);
            jobs.sort_by_key(|job| job.arrived);
            let lost = self.time_lost(grace);
            self.batch(jobs, heard, lost).await;
        }
    }

    fn update_clock(&mut self) {
        self.clock.follow(&self.state);
        self.state.transient.deadline_ms = self.clock.running().map(|running| running.shown_ms);
    }

    /// How long the machine has just slept, or has kept a timer waiting beyond the `grace` that it was meant to.
    fn time_lost(&mut self, grace: Duration) -> Duration {
        let now = Moment::now();
        let before = std::mem::replace(&mut self.woke, now);
        let late = |running: Running| now.steady.saturating_duration_since((running.due + grace).max(before.steady));
        self.clock.running().map_or(Duration::ZERO, |running| late(running).max(now.slept_since(before)))
    }

    fn make_up_for(&mut self, lost: Duration) {
        if lost <= HICCUP || !self.state.is_timed() {
            return;
        }
        if lost > STALL {
            log::warn!("Table {} fell {} s behind, and is paused", self.state.id, lost.as_secs());
            (self.state.transient.paused, self.state.transient.problem) = (true, Some(Problem::FellBehind));
        } else if self.clock.running().is_some_and(|running| running.due <= Instant::now()) {
            self.clock.put_off(HICCUP * 2);
        }
    }

    /// How long timers are held back. They are while any of the crowd's queue is taken, which includes a place that
    /// has been promised to a guest who found it full and has not yet sent.
    fn grace(&self) -> Duration {
        if self.crowd.capacity() < self.crowd.max_capacity() { GRACE } else { Duration::ZERO }
    }

    /// Everything that the crowd sent before `heard` is in `jobs`. A timer that ran out after that must wait for the next
    /// batch, which may hold a claim that was made in time.
    async fn batch(&mut self, jobs: Vec<Job>, heard: Instant, lost: Duration) {
        if self.out_of_step.is_some() {
            self.reload().await;
        }
        let (mut replies, mut reads, mut reloads, mut actors) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let before = self.urgent_state();
        let mut urgent = false;
        // Counting builds a public view, which a busy crowd's batches have no use for.
        let balls_before = if self.counts_pending { None } else { self.state.balls_called() };
        self.make_up_for(lost);
        for Job { arrived, work } in jobs {
            // A claim counts from its arrival: it goes before a timer that ran out later.
            self.tick(arrived.min(heard));
            match work {
                Work::Read(read) => reads.push(read),
                Work::Reload(reply) => reloads.push(reply),
                Work::Change(who, change) => {
                    replies.push(change(self.out_of_step.clone().map_or(Ok(&mut self.state), Err)));
                    match self.state.role(&who) {
                        Role::Host | Role::Remote => urgent = true,
                        Role::Seat(seat) => actors.push(seat),
                        // It may have asked for a seat, which the host must hear of.
                        Role::Watcher => self.counts_pending = true,
                    }
                }
            }
        }
        self.tick(heard);

        let only_drew = !self.counts_pending && actors.is_empty() && self.state.has_only_drawn(balls_before);
        let committed = self.commit().await;
        if !reloads.is_empty() {
            self.reload().await;
        }
        if self.out_of_step.is_none() {
            urgent |= committed.is_err() || !reloads.is_empty() || before != self.urgent_state();
            self.update_clock();
            if only_drew && committed.is_ok() && reloads.is_empty() {
                self.watchers.publish_ball(&self.state);
            } else {
                self.publish(urgent, &actors);
            }
        } else {
            self.counts_pending = false;
        }
        replies.into_iter().for_each(|reply| reply(committed.clone()));
        reloads.into_iter().for_each(|reply| drop(reply.send(Ok(()))));
        for read in reads {
            read(self.out_of_step.clone().map_or(Ok((&self.state, &mut self.watchers)), Err));
        }
    }

    fn tick(&mut self, at: Instant) {
        if self.clock.computers_are_due(at) && !self.state.transient.paused {
            self.state.let_computers_move();
            self.counts_pending = true;
        }
        let Some(Running { wait, put_off, .. }) = self.clock.running().filter(|running| running.due <= at) else {
            return;
        };
        if self.state.transient.paused || self.state.wait() != Some(wait) {
            return self.clock.stop();
        }
        // The last tab was closed: the game waits for its players.
        let deserted = self.state.is_timed() && self.watchers.is_empty();
        let has_begun = self.state.round.as_ref().is_some_and(|round| round.decision().step > 0);
        if deserted && put_off < if has_begun { AWAY } else { ARRIVING } {
            return self.clock.put_off(Duration::from_secs(1));
        }
        self.clock.stop();
        self.state.transient.paused = deserted || self.state.advance(Some(wait.decision)).is_err();
    }

    /// A failed commit leaves the table as it was on disk, paused, and tells the host.
    async fn commit(&mut self) -> Result<()> {
        let Some(commit) = self.state.take_commit() else { return Ok(()) };
        if commit.has_moves() {
            self.store.note_move();
        }
        match self.store.write(|db| commit.write(db)).await {
            Ok(scores) => {
                self.state.scores = scores.unwrap_or_else(|| std::mem::take(&mut self.state.scores));
                let paused = self.state.transient.paused;
                let lasts = |problem: &Problem| {
                    *problem == Problem::RoundSetAside || (*problem == Problem::FellBehind && paused)
                };
                self.state.transient.problem.take_if(|problem| !lasts(problem));
                Ok(())
            }
            Err(problem) => {
                log::error!("Table {} could not save a change, and is paused", self.state.id);
                self.forget_unsaved(problem.clone());
                self.reload().await;
                Err(problem)
            }
        }
    }

    async fn reload(&mut self) {
        let code = self.state.code.clone();
        match self.store.read(move |db| State::load(db, &code)).await {
            Ok(mut state) => {
                let mut transient = std::mem::take(&mut self.state.transient);
                transient.problem = state.transient.problem.clone().or(transient.problem);
                if transient.answers.is_empty() {
                    transient.answers = std::mem::take(&mut state.transient.answers);
                }
                self.state = State { transient, ..state };
                (self.out_of_step, self.counts_pending) = (None, true);
            }
            Err(problem) => {
                log::error!("Table {} could not be read again: {}", self.state.id, problem.code());
                self.distrust(problem);
            }
        }
    }

    async fn recover(&mut self) {
        self.reload().await;
        if self.out_of_step.is_none() {
            self.publish(true, &[]);
        }
    }

    /// Pauses the table, and forgets the answers to orders that may not have been saved, so that they can come again.
    fn forget_unsaved(&mut self, problem: Problem) {
        let transient = &mut self.state.transient;
        (transient.paused, transient.problem, transient.answers) = (true, Some(problem), Default::default());
    }

    /// Stops using the state until it has been read again. The screens keep their last view, paused, with the reason.
    fn distrust(&mut self, problem: Problem) {
        self.watchers.table.send_modify(|view| {
            let view = Arc::make_mut(view);
            (view.paused, view.problem) = (true, Some(problem.clone()));
        });
        self.forget_unsaved(problem.clone());
        (self.clock, self.counts_pending, self.out_of_step) = (Clock::default(), false, Some(problem));
    }

    /// Unless it is `urgent`, only the seats of those who acted are published at once, and the counts follow later.
    fn publish(&mut self, urgent: bool, actors: &[Seat]) {
        self.counts_pending |= !actors.is_empty();
        if urgent || (self.counts_pending && self.published.elapsed() >= COUNTS_INTERVAL) {
            self.watchers.publish(&self.state);
            (self.published, self.counts_pending) = (Instant::now(), false);
        } else {
            actors.iter().for_each(|&seat| self.watchers.publish_seat(&self.state, seat));
        }
    }

    /// What every screen must learn of at once: a new decision, a move in someone's turn, a pause.
    fn urgent_state(&self) -> impl PartialEq + use<> {
        let round = self.state.round.as_ref().map(|round| {
            let awaiting = round.game.status().awaiting;
            (round.decision(), awaiting, matches!(awaiting, Awaiting::Seat(_)).then_some(round.events))
        });
        (round, self.state.transient.paused)
    }
}
