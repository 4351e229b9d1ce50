//! What pages are built from: the frame, widgets, drawings and charts. None of it belongs to one game.

pub mod art;
pub mod chart;
mod download;
pub mod faces;
mod fields;
pub mod orders;
pub mod pace;
mod page;
pub mod pictures;
pub mod qr;
pub mod stock;
pub mod voice_picker;
pub mod widgets;

pub use download::{download, download_from_disk};
pub use fields::{FormFields, whole_number};
pub use page::Page;
