//! Bingo in words.

use games::bingo::{Ball, Check, ColumnRule, Format, Holder, Pattern, Phase, Public, Verdict, Winners};
use hall::Nicknames;

use super::{Caption, Scene};
use crate::lang::Lang;

pub fn caption(scene: Scene, game: &Public) -> Caption {
    let lang = scene.lang;
    let last = game.called.last().map(|&ball| call(scene, game.format, ball));
    match (game.phase, game.stage_winners(), &game.check) {
        (_, Some(winners), _) => {
            let prize = scene.round.dressing.prize(game.stage).map(|prize| t!(lang, "bingo-prize", prize = prize));
            let how = t!(lang, "bingo-won-how", pattern = pattern_name(lang, game.pattern()), balls = winners.on_ball);
            let details = [(winners.count > 0).then_some(how), tie_break(scene, winners), prize];
            Caption::new(winners_line(scene, winners), details.into_iter().flatten())
        }
        (Phase::Claims, _, Some(check)) => {
            Caption::new(scene.holder(Holder::Paper(check.number)), [verdict(lang, game, check)])
        }
        (Phase::Claims, _, None) => {
            let names: Vec<String> = game.claimants.iter().map(|&holder| scene.holder(holder)).collect();
            let claimed = (!names.is_empty()).then(|| lang.list(&names));
            let empty = game.called.len() >= game.format.balls().into() && names.is_empty();
            let headline = if empty { t!(lang, "bingo-drum-empty") } else { t!(lang, "bingo-claimed") };
            Caption::new(headline, claimed.into_iter().chain([t!(lang, "bingo-anyone-else")]))
        }
        _ => Caption::new(last.unwrap_or_else(|| t!(lang, "bingo-shuffling")), [progress(lang, game)]),
    }
}

/// "I 22: ¡Los paticos!"
fn call(scene: Scene, format: Format, ball: Ball) -> String {
    let name = ball_name(format, ball);
    nickname(scene.lang, &scene.table.nicknames, ball)
        .map_or_else(|| name.clone(), |nickname| format!("{name}: {nickname}"))
}

pub fn ball_name(format: Format, ball: Ball) -> String {
    format.letter(ball).map_or_else(|| ball.to_string(), |letter| format!("{letter} {ball}"))
}

/// As a caller shouts it.
pub fn nickname(lang: Lang, nicknames: &Nicknames, ball: Ball) -> Option<String> {
    if nicknames.off {
        return None;
    }
    let nickname = nicknames.own(lang.code(), ball).map_or_else(|| usual_nickname(lang, ball), str::to_owned);
    let mut letters = nickname.chars();
    let capitalised: String = letters.next()?.to_uppercase().chain(letters).collect();
    let punctuated = nickname.ends_with(['!', '?', '.', '…']) || nickname.starts_with(['¡', '¿']);
    Some(if punctuated { capitalised } else { t!(lang, "bingo-shout", words = capitalised) })
}

/// Empty for a ball that has none.
pub fn usual_nickname(lang: Lang, ball: Ball) -> String {
    lang.optional(&format!("nickname-{ball}")).unwrap_or_default()
}

/// "Bola 27 de 75".
pub fn progress(lang: Lang, game: &Public) -> String {
    t!(lang, "bingo-progress", called = game.called.len(), balls = game.format.balls())
}

pub fn pattern_name(lang: Lang, pattern: Pattern) -> String {
    t!(lang, format!("pattern-{}", pattern.family()))
}

/// What a set of cards is promised to share at most.
pub fn column_rule(lang: Lang, rule: ColumnRule) -> String {
    match rule {
        ColumnRule::TwoNumbers => t!(lang, "bingo-rule-numbers", count = 2),
        ColumnRule::ThreeNumbers => t!(lang, "bingo-rule-numbers", count = 3),
        ColumnRule::FourNumbers => t!(lang, "bingo-rule-numbers", count = 4),
        ColumnRule::OneColumn => t!(lang, "bingo-rule-column"),
    }
}

pub fn verdict(lang: Lang, game: &Public, check: &Check) -> String {
    let ball = |count: usize| game.called.get(count.wrapping_sub(1)).map(|&ball| ball_name(game.format, ball));
    match &check.verdict {
        &Verdict::Complete { on_ball } => t!(lang, "bingo-verdict-complete", count = on_ball, ball = ball(on_ball)),
        &Verdict::Late { on_ball } => t!(lang, "bingo-verdict-late", count = on_ball, ball = ball(on_ball)),
        Verdict::Lacks { balls } => {
            let numbers: Vec<String> = balls.iter().map(Ball::to_string).collect();
            t!(lang, "bingo-verdict-lacks", count = balls.len(), balls = lang.list(&numbers))
        }
    }
}

fn winners_line(scene: Scene, winners: &Winners) -> String {
    let name = |&holder| match (holder, scene.table.name(holder)) {
        (Holder::Paper(number), None) => t!(scene.lang, "bingo-winning-card", number = number.to_string()),
        _ => scene.holder(holder),
    };
    let names = scene.lang.list_of(winners.holders.iter().map(name), winners.count);
    t!(scene.lang, "bingo-won", count = winners.count, names = names)
}

fn tie_break(scene: Scene, winners: &Winners) -> Option<String> {
    let drawn = winners.tie_break.iter().map(|&(holder, ball)| format!("{} {ball}", scene.holder(holder)));
    let drawn: Vec<String> = drawn.collect();
    (!drawn.is_empty()).then(|| t!(scene.lang, "bingo-high-ball", balls = drawn.join(" · ")))
}
