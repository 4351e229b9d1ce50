//! What an evening adds to the TV and the phones: the rule, the standings, the podium, and teams.

use games::{Participant, with_game};
use hall::{Command, EveningView, Rank, ScreenSeat, SeatView, TableView};
use maud::{Markup, html};

use super::controls::must_choose;
use crate::web::live::OnStage;
use crate::web::paths::path;
use crate::web::ui::orders::order;
use crate::web::ui::{art, widgets};
use crate::words::{Lang, Scene, evening as words, participant_name};

/// More on one step than this are written smaller.
const ROOMY_STEP: usize = 2;

pub fn rule(lang: Lang, table: &TableView) -> Markup {
    html! { p.rule { (words::rule(lang)) @if must_choose(table) { " " span { (t!(lang, "evening-trailing")) } } } }
}

/// Before any points it is simply who has come.
pub fn standings(lang: Lang, evening: &EveningView) -> Markup {
    let has_points = evening.ranks.iter().any(|rank| rank.points > 0);
    html! {
        ol.ranks.many[evening.ranks.len() > 6].most[evening.ranks.len() > 12] {
            @for (index, rank) in evening.ranks.iter().enumerate() {
                li class={ "hue-" (index % 5) } data-fresh=[rank.seat] {
                    i { @if rank.points > 0 { (rank.place) } } " " (named(lang, rank)) " "
                    @if rank.gained > 0 { em { "+" (rank.gained) } " " }
                    @if has_points { b { (rank.points) span.unseen { " " (t!(lang, "memory-points")) } } }
                }
            }
        }
    }
}

/// On the host's TV, so that an evening needs no other screen.
pub fn lobby_tools(lang: Lang, table: &TableView, evening: &EveningView) -> Markup {
    let name = |seat| participant_name(lang, table, Participant::Seat(seat));
    html! {
        .lobby-tools {
            form data-order=(order(&Command::Add { name: "?name".into() })) {
                (widgets::field(&t!(lang, "people-add-label"), "name", "", false))
                button.button.small { (t!(lang, "people-add")) }
            }
            a.button.small href=(path(&table.code, "remote#people")) { (t!(lang, "evening-people")) }
            @match evening.first_phone {
                Some((seat, false)) => button.button.small.promote data-order=(order(&Command::Promote(seat))) {
                    span { (t!(lang, "evening-promote", name = name(seat))) }
                },
                Some((seat, true)) => p.promote data-say { span { (t!(lang, "evening-promoted", name = name(seat))) } },
                None => {},
            }
        }
    }
}

pub fn podium(lang: Lang, table: &TableView, evening: &EveningView) -> Markup {
    let rest: Vec<&Rank> = evening.ranks.iter().filter(|rank| rank.place > 3 || rank.points == 0).collect();
    html! {
        .podium {
            header data-say {
                p { @if table.name.is_empty() { (t!(lang, "evening-over")) } @else { (table.name) } } " "
                @let headline = words::champions(lang, &evening.ranks);
                h1.long[headline.chars().count() > 36] { (headline) }
            }
            ol.podium-steps { @for place in 1..=3 { (step(lang, place, &words::on_podium_step(&evening.ranks, place).collect::<Vec<_>>())) } }
            @if !rest.is_empty() {
                ol.ranks.spoiler.most[rest.len() > 9] {
                    @for rank in rest { li { i { @if rank.points > 0 { (rank.place) } } " " (named(lang, rank)) " " b { (rank.points) } } }
                    @if evening.ranked > evening.ranks.len() { li.dim { (t!(lang, "and-more", count = evening.ranked - evening.ranks.len())) } }
                }
            }
        }
    }
}

/// Those who tie share it.
fn step(lang: Lang, place: usize, ranks: &[&Rank]) -> Markup {
    html! {
        // maud leaves out the space before a class that may be absent, if it is written first.
        li.{ "place-" (place) }.vacant[ranks.is_empty()] {
            .on-step.many[ranks.len() > ROOMY_STEP].most[ranks.len() > 3 * ROOMY_STEP] {
                @if place == 1 && !ranks.is_empty() { (art::crown()) }
                @for rank in ranks { (named(lang, rank)) " " }
            }
            .step {
                i { (place) } " "
                @if let Some(rank) = ranks.first() { b { (words::points(lang, rank)) } " " }
                @if let [rank] = ranks { small { (words::feats(lang, rank)) } }
            }
        }
    }
}

fn named(lang: Lang, rank: &Rank) -> Markup {
    html! { span.who { (words::name(lang, rank)) @if !rank.members.is_empty() { " " small { (lang.list(&rank.members)) } } } }
}

/// Those in the audience who have no phone say their answer aloud, and the host presses it.
pub fn votes_without_phones(scene: Scene) -> Markup {
    let on_screen = scene.table.evening.iter().flat_map(|evening| &evening.on_screen);
    let audience: Vec<&ScreenSeat> = on_screen.filter(|it| !it.plays && scene.kind().takes_turns()).collect();
    let (question, answers) = with_game!(scene.kind(), |G| (G::QUESTION, G::ANSWERS));
    html! {
        @if !audience.is_empty() && !scene.round.status.settled {
            ul.audience.many[audience.len() > 4] aria-label=(t!(scene.lang, "evening-audience")) {
                li.asked { (t!(scene.lang, question)) }
                @for &ScreenSeat { seat, vote, .. } in audience {
                    li {
                        span { (scene.name(seat)) }
                        @for ((class, deal), label) in [("yes", true), ("no", false)].into_iter().zip(answers) {
                            button.toggle.(class) aria-pressed=(vote == Some(deal)) disabled[scene.round.votes.is_none()] data-seat=(seat)
                                data-order=(order(&Command::Vote { deal })) aria-label={ (t!(scene.lang, label)) ": " (scene.name(seat)) } {
                                (t!(scene.lang, if deal { "answer-yes" } else { "answer-no" }))
                            }
                        }
                    }
                }
            }
        }
    }
}

/// On a phone between rounds: how it stands, or else that it is in.
pub fn own_standing(lang: Lang, table: &TableView, rank: &Rank) -> Option<String> {
    let id = match (table.podium(), rank.points) {
        (Some(_), 0) => "evening-own-final-none",
        (Some(_), _) => "evening-own-final",
        (None, 0) => "evening-own-none",
        (None, _) => "evening-own",
    };
    let has_begun = table.evening.as_ref()?.ranks.iter().any(|rank| rank.points > 0);
    has_begun.then(|| t!(lang, id, place = rank.place, points = words::points(lang, rank), gained = rank.gained))
}

pub fn team_choice(lang: Lang, own: &SeatView) -> Markup {
    let join = |name: &str| order(&Command::Team(name.to_owned()));
    html! {
        details.teams data-fresh={ "team " (own.team.as_deref().unwrap_or_default()) } {
            summary.button { @match &own.team { Some(team) => (t!(lang, "team-own", team = team)), None => (t!(lang, "team-choose")) } }
            .panel {
                p.dim { (t!(lang, "team-detail")) }
                @for team in own.teams.iter().filter(|&team| Some(team) != own.team.as_ref()) {
                    button.button.small data-order=(join(team)) { (t!(lang, "team-join", team = team)) }
                }
                form.inline data-order=(join("?team")) data-fresh="new team" {
                    label.field { span { (t!(lang, "team-new")) } input name="team" required pattern=".*\\S.*" autocomplete="off"; }
                    button.button.small { (t!(lang, "team-make")) }
                }
                @if own.team.is_some() { button.button.small data-order=(join("")) { (t!(lang, "team-leave")) } }
            }
        }
    }
}
