//! What several commands use.

mod context;
mod failure;
pub mod files;
pub mod output;
pub mod signals;
mod stock;
pub mod values;

pub use context::Context;
pub use failure::{Failure, Outcome, usage_error};
pub use stock::StockArgs;
