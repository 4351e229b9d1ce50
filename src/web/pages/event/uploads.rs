//! The lists that were chosen last. No page can put a file back into its form, so the form names one that is kept here.

use std::collections::VecDeque;
use std::sync::Arc;

use axum::body::Bytes;
use hall::Token;
use parking_lot::Mutex;

const KEPT: usize = 4;

#[derive(Clone, Default)]
pub struct Uploads(Arc<Mutex<VecDeque<(String, Bytes)>>>);

impl Uploads {
    /// Returns what to find it by: a random word, a space, and the file's name for the page to show.
    pub fn keep(&self, name: &str, file: Bytes) -> String {
        let (key, mut files) = (format!("{} {name}", Token::fresh().expose()), self.0.lock());
        files.push_front((key.clone(), file));
        files.truncate(KEPT);
        key
    }

    pub fn get(&self, key: &str) -> Option<Bytes> {
        self.0.lock().iter().find(|(kept, _)| kept == key).map(|(_, file)| file.clone())
    }
}
