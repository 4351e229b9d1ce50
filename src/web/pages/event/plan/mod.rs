//! A table's programme: its rounds, raffles and breaks in order.

mod form;

use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};
use games::with_game;
use hall::{Command, Pace, Part, PartId, PartState, Plan, Problem, TableView};
use maud::{Markup, html};
use serde::Deserialize;

use crate::web::app::App;
use crate::web::games::{InForm, PLANNABLE};
use crate::web::pages::steps::{self, Step};
use crate::web::paths::path;
use crate::web::request::{AtTable, Reply};
use crate::web::ui::widgets::dangerous_choice;
use crate::words::{Lang, game_name, summary};

/// What a ball is reckoned to take when the host sets no pace.
const UNHURRIED_SECONDS: u32 = 8;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/plan", get(page).post(rearrange))
        .route("/table/{code}/plan/{part}", get(form::show).post(form::save))
        .route("/table/{code}/plan/understood", post(form::echo_round))
}

fn programme(at: &AtTable) -> Vec<Part> {
    at.table.watch_as_host().borrow().programme.clone()
}

async fn page(at: AtTable) -> Reply {
    at.require_runs_table()?;
    at.table.read_register().await?;
    let (lang, view, parts) = (at.visit.lang, at.table.view(), programme(&at));
    let misfit = |plan: &Plan| {
        view.paper.as_ref().filter(|paper| plan.options.paper_format().is_some_and(|format| format != paper.format))
    };
    let is_ahead =
        |part: &Part| part.state == PartState::ToCome || view.coming.is_some_and(|coming| coming.part == part.id);
    let lengths: Vec<_> = parts.iter().map(|part| minutes(&part.plan, &view).filter(|_| is_ahead(part))).collect();
    let total =
        lengths.iter().flatten().copied().reduce(|sum, next| std::array::from_fn(|index| sum[index] + next[index]));
    let repeats = view.coming.is_some_and(|coming| coming.of.is_none());
    Ok(steps::sheet(
        &at,
        Step::Programme,
        &[],
        html! {
            form.panel method="post" action=(path(&view.code, "plan")) {
                ol.programme {
                    @for (index, (part, length)) in parts.iter().zip(&lengths).enumerate() {
                        @let is_next = view.coming.is_some_and(|coming| coming.part == part.id);
                        li.listed.next[is_next].past[!is_ahead(part)] {
                            .about {
                                strong { @if let Some(ordinal) = part.ordinal.filter(|_| !repeats) { (ordinal) ". " } (summary(lang, &part.plan.options)) }
                                @if let Some(state) = state_label(part, is_next).filter(|_| !repeats) { " " span.badge { (t!(lang, state)) } }
                                small { (details(lang, &part.plan, *length)) }
                                @if let Some(series) = misfit(&part.plan).filter(|_| is_ahead(part)) {
                                    small.misfit { (t!(lang.for_deck(series.format.faces().is_some()), "plan-paper-misfit", balls = series.format.balls())) }
                                }
                            }
                            @if is_ahead(part) { a.button.small href=(edit(&view, part.id)) { (t!(lang, "plan-edit")) } }
                            @if !repeats { (moves(lang, part, parts[..index].last(), is_next)) }
                        }
                    }
                }
                @if let Some([low, mean, high]) = total {
                    p.dim { (t!(lang, "plan-total", length = in_minutes(lang, [low, mean, high]), seconds = UNHURRIED_SECONDS)) }
                }
                @if repeats { p.dim { (t!(lang, "plan-repeats")) } }
                .row {
                    @for game in PLANNABLE {
                        a.button href={ (edit(&view, form::NEW)) "&game=" (game.id()) } { "+ " (game_name(lang, game)) }
                    }
                    @if view.paper.is_none() { a.button href={ (edit(&view, form::NEW)) "&loteria=true" } { "+ " (t!(lang, "calling-loteria")) } }
                    @if !steps::has_steps(&at) { a.button.primary href=(at.home()) { (t!(lang, "voucher-done")) } }
                }
            }
        },
    ))
}

fn edit(table: &TableView, part: impl std::fmt::Display) -> String {
    path(&table.code, &format!("plan/{part}?from_plan=true"))
}

fn state_label(part: &Part, is_next: bool) -> Option<&'static str> {
    match part.state {
        PartState::ToCome => is_next.then_some("plan-next"),
        PartState::InPlay => Some("review-in-play"),
        PartState::Played => Some("plan-played"),
        PartState::Abandoned => Some("review-abandoned"),
    }
}

/// Each names its part, and "Subir" the one that was above it, so that a page which is out of date moves no other.
fn moves(lang: Lang, part: &Part, above: Option<&Part>, is_next: bool) -> Markup {
    html! {
        @match part.state {
            PartState::ToCome => {
                @if let Some(above) = above.filter(|_| !is_next) {
                    button.button.small name="go_to" value=(part.id) { (t!(lang, "plan-go-to")) }
                    button.button.small name="raise" value={ (part.id) " " (above.id) } { (t!(lang, "plan-raise")) }
                }
                (dangerous_choice(lang, &t!(lang, "plan-remove"), &t!(lang, "plan-remove-question"), "remove", &part.id.to_string()))
            },
            PartState::Abandoned => (dangerous_choice(lang, &t!(lang, "plan-play-again"), &t!(lang, "plan-play-again-question"), "go_to", &part.id.to_string())),
            PartState::InPlay | PartState::Played => {},
        }
    }
}

/// The low, mean and high minutes of a round's draw, for those now at the table.
fn minutes(plan: &Plan, table: &TableView) -> Option<[f64; 3]> {
    let balls = with_game!(&plan.options, |G, Options(options)| G::expected_balls(options, table))?;
    let seconds = if let Pace::Seconds(seconds) = plan.pace { seconds } else { UNHURRIED_SECONDS };
    Some(balls.map(|balls| balls * f64::from(seconds) / 60.0))
}

fn in_minutes(lang: Lang, [low, mean, high]: [f64; 3]) -> String {
    t!(lang, "plan-minutes", mean = mean.round().max(1.0), low = low.floor(), high = high.ceil())
}

fn details(lang: Lang, plan: &Plan, length: Option<[f64; 3]>) -> String {
    let mut notes = with_game!(&plan.options, |G, Options(options)| G::details(lang, options, &plan.presentation));
    notes.extend(plan.without_winners.then(|| t!(lang, "plan-without-winners-note")));
    notes.extend(length.map(|length| in_minutes(lang, length)));
    notes.join(" · ")
}

/// Whichever of a part's buttons was pressed.
#[derive(Deserialize)]
struct Rearrangement {
    go_to: Option<PartId>,
    raise: Option<String>,
    remove: Option<PartId>,
}

impl Rearrangement {
    fn command(self) -> Option<Command> {
        let raise = || {
            let (part, before) = self.raise.as_ref()?.split_once(' ')?;
            Some(Command::MovePart { part: PartId(part.parse().ok()?), before: PartId(before.parse().ok()?) })
        };
        self.go_to.map(Command::PlayNext).or(self.remove.map(Command::RemovePart)).or_else(raise)
    }
}

async fn rearrange(at: AtTable, Form(change): Form<Rearrangement>) -> Reply<Redirect> {
    at.require_runs_table()?;
    at.order(change.command().ok_or(Problem::Malformed)?).await?;
    Ok(Redirect::to(&path(at.table.code(), "plan")))
}
