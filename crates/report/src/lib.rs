//! The figures of a census, and its page.
//!
//! [`files`] makes `report.html`, which needs no other file, with each of its figures as SVG. The
//! other functions each draw one thing: [`trees`], a [`hasse_diagram`], a [`position`].
//!
//! ```
//! use census::{NormalCensus, Universe};
//! use value_core::Spelling;
//!
//! let census = NormalCensus::complete(2, Universe::Numbers, Spelling::Ascii, work::UNWATCHED)?;
//! let files = report::files(&census, Spelling::Unicode, work::UNWATCHED)?;
//! assert_eq!(files[0].0, "report.html");
//! # Ok::<(), report::Error>(())
//! ```

mod error;
mod figures;
mod page;
mod pictured;
mod sections;

use census::{NormalCensus, Universe};
use essays::Witnesses;
use value_core::Spelling;
use work::Progress;

use crate::error::Result;
use crate::page::Page;
use crate::pictured::Pictured;
use crate::sections::{
    claims, counted, coverage, days, group, key, lookup, order, table, values, views,
};
pub use crate::{
    error::Error,
    figures::{MOST_VALUES, hasse_diagram, position, queens_board, trees},
};

/// The last day whose whole order fits in one diagram.
const DRAWN_DAY: u32 = 2;

/// The name and the content of each file of the report on `census`.
///
/// The pictures show its last day if that is counted, and otherwise the last whose pairs are all compared.
/// Values are typeset, except in the
/// Graphviz source, which has them in `spelling`.
pub fn files(
    census: &NormalCensus,
    spelling: Spelling,
    progress: Progress<'_>,
) -> Result<Vec<(String, String)>> {
    let today = census.today();
    if census.days().len() > census.summary().len() {
        let mut page = Page::default();
        page.file_figures(true);
        counted::sections(&mut page, census, progress)?;
        days::counts(&mut page, census, Some(census));
        key::section(&mut page);
        return Ok(page.finish(&format!("The game values born by day {}", today.day)));
    }
    let last_ordered =
        census.summary().iter().rfind(|row| row.pairs.is_some()).map_or(0, |row| row.day);
    // Graphviz cannot typeset LaTeX.
    let spelling = if spelling == Spelling::Latex { Spelling::Unicode } else { spelling };
    let complete = |day| NormalCensus::complete(day, today.universe, spelling, progress);
    let (drawn, ordered) = (complete(last_ordered.min(DRAWN_DAY))?, complete(last_ordered)?);
    let (small, large) = (Pictured::new(&drawn)?, Pictured::new(&ordered)?);
    let witnesses = Witnesses::built_in().solve(large.store)?;

    let is_all = today.universe == Universe::All;
    let day_four = is_all.then(|| counting::DayFour::census(spelling)).transpose()?;

    progress("making the page", 0, 1)?;
    let mut page = Page::default();
    // A figure is a file of its own only beside the census of the values that it shows.
    let is_pictured = today.complete && today.day == last_ordered;
    page.file_figures(is_pictured);
    days::counts(&mut page, census, day_four.as_ref());
    if !is_pictured {
        page.paragraph(&format!("The rest of this page is about day {last_ordered}, the last whose pairs are all compared."));
    }
    page.section("values", &format!("The values of day {last_ordered}"));
    lookup::add(&mut page);
    table::add(&mut page, &large)?;
    order::diagram(&mut page, &small, &large);
    order::levels(&mut page, &large)?;
    days::comparability(&mut page, census, &large);
    values::temperatures(&mut page, &large);
    values::self_negatives(&mut page, &large);
    group::section(&mut page, &large, progress)?;
    if let Some(day_four) = &day_four {
        counted::preview(&mut page, day_four);
        page.file_figures(is_pictured && today.day == counting::LAST_DAY);
        coverage::section(&mut page, &large, &witnesses)?;
        claims::section(&mut page, &large);
    }
    key::section(&mut page);
    views::add(&mut page, &large, &witnesses)?;

    let universe = if is_all { String::new() } else { format!(": {}", today.universe) };
    let part = if today.complete { "" } else { ", in part" };
    let mut files =
        page.finish(&format!("The game values born by day {}{part}{universe}", today.day));
    if is_pictured {
        let names: Vec<_> = ordered.named_values().map(|(_, name)| name.short()).collect();
        let graph = figures::dot(&format!("day {last_ordered}"), large.structure, &names);
        files.push(("order.dot".to_owned(), graph));
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use census::Day;
    use expressions::Parse;
    use value_core::Store;
    use value_view::typeset;

    use super::*;

    #[test]
    fn every_typeset_value_of_day_three_reads_back_and_has_a_view() {
        let store = Store::new();
        for (id, game) in
            Day::complete(3, Universe::All).unwrap().values(&store).unwrap().into_iter().enumerate()
        {
            assert_eq!(store.parse(&typeset::value(&store, game).unwrap()).unwrap(), game);
            assert!(
                id % 7 > 0 || !value_view::view(&store, game).unwrap().0.contains("too much work")
            );
        }
    }

    #[test]
    fn only_fractions_down_to_eighths_become_one_character() {
        assert_eq!(typeset::numbers("{-11/2|3/8, 3/16} 4/2 1/2/4"), "{−5½|⅜, 3/16} 4/2 1/2/4");
        assert_eq!(typeset::scientific("2.5e-12").replace('\u{a0}', " "), "2.5 × 10⁻¹²");
    }
}
