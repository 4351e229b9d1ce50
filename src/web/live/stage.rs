//! What each game draws on a live page.

use games::{Kind, Views, with_game};
use hall::{Command, Presentation, SeatView};
use maud::{Markup, html};

use super::Screen;
use crate::web::ui::orders;
use crate::web::ui::widgets;
use crate::words::{Lang, Scene};

/// Each game implements this in its own folder of `web/games`. The regions call it, and never name a game.
pub trait OnStage: Views {
    /// The inside of its moving picture, for menus and the lobby.
    fn picture() -> Markup;

    /// What the lobby's TV shows under the name of the round that comes next, in place of the picture.
    fn preview(_lang: Lang, _options: &Self::Options, _presentation: &Presentation) -> Option<Markup> {
        None
    }

    fn sound(game: &Self::Public) -> Sound;

    /// Whether the view is of a result, which every screen reveals in order: a drum roll, then the board, and then
    /// whatever has `data-say` or the class `spoiler`.
    fn is_result(game: &Self::Public) -> bool;

    /// The whole game: on a shared screen, on a TV, and on the phone of someone who takes turns.
    fn board(scene: Scene, game: &Self::Public, screen: Screen) -> Markup;

    /// What every other phone shows. It goes to each of a crowd with every change, so it must stay under 1 KB.
    fn for_crowd(scene: Scene, _game: &Self::Public) -> Markup {
        watch_the_tv(scene)
    }

    /// What only one seat's phone shows.
    fn for_seat(scene: Scene, _game: &Self::Public, own: &SeatView) -> SeatPart {
        let answer = |yes: bool| t!(scene.lang, Self::ANSWERS[usize::from(!yes)]);
        let status = own.vote.map(|yes| t!(scene.lang, "phone-voted", answer = answer(yes)));
        SeatPart { chosen: own.vote.map(|yes| if yes { "yes" } else { "no" }), status, content: html! {} }
    }

    /// What is happening, at the top of the remote.
    fn remote_heading(scene: Scene, _game: &Self::Public) -> Markup {
        widgets::caption(&scene.caption())
    }

    /// The game's own buttons, on the remote and behind the keys of the host's TV.
    fn host_controls(scene: Scene, game: &Self::Public, screen: Screen) -> Markup;

    /// Anything more on the remote, below the buttons.
    fn remote_extras(_scene: Scene, _game: &Self::Public) -> Markup {
        html! {}
    }

    /// Its part of the remote's "Más opciones".
    fn remote_options(_scene: Scene, _game: &Self::Public) -> Markup {
        html! {}
    }

    /// The id of the wording on the button that moves the game on, while it waits for the host to.
    fn advance_label(_scene: Scene, _game: &Self::Public) -> Option<&'static str> {
        None
    }

    /// The ids of the wording of what the audience is asked, in a word or two, and of its yes and no.
    const QUESTION: &str = "audience-pair";
    const ANSWERS: [&str; 2] = ["answer-yes", "answer-no"];

    /// All that has been called, for a phone that asks, where the crowd's frames have no room to say.
    fn called(_scene: Scene, _game: &Self::Public) -> Option<Markup> {
        None
    }

    /// What the host can do for a seat that could win and has no phone to say so with.
    fn claim() -> Option<Self::Action> {
        None
    }

    /// Whether there is a better next step than putting a settled round away, such as playing on for curiosity.
    fn has_more_to_show(_game: &Self::Public) -> bool {
        false
    }

    /// The id of the wording on the button that puts a settled round away, if it is not the usual one.
    const LEAVE_LABEL: Option<&str> = None;
    /// Whether it then offers "Otra vez".
    const COMES_AGAIN: bool = true;
}

/// The sound that goes with a view. It plays when the round's step changes, or when `beat` does.
#[derive(Default)]
pub struct Sound {
    /// One that `sound.js` knows, or empty for none.
    pub name: &'static str,
    pub beat: usize,
}

#[derive(Default)]
pub struct SeatPart {
    /// What the seat has chosen, which lets the style sheet light its button.
    pub chosen: Option<&'static str>,
    /// The same in words.
    pub status: Option<String>,
    pub content: Markup,
}

/// A game's moving picture.
pub fn picture(game: Kind) -> Markup {
    html! { div class={ "picture of-" (game.id()) } aria-hidden="true" { (with_game!(game, |G| G::picture())) } }
}

/// For a phone that has nothing to do.
pub fn watch_the_tv(scene: Scene) -> Markup {
    html! { .waiting { (widgets::caption(&scene.caption())) p.dim { (t!(scene.lang, "phone-watch-tv")) } } }
}

/// The audience's two buttons, while it is asked something.
pub fn ballot<G: OnStage>(scene: Scene) -> Markup {
    html! {
        @if scene.round.votes.is_some() {
            .ballot data-arrows data-buzz=(scene.round.status.step) {
                @for ((class, deal), label) in [("yes", true), ("no", false)].into_iter().zip(G::ANSWERS) {
                    button.button.large.(class) data-order=(orders::order(&Command::Vote { deal })) { (t!(scene.lang, label)) }
                }
            }
        }
    }
}
