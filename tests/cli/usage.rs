//! Help, bad usage, and what every command takes from its environment.

use crate::{Machine, Run, assert_says};

#[test]
fn every_command_and_option_is_explained_in_both_languages() {
    let machine = Machine::new();
    for (lang, commands, words) in [
        ("es", "Comandos:\n", ["Uso: kermes", "[OPCIONES]", "Opciones:", "--data <CARPETA>", "--lang <es|en>"]),
        ("en", "Commands:\n", ["Usage: kermes", "[OPTIONS]", "Options:", "--data <DIR>", "--lang <es|en>"]),
    ] {
        let help = |command: &str| {
            let help = machine.run(&format!("{command} --help --lang {lang}")).result();
            assert_says(&help, &words);
            assert!(!help.contains("help-"), "A message is missing:\n{help}");
            help
        };
        let overview = help("");
        let listed = overview.split_once(commands).unwrap().1.lines().take_while(|line| !line.is_empty());
        let names: Vec<&str> = listed.filter_map(|line| line.split_whitespace().next()).collect();
        assert!(names.contains(&"serve") && names.contains(&"records"), "{names:?}");
        for name in names {
            help(name);
        }
    }
    assert!(!machine.path("data").exists());
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(Machine::new().run("--version").result(), format!("kermes {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_usage_is_status_2_with_the_reason_in_the_users_language() {
    let machine = Machine::new();
    for (args, spanish, english) in [
        ("dance", "No se reconoce «dance».", "“dance” is not recognised."),
        ("records --xml", "No se reconoce «--xml».", "“--xml” is not recognised."),
        ("\u{1b}[2J", "No se reconoce «\u{fffd}[2J».", "“\u{fffd}[2J” is not recognised."),
        ("serve --listen", "Falta el valor de --listen <DIRECCIÓN>.", "--listen <ADDR> needs a value."),
        ("--listen 99999", "«99999» no vale para --listen <DIRECCIÓN>.", "“99999” is not valid for --listen <ADDR>."),
        ("--public-url x", "«x» no vale para --public-url <URL>.", "“x” is not valid for --public-url <URL>."),
        ("cards --count 1", "Falta indicar --out <ARCHIVO>.", "Missing: --out <FILE>."),
    ] {
        let error = |lang| machine.run(&format!("--lang={lang} {args}")).failure(2);
        assert_eq!(error("es"), format!("{spanish}\nAgrega --help para ver cómo se usa.\n"));
        assert_eq!(error("en"), format!("{english}\nAdd --help to see how it is used.\n"));
    }
    assert_says(&machine.run("records --lang fr").failure(2), &["fr", "es, en"]);
    assert!(!machine.path("data").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_is_english_under_an_english_locale_and_otherwise_spanish() {
    let machine = Machine::new();
    for (locale, flag, heading) in [
        (&[][..], "", "Uso:"),
        (&[("LANG", "C.UTF-8")], "", "Uso:"),
        (&[("LANG", "fr_FR.UTF-8")], "", "Uso:"),
        (&[("LANG", "en_GB.UTF-8")], "", "Usage:"),
        (&[("LANG", "en_GB.UTF-8"), ("LC_ALL", "es_VE.UTF-8")], "", "Uso:"),
        (&[("LANG", "en_GB.UTF-8")], "--lang es", "Uso:"),
        (&[("LANG", "es_VE.UTF-8")], "--lang EN", "Usage:"),
    ] {
        let help = Run::of(machine.kermes(&format!("{flag} --help")).envs(locale.iter().copied())).result();
        assert!(help.contains(heading), "{locale:?} {flag}: {help}");
    }
}

#[test]
fn the_data_folder_is_the_flags_or_else_the_environments() {
    let machine = Machine::new();
    machine.run("records --data elsewhere").result();
    assert!(machine.path("elsewhere/kermes.db").exists() && !machine.path("data").exists());
    Run::of(machine.kermes("records").env("KERMES_DATA", "named")).result();
    assert!(machine.path("named/kermes.db").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn with_kermes_data_unset_or_empty_the_data_folder_is_the_systems() {
    let (unset, empty) = (Machine::new(), Machine::new());
    Run::of(unset.kermes("records").env_remove("KERMES_DATA")).result();
    Run::of(empty.kermes("records").env("KERMES_DATA", "")).result();
    for machine in [unset, empty] {
        assert!(machine.path(".local/share/kermes/kermes.db").exists());
    }
}
