//! The part of the remote that nobody else sees: its notices, and its tabs for the people and the programme.

use games::{Participant, with_game};
use hall::{CALLER, Command, HostView, Part, PartState, SeatRequestRow, Table, TableView};
use maud::{Markup, html};

use super::people;
use crate::web::live::OnStage;
use crate::web::paths::path;
use crate::web::ui::orders::order;
use crate::words::{Lang, summary};

/// The region `#host-panel`, listing those whose name contains `find`.
pub async fn region(lang: Lang, table: &Table, find: &str) -> hall::Result<Markup> {
    let found = if find.is_empty() { None } else { Some(table.find_seats(find.to_owned()).await?) };
    let (view, host_view) = (table.view(), table.watch_as_host().borrow().clone());
    Ok(html! {
        #host-panel {
            #seat-requests { @for request in &host_view.seat_requests { (seat_request(lang, request)) } }
            #unnoticed { (unnoticed(lang, &view, &host_view)) }
            @if view.code != CALLER {
                .stack data-pane="people" { (people::tab(lang, &view, &host_view, found.as_ref().unwrap_or(&host_view.seats), find)) }
                section.panel data-pane="programme" { (programme(lang, &view, &host_view.programme)) }
            }
        }
    })
}

/// A printed card's notice checks it, and that of someone with no phone claims for them.
fn unnoticed(lang: Lang, table: &TableView, host_view: &HostView) -> Markup {
    let claim = table.round.as_ref().and_then(|round| with_game!(round.game.kind(), |G| G::claim().map(Into::into)));
    html! {
        @for (participant, name) in &host_view.unnoticed {
            @let name = name.as_deref().unwrap_or_default();
            @let (seat, command, headline, detail, label) = match *participant {
                Participant::Seat(seat) => {
                    let headline = t!(lang, "people-unnoticed-seat", name = name);
                    (Some(seat), claim.map(Command::Play), headline, "", "people-claim-for")
                }
                Participant::Paper(card) | Participant::Outside(card) | Participant::Ticket(card) => {
                    let headline = t!(lang, "people-unnoticed", card = card.to_string());
                    (None, Some(Command::Check(card.to_string())), headline, name, "remote-check")
                }
            };
            button.notice data-fresh=(headline) data-seat=[seat] data-order=[command.as_ref().map(order)] {
                span data-say { strong { (headline) } " " small { (detail) @if !detail.is_empty() { " · " } (t!(lang, "people-only-you")) } } " "
                b { (t!(lang, label)) }
            }
        }
    }
}

fn seat_request(lang: Lang, &SeatRequestRow { number, ref name, seat_is_online, .. }: &SeatRequestRow) -> Markup {
    let answer = |give| order(&Command::SeatRequest { number, give });
    html! {
        .notice.seat-request data-fresh=(number) {
            p data-say { (t!(lang, "people-its-me", name = name, number = number.to_string())) }
            @if seat_is_online { small { (t!(lang, "people-its-me-online", name = name)) } }
            .row {
                button.button.small.yes data-order=(answer(true)) { (t!(lang, "people-its-me-give")) span.unseen { ": " (name) ", " (number) } }
                button.button.small data-order=(answer(false)) { (t!(lang, "people-its-me-refuse")) span.unseen { ": " (name) ", " (number) } }
            }
        }
    }
}

fn programme(lang: Lang, table: &TableView, parts: &[Part]) -> Markup {
    let link = |page, label: &str| html! { a.button.small href=(path(&table.code, page)) { (t!(lang, label)) } };
    html! {
        h2 { (t!(lang, "tab-programme")) }
        ol.in-brief {
            @for part in parts {
                @let is_next = table.round.is_none() && table.coming.is_some_and(|coming| coming.part == part.id);
                @let is_current = is_next || part.state == PartState::InPlay;
                li.past[!is_current && part.state != PartState::ToCome] value=[part.ordinal] aria-current=[is_current.then_some("step")] { (summary(lang, &part.plan.options)) }
            }
        }
        (link("plan", "plan-title")) (link("report", "report-title"))
    }
}
