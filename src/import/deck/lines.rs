//! A list that is text: finding what stands between a clue and its answer, or between one word and the next.

use html5gum::{Token, Tokenizer};

use super::entry::at_equals;
use super::{Entry, List, Remark, columns};
use crate::import::sheet::{self, Cell, Row};

/// What a flash-card site lets its users put between the two sides.
const SIGNS: &str = "/\\|-–—:;>~#*@→";

pub(super) fn read(text: &str) -> Result<List, Remark> {
    if text.starts_with("#separator:") || text.starts_with("#html:") {
        return anki(text);
    }
    let mut lines: Vec<(usize, &str)> = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    if let Some(items) = lines.iter().map(|&(number, line)| Some((number, without_bullet(line)?))).collect() {
        lines = items;
    }
    let most_have = |has: &dyn Fn(&str) -> bool| 2 * lines.iter().filter(|(_, line)| has(line)).count() >= lines.len();
    if most_have(&|line| line.contains('\t')) {
        return Ok(columns::read(tabbed(text)?));
    }
    let tables = [b';', b','].into_iter().filter(|&sign| most_have(&|line| has_separator(line, sign.into())));
    let mut tables: Vec<Vec<Row>> = tables.map(|sign| rows(text, sign)).collect::<Result<_, _>>()?;
    let is_headed = tables.iter().any(|rows| columns::has_heading(rows));
    if !is_headed && most_have(&|line| at_equals(line).is_some()) {
        return Ok(each_line(&lines, at_equals));
    }
    if let Some(sign) = own_separator(&lines).filter(|_| !is_headed) {
        return Ok(each_line(&lines, |line| line.rsplit_once(&sign)));
    }
    // Two cells a line are a clue and its answer, and more are a run of words, unless a heading says that they are columns.
    let is_table =
        |rows: &Vec<Row>| columns::has_heading(rows) || (rows.len() > 1 && rows.iter().all(|row| row.width <= 2));
    Ok(match (tables.iter().position(is_table), tables.first()) {
        (Some(index), _) => columns::read(tables.swap_remove(index)),
        (None, Some(rows)) => {
            let entries = rows.iter().flat_map(|row| row.texts().map(|text| entry(row.line, text, at_equals)));
            List { entries: entries.collect(), notes: Vec::new() }
        }
        (None, None) => each_line(&lines, at_equals),
    })
}

fn each_line(lines: &[(usize, &str)], split: impl Fn(&str) -> Option<(&str, &str)>) -> List {
    List { entries: lines.iter().map(|&(number, line)| entry(number, line, &split)).collect(), notes: Vec::new() }
}

/// A tab splits it whatever the other lines have, since lists are added to from several places.
fn entry(number: usize, line: &str, split: impl Fn(&str) -> Option<(&str, &str)>) -> Entry {
    let sides = match line.trim_start().split_once('\t') {
        Some((_, "")) => None,
        Some(sides) if !sides.0.trim_end().ends_with('=') && !sides.1.trim_start().starts_with('=') => Some(sides),
        _ => split(line),
    };
    sides.map_or_else(|| Entry::new(number, None, line), |(clue, face)| Entry::new(number, Some(clue), face))
}

/// The comma of "0,5" is none.
fn has_separator(line: &str, sign: char) -> bool {
    let is_number = line
        .trim()
        .split_once(',')
        .is_some_and(|(whole, part)| [whole, part].iter().all(|it| it.parse::<i64>().is_ok()));
    line.contains(sign) && !is_number
}

/// Signs that every line has between words: several in a row, or one with a space after it. "7 - 3" is a subtraction.
fn own_separator(lines: &[(usize, &str)]) -> Option<String> {
    let (_, first) = lines.first().filter(|_| lines.len() > 1)?;
    let runs = first.split(|c| !SIGNS.contains(c)).filter(|run| !run.is_empty() && *run != ";");
    let forms = runs.flat_map(|run| [run.to_owned(), format!(" {run} "), format!("{run} ")]);
    let is_word = |side: &str| !side.trim().is_empty() && side.trim().parse::<f64>().is_err();
    let splits =
        |sign: &String, line: &str| line.rsplit_once(sign).is_some_and(|(clue, face)| is_word(clue) || is_word(face));
    let mut forms = forms.filter(|sign| sign.chars().count() > 1 || ["|", "→"].contains(&sign.as_str()));
    forms.find(|sign| lines.iter().all(|(_, line)| splits(sign, line)))
}

/// Without the "1. " or "• " that a word processor puts before it.
fn without_bullet(line: &str) -> Option<&str> {
    let (bullet, item) = line.trim_start().split_once([' ', '\t'])?;
    let is_number = bullet.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok());
    (is_number || ["-", "*", "•", "·", "–"].contains(&bullet)).then_some(item)
}

fn rows(text: &str, separator: u8) -> Result<Vec<Row>, Remark> {
    sheet::split(text, separator).collect::<Result<_, _>>().map_err(Remark::Sheet)
}

/// A spreadsheet quotes whole cells. A flash-card site quotes nothing, so any other quotation marks are the text's own.
fn tabbed(text: &str) -> Result<Vec<Row>, Remark> {
    if sheet::quotes_close(text.as_bytes(), b'\t') {
        return rows(text, b'\t');
    }
    let row = |(line, text): (usize, &str)| {
        let cells = text.split('\t').enumerate().filter(|(_, text)| !text.trim().is_empty());
        Row {
            line,
            cells: cells.map(|(column, text)| Cell { column, text: text.to_owned() }).collect(),
            width: text.split('\t').count(),
        }
    };
    Ok((1..).zip(text.lines()).map(row).filter(|row| !row.cells.is_empty()).collect())
}

/// Anki's "Notes in Plain Text", whose first lines say how it is written.
fn anki(text: &str) -> Result<List, Remark> {
    let headers: Vec<(&str, &str)> = text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':')).collect();
    let header =
        |name: &str| headers.iter().find(|(key, _)| *key == name).map(|(_, value)| value.trim().to_lowercase());
    let separator = match header("separator").as_deref() {
        Some("comma" | ",") => b',',
        Some("semicolon" | ";") => b';',
        Some("pipe" | "|") => b'|',
        Some("colon" | ":") => b':',
        _ => b'\t',
    };
    let about_notes = headers.iter().filter(|(key, _)| key.ends_with(" column"));
    let unused: Vec<usize> = about_notes.filter_map(|(_, column)| column.trim().parse().ok()).collect();
    let is_html = header("html").is_some_and(|value| value == "true");
    let entry = |row: &Row| {
        let fields = (0..row.width).filter(|column| !unused.contains(&(column + 1))).map(|column| row.text(column));
        let mut fields = fields.map(|field| if is_html { without_markup(field) } else { field.to_owned() });
        let first = fields.next().unwrap_or_default();
        fields
            .next()
            .map_or_else(|| Entry::new(row.line, None, &first), |back| Entry::new(row.line, Some(&first), &back))
    };
    let rows = rows(text, separator)?;
    Ok(List { entries: rows.iter().filter(|row| row.line > headers.len()).map(entry).collect(), notes: Vec::new() })
}

fn without_markup(field: &str) -> String {
    let piece = |token| match token {
        Token::String(text) => String::from_utf8_lossy(&text).into_owned(),
        Token::StartTag(tag) if matches!(&tag.name[..], b"br" | b"div" | b"p" | b"li") => " ".to_owned(),
        _ => String::new(),
    };
    let text: String = Tokenizer::new(field).flatten().map(piece).collect();
    let mut parts = text.split("[sound:");
    parts.next().into_iter().chain(parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest))).collect()
}
