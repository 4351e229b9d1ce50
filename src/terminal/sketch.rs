//! A diagram made of characters, for a document.

use std::fmt;

/// It grows to hold whatever is written on it. Every character is taken to be one column wide.
#[derive(Default)]
pub struct Sketch {
    rows: Vec<Vec<char>>,
}

impl Sketch {
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn write(&mut self, column: usize, row: usize, text: &str) {
        self.rows.resize(self.rows.len().max(row + 1), Vec::new());
        let (row, end) = (&mut self.rows[row], column + text.chars().count());
        row.resize(row.len().max(end), ' ');
        row.splice(column..end, text.chars());
    }

    /// A box of `inside` columns, with a rule between each group of lines and the next.
    pub fn frame(&mut self, column: usize, mut row: usize, inside: usize, groups: &[&[String]]) {
        let rule = "─".repeat(inside);
        for (index, lines) in groups.iter().enumerate() {
            self.write(column, row, &if index == 0 { format!("┌{rule}┐") } else { format!("├{rule}┤") });
            (row + 1..).zip(*lines).for_each(|(row, line)| self.write(column, row, &format!("│{line:^inside$}│")));
            row += 1 + lines.len();
        }
        self.write(column, row, &format!("└{rule}┘"));
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows.iter().try_for_each(|row| writeln!(f, "{}", String::from_iter(row).trim_end()))
    }
}
