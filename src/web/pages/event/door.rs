//! Selling cards: at the door's phone, on the remote, and from the register. It shows nobody's contact.

use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use axum::{Form, Router};
use hall::{CardRanges, Particulars, Problem, RegisterEntry, Role, Sale, SellerTotal, Token};
use maud::{Markup, html};

use crate::web::app::App;
use crate::web::paths::{named, path};
use crate::web::request::{AtTable, Reply, refused_form};
use crate::web::ui::widgets::{field, hidden};
use crate::web::ui::{FormFields, Page};
use crate::words::occasion::{joined, takings};
use crate::words::series::numbers_in_words;
use crate::words::{Lang, Language};

const COUNTS: [usize; 6] = [1, 2, 3, 4, 5, 6];
/// More at once is likelier a slip than a sale. A sheet can sell any number.
const MOST_AT_ONCE: u32 = 200;

pub fn routes() -> Router<App> {
    Router::new().route("/table/{code}/door", get(show).post(sell))
}

async fn require_seller(at: &AtTable) -> Reply<()> {
    if at.table.may_sell(at.visit.who()).await? {
        Ok(at.table.read_register().await?)
    } else {
        Err(Problem::NotAllowed.into())
    }
}

/// What the register calls the door, whatever the language of the phone that asks.
pub fn seller(lang: Lang, sellers: &[SellerTotal]) -> String {
    let names = Language::ALL.map(|language| t!(Lang { language, ..lang }, "door-seller"));
    let known = sellers.iter().filter_map(|total| total.seller.clone()).find(|seller| names.contains(seller));
    known.unwrap_or_else(|| t!(lang, "door-seller"))
}

async fn show(State(app): State<App>, at: AtTable, Query(mut fields): Query<FormFields>) -> Reply {
    require_seller(&at).await?;
    // The register's own links name a card, whose seller has sold it.
    fields.set("by_seller", !fields.text("numbers").is_empty());
    page(&app, &at, fields).await
}

async fn page(app: &App, at: &AtTable, mut fields: FormFields) -> Reply {
    let (lang, view, store, series) = (at.visit.lang, at.table.view(), app.hall.store(), at.series()?);
    let (door, mut offers) = (seller(lang, &store.seller_totals(series).await?), Vec::new());
    for count in COUNTS {
        offers.extend(
            store.next_for_sale(series, door.clone(), count).await?.map(|numbers| (count, numbers.to_string())),
        );
    }
    if fields.text("numbers").is_empty() {
        let count = fields.parse("count").unwrap_or(1);
        fields.set("numbers", offers.iter().find(|offer| offer.0 == count).map_or("", |offer| &offer.1));
    }
    let page = Page::new(&at.visit, t!(lang, "door-title")).script("door.js");
    let page = match at.role {
        Role::Host => page.back(path(&view.code, "sales")),
        Role::Remote => page.back(at.home()),
        _ => page,
    };
    let sold = store.sale(series, fields.text("sold").to_owned()).await?;
    let totals = view.paper.as_ref().map(|paper| t!(lang, "door-totals", sold = paper.sold, count = paper.count));
    Ok(page.sheet(html! {
        (receipt(app, at, &sold).await?)
        form.panel.narrow.door method="post" action=(path(&view.code, "door")) data-no-draft {
            p.dim { (joined([&named(lang, &view.name, &view.code), &totals.unwrap_or_default()])) }
            (hidden("sale", Token::fresh().expose())) (hidden("by_seller", fields.text("by_seller")))
            @if offers.is_empty() { p.empty { (t!(lang, "door-none-left")) } } @else {
                small #how-many { (t!(lang, "cards-count")) }
                .counts role="group" aria-labelledby="how-many" {
                    @for (count, numbers) in &offers {
                        button.toggle type="button" data-count=(count) data-numbers=(numbers) aria-pressed=(numbers == fields.text("numbers")) { (count) }
                    }
                }
            }
            label.field.digits { span { (t!(lang, "door-numbers")) } input name="numbers" value=(fields.text("numbers")) autocomplete="off"; }
            (field(&t!(lang, "door-holder"), "holder", fields.text("holder"), false))
            label.field { span { (t!(lang, "door-contact")) } input name="contact" value=(fields.text("contact")) inputmode="tel" autocomplete="off"; }
            p #unsent.notice.bad role="alert" hidden { (t!(lang, "door-unsent")) }
            button.button.primary.large { (t!(lang, "door-sell")) }
        }
    }))
}

/// Of the sale that has just been made, with the keys for a buyer who takes no paper.
async fn receipt(app: &App, at: &AtTable, sold: &[RegisterEntry]) -> Reply<Markup> {
    let (lang, view) = (at.visit.lang, at.table.view());
    let Some(numbers) = CardRanges::of(sold.iter().map(|entry| entry.serial.number)) else { return Ok(html! {}) };
    let (keys, holder) = (app.hall.store().keys(at.series()?).await?, sold[0].holder.as_deref().unwrap_or_default());
    let money = takings(lang, &view.details, numbers.count()).unwrap_or_default();
    let mut on_phones = Vec::new();
    for number in numbers.numbers() {
        on_phones.extend(at.table.holder_of_key(number).await?.map(|(_, name)| (number.to_string(), name)));
    }
    Ok(html! {
        section.panel.narrow.sold role="status" {
            h2 { (t!(lang, "door-sold")) }
            p { (joined([&numbers_in_words(lang, &numbers), holder, &money])) }
            @if view.unfinished().is_some() && view.sold_only { p.dim { (t!(lang, "door-from-next-round")) } }
            @for (number, name) in on_phones { p { strong { (t!(lang, "door-on-a-phone", number = number, name = name)) } } }
            @if view.takes_keys {
                details.more-options { summary { (t!(lang, "door-keys")) } @for number in numbers.numbers() { p { code { (keys.of(number)) } } } }
            }
        }
    })
}

async fn sell(State(app): State<App>, mut at: AtTable, Form(mut fields): Form<FormFields>) -> Reply {
    require_seller(&at).await?;
    let (store, series) = (app.hall.store(), at.series()?);
    let id: String = fields.text("sale").chars().filter(char::is_ascii_alphanumeric).take(64).collect();
    let sold = async {
        let typed =
            Some(fields.text("numbers").trim()).filter(|typed| !typed.is_empty()).ok_or(Problem::RangesEmpty)?;
        let numbers = store.series(series).await?.read_numbers(typed)?;
        if numbers.count() > MOST_AT_ONCE {
            return Err(Problem::SaleTooLarge { max: MOST_AT_ONCE });
        }
        let seller = if fields.is_on("by_seller") && at.role == Role::Host {
            String::new()
        } else {
            seller(at.visit.lang, &store.seller_totals(series).await?)
        };
        let buyer = Particulars::new(fields.text("holder"), fields.text("contact"), &seller)?;
        store
            .sell(
                series,
                Sale { id: Some(id.clone()).filter(|id| !id.is_empty()).ok_or(Problem::Malformed)?, numbers, buyer },
            )
            .await
    };
    match sold.await {
        Ok(()) => {
            app.hall.tell_of_register(series).await?;
            Ok(Redirect::to(&path(at.table.code(), &format!("door?sold={id}"))).into_response())
        }
        Err(problem) => {
            // Another door was first, so this one is offered as many of those that are left.
            if let (Problem::AlreadySold { .. }, Ok(taken)) =
                (&problem, CardRanges::read(fields.text("numbers"), hall::MAX_CARDS))
            {
                fields.set("count", taken.count());
                fields.set("numbers", "");
            }
            at.visit = at.visit.refused(&problem);
            page(&app, &at, fields).await.map(refused_form)
        }
    }
}
