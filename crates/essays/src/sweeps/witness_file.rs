//! Reading witnesses back.
//!
//! A file's word on a value is never taken: each position that is reported has been solved again.
//! So a file may be in any spelling, and may have been through a spreadsheet.

use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

use rulesets::{Convention, Game};
use rustc_hash::FxHashMap;
use tables::{Content, Input, Line, ReadError};
use value_core::{Handle, Store};

use super::error::{GamesError, Result};
use super::witness::{Witness, width};

/// The name of the table in a sweep's folder.
pub(super) const TABLE: &str = "witnesses";

const BUILT_IN: &str = include_str!("../../../../data/witnesses/day-3.csv");
const COLUMNS: [&str; 5] = ["ruleset", "position", "size", "birthday", "width"];

/// Positions on file, not yet solved.
#[derive(Clone, Debug)]
pub struct Witnesses(Vec<(PathBuf, Vec<Listed>)>);

#[derive(Clone, Debug)]
struct Listed {
    line: usize,
    ruleset: String,
    position: String,
    size: usize,
    /// The birthday and the width, which spare solving most positions.
    shape: [u64; 2],
}

impl Witnesses {
    /// A position of Digraph Placement for every value born by day 3, and the smallest that the
    /// population of the essays has for any of them.
    pub fn built_in() -> Witnesses {
        let positions = listed_positions(Input::of_stream(BUILT_IN.as_bytes()))
            .expect("the built-in witnesses are well formed");
        Witnesses(vec![("data/witnesses/day-3.csv".into(), positions)])
    }

    /// The witnesses of a sweep's folder, or of one file like its `witnesses.csv`.
    pub fn read(path: &Path) -> Result<Witnesses> {
        let parts = (1..).map(|part| path.join(format!("{TABLE}_{part}.csv")));
        let mut files: Vec<PathBuf> = parts.take_while(|part| part.exists()).collect();
        if files.is_empty() {
            files.push(if path.is_dir() { path.join(format!("{TABLE}.csv")) } else { path.into() });
        }
        let read = files.into_iter().map(|path| match listed_positions(Input::open(&path)) {
            Ok(positions) => Ok((path, positions)),
            Err(complaint) => Err(GamesError::File { path, complaint }),
        });
        Ok(Witnesses(read.collect::<Result<_>>()?))
    }

    /// The positions whose value is `value`, smallest first.
    pub fn find(&self, store: &Store, value: Handle) -> Result<Vec<Witness>> {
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
        for (path, positions) in &self.0 {
            for listed in positions.iter().filter(|listed| wanted(listed)) {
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

fn listed_positions(
    input: std::result::Result<Input, ReadError>,
) -> std::result::Result<Vec<Listed>, String> {
    let mut positions = Vec::new();
    for row in input.and_then(|input| input.columns(&COLUMNS)).map_err(|error| error.to_string())? {
        let Line { number: line, content } = row.map_err(|error| error.to_string())?;
        let cells = match content {
            Content::Data(cells) => cells,
            Content::Fault(fault) => return Err(format!("line {line}: {fault}")),
            // Nobody hears a note here, and a position must not go missing without a word.
            Content::Note(_) => {
                return Err(format!("line {line} starts with `#`, and may be data or a comment"));
            }
        };
        let cell = |column: usize| cells[column].trim_start_matches('\'');
        let number = |column: usize| {
            // A spreadsheet may have written `3.0` or `3E+00`.
            let number = cell(column).parse::<f64>().ok();
            (number.map(|number| number as u32).filter(|&whole| Some(whole.into()) == number))
                .ok_or_else(|| {
                    format!("on line {line} the {} is not a whole number", COLUMNS[column])
                })
        };
        positions.push(Listed {
            line,
            ruleset: cell(0).to_owned(),
            position: cell(1).to_owned(),
            size: number(2)? as usize,
            shape: [number(3)?.into(), number(4)?.into()],
        });
    }
    Ok(positions)
}
