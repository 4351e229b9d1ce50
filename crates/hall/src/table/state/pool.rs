//! Who takes part in a round: which seats, which printed cards, and who is left out for having won.

use std::collections::{HashMap, HashSet};

use games::{Participant, Pool, Seat};

use super::State;
use crate::table::paper::{EarlierWin, Namesakes, SuppliedCard};
use crate::{Label, Name, Plan, Problem, Result, SeriesId};

/// Earlier winners, by what they won with and by their names.
#[derive(Default)]
struct Barred {
    participants: HashSet<Participant>,
    /// Each with the phone of the card that won, if the register has one.
    names: HashMap<String, Vec<Option<String>>>,
}

impl Barred {
    fn from_wins(wins: &[EarlierWin], plan: &Plan, series: Option<SeriesId>, cards: &[SuppliedCard]) -> Self {
        let counts = |win: &&EarlierWin| plan.without_winners || win.game == plan.options.kind();
        let is_same_here = |win: &&EarlierWin| match win.winner {
            Participant::Seat(_) => true,
            Participant::Paper(_) => win.series == series,
            // A place in one list of names means nothing in another.
            Participant::Ticket(_) => win.name.is_none() && plan.presentation.names.is_empty(),
            Participant::Outside(_) => false,
        };
        let mut barred = Self::default();
        for win in wins.iter().filter(counts) {
            let winner = is_same_here(&win).then_some(win.winner);
            barred.participants.extend(winner);
            let card = match winner {
                Some(Participant::Paper(number)) => cards.binary_search_by_key(&number, |card| card.number).ok(),
                _ => None,
            };
            if let Some(name) = &win.name {
                barred.names.entry(Name::key_of(name)).or_default().push(card.and_then(|at| cards[at].phone.clone()));
            }
        }
        barred
    }

    fn has(&self, participant: Participant, name: Option<&str>, phone: Option<&str>) -> bool {
        let phones = name.filter(|_| !self.names.is_empty()).and_then(|name| self.names.get(&Name::key_of(name)));
        let may_be_theirs = |theirs: &Option<String>| theirs.as_deref().zip(phone).is_none_or(|(a, b)| a == b);
        self.participants.contains(&participant) || phones.is_some_and(|phones| phones.iter().any(may_be_theirs))
    }

    fn tickets(&self, list: &[Label]) -> Vec<u32> {
        let numbered = self
            .participants
            .iter()
            .filter_map(|it| if let Participant::Ticket(number) = it { Some(*number) } else { None });
        let listed = (1..).zip(list).filter(|(number, name)| self.has(Participant::Ticket(*number), Some(name), None));
        let mut tickets: Vec<u32> = numbered.chain(listed.map(|(number, _)| number)).collect();
        tickets.sort_unstable();
        tickets
    }
}

impl State {
    /// Deals a round of the programme to those of `cast` who may play it, and to the printed cards that may.
    pub(super) fn deal_with_pool(
        &mut self,
        mut plan: Plan,
        ordinal: u32,
        mut cast: Vec<Seat>,
        phrase: Label,
    ) -> Result<()> {
        let (supply, intake) = (std::mem::take(&mut self.supply), plan.options.intake());
        let barred = match &supply.earlier {
            _ if supply.series != self.paper.as_ref().map(|paper| paper.series) => return Err(Problem::Stale),
            _ if !plan.looks_back() => Barred::default(),
            Some(wins) => Barred::from_wins(wins, &plan, supply.series, &supply.cards),
            None => return Err(Problem::Stale),
        };
        let mut cards = self.cards_for(&plan, supply.cards)?;
        cards.retain(|it| !barred.has(Participant::Paper(it.number), it.holder.as_deref(), it.phone.as_deref()));
        // A card from the hall would be a free one, for the prizes that others have paid for.
        let has_paper = plan.options.paper_format().is_some() && self.paper.is_some();
        let gives_cards = !self.settings.sold_only || self.settings.deals_anyway;
        let is_dealt = |seat| !has_paper || (gives_cards && self.held.of(seat).is_empty());
        let name = |seat| self.roster.get(seat).map(|occupant| occupant.name.as_str());
        cast.retain(|&seat| intake.seats && is_dealt(seat) && !barred.has(Participant::Seat(seat), name(seat), None));

        let paper = cards.iter().map(|it| (it.number, it.card)).collect();
        plan.presentation.series = supply.series.filter(|_| !cards.is_empty());
        plan.options = plan.options.with_pool(Pool { paper, barred: barred.tickets(&plan.presentation.names) });
        self.deal(plan, ordinal, cast, phrase)?;
        self.name_paper(cards)
    }

    /// Cards of another format are refused, since leaving them out would cheat their holders without a word.
    fn cards_for(&self, plan: &Plan, mut cards: Vec<SuppliedCard>) -> Result<Vec<SuppliedCard>> {
        let wants_sold = plan.options.intake().sold_cards;
        match (plan.options.paper_format(), &self.paper) {
            (Some(format), Some(paper)) if format != paper.format => {
                return Err(paper.misfit());
            }
            (Some(_), Some(_)) => {}
            _ if !wants_sold => return Ok(Vec::new()),
            _ => {}
        }
        // A rehearsal may come before any card is sold.
        let is_early = self.settings.rehearsal.is_some() && !cards.iter().any(|it| it.is_sold);
        cards.retain(|it| it.is_sold || is_early || !(self.settings.sold_only || wants_sold));
        if cards.is_empty() { Err(Problem::NothingSold) } else { Ok(cards) }
    }

    /// Gives a round that has just been dealt the names on its printed cards, and tells its game which are one person's.
    fn name_paper(&mut self, cards: Vec<SuppliedCard>) -> Result<()> {
        let (mut namesakes, mut firsts) = (Namesakes::default(), HashMap::new());
        let pairs = cards.iter().filter_map(|card| {
            let person = namesakes.person(card.holder.as_ref()?, card.phone.as_deref());
            Some((card.number, *firsts.entry(person).or_insert(card.number)))
        });
        let same_holder = pairs.filter(|(number, first)| number != first).collect();
        let round = self.round.as_mut().ok_or(Problem::NoRound)?;
        round.holders.extend(cards.into_iter().filter_map(|it| Some((Participant::Paper(it.number), it.holder?))));
        self.change_round(|game| Ok(game.group_paper(same_holder)))
    }
}
