//! Whether memory stays flat over many rounds and reconnections.

use std::path::Path;

use games::bingo;
use hall::Command;

use crate::Result;
use crate::figures::Figures;
use crate::kermes::Kermes;
use crate::party::Party;
use crate::phone::Tap;

const ROUNDS: usize = 100;
const READ_EVERY: usize = 20;

/// In each round every phone gets a card, loses its socket, comes back, and follows the balls to a winner.
pub async fn run(binary: &Path, phones: usize) -> Result<Figures> {
    let hall = Kermes::start(binary).await?;
    let mut party = Party::gather(&hall, phones).await?;
    let mut figures = Figures::default().with("phones", phones as f64);
    for round in 1..=ROUNDS {
        party.deal_bingo(bingo::Options::default()).await?;
        let drops: Vec<usize> = party.crowd.0.iter().map(|phone| phone.seen().drops).collect();
        party.crowd.0.iter().for_each(|phone| phone.tap(Tap::LoseSignal));
        let back =
            party.crowd.until("the phones", |index, seen| seen.drops > drops[index] && seen.screen.hand.is_some());
        back.await?;
        let mut called = 0;
        while party.host.view.unfinished().is_some() {
            party.host.order(Command::Advance).await?;
            called += 1;
        }
        party.crowd.until("the last ball", |_, seen| seen.screen.called == called).await?;
        if round == 1 || round % READ_EVERY == 0 {
            figures = figures.with(format!("rss_mib_round_{round}"), hall.process.rss_mib()?);
        }
    }
    Ok(figures.with("reconnections", party.crowd.0.iter().map(|phone| phone.seen().drops).sum::<usize>() as f64))
}
