//! The way to a table's task.

use std::sync::Arc;

use games::Seat;
use tokio::sync::{Notify, mpsc, oneshot, watch};
use tokio::time::Instant;

use super::admission::Remote;
use super::audience::Audience;
use super::paper::{Paper, PaperCards};
use super::state::State;
use super::task::{Job, Reply, Work};
use super::{Answer, DeskView, Guest, Order, Plan, Role, SeatRow, SeatView, Standing, TableView, Who};
use crate::{Label, Name, Problem, Result, Token};

/// A cheap handle. A table stays in memory while anyone holds one.
#[derive(Clone)]
pub struct Table(pub(super) Arc<Channels>);

pub(super) struct Channels {
    pub code: String,
    pub invitation: Token,
    /// The host and the remotes have a queue apart, and so never wait for room behind the crowd.
    pub host: mpsc::Sender<Job>,
    pub crowd: mpsc::Sender<Job>,
    pub table: watch::Sender<Arc<TableView>>,
    pub desk: watch::Sender<Arc<DeskView>>,
    pub remotes: watch::Receiver<Vec<Remote>>,
    pub presence: Arc<Notify>,
}

/// One seat's views. The seat counts as online while this lives.
pub struct SeatWatch {
    /// Closes when the seat moves to another device.
    pub views: watch::Receiver<SeatView>,
    /// Dropped after `views`, so that the task it wakes finds the seat offline.
    _presence: Presence,
}

struct Presence(Arc<Notify>);

impl Drop for Presence {
    fn drop(&mut self) {
        self.0.notify_one();
    }
}

impl Table {
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// For the QR code. Whoever shows it has seen the TV, and is not slowed as a guesser might be.
    pub fn invitation(&self) -> &Token {
        &self.0.invitation
    }

    pub fn view(&self) -> Arc<TableView> {
        Arc::clone(&self.0.table.borrow())
    }

    /// A timed round pauses itself while nobody holds one of these.
    pub fn watch(&self) -> watch::Receiver<Arc<TableView>> {
        self.0.table.subscribe()
    }

    /// Only for those whose [`Role`] runs the table.
    pub fn watch_desk(&self) -> watch::Receiver<Arc<DeskView>> {
        self.0.desk.subscribe()
    }

    /// Only for that seat, or for those who run the table.
    pub async fn watch_seat(&self, seat: Seat) -> Result<SeatWatch> {
        let views = self.look(&self.0.crowd, move |state, audience| audience.watch_seat(state, seat)).await?;
        self.0.presence.notify_one();
        Ok(SeatWatch { views, _presence: Presence(Arc::clone(&self.0.presence)) })
    }

    pub async fn seat_view(&self, seat: Seat) -> Result<SeatView> {
        self.look(&self.0.crowd, move |state, _| state.seat_view(seat).ok_or(Problem::NoSuchSeat)).await
    }

    /// Those present or banned whose name contains `text`.
    pub async fn find_seats(&self, text: String) -> Result<Vec<SeatRow>> {
        self.look(&self.0.host, move |state, audience| Ok(state.seat_rows(&text, |seat| audience.is_online(seat))))
            .await
    }

    pub async fn role(&self, who: Who) -> Result<Role> {
        match who {
            Who::Host => Ok(Role::Host),
            Who::Stranger => Ok(Role::Watcher),
            Who::Device(_) => self.look(self.queue_for(&who), move |state, _| Ok(state.role(&who))).await,
        }
    }

    pub async fn standing_of(&self, token: Token) -> Result<Option<Standing>> {
        self.look(&self.0.crowd, move |state, _| Ok(state.standing_of(&token))).await
    }

    /// Returns once the order's effects are on disk.
    pub async fn order(&self, who: Who, order: Order) -> Result<Answer> {
        self.change(self.queue_for(&who), who.clone(), move |state| state.order(&who, order)).await
    }

    /// To ask before an account is made, so that someone who is turned away does not find their name taken next time.
    pub async fn may_register(&self, name: Name) -> Result<()> {
        self.look(&self.0.crowd, move |state, _| state.may_register(&name)).await
    }

    pub async fn join(&self, token: Token, guest: Guest) -> Result<Seat> {
        self.change(&self.0.crowd, Who::Device(token.clone()), move |state| state.join(&token, guest)).await
    }

    /// Gives the device what a voucher stands for: a seat, or the remote.
    pub async fn redeem(&self, token: Token, voucher: String) -> Result<Role> {
        self.change(&self.0.crowd, Who::Device(token.clone()), move |state| state.redeem(&token, &voucher)).await
    }

    pub(crate) async fn start_classic(&self, plan: Plan, guests: Vec<Guest>, phrase: Label) -> Result<()> {
        self.change(&self.0.host, Who::Host, move |state| state.start_classic(plan, guests, phrase)).await
    }

    pub(super) async fn set_paper(&self, paper: Option<Paper>, cards: PaperCards) -> Result<()> {
        let set = move |state: &mut State| {
            state.arrange().paper = paper;
            state.paper_cards = cards;
            Ok(())
        };
        self.change(&self.0.host, Who::Host, set).await
    }

    /// Reads the table again, after its rows were changed from outside.
    pub(super) async fn reload(&self) -> Result<()> {
        submit(&self.0.host, Work::Reload).await
    }

    /// It goes by who sends, never by what is sent, so no guest can take up the host's room.
    fn queue_for(&self, who: &Who) -> &mpsc::Sender<Job> {
        let runs_table = match who {
            Who::Host => true,
            Who::Device(token) => self.0.remotes.borrow().iter().any(|remote| remote.is(&token.digest())),
            Who::Stranger => false,
        };
        if runs_table { &self.0.host } else { &self.0.crowd }
    }

    async fn change<T: Send + 'static>(
        &self,
        queue: &mpsc::Sender<Job>,
        who: Who,
        change: impl FnOnce(&mut State) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let work = |reply: oneshot::Sender<Result<T>>| {
            let change = move |state: Result<&mut State>| -> Reply {
                let result = state.and_then(change);
                Box::new(move |committed| drop(reply.send(committed.and(result))))
            };
            Work::Change(who, Box::new(change))
        };
        submit(queue, work).await
    }

    async fn look<T: Send + 'static>(
        &self,
        queue: &mpsc::Sender<Job>,
        look: impl FnOnce(&State, &mut Audience) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let work = |reply: oneshot::Sender<Result<T>>| {
            Work::Look(Box::new(move |seen| drop(reply.send(seen.and_then(|(state, audience)| look(state, audience))))))
        };
        submit(queue, work).await
    }
}

async fn submit<T>(queue: &mpsc::Sender<Job>, work: impl FnOnce(oneshot::Sender<Result<T>>) -> Work) -> Result<T> {
    let (reply, answer) = oneshot::channel();
    queue.send(Job { arrived: Instant::now(), work: work(reply) }).await.map_err(|_| Problem::NoSuchTable)?;
    answer.await.map_err(|_| Problem::NoSuchTable)?
}
