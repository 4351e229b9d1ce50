//! What the room, a phone and the host see of a round of Bingo.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Amendment, Bingo, Drum, Marking, Outside, Pattern, Phase, Verdict, Win};
use crate::cards::{Ball, Card, Cells, ColumnRule, Format};
use crate::{LastBall, Participant, Seat, Views};

/// Lists of people stop here, so that a view does not grow with the crowd.
const NAMED: usize = 8;
const WINNERS_NAMED: usize = 20;
const BEATEN_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Public {
    pub format: Format,
    pub stages: Vec<Pattern>,
    /// An index into `stages`.
    pub stage: usize,
    pub phase: Phase,
    pub called: Vec<Ball>,
    /// How many of them, from the first, may be shown. Of the rest, a screen shows only the clues.
    pub revealed: usize,
    /// How many balls there are to call, and the columns, from 0, that the host has left out.
    pub balls: usize,
    pub left_out: Vec<usize>,
    /// How many were out when the stage opened.
    pub opened_on: usize,
    pub marking: Marking,
    pub needs_claims: bool,
    pub drum: Drum,
    /// How many cards are on screens, and the rule that they obey if they are 75-ball cards.
    pub dealt: usize,
    pub rule: Option<ColumnRule>,
    pub on_paper: usize,
    pub one_away: usize,
    /// Every card, when they all share one screen.
    pub cards: Vec<ShownCard>,
    /// The first few who have made a true claim.
    pub claimants: Vec<Participant>,
    /// The fewest balls that any of their cards needed.
    pub best_claim: Option<usize>,
    /// The first few whose true claims have just lost to an earlier card, with the balls that they needed.
    pub beaten: Vec<(Participant, usize)>,
    /// The last thing that the host has put right, until the next ball.
    pub amendment: Option<Amendment>,
    /// The printed card that the host has just checked.
    pub check: Option<Check>,
    /// For each stage that has ended.
    pub winners: Vec<Winners>,
    /// Of the first winner of the stage on screen, unless it is an outside card.
    pub winning_card: Option<WinningCard>,
    /// If cards that Kermés did not print are in play.
    pub outside: Option<Outside>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinningCard {
    pub card: Card,
    pub marks: Cells,
    pub winning: Cells,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownCard {
    pub seat: Seat,
    pub card: Card,
    pub marks: Cells,
    /// The cells that complete the pattern, if any do.
    pub winning: Cells,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub number: u32,
    pub card: Card,
    pub marks: Cells,
    pub winning: Cells,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Winners {
    /// In a public view, the first few of `count`.
    pub holders: Vec<Participant>,
    pub count: usize,
    pub on_ball: usize,
    /// The balls of a "bola mayor", the highest first. In a public view, the first few of `drew`.
    pub tie_break: Vec<(Participant, Ball)>,
    pub drew: usize,
}

/// It does not change with each ball: a phone marks its cards from the public list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Private {
    pub cards: Vec<Card>,
    pub claimed: bool,
    pub won: bool,
    pub lost: Option<Loss>,
}

/// Why a card that had the pattern did not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    /// It needed `on_ball` balls, and another needed fewer.
    Later { on_ball: usize },
    /// The "bola mayor" went to someone else.
    Tie,
    /// It lasts for the rest of the round.
    Voided,
}

impl Public {
    pub fn pattern(&self) -> Pattern {
        self.stages.get(self.stage).copied().unwrap_or(Pattern::Full)
    }

    /// The balls that a board may light, and a card be marked with.
    pub fn shown(&self) -> &[Ball] {
        &self.called[..self.revealed.min(self.called.len())]
    }

    pub fn is_hiding(&self) -> bool {
        self.revealed < self.called.len()
    }

    pub fn drum_is_empty(&self) -> bool {
        self.called.len() >= self.balls
    }

    pub fn is_left_out(&self, ball: Ball) -> bool {
        self.left_out.contains(&self.format.column(ball))
    }

    /// The winners of the stage on screen, once it has ended.
    pub fn stage_winners(&self) -> Option<&Winners> {
        self.winners.get(self.stage)
    }
}

impl Views for Bingo {
    type Public = Public;
    type Private = Private;

    fn public(&self) -> Public {
        let shown = if self.options.shown { &self.entrants[..] } else { &[] };
        let shown = shown.iter().zip(&self.cards).map(|(&seat, &card)| {
            let (marks, winning) = self.marked(&card, &self.called[..self.revealed()]);
            ShownCard { seat, card, marks, winning }
        });
        let shortened = |mut all: Winners| {
            all.holders.truncate(WINNERS_NAMED);
            Winners { tie_break: few(all.tie_break), ..all }
        };
        Public {
            format: self.options.format,
            stages: self.options.stages.clone(),
            stage: self.stage,
            phase: self.phase,
            called: self.called.clone(),
            revealed: self.revealed(),
            balls: self.balls,
            left_out: self.left_out.clone(),
            opened_on: self.opened_on.get(self.stage).copied().unwrap_or_default(),
            marking: self.options.marking,
            needs_claims: self.options.needs_claims(),
            drum: self.options.drum,
            dealt: self.dealt(),
            rule: (self.options.format == Format::Balls75).then(|| ColumnRule::for_cards(self.dealt())),
            on_paper: self.options.paper.len(),
            one_away: if self.is_hiding() { 0 } else { self.tally.one_away() },
            cards: shown.collect(),
            claimants: few(self.holders(self.claims.keys().copied())),
            best_claim: self.claims.values().min().copied(),
            beaten: self.first_beaten(),
            amendment: self.amendments.last().copied(),
            check: self.shown_check(),
            winners: self.all_winners().into_iter().map(shortened).collect(),
            winning_card: self.winning_card(),
            outside: self.outside_view(),
        }
    }

    fn private(&self, seat: Seat) -> Option<Private> {
        self.hand(&Vec::from_iter(self.cards_of(seat)?))
    }

    fn mentions(public: &Public) -> Vec<Participant> {
        (public.cards.iter().map(|card| Participant::Seat(card.seat)))
            .chain(public.claimants.iter().copied())
            .chain(public.beaten.iter().map(|&(holder, _)| holder))
            .chain(if let Some(Amendment::Voided(holder)) = public.amendment { Some(holder) } else { None })
            .chain(public.check.iter().map(|check| Participant::Paper(check.number)))
            .chain(public.winners.iter().flat_map(|winners| winners.holders.iter().copied()))
            .chain(public.winners.iter().flat_map(|winners| winners.tie_break.iter().map(|&(holder, _)| holder)))
            .collect()
    }

    fn last_ball(public: &Public) -> Option<LastBall> {
        let (format, count, is_hidden) = (public.format, public.called.len(), public.is_hiding());
        public.called.last().map(|&ball| LastBall { ball, format, count, is_hidden })
    }

    fn has_real_drum(public: &Public) -> bool {
        public.drum == Drum::Real
    }
}

impl Bingo {
    /// What a phone with these cards sees, if it has any.
    pub(super) fn hand(&self, cards: &[usize]) -> Option<Private> {
        let owners: Vec<Participant> = cards.iter().filter_map(|&card| Some(self.owner(self.holder(card)?))).collect();
        let has_card = |win: &&Win| cards.iter().any(|card| win.cards.binary_search(card).is_ok());
        let tied = self.wins.get(self.stage).filter(has_card);
        let is_own = |winner: &Participant| owners.contains(&self.owner(*winner));
        let won = tied.is_some_and(|win| win.tie_break.is_empty() || self.winners(win).iter().any(is_own));
        let lost = match tied {
            Some(_) => (!won).then_some(Loss::Tie),
            None if cards.iter().all(|&card| self.holder(card).is_some_and(|it| self.is_voided(it))) => {
                Some(Loss::Voided)
            }
            None => cards.iter().filter_map(|card| self.beaten.get(card)).min().map(|&on_ball| Loss::Later { on_ball }),
        };
        let claimed = cards.iter().any(|card| self.claims.contains_key(card));
        (!cards.is_empty()).then(|| Private {
            cards: cards.iter().map(|&card| self.cards[card]).collect(),
            claimed,
            won,
            lost,
        })
    }

    /// For each stage that has ended, with nobody left out.
    pub(super) fn all_winners(&self) -> Vec<Winners> {
        let winners = self.wins.iter().map(|win| {
            let (holders, mut tie_break) = (self.winners(win), win.tie_break.clone());
            tie_break.sort_by_key(|&(_, ball)| std::cmp::Reverse(ball));
            Winners { count: holders.len(), holders, on_ball: win.on_ball, drew: tie_break.len(), tie_break }
        });
        winners.collect()
    }

    /// Leaving out those who won with another card.
    fn first_beaten(&self) -> Vec<(Participant, usize)> {
        let Some(win) = self.wins.last().filter(|_| !self.beaten.is_empty()) else { return Vec::new() };
        let mut accounted_for: BTreeSet<Participant> =
            win.cards.iter().filter_map(|&card| Some(self.owner(self.holder(card)?))).collect();
        let mut claims: Vec<(usize, usize)> = self.beaten.iter().map(|(&card, &on_ball)| (on_ball, card)).collect();
        claims.sort_unstable();
        let holders = claims.into_iter().filter_map(|(on_ball, card)| Some((self.holder(card)?, on_ball)));
        holders.filter(|&(holder, _)| accounted_for.insert(self.owner(holder))).take(BEATEN_NAMED).collect()
    }

    fn winning_card(&self) -> Option<WinningCard> {
        let win = self.wins.get(self.stage)?;
        let winner = self.winners(win).into_iter().next()?;
        let card = *self.cards.get(self.held_by(winner).find(|card| win.cards.contains(card))?)?;
        let (marks, winning) = self.marked(&card, &self.called);
        Some(WinningCard { card, marks, winning })
    }

    fn shown_check(&self) -> Option<Check> {
        let index = self.checked?;
        let &(number, card) = self.options.paper.get(index.checked_sub(self.dealt())?)?;
        let (marks, winning) = self.marked(&card, &self.called);
        Some(Check { number, card, marks, winning, verdict: self.judge(index) })
    }

    /// A card's marks, and those of them that complete the pattern.
    fn marked(&self, card: &Card, called: &[Ball]) -> (Cells, Cells) {
        let marks = card.marks(called);
        (marks, self.tally.ways().iter().filter(|&way| way & !marks == 0).fold(0, |cells, way| cells | way))
    }
}

fn few<T>(mut items: Vec<T>) -> Vec<T> {
    items.truncate(NAMED);
    items
}
