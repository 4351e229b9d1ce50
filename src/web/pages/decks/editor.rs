//! A host's own deck as a form: filling it in, and saving it as it is typed.

use hall::{Deck, DeckId, Label, OwnDeck, Problem, Store, Token, Tongue, Writer};
use maud::{Markup, html};

use super::files;
use crate::illustrations::dictionary;
use crate::import::deck::{Entry, List, Remark, languages_of};
use crate::web::ui::{FormFields, faces};
use crate::words::Lang;

/// What a list came to.
#[derive(Default)]
pub struct Reading {
    pub list: List,
    pub faults: Vec<Remark>,
    /// Why something that was typed was not saved.
    pub refused: Option<Problem>,
}

impl Reading {
    pub fn of(own: &OwnDeck) -> Self {
        match List::of_text(&own.list) {
            Ok(list) => Self { faults: list.faces(&own.attachments).err().unwrap_or_default(), list, refused: None },
            Err(fault) => Self { faults: vec![fault], ..Self::default() },
        }
    }

    pub fn is_sound(&self) -> bool {
        self.faults.is_empty() && self.refused.is_none()
    }
}

/// A language that is as it would be guessed shows as "automatic", and so goes on following the list.
pub fn fields(lang: Lang, own: &OwnDeck) -> FormFields {
    let (deck, mut fields) = (&own.deck, FormFields::default());
    let (of_faces, of_clues) = languages_of(&deck.faces, lang.language.tongue());
    fields.set("name", &deck.name);
    fields.set("list", &own.list);
    fields.set("revision", own.revision);
    fields.set("page", Token::fresh().expose());
    fields.set_grid(deck.grid);
    for (name, is, guess) in [
        ("language", deck.language, of_faces),
        ("clue_language", deck.clue_language.unwrap_or(deck.language), of_clues),
    ] {
        fields.set(name, if is == guess { String::new() } else { is.to_string() });
    }
    fields
}

/// Saves all that can be saved. A list with faults is kept as it was typed, and a name that is refused stays as it was.
pub async fn save(store: &Store, lang: Lang, id: DeckId, fields: &FormFields) -> hall::Result<(OwnDeck, Reading)> {
    let old = store.own_deck(id).await?;
    let mut own = OwnDeck { list: fields.text("list").replace("\r\n", "\n"), ..old.clone() };
    let mut reading = Reading::of(&own);
    if matches!(reading.faults[..], [Remark::TooManyLetters { .. }]) {
        return Ok((old, reading));
    }
    let faces = reading.list.faces(&own.attachments).unwrap_or_default();
    let (of_faces, of_clues) = languages_of(&faces, lang.language.tongue());
    let chosen = |name| Tongue::ALL.into_iter().find(|language| language.to_string() == fields.text(name));
    let (language, clue_language) =
        (chosen("language").unwrap_or(of_faces), Some(chosen("clue_language").unwrap_or(of_clues)));
    own.deck = Deck { language, clue_language, grid: fields.grid()?, faces, ..own.deck };

    let read = if fields.text("then") == "overwrite" { old.revision } else { fields.parse("revision")? };
    let write =
        |deck| store.save_deck(id, Writer { page: fields.text("page").to_owned(), read }, own.list.clone(), deck);
    let renamed = async {
        let deck = Deck { name: Label::new(fields.text("name"))?, ..own.deck.clone() };
        write(deck.clone()).await.map(|()| deck)
    };
    match renamed.await {
        Ok(deck) => own.deck = deck,
        Err(problem) => reading.refused = write(own.deck.clone()).await.err().or(Some(problem)),
    }
    Ok((own, reading))
}

pub fn list_fields(lang: Lang, here: &str, fields: &FormFields) -> Markup {
    html! {
        // As a draft's, they say which revision the draft was made from.
        @for name in ["revision", "page"] { input type="hidden" name=(name) value=(fields.text(name)) data-draft; }
        label.field.list {
            span { (t!(lang, "deck-list-how")) }
            // A browser drops a line break that opens the box, which would shift the lines that faults name.
            textarea name="list" spellcheck="false" autofocus[fields.text("list").is_empty()] placeholder=(t!(lang, "deck-list-example")) { "\n" (fields.text("list")) }
        }
        .actions {
            (files::chooser(lang, &t!(lang, "deck-upload"), &format!("{here}/list"), false))
            (files::chooser(lang, &t!(lang, "deck-add-photos"), &format!("{here}/photos"), true))
            button.button name="then" value="pictures" { (t!(lang, "deck-choose-pictures")) }
            button.button name="then" value="swap" { (t!(lang, "deck-swap")) }
        }
        (files::outcome(lang))
    }
}

pub fn language_fields(lang: Lang, fields: &FormFields) -> Markup {
    let name = |language: Tongue| t!(lang, format!("tongue-{language}"));
    let sides = [("language", "deck-language"), ("clue_language", "deck-clue-language")];
    html! {
        .pair {
            @for (field, label) in sides {
                label.field {
                    span { (t!(lang, label)) }
                    select name=(field) {
                        option value="" { (t!(lang, "deck-language-automatic")) }
                        @for language in Tongue::ALL { option value=(language) selected[fields.text(field) == language.to_string()] { (name(language)) } }
                    }
                }
            }
        }
    }
}

/// All that is wrong, how the list was read, and a question for each picture that has no text.
pub fn remarks(lang: Lang, own: &OwnDeck, reading: &Reading) -> Markup {
    let unnamed = reading.list.entries.iter().filter_map(|entry| Some((entry, entry.lone_picture()?)));
    html! {
        @if let Some(problem) = &reading.refused { p.misread { (lang.problem(problem)) } }
        @if reading.refused == Some(Problem::DeckChanged) {
            .actions {
                button.button.small.danger name="then" value="overwrite" { (t!(lang, "deck-overwrite")) }
                button.button.small.danger name="then" value="discard" { (t!(lang, "deck-discard")) }
            }
        }
        (listed(lang, "misread", &reading.faults))
        (listed(lang, "dim", &reading.list.notes))
        @for (entry, picture) in unnamed.take(12) { (ask_for_text(lang, own, entry, picture)) }
    }
}

/// The box has no line numbers, so each remark can select its line.
fn listed(lang: Lang, class: &str, remarks: &[Remark]) -> Markup {
    let lines = remarks.iter().take(Remark::SHOWN).map(Remark::line).chain([None]);
    html! {
        @for (words, line) in Remark::all_in_words(remarks, lang).into_iter().zip(lines) {
            p.(class) { (words) @if let Some(line) = line { " " button.to-line type="button" data-shows=(line) { (t!(lang, "deck-show-line")) } } }
        }
    }
}

fn ask_for_text(lang: Lang, own: &OwnDeck, entry: &Entry, written: &str) -> Markup {
    let Some(picture) = entry.picture(&own.attachments) else { return html! {} };
    html! {
        label.field.unnamed data-fresh={ (entry.line) (written) } {
            img src=(faces::address(&picture, true)) alt="";
            span { (t!(lang, "deck-name-picture", line = entry.line)) }
            input data-line=(entry.line) data-picture=(written) autocomplete="off" placeholder=[dictionary::name_of(written, own.deck.language)];
        }
    }
}
