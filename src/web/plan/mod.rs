//! A table's programme: its rounds in order, the printed cards in play, and programmes saved for another night.

mod bingo;
mod deal;
mod form;
mod memory;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use axum::{Form, Router};
use games::{Kind, Options};
use hall::{Command, Pace, Plan, Problem, Role, Series, SeriesId, TableView};
use maud::{Markup, html};
use serde::Deserialize;

use super::page::Page;
use super::party::access::AtTable;
use super::party::{lobby, path};
use super::trouble::Reply;
use super::visit::Notice;
use super::widgets::field;
use super::{App, odds};
use crate::captions::game_name;
use crate::lang::Lang;

/// What a ball is reckoned to take when the host sets no pace.
const UNHURRIED_SECONDS: u32 = 8;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/plan", get(page).post(rearrange))
        .route("/table/{code}/plan/{index}", get(form::show).post(form::save))
        .route("/table/{code}/paper", post(set_paper))
        .route("/table/{code}/programmes", post(saved_programme))
}

/// What a new table, or a new round, starts with.
pub fn usual(game: Kind) -> Plan {
    match game {
        Kind::Memory => Plan::new(games::memory::Options::CLASSIC),
        Kind::Deal | Kind::Knockout => Plan::new(games::deal::Options::classic()),
        Kind::Bingo => Plan { pace: Pace::Seconds(7), ..Plan::new(games::bingo::Options::default()) },
    }
}

fn programme(at: &AtTable) -> Vec<Plan> {
    at.table.watch_desk().borrow().programme.clone()
}

async fn page(State(app): State<App>, at: AtTable) -> Reply {
    at.require_running()?;
    let paper = at.table.view().paper.clone();
    let fields = paper.map(|paper| PaperFields { series: paper.series.0, numbers: paper.numbers.to_string() });
    page_with(&app, &at, &fields.unwrap_or_default()).await
}

async fn page_with(app: &App, at: &AtTable, paper: &PaperFields) -> Reply {
    let (lang, view, rounds) = (at.visit.lang, at.table.view(), programme(at));
    let series = app.hall.store().all_series().await?;
    let in_play = series.iter().find(|series| view.paper.as_ref().is_some_and(|paper| paper.series == series.id));
    let misfit = |plan: &Plan| {
        in_play.filter(|series| matches!(&plan.options, Options::Bingo(options) if options.format != series.format))
    };
    let mut lengths = Vec::new();
    for plan in &rounds {
        lengths.push(minutes(plan, &view).await);
    }
    let total =
        lengths.iter().flatten().copied().reduce(|sum, next| std::array::from_fn(|index| sum[index] + next[index]));
    let edit = |index: usize| path(&view.code, &format!("plan/{index}"));
    Ok(Page::new(&at.visit, t!(lang, "plan-title")).back(path(&view.code, "remote")).sheet(html! {
        form.panel method="post" action=(path(&view.code, "plan")) {
            ol.programme {
                @for (index, (plan, length)) in rounds.iter().zip(&lengths).enumerate() {
                    li.listed.next[index == view.played] {
                        .about {
                            strong { (index + 1) ". " (lobby::summary(lang, plan)) }
                            @if index == view.played && rounds.len() > 1 { " " span.badge { (t!(lang, "plan-next")) } }
                            small { (details(lang, plan, *length)) }
                            @if let Some(series) = misfit(plan) { small.misfit { (t!(lang, "plan-paper-misfit", balls = series.format.balls())) } }
                        }
                        a.button.small href=(edit(index)) { (t!(lang, "plan-edit")) }
                        @if index != view.played { button.button.small name="go_to" value=(index) { (t!(lang, "plan-go-to")) } }
                        @if index > 0 { button.button.small name="raise" value=(index) { (t!(lang, "plan-raise")) } }
                        @if rounds.len() > 1 { button.button.small name="remove" value=(index) { (t!(lang, "plan-remove")) } }
                    }
                }
            }
            @if let Some([low, mean, high]) = total {
                p.dim { (t!(lang, "plan-total", length = in_minutes(lang, [low, mean, high]), seconds = UNHURRIED_SECONDS)) }
            }
            @if rounds.len() == 1 { p.dim { (t!(lang, "plan-repeats")) } }
            .row {
                @for game in [Kind::Bingo, Kind::Memory, Kind::Deal] {
                    a.button href={ (edit(rounds.len())) "?game=" (game.id()) } { "+ " (game_name(lang, game)) }
                }
                a.button.primary href=(path(&view.code, "remote")) { (t!(lang, "voucher-done")) }
            }
        }
        @if at.role == Role::Host { .columns { (paper_panel(lang, &view, &series, paper)) (saved_panel(app, lang, &view).await?) } }
    }))
}

/// The low, mean and high minutes of a Bingo round's draw, for the cards now at the table.
async fn minutes(plan: &Plan, table: &TableView) -> Option<[f64; 3]> {
    let Options::Bingo(options) = &plan.options else { return None };
    let on_paper = table.paper.as_ref().map_or(0, |paper| paper.numbers.count() as usize);
    let cards = (table.seated * usize::from(options.cards_each) + on_paper).max(1);
    let seconds = if let Pace::Seconds(seconds) = plan.pace { seconds } else { UNHURRIED_SECONDS };
    let (low, mean, high) = odds::expected_balls(options.format, *options.stages.last()?, cards).await.ok()?;
    Some([low as f64, mean, high as f64].map(|balls| balls * f64::from(seconds) / 60.0))
}

fn in_minutes(lang: Lang, [low, mean, high]: [f64; 3]) -> String {
    t!(lang, "plan-minutes", mean = mean.round().max(1.0), low = low.floor(), high = high.ceil())
}

fn details(lang: Lang, plan: &Plan, length: Option<[f64; 3]>) -> String {
    let Options::Bingo(options) = &plan.options else { return String::new() };
    let prizes: Vec<&str> = (0..options.stages.len()).filter_map(|stage| plan.dressing.prize(stage)).collect();
    let parts = [
        Some(t!(lang, "plan-balls", balls = options.format.balls())),
        (!prizes.is_empty()).then(|| t!(lang, "bingo-prize", prize = prizes.join(" / "))),
        length.map(|length| in_minutes(lang, length)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn paper_panel(lang: Lang, table: &TableView, all: &[Series], fields: &PaperFields) -> Markup {
    html! {
        form.panel method="post" action=(path(&table.code, "paper")) {
            h2 { (t!(lang, "plan-paper")) }
            @if all.is_empty() {
                p.empty { (t!(lang, "plan-no-series")) }
                a.button href="/cards" { (t!(lang, "plan-make-cards")) }
            } @else {
                label.field {
                    span { (t!(lang, "plan-series")) }
                    select name="series" {
                        option value="0" { (t!(lang, "plan-no-paper")) }
                        @for series in all {
                            option value=(series.id.0) selected[fields.series == series.id.0] {
                                (t!(lang, "plan-series-option", id = series.id.0.to_string(), count = series.count(), balls = series.format.balls()))
                                @if !series.title.is_empty() { " · " (series.title) }
                            }
                        }
                    }
                }
                (field(&t!(lang, "plan-numbers"), "numbers", &fields.numbers, false))
                small { (t!(lang, "plan-paper-detail")) }
                button.button { (t!(lang, "save")) }
            }
        }
    }
}

async fn saved_panel(app: &App, lang: Lang, table: &TableView) -> Reply<Markup> {
    let (saved, action) = (app.hall.saved_programmes().await?, path(&table.code, "programmes"));
    Ok(html! {
        section.panel {
            h2 { (t!(lang, "plan-saved")) }
            @for (name, rounds) in &saved {
                form.listed method="post" action=(action) {
                    .about { strong { (name) } small { (t!(lang, "table-rounds", count = rounds.len())) } }
                    button.button.small name="load" value=(name) { (t!(lang, "plan-load")) }
                    button.button.small name="forget" value=(name) { (t!(lang, "plan-remove")) }
                }
            }
            form.inline method="post" action=(action) {
                (field(&t!(lang, "plan-save-as"), "save", "", false))
                button.button.small { (t!(lang, "save")) }
            }
        }
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
struct Rearrangement {
    go_to: Option<usize>,
    raise: Option<usize>,
    remove: Option<usize>,
}

async fn rearrange(at: AtTable, Form(change): Form<Rearrangement>) -> Reply<Redirect> {
    at.require_running()?;
    let (mut rounds, mut next) = (programme(&at), at.table.view().played);
    match change {
        Rearrangement { go_to: Some(index), .. } if index < rounds.len() => next = index,
        Rearrangement { raise: Some(index @ 1..), .. } if index < rounds.len() => rounds.swap(index - 1, index),
        Rearrangement { remove: Some(index), .. } if index < rounds.len() => {
            rounds.remove(index);
            next -= usize::from(index < next);
        }
        _ => return Err(Problem::Stale.into()),
    }
    at.order(Command::Programme { rounds, next }).await?;
    Ok(Redirect::to(&path(at.table.code(), "plan")))
}

#[derive(Default, Deserialize)]
struct PaperFields {
    /// 0 for no paper.
    series: u32,
    numbers: String,
}

async fn set_paper(State(app): State<App>, mut at: AtTable, Form(fields): Form<PaperFields>) -> Reply {
    at.require_host()?;
    let series = (fields.series != 0).then_some(SeriesId(fields.series));
    if let Err(problem) = app.hall.put_paper_in_play(&at.table, series, &fields.numbers).await {
        at.visit = at.visit.refused(&problem);
        // The language button comes back to this path.
        at.visit.path = path(at.table.code(), "plan");
        return Ok((StatusCode::UNPROCESSABLE_ENTITY, page_with(&app, &at, &fields).await?).into_response());
    }
    let count = at.table.view().paper.as_ref().map_or(0, |paper| paper.numbers.count());
    Ok(at.visit.tell(Notice::Good(t!(at.visit.lang, "plan-paper-set", count = count)), &path(at.table.code(), "plan")))
}

#[derive(Deserialize)]
struct Saved {
    save: Option<String>,
    load: Option<String>,
    forget: Option<String>,
}

async fn saved_programme(State(app): State<App>, at: AtTable, Form(fields): Form<Saved>) -> Reply {
    at.require_host()?;
    let (lang, page) = (at.visit.lang, path(at.table.code(), "plan"));
    match fields {
        Saved { save: Some(name), .. } => app.hall.save_programme(&name, programme(&at)).await?,
        Saved { forget: Some(name), .. } => app.hall.forget_programme(name).await?,
        Saved { load, .. } => {
            let name = load.unwrap_or_default();
            let rounds = app.hall.saved_programmes().await?.remove(&name).ok_or(Problem::Stale)?;
            at.order(Command::Programme { rounds, next: 0 }).await?;
            return Ok(at.visit.tell(Notice::Good(t!(lang, "plan-loaded", name = name)), &page));
        }
    }
    Ok(at.visit.tell(Notice::Good(t!(lang, "saved")), &page))
}
