//! Who is watching a table, and sending them its views.

use std::collections::HashMap;
use std::sync::Arc;

use games::Seat;
use tokio::sync::watch;

use crate::table::pairing::Remote;
use crate::table::state::State;
use crate::{HostView, Problem, Result, SeatView, TableView};

/// Each channel holds only its latest view, so a slow watcher skips ahead and holds up nobody.
pub(crate) struct Watchers {
    pub table: watch::Sender<Arc<TableView>>,
    pub host_view: watch::Sender<Arc<HostView>>,
    /// For the handles, which choose a sender's queue before the task has seen the sender.
    pub remotes: watch::Sender<Vec<Remote>>,
    seats: HashMap<Seat, SeatChannel>,
}

struct SeatChannel {
    /// The device that had the seat when the channel opened. The channel closes when another takes it.
    token_digest: Option<String>,
    views: watch::Sender<SeatView>,
}

impl Watchers {
    pub fn new(state: &State) -> Self {
        Self {
            table: watch::Sender::new(Arc::new(state.table_view())),
            host_view: watch::Sender::new(Arc::new(state.host_view(0, |_| false))),
            remotes: watch::Sender::new(state.settings.remotes.clone()),
            seats: HashMap::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.table.is_closed()
    }

    pub fn is_online(&self, seat: Seat) -> bool {
        self.seats.get(&seat).is_some_and(|channel| !channel.views.is_closed())
    }

    pub fn watch_seat(&mut self, state: &State, seat: Seat) -> Result<watch::Receiver<SeatView>> {
        self.publish_seat(state, seat);
        let (view, occupant) = state.seat_view(seat).zip(state.roster.get(seat)).ok_or(Problem::NoSuchSeat)?;
        let channel = || SeatChannel { token_digest: occupant.token_digest.clone(), views: watch::Sender::new(view) };
        Ok(self.seats.entry(seat).or_insert_with(channel).views.subscribe())
    }

    pub fn publish(&mut self, state: &State) {
        self.remotes.send_replace(state.settings.remotes.clone());
        send_if_new(&self.table, Arc::new(state.table_view()));
        self.seats.retain(|&seat, channel| channel.publish(state, seat));
        self.publish_host_view(state);
    }

    /// A ball changes no seat's view, so a crowd's are not built again. Every test of a debug build checks that.
    pub fn publish_ball(&mut self, state: &State) {
        let is_current =
            |(&seat, channel): (_, &SeatChannel)| state.seat_view(seat).as_ref() == Some(&channel.views.borrow());
        debug_assert!(self.seats.iter().all(is_current));
        send_if_new(&self.table, Arc::new(state.table_view()));
        self.publish_host_view(state);
    }

    fn publish_host_view(&self, state: &State) {
        send_if_new(&self.host_view, Arc::new(state.host_view(self.seats.len(), |seat| self.is_online(seat))));
    }

    pub fn publish_seat(&mut self, state: &State, seat: Seat) {
        if self.seats.get(&seat).is_some_and(|channel| !channel.publish(state, seat)) {
            self.seats.remove(&seat);
        }
    }
}

impl SeatChannel {
    /// Whether the channel is still wanted.
    fn publish(&self, state: &State, seat: Seat) -> bool {
        let same_device = state.roster.get(seat).is_some_and(|occupant| occupant.token_digest == self.token_digest);
        let wanted = same_device && !self.views.is_closed();
        if wanted && let Some(view) = state.seat_view(seat) {
            send_if_new(&self.views, view);
        }
        wanted
    }
}

fn send_if_new<T: PartialEq>(channel: &watch::Sender<T>, view: T) {
    channel.send_if_modified(|held| {
        let new = *held != view;
        *held = view;
        new
    });
}
