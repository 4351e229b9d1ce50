//! One page's connection to a table: which regions it follows, and on whose authority it gives orders.

use std::future::pending;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Query, State, WebSocketUpgrade};
use games::Seat;
use hall::{CALLER, HostView, Marks, Order, Problem, Role, SeatWatch, Table, Token, Who};
use maud::Markup;
use serde::Deserialize;
use tokio::sync::watch;

use super::feed::{Feed, Feeds};
use super::limits::SocketPermit;
use super::marking::{Marking, Saved};
use super::messages::{self, Asked, Closed, MarksMessage, PageSocket};
use crate::web::app::App;
use crate::web::live::Screen;
use crate::web::live::regions::{host_panel, invitation, phone};
use crate::web::request::{AtTable, Reply};
use crate::web::way_in::Directions;
use crate::words::Lang;

#[derive(Deserialize)]
pub struct SocketQuery {
    screen: Screen,
    /// The page's own language. The cookie's may differ, if another tab has switched it since.
    lang: Option<String>,
    /// The seat that the host is acting for.
    seat: Option<Seat>,
    /// The name that the remote is searching for.
    #[serde(default)]
    find: String,
}

struct Session {
    socket: PageSocket,
    app: App,
    feeds: Feeds,
    table: Table,
    lang: Lang,
    who: Who,
    screen: Screen,
    feed: Feed,
    own: OwnRegion,
    /// A hash of what `own` last sent, so that the same is not sent again.
    own_sent: u64,
    /// The round and the marks that were last sent. They go apart from the region, which holds the cards.
    marks_sent: Option<(u32, Marks)>,
    marking: Marking,
    /// Boxed, since a crowd's sockets have none and would each keep room for it.
    extras: Option<Box<Extras>>,
    /// Those who run the table have none, so no crowd can shut them out.
    permit: Option<SocketPermit>,
}

/// The region that is not the same for everyone.
enum OwnRegion {
    Nothing,
    Seat(SeatWatch),
    HostPanel { views: watch::Receiver<Arc<HostView>>, find: String },
}

/// What a TV or a remote follows besides the table: the right to run it, and what its QR codes should say.
struct Extras {
    host: Option<Token>,
    /// A paired phone's role is checked again whenever the host's panel changes.
    host_view: Option<watch::Receiver<Arc<HostView>>>,
    /// Only for a page that has an invitation.
    directions: Option<watch::Receiver<Directions>>,
}

enum News {
    /// The page no longer runs the table.
    Revoked,
    Directions,
}

pub async fn open(
    State(app): State<App>,
    Extension(feeds): Extension<Feeds>,
    Query(query): Query<SocketQuery>,
    at: AtTable,
    upgrade: WebSocketUpgrade,
) -> Reply {
    let (mut who, table) = (at.visit.who(), at.table);
    let allowed = |allowed: bool| if allowed { Ok(()) } else { Err(Problem::NotAllowed) };
    allowed((query.screen == Screen::Shared) == table.view().classic || table.code() == CALLER)?;
    allowed(at.role.runs_table() || !(query.screen.runs_table() || query.seat.is_some()))?;
    let own = match (query.screen, query.seat) {
        (Screen::Crowd, Some(seat)) => OwnRegion::Seat(table.watch_seat(seat).await?),
        (Screen::Crowd, None) => {
            who = at.visit.device();
            let seat = table.seat_of(who.clone()).await?.ok_or(Problem::NotAllowed)?;
            OwnRegion::Seat(table.watch_seat(seat).await?)
        }
        (Screen::Remote, _) => OwnRegion::HostPanel { views: table.watch_as_host(), find: query.find },
        _ => OwnRegion::Nothing,
    };
    let permit =
        (!at.role.runs_table()).then(|| SocketPermit::take(table.code(), own.seat(), &at.address)).transpose()?;
    let extras = (query.screen != Screen::Crowd || query.seat.is_some()).then(|| {
        let host_view = (at.role == Role::Remote).then(|| table.watch_as_host());
        let mut directions = query.screen.invites().then(|| app.way_in.watch());
        // The address may have changed since the page was loaded, as after a restart.
        directions.iter_mut().for_each(watch::Receiver::mark_changed);
        Box::new(Extras { host: at.visit.host, host_view, directions })
    });
    let lang = query.lang.as_deref().and_then(Lang::from_tag).unwrap_or(at.visit.lang);
    Ok(messages::small_buffers(upgrade).on_upgrade(move |socket| {
        let screen =
            if let OwnRegion::Seat(seat) = &own { phone::screen_for(&seat.views.borrow()) } else { query.screen };
        let (socket, feed) = (PageSocket::new(socket, lang), feeds.subscribe(&table, screen, lang));
        let mut session = Session {
            socket,
            app,
            feeds,
            table,
            lang,
            who,
            screen,
            feed,
            own,
            own_sent: 0,
            marks_sent: None,
            marking: Marking::default(),
            extras,
            permit,
        };
        // Built outside the future and only borrowed by `run`, so that the future holds one copy of it.
        async move { drop(session.run().await) }
    }))
}

impl Session {
    /// A future is as large as its largest branch, and ten thousand phones each hold one, so the rare branches are boxed.
    async fn run(&mut self) -> Result<(), Closed> {
        Box::pin(self.send_own()).await?;
        loop {
            let news = self.extras.as_mut().map(|extras| Box::pin(extras.news(&self.app, &self.table, &self.who)));
            tokio::select! {
                biased;
                news = or_never(news) => Box::pin(self.send_news(news)).await?,
                changed = self.feed.changed() => {
                    changed.map_err(|_| Closed)?;
                    self.send_stage().await?;
                }
                still_ours = self.own.changed() => match still_ours {
                    true => Box::pin(self.send_own()).await?,
                    false => Box::pin(self.socket.reload()).await?,
                },
                saved = self.marking.saved() => Box::pin(self.answer_marks(saved)).await?,
                incoming = self.socket.receive() => Box::pin(self.handle(incoming)).await?,
            }
        }
    }

    async fn send_news(&mut self, news: News) -> Result<(), Closed> {
        match news {
            News::Revoked => self.socket.reload().await,
            News::Directions => {
                self.socket.send(invitation::region(self.lang, &self.table, &self.app.way_in.now()).0).await
            }
        }
    }

    async fn send_stage(&mut self) -> Result<(), Closed> {
        let frame = self.feed.borrow_and_update().clone();
        match self.screen {
            Screen::Crowd => self.socket.send_small("stage", frame).await?,
            _ => self.socket.send(frame).await?,
        }
        // What the host is offered follows the stage: whether the next round needs a cast, or what comes next.
        if self.own.has_controls() { Box::pin(self.send_own()).await } else { Ok(()) }
    }

    async fn send_own(&mut self) -> Result<(), Closed> {
        match &mut self.own {
            OwnRegion::Nothing => Ok(()),
            OwnRegion::Seat(seat) => {
                let view = seat.views.borrow_and_update().clone();
                if !view.standing.is_present() {
                    return self.socket.reload().await;
                }
                if phone::screen_for(&view) != self.screen {
                    self.screen = phone::screen_for(&view);
                    self.feed = self.feeds.subscribe(&self.table, self.screen, self.lang);
                }
                if let Some(round) = view.playing
                    && self.marks_sent.replace((round, view.marks)) != Some((round, view.marks))
                {
                    self.socket.send_marks(round, view.marks).await?;
                }
                let region = phone::own_region(self.lang, &self.table.view(), &view);
                let Some(region) = self.if_new(region) else { return Ok(()) };
                self.socket.send_small("seat", region.into()).await
            }
            OwnRegion::HostPanel { views, find } => {
                views.mark_unchanged();
                let region = host_panel::region(self.lang, &self.table, find).await.map_err(|_| Closed)?;
                if !self.table.role(self.who.clone()).await.is_ok_and(Role::runs_table) {
                    return self.socket.reload().await;
                }
                let Some(region) = self.if_new(region) else { return Ok(()) };
                self.socket.send(region).await
            }
        }
    }

    fn if_new(&mut self, region: Markup) -> Option<String> {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&region.0);
        (std::mem::replace(&mut self.own_sent, hash) != hash).then_some(region.0)
    }

    async fn handle(&mut self, incoming: messages::Incoming) -> Result<(), Closed> {
        match self.socket.asked(incoming).await? {
            Some(Asked::Order(order)) => self.order(order).await?,
            Some(Asked::Marks(message)) => self.mark(message).await?,
            None => {}
        }
        match &mut self.permit {
            Some(permit) => permit.count_message().await,
            None => Ok(()),
        }
    }

    async fn order(&mut self, order: Order) -> Result<(), Closed> {
        let (id, seat) = (order.id.clone(), order.seat.or(self.own.seat()));
        match self.table.order(self.who.clone(), Order { seat, ..order }).await {
            Ok(answer) => self.socket.obeyed(&id, answer.led_to).await,
            Err(problem) => self.socket.refuse(&id, &self.table.view(), problem).await,
        }
    }

    /// A page sends one edit at a time. Anything that sends more waits for each.
    async fn mark(&mut self, MarksMessage { id, marks }: MarksMessage) -> Result<(), Closed> {
        let Some(seat) = self.own.seat() else { return self.socket.answer(Some(&id), Some(Problem::NotAllowed)).await };
        if self.marking.is_busy() {
            let saved = self.marking.saved().await;
            self.answer_marks(saved).await?;
        }
        self.marking.begin(id, self.table.clone(), self.who.clone(), seat, marks);
        Ok(())
    }

    /// The marks go first, or the page would lose the new ones for a moment.
    async fn answer_marks(&mut self, saved: Option<Saved>) -> Result<(), Closed> {
        let (id, problem) = saved.ok_or(Closed)?;
        if matches!(&self.own, OwnRegion::Seat(seat) if seat.views.has_changed().unwrap_or(false)) {
            self.send_own().await?;
        }
        self.socket.answer(Some(&id), problem).await
    }
}

impl OwnRegion {
    fn seat(&self) -> Option<Seat> {
        if let Self::Seat(seat) = self { Some(seat.views.borrow().seat) } else { None }
    }

    fn has_controls(&self) -> bool {
        match self {
            Self::Nothing => false,
            Self::Seat(seat) => seat.views.borrow().runs_table,
            Self::HostPanel { .. } => true,
        }
    }

    /// False once the seat has gone to another device.
    async fn changed(&mut self) -> bool {
        match self {
            Self::Nothing => pending().await,
            Self::Seat(seat) => seat.views.changed().await.is_ok(),
            Self::HostPanel { views, .. } => views.changed().await.is_ok(),
        }
    }
}

impl Extras {
    async fn news(&mut self, app: &App, table: &Table, who: &Who) -> News {
        let unpaired = self.host_view.as_mut().map(async |host_view| {
            while table.role(who.clone()).await == Ok(Role::Remote) && host_view.changed().await.is_ok() {}
        });
        tokio::select! {
            () = or_never(self.host.as_ref().map(|key| app.hall.revoked(key))) => News::Revoked,
            () = or_never(unpaired) => News::Revoked,
            _ = or_never(self.directions.as_mut().map(watch::Receiver::changed)) => News::Directions,
        }
    }
}

async fn or_never<T>(future: Option<impl Future<Output = T>>) -> T {
    match future {
        Some(future) => future.await,
        None => pending().await,
    }
}
