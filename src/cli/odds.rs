//! `kermes odds`.

use games::bingo::Pattern;
use games::bingo::odds::{self, Length};
use games::cards::Format;
use games::deal::Advice;
use games::memory::PerfectPlay;
use games::{Money, Refusal};
use serde_json::json;

use super::common::output::{print, print_json, section};
use super::common::values::pattern_in;
use super::common::{Context, Failure, Outcome, StockArgs, usage_error};
use crate::words::bingo::odds as bingo_words;
use crate::words::deal::odds as deal_words;
use crate::words::memory::odds as memory_words;
use crate::words::{Lang, odds as words, printable};

#[derive(clap::Args)]
#[command(arg_required_else_help = false, disable_help_subcommand = true)]
pub struct Args {
    #[command(subcommand)]
    question: Question,
    #[arg(long, global = true, display_order = 50)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Question {
    Bingo {
        #[arg(long, value_name = "ID")]
        pattern: String,
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        cards: usize,
        #[command(flatten)]
        stock: StockArgs,
    },
    Memory {
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        pairs: usize,
    },
    Deal {
        #[arg(long, value_name = "A,B,…", allow_hyphen_values = true)]
        remaining: String,
    },
}

pub async fn run(Args { question, json }: Args, context: &Context) -> Outcome {
    let lang = context.lang;
    match question {
        Question::Bingo { pattern, cards, stock } => {
            let format = stock.read(context).await?.format;
            bingo(lang.for_deck(format.faces().is_some()), format, pattern_in(lang, format, &pattern)?, cards, json)
        }
        Question::Memory { pairs } => memory(lang, pairs, json),
        Question::Deal { remaining } => deal(lang, &amounts(lang, &remaining)?, json),
    }
}

fn bingo(lang: Lang, format: Format, pattern: Pattern, cards: usize, json: bool) -> Outcome {
    let length = odds::length(format, pattern, cards).map_err(usage_error(lang))?;
    if json {
        return print_json(&length);
    }
    // The chance of a tie is simulated, which allows fewer cards than the exact length does. Past that, it is left out.
    let tie = odds::tie(format, pattern, cards).ok().filter(|_| cards > 1);
    print(&section(
        &bingo_words::question(lang, format, pattern, cards),
        &bingo_words::figures(lang, &length, tie.as_ref()),
    ))?;
    print(&format!("\n{}\n{}", t!(lang, "odds-by-ball"), histogram(lang, &length)))
}

fn memory(lang: Lang, pairs: usize, json: bool) -> Outcome {
    let play = PerfectPlay::of(pairs).map_err(usage_error(lang))?;
    if json {
        return print_json(&play);
    }
    print(&section(&t!(lang, "odds-memory-question", pairs = pairs), &memory_words::figures(lang, play)))
}

fn deal(lang: Lang, closed: &[Money], json: bool) -> Outcome {
    let advice = Advice::for_amounts(closed).map_err(usage_error(lang))?;
    if json {
        let units = |amount: Money| amount.0 as f64 / 100.0;
        return print_json(&json!({
            "mean": units(closed.iter().copied().sum()) / closed.len() as f64,
            "likely_offer": units(advice.likely_offer),
            "case_beats_offer": advice.case_beats_offer,
            "play_on": advice.play_on.map(|worth| {
                json!({ "cautious": units(worth.cautious), "neutral": units(worth.neutral), "bold": units(worth.bold) })
            }),
        }));
    }
    print(&section(
        &t!(lang, "odds-deal-question", cases = closed.len()),
        &deal_words::figures(lang, &advice, false, "$"),
    ))?;
    let opinions =
        deal_words::play_on(lang, &advice, "$").map(|opinions| section(&t!(lang, "odds-play-on"), &opinions));
    print(&format!("\n{}", opinions.unwrap_or_else(|too_early| too_early)))
}

fn amounts(lang: Lang, list: &str) -> Outcome<Vec<Money>> {
    let amount = |text: &str| match text.trim().as_bytes() {
        // A leading zero means that the comma was meant for thousands: `100,000` must not be read as 100 and 0.
        [b'0', b'0'..=b'9', ..] => Err(Failure::Usage(t!(lang, "odds-comma-separates"))),
        _ => text.parse().map_err(|refusal| match refusal {
            Refusal::AmountUnreadable { text } => Failure::Usage(t!(lang, "odds-bad-amount", text = printable(&text))),
            other => usage_error(lang)(other),
        }),
    };
    list.split(',').map(amount).collect()
}

/// A bar for each ball on which at least one round in 500 ends.
fn histogram(lang: Lang, length: &Length) -> String {
    const WIDTH: f64 = 40.0;
    let chances = bingo_words::chances(length);
    let tallest = chances.iter().copied().fold(0.0, f64::max);
    let row = |(ball, &chance): (usize, &f64)| {
        let bar = "█".repeat((chance / tallest * WIDTH).round() as usize);
        format!("  {ball:>2} {:>8} {bar}", words::percent(lang, chance, 1)).trim_end().to_owned()
    };
    chances.iter().enumerate().filter(|&(_, &chance)| chance >= 0.002).map(row).collect::<Vec<_>>().join("\n")
}
