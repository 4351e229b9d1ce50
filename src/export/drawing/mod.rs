//! The one layout of a card, and the drawing that it is made of, whatever it is drawn on.

pub mod canvas;
pub mod card;
mod faces;
mod paragraph;
mod picture;
pub mod pixels;
mod stationery;
mod typeface;

pub use faces::Faces;
pub use picture::Picture;
pub use stationery::{PrintedKeys, Stationery};
pub use typeface::Typeface;
