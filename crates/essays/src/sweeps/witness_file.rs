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
use super::witness::{Shape, Witness};

/// The name of the table in a sweep's folder.
pub(super) const TABLE: &str = "witnesses";

const BUILT_IN: &str = include_str!("../../../../data/witnesses/day-3.csv");
const COLUMNS: [&str; 5] = ["ruleset", "position", "size", "birthday", "width"];

/// Positions on file, not yet solved.
#[derive(Clone, Debug)]
pub struct Witnesses {
    files: Vec<WitnessFile>,
}

#[derive(Clone, Debug)]
struct WitnessFile {
    path: PathBuf,
    positions: Vec<FiledPosition>,
}

/// One row of a file of witnesses.
#[derive(Clone, Debug)]
struct FiledPosition {
    line: usize,
    ruleset: String,
    position: String,
    size: usize,
    shape: Shape,
}

/// What is wrong with a file, and on which line.
type Complaint = String;

impl Witnesses {
    /// A position of Digraph Placement for every value born by day 3, and the smallest that the
    /// population of the essays has for any of them.
    pub fn built_in() -> Witnesses {
        let positions = read_positions(Input::of_stream(BUILT_IN.as_bytes()))
            .expect("the built-in witnesses are well formed");
        Witnesses {
            files: vec![WitnessFile { path: "data/witnesses/day-3.csv".into(), positions }],
        }
    }

    /// The witnesses of a sweep's folder, or of one file like its `witnesses.csv`.
    pub fn read(path: &Path) -> Result<Witnesses> {
        let mut files = Vec::new();
        for path in witness_files(path) {
            match read_positions(Input::open(&path)) {
                Ok(positions) => files.push(WitnessFile { path, positions }),
                Err(complaint) => return Err(GamesError::File { path, complaint }),
            }
        }
        Ok(Witnesses { files })
    }

    /// The positions whose value is `value`, smallest first.
    pub fn find(&self, store: &Store, value: Handle) -> Result<Vec<Witness>> {
        let mut found = self.with_shape(store, Shape::of(store, value)?)?;
        found.retain(|witness| witness.value == value);
        found.sort_by_key(|witness| witness.size);
        Ok(found)
    }

    /// The positions that are filed under `shape`, with their values.
    pub(super) fn with_shape(&self, store: &Store, shape: Shape) -> Result<Vec<Witness>> {
        self.solve_those(store, |filed| filed.shape == shape)
    }

    /// Every position with its value, in the order of the file.
    pub fn solve(&self, store: &Store) -> Result<Vec<Witness>> {
        self.solve_those(store, |_| true)
    }

    /// The positions that pass `is_wanted`, with their values.
    fn solve_those(
        &self,
        store: &Store,
        is_wanted: impl Fn(&FiledPosition) -> bool,
    ) -> Result<Vec<Witness>> {
        // A game remembers the positions that it has solved, so each ruleset has one game for all its rows.
        let mut games = FxHashMap::default();
        let mut witnesses = Vec::new();
        for file in &self.files {
            for filed in file.positions.iter().filter(|filed| is_wanted(filed)) {
                let game = match games.entry(&filed.ruleset) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(vacancy) => {
                        let game = Game::new(store, &filed.ruleset, Convention::NORMAL);
                        vacancy.insert(game.map_err(|error| file.fault(filed, &error))?)
                    }
                };
                witnesses.push(Witness {
                    value: game
                        .value(&filed.position)
                        .map_err(|error| file.fault(filed, &error))?,
                    ruleset: game.name().to_owned(),
                    position: filed.position.clone(),
                    size: filed.size,
                });
            }
        }
        Ok(witnesses)
    }
}

impl WitnessFile {
    /// The error for a row of this file whose position cannot be solved.
    fn fault(&self, filed: &FiledPosition, error: &rulesets::Error) -> GamesError {
        GamesError::File {
            path: self.path.clone(),
            complaint: format!("line {}: {error}", filed.line),
        }
    }
}

/// The files that `path` stands for: itself, or in a folder the table of witnesses or its numbered parts.
fn witness_files(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let numbered = (1..).map(|part| path.join(format!("{TABLE}_{part}.csv")));
    let parts: Vec<PathBuf> = numbered.take_while(|part| part.exists()).collect();
    if parts.is_empty() { vec![path.join(format!("{TABLE}.csv"))] } else { parts }
}

/// Every row of a file. One bad row refuses the whole file.
fn read_positions(
    opened: std::result::Result<Input, ReadError>,
) -> std::result::Result<Vec<FiledPosition>, Complaint> {
    let rows =
        opened.and_then(|input| input.columns(&COLUMNS)).map_err(|error| error.to_string())?;
    let mut positions = Vec::new();
    for row in rows {
        let Line { number: line, content } = row.map_err(|error| error.to_string())?;
        match content {
            Content::Data(cells) => positions.push(FiledPosition::new(line, &cells)?),
            Content::Fault(fault) => return Err(format!("line {line}: {fault}")),
            // Nobody hears a note here, and a position must not go missing without a word.
            Content::Note(note) => {
                return Err(format!("line {line} may be data, so take it out or mend it: {note}"));
            }
        }
    }
    Ok(positions)
}

impl FiledPosition {
    /// The row on `line`, whose `cells` are in the order of [`COLUMNS`].
    fn new(line: usize, cells: &[String]) -> std::result::Result<FiledPosition, Complaint> {
        // An apostrophe in front keeps a cell from a spreadsheet's guesses.
        let [ruleset, position, size, birthday, width] =
            std::array::from_fn(|place| cells[place].trim_start_matches('\''));
        Ok(FiledPosition {
            line,
            ruleset: ruleset.to_owned(),
            position: position.to_owned(),
            size: whole_number(size, "size", line)? as usize,
            shape: Shape {
                birthday: whole_number(birthday, "birthday", line)?.into(),
                width: whole_number(width, "width", line)?.into(),
            },
        })
    }
}

/// The number in a `cell` of `column`, which a spreadsheet may have written as `3.0` or `3E+00`.
fn whole_number(cell: &str, column: &str, line: usize) -> std::result::Result<u32, Complaint> {
    match cell.parse::<f64>() {
        Ok(number) if f64::from(number as u32) == number => Ok(number as u32),
        _ => Err(format!("on line {line} the {column} is not a whole number")),
    }
}
