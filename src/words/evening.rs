//! An evening's points in words.

use games::Participant;
use hall::Rank;

use super::{Lang, numbered};

/// The one rule by which every round gives points.
pub fn rule(lang: Lang) -> String {
    t!(lang, "evening-rule", winning = Rank::FOR_WINNING, guessing = Rank::FOR_GUESSING)
}

pub fn name(lang: Lang, rank: &Rank) -> String {
    match rank.card.filter(|_| rank.name.is_empty()) {
        Some(card) => numbered(lang, Participant::Paper(card)),
        None => rank.name.clone(),
    }
}

pub fn points(lang: Lang, rank: &Rank) -> String {
    t!(lang, "lobby-points", count = rank.points)
}

/// "1. Rosa: 6 puntos", for each who has any.
pub fn standings(lang: Lang, ranks: &[Rank]) -> Vec<String> {
    let line = |rank: &Rank| format!("{}. {}: {}", rank.place, name(lang, rank), points(lang, rank));
    ranks.iter().filter(|rank| rank.points > 0).map(line).collect()
}

/// "2 bingos · 1 Memoria".
pub fn feats(lang: Lang, rank: &Rank) -> String {
    let wins = rank.wins.iter().map(|&(game, count)| t!(lang, "evening-wins", game = game.id(), count = count));
    let guesses = (rank.best_guesses > 0).then(|| t!(lang, "evening-guesses", count = rank.best_guesses));
    wins.chain(guesses).collect::<Vec<_>>().join(" · ")
}

/// "¡Ganó Rosa!"
pub fn champions(lang: Lang, ranks: &[Rank]) -> String {
    let names: Vec<String> = on_podium_step(ranks, 1).map(|rank| name(lang, rank)).collect();
    match names.len() {
        0 => t!(lang, "lobby-thanks"),
        count @ ..4 => t!(lang, "evening-champions", count = count, names = lang.list(&names)),
        count => t!(lang, "evening-champions-many", count = count),
    }
}

/// Nobody stands on the podium with no points.
pub fn on_podium_step(ranks: &[Rank], place: usize) -> impl Iterator<Item = &Rank> {
    ranks.iter().filter(move |rank| rank.place == place && rank.points > 0)
}
