//! "Partida rápida": no account, and no name to type.

use games::Kind;
use hall::protocol::Request;
use hall::{ClassicGame, DeckOnBoard, Problem, Quick, Rival};

use super::Session;
use crate::terminal::board::FindBoard;
use crate::terminal::step::Step;
use crate::terminal::ui::Menu;
use crate::words::numbered_players;

impl Session {
    pub async fn play_quick(&mut self, game: Kind, deck: Option<DeckOnBoard>, find_board: FindBoard) -> Step {
        let people = (1..=Quick::MAX_PLAYERS).map(|count| translated!("terminal-players", count = count));
        let menu = Menu::new(translated!("quick-title"), people.chain([translated!("practice-title")]));
        let count = self.ui.choose(&Menu { intro: translated!("quick-detail"), ..menu }).await? + 1;
        let lang = self.ui.lang();
        let rival = (count > Quick::MAX_PLAYERS).then(|| Rival::usual(t!(lang, "computer-name")));
        let names = numbered_players(lang, if rival.is_some() { 1 } else { count });
        let start = Request::Start(ClassicGame::Quick(Quick { game, names, rival, deck }));
        self.play(Quick::table(game).ok_or(Problem::Malformed)?, start, &[], find_board).await
    }
}
