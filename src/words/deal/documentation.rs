//! What Deal's "Documentación" is made of, in the browser and the terminal alike.

use games::deal::Options;

use crate::words::Lang;

/// One row of the block diagram.
pub struct Stage {
    pub title: String,
    /// In the order that they run.
    pub blocks: Vec<String>,
}

pub fn block_diagram(lang: Lang) -> [Stage; 4] {
    ["entry", "setup", "round", "ending"].map(|stage| {
        let message = t!(lang, format!("deal-blocks-{stage}"));
        let mut lines = message.lines().map(str::to_owned);
        Stage { title: lines.next().unwrap_or_default(), blocks: lines.collect() }
    })
}

/// The calls that work out the classic game's rounds, a line each, with the real function's results.
pub fn trace(lang: Lang) -> String {
    let (name, rounds) = (t!(lang, "deal-doc-function-name"), Options::classic().rounds);
    let call = |index: usize| {
        let size = rounds.get(index).or(rounds.last()).copied().unwrap_or_default();
        format!("{name}({}, {size})", rounds[index..].iter().sum::<usize>())
    };
    let steps =
        rounds.iter().enumerate().map(|(index, size)| format!("{} = [{size}] + {}", call(index), call(index + 1)));
    let ends = [format!("{} = []", call(rounds.len())), format!("\n{} = {rounds:?}", call(0))];
    steps.chain(ends).collect::<Vec<_>>().join("\n")
}
