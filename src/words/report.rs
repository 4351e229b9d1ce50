//! An event's report in words, for its page, its PDF and its CSV alike.

use std::ops::Range;

use games::cards::Ball;
use games::{Draw, Participant, StageResult, with_game};
use hall::{Details, Rank, ReportedRound, SellerTotal};

use super::balls::correction;
use super::deck::Labels;
use super::occasion::{seller_name, takings};
use super::{InWords, Lang, PatternPicture, evening, game_name, numbered, prize_with_sponsor, round_title};

pub struct Report {
    /// What stands above the parts.
    pub notes: Vec<String>,
    pub parts: Vec<Part>,
    pub sales: Option<Sales>,
}

pub struct Part {
    pub number: u32,
    pub heading: String,
    pub prizes: Vec<Prize>,
    pub balls: Vec<String>,
    pub notes: Vec<String>,
    pub receipt: String,
    /// Of an evening, if this part was the last of its programme to be played.
    pub standings: Option<Standings>,
}

pub struct Standings {
    pub title: String,
    pub lines: Vec<String>,
}

pub struct Prize {
    pub picture: Option<PatternPicture>,
    pub sentence: String,
    pub notes: Vec<String>,
    /// Its row in the CSV.
    cells: Vec<String>,
}

pub struct Sales {
    pub title: String,
    /// The headings, each seller, and the total.
    pub rows: Vec<Vec<String>>,
}

impl Report {
    pub fn new(
        lang: Lang,
        notes: Vec<String>,
        rounds: &[ReportedRound],
        details: &Details,
        totals: &[SellerTotal],
    ) -> Self {
        let is_used = totals.iter().any(|total| total.sold > 0 || total.seller.is_some());
        let parts = rounds.iter().map(|round| part(lang, round)).collect();
        Self { notes, parts, sales: is_used.then(|| sales(lang, details, totals)) }
    }

    /// They follow the last of the `rounds` that gave their points.
    pub fn add_standings(&mut self, lang: Lang, rounds: &Range<u32>, ranks: &[Rank]) {
        let lines = evening::standings(lang, ranks);
        if let Some(last) =
            self.parts.iter_mut().rfind(|part| rounds.contains(&part.number)).filter(|_| !lines.is_empty())
        {
            last.standings = Some(Standings { title: t!(lang, "report-standings"), lines });
        }
    }

    /// One row a prize, and then the sales.
    pub fn rows(self, lang: Lang) -> Vec<Vec<String>> {
        let columns = [
            "round",
            "game",
            "state",
            "winners",
            "prize",
            "balls",
            "corrections",
            "tie-break",
            "added",
            "voided",
            "absent",
            "receipt",
        ];
        let headings = columns.map(|column| t!(lang, format!("report-column-{column}"))).into();
        let prizes = self.parts.into_iter().flat_map(|part| part.prizes).map(|prize| prize.cells);
        let sales = self.sales.into_iter().flat_map(|sales| [Vec::new()].into_iter().chain(sales.rows));
        [headings].into_iter().chain(prizes).chain(sales).collect()
    }
}

fn part(lang: Lang, round: &ReportedRound) -> Part {
    let labels @ Labels { lang, .. } = labels(lang, round);
    let (title, state, draw) = (
        round_title(lang, round.ordinal, round.game.kind(), labels.deck),
        state(lang, round),
        round.results.draw.as_ref(),
    );
    let corrections = |Draw { format, corrections, .. }: &Draw| -> Vec<String> {
        corrections
            .iter()
            .map(|&(removed, added)| correction(lang, |ball| labels.name(*format, ball), removed, added))
            .collect()
    };
    Part {
        number: round.number,
        heading: if state.is_empty() { title } else { format!("{title} ({state})") },
        prizes: round
            .results
            .stages
            .iter()
            .enumerate()
            .map(|(index, result)| prize(lang, round, index, result))
            .collect(),
        balls: calls(labels, round),
        notes: draw.map(corrections).unwrap_or_default(),
        receipt: t!(lang, "report-receipt", fingerprint = round.fingerprint.to_string()),
        standings: None,
    }
}

fn labels(lang: Lang, round: &ReportedRound) -> Labels<'_> {
    Labels::new(lang, &round.presentation, Some(round.fingerprint).filter(|_| !round.game.has_real_drum()))
}

/// An answer that the room is still working out stays hidden here too.
fn calls(labels: Labels, round: &ReportedRound) -> Vec<String> {
    let revealed = |draw: &Draw| if round.abandoned { draw.called.len() } else { draw.revealed };
    round.results.draw.iter().flat_map(|draw| labels.calls(draw.format, &draw.called, revealed(draw))).collect()
}

fn prize(lang: Lang, round: &ReportedRound, index: usize, result: &StageResult) -> Prize {
    let (stage, picture) =
        with_game!(&round.game, |G, Public(game)| (G::stage_name(lang, game, index), G::stage_picture(game, index)));
    let names = |all: &[Participant]| all.iter().map(|&one| name(lang, round, one)).collect::<Vec<_>>();
    let winners = match (result.winners.is_empty(), result.decided || round.abandoned) {
        (false, _) => lang.list(&names(&result.winners)),
        (true, true) => t!(lang, "report-no-winner"),
        (true, false) => t!(lang, "report-undecided"),
    };
    let amount = result.winnings.map(|amount| lang.money(amount, round.presentation.currency()));
    let prize = match (result.prize.and_then(|prize| prize_with_sponsor(lang, &round.presentation, prize)), amount) {
        (Some(name), Some(amount)) => Some(format!("{name} ({amount})")),
        (name, amount) => name.or(amount),
    };
    let drawn = result.tie_break.iter().map(|&(tied, ball)| format!("{}: {ball}", name(lang, round, tied)));
    let (tie_break, voided, absent) =
        (drawn.collect::<Vec<_>>().join(" · "), names(&result.voided), names(&result.absent));

    let mut sentence = stage.as_ref().map_or(winners.clone(), |stage| format!("{stage}: {winners}"));
    sentence.extend(result.on_ball.map(|count| format!(", {}", t!(lang, "report-on-ball", count = count))));
    sentence.extend(prize.as_ref().map(|prize| format!(". {}", t!(lang, "bingo-prize", prize = prize))));
    let mut notes = Vec::from_iter((!tie_break.is_empty()).then(|| t!(lang, "bingo-high-ball", balls = &tie_break)));
    notes.extend(voided.iter().map(|name| t!(lang, "prize-voided", name = name)));
    notes.extend(absent.iter().map(|name| t!(lang, "raffle-was-absent", name = name)));

    let labels = labels(lang, round);
    let between = if labels.deck.is_some() { "; " } else { " " };
    let in_order = |balls: Vec<Ball>| balls.iter().map(|&ball| labels.short(ball)).collect::<Vec<_>>().join(between);
    let (draw, ordinal) = (round.results.draw.as_ref(), Some(round.ordinal).filter(|&ordinal| ordinal > 0));
    let corrections = || draw.iter().flat_map(|draw| &draw.corrections);
    let cells = vec![
        ordinal.map(|ordinal| ordinal.to_string()).unwrap_or_default(),
        stage.unwrap_or_else(|| game_name(lang, round.game.kind())),
        state(lang, round),
        winners,
        prize.unwrap_or_default(),
        if labels.deck.is_some() {
            calls(labels, round).join(between)
        } else {
            in_order(draw.map(|draw| draw.called.clone()).unwrap_or_default())
        },
        in_order(corrections().filter_map(|&(removed, _)| removed).collect()),
        tie_break,
        in_order(corrections().filter_map(|&(_, added)| added).collect()),
        lang.list(&voided),
        lang.list(&absent),
        round.fingerprint.to_string(),
    ];
    Prize { picture, sentence, notes, cells }
}

fn sales(lang: Lang, details: &Details, totals: &[SellerTotal]) -> Sales {
    let row = |name: String, [cards, sold, returned]: [u32; 3]| {
        let counts = [cards, sold, returned, cards - sold - returned].map(|count| count.to_string());
        [name].into_iter().chain(counts).chain(takings(lang, details, sold)).collect::<Vec<_>>()
    };
    let counts = |total: &SellerTotal| [total.cards, total.sold, total.returned];
    let sum = std::array::from_fn(|column| totals.iter().map(|total| counts(total)[column]).sum());
    let last = row(t!(lang, "sales-total"), sum);
    let headings = ["sales-seller", "menu-cards", "sales-sold", "sales-returned", "sales-unsold", "sales-takings"];
    let headings = headings.iter().take(last.len()).map(|id| t!(lang, id)).collect();
    let sellers = totals.iter().map(|total| row(seller_name(lang, total), counts(total)));
    Sales { title: t!(lang, "sales-by-seller"), rows: [headings].into_iter().chain(sellers).chain([last]).collect() }
}

fn state(lang: Lang, round: &ReportedRound) -> String {
    match round {
        ReportedRound { abandoned: true, .. } => t!(lang, "report-abandoned"),
        ReportedRound { settled: false, .. } => t!(lang, "report-unfinished"),
        _ => String::new(),
    }
}

fn name(lang: Lang, round: &ReportedRound, participant: Participant) -> String {
    match (round.names.get(&participant), round.serial(participant)) {
        (Some(name), Some(serial)) => t!(lang, "paper-named", name = name, number = serial.to_string()),
        (None, Some(serial)) => t!(lang, "paper-number", number = serial.to_string()),
        (Some(name), None) => name.clone(),
        (None, None) => numbered(lang, participant),
    }
}
