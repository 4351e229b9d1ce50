//! What a host is told of a deck before printing it.

use games::Refusal;
use games::cards::{Faces, Format};
use hall::Stock;
use maud::{Markup, html};

use crate::export::pdf::deck_warning;
use crate::web::background::CachedWork;
use crate::words::Lang;
use crate::words::bingo::odds::Forecast;

/// How many cards are reckoned with until the host says.
pub const A_CLASS: u32 = 30;

static FORECASTS: CachedWork<(Format, u32), Result<Forecast, Refusal>> = CachedWork::new();

/// How long a round should take, whether many would win at once, and what cannot be printed. Nothing for balls.
pub async fn on_printing(lang: Lang, stock: &Stock, cards: u32) -> Markup {
    let (Format::Deck(faces, grid), Some(deck)) = (stock.format, &stock.deck) else { return html! {} };
    // The odds go by how many faces there are, so one answer serves while their texts are being typed.
    let format = Format::Deck(Faces { digest: [0; 8], ..faces }, grid);
    let forecast =
        FORECASTS.answer((format, cards), move || Forecast::of(format, cards as usize)).await.ok().and_then(Result::ok);
    html! {
        p.forecast { strong { (t!(lang, "deck-count", count = deck.faces.len())) "." } " " (forecast.map(|it| it.length(lang)).unwrap_or_default()) }
        @for warning in forecast.and_then(|it| it.warning(lang)).into_iter().chain(deck_warning(lang, deck)) { p.caution { (warning) } }
    }
}
