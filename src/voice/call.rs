//! A ball's whole call, shortened to end before the next ball comes.

use games::cards::Ball;
use hall::{Calling, Nicknames, Pace};

use super::phrase::{Length, Phrase};
use crate::words::Language;

/// The pause that `voice.js` makes before each phrase.
pub(super) const BREATH_MS: u32 = 300;

/// To fit the pace the nicknames go first, then phrases from the end, and then the one that is left is hurried.
pub fn call(language: Language, ball: Ball, calling: Calling, pace: Pace, nicknames: &Nicknames) -> Vec<Phrase> {
    let whole = whole_call(language, ball, calling);
    let Pace::Seconds(seconds) = pace else { return whole };
    let fits = |phrases: &Vec<Phrase>| {
        let needed: u32 = phrases.iter().map(|phrase| BREATH_MS + phrase.milliseconds(nicknames)).sum();
        needed <= seconds.saturating_mul(1000)
    };
    let first = |count: usize, length| whole[..count].iter().map(|&phrase| Phrase { length, ..phrase }).collect();
    let shorter = (1..=whole.len()).rev().map(|count| first(count, Length::Short));
    let mut choices = [whole.clone()].into_iter().chain(shorter).chain([first(1, Length::Quick)]);
    choices.find(fits).unwrap_or_else(|| first(1, Length::Bare))
}

/// The repetition comes last, so that it is what a quick pace cuts off.
fn whole_call(language: Language, ball: Ball, calling: Calling) -> Vec<Phrase> {
    let languages = [language].into_iter().chain(calling.both_languages.then_some(language.other()));
    let plain = languages.map(|language| Phrase::new(language, ball));
    let spelt = |phrase| (calling.digits && ball.0 > 9).then_some(Phrase { digits: true, ..phrase });
    let first = plain.clone().flat_map(|phrase| [Some(phrase), spelt(phrase)]).flatten();
    first.chain(plain.filter(|_| calling.twice)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use games::cards::Format;

    use super::*;
    use crate::voice::Espeak;

    const EVERYTHING: Calling = Calling { twice: true, digits: true, both_languages: true };

    #[test]
    fn a_call_keeps_as_much_as_its_pace_has_room_for() {
        let nicknames = Nicknames::default();
        let said = |calling, pace| {
            let phrases = call(Language::Es, Ball(22), calling, pace, &nicknames);
            phrases.iter().map(|phrase| phrase.words(Format::Balls75, &nicknames)).collect::<Vec<_>>().join(" | ")
        };
        assert_eq!(said(Calling::default(), Pace::Seconds(1)), "22.");
        assert_eq!(said(Calling::default(), Pace::Seconds(2)), "I, 22.");
        assert_eq!(said(Calling::default(), Pace::Seconds(4)), "I, 22. ¡Los paticos!");
        assert_eq!(said(EVERYTHING, Pace::Seconds(2)), "I, 22.");
        assert_eq!(said(EVERYTHING, Pace::Seconds(7)), "I, 22. | 2, 2. | I, 22.");
        assert_eq!(said(EVERYTHING, Pace::Seconds(12)), "I, 22. | 2, 2. | I, 22. | 2, 2. | I, 22. | I, 22.");
        assert_eq!(said(EVERYTHING, Pace::Manual).matches("Two little ducks").count(), 2);
    }

    /// With `--nocapture` it prints the longest call at each pace.
    #[tokio::test]
    async fn the_real_espeak_ends_every_call_before_the_next_ball() {
        if std::process::Command::new("espeak-ng").arg("--version").output().is_err() {
            return eprintln!("Skipped, since espeak-ng is not installed.");
        }
        let (espeak, nicknames, mut lengths) = (Espeak::new(), Nicknames::default(), HashMap::new());
        for (language, seconds) in
            Language::ALL.into_iter().flat_map(|language| [1, 2, 4, 7, 12].map(|s| (language, s)))
        {
            let mut longest = 0;
            for (ball, calling) in
                Format::Balls90.drum().flat_map(|ball| [(ball, Calling::default()), (ball, EVERYTHING)])
            {
                let mut total = 0;
                for phrase in call(language, ball, calling, Pace::Seconds(seconds), &nicknames) {
                    let words = phrase.words(Phrase::sample_format(ball), &nicknames);
                    let key = (phrase.language, phrase.length.words_a_minute(), words);
                    if !lengths.contains_key(&key) {
                        let wav = espeak.speak(key.2.clone(), phrase.language.tongue(), phrase.length).await.unwrap();
                        let bytes_a_second = u32::from_le_bytes(wav[28..32].try_into().unwrap());
                        lengths.insert(key.clone(), (wav.len() as u32 - 44) * 1000 / bytes_a_second);
                    }
                    total += BREATH_MS + lengths[&key];
                }
                assert!(total < seconds * 1000, "{ball} takes {total} ms in {language:?}, with {seconds} s a ball");
                longest = longest.max(total);
            }
            println!("{language:?}, {seconds} s a ball: {longest} ms");
        }
    }
}
