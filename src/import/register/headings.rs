//! What each column of a seller's sheet holds, by its heading.

use crate::import::shape::{among, words};
use crate::import::sheet::Row;

/// How far down a sheet its headings may be.
const TOP_ROWS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Serial,
    Cards,
    /// The end of a range that begins under `Cards`.
    Last,
    /// Of a card, or merely of the row.
    Number,
    Buyer,
    /// The buyer's, unless another column is.
    Name,
    Surname,
    Contact,
    Seller,
    Status,
    Returned,
}

/// A heading is the first of these that it has a word of each list of, so "Nombre del vendedor" is a seller.
const HEADINGS: [(Column, &[&str]); 17] = [
    (Column::Serial, &["serial"]),
    (Column::Buyer, &["vendido vendida sold", "a to"]),
    (Column::Seller, &["vendido vendida sold", "por by"]),
    (Column::Last, &["hasta until to final ultimo"]),
    (
        Column::Contact,
        &["telefono tel celular cel movil whatsapp whats contacto correo email phone mobile cell contact"],
    ),
    (Column::Seller, &["vendedor vendedora vendio curso salon grado grupo seccion seller class"]),
    (Column::Status, &["estado estatus situacion status state"]),
    (Column::Returned, &["devuelto devuelta devolucion returned"]),
    (Column::Cards, &["carton tarjeta boleta boleto tabla card ticket", "vendido vendida sold"]),
    (Column::Status, &["pagado pago pagada vendido vendida paid sold"]),
    (Column::Surname, &["apellido surname", "comprador compradora titular cliente buyer holder customer"]),
    (Column::Buyer, &["comprador compradora titular cliente dueno buyer holder customer owner"]),
    (Column::Surname, &["last family", "name"]),
    (Column::Name, &["nombre name"]),
    (Column::Surname, &["apellido surname"]),
    (Column::Cards, &["carton tarjeta boleta boleto tabla desde from card ticket"]),
    (Column::Number, &["numero num nro no n number"]),
];
/// A column with one of these names no card, whatever else it says.
const UNUSED: &str =
    "cantidad cuantos total valor precio monto fecha forma medio quantity qty many count amount price date method";

pub struct Headings<'a> {
    pub row: &'a Row,
    pub below: &'a [Row],
    /// From left to right, each with its place.
    pub columns: Vec<(Column, usize)>,
}

impl<'a> Headings<'a> {
    /// The row with the most headings, of those that name cards and something about them.
    pub fn find(rows: &'a [Row]) -> Option<Self> {
        use Column::{Buyer, Cards, Name, Number, Returned, Seller, Serial, Status};
        let read = |(index, row): (usize, &'a Row)| {
            let columns = row.cells.iter().take(200).filter_map(|cell| Some((kind(&cell.text)?, cell.column)));
            Self { row, below: &rows[index + 1..], columns: columns.collect() }
        };
        let is_enough =
            |it: &Self| it.has(&[Cards, Number, Serial]) && it.has(&[Buyer, Name, Status, Seller, Returned]);
        rows.iter().take(TOP_ROWS).enumerate().rev().map(read).filter(is_enough).max_by_key(|it| it.columns.len())
    }

    /// Settles which columns name the cards and the buyer. Where two might, it gives their headings and guesses nothing.
    pub fn settle(&mut self) -> Result<(), [String; 2]> {
        if self.has(&[Column::Buyer]) {
            self.columns.retain(|&(column, _)| column != Column::Name);
        }
        let (cards, number) = (self.places(Column::Cards).next(), self.places(Column::Number).next());
        if let Some((_, place)) =
            cards.zip(number).filter(|&(cards, number)| number < cards && self.counts_rows(number))
        {
            self.columns.retain(|&(_, other)| other != place);
        }
        for (column, _) in &mut self.columns {
            match column {
                Column::Number => *column = Column::Cards,
                Column::Name => *column = Column::Buyer,
                _ => {}
            }
        }
        for column in [Column::Cards, Column::Last, Column::Buyer] {
            if let [first, second, ..] = self.places(column).collect::<Vec<_>>()[..] {
                return Err([first, second].map(|place| self.row.text(place).chars().take(40).collect()));
            }
        }
        Ok(())
    }

    pub fn places(&self, wanted: Column) -> impl Iterator<Item = usize> {
        self.columns.iter().filter(move |&&(column, _)| column == wanted).map(|&(_, place)| place)
    }

    fn has(&self, any: &[Column]) -> bool {
        self.columns.iter().any(|(column, _)| any.contains(column))
    }

    /// Whether a column's figures go up one by one, from the top or from 1 again.
    fn counts_rows(&self, place: usize) -> bool {
        let figures = self.below.iter().map(|row| row.text(place)).filter(|cell| cell.starts_with(char::is_numeric));
        let figures: Option<Vec<u64>> =
            figures.map(|cell| cell.trim_end_matches('.').parse::<u32>().ok().map(u64::from)).collect();
        figures.is_some_and(|figures| figures.is_sorted_by(|&above, &below| below == above + 1 || below == 1))
    }
}

fn kind(heading: &str) -> Option<Column> {
    let words = words(heading);
    let has = |list: &str| words.iter().any(|word| among(word, list));
    let fitting = HEADINGS.iter().find(|(_, lists)| lists.iter().all(|list| has(list)));
    fitting.map(|&(column, _)| column).filter(|_| !has(UNUSED) && words.len() <= 6)
}
