//! Bingo's menu: the pattern, the players, the pace and the scoreboard.

use games::Kind;
use games::bingo::{Options, Pattern};
use hall::protocol::Request;
use hall::{ClassicGame, Pace};

use super::documentation::documentation;
use super::pace::{choose_pace, pace_name};
use super::{art, board, cells, records};
use crate::terminal::session::{Aside, Session};
use crate::terminal::step::Step;
use crate::terminal::text::{Translated, game_name};
use crate::terminal::ui::{Choice, Field, Form, Menu, TitleArt};
use crate::words::bingo::pattern_name;

const DOCUMENTATION: Aside = Aside {
    key: 'd',
    label: "documentation",
    open: |session| session.ui.read(translated!("documentation"), &documentation),
};

struct Setup {
    pattern: Pattern,
    /// A player who has given no name is numbered in the language on screen.
    names: Vec<Translated>,
    pace: Pace,
}

pub async fn run(session: &mut Session) -> Step {
    let mut setup = Setup { pattern: Pattern::Line, names: vec![unnamed(0), unnamed(1)], pace: Pace::Manual };
    loop {
        let names = |lang| setup.names.iter().map(|name| name[lang].to_owned()).collect::<Vec<_>>();
        let options = [
            translated!("bingo-start").into(),
            Choice::detailed(translated!("bingo-type"), Translated::new(|lang| pattern_name(lang, setup.pattern))),
            Choice::detailed(translated!("settings-players"), Translated::new(|lang| lang.list(&names(lang)))),
            Choice::detailed(translated!("bingo-pace"), pace_name(session, setup.pace)),
            translated!("bingo-scoreboard").into(),
            translated!("records-reset").into(),
            translated!("terminal-leave").into(),
        ];
        let art = Some(TitleArt::of_game(Kind::Bingo, art::title_picture));
        let mut menu = Menu { art, ..Menu::new(game_name(Kind::Bingo), options) };
        let ended = match session.choose(&mut menu, &[DOCUMENTATION]).await? {
            0 => {
                let names = names(session.ui.lang());
                let game = ClassicGame::Bingo { pattern: setup.pattern, names, pace: setup.pace };
                session.play(Kind::Bingo.id(), Request::Start(game), &[], board::find).await
            }
            1 => choose_pattern(session).await.map(|pattern| setup.pattern = pattern),
            2 => name_players(session, &setup.names).await.map(|names| setup.names = names),
            3 => choose_pace(session).await.map(|pace| setup.pace = pace),
            4 => session.show_records(translated!("bingo-scoreboard"), &[records::section]).await,
            5 => reset_scoreboard(session).await,
            _ => return Ok(()),
        };
        session.return_to_menu(ended)?;
    }
}

async fn choose_pattern(session: &mut Session) -> Step<Pattern> {
    let choice = |pattern| Choice {
        diagram: Some(cells::diagram(pattern)),
        ..Translated::new(|lang| pattern_name(lang, pattern)).into()
    };
    Ok(Pattern::CLASSIC[session.ui.choose(&Menu::new(translated!("bingo-type"), Pattern::CLASSIC.map(choice))).await?])
}

async fn name_players(session: &mut Session, before: &[Translated]) -> Step<Vec<Translated>> {
    let counts = (1..=Options::MAX_SHOWN).map(|count| translated!("terminal-players", count = count));
    let count = session.ui.choose(&Menu::new(translated!("bingo-player-count"), counts)).await? + 1;
    let field = |index: usize| Field {
        default: before.get(index).cloned().unwrap_or_else(|| unnamed(index)),
        ..Field::visible(translated!("memory-name-of", number = index + 1))
    };
    let form = Form::new(translated!("settings-players"), (0..count).map(field));
    let names = session.ui.fill(&Form { check: ClassicGame::check_names, ..form }).await?;
    Ok(names.iter().map(|name| Translated::verbatim(name.trim())).collect())
}

async fn reset_scoreboard(session: &mut Session) -> Step {
    session.confirm(translated!("records-reset"), translated!("records-reset-question")).await?;
    session.save(Request::ResetScoreboard, "records-reset-done").await
}

fn unnamed(index: usize) -> Translated {
    translated!("bingo-player-name", number = index + 1)
}
