//! Cargo sees changes to embedded files, but not new files in an embedded folder. Debug builds read them from disk.

fn main() {
    let is_release = std::env::var("PROFILE").is_ok_and(|profile| profile == "release");
    println!("cargo::rerun-if-changed={}", if is_release { "../../decks" } else { "build.rs" });
}
