//! "Cantar bingo": it opens on the balls, and its menu has the choices for the next round.

use games::bingo::Pattern;
use games::cards::{Format, Grid};
use hall::protocol::Request;
use hall::{CALLER, Caller, ClassicGame, DeckChoice};

use super::pace::{choose_pace, pace_name};
use super::{board, cells};
use crate::terminal::session::Session;
use crate::terminal::step::Step;
use crate::terminal::text::Translated;
use crate::terminal::ui::{Choice, Menu};
use crate::words::bingo::pattern_name;
use crate::words::deck::grid_name;

pub async fn run(session: &mut Session) -> Step {
    let table = session.hall.watch(CALLER).await?;
    let mut caller = Caller::last_at(&table);
    let mut ended = match table.unfinished() {
        Some(_) => session.play_at(table, board::find).await,
        None => call(session, &caller).await,
    };
    loop {
        session.return_to_menu(ended)?;
        let narrowed = translated!(if caller.narrowed { "terminal-narrowed-yes" } else { "terminal-narrowed-no" });
        let options = [
            translated!("terminal-call").into(),
            Choice::detailed(
                translated!("terminal-balls"),
                caller.deck.as_ref().map_or_else(|| balls_name(caller.balls), |deck| Translated::verbatim(&deck.name)),
            ),
            Choice::detailed(translated!("plan-pattern"), stages_name(&caller.stages)),
            Choice::detailed(translated!("bingo-pace"), pace_name(session, caller.pace)),
            Choice::detailed(translated!("terminal-narrowed"), narrowed),
            translated!("terminal-leave").into(),
        ];
        ended = match session.choose(&mut Menu::new(translated!("way-caller"), options), &[]).await? {
            0 => call(session, &caller).await,
            1 => choose_balls(session)
                .await
                .map(|(balls, deck)| caller = Caller { balls, deck, stages: Vec::new(), ..caller }),
            2 => choose_stages(session, caller.balls).await.map(|stages| caller.stages = stages),
            3 => choose_pace(session).await.map(|pace| caller.pace = pace),
            4 => {
                caller.narrowed = !caller.narrowed;
                Ok(())
            }
            _ => return Ok(()),
        };
    }
}

async fn call(session: &mut Session, caller: &Caller) -> Step {
    session.play(CALLER, Request::Start(ClassicGame::Caller(caller.clone())), &[], board::find).await
}

/// Or a deck, and its grid.
async fn choose_balls(session: &mut Session) -> Step<(Format, Option<DeckChoice>)> {
    let menu = Menu::new(
        translated!("calling-which"),
        Format::ALL.map(balls_name).into_iter().chain([translated!("deck-one")]),
    );
    if let Some(&balls) = Format::ALL.get(session.ui.choose(&menu).await?) {
        return Ok((balls, None));
    }
    let (deck, choice) = session.choose_deck(Grid::SMALLEST.faces()).await?;
    let formats: Vec<Format> =
        Grid::ALL.into_iter().filter_map(|grid| Format::of_deck(deck.for_rules(), grid).ok()).collect();
    let name = |format: &Format| Translated::new(|lang| grid_name(lang, format.grid().unwrap_or_default()));
    let usual = formats.iter().position(|format| format.grid() == Some(deck.grid)).unwrap_or(0);
    let menu = Menu { usual, ..Menu::new(translated!("deck-card-size"), formats.iter().map(name)) };
    let format = formats[session.ui.choose(&menu).await?];
    Ok((format, Some(DeckChoice { grid: format.grid(), ..choice })))
}

/// The usual patterns one after another, one alone, or none.
async fn choose_stages(session: &mut Session, format: Format) -> Step<Vec<Pattern>> {
    let single = Pattern::named(format).chain([Pattern::Any]).map(|pattern| vec![pattern]);
    let mut all: Vec<Vec<Pattern>> = [Vec::new()].into_iter().chain(single).collect();
    let choice = |stages: &Vec<Pattern>| Choice {
        diagram: stages.first().filter(|_| format == Format::Balls75).copied().map(cells::diagram),
        ..stages_name(stages).into()
    };
    let chosen = session.ui.choose(&Menu::new(translated!("plan-pattern"), all.iter().map(choice))).await?;
    Ok(all.swap_remove(chosen))
}

fn balls_name(format: Format) -> Translated {
    translated!("plan-balls", balls = format.balls())
}

fn stages_name(stages: &[Pattern]) -> Translated {
    if stages.is_empty() {
        return translated!("terminal-usual-patterns");
    }
    Translated::new(|lang| lang.list(&stages.iter().map(|&pattern| pattern_name(lang, pattern)).collect::<Vec<_>>()))
}
