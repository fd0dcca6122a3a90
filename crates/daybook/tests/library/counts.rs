//! Counts with a condition, and draws.

use daybook::{Draws, Spelling, UNWATCHED};

use crate::support::column;

#[test]
fn the_batches_of_a_sample_make_up_its_table() {
    let draws = Draws::new(600);
    let mut streamed = Vec::new();
    let mut sink = |batch: daybook::Table<'static>| {
        streamed.push(column(&batch, "value"));
        Ok(())
    };
    draws.rows(3, Spelling::Ascii, &mut sink, UNWATCHED).unwrap();
    assert!(streamed.len() > 1);
    let whole = draws.table(3, Spelling::Ascii, UNWATCHED).unwrap();
    assert_eq!(streamed.concat(), column(&whole, "value"));
}

#[test]
fn a_sample_stops_when_its_reader_has_gone() {
    let mut batches = 0;
    let mut sink = |_| {
        batches += 1;
        Err(std::io::ErrorKind::BrokenPipe.into())
    };
    assert!(Draws::new(Draws::MOST).rows(3, Spelling::Ascii, &mut sink, UNWATCHED).is_err());
    assert_eq!(batches, 1);
}
