//! What the tests share.

use std::collections::BTreeMap;
use std::path::Path;

use daybook::{
    Checked, Domain, Range, Selected, Selection, Spelling, Table, Trial, UNWATCHED, Value,
};

pub fn value(text: &str) -> Value {
    text.parse().unwrap()
}

pub fn day(number: u32) -> Domain {
    Range::of_day(number).into()
}

/// The cells of one column, as text.
pub fn column(table: &Table<'_>, name: &str) -> Vec<String> {
    let place = table.columns().iter().position(|column| column.name() == name);
    let place = place.unwrap_or_else(|| panic!("no column {name} in {:?}", table.columns()));
    (0..table.len()).map(|row| table.map_row(row, |cell| cell.to_string()).remove(place)).collect()
}

/// The sum of a column of whole numbers.
pub fn total(table: &Table<'_>, name: &str) -> u64 {
    column(table, name).iter().map(|cell| cell.parse::<u64>().unwrap()).sum()
}

/// The selection of all that meets `condition`.
pub fn meeting(condition: &str) -> Selection<'_> {
    Selection { condition: Some(condition), ..Selection::default() }
}

pub fn select(domain: &Domain, selection: &Selection<'_>) -> Selected {
    domain.select(selection, Spelling::Ascii, UNWATCHED).unwrap()
}

/// Why a selection is refused.
pub fn refusal(domain: &Domain, selection: &Selection<'_>) -> String {
    domain.select(selection, Spelling::Ascii, UNWATCHED).unwrap_err().to_string()
}

pub fn check(domain: &Domain, law: &str) -> Checked {
    domain.check(&Trial::of(law), UNWATCHED).unwrap()
}

/// The name and the bytes of each file directly inside `folder`.
pub fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = std::fs::read_dir(folder).unwrap().map(Result::unwrap);
    (entries.filter(|entry| entry.path().is_file()))
        .map(|entry| {
            (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap())
        })
        .collect()
}
