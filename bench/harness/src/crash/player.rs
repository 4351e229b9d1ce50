//! Plays one table without a pause, round after round, across kills.

use games::{Kind, Options, Seat};
use hall::{Cast, Command, Problem, TableView};

use super::ledger::Ledger;
use crate::Result;
use crate::host::Host;
use crate::kermes::Kermes;
use crate::moves::Move;

const PLAYERS: usize = 4;

pub struct Player {
    pub code: String,
    pub kind: Kind,
    pub ledger: Ledger,
    host: Host,
    seats: Vec<Seat>,
    guests: usize,
    unanswered: Option<Move>,
}

impl Player {
    pub async fn sit_down(hall: &Kermes, options: Options) -> Result<Self> {
        let (code, kind) = (hall.new_table().await?, options.kind());
        let mut host = Host::at(hall, &code).await?;
        host.plan(options).await?;
        let (ledger, seats) = (Ledger::default(), Vec::new());
        let mut player = Self { code, kind, ledger, host, seats, guests: 0, unanswered: None };
        for _ in 0..PLAYERS {
            player.unanswered = Some(player.new_guest());
            player.send().await?;
        }
        player.seats.clone_from(&player.host.view.arrivals);
        Ok(player)
    }

    /// Sends the unanswered order again, unchanged, as a page does.
    pub async fn come_back(&mut self, hall: &Kermes) -> Result {
        self.host = Host::at(hall, &self.code).await?;
        if let Some(problem) = &self.host.view.problem {
            return Err(format!("The table of {} came back with a problem: {problem:?}", self.kind.id()).into());
        }
        self.ledger.note_results(&self.host.view);
        if let Some(fact) = self.unanswered.as_ref().map(|unanswered| unanswered.fact.clone()) {
            self.ledger.resent += 1;
            if let (Some(_), Some(fact)) = (self.send().await?, fact) {
                self.ledger.allow(fact);
            }
        }
        Ok(())
    }

    /// An error means that the hall has gone.
    pub async fn make_a_move(&mut self) -> Result {
        let view = TableView::clone(&self.host.view);
        let (cast, audience) = match self.kind {
            Kind::Deal => self.seats.split_at(1),
            _ => (&self.seats[..], &self.seats[..]),
        };
        let start = Command::start(Cast::Chosen(cast.to_vec()));
        let next = Move::choose(&view, audience).unwrap_or_else(|| Move::new(&view, start, Some("dealt".into())));
        self.unanswered = Some(if fastrand::u8(..50) == 0 { self.new_guest() } else { next });
        match self.send().await? {
            Some(_) => self.host.refresh().await,
            None => Ok(()),
        }
    }

    fn new_guest(&mut self) -> Move {
        self.guests += 1;
        let name = format!("Invitada {}", self.guests);
        Move::new(&self.host.view, Command::Add { name: name.clone() }, Some(format!("seat {name}")))
    }

    async fn send(&mut self) -> Result<Option<Problem>> {
        let order = self.unanswered.as_ref().ok_or("There is no order to send.")?.order.clone();
        let refusal = self.host.try_order(order).await?;
        let fact = self.unanswered.take().and_then(|answered| answered.fact);
        if refusal.is_none() {
            self.ledger.acknowledge(fact);
            self.ledger.note_results(&self.host.view);
        }
        Ok(refusal)
    }
}
