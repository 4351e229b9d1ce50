//! The part of the remote that nobody else sees: the people, the door, and whoever has won unnoticed.

use games::Skill;
use games::bingo::{Action, Holder};
use hall::{Command, DeskView, Door, SeatRow, Standing, Table, TableView};
use maud::{Markup, html};
use serde_json::json;

use crate::lang::Lang;
use crate::web::places::path;
use crate::web::widgets::{self, order};

/// The region `#desk`, listing those whose name contains `find`.
pub async fn region(lang: Lang, table: &Table, find: &str) -> hall::Result<Markup> {
    let found = if find.is_empty() { None } else { Some(table.find_seats(find.to_owned()).await?) };
    let (view, desk) = (table.view(), table.watch_desk().borrow().clone());
    let seats = found.as_ref().unwrap_or(&desk.seats);
    let casting = view.round.is_none() && view.next.is_some() && !view.bingo_is_next();
    Ok(html! {
        #desk.stack {
            #unnoticed { (unnoticed(lang, &desk)) }
            section.panel {
                h2 { (t!(lang, "table-seated", count = view.seated)) @if view.seated > 0 { " " small { (t!(lang, "desk-online", count = desk.online)) } } }
                .people {
                    @if seats.is_empty() { p.empty { (t!(lang, if find.is_empty() { "desk-nobody" } else { "desk-none-found" })) } }
                    @for row in seats {
                        @if row.standing == Standing::Banned { (banned(lang, row)) } @else { (person(lang, &view, row, casting && view.seated > 1)) }
                    }
                }
                form.inline hidden[find.is_empty() && view.seated + desk.waiting <= 20] {
                    (widgets::field(&t!(lang, "desk-find-label"), "find", find, false))
                    button.button.small { (t!(lang, "desk-find")) }
                }
                form.inline data-order=(order(&Command::Add { name: "?name".into() })) {
                    (widgets::field(&t!(lang, "desk-add-label"), "name", "", false))
                    button.button.small { (t!(lang, "desk-add")) }
                }
                (computers(lang))
            }
            (door(lang, desk.door))
            @if desk.remotes > 0 {
                section.panel.host-only {
                    p { (t!(lang, "desk-remotes", count = desk.remotes)) }
                    button.button.small data-order=(order(&Command::Unpair)) { (t!(lang, "desk-unpair")) }
                }
            }
        }
    })
}

/// The host claims for someone with no phone. A printed card must still be brought up and checked.
fn unnoticed(lang: Lang, desk: &DeskView) -> Markup {
    let (mut cards, mut people) = (Vec::new(), Vec::new());
    for (holder, name) in &desk.unnoticed {
        match (*holder, name) {
            (Holder::Paper(number), Some(name)) => cards.push(format!("{number} ({name})")),
            (Holder::Paper(number), None) => cards.push(number.to_string()),
            (Holder::Seat(seat), name) => people.push((seat, name.as_deref().unwrap_or_default())),
        }
    }
    html! {
        @if !desk.unnoticed.is_empty() {
            .notice.good data-say {
                @if !cards.is_empty() { p { (t!(lang, "desk-unnoticed", count = cards.len(), cards = lang.list(&cards))) } " " }
                @for (seat, name) in people {
                    p data-fresh=(seat) {
                        (t!(lang, "desk-unnoticed-seat", name = name)) " "
                        button.button.small data-seat=(seat) data-order=(order(&Command::Play(Action::Claim.into()))) {
                            (t!(lang, "desk-claim-for")) span.unseen { ": " (name) }
                        }
                    } " "
                }
                small { (t!(lang, "desk-only-you")) }
            }
        }
    }
}

fn banned(lang: Lang, row: &SeatRow) -> Markup {
    html! {
        .seat-row.banned data-fresh={ "banned-" (row.seat) } {
            p.person { strong { (row.name) } " " small.presence.offline { (t!(lang, "desk-is-banned")) } }
            button.button.small data-order=(order(&Command::Readmit(row.seat))) aria-label={ (t!(lang, "desk-readmit")) ": " (row.name) } {
                (t!(lang, "desk-readmit"))
            }
        }
    }
}

fn person(lang: Lang, table: &TableView, row: &SeatRow, casting: bool) -> Markup {
    let seat = row.seat;
    let presence = match row {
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
                button.button.small.yes data-order=(order(&Command::Approve(seat))) aria-label={ (t!(lang, "desk-approve")) ": " (row.name) } { (t!(lang, "desk-approve")) }
            } @else {
                input type="checkbox" name="seats" value=(seat) form="cast" hidden[!casting] aria-label=(t!(lang, "desk-cast", name = &row.name));
            }
            details.person {
                summary { strong { (row.name) } " " small.presence.(presence) { (t!(lang, format!("desk-is-{presence}"))) } }
                form.inline data-order=(order(&Command::Rename { seat, name: "?name".into() })) {
                    (widgets::field(&t!(lang, "desk-new-name"), "name", "", false))
                    button.button.small { (t!(lang, "settings-rename")) }
                }
                form.row method="post" action=(path(&table.code, "voucher")) {
                    a.button.small href=(path(&table.code, &format!("seat/{seat}"))) { (t!(lang, "desk-act-for")) }
                    button.button.small name="seat" value=(seat) { (t!(lang, "desk-hand-over")) }
                }
                .row { (asks(Command::Remove(seat), "desk-remove")) (asks(Command::Ban(seat), "desk-ban")) }
            }
        }
    }
}

fn computers(lang: Lang) -> Markup {
    html! {
        details.person {
            summary { (t!(lang, "desk-computers")) }
            p.dim { (t!(lang, "desk-computers-detail")) }
            form.inline {
                label.field { span { (t!(lang, "desk-computer-count")) } input type="number" name="count" value="1"; }
                @for skill in Skill::ALL {
                    @let add = json!({ "add_computers": { "name": t!(lang, "computer-name"), "skill": skill, "count": "?count" } });
                    button.button.small data-order=(add) { (crate::captions::skill_name(lang, skill)) }
                }
            }
        }
    }
}

fn door(lang: Lang, door: Door) -> Markup {
    let switches = [
        ("desk-locked", door.locked, Door { locked: !door.locked, ..door }),
        ("desk-approval", door.approval, Door { approval: !door.approval, ..door }),
        ("desk-registration", door.registration, Door { registration: !door.registration, ..door }),
    ];
    let mut capped = json!(Command::Door(door));
    capped["door"]["seats"] = json!("?seats");
    html! {
        section.panel {
            h2 { (t!(lang, "desk-door")) }
            @for (label, on, flipped) in switches {
                button.switch role="switch" aria-checked=(on) data-order=(order(&Command::Door(flipped))) { (t!(lang, label)) }
            }
            form.inline data-order=(capped) {
                label.field { span { (t!(lang, "desk-seats")) } input type="number" name="seats" value=(door.seats); }
                button.button.small { (t!(lang, "save")) }
            }
        }
    }
}
