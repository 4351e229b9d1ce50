//! Cards as pictures, read back.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use image::{GenericImageView, GrayImage, ImageFormat};

use crate::Workspace;

fn unzipped(workspace: &Workspace, args: &str) -> Vec<(String, GrayImage)> {
    workspace.cards(&format!("{args} --out cards.zip"));
    let mut zip = zip::ZipArchive::new(Cursor::new(workspace.read("cards.zip"))).unwrap();
    let entry = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        let picture = image::load_from_memory_with_format(&bytes, ImageFormat::Png).unwrap();
        (String::from_utf8(file.name_raw().to_vec()).unwrap(), picture.into_luma8())
    };
    (0..workspace.export("--series 1").cards.len()).map(entry).collect()
}

/// How much ink each cell holds, row by row. The grid is found by its lines, which are the longest strokes.
fn ink_in_cells(card: &GrayImage, side: usize) -> Vec<u32> {
    let is_dark = |x, y| card.get_pixel(x, y).0[0] < 200;
    let lines = |length: u32, is_line: &dyn Fn(u32) -> bool| {
        let dark: Vec<u32> = (0..length).filter(|&at| is_line(at)).collect();
        dark.chunk_by(|a, b| a + 1 == *b).map(|line| line[line.len() / 2]).collect::<Vec<_>>()
    };
    let (width, height) = card.dimensions();
    let across = lines(width, &|x| (0..height).filter(|&y| is_dark(x, y)).count() as u32 > height / 2);
    let down = lines(height, &|y| (0..width).filter(|&x| is_dark(x, y)).count() as u32 > width * 4 / 5);
    assert!(across.len() == side + 1 && down.len() > side, "{across:?} {down:?}");
    let cell = |(rows, columns): (&[u32], &[u32])| {
        let inside = card.view(columns[0] + 12, rows[0] + 12, columns[1] - columns[0] - 24, rows[1] - rows[0] - 24);
        inside.pixels().map(|(.., pixel)| u32::from(255 - pixel.0[0])).sum::<u32>() / 255
    };
    down[down.len() - side - 1..]
        .windows(2)
        .flat_map(|rows| across.windows(2).map(move |columns| (rows, columns)))
        .map(cell)
        .collect()
}

#[test]
fn each_picture_shows_its_own_cards_numbers() {
    let workspace = Workspace::new();
    let pictures = unzipped(&workspace, "--count 12 --balls 30");
    // A number takes the same ink wherever it stands, and most take different amounts.
    let mut ink_of = HashMap::new();
    for ((_, picture), card) in pictures.iter().zip(workspace.export("--series 1").cards) {
        assert!(picture.width() >= 800 && picture.height() <= 1600, "a chat would blur it");
        for (number, ink) in card.rows.concat().into_iter().zip(ink_in_cells(picture, 3)) {
            let first = *ink_of.entry(number).or_insert(ink);
            assert!(ink > 1000 && ink.abs_diff(first) * 100 < first, "{number}: {ink} and {first}");
        }
    }
    let ink = |numbers: std::ops::Range<u8>| numbers.filter_map(|number| ink_of.get(&number).copied());
    assert!(ink(1..8).max() < ink(20..31).min(), "{ink_of:?}");
}

#[test]
fn a_holders_name_is_only_text_in_a_zip() {
    let workspace = Workspace::new();
    workspace.write("names.txt", "Name\tCards\n../../Íñigo Peña\t2\nC:\\CON*\t1\n李明\t1\n");
    let names: Vec<String> = unzipped(&workspace, "--names names.txt").into_iter().map(|(name, _)| name).collect();
    assert_eq!(
        names,
        ["card-000001-inigo-pena.png", "card-000002-inigo-pena.png", "card-000003-c-con.png", "card-000004.png"]
    );
}
