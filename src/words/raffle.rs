//! A raffle in words.

use games::Participant;
use games::raffle::{Among, Options, Phase, Public, Raffle};
use hall::Presentation;

use super::{Caption, Figure, InWords, Lang, Scene};

impl InWords for Raffle {
    fn caption(scene: Scene, game: &Public) -> Caption {
        let (lang, prize) = (scene.lang, prize_name(scene, game, game.prize()));
        let absent = game.prizes.get(game.prize()).and_then(|prize| prize.absent.last());
        let absent = absent.map(|&ticket| t!(lang, "raffle-was-absent", name = scene.participant(ticket)));
        match game.phase {
            Phase::Ready => Caption::new(t!(lang, "raffle-next", prize = prize), [tickets_left(lang, game)]),
            Phase::Drawn(ticket) => Caption::new(
                t!(lang, "raffle-won", name = scene.participant(ticket)),
                [prize].into_iter().chain(absent),
            ),
            Phase::Over => {
                let given = game.prizes.iter().filter(|prize| prize.winner.is_some()).count();
                Caption::new(t!(lang, "raffle-over"), (given < game.prize_count).then(|| t!(lang, "raffle-emptied")))
            }
        }
    }

    fn spoken(scene: Scene, game: &Public) -> Option<String> {
        (game.phase != Phase::Over).then(|| Self::caption(scene, game).headline)
    }

    fn outcome(lang: Lang, game: &Public, _: &Presentation, name: &dyn Fn(Participant) -> String) -> Vec<Figure> {
        let winners = (1..).zip(&game.prizes).filter_map(|(number, prize)| Some((number, prize.winner?)));
        winners.map(|(number, winner)| Figure::new(t!(lang, "raffle-prize", number = number), name(winner))).collect()
    }

    fn options_in_brief(lang: Lang, options: &Options) -> Option<String> {
        Some(t!(lang, "raffle-prizes", count = options.prizes))
    }
}

/// As the host named it, or else by its place.
pub fn prize_name(scene: Scene, game: &Public, index: usize) -> String {
    match scene.round.presentation.prize(index) {
        Some(name) => name.to_owned(),
        None if game.prize_count == 1 => t!(scene.lang, "raffle-the-prize"),
        None => t!(scene.lang, "raffle-prize", number = index + 1),
    }
}

fn tickets_left(lang: Lang, game: &Public) -> String {
    t!(lang, if game.among == Among::SoldCards { "raffle-among-cards" } else { "raffle-among" }, count = game.left)
}
