//! The hall's drawings. Their colours and motion are in `art.css`.

use games::cards::{Ball, Format};
use maud::{Markup, Render, html};

pub const BACK: &str = "M15 5l-7 7 7 7";
pub const CORNERS: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const QR: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM14 20h.01M20 14h.01";
pub const SLIDERS: &str = "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 .01 0M8 14.5a2.5 2.5 0 1 0 .01 0";

pub fn icon(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

pub fn speaker() -> Markup {
    html! {
        svg.icon viewBox="0 0 24 24" aria-hidden="true" {
            path d="M4 9v6h4l5 4V5L8 9z" {}
            path.sounding d="M16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11" {}
            path.silent d="M17 9.5l5 5M22 9.5l-5 5" {}
        }
    }
}

/// A word whose letters take the garland's colours and bob in turn.
pub fn marquee(word: &str) -> Markup {
    html! {
        h1.marquee aria-label=(word) {
            @for (index, letter) in word.chars().enumerate() { span aria-hidden="true" class={ "hue-" (index % 5) } { (letter) } }
        }
    }
}

pub fn case_sides(number: &str, inside: impl Render) -> Markup {
    html! { span.inside { (inside) } span.lid { (number) } }
}

/// The class that colours a ball, by its column.
pub fn hue(format: Format, ball: Ball) -> String {
    format!("hue-{}", format.column(ball) % 5)
}

pub fn ball(format: Format, ball: Ball) -> Markup {
    html! {
        b class={ "ball " (hue(format, ball)) } data-fresh=(ball) {
            @if let Some(letter) = format.letter(ball) { i { (letter) } " " }
            (ball)
        }
    }
}

/// Too small for its letter.
pub fn small_ball(format: Format, ball: Ball) -> Markup {
    html! { b class={ "ball " (hue(format, ball)) } { (ball) } }
}

/// A number spelt out in balls, one a digit.
pub fn digit_balls(number: u16) -> Markup {
    html! {
        .digit-balls aria-hidden="true" {
            @for (index, digit) in number.to_string().chars().enumerate() { b class={ "ball hue-" (index % 5) } { (digit) } }
        }
    }
}

/// A wire cage on a stand, with balls tumbling in it.
pub fn drum() -> Markup {
    const BALLS: [(u8, u8); 10] =
        [(36, 66), (50, 71), (64, 66), (43, 56), (57, 57), (28, 54), (72, 54), (50, 45), (36, 43), (64, 43)];
    html! {
        svg.drum viewBox="0 0 100 104" aria-hidden="true" {
            path.stand d="M50 46L26 98M50 46l24 52M16 99h68" {}
            circle.glass cx="50" cy="44" r="38" {}
            g.tumbling { @for (index, (x, y)) in BALLS.into_iter().enumerate() { circle class={ "hue-" (index % 5) } cx=(x) cy=(y) r="7" {} } }
            g.cage {
                circle cx="50" cy="44" r="38" {}
                ellipse cx="50" cy="44" rx="38" ry="16" {}
                ellipse cx="50" cy="44" rx="16" ry="38" {}
                path d="M23 17l54 54M77 17L23 71" {}
            }
            circle.hub cx="50" cy="44" r="4" {}
        }
    }
}

pub fn three_cases() -> Markup {
    html! {
        span.case { (case_sides("7", "")) }
        span.case.own { (case_sides("26", "?")) }
        span.case { (case_sides("13", "")) }
    }
}

pub fn crown() -> Markup {
    html! {
        svg.crown viewBox="0 0 100 76" aria-hidden="true" {
            path.gold d="M14 62L6 20l24 20L50 8l20 32 24-20-8 42zM14 66h72v8H14z" {}
            @for (x, y) in [(6, 18), (50, 7), (94, 18)] { circle.gold cx=(x) cy=(y) r="5" {} }
            @for (hue, x) in [(0, 30), (2, 50), (4, 70)] { circle class={ "hue-" (hue) } cx=(x) cy="52" r="5" {} }
        }
    }
}

/// A phone with a QR code on it.
pub fn phone() -> Markup {
    html! {
        svg.sketch viewBox="0 0 48 48" aria-hidden="true" {
            rect.frame.hue-3 x="11" y="2" width="26" height="44" rx="5" {}
            path.paper d="M15 14h18v18H15z" {}
            path.ink fill-rule="evenodd" d="M16.5 15.5h6v6h-6zM18 17h3v3h-3zM25.5 15.5h6v6h-6zM27 17h3v3h-3zM16.5 24.5h6v6h-6zM18 26h3v3h-3zM25.5 24.5h2v2h-2zM29.5 24.5h2v2h-2zM27.5 26.5h2v2h-2zM25.5 28.5h2v2h-2zM29.5 28.5h2v2h-2z" {}
            circle.hue-3 cx="24" cy="40" r="1.8" {}
        }
    }
}

/// Two tickets, one over the other.
pub fn tickets() -> Markup {
    const TICKET: &str = "M4 15h40v6a3 3 0 0 0 0 6v6H4v-6a3 3 0 0 0 0-6z";
    html! {
        svg.sketch viewBox="0 0 48 48" aria-hidden="true" {
            path.hue-0 d=(TICKET) transform="rotate(-24 24 24) translate(0 -5)" {}
            g transform="rotate(8 24 24) translate(0 5)" {
                path.hue-1 d=(TICKET) {}
                path.ink d="M19 18l1.8 3.8 4.2.6-3 2.9.7 4.2-3.7-2-3.7 2 .7-4.2-3-2.9 4.2-.6zM33 17h1v3h-1zM33 22.5h1v3h-1zM33 28h1v3h-1z" {}
            }
        }
    }
}

/// A lotería card, with the sun on it.
pub fn picture_card() -> Markup {
    html! {
        svg.sketch viewBox="0 0 48 48" aria-hidden="true" {
            rect.paper x="8" y="2" width="32" height="44" rx="3" {}
            path.hue-3 d="M11 5h26v31H11z" {}
            path.hue-0 d="M24 8l3 5.3 5.8-1.6-1.6 5.8 5.3 3-5.3 3 1.6 5.8-5.8-1.6-3 5.3-3-5.3-5.8 1.6 1.6-5.8-5.3-3 5.3-3-1.6-5.8 5.8 1.6z" {}
            circle.hue-1 cx="24" cy="20.5" r="6.5" {}
            path.ink d="M16 40h16v2H16z" {}
        }
    }
}
