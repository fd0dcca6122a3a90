//! Reading witnesses back.
//!
//! A file's word on a value is never taken: each position that is reported has been solved again.
//! So a file may be in any spelling, and may have been through a spreadsheet.

use std::collections::hash_map::Entry;
use std::fs;
use std::path::{Path, PathBuf};

use rulesets::{Convention, Game};
use rustc_hash::FxHashMap;
use value_core::{Store, Value};

use super::error::{GamesError, Result};
use super::witness::{Witness, width};
use crate::text;

/// The name of the table in a sweep's folder.
pub(super) const TABLE: &str = "witnesses";

const BUILT_IN: &str = include_str!("../../../../data/witnesses/day-3.csv");
const COLUMNS: [&str; 5] = ["ruleset", "position", "size", "birthday", "width"];

/// Positions on file, not yet solved.
#[derive(Clone, Debug)]
pub struct Witnesses(Vec<(PathBuf, Vec<Listed>)>);

#[derive(Clone, Debug)]
struct Listed {
    line: u64,
    ruleset: String,
    position: String,
    size: usize,
    /// The birthday and the width, which spare solving most listed_positions.
    shape: [u64; 2],
}

impl Witnesses {
    /// A position of Digraph Placement for every value born by day 3, and the smallest that the
    /// population of the essays has for any of them.
    pub fn built_in() -> Witnesses {
        let listed_positions =
            listed_positions(BUILT_IN).expect("the built-in witnesses are well formed");
        Witnesses(vec![("data/witnesses/day-3.csv".into(), listed_positions)])
    }

    /// The witnesses of a sweep's folder, or of one file like its `witnesses.csv`.
    pub fn read(path: &Path) -> Result<Witnesses> {
        let parts = (1..).map(|part| path.join(format!("{TABLE}_{part}.csv")));
        let mut files: Vec<PathBuf> = parts.take_while(|part| part.exists()).collect();
        if files.is_empty() {
            files.push(if path.is_dir() { path.join(format!("{TABLE}.csv")) } else { path.into() });
        }
        let read = |path: &Path| {
            let bytes =
                fs::read(path).map_err(|e| format!("{e}; `daybook sweep` writes witnesses"))?;
            listed_positions(&text::decode(bytes).map_err(|error| error.to_string())?)
        };
        let read = files.into_iter().map(|path| match read(&path) {
            Ok(listed_positions) => Ok((path, listed_positions)),
            Err(complaint) => Err(GamesError::File { path, complaint }),
        });
        Ok(Witnesses(read.collect::<Result<_>>()?))
    }

    /// The positions whose value is `value`, smallest first.
    pub fn find(&self, store: &Store, value: Value) -> Result<Vec<Witness>> {
        let shape = [store.birthday(value), width(store, value)?];
        let mut found = self.solve_those(store, |listed| listed.shape == shape)?;
        found.retain(|witness| witness.value == value);
        found.sort_by_key(|witness| witness.size);
        Ok(found)
    }

    /// Every position with its value, in the order of the file.
    pub fn solve(&self, store: &Store) -> Result<Vec<Witness>> {
        self.solve_those(store, |_| true)
    }

    fn solve_those(&self, store: &Store, wanted: impl Fn(&Listed) -> bool) -> Result<Vec<Witness>> {
        let mut games = FxHashMap::default();
        let mut witnesses = Vec::new();
        for (path, listed_positions) in &self.0 {
            for listed in listed_positions.iter().filter(|listed| wanted(listed)) {
                let Listed { line, ruleset, position, size, .. } = listed.clone();
                let fault = |error| GamesError::File {
                    path: path.clone(),
                    complaint: format!("line {line}: {error}"),
                };
                let game = match games.entry(&listed.ruleset) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(vacancy) => vacancy
                        .insert(Game::new(store, &ruleset, Convention::NORMAL).map_err(fault)?),
                };
                let value = game.value(&position).map_err(fault)?;
                witnesses.push(Witness { ruleset: game.name().to_owned(), position, size, value });
            }
        }
        Ok(witnesses)
    }
}

type Rows<'t> = csv::StringRecordsIntoIter<&'t [u8]>;

/// The rows below the header, and the places of the `COLUMNS` in them.
fn below_header(text: &str, delimiter: u8) -> Option<(Rows<'_>, Vec<usize>)> {
    const TITLE_ROWS: usize = 20;
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut rows = builder.from_reader(text.as_bytes()).into_records();
    let places = rows.by_ref().take(TITLE_ROWS).flatten().find_map(|row| {
        let place = |name| row.iter().position(|cell| cell.eq_ignore_ascii_case(name));
        COLUMNS.into_iter().map(place).collect()
    })?;
    Some((rows, places))
}

fn listed_positions(text: &str) -> std::result::Result<Vec<Listed>, String> {
    let (rows, places) = (b",;\t|".iter().find_map(|&delimiter| below_header(text, delimiter)))
        .ok_or_else(|| format!("there is no header with the columns {}", COLUMNS.join(", ")))?;
    let mut listed_positions = Vec::new();
    for row in rows {
        let row = row.map_err(|error| error.to_string())?;
        if row.iter().all(str::is_empty) {
            continue;
        }
        // A row's position is that of the line ends before it.
        let line = row.position().map_or(0, |start| {
            let ends =
                text.as_bytes()[start.byte() as usize..].iter().take_while(|b| b"\r\n".contains(b));
            start.line() + ends.filter(|&&byte| byte == b'\n').count() as u64
        });
        let cell = |column: usize| {
            (row.get(places[column]).filter(|cell| !cell.is_empty()))
                .map(|cell| cell.trim_start_matches('\''))
                .ok_or_else(|| format!("line {line} has no {}", COLUMNS[column]))
        };
        let number = |column: usize| {
            // A spreadsheet may have written `3.0` or `3E+00`.
            let number = cell(column)?.parse::<f64>().ok();
            (number.map(|number| number as u32).filter(|&whole| Some(whole.into()) == number))
                .ok_or_else(|| {
                    format!("on line {line} the {} is not a whole number", COLUMNS[column])
                })
        };
        listed_positions.push(Listed {
            line,
            ruleset: cell(0)?.to_owned(),
            position: cell(1)?.to_owned(),
            size: number(2)? as usize,
            shape: [number(3)?.into(), number(4)?.into()],
        });
    }
    Ok(listed_positions)
}
