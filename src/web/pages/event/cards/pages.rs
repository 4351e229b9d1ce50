//! The step's page: the choices, and beside them the card that they give.

use games::cards::Format;
use hall::{Printing, Series};
use maud::{Markup, html};

use super::download::Choices;
use super::form::{CardsForm, Source};
use super::sample;
use crate::export::pdf::{PageSize, PerPage, unprintable_warning};
use crate::import::sheet;
use crate::import::sheet::MAX_BYTES;
use crate::web::app::App;
use crate::web::pages::advice;
use crate::web::pages::steps::{self, Step};
use crate::web::paths::path;
use crate::web::request::{AtTable, Reply};
use crate::web::ui::stock;
use crate::web::ui::widgets::{choice, dangerous_choice, echo, field, hidden, more_options, number_field};
use crate::words::series::{rule_in_words, size_in_words};
use crate::words::{Lang, occasion};

pub const SCRIPT: &str = "cards.js";
pub const MULTIPART: &str = "multipart/form-data";

pub async fn page(app: &App, at: &AtTable, choices: &Choices, mut form: CardsForm) -> Reply {
    sample::prepare(app, at, &mut form.stock).await?;
    if form.count.is_empty() && form.stock.text("balls") == stock::DECK && at.series().is_err() {
        form.count = advice::A_CLASS.to_string();
    }
    let form = &form;
    let (lang, view, all) = (at.visit.lang, at.table.view(), app.hall.store().all_series().await?);
    let (here, printing) = (path(&view.code, "cards"), at.table.watch_as_host().borrow().printing);
    let own = all.iter().find(|series| at.series() == Ok(series.id));
    let advice = match own {
        Some(series) => advice::on_printing(lang, &series.stock(), series.count()).await,
        None => html! {},
    };
    let texts = [
        view.name.clone(),
        occasion::when_and_where(&view.details),
        occasion::thanks(lang, &view.details),
        view.details.price.to_string(),
    ];
    Ok(steps::sheet(
        at,
        Step::Cards,
        &[SCRIPT, "echo.js", "sample.js"],
        html! {
            .paper.step-form data-printing={ (here) "/printing" } {
                .stack {
                    @match own {
                        Some(series) => {
                            (download(lang, &here, series, choices, printing))
                        (advice)
                            details.more-options open[form.is_begun()] {
                                summary { (t!(lang, "cards-add")) }
                                form.stack method="post" action=(here) enctype=(MULTIPART) {
                                    p.dim { (t!(lang, "cards-add-detail")) }
                                    (hidden("had", &series.count().to_string()))
                                    (holders(lang, form, true, html! {}))
                                }
                            }
                        },
                        None if view.closed => p.empty { (t!(lang, "cards-none")) },
                        None => (first_cards(lang, &here, form, printing)),
                    }
                    (warning(unprintable_warning(lang, texts.iter().map(String::as_str))))
                    @if !view.closed { (more_options(lang, other_cards(lang, &here, &all, own))) }
                }
                figure.sample {
                    img src={ (here) "/sample.png" } alt=(t!(lang, "cards-sample-alt"));
                    figcaption.dim { (t!(lang, "cards-sample")) }
                }
            }
        },
    ))
}

fn first_cards(lang: Lang, here: &str, form: &CardsForm, printing: Printing) -> Markup {
    html! {
        form.stack method="post" action=(here) enctype=(MULTIPART) {
            (form.stock.stock_choice(lang, &t!(lang, "plan-format")))
            (holders(lang, form, false, html! { (echo(&format!("{here}/forecast"), html! {})) (ticks(lang, printing)) }))
        }
    }
}

fn ticks(lang: Lang, Printing { details, stub, key }: Printing) -> Markup {
    html! {
        fieldset.ticks {
            legend.unseen { (t!(lang, "cards-carries")) }
            (hidden("ticked", "true"))
            @for (name, is_on) in [("details", details), ("stub", stub), ("key", key)] {
                label.tick { input type="checkbox" name=(name) value="true" checked[is_on]; (t!(lang, format!("cards-with-{name}"))) }
            }
        }
    }
}

fn download(lang: Lang, here: &str, series: &Series, choices: &Choices, printing: Printing) -> Markup {
    let paper = choices.paper.unwrap_or(PageSize::usual(lang.region));
    let chosen = choices.per_page.unwrap_or(PerPage::usual(series.format));
    html! {
        form.stack #download action={ (here) "/file" } data-failed=(t!(lang, "cards-download-failed")) data-no-draft {
            h2 { (size_in_words(lang, series, series.count())) " " small.dim { (name_of(lang, series)) } }
            .pair {
                fieldset.pills {
                    legend { (t!(lang, "cards-per-page")) }
                    @for per_page in [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six] {
                        @let count = (per_page as u8).to_string();
                        (choice("per_page", &count, per_page == chosen, html! {
                            (page_picture(per_page, series.format))
                            @if per_page.makes_strips(series.format) { (t!(lang, "cards-strip")) } @else { (count) }
                        }))
                    }
                }
                fieldset.pills {
                    legend { (t!(lang, "cards-paper")) }
                    (choice("paper", "letter", paper == PageSize::Letter, html! { (t!(lang, "cards-letter")) }))
                    (choice("paper", "a4", paper == PageSize::A4, html! { "A4" }))
                }
            }
            (ticks(lang, printing))
            (field(&t!(lang, "cards-only"), "only", &choices.only, false))
            (echo(&format!("{here}/found"), html! {}))
            .actions {
                button.button.primary name="kind" value="pdf" { (t!(lang, "cards-download")) }
                button.button name="kind" value="zip" { (t!(lang, "cards-download-pictures")) }
                @if series.deck.is_some() {
                    button.button name="kind" value="sheet" { (t!(lang, "deck-call-sheet")) }
                    button.button name="kind" value="calling" { (t!(lang, "deck-calling-cards")) }
                }
            }
            (working(lang))
        }
    }
}

fn other_cards(lang: Lang, here: &str, all: &[Series], own: Option<&Series>) -> Markup {
    html! {
        @if let Some(series) = own {
            @for &set in &series.sets { p.dim { (rule_in_words(lang, series, set)) } }
            .actions {
                @for (kind, label) in [("list", t!(lang, "cards-download-list")), ("csv", "CSV".to_owned()), ("json", "JSON".to_owned())] {
                    button.button.small form="download" name="kind" value=(kind) { (label) }
                }
            }
        } @else {
            form.stack method="post" action=(here) enctype=(MULTIPART) {
                p.dim { strong { (t!(lang, "cards-care-home")) } ". " (t!(lang, "cards-care-home-detail")) }
                .inline { (count_field(lang, "20")) button.button.small name="step" value="care-home" { (t!(lang, "cards-care-home-make")) } }
                (working(lang))
            }
        }
        @if !all.is_empty() {
            form.stack method="post" action={ (here) "/series" } {
                label.field {
                    span { (t!(lang, "cards-other")) }
                    select name="series" {
                        option value="0" { (t!(lang, "cards-other-none")) }
                        @for series in all {
                            option value=(series.id) selected[own == Some(series)] {
                                (occasion::joined([&name_of(lang, series), &size_in_words(lang, series, series.count()), &series.title]))
                            }
                        }
                    }
                }
                @if own.is_some() {
                    (dangerous_choice(lang, &t!(lang, "cards-other-use"), &t!(lang, "cards-other-question"), "sure", "true"))
                } @else {
                    button.button.small { (t!(lang, "cards-other-use")) }
                }
            }
        }
    }
}

/// "Serie 3".
fn name_of(lang: Lang, series: &Series) -> String {
    t!(lang, "cards-series", series = series.id.to_string())
}

/// How many cards and for whom. The style sheet shows only the parts that are `data-for` the chosen source.
fn holders(lang: Lang, form: &CardsForm, adding: bool, before_button: Markup) -> Markup {
    let too_large = sheet::Error::TOO_LARGE.in_words(lang);
    html! {
        fieldset.pills {
            legend { (t!(lang, "cards-source")) }
            @for source in Source::ALL {
                (choice("source", source.id(), source == form.source, html! { (t!(lang, format!("cards-source-{}", source.id()))) }))
            }
        }
        @if let Some(fault) = &form.fault { .notice.bad role="alert" tabindex="-1" autofocus { ul { li { (fault.in_words(lang)) } } } }
        div data-for="count" { (count_field(lang, &form.count)) }
        label.field data-for="pasted" {
            span { (t!(lang, "cards-pasted")) }
            // A browser drops a line break that opens the box, which would shift the lines that faults name.
            textarea name="pasted" rows="6" spellcheck="false" placeholder=(t!(lang, "cards-pasted-example")) { "\n" (form.pasted) }
        }
        label.field data-for="file" {
            span { (t!(lang, "cards-upload")) }
            input type="file" name="file" accept=".csv,.tsv,.txt,.xlsx,.xls,.ods" data-max=(MAX_BYTES) data-too-large=(too_large);
            input type="hidden" name="upload" value=(form.upload) data-draft;
            small.uploaded data-words=(t!(lang, "cards-uploaded", file = "%1")) {}
        }
        (before_button)
        button.button.primary[!adding] {
            span data-for="count" { (make_label(lang, adding)) }
            span data-for="pasted file" { (t!(lang, "cards-preview")) }
        }
        (working(lang))
    }
}

pub fn make_label(lang: Lang, adding: bool) -> String {
    t!(lang, if adding { "cards-add" } else { "cards-make" })
}

fn count_field(lang: Lang, count: &str) -> Markup {
    number_field(&t!(lang, "cards-count"), "count", count)
}

/// The script shows these: the first while the form's work goes on, the second if it fails.
pub fn working(lang: Lang) -> Markup {
    html! {
        label.working hidden { span { (t!(lang, "cards-working")) "…" } progress max="100" {} }
        p.notice.bad.failure role="alert" hidden {}
    }
}

fn page_picture(per_page: PerPage, format: Format) -> Markup {
    let (columns, landscape) = per_page.arrangement(format);
    let rows = per_page as usize / columns;
    let (width, height, view) = if landscape { (48, 36, "-2 -8 52 52") } else { (36, 48, "-8 -2 52 52") };
    html! {
        svg.leaf viewBox=(view) aria-hidden="true" {
            rect x="-2" y="-2" width=(width + 4) height=(height + 4) rx="2" {}
            @for card in 0..columns * rows {
                rect x=(card % columns * width / columns + 1) y=(card / columns * height / rows + 1)
                    width=(width / columns - 2) height=(height / rows - 2) rx="1.5" {}
            }
        }
    }
}

pub fn warning(text: Option<String>) -> Markup {
    html! { @if let Some(text) = text { p.notice.bad { (text) } } }
}
