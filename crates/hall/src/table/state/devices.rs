//! Which device has which seat or the remote, and how one is given to another.

use games::Seat;

use super::State;
use crate::table::pairing::{Remote, Voucher};
use crate::token::fresh_digits;
use crate::{Answer, Exit, Grant, Problem, Result, Role, Standing, Token, Who};

const EXITS_REMEMBERED: usize = 100;

impl State {
    pub fn role(&self, who: &Who) -> Role {
        let digest = match who {
            Who::Host => return Role::Host,
            Who::Stranger => return Role::Watcher,
            Who::Device(token) => token.digest(),
        };
        if self.settings.remotes.iter().any(|remote| remote.is(&digest)) {
            return Role::Remote;
        }
        self.seat_with(&digest).map_or(Role::Watcher, Role::Seat)
    }

    /// A door's phone has no [`Role`] of its own, so it can do nothing else that a stranger cannot.
    pub fn may_sell(&self, who: &Who) -> bool {
        let is_paired = |token: &Token| self.settings.sellers.iter().any(|seller| seller.is(&token.digest()));
        self.role(who).runs_table() || matches!(who, Who::Device(token) if is_paired(token))
    }

    /// Whether or not the device is also a remote.
    pub fn seat_of(&self, who: &Who) -> Option<Seat> {
        if let Who::Device(token) = who { self.seat_with(&token.digest()) } else { None }
    }

    pub(super) fn seat_with(&self, digest: &str) -> Option<Seat> {
        self.roster.with_token(digest).filter(|&seat| self.standing(seat).is_some_and(Standing::is_present))
    }

    pub(super) fn has_remote(&self, seat: Seat) -> bool {
        self.digest_of(seat).is_some_and(|digest| self.settings.remotes.iter().any(|remote| remote.is(digest)))
    }

    pub fn promote(&mut self, seat: Seat) -> Result<()> {
        if !self.roster.is_seated(seat) {
            return Err(Problem::NoSuchSeat);
        }
        let remote = Remote::new(self.digest_of(seat).ok_or(Problem::NoPhone)?.to_owned());
        self.demote(seat);
        self.settings_mut().remotes.push(remote);
        Ok(())
    }

    pub(super) fn demote(&mut self, seat: Seat) {
        let digest = self.digest_of(seat).map(str::to_owned);
        self.settings_mut().remotes.retain(|remote| Some(&remote.token_digest) != digest.as_ref());
    }

    fn digest_of(&self, seat: Seat) -> Option<&str> {
        self.roster.get(seat)?.token_digest.as_deref()
    }

    /// `None` for a device that has a place here, or never had one.
    pub fn exit_of(&self, token: &Token) -> Option<Exit> {
        let digest = token.digest();
        match self.roster.with_token(&digest).and_then(|seat| self.standing(seat)) {
            _ if self.settings.remotes.iter().any(|remote| remote.is(&digest)) => None,
            Some(Standing::Banned) => Some(Exit::Banned),
            _ if self.settings.remotes.iter().any(|remote| remote.token_digest == digest) => Some(Exit::Unpaired),
            Some(Standing::Removed) => Some(Exit::Removed),
            _ => self.settings.exits.iter().find(|(device, _)| *device == digest).map(|&(_, exit)| exit),
        }
    }

    pub fn issue_voucher(&mut self, seat: Option<Seat>, sells: bool) -> Result<Answer> {
        seat.map_or(Ok(()), |seat| self.require_present(seat))?;
        if seat.is_some_and(|seat| self.roster.is_team(seat)) {
            return Err(Problem::NoSuchSeat);
        }
        let code = fresh_digits(8);
        let vouchers = &mut self.settings_mut().vouchers;
        vouchers.retain(|voucher| (voucher.seat, voucher.sells) != (seat, sells) && voucher.is_live());
        vouchers.push(Voucher::new(&code, seat, sells));
        Ok(Answer { voucher: Some(code), ..Answer::default() })
    }

    /// What the voucher would give. It is not spent.
    pub fn grant_of(&self, code: &str) -> Result<Grant> {
        let voucher = self.settings.vouchers.iter().find(|voucher| voucher.is(code)).ok_or(Problem::VoucherInvalid)?;
        let Some(seat) = voucher.seat else { return Ok(if voucher.sells { Grant::Seller } else { Grant::Remote }) };
        let occupant = self.roster.get(seat).filter(|occupant| occupant.standing.is_present());
        Ok(Grant::Seat { seat, name: occupant.ok_or(Problem::NoSuchSeat)?.name.clone() })
    }

    /// A phone that becomes a remote keeps its seat, but a remote that is given a seat is being lent to a guest.
    pub fn redeem(&mut self, token: &Token, code: &str) -> Result<Grant> {
        self.require_open()?;
        let (grant, digest) = (self.grant_of(code)?, token.digest());
        let settings = self.settings_mut();
        settings.vouchers.retain(|voucher| !voucher.is(code));
        settings.remotes.retain(|remote| remote.is_live() && remote.token_digest != digest);
        settings.sellers.retain(|seller| seller.is_live() && seller.token_digest != digest);
        match grant {
            Grant::Seat { seat, .. } => self.give(seat, digest)?,
            Grant::Remote => settings.remotes.push(Remote::new(digest)),
            Grant::Seller => settings.sellers.push(Remote::new(digest)),
        }
        Ok(grant)
    }

    pub fn unpair_sellers(&mut self) {
        let settings = self.settings_mut();
        settings.vouchers.retain(|voucher| !voucher.sells);
        settings.sellers.clear();
    }

    pub fn unpair(&mut self) {
        self.settings_mut().vouchers.retain(|voucher| voucher.seat.is_some() || voucher.sells);
        for remote in std::mem::take(&mut self.settings.remotes) {
            self.note_exit(remote.token_digest, Exit::Unpaired);
        }
    }

    /// A device holds one seat at a table, and a seat has one device.
    pub(super) fn give(&mut self, seat: Seat, digest: String) -> Result<()> {
        match self.roster.with_token(&digest) {
            Some(held) if held == seat => return Ok(()),
            Some(held) => self.roster.change(held, |occupant| occupant.token_digest = None)?,
            None => {}
        }
        if self.settings.exits.iter().any(|(device, _)| *device == digest) {
            self.settings_mut().exits.retain(|(device, _)| *device != digest);
        }
        if let Some(displaced) = self.roster.get(seat).and_then(|occupant| occupant.token_digest.clone()) {
            self.note_exit(displaced, Exit::SeatMoved);
        }
        self.roster.change(seat, |occupant| (occupant.token_digest, occupant.computer) = (Some(digest), None))
    }

    fn note_exit(&mut self, digest: String, exit: Exit) {
        let exits = &mut self.settings_mut().exits;
        exits.insert(0, (digest, exit));
        exits.truncate(EXITS_REMEMBERED);
    }
}
