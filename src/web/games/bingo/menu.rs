//! Classic Bingo's options menu: the type of game, the players and the pace.

use axum::Form;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect};
use games::bingo::{Options, Pattern};
use games::cards::Format;
use games::{Kind, Refusal};
use hall::{ClassicGame, Problem, TableView};
use maud::{Markup, html};
use serde::Deserialize;

use super::{CLASSIC, MENU, parts};
use crate::web::app::App;
use crate::web::games::{classic, records};
use crate::web::live::picture;
use crate::web::request::{Reply, Visit, refused_form};
use crate::web::ui::orders::key_hint;
use crate::web::ui::pace::{pace_choices, pace_of, seconds_of};
use crate::web::ui::widgets::{choice, fair_deal, field};
use crate::web::ui::{Page, art};
use crate::words::Lang;
use crate::words::bingo::pattern_name;

#[derive(Deserialize)]
pub struct Fields {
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
    fn usual(lang: Lang, table: &TableView, last: Option<(games::Options, Vec<String>)>) -> Self {
        let mut names = [1, 2, 3, 4].map(|number| t!(lang, "bingo-player-name", number = number));
        let (mut pattern, mut players) = (Pattern::Line, 2);
        if let Some((games::Options::Bingo(options), played)) = last {
            (pattern, players) = (options.stages.first().copied().unwrap_or(pattern), played.len());
            names.iter_mut().zip(played).for_each(|(name, played)| *name = played);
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

    fn game(&self) -> hall::Result<ClassicGame> {
        let names = self.names();
        let playing = names.get(..self.players).ok_or(Refusal::TooManyPlayers { max: Options::MAX_SHOWN })?;
        let names = playing.iter().map(|&name| name.to_owned()).collect();
        Ok(ClassicGame::Bingo { pattern: self.pattern, names, pace: pace_of(self.pace) })
    }

    fn names(&self) -> [&str; Options::MAX_SHOWN] {
        [&self.names.name1, &self.names.name2, &self.names.name3, &self.names.name4]
    }
}

pub async fn page(State(app): State<App>, visit: Visit) -> Reply {
    if let Some(question) = CLASSIC.resume_or_abandon(&app, &visit).await? {
        return Ok(question);
    }
    let table = app.hall.classic_table(Kind::Bingo).await?.view();
    // A round that cannot be read has no choices to offer.
    let last = app.hall.last_classic_round(Kind::Bingo).await.unwrap_or_default();
    show(&app, &visit, &Fields::usual(visit.lang, &table, last)).await
}

pub async fn start(State(app): State<App>, visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let started = async { app.hall.start_classic(fields.game()?, &fields.phrase).await };
    match started.await {
        Ok(_) => Ok(Redirect::to("/bingo/play").into_response()),
        Err(unfinished @ Problem::RoundUnfinished) => Ok(visit.refuse(&unfinished, MENU)),
        Err(problem) => show(&app, &visit.refused(&problem), &fields).await.map(refused_form),
    }
}

async fn show(app: &App, visit: &Visit, fields: &Fields) -> Reply {
    let (lang, records) = (visit.lang, app.hall.store().records().await?);
    let table = app.hall.classic_table(Kind::Bingo).await?.view();
    Ok(Page::new(visit, t!(lang, "game-bingo")).back("/").poster(html! {
        header.bingo-sign { (picture(Kind::Bingo)) (art::marquee(&t!(lang, "game-bingo").to_uppercase())) }
        (classic::problem_notice(lang, &table))
        (form(lang, fields, &table))
        @if !records.bingo.is_empty() {
            section.panel.narrow { h2 { (t!(lang, "bingo-scoreboard")) } (records::bingo_scoreboard(lang, &records)) }
        }
        .row { (classic::documentation_link(lang, Kind::Bingo)) (classic::rounds_link(lang, &table)) }
    }))
}

fn form(lang: Lang, fields: &Fields, table: &TableView) -> Markup {
    html! {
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
            .names data-suggested {
                @for (number, name) in (1..).zip(fields.names()) {
                    (field(&t!(lang, "memory-name-of", number = number), &format!("name{number}"), name, false))
                }
            }
            button.button.primary.large data-key="Enter" { (t!(lang, "bingo-start")) (key_hint(lang, "Enter")) }
            (fair_deal(lang, table))
        }
    }
}
