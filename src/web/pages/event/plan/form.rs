//! The form for one round. Each game turns a plan into fields, draws the fields, and reads them back.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use axum::Form;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use games::{Kind, with_game};
use hall::{Command, Deck, LOTERIA, Order, Part, PartId, PartState, Plan, Problem, Stock, Token};
use maud::{Markup, html};
use serde::Deserialize;

use super::programme;
use crate::web::app::App;
use crate::web::games::{InForm, PLANNABLE};
use crate::web::paths::path;
use crate::web::request::{AtTable, Notice, Reply, refused_form};
use crate::web::ui::widgets::{echo, hidden};
use crate::web::ui::{FormFields, Page, pictures};
use crate::words::{Lang, game_name};

/// In a path, in place of a part's id.
pub const NEW: &str = "new";

#[derive(Deserialize)]
pub struct RoundQuery {
    game: Option<Kind>,
    #[serde(default)]
    from_plan: bool,
    /// A round of Bingo with that deck.
    #[serde(default)]
    loteria: bool,
}

struct RoundForm {
    /// `None` for a new round.
    part: Option<PartId>,
    game: Kind,
    fields: FormFields,
}

/// A new round starts from the last one of its game, since an evening's rounds are mostly alike.
pub async fn show(
    State(app): State<App>,
    Path((_, part)): Path<(String, String)>,
    Query(query): Query<RoundQuery>,
    at: AtTable,
) -> Reply {
    at.require_runs_table()?;
    let (parts, id) = (programme(&at), part_in(&part)?);
    let edited = match id.map(|id| editable(&at, &parts, id)).transpose() {
        Ok(part) => part.map(|part| &part.plan),
        Err(problem) => return Ok(at.visit.refuse(&problem, &path(at.table.code(), "plan"))),
    };
    let game = query.game.or(edited.map(|plan| plan.options.kind())).unwrap_or(PLANNABLE[0]);
    let of_game = |plan: &&Plan| plan.options.kind() == game;
    let plan = match (edited.filter(of_game), parts.iter().map(|part| &part.plan).rfind(of_game)) {
        _ if query.loteria => {
            let deck = Deck::built_in(LOTERIA, at.visit.lang.language.tongue()).ok_or(Problem::Malformed)?;
            Plan::for_paper(Stock::of_deck(deck.into())?)
        }
        (Some(plan), _) => plan.clone(),
        (None, Some(last)) => with_game!(game, |G| G::another_like(last)),
        (None, None) => match &at.table.view().paper {
            Some(paper) if game.usual_options().paper_format().is_some() => {
                Plan::for_paper(app.hall.store().series(paper.series).await?.stock())
            }
            _ => Plan::usual(game),
        },
    };
    let mut form = RoundForm::of(at.visit.lang, id, &plan);
    form.fields.set("from_plan", query.from_plan);
    offer_decks(&app, &at, &mut form.fields).await?;
    Ok(page(&at, &form))
}

/// With those of the programme and of the printed cards.
async fn offer_decks(app: &App, at: &AtTable, fields: &mut FormFields) -> hall::Result<()> {
    let printed = if let Ok(series) = at.series() { app.hall.store().series(series).await?.deck } else { None };
    let planned = programme(at).into_iter().filter_map(|part| part.plan.presentation.deck);
    fields.offer_decks(app.hall.store(), at.visit.lang, planned.chain(printed)).await
}

fn part_in(segment: &str) -> hall::Result<Option<PartId>> {
    (segment != NEW).then(|| segment.parse().map(PartId).map_err(|_| Problem::NoSuchPart)).transpose()
}

fn editable<'a>(at: &AtTable, parts: &'a [Part], id: PartId) -> hall::Result<&'a Part> {
    let part = parts.iter().find(|part| part.id == id).ok_or(Problem::NoSuchPart)?;
    let comes_again = at.table.view().coming.is_some_and(|coming| coming.part == id);
    if part.state == PartState::ToCome || comes_again { Ok(part) } else { Err(Problem::PartBegun) }
}

impl RoundForm {
    fn of(lang: Lang, part: Option<PartId>, plan: &Plan) -> Self {
        let mut fields = with_game!(&plan.options, |G, Options(options)| G::fields(lang, options, plan));
        fields.set("without_winners", plan.without_winners);
        pictures::set_backing(&mut fields, &plan.presentation);
        Self { part, game: plan.options.kind(), fields }
    }

    fn title(&self, at: &AtTable) -> String {
        let coming = at.table.view().coming.filter(|coming| Some(coming.part) == self.part);
        let listed = || programme(at).iter().find(|part| Some(part.id) == self.part)?.ordinal;
        match coming.map(|coming| coming.ordinal).or_else(listed) {
            _ if !self.game.is_numbered() => game_name(at.visit.lang, self.game),
            Some(ordinal) => t!(at.visit.lang, "plan-round", number = ordinal),
            None => t!(at.visit.lang, "plan-new-round"),
        }
    }

    fn path(&self, at: &AtTable, game: Kind) -> String {
        let part = self.part.map_or(NEW.to_owned(), |part| part.to_string());
        let page = format!("plan/{part}?from_plan={}&game={}", self.fields.is_on("from_plan"), game.id());
        path(at.table.code(), &page)
    }
}

fn page(at: &AtTable, form @ RoundForm { game, fields, .. }: &RoundForm) -> Response {
    let (lang, mut visit) = (at.visit.lang, at.visit.clone());
    // A preset or a refusal may have made it another game's form, or a new round's.
    visit.path = form.path(at, *game);
    Page::new(&visit, form.title(at)).back(way_back(at, fields)).script("echo.js").script(pictures::SCRIPT).sheet(html! {
        // Enter presses a form's first button, which must not be the preset's.
        button.unseen form="round" tabindex="-1" aria-hidden="true" {}
        nav.row {
            @for kind in PLANNABLE {
                a.toggle href=(form.path(at, kind)) aria-current=[(kind == *game).then_some("page")] { (game_name(lang, kind)) }
            }
            button.toggle form="round" name="care_home" value="true" { (t!(lang, "plan-care-home")) }
        }
        form #round.panel.round-form method="post" action=(visit.path) {
            (hidden("game", game.id()))
            (hidden("from_plan", &fields.is_on("from_plan").to_string()))
            (hidden("order", Token::fresh().expose()))
            (with_game!(game, |G| G::form(lang, fields)))
            @if with_game!(game, |G| G::HAS_WINNERS) { (fields.tick(&t!(lang, "plan-without-winners"), "without_winners")) }
            @if let Some(preview) = with_game!(game, |G| G::preview(lang, fields)) {
                (echo(&path(at.table.code(), "plan/understood"), preview))
            }
            button.button.primary.large { (t!(lang, "save")) }
        }
    })
}

fn game_in(fields: &FormFields) -> hall::Result<Kind> {
    serde_json::from_value(fields.text("game").into()).map_err(|_| Problem::Malformed)
}

/// The round that would be saved, as the host types.
pub async fn echo_round(at: AtTable, Form(fields): Form<FormFields>) -> Reply<Markup> {
    at.require_runs_table()?;
    Ok(with_game!(game_in(&fields)?, |G| G::preview(at.visit.lang, &fields)).unwrap_or_default())
}

pub async fn save(
    State(app): State<App>,
    Path((_, part)): Path<(String, String)>,
    mut at: AtTable,
    Form(fields): Form<FormFields>,
) -> Reply {
    at.require_runs_table()?;
    let (lang, part) = (at.visit.lang, part_in(&part)?);
    if fields.is_on("care_home") {
        let mut form = RoundForm::of(lang, part, &Plan::care_home());
        form.fields.set("from_plan", fields.is_on("from_plan"));
        form.fields.keep(fields, "prize");
        offer_decks(&app, &at, &mut form.fields).await?;
        return Ok(page(&at, &form));
    }
    let game = game_in(&fields)?;
    let mut form = RoundForm { part, game, fields };
    offer_decks(&app, &at, &mut form.fields).await?;
    if form.fields.is_on("fill") {
        with_game!(game, |G| G::fill(lang, &mut form.fields));
        return Ok(page(&at, &form));
    }
    let saved = async {
        let plan = Plan {
            without_winners: form.fields.is_on("without_winners"),
            ..with_game!(game, |G| G::read(&form.fields))?
        };
        match part {
            Some(part) => at.order(Command::ChangePart { part, plan }).await,
            None if form.fields.text("order").is_empty() => at.order(Command::AddPart(plan)).await,
            None => {
                // The same form with the same choices adds one round, however often it is sent.
                let sent = (form.fields.text("order"), serde_json::to_string(&plan)?);
                let id = BuildHasherDefault::<DefaultHasher>::new().hash_one(sent).to_string();
                at.table.order(at.visit.who(), Order { id, ..Order::new(None, Command::AddPart(plan)) }).await
            }
        }
    };
    match saved.await {
        Ok(_) => return Ok(Redirect::to(&way_back(&at, &form.fields)).into_response()),
        Err(gone @ (Problem::NoSuchPart | Problem::PartBegun)) => {
            form.part = None;
            at.visit.notice = Some(Notice::Bad(format!("{} {}", lang.problem(&gone), t!(lang, "plan-save-as-new"))));
        }
        Err(problem) => at.visit = at.visit.refused(&problem),
    }
    Ok(refused_form(page(&at, &form)))
}

/// To the programme or the remote, whichever the host came from.
fn way_back(at: &AtTable, fields: &FormFields) -> String {
    path(at.table.code(), if fields.is_on("from_plan") { "plan" } else { "remote" })
}
