//! Between rounds: who has come, the scoreboard, and what is next.

use std::cmp::Reverse;

use games::{Participant, with_game};
use hall::{CALLER, Coming, Details, EveningView, PaperScore, Plan, Score, TableView};
use maud::{Markup, html};

use super::evening;
use crate::web::live::{OnStage, Screen, picture};
use crate::web::ui::pictures;
use crate::web::ui::widgets;
use crate::words::evening::champions;
use crate::words::occasion::when_and_where;
use crate::words::{Lang, game_as_played, numbered, participant_name, summary};

const STANDINGS_SHOWN: usize = 8;

pub fn on_tv(lang: Lang, table: &TableView, screen: Screen) -> Markup {
    match &table.evening {
        Some(evening) if table.next.is_none() => evening::podium(lang, table, evening),
        Some(evening) => of_evening(lang, table, evening, screen),
        None => of_event(lang, table),
    }
}

fn of_evening(lang: Lang, table: &TableView, evening: &EveningView, screen: Screen) -> Markup {
    html! {
        .lobby.evening {
            section.coming data-say { (what_comes(lang, table)) " " (evening::rule(lang, table)) }
            section.standings { h2 { (attendance(lang, table)) } (evening::standings(lang, evening)) }
            @if screen.runs_table() { (evening::lobby_tools(lang, table, evening)) }
        }
    }
}

fn what_comes(lang: Lang, table: &TableView) -> Markup {
    html! {
        p.dim { @if !table.name.is_empty() && table.evening.is_some() { (table.name) " · " } (coming_label(lang, table)) } " "
        @if let Some(plan) = &table.next { (coming(lang, plan)) } @else { h1 { (t!(lang, "lobby-thanks")) } }
    }
}

fn of_event(lang: Lang, table: &TableView) -> Markup {
    let name = |seat| participant_name(lang, table, Participant::Seat(seat));
    let (standings, has_letterhead) = (standings(lang, table), !table.name.is_empty() || table.details.logo.is_some());
    html! {
        .lobby.with-letterhead[has_letterhead] {
            @if has_letterhead { (letterhead(table)) }
            section.coming data-say { (what_comes(lang, table)) }
            @if standings.is_empty() && table.code == CALLER {
                div {}
            } @else if standings.is_empty() {
                section.arrivals {
                    h2 { (attendance(lang, table)) }
                    ul.many[table.arrivals.len() >= 10] { @for &seat in table.arrivals.iter().rev() { li class={ "hue-" (seat.0 % 5) } { (name(seat)) } } }
                    @if table.seated > table.arrivals.len() { p.dim { "… " (t!(lang, "and-more", count = table.seated - table.arrivals.len())) } }
                }
            } @else {
                section.standings {
                    h2 { (t!(lang, "bingo-scoreboard")) " " small { (attendance(lang, table)) } }
                    ol { @for (name, earned) in standings { li { span { (name) } " " b { (earned) } } } }
                }
            }
            footer {
                @if table.sold_only && table.next_takes_paper() { p.who-plays { (t!(lang, "lobby-sold-only")) } }
                (sponsors(lang, &table.details))
                @if table.next.is_some() { (widgets::fingerprint(lang, table.next_fingerprint)) }
            }
        }
    }
}

pub fn letterhead(TableView { name, details, .. }: &TableView) -> Markup {
    html! { header.letterhead { (pictures::picture(details.logo.as_ref(), "logo", "")) p { strong { (name) } " " span { (when_and_where(details)) } } } }
}

fn sponsors(lang: Lang, details: &Details) -> Markup {
    html! {
        @if !details.sponsors.is_empty() {
            ul.sponsors.in-turn aria-label=(t!(lang, "details-sponsors")) {
                @for sponsor in &details.sponsors {
                    li { (pictures::picture(sponsor.logo.as_ref(), "", "")) (t!(lang, "event-thanks", names = &*sponsor.name)) }
                }
            }
        }
    }
}

/// Short, since it goes to every phone, and the same however many arrive.
pub fn on_phone(lang: Lang, table: &TableView) -> Markup {
    html! {
        .waiting {
            .caption data-say {
                p { (coming_label(lang, table)) } " "
                h2 {
                    @match (&table.next, table.podium()) {
                        (Some(plan), _) => (summary(lang, &plan.options)),
                        (None, Some(podium)) => (champions(lang, &podium.ranks)),
                        (None, None) => (t!(lang, "lobby-thanks")),
                    }
                }
            }
            @if table.next.is_some() && table.evening.is_none() { (widgets::fingerprint(lang, table.next_fingerprint)) }
        }
    }
}

/// "A continuación", with the round's place in a programme of several.
pub fn coming_label(lang: Lang, table: &TableView) -> String {
    match table.coming {
        None => t!(lang, "lobby-programme-over"),
        Some(Coming { ordinal: ordinal @ 1.., of: Some(last @ 2..), .. }) => {
            t!(lang, "lobby-coming-round", round = ordinal, rounds = last)
        }
        Some(_) => t!(lang, "lobby-coming"),
    }
}

/// The leaders on phones and on paper, in one list.
fn standings(lang: Lang, table: &TableView) -> Vec<(String, String)> {
    let of_seat =
        |score: &Score| (score.wins, participant_name(lang, table, Participant::Seat(score.seat)), earned(lang, score));
    let of_paper = |&PaperScore { ref name, number, wins, .. }: &PaperScore| {
        let has_namesake = table.paper_scoreboard.iter().filter(|other| other.name == *name).count() > 1;
        let name = match name {
            // The number comes first, since a long name loses its end.
            Some(name) if has_namesake => t!(lang, "paper-namesake", name = name, number = number.to_string()),
            Some(name) => name.clone(),
            None => numbered(lang, Participant::Paper(number)),
        };
        (wins, name, t!(lang, "bingo-wins", count = wins))
    };
    let mut all: Vec<_> =
        table.scoreboard.iter().map(of_seat).chain(table.paper_scoreboard.iter().map(of_paper)).collect();
    all.sort_by_key(|&(wins, ..)| Reverse(wins));
    all.into_iter().take(STANDINGS_SHOWN).map(|(_, name, earned)| (name, earned)).collect()
}

/// A room that plays on paper alone is not told that nobody has come.
fn attendance(lang: Lang, table: &TableView) -> String {
    let seated = t!(lang, "table-seated", count = table.seated);
    match table.paper_in_play() {
        _ if table.code == CALLER => String::new(),
        _ if !table.next_takes_paper() => seated,
        0 => seated,
        count if table.seated == 0 => t!(lang, "lobby-paper", count = count),
        count => format!("{seated} · {}", t!(lang, "lobby-paper", count = count)),
    }
}

fn coming(lang: Lang, Plan { options, presentation, .. }: &Plan) -> Markup {
    let preview = with_game!(options, |G, Options(options)| G::preview(lang, options, presentation));
    html! { h1 { (game_as_played(lang, options.kind(), presentation.deck.as_deref())) } " " (preview.unwrap_or_else(|| picture(options.kind()))) }
}

/// A table's rounds may use different signs, so winnings are shown as a bare figure.
fn earned(lang: Lang, score: &Score) -> String {
    let parts = [
        (score.wins > 0).then(|| t!(lang, "bingo-wins", count = score.wins)),
        (score.points > 0).then(|| t!(lang, "lobby-points", count = score.points)),
        (score.winnings.0 > 0).then(|| t!(lang, "lobby-winnings", figure = lang.figure(score.winnings))),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() { "0".to_owned() } else { parts.join(" · ") }
}
