//! A table's report, to print or to open in a spreadsheet.

use axum::Router;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::routing::get;
use games::cards::Ball;
use games::{Draw, Participant, with_game};
use hall::{CALLER, Problem, ReportedRound};
use maud::html;

use crate::export::csv::escape_formulas;
use crate::web::app::App;
use crate::web::paths::{path, spaced};
use crate::web::request::{Reply, TableMember};
use crate::web::ui::Page;
use crate::words::balls::{ball_name, correction};
use crate::words::{InWords, Lang, evening, game_name, numbered};

pub fn routes() -> Router<App> {
    Router::new().route("/table/{code}/report", get(page)).route("/table/{code}/report.csv", get(export))
}

async fn page(State(app): State<App>, TableMember(at): TableMember) -> Reply {
    at.require_runs_table()?;
    let (lang, code) = (at.visit.lang, at.table.code());
    let (mut rounds, view) = (app.hall.report(code).await?, at.table.view());
    let heading = match code {
        CALLER => {
            // It goes on from day to day, and today's are the ones wanted.
            rounds.reverse();
            t!(lang, "report-title")
        }
        _ if view.name.is_empty() => t!(lang, "report-heading", code = spaced(code)),
        _ => format!("{}: {}", t!(lang, "report-title"), view.name),
    };
    Ok(Page::new(&at.visit, heading).back(at.home()).sheet(html! {
        @if rounds.is_empty() {
            p.empty { (t!(lang, "report-empty")) }
        } @else {
            .row {
                button.button data-print type="button" { (t!(lang, "report-print")) }
                a.button href=(path(code, "report.csv")) { (t!(lang, "report-export")) }
                a.button href=(path(code, "rounds")) { (t!(lang, "review-rounds")) }
            }
        }
        @if let Some(evening) = view.evening.as_ref().filter(|evening| evening.ranks.iter().any(|rank| rank.points > 0)) {
            section.panel {
                h2 { (t!(lang, "bingo-scoreboard")) }
                @for rank in &evening.ranks { p { (rank.place) ". " strong { (evening::name(lang, rank)) } ": " (evening::points(lang, rank)) } }
            }
        }
        @for round in &rounds {
            section.panel.reported {
                h2 { (t!(lang, "review-title", number = round.ordinal, game = game_name(lang, round.game.kind()))) " " small { (state(lang, round)) } }
                @for line in lines(lang, round) {
                    p {
                        @if let Some(stage) = &line.stage { (stage) ": " }
                        strong { (line.winners) }
                        @if let Some(count) = line.on_ball { ", " (t!(lang, "report-on-ball", count = count)) }
                        @if let Some(prize) = line.prize { ". " (t!(lang, "bingo-prize", prize = prize)) }
                    }
                    @if !line.tie_break.is_empty() { p.dim { (t!(lang, "bingo-high-ball", balls = line.tie_break)) } }
                    @for name in line.voided { p.dim { (t!(lang, "prize-voided", name = name)) } }
                }
                @if let Some(Draw { format, called, corrections }) = &round.results.draw {
                    @if !called.is_empty() {
                        ol.report-balls aria-label=(t!(lang, "bingo-called")) { @for &ball in called { li { (ball_name(*format, ball)) } } }
                    }
                    @for &(removed, added) in corrections { p.dim { (correction(lang, *format, removed, added)) } }
                }
            }
        }
    }))
}

/// One row a prize. The byte order mark tells Excel that it is UTF-8.
async fn export(State(app): State<App>, TableMember(at): TableMember) -> Reply {
    at.require_runs_table()?;
    let (lang, code) = (at.visit.lang, at.table.code());
    let columns =
        ["round", "game", "state", "winners", "prize", "balls", "corrections", "tie-break", "added", "voided"];
    let mut rows = vec![columns.map(|column| t!(lang, format!("report-column-{column}")))];
    let in_order = |balls: &[Ball]| balls.iter().map(Ball::to_string).collect::<Vec<_>>().join(" ");
    for round in app.hall.report(code).await? {
        let draw = round.results.draw.as_ref();
        let (removed, added): (Vec<_>, Vec<_>) = draw.iter().flat_map(|draw| &draw.corrections).copied().unzip();
        let [removed, added] = [removed, added].map(|balls| in_order(&Vec::from_iter(balls.into_iter().flatten())));
        rows.extend(lines(lang, &round).map(|line| {
            [
                round.ordinal.to_string(),
                line.stage.unwrap_or_else(|| game_name(lang, round.game.kind())),
                state(lang, &round),
                line.winners,
                line.prize.unwrap_or_default(),
                draw.map(|draw| in_order(&draw.called)).unwrap_or_default(),
                removed.clone(),
                line.tie_break,
                added.clone(),
                lang.list(&line.voided),
            ]
        }));
    }
    let mut csv = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let written = rows.iter().try_for_each(|row| csv.write_record(row.iter().map(|cell| escape_formulas(cell))));
    let bytes = written.ok().and_then(|()| csv.into_inner().ok()).ok_or(Problem::Malformed)?;
    let attachment = format!("attachment; filename=\"kermes-{code}.csv\"");
    Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, &attachment)], bytes).into_response())
}

fn state(lang: Lang, round: &ReportedRound) -> String {
    match round {
        ReportedRound { abandoned: true, .. } => t!(lang, "report-abandoned"),
        ReportedRound { settled: false, .. } => t!(lang, "report-unfinished"),
        _ => String::new(),
    }
}

/// One prize of a round, in words.
struct Line {
    stage: Option<String>,
    winners: String,
    on_ball: Option<usize>,
    prize: Option<String>,
    tie_break: String,
    voided: Vec<String>,
}

fn lines(lang: Lang, round: &ReportedRound) -> impl Iterator<Item = Line> {
    round.results.stages.iter().enumerate().map(move |(index, result)| {
        let stage = with_game!(&round.game, |G, Public(game)| G::stage_name(lang, game, index));
        let winners: Vec<String> = result.winners.iter().map(|&winner| name(lang, round, winner)).collect();
        let drawn = result.tie_break.iter().map(|&(tied, ball)| format!("{}: {ball}", name(lang, round, tied)));
        let amount = result.winnings.map(|amount| lang.money(amount, round.presentation.currency()));
        Line {
            winners: match (winners.is_empty(), result.decided || round.abandoned) {
                (false, _) => lang.list(&winners),
                (true, true) => t!(lang, "report-no-winner"),
                (true, false) => t!(lang, "report-undecided"),
            },
            on_ball: result.on_ball,
            prize: match (result.prize.and_then(|prize| round.presentation.prize(prize)), amount) {
                (Some(name), Some(amount)) => Some(format!("{name} ({amount})")),
                (name, amount) => name.map(str::to_owned).or(amount),
            },
            voided: result.voided.iter().map(|&winner| name(lang, round, winner)).collect(),
            tie_break: drawn.collect::<Vec<_>>().join(" · "),
            stage,
        }
    })
}

fn name(lang: Lang, round: &ReportedRound, participant: Participant) -> String {
    match (round.names.get(&participant), round.serial(participant)) {
        (Some(name), Some(serial)) => t!(lang, "paper-named", name = name, number = serial.to_string()),
        (None, Some(serial)) => t!(lang, "paper-number", number = serial.to_string()),
        (Some(name), None) => name.clone(),
        (None, None) => numbered(lang, participant),
    }
}
