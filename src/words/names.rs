//! What games, computer players and people are called.

use games::{Kind, Participant, Skill};
use hall::{Deck, Presentation, TableView};

use super::Lang;

pub fn participant_name(lang: Lang, table: &TableView, participant: Participant) -> String {
    match (participant, table.name(participant)) {
        (Participant::Seat(_) | Participant::Outside(_) | Participant::Ticket(_), Some(name)) => name.to_owned(),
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
        Participant::Ticket(number) => t!(lang, "raffle-ticket", number = number.to_string()),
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

/// A deck that is called, and has a shout of its own, is a game by that name: "Lotería".
pub fn game_as_played(lang: Lang, game: Kind, deck: Option<&Deck>) -> String {
    let own_game = deck.filter(|deck| deck.shout.is_some() && game.is_paced());
    own_game.map_or_else(|| game_name(lang, game), |deck| deck.name.to_string())
}

/// "Ronda 2: Bingo", or the game alone for a part that has no number.
pub fn round_title(lang: Lang, ordinal: u32, game: Kind, deck: Option<&Deck>) -> String {
    let game = game_as_played(lang, game, deck);
    if ordinal == 0 { game } else { t!(lang, "review-title", number = ordinal, game = game) }
}

/// "una bicicleta, cortesía de El Tornillo".
pub fn prize_with_sponsor(lang: Lang, presentation: &Presentation, index: usize) -> Option<String> {
    let (prize, backing) = (presentation.prize(index)?, presentation.backing.get(index));
    Some(match backing.filter(|backing| !backing.sponsor.is_empty()) {
        Some(backing) => t!(lang, "prize-sponsored", prize = prize, sponsor = &*backing.sponsor),
        None => prize.to_owned(),
    })
}
