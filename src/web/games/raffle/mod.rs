//! A raffle in the browser.

mod form;
mod stage;

use games::raffle::Raffle;

use super::InReview;

impl InReview for Raffle {}
