//! Trato o no trato in figures: the adviser during a game, and the offers after it.

use games::deal::{Advice, Phase, Public};
use games::{Money, Public as AnyGame};
use maud::{Markup, html};

use crate::captions::Scene;
use crate::captions::{Figure, odds as words};
use crate::lang::Lang;
use crate::web::chart::{self, Chart, Column, Tone};
use crate::web::party::access::LookingBack;
use crate::web::slow::Memo;
use crate::web::trouble::Reply;

/// By the position, as JSON.
static ADVICE: Memo<String, Advice> = Memo::new();

/// A fragment for an overlay. It is worked out from the public view, so it gives nothing away.
pub async fn advice(LookingBack(at): LookingBack) -> Reply<Markup> {
    let (lang, view) = (at.visit.lang, at.table.view());
    let Some((AnyGame::Deal(game), dressing)) = view.unfinished().map(|round| (round.game.clone(), &round.dressing))
    else {
        return Ok(html! { .adviser { p.dim { (t!(lang, "advice-none")) } } });
    };
    let made = matches!(game.phase, Phase::Offer { .. });
    let advice = ADVICE.answer(serde_json::to_string(&game)?, move || Advice::for_game(&game)).await?;
    // Until there is an offer, there is nothing to answer.
    let answered = |opinion: Figure| Figure { note: opinion.note.filter(|_| made), ..opinion };
    let opinions = words::play_on(lang, &advice, dressing.currency());
    Ok(html! {
        .adviser {
            h2 { (t!(lang, "deal-adviser")) }
            (chart::facts(&words::deal(lang, &advice, made, dressing.currency())))
            @match opinions {
                Ok(opinions) => .opinions { h3 { (t!(lang, "odds-play-on")) } (chart::facts(&opinions.map(answered))) },
                Err(too_early) => p.dim { (too_early) },
            }
        }
    })
}

/// Each offer against the mean of the cases then closed. It fills the height that its parent gives it.
pub fn offers_chart(scene: Scene, game: &Public) -> Markup {
    offers(scene.lang, scene.round.dressing.currency(), game)
}

pub fn offers(lang: Lang, currency: &str, game: &Public) -> Markup {
    let in_earnest = game.offers.iter().filter(|offer| !offer.what_if).count();
    let taken = game.outcome.filter(|outcome| outcome.dealt).map(|_| in_earnest);
    let columns = (1..).zip(&game.offers).map(|(number, offer)| {
        let [amount, mean] = [offer.amount, offer.mean].map(|amount| words::estimate(lang, amount, currency));
        Column {
            value: offer.amount.0 as f64,
            tone: if offer.what_if { Tone::Faint } else { Tone::lit_if(taken == Some(number)) },
            tick: Some(number.to_string()),
            reading: t!(lang, "review-offer-reading", number = number, amount = amount, mean = mean),
            line: Some(offer.mean.0 as f64),
        }
    });
    let columns: Vec<Column> = columns.collect();
    let tones = [
        (Tone::Plain, "review-refused"),
        (Tone::Lit, "review-taken"),
        (Tone::Faint, "review-what-if"),
        (Tone::Line, "review-mean"),
    ];
    let in_use = |&(tone, _): &(Tone, &str)| tone == Tone::Line || columns.iter().any(|column| column.tone == tone);
    let legend = tones.into_iter().filter(in_use).map(|(tone, id)| (tone, t!(lang, id))).collect();
    let scale = |cents: f64| lang.money(Money(cents.round() as u64), currency);
    html! {
        @if !columns.is_empty() { (Chart { title: t!(lang, "review-offers"), columns, scale: &scale, legend }.draw()) }
    }
}
