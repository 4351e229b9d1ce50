//! Memoria's flowchart, drawn with box characters around each language's words.

use crate::terminal::sketch::Sketch;
use crate::words::Lang;

/// The columns of the loop back from "any still covered?", the main line, the side boxes, and their way back.
const LOOP: usize = 1;
const MAIN: usize = 18;
const SIDE: usize = 52;
const RETURN: usize = 68;
/// The columns from a box's middle to its edge.
const HALF_WIDTH: usize = 13;

/// A box's corners and sides: top left, top right, left, right, bottom left, bottom right.
type Shape = [char; 6];
const TERMINAL: Shape = ['╭', '╮', '│', '│', '╰', '╯'];
const PROCESS: Shape = ['┌', '┐', '│', '│', '└', '┘'];
const DECISION: Shape = ['/', '\\', '<', '>', '\\', '/'];
const IN_OUT: Shape = ['/', '/', '/', '/', '/', '/'];

struct Chart {
    lang: Lang,
    sketch: Sketch,
}

pub fn flowchart(lang: Lang) -> String {
    let mut chart = Chart { lang, sketch: Sketch::default() };
    chart.step(TERMINAL, "start", None);
    chart.step(PROCESS, "deal", None);
    let read = chart.step(IN_OUT, "read", None);
    let valid = chart.step(DECISION, "valid", None);
    let equal = chart.step(DECISION, "equal", Some("yes"));
    chart.step(PROCESS, "score", Some("yes"));
    let more = chart.step(DECISION, "more", None);
    chart.step(IN_OUT, "result", Some("no"));
    chart.step(TERMINAL, "end", None);

    (read..equal).for_each(|row| chart.sketch.write(RETURN, row, "│"));
    chart.sketch.write(MAIN + HALF_WIDTH + 1, read, &format!("◄{}┐", "─".repeat(RETURN - MAIN - HALF_WIDTH - 2)));
    for (row, shape, id, joint) in [(valid, IN_OUT, "refuse", '┤'), (equal, PROCESS, "miss", '┘')] {
        chart.sketch.write(MAIN + HALF_WIDTH + 1, row, &format!("{}►", "─".repeat(SIDE - MAIN - 2 * HALF_WIDTH - 2)));
        chart.sketch.write(MAIN + HALF_WIDTH + 3, row - 1, &chart.words("no"));
        chart.frame(SIDE, row - 1, shape, id);
        chart.sketch.write(SIDE + HALF_WIDTH + 1, row, &format!("──{joint}"));
    }
    (read..more).for_each(|row| chart.sketch.write(LOOP, row, "│"));
    chart.sketch.write(LOOP, read, "┌─►");
    chart.sketch.write(LOOP, more, "└───");
    chart.sketch.write(LOOP, more + 1, &chart.words("yes"));
    chart.sketch.to_string()
}

impl Chart {
    /// Adds a box to the main line, below an arrow that may bear an answer. Returns the row of its first words.
    fn step(&mut self, shape: Shape, id: &str, answer: Option<&str>) -> usize {
        if self.sketch.height() > 0 {
            let arrow = format!("▼ {}", answer.map(|id| self.words(id)).unwrap_or_default());
            self.sketch.write(MAIN, self.sketch.height(), &arrow);
        }
        let top = self.sketch.height();
        self.frame(MAIN, top, shape, id);
        top + 1
    }

    fn frame(&mut self, middle: usize, top: usize, shape: Shape, id: &str) {
        let [top_left, top_right, left, right, bottom_left, bottom_right] = shape;
        let (words, inside, edge) = (self.words(id), 2 * HALF_WIDTH - 1, middle - HALF_WIDTH);
        // How far the top and the bottom stand in from the left, and how much shorter they are.
        let (top_inset, bottom_inset, shorter) = match shape {
            DECISION => (1, 1, 2),
            IN_OUT => (1, 0, 1),
            _ => (0, 0, 0),
        };
        let rule = "─".repeat(inside - shorter);
        self.sketch.write(edge + top_inset, top, &format!("{top_left}{rule}{top_right}"));
        for (row, line) in (top + 1..).zip(words.lines()) {
            self.sketch.write(edge, row, &format!("{left}{line:^inside$}{right}"));
        }
        self.sketch.write(
            edge + bottom_inset,
            top + 1 + words.lines().count(),
            &format!("{bottom_left}{rule}{bottom_right}"),
        );
    }

    fn words(&self, id: &str) -> String {
        t!(self.lang, format!("memory-flow-{id}"))
    }
}
