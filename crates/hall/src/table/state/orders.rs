//! Carrying out an order: whether its sender may, whether it has come before, and what it does.

use super::State;
use crate::table::answers::key;
use crate::table::change::Change;
use crate::{Answer, Command, Label, Order, Problem, Result, Role, Standing, Who};

const LONGEST_ID: usize = 64;

impl State {
    pub fn order(&mut self, who: &Who, order: Order) -> Result<Answer> {
        let role = self.role(who);
        let unapproved = matches!(role, Role::Seat(seat) if !self.roster.is_seated(seat));
        if unapproved || !role.may(&order, self.kind()) {
            return Err(Problem::NotAllowed);
        }
        if !(1..=LONGEST_ID).contains(&order.id.len()) {
            return Err(Problem::Malformed);
        }
        let id = order.id.clone();
        if let Some(answer) = self.transient.answers.find(role, &id) {
            return answer;
        }
        let is_current = order.seen == Some(self.decision());
        let is_stored = role.runs_table() && order.command.is_lasting();
        let answer = self.carry_out(role, order);
        if is_stored && let Ok(Answer { voucher, .. }) = &answer {
            self.changes.push(Change::Obeyed { key: key(role, &id), voucher: voucher.clone() });
        }
        let answer = answer.map(|answer| Answer { led_to: is_current.then(|| self.decision()), ..answer });
        self.transient.answers.keep(role, &id, answer.clone());
        answer
    }

    fn carry_out(&mut self, role: Role, Order { seen, seat, command, .. }: Order) -> Result<Answer> {
        self.require_open()?;
        let person = if let Role::Seat(own) = role { Some(own) } else { seat };
        let seat = person.map(|person| self.roster.side(person));
        match command {
            Command::Play(action) => self.play(role, seat, seen, action)?,
            Command::Typed(text) => {
                let round = self.round.as_ref().ok_or(Problem::NoRound)?;
                let deck = round.presentation.deck.as_ref().filter(|_| round.options.paper_format().is_some());
                let text = deck.map(|deck| deck.as_numbers(&text)).unwrap_or(Ok(text))?;
                self.play(role, seat, seen, round.game.read_move(&text)?)?;
            }
            Command::Vote { deal } => self.vote(seat.ok_or(Problem::NoSuchSeat)?, seen, deal)?,
            Command::Team(name) => self.join_team(role, person.ok_or(Problem::NoSuchSeat)?, &name)?,
            Command::Advance => self.advance(seen)?,
            Command::Pause => self.transient.paused = true,
            Command::Resume => {
                self.transient.paused = false;
                self.transient.problem.take_if(|problem| *problem == Problem::FellBehind);
            }
            Command::Pace(pace) => self.set_pace(pace)?,
            Command::Leave => self.leave(seen)?,
            Command::Abandon => self.abandon(seen)?,
            Command::Again => self.again(seen)?,
            Command::Finish => self.finish(seen)?,
            Command::NameWinner { card, name } => self.name_winner(card, &name)?,
            Command::Accept { card, name } => self.accept_outside(role, seen, card, &name)?,
            Command::Check(serial) => self.play(role, None, seen, self.check_paper(&serial)?)?,
            Command::Repeat => self.transient.repeats += 1,
            Command::Programme { rounds, next } => self.settings_mut().programme.replace(rounds, next)?,
            Command::AddPart(plan) => self.settings_mut().programme.add(plan)?,
            Command::ChangePart { part, plan } => self.settings_mut().programme.change(part, plan)?,
            Command::RemovePart(part) => self.settings_mut().programme.remove(part)?,
            Command::MovePart { part, before } => self.settings_mut().programme.put_before(part, before)?,
            Command::PlayNext(part) => self.settings_mut().programme.play_next(part)?,
            Command::Start { cast, phrase, part } => self.start_next(seen, part, cast, &phrase)?,
            Command::Name(name) => self.settings_mut().name = Label::new(&name)?,
            Command::Details(details) => self.settings_mut().details = details.check().map(|()| *details)?,
            Command::Printing(printing) => self.settings_mut().printing = printing,
            Command::SoldOnly(sold_only) => {
                let settings = self.settings_mut();
                (settings.sold_only, settings.deals_anyway) = (sold_only, false);
            }
            Command::FreeKey { card, from } => self.free_key(card, from)?,
            Command::Rehearse(on) => self.rehearse(on)?,
            Command::Door(door) => self.set_door(door)?,
            Command::ChangeDoor(change) => self.set_door(self.settings.door.changed(change))?,
            Command::Add { name } => self.add(&name)?,
            Command::AddComputers { name, skill, count } => self.add_computers(&name, skill, count)?,
            Command::Approve(seat) => self.approve(seat)?,
            Command::Rename { seat, name } => self.rename(seat, &name)?,
            Command::Remove(seat) => self.dismiss(seat, Standing::Removed)?,
            Command::Ban(seat) => self.dismiss(seat, Standing::Banned)?,
            Command::Readmit(seat) => self.readmit(seat)?,
            Command::HandOver(seat) => return self.issue_voucher(Some(seat), false),
            Command::SeatRequest { number, give } => self.answer_seat_request(number, give)?,
            Command::Pair => return self.issue_voucher(None, false),
            Command::PairSeller => return self.issue_voucher(None, true),
            Command::UnpairSellers => self.unpair_sellers(),
            Command::Promote(seat) => self.promote(seat)?,
            Command::Unpair => self.unpair(),
            Command::Close => {
                self.rehearse(false)?;
                self.put_round_away();
                self.unpair();
                self.unpair_sellers();
                self.closed = true;
                self.changes.push(Change::Closed);
            }
        }
        Ok(Answer::default())
    }
}
