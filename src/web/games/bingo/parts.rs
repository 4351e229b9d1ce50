//! The pieces of Bingo's screens: a card, the pattern, the call and the board of balls.

use games::bingo::{Pattern, Phase, Public};
use games::cards::{Ball, Card, Cells, Format};
use games::{Participant, Seat};
use hall::{CALLER, Command};
use maud::{Markup, html};

use super::deck;
use crate::web::ui::orders;
use crate::web::ui::pictures::prize_photo;
use crate::web::ui::stock::sides;
use crate::web::ui::{art, faces, widgets};
use crate::words::balls::{ball_name, left_out, nickname};
use crate::words::prize_with_sponsor;
use crate::words::{Scene, bingo as words};

/// A nickname of more characters than this is written smaller.
const LONG_NICKNAME: usize = 20;

/// What to show on a card besides its numbers.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub marked: Cells,
    /// The pattern's cells, when there is only one way to make it.
    pub wanted: Cells,
    pub winning: Cells,
    /// Any one of these would win.
    pub needed: Cells,
    pub latest: Option<Ball>,
    /// Each number is a button, for marking by hand.
    pub by_hand: bool,
}

impl Marks {
    pub fn in_round(game: &Public, marked: Cells, winning: Cells) -> Self {
        Self { marked, wanted: wanted(game), winning, needed: 0, latest: game.shown().last().copied(), by_hand: false }
    }
}

/// Tinting every cell, or every line's, would say nothing.
fn wanted(game: &Public) -> Cells {
    match game.pattern().ways(game.format).as_deref() {
        Ok(&[only]) if game.pattern() != Pattern::Full => only,
        _ => 0,
    }
}

pub fn card(scene: Scene, format: Format, card: &Card, label: &str, marks: Marks) -> Markup {
    let (lang, deck) = (scene.lang, scene.deck());
    let inside = |number| deck.map_or_else(|| html! { (number) }, |deck| faces::face(lang, deck, Ball(number)));
    html! {
        table.card.of-faces[deck.is_some()] data-balls=(kind(format)) aria-label=(label) {
            @if format == Format::Balls75 {
                tr { @for (column, letter) in Format::LETTERS.into_iter().enumerate() { th class={ "hue-" (column) } scope="col" { (letter) } } }
            }
            @for (row, numbers) in card.rows().enumerate() {
                tr { @for (column, &number) in numbers.iter().enumerate() {
                    @let within = |cells: Cells| cells >> (row * format.columns() + column) & 1 == 1;
                    @let marked = number != 0 && within(marks.marked);
                    td.(deck.map(|deck| faces::ground(deck, Ball(number))).unwrap_or_default()).free[number == 0].marked[marked].wanted[within(marks.wanted)].winning[within(marks.winning)].needed[within(marks.needed)].latest[marks.latest == Some(Ball(number))]
                            data-face=[deck.map(|_| number)] {
                        @match number {
                            0 => @if format.free_cell() != 0 { span.unseen { (t!(lang, "bingo-free")) } },
                            _ if marks.by_hand => button type="button" { (inside(number)) },
                            _ => { span { (inside(number)) } @if marked { span.unseen { " " (t!(lang, "bingo-marked")) } } },
                        }
                    }
                } }
            }
        }
    }
}

/// As the style sheet knows a format: "75", or "4x4". A deck may have as many faces as a format has balls.
pub fn kind(format: Format) -> String {
    format.grid().map_or(format.balls().to_string(), sides)
}

/// Under its player's name, with the balls called marked on it.
pub fn named_card(scene: Scene, game: &Public, seat: Seat, own: &Card) -> Markup {
    let (lang, name, marks) = (scene.lang, scene.name(seat), own.marks(game.shown()));
    let ways = game.pattern().ways(game.format).unwrap_or_default();
    let lacking = |count: u32| {
        ways.iter().filter(move |&way| (way & !marks).count_ones() == count).fold(0, |cells, way| cells | way)
    };
    let needed = if game.phase == Phase::Drawing { lacking(1) & !marks } else { 0 };
    let score = scene.table.scoreboard.iter().find(|score| score.seat == seat && scene.table.classic);
    let won = game.stage_winners().is_some_and(|winners| winners.holders.contains(&Participant::Seat(seat)));
    html! {
        section.player.winner[won].one-to-go[needed != 0] {
            h3 {
                span.name { (name) }
                @if needed != 0 {
                    " " span.badge { (t!(lang, "bingo-one-to-go")) }
                } @else if let Some(score) = score.filter(|score| score.wins > 0) {
                    " " small.spoiler { (t!(lang, "bingo-wins", count = score.wins)) }
                }
            }
            (card(scene, game.format, own, &t!(lang, "bingo-card-of", name = &name), Marks { needed, ..Marks::in_round(game, marks, lacking(0)) }))
        }
    }
}

/// A pattern with several ways shows a few of them in turn.
pub fn pattern_picture(format: Format, pattern: Pattern) -> Markup {
    let ways = pattern.ways(format).unwrap_or_default();
    let shown: Vec<Cells> = match ways[..] {
        [.., last] if ways.len() > 3 => vec![ways[1], ways[ways.len() / 2], last],
        _ => ways,
    };
    let squares = |cells: Cells| -> String {
        let inside = (0..format.rows() * format.columns()).filter(|cell| cells >> cell & 1 == 1);
        inside
            .map(|cell| format!("M{} {}h6v6h-6z", cell % format.columns() * 10 + 2, cell / format.columns() * 10 + 2))
            .collect()
    };
    html! {
        svg.pattern.cycles[shown.len() > 1] viewBox={ "0 0 " (format.columns() * 10) " " (format.rows() * 10) } aria-hidden="true" {
            path.blank d=(squares(Cells::MAX)) {}
            g { @for way in shown { path d=(squares(way)) {} } }
        }
    }
}

/// The type of game, by name and as a picture, and its prize.
pub fn goal(scene: Scene, game: &Public) -> Markup {
    let (lang, table) = (scene.lang, scene.table);
    html! {
        .goal {
            @if !table.classic && table.code != CALLER { small { (round_number(scene)) } }
            (prize_photo(&scene.round.presentation, game.stage))
            (pattern_picture(game.format, game.pattern()))
            strong { (words::pattern_name(lang, game.pattern())) }
            @if let Some(prize) = prize_with_sponsor(lang, &scene.round.presentation, game.stage) { span.prize { (t!(lang, "bingo-prize", prize = prize)) } }
            @if let Some(columns) = left_out(lang, &game.left_out) { small.left-out { (columns) } }
        }
    }
}

pub fn round_number(Scene { lang, table, round }: Scene) -> String {
    match table.coming.map_or(Some(round.ordinal), |coming| coming.of) {
        Some(last @ 2..) => t!(lang, "deal-round", round = round.ordinal, rounds = last),
        _ => t!(lang, "plan-round", number = round.ordinal),
    }
}

/// The last ball's nickname while the draw goes on, and otherwise whatever stopped it.
pub fn call(scene: Scene, game: &Public) -> Markup {
    html! {
        @match game.called.last().filter(|_| game.phase == Phase::Drawing) {
            Some(&ball) if scene.deck().is_some() => (deck::call(scene, game, ball)),
            Some(&ball) => .caption data-say {
                @let name = ball_name(game.format, ball);
                @match nickname(scene.lang, &scene.table.nicknames, ball) {
                    Some(nickname) => h2.long[nickname.chars().count() > LONG_NICKNAME] { span.unseen { (name) ": " } (nickname) },
                    None => h2 { (name) },
                }
                " " p.progress.amended[game.amendment.is_some()] { (words::progress(scene, game)) }
            },
            None => (widgets::caption(&scene.caption())),
        }
    }
}

/// The few balls before the last.
pub fn recent(game: &Public, count: usize) -> Markup {
    html! { .recent aria-hidden="true" { @for &ball in game.called.iter().rev().skip(1).take(count).filter(|_| game.format.faces().is_none()) { (art::small_ball(game.format, ball)) } } }
}

/// Before the first ball, an empty place for it.
pub fn last_ball(scene: Scene, game: &Public) -> Markup {
    if scene.deck().is_some() {
        return deck::last_card(scene, game, true);
    }
    html! { .last-ball aria-hidden="true" { @if let Some(&ball) = game.called.last() { (art::ball(game.format, ball)) } } }
}

/// Every number, lit once it is out.
pub fn ball_board(scene: Scene, game: &Public) -> Markup {
    tappable_board(scene, game, |_| None)
}

/// The same, with a button for each number that has a command. The keyboard has the box for numbers instead.
pub fn tappable_board(scene: Scene, game: &Public, on_tap: impl Fn(Ball) -> Option<Command>) -> Markup {
    if let Some(deck) = scene.deck() {
        return deck::board(scene, deck, game, on_tap);
    }
    let lang = scene.lang;
    let (format, role) = (game.format, if on_tap(Ball(1)).is_some() { "group" } else { "img" });
    let is_read = |ball| game.outside.as_ref().is_some_and(|outside| outside.numbers.contains(ball));
    html! {
        .ball-board data-balls=(format.balls()) role=(role) aria-label=(t!(lang, "bingo-board")) {
            @for ball in format.drum() {
                @if let Some(letter) = format.letter(ball).filter(|_| ball.0 % 15 == 1) { b class=(art::hue(format, ball)) { (letter) } }
                span.(art::hue(format, ball)).out[game.called.contains(&ball)].latest[game.called.last() == Some(&ball)]
                    .is-read[is_read(ball)].left-out[game.is_left_out(ball)] {
                    @match on_tap(ball) {
                        Some(command) => button tabindex="-1" disabled[game.is_left_out(ball)] aria-pressed=(is_read(ball)) data-order=(orders::order(&command)) { (ball) },
                        None => (ball),
                    }
                }
            }
        }
    }
}
