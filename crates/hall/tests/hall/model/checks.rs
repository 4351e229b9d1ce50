//! What must hold after every move. Who has the earliest card is worked out here, apart from the rules.

use std::collections::{BTreeMap, BTreeSet};

use games::bingo::{Pattern, Winners};
use games::cards::{Ball, Card};
use games::{Participant, Public, receipt};
use hall::{Command, PartState, ReportedRound, Standing, TableView};

use super::{FORMAT, Model, PAPER_HOLDERS};
use crate::playing::{ask, seen};

impl Model {
    pub async fn check(&mut self, before: &TableView) {
        let view = self.table.view();
        if view.round.is_some() {
            self.check_winners(before).await;
        }
        if view.decision.round > before.decision.round {
            let ordinal = view.round.as_ref().unwrap().ordinal;
            assert!(
                before.coming.is_none_or(|coming| coming.ordinal == ordinal),
                "it was announced under another number"
            );
        }
        if winners_in(&view) != winners_in(before) || view.seated != before.seated || view.coming != before.coming {
            let report = self.hall.store().report(&view.code).await.unwrap();
            self.check_programme(&report);
            self.check_report(&report).await;
        }
    }

    async fn check_winners(&mut self, before: &TableView) {
        let game = seen!(self.table, Bingo);
        for (stage, Winners { holders, on_ball, tie_break, .. }) in game.winners.iter().enumerate() {
            let needed =
                |holder: &Participant| balls_needed(&self.round.cards[holder], game.stages[stage], &game.called);
            assert!(
                holders.iter().all(|holder| needed(holder) == Some(*on_ball)),
                "a winner's card is not complete there"
            );
            let mut rivals = self
                .round
                .cards
                .keys()
                .filter(|it| !self.round.voided.contains(it) && !self.round.ever_absent.contains(it));
            let tied: Vec<_> =
                holders.iter().chain(tie_break.iter().map(|(holder, _)| holder)).map(|&it| person(it)).collect();
            let is_passed_over = |rival: &Participant| {
                needed(rival)
                    .is_some_and(|balls| balls < *on_ball || (balls == *on_ball && !tied.contains(&person(*rival))))
            };
            assert_eq!(rivals.find(|rival| is_passed_over(rival)), None, "in stage {stage}");
            let drew: BTreeSet<_> = tie_break.iter().map(|&(holder, _)| person(holder)).collect();
            assert_eq!(drew.len(), tie_break.len(), "someone drew twice");

            if winners_in(before).get(stage) != Some(holders) {
                for &holder in holders {
                    assert!(
                        !self.round.voided.contains(&holder) && self.is_present(holder).await,
                        "{holder:?} cannot win"
                    );
                    self.note(if let Participant::Paper(_) = holder { "paper win" } else { "win" });
                }
                (holders.len() + tie_break.len() > 1).then(|| self.note("tie"));
            }
        }
    }

    fn check_programme(&self, report: &[ReportedRound]) {
        let parts = self.table.watch_as_host().borrow().programme.clone();
        let prizes: BTreeSet<String> =
            parts.iter().map(|part| part.plan.presentation.prize(0).unwrap().into()).collect();
        assert_eq!(prizes, self.planned, "a part was lost");
        assert!(parts.iter().map(|part| part.ordinal).eq((1..=parts.len() as u32).map(Some)), "the numbers have a gap");
        for part in parts {
            let rounds: Vec<_> =
                report.iter().filter(|round| round.presentation.prizes == part.plan.presentation.prizes).collect();
            let given =
                rounds.iter().filter(|round| round.results.stages.iter().any(|stage| !stage.winners.is_empty()));
            assert!(given.count() <= usize::from(part.state != PartState::ToCome), "a prize is given twice: {part:?}");
            assert!(part.state == PartState::ToCome || rounds.last().map(|round| round.ordinal) == part.ordinal);
        }
    }

    async fn check_report(&mut self, report: &[ReportedRound]) {
        let view = self.table.view();
        if view.round.is_some() {
            let stages = report.last().unwrap().results.stages.iter().filter(|stage| stage.decided);
            assert_eq!(stages.map(|stage| stage.winners.clone()).collect::<Vec<_>>(), winners_in(&view));
        }
        let mut wins: BTreeMap<Participant, BTreeSet<(u32, usize)>> = BTreeMap::new();
        for round in report {
            for (index, stage) in round.results.stages.iter().enumerate() {
                for &winner in &stage.winners {
                    let name = round.names.get(&winner).cloned();
                    assert_eq!(*self.named.entry((round.number, index, winner)).or_insert(name.clone()), name);
                    if self.is_present(winner).await {
                        wins.entry(person(winner)).or_default().insert((round.number, index));
                    }
                }
            }
        }
        let on_phones = view.scoreboard.iter().map(|score| (Participant::Seat(score.seat), score.wins as usize));
        let on_paper =
            view.paper_scoreboard.iter().map(|score| (person(Participant::Paper(score.number)), score.wins as usize));
        let reported: BTreeMap<_, _> = wins.into_iter().map(|(person, stages)| (person, stages.len())).collect();
        assert_eq!(on_phones.chain(on_paper).collect::<BTreeMap<_, _>>(), reported);
    }

    pub async fn check_receipts(&self) {
        _ = ask(&self.table, hall::Who::Host, Command::Leave).await;
        for round in self.hall.store().report(self.table.code()).await.unwrap() {
            let past = self.hall.past_round(self.table.code(), round.number).await.unwrap();
            assert_eq!(receipt::verify(&past.receipt, None).map(|summary| summary.outcome), Ok(round.game));
        }
    }

    async fn is_present(&self, holder: Participant) -> bool {
        let Participant::Seat(seat) = holder else { return true };
        self.table.seat_view(seat).await.unwrap().standing == Standing::Seated
    }
}

fn winners_in(view: &TableView) -> Vec<Vec<Participant>> {
    match view.round.as_ref().map(|round| &round.game) {
        Some(Public::Bingo(game)) => game.winners.iter().map(|winners| winners.holders.clone()).collect(),
        _ => Vec::new(),
    }
}

/// Someone with several printed cards goes by the first.
fn person(holder: Participant) -> Participant {
    let Participant::Paper(number) = holder else { return holder };
    let first = PAPER_HOLDERS.iter().position(|name| *name == PAPER_HOLDERS[number as usize - 1]);
    Participant::Paper(first.unwrap() as u32 + 1)
}

fn balls_needed(card: &Card, pattern: Pattern, called: &[Ball]) -> Option<usize> {
    let ways = pattern.ways(FORMAT).unwrap();
    (1..=called.len()).find(|&count| ways.iter().any(|way| way & !card.marks(&called[..count]) == 0))
}
