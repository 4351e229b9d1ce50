//! The check-up page's panel on sound: which voice calls the balls, and a test of it.

use games::cards::{Ball, Format};
use hall::Saying;
use maud::{Markup, html};

use crate::voice::{Phrase, Recordings, usual_place};
use crate::web::app::App;
use crate::web::bundles::FOLDER;
use crate::web::request::Reply;
use crate::web::ui::voice_picker;
use crate::words::{Lang, Language};

pub async fn panel(app: &App, lang: Lang) -> Reply<Markup> {
    let voices = [report(app, lang, lang.language).await?, report(app, lang, lang.language.other()).await?];
    Ok(html! {
        section.panel {
            h2 { (t!(lang, "check-up-sound")) }
            p.dim { (t!(lang, "check-up-sound-detail")) }
            button.button #test-sound type="button" data-muted=(t!(lang, "check-up-muted")) { (t!(lang, "check-up-sound-test")) }
            p #spoken.centred role="status" hidden {}
            @for voice in voices { (voice) }
            small { (t!(lang, "caller-voice-on-tv")) }
            (recording_advice(app, lang))
            script type="module" src={ (*FOLDER) "sound-check.js" } {}
        }
    })
}

/// The hall's voices in one language. The script adds the browser's, which it alone knows.
async fn report(app: &App, lang: Lang, language: Language) -> Reply<Markup> {
    let (recordings, nicknames) = (Recordings::list(app.hall.folder(), language).await, app.hall.nicknames().await?);

    let saying = |ball| Saying::Ball(language.tongue(), ball);
    let (in_folder, in_store): (Vec<Ball>, _) = (
        recordings.balls(language).collect(),
        app.hall.store().recorded(Format::Balls90.drum().map(saying).collect()).await?,
    );
    let recorded: Vec<Ball> =
        Format::Balls90.drum().filter(|&ball| in_folder.contains(&ball) || in_store.contains(&saying(ball))).collect();
    // The test is of the recordings, if there are any.
    let ball = recorded.first().copied().filter(|_| !recorded.contains(&Phrase::SAMPLE)).unwrap_or(Phrase::SAMPLE);
    let (sample, format) = (Phrase::new(language, ball), Phrase::sample_format(ball));
    let has_espeak =
        app.espeak.speak(sample.words(format, &nicknames), language.tongue(), sample.length).await.is_some();
    Ok(html! {
        div data-sample=(sample.script(format, &nicknames)) {
            h3 { (t!(lang, "caller-voice-in", language = language.code())) }
            @if !recorded.is_empty() { p { (t!(lang, "caller-recorded", count = recorded.len())) } }
            @if recorded.len() < Format::Balls90.balls().into() {
                p data-browser-voice hidden { (t!(lang, "caller-browser")) " " b {} }
                p data-hall-voice { (t!(lang, if has_espeak { "caller-espeak" } else { "caller-no-voice" })) }
                (voice_picker::picker(lang, language, &t!(lang, "caller-pick"), "/check-up/voice", &nicknames))
            }
        }
    })
}

/// How to record a voice of one's own.
fn recording_advice(app: &App, lang: Lang) -> Markup {
    let example = usual_place(app.hall.folder(), lang.language).join(format!("{}.mp3", Phrase::SAMPLE));
    html! { a.button.small href={ "/settings/voice/" (lang.code()) } { (t!(lang, "recorder-open")) } small { (t!(lang, "caller-record-how")) " " code { (example.display()) } } }
}
