//! What a request says about its sender: language, cookies, and whether it is the host.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, REFERER};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use hall::{Problem, Token, Who};
use serde::{Deserialize, Serialize};

use super::cookies::{Cookie, Cookies, SetCookie};
use crate::web::app::App;
use crate::web::paths::local_path;
use crate::words::{Lang, Language, Region};

#[derive(Clone)]
pub struct Visit {
    pub lang: Lang,
    /// The path and query that were asked for; or, for a post, those of the page that sent it. Either can be loaded again.
    pub path: String,
    pub is_post: bool,
    /// The host's key, if the visitor has it. Coming from this machine proves nothing.
    pub host: Option<Token>,
    /// Left by the page before.
    pub notice: Option<Notice>,
    cookies: Cookies,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notice {
    Good(String),
    Bad(String),
}

impl Visit {
    pub fn new(app: &App, Parts { method, uri, headers, .. }: &Parts) -> Self {
        let referer = headers.get(REFERER).and_then(|referer| referer.to_str().ok()?.parse::<Uri>().ok());
        let page = referer.as_ref().filter(|_| !method.is_safe()).unwrap_or(uri);
        let cookies = Cookies::new(headers, app.hall.id());
        let (chosen, accepted) = (cookies.get(Cookie::Lang).and_then(Language::from_tag), accepted_tags(headers));
        let language = chosen.or_else(|| Language::best_for(&accepted)).unwrap_or_default();
        Self {
            lang: Lang { language, region: Region::best_for(&accepted), with_deck: false },
            path: local_path(page.path_and_query().map_or("/", |path| path.as_str())).to_owned(),
            is_post: !method.is_safe(),
            host: cookies.get(Cookie::Host).map(Token::presented).filter(|token| app.hall.is_host(token)),
            notice: cookies.get(Cookie::Notice).and_then(|json| serde_json::from_str(json).ok()),
            cookies,
        }
    }

    pub fn who(&self) -> Who {
        if self.host.is_some() { Who::Host } else { self.device() }
    }

    /// The visitor as a phone, whether or not it is the host's.
    pub fn device(&self) -> Who {
        self.token(Cookie::Device).map_or(Who::Stranger, Who::Device)
    }

    pub fn token(&self, cookie: Cookie) -> Option<Token> {
        self.cookies.get(cookie).map(Token::presented)
    }

    /// An empty value removes the cookie.
    pub fn set(&self, cookie: Cookie, value: &str) -> SetCookie {
        self.cookies.set(cookie, value)
    }

    /// Goes on to `path`, which will show the notice once.
    pub fn tell(&self, notice: Notice, path: &str) -> Response {
        (self.leave(notice), Redirect::to(path)).into_response()
    }

    /// For whichever page comes next.
    pub fn leave(&self, notice: Notice) -> SetCookie {
        self.set(Cookie::Notice, &serde_json::to_string(&notice).unwrap_or_default())
    }

    pub fn saved(&self, path: &str) -> Response {
        self.tell(Notice::Good(t!(self.lang, "saved")), path)
    }

    /// Goes on to `path`, which will show the reason once.
    pub fn refuse(&self, problem: &Problem, path: &str) -> Response {
        self.tell(Notice::Bad(self.lang.problem(problem)), path)
    }

    /// The same visit, for showing a form again with the reason that it was refused.
    pub fn refused(self, problem: &Problem) -> Self {
        Self { notice: Some(Notice::Bad(self.lang.problem(problem))), ..self }
    }
}

impl FromRequestParts<App> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(Self::new(app, parts))
    }
}

/// The browser's languages, the most wanted first.
fn accepted_tags(headers: &HeaderMap) -> Vec<String> {
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    // The parser sorts by weight, and a sort may panic over a weight that is not a number.
    let accepted = accepted.filter(|text| !text.to_lowercase().contains("nan")).unwrap_or_default();
    let weighed = accept_language::parse_with_quality(accepted).into_iter();
    weighed.filter(|&(_, weight)| weight > 0.0).map(|(tag, _)| tag).collect()
}
