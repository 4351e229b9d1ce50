//! Questions for a [`Kind`], some [`Options`] or a [`Public`] view of any game. Each is passed on to that game, whose
//! [`Hosting`] or [`Views`] documents it.

use crate::cards::{Faces, Format};
use crate::{Hosting, Intake, Kind, LastBall, Options, Participant, Pool, Public, Refusal, Views, with_game};

impl Kind {
    pub fn id(self) -> &'static str {
        with_game!(self, |G| G::ID)
    }

    pub fn takes_turns(self) -> bool {
        with_game!(self, |G| G::TAKES_TURNS)
    }

    pub fn is_paced(self) -> bool {
        with_game!(self, |G| G::IS_PACED)
    }

    pub fn is_numbered(self) -> bool {
        with_game!(self, |G| G::IS_NUMBERED)
    }

    pub fn usual_options(self) -> Options {
        with_game!(self, |G| G::usual_options().into())
    }
}

impl Options {
    pub fn kind(&self) -> Kind {
        with_game!(@kind Options self)
    }

    pub fn check(&self) -> Result<(), Refusal> {
        with_game!(self, |G, Options(options)| G::check_options(options))
    }

    pub fn most_players(&self) -> Option<usize> {
        with_game!(self, |G, Options(options)| G::most_players(options))
    }

    /// The game that a crowd can play first, to choose this round's only player.
    pub fn qualifier(&self) -> Option<Self> {
        (self.most_players() == Some(1)).then(|| Kind::QUALIFIER.usual_options())
    }

    pub fn paper_format(&self) -> Option<Format> {
        with_game!(self, |G, Options(options)| G::paper_format(options))
    }

    pub fn faces(&self) -> Option<Faces> {
        with_game!(self, |G, Options(options)| G::faces(options))
    }

    pub fn intake(&self) -> Intake {
        with_game!(self, |G, Options(options)| G::intake(options))
    }

    pub fn takes_paper(&self) -> bool {
        self.paper_format().is_some() || self.intake().sold_cards
    }

    pub fn with_pool(mut self, pool: Pool) -> Self {
        with_game!(&mut self, |G, Options(options)| G::set_pool(options, pool));
        self
    }
}

impl Public {
    pub fn kind(&self) -> Kind {
        with_game!(@kind Public self)
    }

    pub fn mentions(&self) -> Vec<Participant> {
        with_game!(self, |G, Public(public)| G::mentions(public))
    }

    pub fn last_ball(&self) -> Option<LastBall> {
        with_game!(self, |G, Public(public)| G::last_ball(public))
    }

    pub fn has_real_drum(&self) -> bool {
        with_game!(self, |G, Public(public)| G::has_real_drum(public))
    }
}
