//! The licences of whatever is linked into the program, gathered from the sources that Cargo fetched.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::Result;
use crate::shell::{self, cargo, root};

/// How the name of a file of terms begins.
const FILE_NAMES: [&str; 6] = ["licence", "license", "unlicense", "copying", "copyright", "notice"];
/// Folders of a crate from which nothing is linked.
const NOT_LINKED: [&str; 5] = ["benches", "examples", "scripts", "sqlcipher", "tests"];

struct Crate {
    name: String,
    version: String,
    /// An SPDX expression, such as `MIT OR Apache-2.0`.
    licence: String,
    authors: Vec<String>,
    folder: PathBuf,
}

pub fn write(folder: &Path, system: &str) -> Result {
    fs::create_dir(folder)?;
    fs::write(folder.join("third-party.txt"), notices(&linked_crates(system)?)?)?;
    let standard_library = Path::new(&shell::rustc_print("sysroot")?).join("share/doc/rust/COPYRIGHT-library.html");
    if let Err(error) = fs::copy(&standard_library, folder.join("rust-standard-library.html")) {
        eprintln!("Warning: do not publish this archive, which lacks {} ({error}).", standard_library.display());
    }
    Ok(())
}

/// A list of the crates, and then each distinct text once, under those that it covers.
fn notices(crates: &[Crate]) -> Result<String> {
    let mut notices = String::from("Kermés contains these works of others, unchanged.\n");
    notices += "The source of each is the crate of that name and version, in Rust's public registry.\n\n";
    let mut covered = BTreeMap::<String, Vec<String>>::new();
    for each in crates {
        notices += &format!("{} {}: {}\n", each.name, each.version, each.licence);
        for (source, text) in each.texts()? {
            covered.entry(text).or_default().push(format!("{} {} ({source})", each.name, each.version));
        }
    }
    let mut sections: Vec<_> = covered.into_iter().map(|(text, works)| (works.join("\n"), text)).collect();
    sections.sort();
    let rule = "=".repeat(80);
    notices.extend(sections.iter().map(|(works, text)| format!("\n{rule}\n{works}\n{rule}\n\n{text}\n")));
    Ok(notices)
}

/// `cargo metadata` describes every crate of the workspace, and `cargo tree` knows which end up in the program.
fn linked_crates(system: &str) -> Result<Vec<Crate>> {
    let tree =
        ["tree", "--locked", "--package=kermes", "--edges=normal,no-proc-macro", "--prefix=none", "--color=never"];
    let tree = shell::output(cargo().args(tree))?;
    let linked: BTreeSet<Vec<&str>> = tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata =
        shell::output(cargo().args(["metadata", "--locked", "--format-version=1", "--filter-platform", system]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let packages = metadata["packages"].as_array().ok_or("Cargo listed no packages.")?;
    let of_others = packages.iter().filter(|package| !package["source"].is_null()).map(Crate::described);
    Ok(of_others.filter(|each| linked.contains(&vec![&each.name, &*format!("v{}", each.version)])).collect())
}

impl Crate {
    fn described(package: &Value) -> Self {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        Self {
            name: text(&package["name"]),
            version: text(&package["version"]),
            licence: text(&package["license"]),
            authors: package["authors"].as_array().into_iter().flatten().map(text).collect(),
            folder: Path::new(&text(&package["manifest_path"])).with_file_name(""),
        }
    }

    /// Each text, after where it comes from. Those of subfolders count too: the PDF font's licence is in one.
    fn texts(&self) -> Result<Vec<(String, String)>> {
        let mut texts = Vec::new();
        for file in licence_files(&self.folder)? {
            let text = String::from_utf8_lossy(&fs::read(&file)?).replace("\r\n", "\n");
            texts.push((file.strip_prefix(&self.folder)?.display().to_string(), text.trim_end().to_owned()));
        }
        if texts.is_empty() {
            texts.push(("as its manifest declares".into(), self.declared_mit()?));
        }
        if self.name == "libsqlite3-sys" {
            texts.push(("SQLite, which it bundles".into(), self.sqlite_notice()?));
        }
        Ok(texts)
    }

    /// A few crates are published without their licence. The MIT terms are the same as the project's own.
    fn declared_mit(&self) -> Result<String> {
        if self.licence.contains("AND") || !self.licence.split([' ', '/']).any(|choice| choice == "MIT") {
            return Err(format!("{} comes with no text of its licence, “{}”.", self.name, self.licence).into());
        }
        let ours = fs::read_to_string(root().join("LICENSE"))?;
        let terms = &ours[ours.find("Permission is hereby granted").ok_or("LICENSE is not the MIT licence.")?..];
        let holders =
            if self.authors.is_empty() { format!("the authors of {}", self.name) } else { self.authors.join(", ") };
        Ok(format!("MIT License\n\nCopyright (c) {holders}\n\n{}", terms.trim_end()))
    }

    /// SQLite is in the public domain, and says so at the top of its header.
    fn sqlite_notice(&self) -> Result<String> {
        let header = fs::read_to_string(self.folder.join("sqlite3/sqlite3.h"))?;
        let notice = header.lines().skip(1).take_while(|line| !line.starts_with("***"));
        Ok(notice.map(|line| line.trim_start_matches(['*', ' '])).collect::<Vec<_>>().join("\n"))
    }
}

fn licence_files(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.is_dir() && !NOT_LINKED.contains(&&*name) {
            files.extend(licence_files(&path)?);
        } else if FILE_NAMES.iter().any(|start| name.starts_with(start)) && !name.ends_with(".rs") {
            files.insert(path);
        }
    }
    Ok(files)
}
