//! The remote's second tab: the people, and the door.

use games::{Participant, Skill};
use hall::{Command, Door, DoorChange, HostView, SeatRow, Standing, TableView};
use maud::{Markup, html};
use serde_json::json;

use crate::web::paths::path;
use crate::web::ui::orders::order;
use crate::web::ui::widgets;
use crate::words::{Lang, numbered, skill_name};

/// `seats` are those whose name contains `find`.
pub fn tab(lang: Lang, table: &TableView, host_view: &HostView, seats: &[SeatRow], find: &str) -> Markup {
    let casting = table.round.is_none() && table.next.as_ref().is_some_and(|plan| plan.options.kind().takes_turns());
    html! {
        section.panel {
            h2 { (t!(lang, "table-seated", count = table.seated)) @if table.seated > 0 { " " small { (t!(lang, "people-online", count = host_view.online)) } } }
            form.inline action="#people" hidden[find.is_empty() && table.seated + host_view.waiting <= 20] {
                (widgets::field(&t!(lang, "people-find-label"), "find", find, false))
                button.button.small { (t!(lang, "people-find")) }
            }
            p.dim hidden[seats.len() < SeatRow::MOST_LISTED] { (t!(lang, "people-first-listed", count = SeatRow::MOST_LISTED)) }
            .people {
                @if seats.is_empty() { p.empty { (t!(lang, if find.is_empty() { "people-nobody" } else { "people-none-found" })) } }
                @for row in seats {
                    @if row.standing == Standing::Banned { (banned(lang, row)) } @else { (person(lang, table, row, casting && table.sides > 1)) }
                }
            }
            datalist #teams { @for team in host_view.seats.iter().filter(|row| row.is_team) { option value=(team.name) {} } }
            form.inline data-order=(order(&Command::Add { name: "?name".into() })) {
                (widgets::field(&t!(lang, "people-add-label"), "name", "", false))
                button.button.small { (t!(lang, "people-add")) }
            }
            (computers(lang))
        }
        (door(lang, table.door))
        @if host_view.remotes > 0 {
            section.panel.host-only {
                p { (t!(lang, "people-remotes", count = host_view.remotes)) }
                button.button.small data-order=(order(&Command::Unpair)) { (t!(lang, "people-unpair")) }
            }
        }
    }
}

fn banned(lang: Lang, row: &SeatRow) -> Markup {
    html! {
        .seat-row.banned data-fresh={ "banned-" (row.seat) } {
            p.person { strong { (row.name) } " " small.presence.offline { (t!(lang, "people-is-banned")) } (seat_number(lang, row)) }
            button.button.small data-order=(order(&Command::Readmit(row.seat))) aria-label={ (t!(lang, "people-readmit")) ": " (row.name) } {
                (t!(lang, "people-readmit"))
            }
        }
    }
}

fn person(lang: Lang, table: &TableView, row: &SeatRow, casting: bool) -> Markup {
    let seat = row.seat;
    let presence = match row {
        SeatRow { is_team: true, .. } => "team",
        SeatRow { computer: Some(_), .. } => "computer",
        SeatRow { has_phone: false, .. } => "no-phone",
        SeatRow { online: true, .. } => "online",
        _ => "offline",
    };
    let asks = |command: Command, label: &str| {
        let question = t!(lang, format!("{label}-question"), name = &row.name);
        html! { button.button.small data-order=(order(&command)) data-confirm=(question) { (t!(lang, label)) } }
    };
    html! {
        .seat-row data-fresh=(seat) {
            @if row.standing == Standing::Waiting {
                button.button.small.yes data-order=(order(&Command::Approve(seat))) aria-label={ (t!(lang, "people-approve")) ": " (row.name) } { (t!(lang, "people-approve")) }
            } @else {
                input type="checkbox" name="seats" value=(seat) form="cast" hidden[!casting || row.team.is_some()] aria-label=(t!(lang, "people-cast", name = &row.name));
            }
            details.person {
                summary { strong { (row.name) } " " small.presence.(presence) { (t!(lang, format!("people-is-{presence}"))) } @if let Some(team) = &row.team { " " small.badge { (team) } } (seat_number(lang, row)) }
                form.inline data-order=(order(&Command::Rename { seat, name: "?name".into() })) {
                    (widgets::field(&t!(lang, "people-new-name"), "name", "", false))
                    button.button.small { (t!(lang, "settings-rename")) }
                }
                @if table.evening.is_some() && !row.is_team && row.computer.is_none() {
                    form.inline data-seat=(seat) data-order=(order(&Command::Team("?team".into()))) {
                        label.field { span { (t!(lang, "team-field")) } input name="team" value=[&row.team] list="teams" autocomplete="off"; }
                        button.button.small { (t!(lang, "save")) }
                    }
                }
                form.row method="post" action=(path(&table.code, "voucher")) {
                    a.button.small href=(path(&table.code, &format!("seat/{seat}"))) { (t!(lang, "people-act-for")) }
                    @if !row.is_team { button.button.small name="seat" value=(seat) { (t!(lang, "people-hand-over")) } }
                }
                .row {
                    @if row.is_team {
                        (asks(Command::Remove(seat), "team-disband"))
                    } @else {
                        (asks(Command::Remove(seat), "people-remove")) (asks(Command::Ban(seat), "people-ban"))
                    }
                }
            }
        }
    }
}

/// By which a receipt knows them.
fn seat_number(lang: Lang, row: &SeatRow) -> Markup {
    html! { " " small.seat-number { (numbered(lang, Participant::Seat(row.seat))) } }
}

fn computers(lang: Lang) -> Markup {
    html! {
        details.person {
            summary { (t!(lang, "people-computers")) }
            p.dim { (t!(lang, "people-computers-detail")) }
            form.inline {
                label.field { span { (t!(lang, "people-computer-count")) } input type="number" name="count" value="1"; }
                @for skill in Skill::ALL {
                    @let add = json!({ "add_computers": { "name": t!(lang, "computer-name"), "skill": skill, "count": "?count" } });
                    button.button.small data-order=(add) { (skill_name(lang, skill)) }
                }
            }
        }
    }
}

fn door(lang: Lang, door: Door) -> Markup {
    let switches = [
        ("people-phones", door.phones, DoorChange::Phones(!door.phones)),
        ("people-locked", door.locked, DoorChange::Locked(!door.locked)),
        ("people-approval", door.approval, DoorChange::Approval(!door.approval)),
        ("people-registration", door.registration, DoorChange::Registration(!door.registration)),
    ];
    let capped = json!({ "change_door": { "seats": "?seats" } });
    html! {
        section.panel {
            h2 { (t!(lang, "people-door")) }
            @for (label, on, flipped) in switches {
                button.switch role="switch" aria-checked=(on) data-order=(order(&Command::ChangeDoor(flipped))) { (t!(lang, label)) }
            }
            (widgets::more_options(lang, html! {
                form.inline data-order=(capped) {
                    label.field { span { (t!(lang, "people-seats")) } input type="number" name="seats" value=(door.seats); }
                    button.button.small { (t!(lang, "save")) }
                }
            }))
        }
    }
}
