//! An event's details and its register, in words.

use games::{Money, WrittenAmount};
use hall::{Amendment, Details, RegisterEntry, SaleStatus, SellerTotal};

use super::Lang;

/// "Sábado 15 de mayo · Patio del colegio", or as much of it as there is.
pub fn when_and_where(details: &Details) -> String {
    joined([&*details.date, &*details.place])
}

/// Empty if there are no sponsors.
pub fn thanks(lang: Lang, details: &Details) -> String {
    let names: Vec<&str> = details.sponsors.iter().map(|sponsor| &*sponsor.name).collect();
    if names.is_empty() { String::new() } else { t!(lang, "event-thanks", names = lang.list(&names)) }
}

pub fn status_name(lang: Lang, status: SaleStatus) -> String {
    t!(lang, format!("sale-{}", status.id()))
}

pub fn seller_name(lang: Lang, total: &SellerTotal) -> String {
    total.seller.clone().unwrap_or_else(|| t!(lang, "sales-no-seller"))
}

/// What so many cards bring in, if the price is one amount. "$ 5, o 3 por $ 12" is not.
pub fn takings(lang: Lang, details: &Details, sold: u32) -> Option<String> {
    let price =
        WrittenAmount::read(&details.price).ok().filter(|price| !price.rest.contains(|c: char| c.is_ascii_digit()))?;
    let total = Money(price.amount.0.checked_mul(sold.into())?);
    Some(if price.sign.is_empty() { lang.figure(total) } else { lang.money(total, price.sign) })
}

/// "Vendido · Marta Rojas · 3.º A".
pub fn entry(lang: Lang, RegisterEntry { status, holder, contact, seller, .. }: &RegisterEntry) -> String {
    let [holder, contact, seller] = [holder, contact, seller].map(|text| text.as_deref().unwrap_or_default());
    joined([&*status_name(lang, *status), holder, contact, seller])
}

/// "Cambian 7 cartones: 5 vendidos y 1 devuelto."
pub fn amendments(lang: Lang, all: &[Amendment], is_done: bool) -> String {
    let becoming = |status| all.iter().filter(|it| it.after.status == status && it.before.status != status).count();
    t!(
        lang,
        if is_done { "sheet-changed" } else { "sheet-changes" },
        count = all.len(),
        sold = becoming(SaleStatus::Sold),
        returned = becoming(SaleStatus::Returned)
    )
}

pub fn joined<const N: usize>(parts: [&str; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// "31 de diciembre de 2026", from SQLite's "2026-12-31".
pub fn day_in_words(lang: Lang, date: &str) -> String {
    let [year, month, day] = date.split('-').collect::<Vec<_>>()[..] else { return date.to_owned() };
    t!(lang, "day-in-words", day = day.trim_start_matches('0'), month = month.parse::<u8>().unwrap_or(0), year = year)
}

#[test]
fn a_day_is_written_in_words() {
    assert_eq!(day_in_words(Lang::default(), "2027-05-09"), "9 de mayo de 2027");
}
