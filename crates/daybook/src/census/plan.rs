//! A batch as a CSV file, with a row for each census.

use std::io;
use std::path::Path;

use census::{MaxOptions, PlayKind, Summary, Universe};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::{Content, Input, Line, ReadError, Row};

use super::Batch;
use crate::error::{Error, Result};
use crate::range::Range;

/// The columns of a plan. Any of them may be missing.
const HEADINGS: [&str; 5] = ["day", "universe", "max_left", "max_right", "play"];

/// Other words for what a plan's columns hold.
const SYNONYMS: [&str; 8] =
    ["max_options", "corner", "left", "right", "misere", "convention", "kind", "games"];

/// The census of each row of a plan, or why the row names none. An empty cell means the default.
///
/// The plan may have the other columns of `censuses.csv`. A heading that seems meant as a setting is
/// refused, since its cells would be passed over, and a note names any other.
pub fn read_plan(
    input: Input,
) -> std::result::Result<impl Iterator<Item = io::Result<Line<Range>>> + use<>, ReadError> {
    let found = input.optional_columns(&HEADINGS)?;
    if let Some(heading) = found.other_headings.iter().find(|heading| is_a_slip(heading)) {
        let known = HEADINGS.join(", ");
        return Err(ReadError::Layout(format!(
            "a plan has no column `{heading}`; its columns are {known}"
        )));
    }
    let mut notes = Vec::new();
    for heading in &found.other_headings {
        if !heading.is_empty() && !is_of_censuses(heading) {
            let note = format!("the column `{heading}` is no setting, and is left out");
            notes.push(Ok(Line { number: 1, content: Content::Note(note) }));
        }
    }
    let censuses = found.rows.map(|line| {
        Ok(line?.and_then(|cells| range_of(&cells).map_or_else(Content::Fault, Content::Data)))
    });
    Ok(notes.into_iter().chain(censuses))
}

/// Whether `censuses.csv` can have a column with this `heading`.
fn is_of_censuses(heading: &str) -> bool {
    let name = heading.trim_end_matches("_approx");
    name == "folder" || Summary::<BigUint>::columns().iter().any(|column| column.name() == name)
}

/// Whether `heading` was probably meant to be one of a plan's.
fn is_a_slip(heading: &str) -> bool {
    let heading = heading.to_lowercase().replace([' ', '-'], "_").replace('è', "e");
    let mut known = HEADINGS.iter().chain(&SYNONYMS);
    !is_of_censuses(&heading)
        && known.any(|known| strsim::osa_distance(known, &heading) <= known.len() / 3)
}

/// `cells` are those of [`HEADINGS`].
fn range_of(cells: &[String]) -> std::result::Result<Range, String> {
    // R writes a missing cell as `NA`.
    let cells: Vec<&str> = cells.iter().map(|cell| if cell == "NA" { "" } else { cell }).collect();
    let [day, universe, max_left, max_right, play] = cells[..] else {
        unreachable!("a row has a cell for each heading");
    };
    let max_options =
        match (whole_number(max_left, "max_left")?, whole_number(max_right, "max_right")?) {
            (Some(left), Some(right)) => Some(MaxOptions { left, right }),
            (None, None) => None,
            _ => return Err("a corner needs both `max_left` and `max_right`".into()),
        };
    let universe = match universe {
        "" => Universe::default(),
        name => name.parse().map_err(|known| format!("`{name}` is no universe; {known}"))?,
    };
    let play = match play.to_lowercase().as_str() {
        "" | "normal" => PlayKind::Normal,
        "misere" | "misère" => PlayKind::Misere,
        _ => return Err(format!("the play is `normal` or `misere`, not `{play}`")),
    };
    let range = Range { day: whole_number(day, "day")?, universe, play, max_options, sample: None };
    range.day_number().map_err(|error| error.to_string())?;
    Ok(range)
}

/// The number in `cell`, if it is not empty. pandas writes a column of whole numbers that has gaps as
/// `1.0`, and a spreadsheet may write `1E+00`.
fn whole_number(cell: &str, heading: &str) -> std::result::Result<Option<u32>, String> {
    if cell.is_empty() {
        return Ok(None);
    }
    // `1.000` is a thousand in much of the world.
    let is_ambiguous = cell.ends_with(".000");
    let whole = cell.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    match whole.and_then(|number| number.to_u32()) {
        Some(number) if !is_ambiguous => Ok(Some(number)),
        _ => Err(format!("`{heading}` is a whole number, not `{cell}`")),
    }
}

impl Batch {
    /// The censuses of the plan in the file `path`. The first bad row is an error.
    pub fn plan(path: impl AsRef<Path>) -> Result<Vec<Range>> {
        let path = path.as_ref();
        let unreadable = |cause: &dyn std::fmt::Display| Error::Plan {
            path: path.to_owned(),
            cause: cause.to_string(),
        };
        let lines = Input::open(path).and_then(read_plan).map_err(|error| unreadable(&error))?;
        let mut ranges = Vec::new();
        for line in lines {
            let Line { number, content } = line.map_err(|error| unreadable(&error))?;
            match content {
                Content::Data(range) => ranges.push(range),
                Content::Fault(fault) => {
                    return Err(unreadable(&format_args!("line {number}: {fault}")));
                }
                Content::Note(_) => {}
            }
        }
        Ok(ranges)
    }
}
