//! The knock-out in words.

use games::knockout::{Phase, Public};

use super::{Caption, Scene};

pub fn caption(scene: Scene, game: &Public) -> Caption {
    let lang = scene.lang;
    match game.phase {
        Phase::Guessing => Caption::new(
            t!(lang, "knockout-question"),
            [t!(lang, "knockout-guessed", guessed = game.guessed, standing = game.standing)],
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
