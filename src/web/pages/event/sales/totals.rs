//! Beside the register: what each seller has sold, and who can win.

use hall::{SellerTotal, TableView};
use maud::{Markup, html};

use crate::web::paths::path;
use crate::web::request::AtTable;
use crate::words::Lang;
use crate::words::occasion::{joined, seller_name, takings};

/// More would push the choice of who can win out of sight, so they are listed below it.
const FEW_SELLERS: usize = 4;

pub fn panels(at: &AtTable, table: &TableView, sellers: &[SellerTotal]) -> Markup {
    let lang = at.visit.lang;
    let [cards, sold] = [sellers.iter().map(|it| it.cards).sum::<u32>(), sellers.iter().map(|it| it.sold).sum()];
    html! {
        section.panel.totals {
            h2 { b { (lang.number(u64::from(sold))) } " " (t!(lang, "sales-of-sold", count = cards)) }
            @if let Some(money) = takings(lang, &table.details, sold) { p.dim { (t!(lang, "sales-should-bring", money = money)) } }
            @if sellers.len() <= FEW_SELLERS { (by_seller(lang, table, sellers)) }
        }
        @if !table.closed { (rules(at)) }
        @if sellers.len() > FEW_SELLERS { section.panel { (by_seller(lang, table, sellers)) } }
    }
}

fn by_seller(lang: Lang, table: &TableView, sellers: &[SellerTotal]) -> Markup {
    html! {
        @for (index, total) in sellers.iter().enumerate().filter(|_| sellers.iter().any(|it| it.seller.is_some())) {
            @let is_range = total.last + 1 - total.first == total.cards;
            @let count = t!(lang, "records-out-of", part = total.sold, whole = total.cards);
            label.seller.{ "hue-" (index % 5) } {
                span { strong { (seller_name(lang, total)) } @if is_range { " " small { (total.first) "–" (total.last) } } }
                span { (joined([&count, &takings(lang, &table.details, total.sold).unwrap_or_default()])) }
                progress max=(total.cards) value=(total.sold) {}
            }
        }
    }
}

fn rules(at: &AtTable) -> Markup {
    let (lang, view, sellers) = (at.visit.lang, at.table.view(), at.table.watch_as_host().borrow().sellers);
    let action = path(&view.code, "sales/rules");
    html! {
        section.panel {
            h2 { (t!(lang, "sales-who-wins")) }
            form.stack method="post" action=(action) {
                .actions {
                    @for (sold_only, label) in [(false, "sales-every-card"), (true, "sales-sold-only")] {
                        button.toggle name="sold_only" value=(sold_only) aria-pressed=(sold_only == view.sold_only) { (t!(lang, label)) }
                    }
                }
                p.dim { (t!(lang, if view.sold_only { "sales-sold-only-detail" } else { "sales-every-card-detail" })) }
                button.switch role="switch" name="keys_only" value=(!view.door.keys_only) aria-checked=(view.door.keys_only) { (t!(lang, "sales-keys-only")) }
            }
        }
        section.panel {
            h2 { (t!(lang, "door-title")) }
            p.dim { (t!(lang, "door-phones", count = sellers)) }
            .actions {
                form method="post" action=(path(&view.code, "voucher")) { button.button.small name="sells" value="true" { (t!(lang, "door-pair")) } }
                @if sellers > 0 { form method="post" action=(action) { button.button.small { (t!(lang, "door-unpair")) } } }
            }
        }
    }
}
