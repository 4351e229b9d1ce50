//! How the costs of one table grow with its crowd.

use std::path::Path;

use crate::Result;
use crate::figures::Figures;
use crate::load::runs::{self, Size};

/// Growth is linear if a cost's `_times` is that of the phones.
pub async fn run(binary: &Path, few: usize, many: usize) -> Result<Figures> {
    let costs = async |phones| -> Result<_> {
        let (run, _) = runs::kermes(binary, Size { phones, balls: 5, deck: false }, false).await?;
        Ok([
            ("phones", phones as f64),
            ("mib_over_idle", run.get("rss_mib") - run.get("idle_mib")),
            ("cpu_ms_a_ball", run.get("cpu_us_per_message") * phones as f64 / 1e3),
            ("p99_ms", run.get("p99_ms")),
            ("join_s", run.get("join_s")),
        ])
    };
    let pairs = costs(few).await?.into_iter().zip(costs(many).await?);
    Ok(pairs.fold(Figures::default(), |figures, ((name, few), (_, many))| {
        figures
            .with(format!("{name}_few"), few)
            .with(format!("{name}_many"), many)
            .with(format!("{name}_times"), many / few)
    }))
}
