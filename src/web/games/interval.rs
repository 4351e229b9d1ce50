//! A break in the browser: a countdown, the sponsors in turn, what is next, and the way in.

use games::Refusal;
use games::interval::{Interval, Options, Public};
use hall::Plan;
use maud::{Markup, html};

use super::{InForm, InReview};
use crate::web::live::{OnStage, Screen, Sound};
use crate::web::ui::pictures::picture;
use crate::web::ui::{FormFields, widgets};
use crate::words::{Lang, Scene};

impl OnStage for Interval {
    const LEAVE_LABEL: Option<&str> = Some("interval-end");
    const COMES_AGAIN: bool = false;

    fn picture() -> Markup {
        html! {}
    }

    fn sound(_: &Public) -> Sound {
        Sound::default()
    }

    fn is_result(_: &Public) -> bool {
        false
    }

    /// The lobby's layout, which has the way in at its side.
    fn board(scene: Scene, game: &Public, _: Screen) -> Markup {
        let details = &scene.table.details;
        html! {
            .lobby.interval {
                header { h1.unseen { (scene.table.name) } (widgets::caption(&scene.caption())) (countdown(scene, game)) }
                @if details.sponsors.is_empty() { .in-turn { (picture(details.logo.as_ref(), "", "")) } } @else {
                    ul.in-turn aria-label=(t!(scene.lang, "details-sponsors")) {
                        @for sponsor in &details.sponsors {
                            li { p.dim { (t!(scene.lang, "interval-thanks")) } (picture(sponsor.logo.as_ref(), "", "")) strong { (sponsor.name) } }
                        }
                    }
                }
            }
        }
    }

    fn for_crowd(scene: Scene, game: &Public) -> Markup {
        html! { .waiting { (Self::remote_heading(scene, game)) } }
    }

    fn remote_heading(scene: Scene, game: &Public) -> Markup {
        html! { (widgets::caption(&scene.caption())) (countdown(scene, game)) }
    }

    fn host_controls(_: Scene, _: &Public, _: Screen) -> Markup {
        html! {}
    }
}

/// From when the break began, so a restart does not begin it again.
fn countdown(scene: Scene, game: &Public) -> Markup {
    let deadline = (scene.round.started + 60 * u64::from(game.minutes)) * 1000;
    html! { p.minutes-left role="timer" data-deadline=(deadline) data-words="%2" {} }
}

impl InForm for Interval {
    const HAS_WINNERS: bool = false;

    fn fields(_: Lang, options: &Options, _: &Plan) -> FormFields {
        let mut fields = FormFields::default();
        fields.set("minutes", options.minutes);
        fields
    }

    fn form(lang: Lang, fields: &FormFields) -> Markup {
        html! { (widgets::number_field(&t!(lang, "interval-length"), "minutes", fields.text("minutes"))) p.dim { (t!(lang, "interval-detail")) } }
    }

    fn read(fields: &FormFields) -> hall::Result<Plan> {
        let minutes =
            fields.text("minutes").trim().parse().map_err(|_| Refusal::MinuteCount { max: Options::MAX_MINUTES })?;
        Ok(Plan::new(Options { minutes }))
    }
}

impl InReview for Interval {}
