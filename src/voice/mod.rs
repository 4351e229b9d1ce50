//! The caller's voice: what to say for a ball or a face, and the audio that the hall itself can give it.
//!
//! A screen tries the host's recordings, then its browser's own voice, then espeak-ng.

mod call;
mod espeak;
mod face;
mod phrase;
mod recordings;

pub use call::call;
pub use espeak::Espeak;
pub use face::FaceCall;
pub use phrase::{Length, Phrase};
pub use recordings::{Recordings, usual_place};
