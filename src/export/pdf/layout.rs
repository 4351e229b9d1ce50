//! The size of the paper, and how many cards share a page.

use games::cards::Format;
use serde::Deserialize;

use crate::export::drawing::canvas::Area;
use crate::words::Region;

/// No ink is nearer than this to the paper's edge: half an inch, and two points for a line's width. Laser printers
/// reach to about 5 mm, but many home inkjets leave half an inch at the foot, which is either side of a landscape page.
pub(super) const MARGIN: f32 = 38.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum PageSize {
    A4,
    #[value(alias = "carta")]
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
pub enum PerPage {
    #[value(name = "1")]
    #[serde(rename = "1")]
    One = 1,
    #[value(name = "2")]
    #[serde(rename = "2")]
    Two = 2,
    #[value(name = "4")]
    #[serde(rename = "4")]
    Four = 4,
    /// With 90 balls, six tickets are one strip.
    #[value(name = "6")]
    #[serde(rename = "6")]
    Six = 6,
}

impl PageSize {
    pub fn usual(region: Option<Region>) -> Self {
        if region.is_some_and(Region::uses_letter_paper) { Self::Letter } else { Self::A4 }
    }

    pub(super) fn area(self, landscape: bool) -> Area {
        let (short, long) = match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        };
        let (width, height) = if landscape { (long, short) } else { (short, long) };
        Area { x: 0.0, y: 0.0, width, height }
    }
}

impl PerPage {
    pub fn usual(format: Format) -> Self {
        if format == Format::Balls90 { Self::Six } else { Self::Four }
    }

    pub fn makes_strips(self, format: Format) -> bool {
        self == Self::Six && format == Format::Balls90
    }

    /// The number of columns, and whether the page is in landscape, chosen to make the cards as large as possible.
    pub fn arrangement(self, format: Format) -> (usize, bool) {
        match (self, format == Format::Balls90) {
            (Self::One, is_ticket) => (1, is_ticket),
            (Self::Two | Self::Six, true) => (1, false),
            (Self::Two, false) | (Self::Four, true) => (2, true),
            (Self::Four | Self::Six, false) => (2, false),
        }
    }
}
