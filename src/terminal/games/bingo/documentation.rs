//! "Documentación": Bingo's classes, in the game's own nouns and as real types.

use crate::terminal::document::Block;
use crate::terminal::sketch::Sketch;
use crate::words::Lang;
use crate::words::bingo::documentation::{Class, classes, ideas};

/// The columns inside a class, and the columns and rows from one class to the next.
const INSIDE: usize = 17;
const ACROSS: usize = 19;
const DOWN: usize = 9;

/// The lines between the classes, each by its column and row.
const LINKS: [(usize, usize, &str); 7] = [
    (18, 3, "►"),
    (28, 7, "△"),
    (9, 8, "┌──────────────────┼──────────────────┐"),
    (28, 16, "◆"),
    (9, 17, "┌──────────────────┼──────────────────┬───────────────┐"),
    (70, 16, "│"),
    (70, 17, "▼"),
];

pub fn documentation(lang: Lang) -> Vec<Block> {
    let classes = classes(lang);
    let mut blocks = vec![
        Block::Heading(t!(lang, "bingo-doc-classes-title")),
        Block::Paragraph(t!(lang, "bingo-doc-classes")),
        Block::Drawing(format!("\n{}", diagram(lang, &classes))),
    ];
    blocks.extend(ideas(lang).into_iter().flat_map(|(idea, words)| [Block::Subheading(idea), Block::Paragraph(words)]));
    let types = classes.iter().map(|class| format!("{}, {}: {}", class.noun, class.path, class.purpose));
    blocks.extend([Block::Heading(t!(lang, "bingo-doc-types-title")), Block::Bullets(types.collect())]);
    blocks
}

fn diagram(lang: Lang, classes: &[Class]) -> Sketch {
    let mut sketch = Sketch::default();
    for class in classes {
        let names = [class.noun.clone(), format!("«{}»", class.type_name())];
        sketch.frame(class.column * ACROSS, class.row * DOWN, INSIDE, &[&names, &class.members]);
    }
    LINKS.into_iter().for_each(|(column, row, line)| sketch.write(column, row, line));
    sketch.write(39, 4, &format!("◄ {}", t!(lang, "bingo-doc-polymorphism-title")));
    sketch.write(30, 7, &t!(lang, "bingo-doc-inheritance-title"));
    sketch.write(30, 16, &t!(lang, "bingo-doc-composition-title"));
    sketch
}
