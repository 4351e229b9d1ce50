//! The way to a table's task.

use std::sync::Arc;

use games::Seat;
use tokio::sync::{Notify, Semaphore, mpsc, oneshot, watch};
use tokio::time::Instant;

use super::job::{Job, ReplyFn, Work};
use super::watchers::Watchers;
use crate::table::kind::TableKind;
use crate::table::pairing::Remote;
use crate::table::paper::Supply;
use crate::table::state::State;
use crate::table::storage::supply;
use crate::{
    Answer, Command, Exit, Grant, Guest, HostView, Label, MarksEdit, Name, Order, Plan, Problem, Result, Role,
    SeatRequestRow, SeatRow, SeatView, SeriesId, Store, TableView, Token, Who,
};

/// A cheap handle. A table stays in memory while anyone holds one.
#[derive(Clone)]
pub struct Table(pub(super) Arc<Channels>);

pub(super) struct Channels {
    pub code: String,
    pub store: Store,
    pub invitation: Token,
    /// The host and the remotes have a queue apart, and so never wait for room behind the crowd.
    pub host: mpsc::Sender<Job>,
    pub crowd: mpsc::Sender<Job>,
    /// The places in the crowd's queue that marks may take.
    pub marking: Semaphore,
    pub table: watch::Sender<Arc<TableView>>,
    pub host_view: watch::Sender<Arc<HostView>>,
    pub remotes: watch::Receiver<Vec<Remote>>,
    /// Wakes the task when a seat goes online or offline.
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

    /// A token for the QR code's link. Whoever presents it has seen the TV, so the throttle on guessing codes spares them.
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
    pub fn watch_as_host(&self) -> watch::Receiver<Arc<HostView>> {
        self.0.host_view.subscribe()
    }

    /// Only for that seat, or for those who run the table.
    pub async fn watch_seat(&self, seat: Seat) -> Result<SeatWatch> {
        let views = self.read(&self.0.crowd, move |state, watchers| watchers.watch_seat(state, seat)).await?;
        self.0.presence.notify_one();
        Ok(SeatWatch { views, _presence: Presence(Arc::clone(&self.0.presence)) })
    }

    pub async fn seat_view(&self, seat: Seat) -> Result<SeatView> {
        self.read(&self.0.crowd, move |state, _| state.seat_view(seat).ok_or(Problem::NoSuchSeat)).await
    }

    /// Those present or banned whose name contains `text`.
    pub async fn find_seats(&self, text: String) -> Result<Vec<SeatRow>> {
        self.read(&self.0.host, move |state, watchers| Ok(state.seat_rows(&text, |seat| watchers.is_online(seat))))
            .await
    }

    pub async fn role(&self, who: Who) -> Result<Role> {
        match who {
            Who::Host => Ok(Role::Host),
            Who::Stranger => Ok(Role::Watcher),
            Who::Device(_) => self.read(self.queue_for(&who), move |state, _| Ok(state.role(&who))).await,
        }
    }

    /// A device's seat, even if it is also a remote.
    pub async fn seat_of(&self, who: Who) -> Result<Option<Seat>> {
        self.read(self.queue_for(&who), move |state, _| Ok(state.seat_of(&who))).await
    }

    /// `None` for a device that has not lost a place here.
    pub async fn exit_of(&self, token: Token) -> Result<Option<Exit>> {
        self.read(&self.0.crowd, move |state, _| Ok(state.exit_of(&token))).await
    }

    /// Returns once the order's effects are on disk.
    pub async fn order(&self, who: Who, order: Order) -> Result<Answer> {
        let is_event = TableKind::of(self.code()) == TableKind::Free;
        let may_deal = is_event && order.command.deals() && self.role(who.clone()).await?.runs_table();
        let supply = if may_deal { Some(self.read_supply(&order.command).await?) } else { None };
        let changes_paper = matches!(order.command, Command::SoldOnly(_));
        let sender = who.clone();
        let obey = move |state: &mut State| {
            state.supply = supply.unwrap_or_default();
            state.order(&sender, order)
        };
        let answer = self.change(self.queue_for(&who), who, obey).await?;
        if changes_paper {
            self.read_register().await?;
        }
        Ok(answer)
    }

    /// Apart from the table's task, which a large register would hold up.
    async fn read_supply(&self, command: &Command) -> Result<Supply> {
        self.read_register().await?;
        let view = self.view();
        let looks_back = *command == Command::Again || view.next.as_ref().is_some_and(Plan::looks_back);
        self.0.store.supply(self.code(), view.paper.as_ref().map(|paper| paper.series), looks_back).await
    }

    /// Brings the screens' counts of cards up to date. Even a command that runs beside the hall may have changed them.
    pub async fn read_register(&self) -> Result<()> {
        let (series, sold_only) =
            self.read(&self.0.host, |state, _| Ok((state.settings.series, state.settings.sold_only))).await?;
        let paper = self.0.store.read(move |db| supply::paper(db, series, sold_only)).await?;
        if paper == self.view().paper {
            return Ok(());
        }
        let note = move |state: &mut State| {
            state.note_paper(paper);
            Ok(())
        };
        self.change(&self.0.host, Who::Host, note).await
    }

    pub async fn may_sell(&self, who: Who) -> Result<bool> {
        self.read(self.queue_for(&who), move |state, _| Ok(state.may_sell(&who))).await
    }

    /// The seat whose phone has a printed card, with its name.
    pub async fn holder_of_key(&self, card: u32) -> Result<Option<(Seat, String)>> {
        let holder = move |state: &State| {
            state.held.seat_with(card).and_then(|seat| Some((seat, state.roster.get(seat)?.name.clone())))
        };
        self.read(&self.0.host, move |state, _| Ok(holder(state))).await
    }

    pub(crate) async fn take_card(
        &self,
        token: Token,
        guest: Option<Guest>,
        series: SeriesId,
        card: u32,
    ) -> Result<Seat> {
        self.change(&self.0.crowd, Who::Device(token.clone()), move |state| {
            state.take_card(&token, guest, series, card)
        })
        .await
    }

    /// For that seat, or for those who run the table. Returns once the marks are on disk, and the seat's views have them.
    pub async fn mark(&self, who: Who, seat: Seat, edit: MarksEdit) -> Result<()> {
        let _place = self.0.marking.acquire().await.map_err(|_| Problem::NoSuchTable)?;
        self.change(&self.0.crowd, who.clone(), move |state| state.mark(&who, seat, &edit)).await
    }

    /// To ask before an account is made, so that someone who is turned away does not find their name taken next time.
    pub async fn may_register(&self, name: Name) -> Result<()> {
        self.read(&self.0.crowd, move |state, _| state.may_register(&name)).await
    }

    pub async fn join(&self, token: Token, guest: Guest) -> Result<Seat> {
        self.change(&self.0.crowd, Who::Device(token.clone()), move |state| state.join(&token, guest)).await
    }

    /// Whether someone who gives this name may say "Soy yo".
    pub async fn has_seat_to_ask_for(&self, name: Name) -> Result<bool> {
        self.read(&self.0.crowd, move |state, _| Ok(state.seat_to_ask_for(&name).is_some())).await
    }

    /// "Soy yo". The seat stays where it is until the host answers.
    pub async fn ask_for_seat(&self, token: Token, name: Name) -> Result<()> {
        self.change(&self.0.crowd, Who::Device(token.clone()), move |state| state.ask_for_seat(&token, &name)).await
    }

    /// The device's request, while it waits for an answer.
    pub async fn seat_request_of(&self, token: Token) -> Result<Option<SeatRequestRow>> {
        self.read(&self.0.crowd, move |state, _| Ok(state.seat_request_of(&token))).await
    }

    /// What a voucher stands for, without spending it.
    pub async fn grant_of(&self, voucher: String) -> Result<Grant> {
        self.read(&self.0.crowd, move |state, _| state.grant_of(&voucher)).await
    }

    /// Gives the device what a voucher stands for: a seat, the remote or the door.
    pub async fn redeem(&self, token: Token, voucher: String) -> Result<Grant> {
        self.change(&self.0.crowd, Who::Device(token.clone()), move |state| state.redeem(&token, &voucher)).await
    }

    pub(crate) async fn start_classic(&self, plan: Plan, guests: Vec<Guest>, phrase: Label) -> Result<()> {
        self.change(&self.0.host, Who::Host, move |state| state.start_classic(plan, guests, phrase)).await
    }

    pub(crate) async fn start_calling(&self, plan: Plan) -> Result<()> {
        self.change(&self.0.host, Who::Host, move |state| state.start_calling(plan)).await
    }

    /// Calls the round in play another way. `plan` must have its balls and patterns.
    pub async fn go_on_calling(&self, plan: Plan) -> Result<()> {
        self.change(&self.0.host, Who::Host, move |state| state.go_on_calling(plan)).await
    }

    /// From the next round on.
    pub async fn set_series(&self, series: Option<SeriesId>) -> Result<()> {
        if TableKind::of(self.code()) != TableKind::Free {
            return Err(Problem::NotAllowed);
        }
        if let Some(id) = series {
            self.0.store.series(id).await?;
        }
        self.change(&self.0.host, Who::Host, move |state| state.require_open().map(|()| state.set_series(series)))
            .await?;
        self.read_register().await
    }

    /// Reads the table again, after its rows were changed from outside.
    pub(crate) async fn reload(&self) -> Result<()> {
        submit(&self.0.host, Work::Reload).await
    }

    /// The queue depends on the sender, never on the order, so that no guest can fill the host's queue.
    fn queue_for(&self, who: &Who) -> &mpsc::Sender<Job> {
        let runs_table = match who {
            Who::Host => true,
            Who::Device(token) => self.0.remotes.borrow().iter().any(|remote| remote.is(&token.digest())),
            Who::Stranger => false,
        };
        if runs_table { &self.0.host } else { &self.0.crowd }
    }

    pub(super) async fn change<T: Send + 'static>(
        &self,
        queue: &mpsc::Sender<Job>,
        who: Who,
        change: impl FnOnce(&mut State) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let work = |reply: oneshot::Sender<Result<T>>| {
            let change = move |state: Result<&mut State>| -> ReplyFn {
                let result = state.and_then(change);
                Box::new(move |committed| drop(reply.send(committed.and(result))))
            };
            Work::Change(who, Box::new(change))
        };
        submit(queue, work).await
    }

    async fn read<T: Send + 'static>(
        &self,
        queue: &mpsc::Sender<Job>,
        read: impl FnOnce(&State, &mut Watchers) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let work = |reply: oneshot::Sender<Result<T>>| {
            Work::Read(Box::new(move |seen| drop(reply.send(seen.and_then(|(state, watchers)| read(state, watchers))))))
        };
        submit(queue, work).await
    }
}

async fn submit<T>(queue: &mpsc::Sender<Job>, work: impl FnOnce(oneshot::Sender<Result<T>>) -> Work) -> Result<T> {
    let (reply, answer) = oneshot::channel();
    queue.send(Job { arrived: Instant::now(), work: work(reply) }).await.map_err(|_| Problem::NoSuchTable)?;
    // The task drops a job unanswered only when it panics.
    answer.await.map_err(|_| Problem::Crashed)?
}
