//! The figures of a census, and its page.
//!
//! [`files`] makes `report.html`, which needs no other file, with each of its figures as SVG.
//!
//! ```
//! use census::{Census, Universe};
//! use value_core::Spelling;
//!
//! let census = Census::complete(2, Universe::Numbers, Spelling::Ascii, &|_, _, _| ())?;
//! let files = report::files(&census, Spelling::Unicode, &|_, _, _| ())?;
//! assert_eq!(files[0].0, "report.html");
//! # Ok::<(), report::Error>(())
//! ```

mod error;
mod figures;
mod page;
mod pictured;
mod sections;

use census::{Census, Progress, Universe};
use value_core::Spelling;

use crate::error::Result;
use crate::page::Page;
use crate::pictured::Pictured;
use crate::sections::{coverage, day_four, days, essays, order, values};
pub use crate::{
    error::Error,
    figures::{queens_board, thermograph, thermographs},
};

/// The last day whose whole order fits in one diagram.
const DRAWN_DAY: u32 = 2;

/// The name and the content of each file of the report on `census`.
///
/// The pictures show its last day whose pairs are all compared.
pub fn files(
    census: &Census,
    spelling: Spelling,
    progress: Progress<'_>,
) -> Result<Vec<(String, String)>> {
    let today = census.days().pop().expect("a census has day 0");
    let last_ordered =
        census.summary().iter().rfind(|row| row.pairs.is_some()).map_or(0, |row| row.day);
    // A page cannot typeset LaTeX.
    let spelling = if spelling == Spelling::Latex { Spelling::Unicode } else { spelling };
    let complete = |day| Census::complete(day, today.universe, spelling, progress);
    let (small, large) = (complete(last_ordered.min(DRAWN_DAY))?, complete(last_ordered)?);
    let (small, large) = (Pictured::new(&small)?, Pictured::new(&large)?);

    let mut page = Page::default();
    days::counts(&mut page, census);
    order::diagram(&mut page, &small);
    order::levels(&mut page, &large)?;
    days::comparability(&mut page, census);
    values::temperatures(&mut page, &large);
    values::self_negatives(&mut page, &large);
    values::all(&mut page, &large)?;
    if today.universe == Universe::All {
        match census.days().len() > census.summary().len() {
            true => day_four::section(&mut page, census)?,
            false => day_four::section(&mut page, &Census::of_day_four(spelling)?)?,
        }
        coverage::section(&mut page, spelling, progress)?;
        essays::section(&mut page, spelling, progress)?;
    }
    let title = match today.universe {
        Universe::All => format!("The game values born by day {}", today.day),
        universe => format!("The game values born by day {}: {universe}", today.day),
    };
    let mut files = page.finish(&title);
    let graph = figures::dot(&format!("day {last_ordered}"), large.structure, &large.names());
    files.push(("order.dot".to_owned(), graph));
    Ok(files)
}
