//! The kinds of screen that look at a table.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Screen {
    /// The one screen of a classic game, or of the caller.
    Shared,
    Tv,
    /// The TV, when it is also the host's only screen.
    HostTv,
    Remote,
    /// A phone. It turns into a [`Player`](Self::Player) while its seat takes turns in a game.
    #[serde(rename = "phone")]
    Crowd,
    #[serde(skip)]
    Player,
}

impl Screen {
    pub fn id(self) -> &'static str {
        match self {
            Self::Shared => "shared",
            Self::Tv => "tv",
            Self::HostTv => "host-tv",
            Self::Remote => "remote",
            Self::Crowd | Self::Player => "phone",
        }
    }

    /// Whether its cells and cases can be pressed.
    pub fn plays(self) -> bool {
        self != Self::Tv
    }

    pub fn runs_table(self) -> bool {
        matches!(self, Self::Shared | Self::HostTv | Self::Remote)
    }

    /// Whether it shows the way in.
    pub fn invites(self) -> bool {
        matches!(self, Self::Tv | Self::HostTv | Self::Remote)
    }

    /// Whether it is laid out afresh for a phone on its side. A TV is not, since a phone that is the TV is being mirrored.
    pub fn is_handheld(self) -> bool {
        !matches!(self, Self::Tv | Self::HostTv)
    }

    /// Whether the caller's voice comes out of it.
    pub fn speaks(self) -> bool {
        matches!(self, Self::Shared | Self::Tv | Self::HostTv)
    }
}
