//! What the hosts and the guests do.

use games::bingo::{Action, Drum, Marking, Options, Pattern, Phase, Ties};
use games::cards::Ball;
use games::{Participant, Private, Public, Seat, Secret};
use hall::{Cast, Command, Label, Order, PartState, Plan, Presentation, Problem, Serial, SeriesId, Who};

use super::{FORMAT, Model, Round};
use crate::fixture::guest;
use crate::playing::{ask, play};

impl Model {
    pub async fn act(&mut self) {
        // With one part, the programme would repeat it on purpose.
        while self.table.view().coming.is_none_or(|coming| coming.of.is_none()) {
            let plan = self.new_plan();
            self.order(0, Command::AddPart(plan)).await;
        }
        let host = self.dice.below(2);
        if self.dice.below(6) > 0 {
            (self.hosts[host].view, self.hosts[host].parts) =
                (self.table.view(), self.table.watch_as_host().borrow().programme.clone());
        }
        let seat = Seat(1 + self.dice.below(self.names_used.min(8) + 1) as u32);
        match self.dice.below(50) {
            0 => self.restart().await,
            1 | 2 => self.send_again(host).await,
            3..8 => self.join().await,
            8 => _ = self.order(host, Command::Remove(seat)).await,
            9 => _ = self.order(host, Command::Ban(seat)).await,
            10..13 => _ = self.order(host, Command::Readmit(seat)).await,
            13..17 => self.edit_programme(host).await,
            17..20 => {
                let phone = Who::Device(self.phones[self.dice.below(4)].clone());
                _ = ask(&self.table, phone, play(Action::Claim)).await;
            }
            _ => self.play_on(host).await,
        }
    }

    /// As their screen had it, which may be out of date.
    async fn order(&mut self, host: usize, command: Command) -> bool {
        let order = Order::new(Some(self.hosts[host].view.decision), command.clone());
        let planned = self.table.watch_as_host().borrow().programme.clone();
        let answer = self.table.order(self.hosts[host].who.clone(), order.clone()).await;
        if answer == Err(Problem::Stale) {
            self.note("stale");
        }
        if answer.is_err() {
            return false;
        }
        // One with no `seen` is the one that would count twice.
        self.hosts[host].last_obeyed = Some(Order { seen: None, ..order });
        if let Command::ChangePart { part, .. } | Command::RemovePart(part) = &command {
            self.planned.remove(planned.iter().find(|it| it.id == *part).unwrap().plan.presentation.prize(0).unwrap());
        }
        match command {
            Command::AddPart(plan) | Command::ChangePart { plan, .. } => {
                _ = self.planned.insert(plan.presentation.prize(0).unwrap().into())
            }
            Command::Remove(seat) | Command::Ban(seat) => {
                self.round.ever_absent.insert(Participant::Seat(seat));
                self.note("dismissal");
            }
            Command::Play(games::Action::Bingo(Action::Void(winner))) => {
                self.round.voided.insert(winner);
                self.note("void");
            }
            Command::Play(games::Action::Bingo(
                Action::Replace { .. } | Action::Insert { .. } | Action::TakeBack(_),
            )) => self.note("correction"),
            Command::Abandon => self.note("abandon"),
            _ => {}
        }
        true
    }

    async fn restart(&mut self) {
        let before = self.table.view();
        self.hall = self.hall.after_crash().await;
        self.table = self.hall.table(&before.code).await.unwrap();
        let after = self.table.view();
        assert_eq!(
            (after.decision, after.coming, &after.paper_scoreboard),
            (before.decision, before.coming, &before.paper_scoreboard)
        );
        self.note("restart");
        for host in 0..2 {
            self.send_again(host).await;
        }
    }

    async fn send_again(&mut self, host: usize) {
        let Some(order) = self.hosts[host].last_obeyed.clone() else { return };
        let before = self.table.view();
        self.table.order(self.hosts[host].who.clone(), order).await.unwrap();
        let after = self.table.view();
        assert_eq!((after.decision, after.coming), (before.decision, before.coming), "it counted twice");
        self.note("resend");
    }

    /// Under the phone's usual name, or now and then a new one.
    async fn join(&mut self) {
        let phone = self.dice.below(4);
        self.names_used += 1;
        let name =
            if self.dice.below(4) == 0 { format!("Pablo {}", self.names_used) } else { format!("Invitado {phone}") };
        _ = self.table.join(self.phones[phone].clone(), guest(&name)).await;
    }

    async fn edit_programme(&mut self, host: usize) {
        let ids: Vec<_> =
            self.hosts[host].parts.iter().filter(|part| part.state == PartState::ToCome).map(|part| part.id).collect();
        let (Some(&part), Some(&before)) = (ids.get(self.dice.below(ids.len() + 1)), ids.first()) else {
            let plan = self.new_plan();
            self.order(host, Command::AddPart(plan)).await;
            return;
        };
        // To play an abandoned part again is to choose to give its prize again.
        let was_abandoned = self
            .table
            .watch_as_host()
            .borrow()
            .programme
            .iter()
            .any(|it| it.id == part && it.state == PartState::Abandoned);
        let command = match self.dice.below(4) {
            0 => Command::RemovePart(part),
            1 if !was_abandoned => Command::PlayNext(part),
            2 => Command::MovePart { part, before },
            _ => Command::ChangePart { part, plan: self.new_plan() },
        };
        self.order(host, command).await;
    }

    fn new_plan(&mut self) -> Plan {
        let options = Options {
            format: FORMAT,
            drum: Drum::Real,
            stages: [Pattern::Line, Pattern::Full][..1 + usize::from(self.dice.below(4) == 0)].to_vec(),
            marking: [Marking::Automatic, Marking::ByHand][self.dice.below(2)],
            ties: [Ties::Shared, Ties::HighBall][self.dice.below(2)],
            ..Options::default()
        };
        let prizes = [(); 2].map(|()| Label::new(&format!("premio {}", self.dice.below(1 << 30))).unwrap()).into();
        Plan { presentation: Presentation { prizes, ..Presentation::default() }, ..Plan::new(options) }
    }

    async fn play_on(&mut self, host: usize) {
        let Some(Public::Bingo(game)) = self.hosts[host].view.round.as_ref().map(|round| round.game.clone()) else {
            return self.start(host).await;
        };
        let in_drum: Vec<Ball> = FORMAT.drum().filter(|ball| !game.called.contains(ball)).collect();
        let mut any = |balls: &[Ball]| balls.get(self.dice.below(balls.len().max(1))).copied().unwrap_or(Ball(1));
        let (out, new) = (any(&game.called), any(&in_drum));
        let winner = game.stage_winners().and_then(|winners| winners.holders.first().copied());
        let command = match (self.dice.below(40), game.phase, winner) {
            (0, ..) => play(Action::TakeBack(out)),
            (1 | 2, ..) => play(Action::Replace { ball: out, with: new }),
            (3, ..) => play(Action::Insert { ball: new, before: out }),
            (4, ..) => Command::Abandon,
            (5..15, _, Some(winner)) => play(Action::Void(winner)),
            (_, Phase::Over, _) => Command::Leave,
            (_, Phase::StageWon, _) => Command::Advance,
            (5..10, Phase::Drawing, _) if game.needs_claims && game.called.len() > 8 => play(Action::Halt),
            (_, Phase::Drawing, _) if in_drum.is_empty() => Command::Advance,
            (_, Phase::Drawing, _) => play(Action::Enter(new)),
            (_, Phase::Claims, _) => {
                self.everyone_shows_their_cards().await;
                play(Action::Confirm)
            }
        };
        self.order(host, command).await;
    }

    /// So that the earliest card must win, and not merely the earliest that was claimed.
    async fn everyone_shows_their_cards(&self) {
        for &holder in self.round.cards.keys() {
            let order = match holder {
                Participant::Seat(seat) => Order { seat: Some(seat), ..Order::new(None, play(Action::Claim)) },
                Participant::Paper(number) => {
                    Order::new(None, Command::Check(Serial { series: SeriesId(1), number }.to_string()))
                }
                Participant::Outside(_) | Participant::Ticket(_) => continue,
            };
            _ = self.table.order(Who::Host, order).await;
        }
    }

    async fn start(&mut self, host: usize) {
        let secret = serde_json::to_string(&Secret::from_seed(&self.dice.below(1 << 30).to_string())).unwrap();
        let sql = "UPDATE tables SET arrangements = json_set(arrangements, '$.next_secret', json(?))";
        self.hall.sql().execute(sql, [secret]).unwrap();
        // Any change of the nicknames has the tables read again.
        self.hall.switch_nicknames(false).await.unwrap();
        let part = self.hosts[host].view.coming.map(|coming| coming.part);
        if !self.order(host, Command::Start { cast: Cast::Everyone, phrase: String::new(), part }).await {
            return;
        }
        self.round = Round {
            cards: (1..).map(Participant::Paper).zip(self.paper.iter().copied()).collect(),
            ..Round::default()
        };
        for row in self.table.find_seats(String::new()).await.unwrap() {
            if let Some(Private::Bingo(own)) = self.table.seat_view(row.seat).await.unwrap().game {
                self.round.cards.insert(Participant::Seat(row.seat), own.cards[0]);
            }
        }
    }
}
