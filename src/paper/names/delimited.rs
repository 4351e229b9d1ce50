//! Text as rows, with whichever separator suits it.

use super::{MAX_CELLS, MAX_ROWS, Remark, Row, heading, is_blank};

/// Where nothing tells them apart, the last wins: a comma is the likeliest to be part of a name.
const SEPARATORS: [u8; 4] = *b",|;\t";

pub fn rows(text: &str) -> Result<Vec<Row>, Remark> {
    let fit = |&separator: &u8| {
        let sample: Vec<Row> = split(text, separator).take(200).flatten().collect();
        (heading::find(&sample).map(|(_, score)| score), sample.iter().filter(|row| row.width > 1).count())
    };
    let separator = SEPARATORS.into_iter().max_by_key(fit).unwrap_or(b',');
    let rows: Vec<Row> = split(text, separator).take(MAX_ROWS + 1).collect::<Result<_, _>>()?;
    Ok(match &rows[..] {
        // "Ana, Luis, Eva"
        [only]
            if only.cells.len() > 2 && only.cells.values().all(|cell| !cell.contains(|c: char| c.is_ascii_digit())) =>
        {
            let alone = |cell: &String| Row { line: only.line, cells: [(0, cell.clone())].into(), width: 1 };
            if heading::find(&rows).is_some() { rows } else { only.cells.values().map(alone).collect() }
        }
        _ => rows,
    })
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, Remark>> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut record, mut filled) = (csv::StringRecord::new(), 0);
    let every_row = std::iter::from_fn(move || {
        let start = reader.position().clone();
        match reader.read_record(&mut record) {
            Ok(true) => {}
            Ok(false) => return None,
            Err(_) => return Some(Err(Remark::Unreadable)),
        }
        let source = &text.as_bytes()[start.byte() as usize..reader.position().byte() as usize];
        let line = start.line() as usize + source.iter().take_while(|&&byte| byte == b'\n').count();
        if record.iter().any(|cell| cell.contains('\n')) && !quotes_close(source, separator) {
            return Some(Err(Remark::QuoteUnclosed { line }));
        }
        let cells = record.iter().enumerate().filter(|(_, cell)| !is_blank(cell));
        filled += cells.clone().count();
        if filled > MAX_CELLS {
            return Some(Err(Remark::TOO_FULL));
        }
        Some(Ok(Row {
            line,
            cells: cells.map(|(column, cell)| (column, cell.to_owned())).collect(),
            width: record.len(),
        }))
    });
    // Excel may name the separator on a line of its own.
    every_row.filter(|row| !row.as_ref().is_ok_and(|row| row.cells.is_empty() || row.cell(0).starts_with("sep=")))
}

/// A quote that is left open swallows the lines below it, up to the end or to the next one that opens.
fn quotes_close(source: &[u8], separator: u8) -> bool {
    let pieces: Vec<&[u8]> = source.split(|&byte| byte == b'"').collect();
    let ends_a_cell = |after: &&[u8]| after.first().is_none_or(|next| [separator, b'\n'].contains(next));
    pieces.len() % 2 == 1 && pieces.iter().skip(2).step_by(2).all(ends_a_cell)
}
