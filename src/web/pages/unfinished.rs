//! Whatever can be continued, for the hall's menu.

use games::Kind;
use hall::{CALLER, Quick, TableView};
use maud::{Markup, html};

use crate::web::app::App;
use crate::web::live::picture;
use crate::web::paths::{named, path, quick_path};
use crate::words::{Lang, Scene, game_name, round_title};

/// Of the open tables. The rest are in the list of events.
const NEWEST: usize = 3;

pub struct Unfinished {
    game: Kind,
    title: String,
    state: String,
    path: String,
}

/// A table that cannot be read is left out, since the hall must open whatever became of one.
pub async fn all(app: &App, lang: Lang) -> Vec<Unfinished> {
    let open = app.hall.free_tables().await.unwrap_or_default().into_iter().filter(|table| !table.closed);
    let mut places: Vec<_> = Vec::new();
    for table in open.take(NEWEST) {
        let title = if table.evening && table.name.is_empty() {
            t!(lang, "way-evening")
        } else {
            named(lang, &table.name, &table.code)
        };
        places.push((
            title,
            path(
                &table.code,
                if table.evening {
                    "tv"
                } else if table.rounds + table.seated as u32 == 0 {
                    "details"
                } else {
                    "remote"
                },
            ),
            table.code,
        ));
    }
    places.push((t!(lang, "way-caller"), format!("/{CALLER}"), CALLER.to_owned()));
    places.extend(
        Kind::CLASSIC.map(|game| (game_name(lang, game), format!("/{}/play", game.id()), game.id().to_owned())),
    );
    places.extend(
        Quick::TABLES.map(|(game, code)| {
            (t!(lang, "quick-of", game = game_name(lang, game)), quick_path(game), code.to_owned())
        }),
    );

    let mut found = Vec::new();
    for (title, path, code) in places {
        let state = app.hall.table(&code).await.ok().and_then(|table| state(lang, &table.view()));
        found.extend(state.map(|(game, state)| Unfinished { game, title, state, path }));
    }
    found
}

fn state(lang: Lang, table: &TableView) -> Option<(Kind, String)> {
    let has_programme = !table.classic && table.code != CALLER;
    let Some(round) =
        table.unfinished().or(table.round.as_ref().filter(|_| has_programme || table.next_in_line().is_some()))
    else {
        let (plan, coming) = table.next.as_ref().zip(table.coming).filter(|_| has_programme)?;
        let kind = plan.options.kind();
        return Some((
            kind,
            t!(
                lang,
                "continue-before",
                round = round_title(lang, coming.ordinal, kind, plan.presentation.deck.as_deref()),
                seated = table.seated
            ),
        ));
    };
    let (scene, ball) = (Scene { lang, table, round }, round.game.last_ball().map(|last| last.count));
    let state = match ball {
        _ if table.classic && round.status.settled => scene.again_label(),
        _ if table.classic => scene.unfinished(),
        Some(ball) => {
            t!(lang.for_deck(round.presentation.deck.is_some()), "continue-at-ball", round = round.ordinal, ball = ball)
        }
        None if has_programme => round_title(lang, round.ordinal, round.game.kind(), scene.deck()),
        None => return None,
    };
    Some((round.game.kind(), state))
}

impl Unfinished {
    pub fn row(&self, lang: Lang) -> Markup {
        html! {
            .unfinished {
                (picture(self.game))
                p { strong { (self.title) } " " span { (self.state) } }
                a.button.primary.small href=(self.path) { (t!(lang, "continue")) span.unseen { ": " (self.title) } }
            }
        }
    }
}
