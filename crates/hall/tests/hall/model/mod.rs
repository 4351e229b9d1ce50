//! A whole table played at random: two hosts whose screens lag, guests who come and go, and restarts between.
//!
//! A seed fixes every choice and every deal, so a failure comes again.

mod checks;
mod moves;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use games::cards::{Card, Format, card_set};
use games::{Chance, Participant, Secret, Stream};
use hall::{Holder, HolderName, Label, Order, Part, Table, TableView, Token, Who};

use crate::fixture::Fixture;
use crate::playing::pair_remote;

const SEEDS: u32 = 8;
const STEPS: usize = 450;
const FORMAT: Format = Format::Balls30;
const PAPER_HOLDERS: [Option<&str>; 4] = [Some("Rosa"), Some("Tomás"), Some("Rosa"), None];

struct Model {
    hall: Fixture,
    table: Table,
    dice: Stream,
    hosts: [Host; 2],
    phones: [Token; 4],
    paper: Vec<Card>,
    /// The first prize of each part that was added and not removed. No two are alike.
    planned: BTreeSet<String>,
    names_used: usize,
    round: Round,
    /// By round, stage and winner, the name that the report first gave.
    named: BTreeMap<(u32, usize, Participant), Option<String>>,
    /// How often each kind of thing has happened, to show that the run got there.
    reached: BTreeMap<&'static str, usize>,
}

/// The host or the remote, with what their screen last showed.
struct Host {
    who: Who,
    view: Arc<TableView>,
    parts: Vec<Part>,
    last_obeyed: Option<Order>,
}

/// What the test knows of the round on screen.
#[derive(Default)]
struct Round {
    cards: BTreeMap<Participant, Card>,
    voided: BTreeSet<Participant>,
    ever_absent: BTreeSet<Participant>,
}

impl Model {
    async fn new(seed: u32) -> Self {
        let (hall, mut dice) =
            (Fixture::new().await, Chance::new(&Secret::from_seed(&seed.to_string()), "", "").stream("model"));
        let table = hall.create_table(Vec::new()).await.unwrap();
        let paper = card_set(FORMAT, if seed.is_multiple_of(2) { PAPER_HOLDERS.len() } else { 0 }, &[], &mut dice);
        if !paper.is_empty() {
            let holders =
                PAPER_HOLDERS.map(|name| Holder { name: name.and_then(|name| HolderName::new(name).ok()), cards: 1 });
            let draft = hall.store().draft_series(FORMAT, Label::default(), holders.into()).await.unwrap();
            hall.store().keep(&draft).await.unwrap();
            for (number, card) in (1..).zip(&paper) {
                hall.sql().execute("UPDATE cards SET cells = ? WHERE number = ?", (card.cells(), number)).unwrap();
            }
            table.set_series(Some(draft.series().id)).await.unwrap();
        }
        let hosts = [Who::Host, pair_remote(&table).await].map(|who| Host {
            who,
            view: table.view(),
            parts: Vec::new(),
            last_obeyed: None,
        });
        let (planned, round, named, reached) = Default::default();
        Self {
            hall,
            table,
            dice,
            hosts,
            phones: [(); 4].map(|()| Token::fresh()),
            paper,
            planned,
            names_used: 0,
            round,
            named,
            reached,
        }
    }

    fn note(&mut self, happening: &'static str) {
        *self.reached.entry(happening).or_default() += 1;
    }
}

#[tokio::test]
async fn every_prize_is_given_once_to_the_earliest_card_present_and_all_screens_agree() {
    let mut reached = BTreeMap::new();
    for seed in 0..SEEDS {
        let mut model = Model::new(seed).await;
        for step in 0..STEPS {
            println!("seed {seed}, step {step}");
            let before = model.table.view();
            model.act().await;
            model.check(&before).await;
        }
        model.check_receipts().await;
        model.reached.into_iter().for_each(|(happening, count)| *reached.entry(happening).or_insert(0) += count);
    }
    for happening in
        ["win", "paper win", "tie", "void", "correction", "abandon", "dismissal", "restart", "resend", "stale"]
    {
        assert!(reached.get(happening).is_some_and(|&count| count >= 3), "too few of {happening}: {reached:?}");
    }
}
