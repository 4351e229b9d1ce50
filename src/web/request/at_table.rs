//! The one way from a request to a table.

use std::collections::HashMap;
use std::net::SocketAddr;

use axum::Extension;
use axum::extract::{ConnectInfo, FromRequestParts, Path, Query};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use hall::{Answer, CALLER, Command, Exit, Order, Problem, Role, SeriesId, Standing, Table, Token};
use serde::Deserialize;

use super::{Cookie, PageError, Reply, Visit};
use crate::web::app::App;
use crate::web::paths::path;

/// A visitor at the open table whose `{code}` is in the path.
pub struct AtTable {
    pub visit: Visit,
    pub table: Table,
    pub role: Role,
    /// The visitor's network address, by which wrong guesses are counted.
    pub address: String,
}

/// The host, a remote or an approved seat, at a table that may have closed. Anyone else is refused alike whether or not it exists.
pub struct TableMember(pub AtTable);

/// The host at an event, open or closed, whose counts of cards have just been read.
pub struct AtEvent(pub AtTable);

/// Marks the answer to a request at a table that has closed, so that the error page can say so.
#[derive(Clone)]
pub struct ClosedTable {
    pub code: String,
    pub role: Role,
}

/// The query of a QR code's link.
#[derive(Deserialize)]
struct Invitation {
    i: Token,
}

impl AtTable {
    pub fn require_runs_table(&self) -> Reply<()> {
        if self.role.runs_table() { Ok(()) } else { Err(Problem::NotAllowed.into()) }
    }

    pub fn require_host(&self) -> Reply<()> {
        if self.role == Role::Host { Ok(()) } else { Err(Problem::NotAllowed.into()) }
    }

    /// The event's cards.
    pub fn series(&self) -> hall::Result<SeriesId> {
        self.table.view().paper.as_ref().map(|paper| paper.series).ok_or(Problem::NoCardsYet)
    }

    pub async fn order(&self, command: Command) -> hall::Result<Answer> {
        self.table.order(self.visit.who(), Order::new(None, command)).await
    }

    /// How this device lost its place here, if it did.
    pub async fn exit(&self) -> hall::Result<Option<Exit>> {
        match self.visit.token(Cookie::Device) {
            Some(token) => self.table.exit_of(token).await,
            None => Ok(None),
        }
    }

    /// Where the table's other pages lead back to, for this visitor.
    pub fn home(&self) -> String {
        let (view, code) = (self.table.view(), self.table.code());
        match self.role {
            _ if view.classic => format!("/{code}"),
            Role::Host if code == CALLER => format!("/{code}"),
            Role::Host if view.closed => path(code, "report"),
            Role::Host if view.evening.is_some() => path(code, "tv"),
            Role::Host | Role::Remote => path(code, "remote"),
            Role::Seat(_) | Role::Watcher => format!("/table/{code}"),
        }
    }

    async fn is_member(&self) -> bool {
        match self.role {
            Role::Seat(seat) => self.table.seat_view(seat).await.is_ok_and(|own| own.standing == Standing::Seated),
            role => role.runs_table(),
        }
    }

    async fn find(parts: &mut Parts, app: &App) -> hall::Result<Self> {
        let visit = Visit::new(app, parts);
        let path = Path::<HashMap<String, String>>::from_request_parts(parts, app).await;
        let code = path.ok().and_then(|Path(mut path)| path.remove("code")).unwrap_or_default();
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let address = peer.map(|ConnectInfo(peer)| peer.ip().to_string()).unwrap_or_default();
        let invitation = Query::<Invitation>::try_from_uri(&parts.uri).ok().map(|Query(query)| query.i);

        let found = async {
            let table = app.hall.table_open_or_closed(&code).await?;
            match table.role(visit.who()).await? {
                Role::Host => Ok((table, Role::Host)),
                _ if table.view().classic => Err(Problem::NotAllowed),
                Role::Watcher if code == CALLER && invitation.as_ref() != Some(table.invitation()) => {
                    Err(Problem::NotAllowed)
                }
                role => Ok((table, role)),
            }
        };
        // Whoever has a seat, or came by the QR code, is not guessing, and a guesser beside them cannot slow them.
        let (table, role) = match found.await {
            Ok((table, role)) if role != Role::Watcher || invitation.as_ref() == Some(table.invitation()) => {
                (table, role)
            }
            Err(problem) if visit.host.is_some() || problem != Problem::NoSuchTable => return Err(problem),
            guessed => app.hall.throttle_guess(&address, async { guessed }).await?,
        };
        Ok(Self { visit, table, role, address })
    }
}

impl FromRequestParts<App> for AtTable {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let at = Self::find(parts, app).await.map_err(|problem| PageError(problem).into_response())?;
        if at.table.view().closed {
            // This status tells a page whose socket was turned away to stop trying.
            let closed = ClosedTable { code: at.table.code().to_owned(), role: at.role };
            return Err((StatusCode::NOT_FOUND, Extension(closed)).into_response());
        }
        Ok(at)
    }
}

impl FromRequestParts<App> for TableMember {
    type Rejection = PageError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Reply<Self> {
        match AtTable::find(parts, app).await {
            Ok(at) if at.is_member().await => Ok(Self(at)),
            Err(problem) if Visit::new(app, parts).host.is_some() => Err(problem.into()),
            _ => Err(Problem::NotAllowed.into()),
        }
    }
}

impl FromRequestParts<App> for AtEvent {
    type Rejection = PageError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Reply<Self> {
        let TableMember(at) = TableMember::from_request_parts(parts, app).await?;
        at.require_host()?;
        if at.table.view().classic || at.table.code() == CALLER {
            return Err(Problem::NoSuchTable.into());
        }
        at.table.read_register().await?;
        Ok(Self(at))
    }
}
