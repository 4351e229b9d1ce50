//! A classic game that was left unfinished. Where it counts for a record, it takes every player's password to go on with
//! it, and any one of theirs to abandon it.

use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use games::Kind;
use hall::{Command, Decision, Order, Pass, Problem, SignedIn, TableView, Token, Who};
use maud::html;

use super::classic::{game_page, path, unfinished};
use crate::web::app::App;
use crate::web::live::picture;
use crate::web::request::{Cookie, Reply, Visit};
use crate::web::ui::widgets::hidden;
use crate::web::ui::{FormFields, Page};

#[derive(Clone, Copy)]
pub struct Classic {
    pub game: Kind,
    /// Where the arrow of its page leads.
    pub back: &'static str,
    /// Where the next game starts.
    pub after_abandoning: fn() -> Redirect,
    /// Holds the passes of whoever has signed in to it. `None` for a game that takes no account.
    pub passes: Option<Cookie>,
}

impl Classic {
    pub fn routes(self) -> Router<App> {
        Router::new()
            .route(&path(self.game, "play"), get(async move |State(app), visit| self.play(app, visit).await))
            .route(
                &path(self.game, "resume"),
                post(async move |State(app), visit, Form(fields)| self.resume(app, visit, fields).await),
            )
            .route(
                &path(self.game, "abandon"),
                post(async move |State(app), visit, Form(fields)| self.abandon(app, visit, fields).await),
            )
    }

    /// Those whose passes this browser holds.
    pub async fn signed_in(self, app: &App, visit: &Visit) -> Vec<SignedIn> {
        let (cookie, mut players) = (self.passes.and_then(|cookie| visit.token(cookie)), Vec::new());
        for pass in cookie.iter().flat_map(|cookie| cookie.expose().split(' ')).take(2) {
            players.extend(app.hall.players().by_pass(&Pass(Token::presented(pass))).await);
        }
        players
    }

    /// Has the browser hold these players' passes, and no others.
    pub fn sign_in(self, visit: &Visit, players: &[SignedIn], response: impl IntoResponse) -> Response {
        let passes: Vec<&str> = players.iter().map(|player| player.pass.0.expose()).collect();
        (self.passes.map(|cookie| visit.set(cookie, &passes.join(" "))), response).into_response()
    }

    /// The question to put before a new game, if the last one is unfinished.
    pub async fn resume_or_abandon(self, app: &App, visit: &Visit) -> Reply<Option<Response>> {
        let (lang, view) = (visit.lang, app.hall.classic_table(self.game).await?.view());
        let Some(scene) = unfinished(lang, &view) else { return Ok(None) };
        let absent = self.absent(&view, &self.signed_in(app, visit).await);
        Ok(Some(Page::new(visit, t!(lang, "unfinished-title")).back(self.back).sheet(html! {
            form.panel.narrow.centred method="post" action=(path(self.game, "resume")) data-arrows {
                (picture(self.game))
                p.lead { (scene.unfinished()) }
                (hidden("round", &scene.round.number.to_string()))
                @for &(place, name) in &absent {
                    label.field {
                        span { (t!(lang, "unfinished-password", name = name)) }
                        input type="password" name={ "password" (place) } autofocus[place == absent[0].0] autocomplete="new-password";
                    }
                }
                button.button.primary autofocus[absent.is_empty()] { (t!(lang, "unfinished-resume")) }
                button.button formaction=(path(self.game, "abandon")) { (t!(lang, "unfinished-abandon")) }
                @if !absent.is_empty() { small { (t!(lang, "unfinished-who-may", count = view.unfinished_players().len())) } }
            }
        })))
    }

    async fn play(self, app: App, visit: Visit) -> Reply {
        let table = app.hall.classic_table(self.game).await?;
        if !self.absent(&table.view(), &self.signed_in(&app, &visit).await).is_empty()
            && let Some(question) = self.resume_or_abandon(&app, &visit).await?
        {
            return Ok(question);
        }
        let title_screen = format!("/{}", self.game.id());
        // "Otra vez" asks for no password, so a finished game is for those who played it.
        let is_theirs = |players: Vec<SignedIn>| {
            table.view().players().iter().all(|&name| players.iter().any(|it| it.name == name))
        };
        if self.passes.is_some() && !is_theirs(self.signed_in(&app, &visit).await) {
            return Ok(Redirect::to(&title_screen).into_response());
        }
        Ok(game_page(&visit, &table, self.back, &title_screen))
    }

    async fn resume(self, app: App, visit: Visit, fields: FormFields) -> Reply {
        let (view, to_game) = (app.hall.classic_table(self.game).await?.view(), Redirect::to(&path(self.game, "play")));
        let players = self.present(&app, &visit, &view, &fields).await?;
        match self.absent(&view, &players).first() {
            Some(&(_, name)) => Err(Problem::WrongPasswordFor { name: name.to_owned() }.into()),
            None if players.is_empty() => Ok(to_game.into_response()),
            None => Ok(self.sign_in(&visit, &players, to_game)),
        }
    }

    async fn abandon(self, app: App, visit: Visit, fields: FormFields) -> Reply<Redirect> {
        let table = app.hall.classic_table(self.game).await?;
        let view = table.view();
        if let Some(&(_, name)) = self.absent(&view, &[]).first()
            && self.present(&app, &visit, &view, &fields).await?.is_empty()
        {
            return Err(Problem::WrongPasswordFor { name: name.to_owned() }.into());
        }
        // So that an old tab cannot abandon a newer game.
        let seen = Decision { round: fields.parse("round")?, step: 0 };
        table.order(Who::Host, Order::new(Some(seen), Command::Leave)).await?;
        Ok((self.after_abandoning)())
    }

    /// Those of the game's players who are signed in, or have typed their passwords.
    async fn present(self, app: &App, visit: &Visit, view: &TableView, fields: &FormFields) -> Reply<Vec<SignedIn>> {
        let mut players = self.signed_in(app, visit).await;
        players.retain(|player| view.unfinished_players().contains(&&*player.name));
        for (place, name) in self.absent(view, &players) {
            let password = fields.text(&format!("password{place}"));
            match app.hall.players().sign_in(name, password).await {
                Ok(player) => players.push(player),
                Err(Problem::WrongNameOrPassword) if password.is_empty() => {}
                Err(Problem::WrongNameOrPassword) => {
                    return Err(Problem::WrongPasswordFor { name: name.to_owned() }.into());
                }
                Err(problem) => return Err(problem.into()),
            }
        }
        Ok(players)
    }

    /// The game's players who are not among `present`, each with their place in it.
    fn absent<'a>(self, view: &'a TableView, present: &[SignedIn]) -> Vec<(usize, &'a str)> {
        let players = view.unfinished_players().into_iter().enumerate().filter(|_| self.passes.is_some());
        players.filter(|&(_, name)| present.iter().all(|player| player.name != name)).collect()
    }
}
