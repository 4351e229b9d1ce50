//! What a host would be asked when something fails.

use std::path::{self, PathBuf};

use hall::{DatabaseState, Folder};
use serde::Serialize;

use super::log;
use crate::network::NetworkAddress;
use crate::voice::{Espeak, Length, Recordings};
use crate::words::{Figure, Lang, Language, printable};

/// As JSON, it is what `kermes doctor --json` prints.
#[derive(Serialize)]
pub struct Diagnosis {
    version: &'static str,
    system: String,
    data_folder: String,
    database: DatabaseState,
    /// Of the database.
    format: Option<usize>,
    /// The one that the QR code names comes first.
    addresses: Vec<NetworkAddress>,
    voices: Vec<Voice>,
    log_folder: String,
}

/// What the hall itself can speak with. A browser's own voices are known only to that browser.
#[derive(Serialize)]
struct Voice {
    language: &'static str,
    /// How many balls the host has recorded.
    recordings: usize,
    espeak: bool,
}

impl Diagnosis {
    /// It changes nothing, and works whether or not a hall is open.
    pub async fn of(data: &Folder, espeak: &Espeak) -> hall::Result<Self> {
        let folder = data.clone();
        let database = tokio::task::spawn_blocking(move || folder.inspect()).await?;
        let mut addresses = NetworkAddress::all();
        let chosen = database.guest_url.unwrap_or_default();
        addresses.sort_by_key(|found| !chosen.starts_with(&format!("http://{}:", found.address)));
        let mut voices = Vec::new();
        for language in Language::ALL {
            let recordings = Recordings::list(data, language).await.balls(language).count();
            let espeak = espeak.speak("1".to_owned(), language.tongue(), Length::Full).await.is_some();
            voices.push(Voice { language: language.code(), recordings, espeak });
        }
        let shown = |path: PathBuf| path::absolute(&path).unwrap_or(path).display().to_string();
        Ok(Self {
            version: env!("CARGO_PKG_VERSION"),
            system: format!("{} {}", std::env::consts::OS, std::env::consts::ARCH),
            data_folder: shown(data.path().to_owned()),
            database: database.state,
            format: database.format,
            addresses,
            voices,
            log_folder: shown(log::folder(data)),
        })
    }

    pub fn in_words(&self, lang: Lang) -> Vec<Figure> {
        let figure = |id: &str, value: String| Figure::new(t!(lang, id), printable(&value));
        let database = match self.database {
            DatabaseState::Missing => t!(lang, "doctor-database-missing"),
            DatabaseState::Sound => t!(lang, "doctor-database-sound", format = self.format),
            DatabaseState::Damaged => t!(lang, "doctor-database-damaged"),
            DatabaseState::Newer => t!(lang, "doctor-database-newer", format = self.format),
            DatabaseState::Unreadable => t!(lang, "doctor-database-unreadable"),
        };
        let mut figures = vec![
            figure("doctor-version", format!("{} ({})", self.version, self.system)),
            figure("doctor-data-folder", self.data_folder.clone()),
            figure("doctor-database", database),
        ];
        if self.addresses.is_empty() {
            figures.push(figure("doctor-address", t!(lang, "doctor-no-address")));
        }
        for (index, found) in self.addresses.iter().enumerate() {
            let label = if index == 0 { "doctor-address" } else { "doctor-other-address" };
            figures.push(figure(label, format!("{} ({})", found.address, found.adapter)));
        }
        for &Voice { language, recordings, espeak } in &self.voices {
            let sources = t!(lang, "doctor-voice", recordings = recordings, espeak = espeak.to_string());
            figures.push(Figure::new(t!(lang, "caller-voice-in", language = language), sources));
        }
        figures.push(figure("doctor-log", self.log_folder.clone()));
        figures
    }
}
