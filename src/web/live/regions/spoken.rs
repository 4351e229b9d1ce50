//! What the voice is to say, as attributes that `caller.js` reads.

use games::LastBall;
use hall::{Pace, TableView};
use maud::{Markup, html};
use serde_json::json;

use crate::voice::{self, FaceCall, Length};
use crate::web::paths::path;
use crate::words::{Lang, Scene};

/// The last ball's call, for `caller.js`, which decides from the rest whether it is news.
pub fn call(lang: Lang, table: &TableView) -> Markup {
    let Some(scene @ Scene { round, .. }) = Scene::of(lang, table) else { return html! {} };
    let Some(LastBall { ball, format, count, is_hidden }) = round.game.last_ball() else { return html! {} };
    // While the table is paused no ball is coming, so a call that is repeated has all the time that it needs.
    let pace = if table.paused { Pace::Manual } else { table.pace };
    let (from, phrases) = match FaceCall::of(scene) {
        Some(call) => (format!("face/{count}"), call.script()),
        None => {
            let phrases = voice::call(lang.language, ball, round.presentation.calling, pace, &table.nicknames);
            ("voice".to_owned(), phrases.iter().map(|phrase| phrase.script(format, &table.nicknames)).collect())
        }
    };
    // The page must not hold the answer. A face that has no clue was said when it came, and is no news later.
    let has_clue = scene.labels().clue(ball).is_some();
    let call = json!({
        "round": table.decision.round,
        "count": count,
        "ball": if is_hidden && has_clue { -(count as i32) } else { ball.0.into() },
        "repeats": table.repeats,
        "from": path(&table.code, &from),
        "phrases": phrases,
    });
    html! { span hidden data-call=(call) {} }
}

/// What the voice says besides the balls, whenever it changes.
pub fn news(scene: Scene) -> Markup {
    let Some(words) = scene.spoken() else { return html! {} };
    let phrase = json!({
        "language": scene.lang.code(),
        "words": words,
        "wordsAMinute": Length::Full.words_a_minute(),
        "from": format!("/table/{}/news", scene.table.code),
    });
    html! { span hidden data-news=(phrase) data-round=(scene.round.number) {} }
}
