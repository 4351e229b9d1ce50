//! "Documentación": the program's block diagram, and its recursive function.

use crate::terminal::document::Block;
use crate::terminal::sketch::Sketch;
use crate::words::Lang;
use crate::words::deal::documentation::{block_diagram, trace};

/// The columns inside a block, and from one block to the next.
const INSIDE: usize = 22;
const ACROSS: usize = 26;

pub fn documentation(lang: Lang) -> Vec<Block> {
    vec![
        Block::Heading(t!(lang, "deal-doc-blocks-title")),
        Block::Paragraph(t!(lang, "deal-doc-blocks")),
        Block::Drawing(format!("\n{}\n", diagram(lang))),
        Block::Paragraph(t!(lang, "deal-doc-skip")),
        Block::Heading(t!(lang, "deal-doc-function-title")),
        Block::Paragraph(t!(lang, "deal-doc-function")),
        Block::Drawing(format!("\n{}", t!(lang, "deal-doc-pseudocode"))),
        Block::Subheading(t!(lang, "deal-doc-trace-title")),
        Block::Paragraph(t!(lang, "deal-doc-trace")),
        Block::Drawing(format!("\n{}", trace(lang))),
    ]
}

fn diagram(lang: Lang) -> Sketch {
    let mut sketch = Sketch::default();
    for stage in block_diagram(lang) {
        if sketch.height() > 0 {
            sketch.write(ACROSS + INSIDE / 2, sketch.height(), "▼");
        }
        let top = sketch.height();
        sketch.write(0, top, &stage.title);
        for (index, block) in stage.blocks.into_iter().enumerate() {
            sketch.frame(index * ACROSS, top + 1, INSIDE, &[&[block]]);
            if index > 0 {
                sketch.write(index * ACROSS - 2, top + 2, "─►");
            }
        }
    }
    sketch
}
