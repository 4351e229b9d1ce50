//! The kinds of table, which their codes tell apart.

/// Quick games of Memoria and of Trato o no trato, which no record counts.
pub const PRACTICE: &str = "practice";
pub const QUICK_DEAL: &str = "quick-deal";
/// Calling for cards that Kermés did not print.
pub const CALLER: &str = "caller";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableKind {
    /// One game on the host's one screen. It never closes, and its code is a word.
    Classic,
    /// The same, but it can have more screens and a remote.
    Caller,
    /// It has guests and a programme, and a code of digits.
    Free,
}

impl TableKind {
    pub fn of(code: &str) -> Self {
        match code {
            CALLER => Self::Caller,
            _ if code.starts_with(|c: char| c.is_ascii_digit()) => Self::Free,
            _ => Self::Classic,
        }
    }
}
