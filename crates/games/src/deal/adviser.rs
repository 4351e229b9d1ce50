//! Is it a good deal? What the closed cases are worth to someone who goes on playing as well as can be.
//!
//! ```
//! use games::Money;
//! use games::deal::Advice;
//!
//! let advice = Advice::for_amounts(&[Money::units(100), Money::units(900)])?;
//! assert_eq!((advice.mean, advice.case_beats_offer), (Money::units(500), 0.5));
//! # Ok::<(), games::Refusal>(())
//! ```

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use super::banker::{self, Mood};
use super::{Options, Phase, Public};
use crate::{Money, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub mean: Money,
    /// The banker's offer in an even mood. With cases to open first, it is the share of the mean that he will offer.
    pub likely_offer: Money,
    /// The offer being weighed: the one on the table, or else the likely one.
    pub offer: Money,
    /// The chance that the contestant's case holds more than `offer`.
    pub case_beats_offer: f64,
    /// Absent while more than [`MAX_CLOSED`](Self::MAX_CLOSED) cases are closed.
    pub play_on: Option<PlayOn>,
}

/// The sure sum that is as good as playing on. Each player should take an offer above theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayOn {
    /// Values money by its square root.
    pub cautious: Money,
    pub neutral: Money,
    /// Values money by its power 1.5.
    pub bold: Money,
}

/// What something is worth to the cautious, the neutral and the bold player.
type Utility = [f64; 3];

impl Advice {
    /// Each further case doubles the work and the memory.
    pub const MAX_CLOSED: usize = 20;

    /// For a game as it stands. It can take a tenth of a second, so work it out once for each offer.
    pub fn for_game(public: &Public) -> Self {
        let closed: Vec<Money> = public.amounts_in_play().collect();
        let on_table = if let Phase::Offer { amount } = public.phase { Some(amount) } else { None };
        let calls: Vec<usize> = calls(&public.board).skip(public.offers.len()).collect();
        let call_at = calls.first().copied().filter(|_| on_table.is_none()).unwrap_or(closed.len());
        Self::new(&closed, public.board.amounts.len(), &calls, call_at, on_table)
    }

    /// As if the banker had just called with these amounts closed, in a game with the classic board's rounds.
    pub fn for_amounts(closed: &[Money]) -> Result<Self, Refusal> {
        Self::for_board(closed, &Options::classic())
    }

    /// As if the banker had just called with these amounts closed, in a game with the rounds of `board`.
    pub fn for_board(closed: &[Money], board: &Options) -> Result<Self, Refusal> {
        board.check()?;
        if !(1..=Options::MAX_CASES).contains(&closed.len()) {
            return Err(Refusal::CaseCount { min: 1, max: Options::MAX_CASES });
        }
        if closed.iter().any(|&amount| amount > Money::MAX) {
            return Err(Refusal::AmountTooLarge { max: Money::MAX.0 / 100 });
        }
        let mut later: Vec<usize> = calls(board).filter(|&left| left <= closed.len()).collect();
        if later.first() == Some(&closed.len()) {
            later.remove(0);
        }
        let first_call = calls(board).next().unwrap_or(closed.len());
        Ok(Self::new(closed, board.amounts.len(), &later, first_call, None))
    }

    /// The likely offer comes when at most `call_at` cases are closed.
    fn new(closed: &[Money], cases: usize, calls: &[usize], call_at: usize, on_table: Option<Money>) -> Self {
        let mean = Money::mean(closed);
        let likely_offer = if call_at < closed.len() {
            Money(mean.0 * banker::share(call_at, cases) / 1000)
        } else {
            banker::offer(closed, cases, Mood::EVEN)
        };
        let offer = on_table.unwrap_or(likely_offer);
        let better = closed.iter().filter(|&&amount| amount > offer).count();
        Self {
            mean,
            likely_offer,
            offer,
            case_beats_offer: better as f64 / closed.len().max(1) as f64,
            play_on: (closed.len() <= Self::MAX_CLOSED).then(|| sure_sums(play_on(closed, cases, calls))),
        }
    }
}

/// How many cases are closed at each of the banker's calls. He calls twice on the last two, around the swap.
fn calls(board: &Options) -> impl Iterator<Item = usize> {
    board.rounds.iter().chain(&[0]).scan(board.amounts.len(), |closed, &opened| {
        *closed = closed.saturating_sub(opened);
        Some(*closed)
    })
}

/// One case is worth what it holds. A larger set is worth the average of the sets with one case fewer, or the offer
/// if the banker calls there and it is better. The memo is indexed by a set's bits, and filled smallest first.
fn play_on(closed: &[Money], cases: usize, calls: &[usize]) -> Utility {
    let mut calls_at = [0; Advice::MAX_CLOSED + 1];
    calls.iter().filter(|&&left| left <= closed.len()).for_each(|&left| calls_at[left] += 1);
    let mut memo: Vec<Utility> = vec![[0.0; 3]; 1 << closed.len()];
    let mut amounts = Vec::new();
    for set in 1..memo.len() {
        let size = set.count_ones() as usize;
        let mut worth = match size {
            1 => utility(closed[set.trailing_zeros() as usize]),
            _ => members(set).map(|case| memo[set ^ 1 << case]).fold([0.0; 3], add).map(|sum| sum / size as f64),
        };
        for _ in 0..calls_at[size] {
            amounts.clear();
            amounts.extend(members(set).map(|case| closed[case]));
            worth = with_call(worth, |mood| banker::offer(&amounts, cases, Mood(mood)));
        }
        memo[set] = worth;
    }
    memo[memo.len() - 1]
}

/// The better of the offer and `refusing`, averaged over every mood.
fn with_call(refusing: Utility, offer: impl Fn(u64) -> Money) -> Utility {
    let best = |mood| {
        let taking = utility(offer(mood));
        from_fn(|player| taking[player].max(refusing[player]))
    };
    let (worst_mood, best_mood) = Mood::RANGE.into_inner();
    let at_best = best(best_mood);
    if at_best == refusing {
        return refusing;
    }
    let rest = sum_rising(&best, (worst_mood, best(worst_mood)), (best_mood, at_best));
    add(rest, at_best).map(|sum| sum / (best_mood - worst_mood + 1) as f64)
}

/// The sum of `f` over `from..to`. It never falls, so a stretch with equal ends is flat; rounding makes most so.
fn sum_rising(f: &impl Fn(u64) -> Utility, (from, first): (u64, Utility), (to, last): (u64, Utility)) -> Utility {
    if first == last || to - from == 1 {
        return first.map(|each| each * (to - from) as f64);
    }
    let middle = from.midpoint(to);
    let middle = (middle, f(middle));
    add(sum_rising(f, (from, first), middle), sum_rising(f, middle, (to, last)))
}

fn utility(amount: Money) -> Utility {
    let cents = amount.0 as f64;
    [cents.sqrt(), cents, cents * cents.sqrt()]
}

fn sure_sums([cautious, neutral, bold]: Utility) -> PlayOn {
    let money = |cents: f64| Money(cents.round() as u64);
    PlayOn { cautious: money(cautious.powi(2)), neutral: money(neutral), bold: money(bold.cbrt().powi(2)) }
}

fn add(a: Utility, b: Utility) -> Utility {
    from_fn(|player| a[player] + b[player])
}

fn members(mut set: usize) -> impl Iterator<Item = usize> {
    (0..set.count_ones()).map(move |_| {
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        lowest
    })
}
