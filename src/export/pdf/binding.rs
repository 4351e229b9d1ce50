//! Joining PDFs into one as they come. krilla holds a document whole until it is finished, at 37 KB a page, so a long
//! one is made in volumes.
//!
//! It reads only what krilla writes: one table of objects, which stand in order, and no object streams.

use std::io::{self, Write};

/// The objects that only the whole has.
const PAGES: usize = 1;
const CATALOGUE: usize = 2;

pub struct Binding<W> {
    out: W,
    written: usize,
    /// Of each object, from the first.
    offsets: Vec<usize>,
    /// Each volume's tree of pages.
    trees: Vec<usize>,
    info: Option<usize>,
}

struct Volume<'a> {
    header: &'a [u8],
    objects: Vec<&'a [u8]>,
    pages: usize,
    info: usize,
}

impl<W: Write> Binding<W> {
    pub fn new(out: W) -> Self {
        Self { out, written: 0, offsets: vec![0; CATALOGUE], trees: Vec::new(), info: None }
    }

    pub fn add(&mut self, pdf: &[u8]) -> io::Result<()> {
        let (volume, shift) = (Volume::read(pdf).ok_or(io::ErrorKind::InvalidData)?, self.offsets.len());
        if self.trees.is_empty() {
            self.write(volume.header)?;
        }
        for (number, object) in (1..).zip(volume.objects) {
            let (dictionary, stream) = split(object);
            let (_, dictionary) = dictionary.split_once(" 0 obj\n").ok_or(io::ErrorKind::InvalidData)?;
            let dictionary = match number {
                // The title is the host's text, whatever it may look like.
                _ if number == volume.info => dictionary.to_owned(),
                _ if number == volume.pages => {
                    shifted(dictionary, shift).replacen("<<", &format!("<</Parent {PAGES} 0 R"), 1)
                }
                _ => shifted(dictionary, shift),
            };
            self.offsets.push(self.written);
            self.write(format!("{} 0 obj\n{dictionary}", number + shift).as_bytes())?;
            self.write(stream)?;
        }
        self.trees.push(volume.pages + shift);
        self.info.get_or_insert(volume.info + shift);
        Ok(())
    }

    pub fn finish(mut self, pages: usize, language: &str) -> io::Result<()> {
        let trees: String = self.trees.iter().map(|tree| format!("{tree} 0 R ")).collect();
        for (number, dictionary) in [
            (PAGES, format!("/Type/Pages/Count {pages}/Kids[{trees}]")),
            (CATALOGUE, format!("/Type/Catalog/Pages {PAGES} 0 R/Lang({language})")),
        ] {
            self.offsets[number - 1] = self.written;
            self.write(format!("{number} 0 obj\n<<{dictionary}>>\nendobj\n\n").as_bytes())?;
        }
        let (size, info, table) = (self.offsets.len() + 1, self.info.unwrap_or(0), self.written);
        write!(self.out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        self.offsets.iter().try_for_each(|offset| write!(self.out, "{offset:010} 00000 n\r\n"))?;
        write!(self.out, "trailer\n<</Size {size}/Root {CATALOGUE} 0 R/Info {info} 0 R>>\nstartxref\n{table}\n%%EOF")
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.written += bytes.len();
        self.out.write_all(bytes)
    }
}

impl<'a> Volume<'a> {
    fn read(pdf: &'a [u8]) -> Option<Self> {
        let table: usize = str::from_utf8(pdf.rsplit(|&byte| byte == b'\n').nth(1)?).ok()?.parse().ok()?;
        let (entries, trailer) = str::from_utf8(pdf.get(table..)?).ok()?.split_once("trailer")?;
        let starts = entries.lines().filter(|entry| entry.ends_with(" n")).map(|entry| entry.get(..10)?.parse().ok());
        let starts: Vec<usize> = starts.chain([Some(table)]).collect::<Option<_>>()?;
        let objects: Vec<&[u8]> = starts.windows(2).map(|ends| pdf.get(ends[0]..ends[1])).collect::<Option<_>>()?;
        let reference = |text: &str, key| text.split_once(key)?.1.split(' ').next()?.parse::<usize>().ok();
        let catalogue = split(objects.get(reference(trailer, "/Root ")?.checked_sub(1)?)?).0;
        let (pages, info) = (reference(catalogue, "/Pages ")?, reference(trailer, "/Info ")?);
        Some(Self { header: pdf.get(..starts[0])?, objects, pages, info })
    }
}

/// An object's text, and its stream if it has one.
fn split(object: &[u8]) -> (&str, &[u8]) {
    let end = object.windows(10).position(|bytes| bytes == b">>\nstream\n").unwrap_or(object.len());
    (str::from_utf8(&object[..end]).unwrap_or_default(), &object[end..])
}

/// With `shift` added to each reference, which is written `12 0 R`.
fn shifted(dictionary: &str, shift: usize) -> String {
    let piece = |piece: &str| {
        let before = piece.strip_suffix(" 0 R")?;
        let (rest, number) = before.split_at(before.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        Some(format!("{rest}{} 0 R", number.parse::<usize>().ok()? + shift))
    };
    dictionary.split_inclusive(" 0 R").map(|text| piece(text).unwrap_or_else(|| text.to_owned())).collect()
}
