//! What a request says about its sender: language, cookies, and whether it is the host.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, Uri};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use hall::{Problem, Token, Who};
use serde::{Deserialize, Serialize};

use super::App;
use crate::lang::Lang;

/// The longest that browsers keep a cookie.
const LASTING: &str = "; Max-Age=34560000";

#[derive(Clone)]
pub struct Visit {
    pub lang: Lang,
    /// The path and query that were asked for.
    pub path: String,
    /// The host's key, if the visitor has it. Coming from this machine proves nothing.
    pub host: Option<Token>,
    /// Left by the page before.
    pub notice: Option<Notice>,
    cookies: String,
    hall_id: String,
    secure: bool,
}

#[derive(Clone, Copy)]
pub enum Cookie {
    Host,
    /// What a phone holds its seats by.
    Device,
    /// The player signed in to Trato o no trato, until the browser closes.
    Player,
    Lang,
    Notice,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notice {
    Good(String),
    Bad(String),
}

pub type SetCookie = AppendHeaders<[(HeaderName, String); 1]>;

impl Visit {
    pub fn new(app: &App, uri: &Uri, headers: &HeaderMap) -> Self {
        let text = |name| headers.get_all(name).iter().filter_map(|value| value.to_str().ok()).collect::<Vec<_>>();
        let mut visit = Self {
            lang: Lang::default(),
            path: uri.path_and_query().map_or("/", |path| path.as_str()).to_owned(),
            host: None,
            notice: None,
            cookies: text(COOKIE).join(";"),
            hall_id: app.hall.id().to_owned(),
            secure: text(HeaderName::from_static("x-forwarded-proto")) == ["https"],
        };
        let chosen = visit.cookie(Cookie::Lang).and_then(Lang::from_tag);
        visit.lang = chosen.or_else(|| preferred(&text(ACCEPT_LANGUAGE).join(","))).unwrap_or_default();
        visit.host = visit.token(Cookie::Host).filter(|token| app.hall.is_host(token));
        visit.notice =
            visit.cookie(Cookie::Notice).and_then(|text| serde_json::from_slice(&hex::decode(text).ok()?).ok());
        visit
    }

    pub fn who(&self) -> Who {
        if self.host.is_some() { Who::Host } else { self.device() }
    }

    /// The visitor as a phone, whether or not it is the host's.
    pub fn device(&self) -> Who {
        self.token(Cookie::Device).map_or(Who::Stranger, Who::Device)
    }

    pub fn token(&self, cookie: Cookie) -> Option<Token> {
        self.cookie(cookie).map(Token::presented)
    }

    /// `Lax`, since a link followed from a QR code or a terminal must arrive with its cookies.
    pub fn set(&self, cookie: Cookie, value: &str) -> SetCookie {
        let life = match cookie {
            _ if value.is_empty() => "; Max-Age=0",
            Cookie::Host | Cookie::Device | Cookie::Lang => LASTING,
            Cookie::Player => "",
            Cookie::Notice => "; Max-Age=30",
        };
        let (name, secure) = (self.name(cookie), if self.secure { "; Secure" } else { "" });
        AppendHeaders([(SET_COOKIE, format!("{name}={value}; Path=/; HttpOnly; SameSite=Lax{life}{secure}"))])
    }

    /// Goes on to `path`, which will show the notice once.
    pub fn tell(&self, notice: Notice, path: &str) -> Response {
        let value = hex::encode(serde_json::to_vec(&notice).unwrap_or_default());
        (self.set(Cookie::Notice, &value), Redirect::to(path)).into_response()
    }

    pub fn refuse(&self, problem: &Problem, path: &str) -> Response {
        self.tell(Notice::Bad(self.lang.problem(problem)), path)
    }

    /// The same visit, for showing a form again with the reason that it was refused.
    pub fn refused(self, problem: &Problem) -> Self {
        Self { notice: Some(Notice::Bad(self.lang.problem(problem))), ..self }
    }

    fn cookie(&self, cookie: Cookie) -> Option<&str> {
        let name = self.name(cookie);
        let pairs = self.cookies.split(';').filter_map(|pair| pair.trim().split_once('='));
        pairs.filter(|(key, value)| *key == name && !value.is_empty()).map(|(_, value)| value).next()
    }

    /// Browsers share cookies among a machine's ports, so each hall names its own.
    fn name(&self, cookie: Cookie) -> String {
        let name = match cookie {
            Cookie::Host => "host",
            Cookie::Device => "device",
            Cookie::Player => "player",
            Cookie::Lang => "lang",
            Cookie::Notice => "notice",
        };
        format!("kermes_{name}_{}", self.hall_id)
    }
}

impl FromRequestParts<App> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(Self::new(app, &parts.uri, &parts.headers))
    }
}

/// Of the languages that the hall speaks, the one that `Accept-Language` weighs highest.
fn preferred(accepted: &str) -> Option<Lang> {
    let weighed = accepted.rsplit(',').filter_map(|entry| {
        let weight = entry.split_once("q=").map_or(Some(1.0), |(_, weight)| weight.trim().parse::<f32>().ok())?;
        Some((Lang::from_tag(entry)?, weight)).filter(|_| weight > 0.0)
    });
    weighed.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(lang, _)| lang)
}
