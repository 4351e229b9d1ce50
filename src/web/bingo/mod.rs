//! Classic Bingo's pages: the title screen and the options menu.

pub mod board;
pub mod parts;
pub mod room;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use axum::{Form, Router};
use games::bingo::{Format, Options, Pattern};
use games::{Kind, Public};
use hall::{ClassicGame, Pace, TableView};
use maud::{Markup, html};
use serde::Deserialize;

use super::page::Page;
use super::trouble::Reply;
use super::visit::Visit;
use super::widgets::{choice, fair_deal, field};
use super::{App, art, classic, records};
use crate::captions::Scene;
use crate::captions::bingo::pattern_name;
use crate::lang::Lang;

/// The timed paces on offer.
pub const SECONDS: [u32; 4] = [2, 4, 7, 12];

pub fn routes() -> Router<App> {
    Router::new().route("/bingo", get(title)).route("/bingo/menu", get(menu).post(start))
}

async fn title(State(app): State<App>, visit: Visit) -> Reply {
    let blurb = html! { p.lead { (t!(visit.lang, "game-bingo-blurb")) } };
    classic::title_screen(&app, &visit, Kind::Bingo, art::marquee(&t!(visit.lang, "game-bingo").to_uppercase()), blurb)
        .await
}

#[derive(Deserialize)]
struct Fields {
    pattern: Pattern,
    players: usize,
    /// Seconds a ball, or 0 for one on each key press.
    pace: u32,
    #[serde(default)]
    phrase: String,
    #[serde(flatten)]
    names: Names,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Names {
    name1: String,
    name2: String,
    name3: String,
    name4: String,
}

impl Fields {
    /// The last game's choices, so that playing again is one press.
    fn usual(lang: Lang, table: &TableView) -> Self {
        let mut names = [1, 2, 3, 4].map(|number| t!(lang, "bingo-player-name", number = number));
        let (mut pattern, mut players) = (Pattern::Line, 2);
        if let Some(scene) = Scene::of(lang, table)
            && let Public::Bingo(game) = &scene.round.game
        {
            (pattern, players) = (game.pattern(), game.cards.len());
            names.iter_mut().zip(&game.cards).for_each(|(name, card)| *name = scene.name(card.seat));
        }
        let [name1, name2, name3, name4] = names;
        Self {
            pattern,
            players,
            pace: seconds_of(table.pace),
            phrase: String::new(),
            names: Names { name1, name2, name3, name4 },
        }
    }

    fn names(&self) -> [&str; Options::MAX_SHOWN] {
        [&self.names.name1, &self.names.name2, &self.names.name3, &self.names.name4]
    }
}

async fn menu(State(app): State<App>, visit: Visit) -> Reply {
    if let Some(question) = classic::resume_or_abandon(&app, &visit, Kind::Bingo, "/bingo").await? {
        return Ok(question);
    }
    options_form(&app, &visit, &Fields::usual(visit.lang, &app.hall.classic_table(Kind::Bingo).await?.view())).await
}

async fn options_form(app: &App, visit: &Visit, fields: &Fields) -> Reply {
    let (lang, records) = (visit.lang, app.hall.store().records().await?);
    let table = app.hall.classic_table(Kind::Bingo).await?.view();
    Ok(Page::new(visit, t!(lang, "game-bingo")).back("/bingo").sheet(html! {
        form.panel.bingo-options method="post" {
            fieldset.patterns {
                legend { (t!(lang, "bingo-type")) }
                @for pattern in Pattern::CLASSIC {
                    (choice("pattern", &pattern.to_string(), pattern == fields.pattern, html! {
                        (parts::pattern_picture(Format::Balls75, pattern)) (pattern_name(lang, pattern))
                    }))
                }
            }
            .columns {
                fieldset.pills {
                    legend { (t!(lang, "bingo-player-count")) }
                    @for count in 1..=Options::MAX_SHOWN { (choice("players", &count.to_string(), count == fields.players, html! { (count) })) }
                }
                (pace_choices(lang, fields.pace))
            }
            .names {
                @for (number, name) in (1..).zip(fields.names()) {
                    (field(&t!(lang, "bingo-name-of", number = number), &format!("name{number}"), name, false))
                }
            }
            button.button.primary.large data-key="Enter" { (t!(lang, "bingo-start")) }
            (fair_deal(lang, &table))
        }
        @if !records.bingo.is_empty() {
            section.panel.narrow { h2 { (t!(lang, "bingo-scoreboard")) } (records::bingo_scoreboard(lang, &records)) }
        }
    }))
}

async fn start(State(app): State<App>, visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let started = async {
        if fields.players > Options::MAX_SHOWN {
            return Err(games::Refusal::TooManyPlayers { max: Options::MAX_SHOWN }.into());
        }
        let names = fields.names()[..fields.players].iter().map(|&name| name.to_owned()).collect();
        app.hall
            .start_classic(
                ClassicGame::Bingo { pattern: fields.pattern, names, pace: pace_of(fields.pace) },
                &fields.phrase,
            )
            .await
    };
    match started.await {
        Ok(_) => Ok(Redirect::to("/bingo/play").into_response()),
        Err(unfinished @ hall::Problem::RoundUnfinished) => Ok(visit.refuse(&unfinished, "/bingo/menu")),
        Err(problem) => {
            Ok((StatusCode::UNPROCESSABLE_ENTITY, options_form(&app, &visit.refused(&problem), &fields).await?)
                .into_response())
        }
    }
}

/// Radio buttons named `pace`, whose values [`pace_of`] reads.
pub fn pace_choices(lang: Lang, chosen: u32) -> Markup {
    let odd = Some(chosen).filter(|seconds| *seconds != 0 && !SECONDS.contains(seconds));
    html! {
        fieldset.pills {
            legend { (t!(lang, "bingo-pace")) }
            @for seconds in [0].into_iter().chain(SECONDS).chain(odd) {
                (choice("pace", &seconds.to_string(), seconds == chosen, html! { (pace_name(lang, pace_of(seconds))) }))
            }
        }
    }
}

pub fn pace_name(lang: Lang, pace: Pace) -> String {
    match pace {
        Pace::Manual => t!(lang, "bingo-pace-manual"),
        Pace::Seconds(seconds) => t!(lang, "bingo-pace-timed", seconds = seconds),
    }
}

pub fn pace_of(seconds: u32) -> Pace {
    if seconds == 0 { Pace::Manual } else { Pace::Seconds(seconds) }
}

pub fn seconds_of(pace: Pace) -> u32 {
    if let Pace::Seconds(seconds) = pace { seconds } else { 0 }
}
