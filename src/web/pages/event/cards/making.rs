//! From the form to stored cards, by way of a preview where there are names.

use axum::Extension;
use axum::extract::{Multipart, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hall::{Command, Draft, Plan, Problem, SeriesId, Stock};
use tokio::sync::Mutex;

use super::download::Choices;
use super::form::{CardsForm, Next, Step};
use super::{pages, preview, sample};
use crate::import::names::Remark;
use crate::import::sheet;
use crate::web::app::App;
use crate::web::pages::event::uploads::Uploads;
use crate::web::paths::path;
use crate::web::request::{AtEvent, AtTable, Notice, Reply};
use crate::words::series::size_in_words;

/// So that the second of two forms finds the cards that the first has made.
static MAKING: Mutex<()> = Mutex::const_new(());

/// The script sends a file as soon as it is chosen, so that leaving the page does not lose it.
pub async fn upload(Extension(uploads): Extension<Uploads>, parts: Multipart) -> Reply<String> {
    let mut form = CardsForm::default();
    form.fill(parts, &uploads).await.map_err(|_| Problem::Malformed)?;
    Ok(form.upload)
}

pub async fn make(
    State(app): State<App>,
    Extension(uploads): Extension<Uploads>,
    AtEvent(mut at): AtEvent,
    parts: Multipart,
) -> Reply {
    let mut form = CardsForm::default();
    match form.fill(parts, &uploads).await {
        Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            form.fault = Some(Remark::Sheet(sheet::Error::TOO_LARGE))
        }
        filled => filled.map_err(|_| Problem::Malformed)?,
    }
    let _turn = MAKING.lock().await;
    at.table.read_register().await?;
    let series = match at.series() {
        Ok(id) => Some(app.hall.store().series(id).await?),
        Err(_) if at.table.view().closed => return Err(Problem::NoSuchTable.into()),
        Err(_) => None,
    };
    sample::prepare(&app, &at, &mut form.stock).await?;
    match form.carry_out(&app, &at.table.view().name, series.as_ref()).await {
        Ok(Next::Made(draft)) => {
            if series.is_none() {
                give_cards(&app, &at, Some(draft.series().id)).await?;
            }
            app.hall.tell_of_register(draft.series().id).await?;
            return Ok(made(&at, &draft, form.step));
        }
        Ok(Next::Preview(list)) => return Ok(preview::page(&at, &form, &list)),
        Ok(Next::FormAgain) => {}
        Err(problem) => at.visit = at.visit.refused(&problem),
    }
    let status = if form.step == Step::Amend { StatusCode::OK } else { StatusCode::UNPROCESSABLE_ENTITY };
    Ok((status, pages::page(&app, &at, &Choices::default(), form).await?).into_response())
}

/// A round that is still as the event began with it follows the cards' format.
pub async fn give_cards(app: &App, at: &AtTable, series: Option<SeriesId>) -> hall::Result<()> {
    at.table.set_series(series).await?;
    let (view, parts) = (at.table.view(), at.table.watch_as_host().borrow().programme.clone());
    if let (Some(paper), [only]) = (&view.paper, &parts[..])
        && is_untouched(&only.plan)
        && view.coming.is_some_and(|coming| coming.part == only.id)
    {
        let stock = app.hall.store().series(paper.series).await?.stock();
        // A family may have lotería boards from a shop besides these, but nobody has cards of a teacher's list.
        let keeps_outside = stock.deck.as_ref().is_some_and(|deck| deck.is_numbered())
            && only.plan == Plan::for_any_cards(stock.clone());
        let plan = if keeps_outside { Plan::for_any_cards(stock) } else { Plan::for_paper(stock) };
        at.order(Command::ChangePart { part: only.id, plan }).await?;
    }
    Ok(())
}

fn is_untouched(plan: &Plan) -> bool {
    let stock = plan.options.paper_format().map(|format| Stock { format, deck: plan.presentation.deck.clone() });
    stock.is_some_and(|stock| [Plan::for_paper(stock.clone()), Plan::for_any_cards(stock)].contains(plan))
}

/// On to printing, with the choices that suit these cards.
fn made(at: &AtTable, draft: &Draft, step: Step) -> Response {
    let (visit, series, set) = (&at.visit, draft.series(), draft.set());
    let choices = match step {
        Step::CareHome => "?per_page=1#download".to_owned(),
        _ if set.first > 1 => format!("?only={}", set.numbers()),
        _ => String::new(),
    };
    let notice = t!(visit.lang, "cards-made", size = size_in_words(visit.lang, series, set.count()));
    visit.tell(Notice::Good(notice), &(path(at.table.code(), "cards") + &choices))
}
