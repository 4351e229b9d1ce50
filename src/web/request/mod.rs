//! What a request says: who is asking, in what language and at which table, and how a handler refuses it.

mod at_table;
mod cookies;
mod error;
mod visit;

pub use at_table::{AtEvent, AtTable, ClosedTable, TableMember};
pub use cookies::Cookie;
pub use error::{PageError, Reply, refused_form};
pub use visit::{Notice, Visit};

/// The largest form, in bytes. Routes that take a file raise this for themselves.
pub const FORM_LIMIT: usize = 64 * 1024;
