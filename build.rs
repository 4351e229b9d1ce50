//! Cargo sees changes to embedded files, but not new files in an embedded folder.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    // Debug builds read these from disk.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=src/web/assets");
        println!("cargo::rerun-if-changed=docs/guide");
    }
}
