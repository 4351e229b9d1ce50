//! The PDFs, read back: each piece of text with the place where it is drawn.

use lopdf::{Dictionary, Document, Object};

use crate::{Exported, Workspace};

struct Page {
    size: (f32, f32),
    texts: Vec<Text>,
    /// The corners of what is drawn: each text's box, and each point of a line, with the line's width.
    ink: Vec<(f32, f32)>,
}

#[derive(Debug)]
struct Text {
    words: String,
    /// From the top left corner to the start of the baseline.
    x: f32,
    y: f32,
    size: f32,
}

fn pages(workspace: &Workspace, args: &str) -> Vec<Page> {
    workspace.cards(&format!("{args} --out cards.pdf"));
    let pdf = Document::load_mem(&workspace.read("cards.pdf")).unwrap();
    let number = |object: &Object| object.as_float().unwrap();
    let page = |id| {
        let fonts = pdf.get_page_fonts(id).unwrap();
        let encodings: Vec<_> =
            fonts.iter().map(|(name, font)| (name, font.get_font_encoding(&pdf).unwrap())).collect();
        let (mut texts, mut font, mut size, mut x, mut y) = (Vec::new(), None, 0.0, 0.0, 0.0);
        let (mut ink, mut pen) = (Vec::new(), 1.0);
        for step in pdf.get_and_decode_page_content(id).unwrap().operations {
            match (step.operator.as_str(), &step.operands[..]) {
                ("Tf", [name, points]) => {
                    font = encodings.iter().find(|(known, _)| *known == name.as_name().unwrap());
                    size = number(points);
                }
                ("Tm", [.., left, top]) => (x, y) = (number(left), number(top)),
                ("Tj" | "TJ", [shown]) => {
                    let pieces = shown.as_array().map_or(&step.operands, |pieces| pieces);
                    let decode = |bytes| Document::decode_text(&font.unwrap().1, bytes).unwrap();
                    let words: String = pieces.iter().filter_map(|piece| piece.as_str().ok()).map(decode).collect();
                    let glyphs =
                        pieces.iter().filter_map(|piece| piece.as_str().ok()).flat_map(|bytes| bytes.chunks(2));
                    let advance: f32 = glyphs.map(|glyph| advance(&pdf, fonts[font.unwrap().0], glyph)).sum();
                    let kerning: f32 = pieces.iter().filter_map(|piece| piece.as_float().ok()).sum();
                    // An accented capital rises almost an em, and a tail hangs a quarter of one. Digits do neither.
                    let is_figure = words.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
                    let (rise, drop) = if is_figure { (0.73, 0.02) } else { (0.95, 0.24) };
                    ink.extend([(x, y - rise * size), (x + (advance - kerning) * size / 1000.0, y + drop * size)]);
                    texts.push(Text { words, x, y, size });
                }
                ("w", [width]) => pen = number(width),
                ("m" | "l" | "c", points) => {
                    for (x, y) in points.chunks(2).map(|point| (number(&point[0]), number(&point[1]))) {
                        ink.extend([(x - pen / 2.0, y - pen / 2.0), (x + pen / 2.0, y + pen / 2.0)]);
                    }
                }
                _ => {}
            }
        }
        let bounds = pdf.get_dictionary(id).unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
        Page { size: (number(&bounds[2]), number(&bounds[3])), texts, ink }
    };
    pdf.page_iter().map(page).collect()
}

/// In thousandths of an em. The font lists its widths in threes: the first glyph, the last, and their width.
fn advance(pdf: &Document, font: &Dictionary, glyph: &[u8]) -> f32 {
    let inner = &font.get(b"DescendantFonts").unwrap().as_array().unwrap()[0];
    let widths = pdf.dereference(inner).unwrap().1.as_dict().unwrap().get(b"W").unwrap().as_array().unwrap();
    let widths: Vec<f32> = widths.iter().map(|number| number.as_float().unwrap()).collect();
    let glyph = f32::from(u16::from_be_bytes([glyph[0], glyph[1]]));
    widths.chunks(3).find(|run| (run[0]..=run[1]).contains(&glyph)).unwrap()[2]
}

impl Page {
    /// The text within one of the pieces that cutting the page gives, in reading order.
    fn piece(&self, index: usize, (columns, rows): (usize, usize)) -> Vec<&Text> {
        // Strips fill the page to its margins, so their cuts are not at even sixths of the paper.
        let share = |at: f32, whole: f32, parts: usize| ((at - 33.0) / (whole - 66.0) * parts as f32) as usize;
        let piece = |text: &Text| share(text.y, self.size.1, rows) * columns + share(text.x, self.size.0, columns);
        let mut texts: Vec<&Text> = self.texts.iter().filter(|text| piece(text) == index).collect();
        texts.sort_by_key(|text| (text.y.round() as u32, text.x as u32));
        texts
    }

    fn serials(&self) -> Vec<u32> {
        self.texts.iter().filter_map(|text| Some(text.words.parse::<hall::Serial>().ok()?.number)).collect()
    }
}

#[track_caller]
fn assert_shows(piece: &[&Text], card: &Exported) {
    for words in [&card.serial, card.name.as_deref().unwrap_or("Name"), "Kermés"] {
        assert!(piece.iter().any(|text| text.words == words), "no {words} in {piece:?}");
    }
    let printed: Vec<(u8, &Text)> = piece.iter().filter_map(|text| Some((text.words.parse().ok()?, *text))).collect();
    let rows: Vec<Vec<u8>> =
        printed.chunk_by(|a, b| a.1.y == b.1.y).map(|row| row.iter().map(|cell| cell.0).collect()).collect();
    let filled = |row: &Vec<u8>| row.iter().copied().filter(|&number| number != 0).collect::<Vec<_>>();
    assert_eq!(rows, card.rows.iter().map(filled).collect::<Vec<_>>());

    let column = |number| card.rows.iter().find_map(|row| row.iter().position(|&cell| cell == number));
    for ((a, here), (b, there)) in printed.iter().flat_map(|one| printed.iter().map(move |other| (one, other))) {
        let in_line = (here.x - there.x).abs() < here.size / 2.0;
        assert_eq!(in_line, column(*a) == column(*b), "{a} and {b} in {}", card.serial);
    }
}

#[test]
fn every_layout_shows_each_card_with_its_name_and_serial() {
    let workspace = Workspace::new();
    workspace.write("names.txt", "María Peña,2\nJosé Ñáñez\nНаталья,3");
    for (series, balls) in (1..).zip([75, 90, 30]) {
        workspace.export(&format!("--names names.txt --balls {balls} --title Kermés"));
        workspace.export(&format!("--add-to {series} --count 1"));
        let cards = workspace.export(&format!("--series {series}")).cards;
        let cuts = if balls == 90 { [(1, 1), (1, 2), (2, 2), (1, 6)] } else { [(1, 1), (2, 1), (2, 2), (2, 3)] };
        for (cuts, paper) in cuts.into_iter().flat_map(|cuts| [(cuts, "a4"), (cuts, "letter")]) {
            let per_page = cuts.0 * cuts.1;
            let pages = pages(&workspace, &format!("--series {series} --per-page {per_page} --paper {paper}"));
            assert_eq!(pages.len(), cards.len().div_ceil(per_page));
            let (width, height) = pages[0].size;
            let sides = (width.min(height).round(), width.max(height).round());
            assert_eq!(sides, if paper == "a4" { (595.0, 842.0) } else { (612.0, 792.0) });
            for (index, card) in cards.iter().enumerate() {
                assert_shows(&pages[index / per_page].piece(index % per_page, cuts), card);
            }
        }
    }
}

#[test]
fn no_ink_is_within_half_an_inch_of_the_papers_edge() {
    let workspace = Workspace::new();
    workspace.write("names.txt", "Ángela Guadalupe Quijada y Wojciechowska,3\nÑoño Yago,2");
    for (series, balls) in (1..).zip([75, 90, 30]) {
        workspace.export(&format!("--names names.txt --balls {balls} --title {}", "Águila".repeat(6)));
        workspace.export(&format!("--add-to {series} --count 72"));
        for layout in ["--per-page 1", "--per-page 2", "--per-page 4", "--per-page 6", "--list"] {
            for paper in ["a4", "letter"] {
                let only = if layout == "--list" { "1-77" } else { "1-11" };
                for Page { size, ink, .. } in
                    pages(&workspace, &format!("--series {series} --only {only} {layout} --paper {paper}"))
                {
                    let nearest =
                        ink.iter().flat_map(|&(x, y)| [x, y, size.0 - x, size.1 - y]).reduce(f32::min).unwrap();
                    assert!(
                        (36.0..45.0).contains(&nearest),
                        "{nearest} points, with {balls} balls, {layout}, on {paper}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_strip_is_never_split_across_pages() {
    let workspace = Workspace::new();
    workspace.export("--count 8 --balls 90");
    workspace.export("--count 7 --add-to 1");
    let serials = |args| pages(&workspace, args).iter().map(Page::serials).collect::<Vec<_>>();
    assert_eq!(serials("--series 1"), [vec![1, 2, 3, 4, 5, 6], vec![7, 8], vec![9, 10, 11, 12, 13, 14], vec![15]]);
    assert_eq!(serials("--series 1 --only 2,7,15"), [[2, 7, 15]]);
}

#[test]
fn one_card_a_page_is_large_print() {
    let page = pages(&Workspace::new(), "--count 1 --balls 30 --per-page 1").remove(0);
    let sizes: Vec<f32> =
        page.texts.iter().filter(|text| text.words.parse::<u8>().is_ok()).map(|text| text.size).collect();
    assert!(sizes.len() == 9 && sizes.iter().all(|&size| size > 100.0), "{sizes:?}");
}

#[test]
fn a_name_that_the_font_lacks_is_reported_and_kept() {
    let workspace = Workspace::new();
    workspace.write("names.txt", "李小龙\nNguyễn");
    let warned = workspace.cards("--names names.txt --out cards.pdf").err;
    assert!(warned.contains("print as boxes in: 李小龙."), "{warned}");
    assert_eq!(workspace.export("--series 1").cards[0].name.as_deref(), Some("李小龙"));
}

#[test]
fn the_list_gives_each_serial_beside_its_name_in_order() {
    let workspace = Workspace::new();
    workspace.write("names.txt", "Zoe,70\nÁlvaro\nberta,2");
    let cards = workspace.export("--names names.txt").cards;
    let pages = pages(&workspace, "--series 1 --list");
    let order: Vec<u32> = pages.iter().flat_map(Page::serials).collect();
    assert_eq!(order, (71..=73).chain(1..=70).collect::<Vec<_>>());
    for card in cards {
        let beside = |page: &Page| {
            let serial = page.texts.iter().find(|text| text.words == card.serial)?;
            let left = |text: &&Text| (text.y - serial.y).abs() < 1.0 && (100.0..250.0).contains(&(serial.x - text.x));
            Some(page.texts.iter().find(left)?.words.clone())
        };
        assert_eq!(pages.iter().find_map(beside), card.name);
    }
}

#[test]
fn a_long_pdf_is_bound_from_volumes_with_every_page_in_its_place() {
    let work = Workspace::new();
    let all = pages(&work, "--count 520 --balls 30 --per-page 1");
    assert_eq!(all.len(), 520);
    for (number, page) in (1..).zip(&all) {
        assert!(page.texts.iter().any(|text| text.words.contains(&format!("1-{number:06}-"))), "page {number}");
    }
    // A reader may mend a wrong table in silence, so it is checked by hand.
    let (bytes, pdf) = (work.read("cards.pdf"), Document::load_mem(&work.read("cards.pdf")).unwrap());
    for (number, entry) in &pdf.reference_table.entries {
        if let lopdf::xref::XrefEntry::Normal { offset, .. } = *entry {
            assert!(bytes[offset as usize..].starts_with(format!("{number} 0 obj").as_bytes()));
        }
    }
    let tree = pdf.get_dictionary(pdf.catalog().unwrap().get(b"Pages").unwrap().as_reference().unwrap()).unwrap();
    assert_eq!(
        (tree.get(b"Count").unwrap().as_i64().unwrap(), tree.get(b"Kids").unwrap().as_array().unwrap().len()),
        (520, 3)
    );
}
