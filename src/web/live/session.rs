//! One page's stay at a table: which regions it follows, and on whose authority it gives orders.

use std::future::pending;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use axum::extract::{Query, State, WebSocketUpgrade};
use games::Seat;
use hall::{DeskView, Order, Problem, Role, SeatWatch, Table, Token, Who};
use maud::Markup;
use serde::Deserialize;
use tokio::sync::watch;

use super::feed::Feed;
use super::ration::Ration;
use super::wire::{self, Gone, Wire};
use crate::lang::Lang;
use crate::web::App;
use crate::web::access::AtTable;
use crate::web::stage::{Screen, desk, phone};
use crate::web::trouble::Reply;

#[derive(Deserialize)]
pub struct Wish {
    screen: Screen,
    /// The page's, which another tab may have switched since.
    lang: Option<String>,
    /// The seat that the host is acting for.
    seat: Option<Seat>,
    /// The remote's search, in hexadecimal.
    #[serde(default)]
    find: String,
}

struct Session {
    wire: Wire,
    app: App,
    table: Table,
    lang: Lang,
    who: Who,
    screen: Screen,
    feed: Feed,
    own: Own,
    /// A hash of the last own region sent.
    own_sent: u64,
    /// Boxed, since a crowd's sockets have none and would each keep room for it.
    lease: Option<Box<Lease>>,
    /// Those who run the table have none, so no crowd can shut them out.
    ration: Option<Ration>,
}

/// The region that is not the same for everyone.
enum Own {
    Nothing,
    Seat(SeatWatch),
    Desk { views: watch::Receiver<Arc<DeskView>>, find: String },
}

/// What can end the right to run a table, or outdate a page's QR code.
struct Lease {
    host: Option<Token>,
    /// A paired phone's role is checked again whenever the desk changes.
    desk: Option<watch::Receiver<Arc<DeskView>>>,
    guest_url: watch::Receiver<Option<String>>,
}

pub async fn open(State(app): State<App>, Query(wish): Query<Wish>, at: AtTable, upgrade: WebSocketUpgrade) -> Reply {
    let (mut who, table) = (at.visit.who(), at.table);
    let allowed = |allowed: bool| if allowed { Ok(()) } else { Err(Problem::NotAllowed) };
    allowed((wish.screen == Screen::Shared) == table.view().classic)?;
    allowed(at.role.runs_table() || !(wish.screen.runs_table() || wish.seat.is_some()))?;
    let own = match (wish.screen, wish.seat) {
        (Screen::Crowd, Some(seat)) => Own::Seat(table.watch_seat(seat).await?),
        (Screen::Crowd, None) => {
            who = at.visit.device();
            let Role::Seat(seat) = table.role(who.clone()).await? else { return Err(Problem::NotAllowed.into()) };
            Own::Seat(table.watch_seat(seat).await?)
        }
        (Screen::Remote, _) => {
            let find = String::from_utf8(hex::decode(wish.find).unwrap_or_default()).unwrap_or_default();
            Own::Desk { views: table.watch_desk(), find }
        }
        _ => Own::Nothing,
    };
    let ration = (!at.role.runs_table()).then(|| Ration::take(table.code(), own.seat(), &at.address)).transpose()?;
    let lease = (wish.screen != Screen::Crowd || wish.seat.is_some()).then(|| {
        let desk = (at.role == Role::Remote).then(|| table.watch_desk());
        Box::new(Lease { host: at.visit.host, desk, guest_url: app.hall.guest_url() })
    });
    let lang = wish.lang.as_deref().and_then(Lang::from_tag).unwrap_or(at.visit.lang);
    Ok(wire::small_buffers(upgrade).on_upgrade(move |socket| {
        let screen = if let Own::Seat(seat) = &own { phone::screen_for(&seat.views.borrow()) } else { wish.screen };
        let (wire, feed) = (Wire::new(socket, lang), app.feeds.subscribe(&table, screen, lang));
        let mut session = Session { wire, app, table, lang, who, screen, feed, own, own_sent: 0, lease, ration };
        // Built outside the future and only borrowed by `run`, so that the future holds one copy of it.
        async move { drop(session.run().await) }
    }))
}

impl Session {
    /// The rare branches are boxed, to keep small the future that each of ten thousand phones holds.
    async fn run(&mut self) -> Result<(), Gone> {
        Box::pin(self.send_own()).await?;
        loop {
            let lapsed = self.lease.as_mut().map(|lease| Box::pin(lease.lapsed(&self.app, &self.table, &self.who)));
            tokio::select! {
                biased;
                () = or_never(lapsed) => Box::pin(self.wire.reload()).await?,
                changed = self.feed.changed() => {
                    changed.map_err(|_| Gone)?;
                    self.send_stage().await?;
                }
                still_ours = self.own.changed() => match still_ours {
                    true => Box::pin(self.send_own()).await?,
                    false => Box::pin(self.wire.reload()).await?,
                },
                heard = self.wire.listen() => Box::pin(self.hear(heard)).await?,
            }
        }
    }

    async fn send_stage(&mut self) -> Result<(), Gone> {
        let frame = self.feed.borrow_and_update().clone();
        match self.screen {
            Screen::Crowd => self.wire.send_small("stage", frame).await,
            // The desk shows some of what the stage does, such as whether the next round needs a cast.
            Screen::Remote => self.wire.send(frame).await.and(Box::pin(self.send_own()).await),
            _ => self.wire.send(frame).await,
        }
    }

    async fn send_own(&mut self) -> Result<(), Gone> {
        match &mut self.own {
            Own::Nothing => Ok(()),
            Own::Seat(seat) => {
                let view = seat.views.borrow_and_update().clone();
                if phone::screen_for(&view) != self.screen {
                    self.screen = phone::screen_for(&view);
                    self.feed = self.app.feeds.subscribe(&self.table, self.screen, self.lang);
                }
                let region = phone::own_region(self.lang, &self.table.view(), &view);
                let Some(region) = self.if_new(region) else { return Ok(()) };
                self.wire.send_small("seat", region.into()).await
            }
            Own::Desk { views, find } => {
                views.mark_unchanged();
                let region = desk::region(self.lang, &self.table, find).await.map_err(|_| Gone)?;
                if !self.table.role(self.who.clone()).await.is_ok_and(Role::runs_table) {
                    return self.wire.reload().await;
                }
                let Some(region) = self.if_new(region) else { return Ok(()) };
                self.wire.send(region).await
            }
        }
    }

    fn if_new(&mut self, region: Markup) -> Option<String> {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&region.0);
        (std::mem::replace(&mut self.own_sent, hash) != hash).then_some(region.0)
    }

    async fn hear(&mut self, heard: wire::Heard) -> Result<(), Gone> {
        if let Some(order) = self.wire.order_in(heard).await? {
            let (id, own_seat) = (order.id.clone(), self.own.seat());
            let answer = self.table.order(self.who.clone(), Order { seat: order.seat.or(own_seat), ..order }).await;
            self.wire.answer(Some(&id), answer.err()).await?;
        }
        match &mut self.ration {
            Some(ration) => ration.spend().await,
            None => Ok(()),
        }
    }
}

impl Own {
    fn seat(&self) -> Option<Seat> {
        if let Self::Seat(seat) = self { Some(seat.views.borrow().seat) } else { None }
    }

    /// False once the seat has gone to another device.
    async fn changed(&mut self) -> bool {
        match self {
            Self::Nothing => pending().await,
            Self::Seat(seat) => seat.views.changed().await.is_ok(),
            Self::Desk { views, .. } => views.changed().await.is_ok(),
        }
    }
}

impl Lease {
    /// Returns when the page should be loaded again.
    async fn lapsed(&mut self, app: &App, table: &Table, who: &Who) {
        let unpaired = self.desk.as_mut().map(async |desk| {
            while table.role(who.clone()).await == Ok(Role::Remote) && desk.changed().await.is_ok() {}
        });
        tokio::select! {
            () = or_never(self.host.as_ref().map(|key| app.hall.revoked(key))) => {}
            () = or_never(unpaired) => {}
            _ = self.guest_url.changed() => {}
        }
    }
}

async fn or_never(future: Option<impl Future<Output = ()>>) {
    match future {
        Some(future) => future.await,
        None => pending().await,
    }
}
