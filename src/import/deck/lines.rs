//! A list that is text: finding what stands between a clue and its answer, or between one word and the next.

use html5gum::{Token, Tokenizer};

use super::entry::{at_equals, has_attachment};
use super::{Entry, List, Remark, columns};
use crate::import::sheet::{self, Cell, Row};

/// What a flash-card site lets its users put between the two sides.
const SIGNS: &str = "/\\|-–—:;>~#*@→";
/// The last is the one that Word copies from its Symbol font.
const BULLETS: [char; 10] = ['-', '*', '•', '·', '–', '●', '○', '▪', '➢', '\u{f0b7}'];

pub(super) fn read(text: &str) -> Result<List, Remark> {
    if text.starts_with("#separator:") || text.starts_with("#html:") {
        return anki(text);
    }
    let mut lines: Vec<(usize, &str)> = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    if 2 * lines.iter().filter_map(|(_, line)| without_bullet(line)).count() > lines.len() {
        lines.iter_mut().for_each(|(_, line)| *line = without_bullet(line).unwrap_or(line));
    }
    let most_have = |has: &dyn Fn(&str) -> bool| 2 * lines.iter().filter(|(_, line)| has(line)).count() >= lines.len();
    if most_have(&|line| line.contains('\t')) {
        return Ok(columns::read(tabbed(text)?));
    }
    let tables = [b';', b','].into_iter().filter(|&sign| most_have(&|line| has_separator(line, sign.into())));
    let mut tables: Vec<Vec<Row>> = tables.map(|sign| rows(text, sign)).collect::<Result<_, _>>()?;
    let is_headed = tables.iter().any(|rows| columns::has_heading(rows));
    if !is_headed && most_have(&|line| at_equals(line).is_some()) {
        let pairs = lines.iter().flat_map(|&(number, line)| pairs_in(line).into_iter().map(move |pair| (number, pair)));
        return Ok(each_line(&pairs.collect::<Vec<_>>(), at_equals));
    }
    if let Some(sign) = own_separator(&lines).filter(|_| !is_headed) {
        return Ok(each_line(&lines, |line| split_at(line, &sign).or_else(|| at_equals(line))));
    }
    // Two cells a line are a clue and its answer, and more are a run of words, unless a heading says that they are columns.
    let is_table =
        |rows: &Vec<Row>| columns::has_heading(rows) || (rows.len() > 1 && rows.iter().all(|row| row.width <= 2));
    Ok(match (tables.iter().position(is_table), tables.first()) {
        (Some(index), _) => columns::read(tables.swap_remove(index)),
        // One answer with a comma in it leaves the rest as pairs.
        (None, Some(rows)) if 4 * rows.iter().filter(|row| row.width == 2).count() >= 3 * rows.len().max(4) => {
            let mut list = each_line(&lines, |line| line.split_once(';').or_else(|| line.split_once(',')));
            list.notes.extend(rows.iter().filter(|row| row.width > 2).map(|row| Remark::Commas { line: row.line }));
            list
        }
        (None, Some(rows)) => {
            let entries = rows.iter().flat_map(|row| row.texts().map(|text| entry(row.line, text, at_equals)));
            List { entries: entries.collect(), notes: Vec::new() }
        }
        (None, None) => each_line(&lines, at_equals),
    })
}

fn each_line(lines: &[(usize, &str)], split: impl Fn(&str) -> Option<(&str, &str)>) -> List {
    let mut entries: Vec<Entry> = lines.iter().map(|&(number, line)| entry(number, line, &split)).collect();
    let is_heading = |entry: &Entry| entry.clue.as_ref().is_some_and(|clue| columns::name_the_sides(clue, &entry.face));
    let heading = entries.iter().take(2).position(is_heading).map(|index| entries.remove(index));
    List { entries, notes: heading.map(|Entry { line, .. }| Remark::Heading { line }).into_iter().collect() }
}

/// Several, in `perro = dog, gato = cat, rana = frog`. Two might be a system of equations.
fn pairs_in(line: &str) -> Vec<&str> {
    let pairs: Vec<&str> = line.split([',', ';']).filter(|pair| !pair.trim().is_empty()).collect();
    let is_pair = |pair: &&str| {
        pair.matches('=').count() == 1 && pair.split('=').all(|side| side.trim().chars().nth(1).is_some())
    };
    if pairs.len() > 2 && pairs.iter().all(is_pair) { pairs } else { vec![line] }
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

/// Signs that most lines have between words: several in a row, or one with a space after it. "7 - 3" is a subtraction.
fn own_separator(lines: &[(usize, &str)]) -> Option<String> {
    // A photo's line was added by the editor.
    let typed: Vec<&str> = lines.iter().map(|&(_, line)| line).filter(|line| !has_attachment(line)).collect();
    let runs = typed.iter().take(3).flat_map(|line| line.split(|c| !SIGNS.contains(c)));
    let forms = runs
        .filter(|run| !run.is_empty() && *run != ";")
        .flat_map(|run| [run.to_owned(), format!(" {run} "), format!("{run} ")]);
    let is_word = |side: &str| !side.trim().is_empty() && side.trim().parse::<f64>().is_err();
    let splits =
        |sign: &String, line: &str| split_at(line, sign).is_some_and(|(clue, face)| is_word(clue) || is_word(face));
    let mut forms = forms.filter(|sign| sign.chars().count() > 1 || ["|", "→"].contains(&sign.as_str()));
    forms.find(|sign| 2 * typed.iter().filter(|line| splits(sign, line)).count() > typed.len().max(2))
}

/// A word processor lengthens some dashes and not others, and a hand leaves out a space.
fn split_at<'a>(line: &'a str, sign: &str) -> Option<(&'a str, &'a str)> {
    const DASHES: [&str; 6] = [" - ", " – ", " — ", "- ", " -", "–"];
    let alike = DASHES.into_iter().filter(|_| DASHES.contains(&sign));
    let exact = line.rsplit_once(sign);
    exact.or_else(|| {
        alike
            .filter_map(|dash| line.rsplit_once(dash))
            .find(|(_, face)| !face.starts_with(|c: char| c.is_ascii_digit()))
    })
}

/// Without the "1. ", "a) " or "• " that a word processor or a hand puts before it.
fn without_bullet(line: &str) -> Option<&str> {
    const ORDINALS: [&str; 7] = ["º", "ª", "o", "a", "er", "ro", "do"];
    let line = line.trim_start();
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.strip_prefix('.').and_then(|rest| rest.split(' ').next()).is_some_and(|word| ORDINALS.contains(&word)) {
        return None;
    }
    let item = match rest.len() < line.len() {
        true => [".-", ")", "."].into_iter().find_map(|mark| rest.strip_prefix(mark)),
        false => (line.strip_prefix(|c: char| c.is_ascii_lowercase()).and_then(|rest| rest.strip_prefix(')')))
            .or_else(|| line.strip_prefix(BULLETS).filter(|item| item.starts_with([' ', '\t']))),
    };
    item.filter(|item| item.starts_with(|c: char| c.is_whitespace() || c.is_alphabetic())).map(str::trim_start)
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
