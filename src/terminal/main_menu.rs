//! The hall's menu, from which every other screen is opened.

use games::Kind;

use super::games::{CALLER, GAMES, HALL_PICTURES};
use super::session::{Aside, Screen, Session};
use super::settings;
use super::step::Step;
use super::text::game_name;
use super::ui::{Choice, Menu, TitleArt};

/// What the program opens on, in place of the hall's menu.
#[derive(Clone, Copy)]
pub enum Only {
    Game(Kind),
    Caller,
}

/// Runs until the player leaves.
pub async fn run(mut session: Session, only: Option<Only>) -> Step {
    let screen = only.and_then(|only| match only {
        Only::Game(kind) => GAMES.iter().find(|game| game.kind == kind).map(|game| game.menu),
        Only::Caller => Some(CALLER.open),
    });
    match screen {
        Some(open) => open(&mut session).await,
        None => main_menu(&mut session).await,
    }
}

async fn main_menu(session: &mut Session) -> Step {
    let (options, screens): (Vec<_>, Vec<_>) = entries().unzip();
    let art = TitleArt { banner: translated!("hall-name"), pictures: HALL_PICTURES, uses_notice_row: true };
    let menu = Menu::new(translated!("hall-name"), options.into_iter().chain([translated!("terminal-leave").into()]));
    let mut menu = Menu { art: Some(art), intro: translated!("hall-tagline"), ..menu };
    let beside: Vec<Aside> = GAMES.iter().filter_map(|game| game.aside).collect();
    while let Some(open) = screens.get(session.choose(&mut menu, &beside).await?) {
        let ended = open(session).await;
        session.return_to_menu(ended)?;
    }
    Ok(())
}

/// Every option but the last, which leaves, with the screen that it opens.
fn entries() -> impl Iterator<Item = (Choice, Screen)> {
    let games = GAMES.map(|game| {
        let blurb = translated!(format!("game-{}-blurb", game.kind.id()));
        (Choice::detailed(game_name(game.kind), blurb), game.menu)
    });
    let shared: [(Choice, Screen); 2] = [
        (translated!("menu-records").into(), |session| Box::pin(all_records(session))),
        (translated!("menu-settings").into(), |session| Box::pin(settings::menu(session))),
    ];
    let extras = GAMES.into_iter().filter_map(|game| game.extra);
    let extras =
        extras.map(|extra| (Choice::detailed(translated!(extra.label), translated!(extra.detail)), extra.open));
    games.into_iter().chain(shared).chain(extras)
}

async fn all_records(session: &mut Session) -> Step {
    session.show_records(translated!("menu-records"), &GAMES.map(|game| game.records)).await
}
