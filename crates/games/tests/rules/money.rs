//! Amounts as people type them.

use games::{Money, Refusal};

#[test]
fn an_amount_is_read_as_either_language_writes_it() {
    for (cents, spellings) in [
        (0, &["0", "0,00"][..]),
        (1, &["0.01", "0,01"]),
        (50, &["0.5", "0,5", "0.50", "£0.50"]),
        (150, &["1.5", "1,50"]),
        (150_000, &["1500", "1.500", "1,500", "1 500", "1\u{a0}500", " $ 1500 ", "1.500 €"]),
        (150_050, &["1500.5", "1,500.50", "1.500,50", "1 500,50"]),
        (100_000_000_000, &["1.000.000.000", "1,000,000,000.00"]),
    ] {
        spellings.iter().for_each(|text| assert_eq!(text.parse(), Ok(Money(cents)), "{text}"));
    }
}

#[test]
fn a_doubtful_amount_is_refused_rather_than_guessed() {
    let not_figures = ["", "$", "mil", "-5", "+5", "1e3", "1.", "1..5", "١٢", "1.ñ", "1$5"];
    let badly_grouped = ["0.500", "1234.567", "1,5000", "12 34", "1,50,000", "1,234.567", "1.234,567", "1,500,50"];
    for text in not_figures.into_iter().chain(badly_grouped) {
        assert_eq!(text.parse::<Money>(), Err(Refusal::AmountUnreadable { text: text.into() }));
    }
    assert_eq!("ñ".repeat(999).parse::<Money>(), Err(Refusal::AmountUnreadable { text: "ñ".repeat(40) }));
}

#[test]
fn an_amount_past_the_limit_names_it() {
    for text in ["1,000,000,000.01", &"9".repeat(99)] {
        assert_eq!(text.parse::<Money>(), Err(Refusal::AmountTooLarge { max: 1_000_000_000 }));
    }
}

#[test]
fn a_mean_is_to_the_nearest_cent() {
    assert_eq!(Money::mean(&[Money(1), Money(1), Money(2)]), Money(1));
    assert_eq!(Money::mean(&[Money(1), Money(2), Money(2)]), Money(2));
    assert_eq!(Money::mean(&[]), Money(0));
}
