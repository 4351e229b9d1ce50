//! Bingo in words.

pub mod documentation;
pub mod odds;

use games::bingo::{Amendment, Bingo, Check, Loss, Options, Pattern, Phase, Public, Verdict, Winners};
use games::cards::Ball;
use games::{Correction, Participant};
use hall::{BingoRecord, Presentation, Records};

use super::balls::{ball_name, correction, nickname};
use super::deck::Labels;
use super::{Caption, Figure, InWords, Lang, PatternPicture, Scene, TextTable};

/// More winners than this are counted in a headline, not named.
pub const WINNERS_IN_HEADLINE: usize = 4;
const MISSING_NAMED: usize = 6;
const FACES_NAMED: usize = 3;

impl InWords for Bingo {
    fn caption(scene: Scene, game: &Public) -> Caption {
        let lang = scene.lang;
        let last = game.called.last().map(|&ball| call(scene, game, ball));
        match (game.phase, game.stage_winners(), &game.check) {
            (_, Some(winners), _) => {
                let prize =
                    scene.round.presentation.prize(game.stage).map(|prize| t!(lang, "bingo-prize", prize = prize));
                let how = match game.pattern() {
                    Pattern::Any => t!(lang, "bingo-won-in", balls = winners.on_ball),
                    pattern => {
                        t!(lang, "bingo-won-how", pattern = pattern_name(lang, pattern), balls = winners.on_ball)
                    }
                };
                let by_high_ball = winners
                    .tie_break
                    .first()
                    .map(|&(_, ball)| t!(lang, "bingo-won-high-ball", ball = ball.0, count = winners.drew));
                let details = [
                    (winners.count > 0).then_some(how),
                    by_high_ball,
                    prize,
                    beaten(scene, game),
                    amendment(scene, game),
                ];
                Caption::new(winners_line(scene, winners), details.into_iter().flatten())
            }
            (Phase::Claims, _, Some(check)) => {
                Caption::new(scene.participant(Participant::Paper(check.number)), [verdict(scene, game, check)])
            }
            (Phase::Claims, _, None) => {
                let names: Vec<String> = game.claimants.iter().map(|&holder| scene.participant(holder)).collect();
                let claimed = (!names.is_empty()).then(|| lang.list(&names));
                let empty = game.drum_is_empty() && names.is_empty();
                let headline = if empty { t!(lang, "bingo-drum-empty") } else { shout(scene, "bingo-claimed") };
                Caption::new(
                    headline,
                    [claimed, amendment(scene, game), Some(t!(lang, "bingo-anyone-else"))].into_iter().flatten(),
                )
            }
            _ => Caption::new(last.unwrap_or_else(|| t!(lang, "bingo-shuffling")), [progress(scene, game)]),
        }
    }

    /// The winner, the verdict on a card, or the pattern as its stage opens.
    fn spoken(scene: Scene, game: &Public) -> Option<String> {
        let (lang, opens) = (scene.lang, game.called.len() == game.opened_on && game.pattern() != Pattern::Any);
        match (game.phase, game.stage_winners(), &game.check) {
            (_, Some(winners), _) => Some(winners_line(scene, winners)),
            (Phase::Claims, _, Some(check)) => Some(verdict(scene, game, check)),
            (Phase::Claims, _, None) => outside_verdict(scene, game),
            _ => opens.then(|| t!(lang, "bingo-playing-for", pattern = pattern_name(lang, game.pattern()))),
        }
    }

    fn outcome(
        lang: Lang,
        game: &Public,
        presentation: &Presentation,
        name: &dyn Fn(Participant) -> String,
    ) -> Vec<Figure> {
        let labels = Labels::new(lang, presentation, None);
        let lang = lang.for_deck(game.format.faces().is_some());
        let stages = game.stages.iter().zip(&game.winners).map(|(&pattern, winners)| {
            let names = lang.list_of(winners.holders.iter().copied().map(name), winners.count);
            let won = t!(lang, "review-stage", count = winners.count, names = names, ball = winners.on_ball);
            Figure::new(pattern_name(lang, pattern), won)
        });
        stages
            .chain(Figure::listing(t!(lang, "bingo-called"), game.called.iter().map(|&ball| labels.short(ball))))
            .collect()
    }

    fn options_in_brief(lang: Lang, options: &Options) -> Option<String> {
        Some(lang.list(&options.stages.iter().map(|&pattern| pattern_name(lang, pattern)).collect::<Vec<_>>()))
    }

    fn stage_name(lang: Lang, game: &Public, stage: usize) -> Option<String> {
        game.stages.get(stage).map(|&pattern| pattern_name(lang, pattern))
    }

    fn stage_picture(game: &Public, stage: usize) -> Option<PatternPicture> {
        let (way, columns) = (*game.stages.get(stage)?.ways(game.format).ok()?.first()?, game.format.columns());
        Some(PatternPicture {
            columns,
            cells: (0..columns * game.format.rows()).map(|cell| way >> cell & 1 == 1).collect(),
        })
    }

    fn records(lang: Lang, records: &Records) -> TextTable {
        let row = |record: &BingoRecord| vec![record.name.clone(), lang.number(record.wins)];
        TextTable::of_records(lang, &["records-player", "records-wins"], records.bingo.iter().map(row).collect())
    }
}

/// What winners shout with this deck, or else the message `id`.
pub fn shout(scene: Scene, id: &str) -> String {
    scene.deck().and_then(|deck| deck.shout.as_ref()).map_or_else(|| t!(scene.lang, id), ToString::to_string)
}

/// "I 22: ¡Los paticos!", or a face after its verse or its clue.
fn call(scene: Scene, game: &Public, ball: Ball) -> String {
    if let Some(face) = scene.deck().and_then(|deck| deck.face(ball)) {
        return if face.verse.is_empty() || !face.clues.is_empty() {
            scene.labels().with_clue(game.format, ball, game.is_hiding())
        } else {
            face.sung()
        };
    }
    let name = ball_name(game.format, ball);
    nickname(scene.lang, &scene.table.nicknames, ball)
        .map_or_else(|| name.clone(), |nickname| format!("{name}: {nickname}"))
}

/// "Bola 27 de 75", unless there is a correction to announce.
pub fn progress(scene: Scene, game: &Public) -> String {
    let (called, balls) = (game.called.len(), game.balls);
    amendment(scene, game).unwrap_or_else(|| t!(scene.lang, "bingo-progress", called = called, balls = balls))
}

fn amendment(scene: Scene, game: &Public) -> Option<String> {
    Some(match game.amendment? {
        Amendment::Corrected(Correction { removed, added, .. }) => {
            correction(scene.lang, |ball| scene.labels().name(game.format, ball), removed, added)
        }
        Amendment::Voided(winner) => t!(scene.lang, "prize-voided", name = scene.participant(winner)),
    })
}

/// Why a seat that had the pattern has not won.
pub fn loss(lang: Lang, game: &Public, loss: Loss) -> String {
    match loss {
        Loss::Later { on_ball } => {
            t!(
                lang,
                "phone-lost-later",
                own = on_ball,
                best = game.stage_winners().map_or(0, |winners| winners.on_ball)
            )
        }
        Loss::Tie => t!(lang, "phone-lost-tie"),
        Loss::Voided => t!(lang, "phone-voided"),
    }
}

pub fn pattern_name(lang: Lang, pattern: Pattern) -> String {
    t!(lang, format!("pattern-{}", pattern.family()))
}

pub fn verdict(scene: Scene, game: &Public, check: &Check) -> String {
    let (lang, labels) = (scene.lang, scene.labels());
    let ball = |count: usize| game.called.get(count.wrapping_sub(1)).map(|&ball| labels.name(game.format, ball));
    match &check.verdict {
        &Verdict::Complete { on_ball } if !leads(game, check) => {
            t!(lang, "bingo-verdict-later", count = on_ball, best = game.best_claim.unwrap_or_default())
        }
        &Verdict::Complete { on_ball } => t!(lang, "bingo-verdict-complete", count = on_ball, ball = ball(on_ball)),
        &Verdict::Late { on_ball } => t!(lang, "bingo-verdict-late", count = on_ball, ball = ball(on_ball)),
        Verdict::Lacks { balls } => {
            let named = if labels.deck.is_some() { FACES_NAMED } else { balls.len() };
            let numbers = lang.list_of(balls.iter().take(named).map(|&ball| labels.short(ball)), balls.len());
            t!(lang, "bingo-verdict-lacks", count = balls.len(), balls = numbers)
        }
    }
}

/// On the numbers read from a card that Kermés did not print. It cannot know where they stand on the card.
pub fn outside_verdict(scene: Scene, game: &Public) -> Option<String> {
    let (lang, labels) = (scene.lang, scene.labels());
    let ball = |count: usize| game.called.get(count.wrapping_sub(1)).map(|&ball| labels.name(game.format, ball));
    Some(match game.outside.as_ref()?.verdict.as_ref()? {
        &Verdict::Complete { on_ball } => t!(lang, "outside-complete", count = on_ball, ball = ball(on_ball)),
        &Verdict::Late { on_ball } => t!(lang, "bingo-verdict-late", count = on_ball, ball = ball(on_ball)),
        Verdict::Lacks { balls } => {
            let named = if labels.deck.is_some() { FACES_NAMED } else { MISSING_NAMED };
            let numbers = lang.list_of(balls.iter().take(named).map(|&ball| labels.short(ball)), balls.len());
            t!(lang, "outside-lacks", count = balls.len(), balls = numbers)
        }
    })
}

/// Whether the checked card would win, or share the win, if the host confirmed now.
pub fn leads(game: &Public, check: &Check) -> bool {
    matches!(check.verdict, Verdict::Complete { on_ball } if game.best_claim.is_none_or(|best| on_ball <= best))
}

fn winners_line(scene: Scene, winners: &Winners) -> String {
    if winners.count > WINNERS_IN_HEADLINE {
        return t!(scene.lang, "bingo-won-many", count = winners.count);
    }
    let name = |&holder| match (holder, scene.table.name(holder)) {
        (Participant::Paper(number), None) => t!(scene.lang, "bingo-winning-card", number = number.to_string()),
        _ => scene.participant(holder),
    };
    let is_unnamed =
        |&holder: &Participant| matches!(holder, Participant::Outside(_)) && scene.table.name(holder).is_none();
    if winners.holders.iter().any(is_unnamed) {
        return t!(scene.lang, "bingo-won-many", count = winners.count);
    }
    let names = scene.lang.list_of(winners.holders.iter().map(name), winners.count);
    t!(scene.lang, "bingo-won", count = winners.count, names = names)
}

fn beaten(scene: Scene, game: &Public) -> Option<String> {
    let names: Vec<String> = game.beaten.iter().map(|&(holder, _)| scene.participant(holder)).collect();
    let &(_, on_ball) = game.beaten.first()?;
    Some(t!(scene.lang, "bingo-beaten", count = names.len(), names = scene.lang.list(&names), ball = on_ball))
}
