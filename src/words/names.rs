//! What games, computer players and people are called.

use games::{Kind, Participant, Skill};
use hall::TableView;

use super::Lang;

pub fn participant_name(lang: Lang, table: &TableView, participant: Participant) -> String {
    match (participant, table.name(participant)) {
        (Participant::Seat(_) | Participant::Outside(_), Some(name)) => name.to_owned(),
        (Participant::Paper(number), Some(name)) => t!(lang, "paper-named", name = name, number = number.to_string()),
        (_, None) => numbered(lang, participant),
    }
}

/// A seat or a printed card without its name, as a receipt has it.
pub fn numbered(lang: Lang, participant: Participant) -> String {
    match participant {
        Participant::Seat(seat) => t!(lang, "seat-number", number = seat.0),
        Participant::Paper(number) => t!(lang, "paper-number", number = number.to_string()),
        Participant::Outside(number) => t!(lang, "outside-unnamed", number = number),
    }
}

/// The players of a quick game.
pub fn numbered_players(lang: Lang, count: usize) -> Vec<String> {
    (1..=count).map(|number| t!(lang, "bingo-player-name", number = number)).collect()
}

pub fn game_name(lang: Lang, game: Kind) -> String {
    t!(lang, format!("game-{}", game.id()))
}

pub fn skill_name(lang: Lang, skill: Skill) -> String {
    t!(lang, format!("skill-{}", skill.id()))
}
