//! The form for one round. Each game turns a plan into fields, draws the fields, and reads them back.

use std::collections::HashMap;
use std::str::FromStr;

use axum::Form;
use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect, Response};
use games::{Kind, Options};
use hall::{Command, Plan, Problem};
use maud::{Markup, html};
use serde::Deserialize;

use super::{bingo, deal, memory, programme};
use crate::captions::game_name;
use crate::lang::Lang;
use crate::web::access::AtTable;
use crate::web::page::Page;
use crate::web::places::path;
use crate::web::trouble::{Reply, to_mend};
use crate::web::widgets::{choice, hidden};

/// A form's values by name, kept as typed so that a refused form comes back whole.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Fields(HashMap<String, String>);

impl Fields {
    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.0.insert(name.to_owned(), value.to_string());
    }

    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.text(name) == "true"
    }

    pub fn parse<T: FromStr>(&self, name: &str) -> hall::Result<T> {
        self.text(name).parse().map_err(|_| Problem::Malformed)
    }

    /// A row of radio buttons, from each one's value and wording.
    pub fn pills(
        &self,
        legend: &str,
        name: &str,
        choices: impl IntoIterator<Item = (impl ToString, String)>,
    ) -> Markup {
        html! {
            fieldset.pills {
                legend { (legend) }
                @for (value, label) in choices {
                    @let value = value.to_string();
                    (choice(name, &value, self.text(name) == value, html! { (label) }))
                }
            }
        }
    }

    /// Two radio buttons, worded by `{id}`, `{id}-no` and `{id}-yes`.
    pub fn either(&self, lang: Lang, id: &str, name: &str) -> Markup {
        self.pills(&t!(lang, id), name, [(false, t!(lang, format!("{id}-no"))), (true, t!(lang, format!("{id}-yes")))])
    }

    pub fn tick(&self, label: &str, name: &str) -> Markup {
        html! { label.tick { input type="checkbox" name=(name) value="true" checked[self.is_on(name)]; (label) } }
    }
}

#[derive(Deserialize)]
pub struct Wish {
    game: Option<Kind>,
    #[serde(default)]
    care_home: bool,
    #[serde(default)]
    from_plan: bool,
}

/// A new round starts from the last one of its game, since an evening's rounds are mostly alike.
pub async fn show(Path((_, index)): Path<(String, usize)>, Query(wish): Query<Wish>, at: AtTable) -> Reply {
    at.require_running()?;
    let rounds = programme(&at);
    let game = wish.game.or(rounds.get(index).map(|plan| plan.options.kind())).unwrap_or(Kind::Bingo);
    let of_game = |plan: &&Plan| plan.options.kind() == game;
    let plan = match (rounds.get(index).filter(of_game), rounds.iter().rfind(of_game)) {
        _ if wish.care_home => Plan::care_home(),
        (Some(plan), _) => plan.clone(),
        (None, Some(like)) if game == Kind::Bingo => {
            Plan { dressing: hall::Dressing { prizes: Vec::new(), ..like.dressing.clone() }, ..like.clone() }
        }
        (None, like) => like.cloned().unwrap_or_else(|| Plan::usual(game)),
    };
    let mut fields = match &plan.options {
        Options::Bingo(options) => bingo::fields(options, &plan),
        Options::Memory(options) => memory::fields(options),
        Options::Deal(options) => deal::fields(at.visit.lang, options, &plan.dressing),
        Options::Knockout(_) => Fields::default(),
    };
    fields.set("game", plan.options.kind().id());
    fields.set("from_plan", wish.from_plan);
    Ok(page(&at, index, &fields))
}

fn page(at: &AtTable, index: usize, fields: &Fields) -> Response {
    let (lang, code, game) = (at.visit.lang, at.table.code(), fields.text("game"));
    let from_plan = fields.is_on("from_plan");
    Page::new(&at.visit, t!(lang, "plan-round", number = index.saturating_add(1))).back(way_back(at, fields)).sheet(html! {
        nav.row {
            @for kind in [Kind::Bingo, Kind::Memory, Kind::Deal] {
                a.toggle href={ "?from_plan=" (from_plan) "&game=" (kind.id()) } aria-current=[(kind.id() == game).then_some("page")] { (game_name(lang, kind)) }
            }
            a.toggle href={ "?from_plan=" (from_plan) "&care_home=true" } { (t!(lang, "plan-care-home")) }
        }
        form.panel.round-form method="post" action=(path(code, &format!("plan/{index}"))) {
            (hidden("game", game))
            (hidden("from_plan", &from_plan.to_string()))
            @match game {
                "memory" => (memory::form(lang, fields)),
                "deal" => (deal::form(lang, fields)),
                _ => (bingo::form(lang, fields)),
            }
            button.button.primary.large { (t!(lang, "save")) }
        }
    })
}

pub async fn save(Path((_, index)): Path<(String, usize)>, mut at: AtTable, Form(fields): Form<Fields>) -> Reply {
    at.require_running()?;
    let saved = async {
        let plan = match fields.text("game") {
            "memory" => memory::read(&fields),
            "deal" => deal::read(&fields),
            _ => bingo::read(&fields),
        }?;
        let mut rounds = programme(&at);
        match rounds.get_mut(index) {
            Some(round) => *round = plan,
            None => rounds.push(plan),
        }
        at.order(Command::Programme { rounds, next: at.table.view().played }).await
    };
    Ok(match saved.await {
        Ok(_) => Redirect::to(&way_back(&at, &fields)).into_response(),
        Err(problem) => {
            at.visit = at.visit.refused(&problem);
            to_mend(page(&at, index, &fields))
        }
    })
}

/// To the programme or the remote, whichever the host came from.
fn way_back(at: &AtTable, fields: &Fields) -> String {
    path(at.table.code(), if fields.is_on("from_plan") { "plan" } else { "remote" })
}
