//! A break in words.

use games::Participant;
use games::interval::{Interval, Options, Public};
use hall::Presentation;

use super::{Caption, Figure, InWords, Lang, Scene, summary};

impl InWords for Interval {
    fn caption(Scene { lang, table, .. }: Scene, _: &Public) -> Caption {
        let next = table.next.as_ref().map(|plan| t!(lang, "interval-next", part = summary(lang, &plan.options)));
        Caption::new(t!(lang, "game-interval"), next)
    }

    fn outcome(_: Lang, _: &Public, _: &Presentation, _: &dyn Fn(Participant) -> String) -> Vec<Figure> {
        Vec::new()
    }

    fn options_in_brief(lang: Lang, options: &Options) -> Option<String> {
        Some(t!(lang, "interval-minutes", count = options.minutes))
    }
}
