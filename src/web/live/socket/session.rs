//! One page's connection to a table: which regions it follows, and on whose authority it gives orders.

use std::future::pending;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Query, State};
use games::Seat;
use hall::{CALLER, HostView, Marks, Order, Problem, Role, SeatWatch, Table, TableView, Token, Who};
use maud::Markup;
use serde::Deserialize;
use tokio::sync::watch;

use super::feed::{Feeds, Subscription};
use super::handshake::Handshake;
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
    stage: Option<Subscription>,
    own: OwnRegion,
    /// While `own` has controls, which follow the table: whether the next round needs a cast, or what comes next.
    views: Option<watch::Receiver<Arc<TableView>>>,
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
    HostPanel(Box<HostPanel>),
}

struct HostPanel {
    views: watch::Receiver<Arc<HostView>>,
    find: String,
    /// The region as the page has it. Empty until it has been sent whole.
    sent: String,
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
    handshake: Handshake,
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
        (Screen::Remote, _) => OwnRegion::HostPanel(Box::new(HostPanel {
            views: table.watch_as_host(),
            find: query.find,
            sent: String::new(),
        })),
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
    Ok(handshake.accept(async move |wire, already_read| {
        let mut session = Session {
            socket: PageSocket::new(wire, already_read, lang).await,
            app,
            feeds,
            table,
            lang,
            who,
            screen: query.screen,
            stage: None,
            own,
            views: None,
            own_sent: 0,
            marks_sent: None,
            marking: Marking::default(),
            extras,
            permit,
        };
        // Built outside the future and only borrowed by `run`, so that the future holds one copy of it.
        tokio::spawn(async move { drop(session.run().await) });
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
                () = or_never(self.views.as_mut().map(|views| Box::pin(concerning(self.screen, views)))) => Box::pin(self.send_own()).await?,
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

    /// Sends its own region if that is new, and then follows the stage that goes with it.
    async fn send_own(&mut self) -> Result<(), Closed> {
        self.views = self.own.has_controls().then(|| self.table.watch());
        self.send_own_region().await?;
        // The old feed must let go first, or its frame could land after the new one's.
        self.stage.take_if(|stage| stage.screen() != self.screen);
        if self.stage.is_none() {
            self.stage = Some(self.feeds.subscribe(&self.table, self.screen, self.lang, self.socket.wire()));
        }
        Ok(())
    }

    async fn send_own_region(&mut self) -> Result<(), Closed> {
        match &mut self.own {
            OwnRegion::Nothing => Ok(()),
            OwnRegion::Seat(seat) => {
                let view = seat.views.borrow_and_update().clone();
                if !view.standing.is_present() {
                    return self.socket.reload().await;
                }
                self.screen = phone::screen_for(&view);
                if let Some(round) = view.playing
                    && self.marks_sent.replace((round, view.marks)) != Some((round, view.marks))
                {
                    self.socket.send_marks(round, view.marks).await?;
                }
                let region = phone::own_region(self.lang, &self.table.view(), &view);
                let Some(region) = self.if_new(region) else { return Ok(()) };
                self.socket.send(messages::small("seat", region)).await
            }
            OwnRegion::HostPanel(panel) => {
                panel.views.mark_unchanged();
                let region = host_panel::region(self.lang, &self.table, &panel.find).await.map_err(|_| Closed)?.0;
                if !self.table.role(self.who.clone()).await.is_ok_and(Role::runs_table) {
                    return self.socket.reload().await;
                }
                match std::mem::replace(&mut panel.sent, region) {
                    old if old.is_empty() => self.socket.send(&panel.sent).await,
                    old if old == panel.sent => Ok(()),
                    old => self.socket.send_changes("host-panel", &old, &panel.sent).await,
                }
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
            Self::HostPanel(_) => true,
        }
    }

    /// False once the seat has gone to another device.
    async fn changed(&mut self) -> bool {
        match self {
            Self::Nothing => pending().await,
            Self::Seat(seat) => seat.views.changed().await.is_ok(),
            Self::HostPanel(panel) => panel.views.changed().await.is_ok(),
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

/// Waits for a change to the table that the screen's controls may show. The remote's panel is long, and shows no move.
async fn concerning(screen: Screen, views: &mut watch::Receiver<Arc<TableView>>) {
    let round = |view: &TableView| view.round.as_ref().map(|round| round.number);
    let shown = round(&views.borrow()).filter(|_| screen == Screen::Remote && !views.has_changed().unwrap_or(true));
    while views.changed().await.is_ok() {
        if shown.is_none() || round(&views.borrow()) != shown {
            return;
        }
    }
    pending().await
}

async fn or_never<T>(future: Option<impl Future<Output = T>>) -> T {
    match future {
        Some(future) => future.await,
        None => pending().await,
    }
}
