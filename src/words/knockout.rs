//! The knock-out in words.

use games::Participant;
use games::knockout::{Knockout, Phase, Public};
use hall::Presentation;

use super::{Caption, Figure, InWords, Lang, Scene};

impl InWords for Knockout {
    fn caption(scene: Scene, game: &Public) -> Caption {
        let lang = scene.lang;
        match game.phase {
            Phase::Guessing => Caption::new(
                t!(lang, "knockout-question"),
                [t!(lang, "knockout-guessed", guessed = game.guessed, standing = game.standing)]
                    .into_iter()
                    .chain((game.guessed == 0).then(|| t!(lang, "knockout-clock"))),
            ),
            Phase::PlayOff { chooser, rival } => {
                let (chooser, rival) = (scene.name(chooser), scene.name(rival));
                Caption::new(
                    t!(lang, "knockout-play-off", chooser = chooser.as_str(), rival = rival.as_str()),
                    [t!(lang, "knockout-chooses", chooser = chooser, rival = rival)],
                )
            }
            Phase::Revealed { amounts: [left, right], out, winner } => Caption::new(
                match winner {
                    Some(seat) => t!(lang, "knockout-won", name = scene.name(seat)),
                    None => t!(lang, "knockout-out", out = out, standing = game.standing),
                },
                [t!(lang, "knockout-held", left = scene.money(left), right = scene.money(right))],
            ),
        }
    }

    fn outcome(lang: Lang, game: &Public, _: &Presentation, name: &dyn Fn(Participant) -> String) -> Vec<Figure> {
        let Phase::Revealed { winner: Some(seat), .. } = game.phase else { return Vec::new() };
        vec![Figure::new(t!(lang, "review-winner"), name(Participant::Seat(seat)))]
    }
}
