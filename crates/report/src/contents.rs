//! Which sections the report on a census has, and in what order.

use census::{IdColumns, NormalCensus, Universe};
use essays::{Witness, Witnesses};
use itertools::Itertools;
use tables::Name;
use value_core::Spelling;
use work::Progress;

use crate::error::Result;
use crate::figures;
use crate::page::{Figures, Page};
use crate::pictured::Pictured;
use crate::sections::{
    claims, counted, coverage, days, group, key, lookup, order, table, values, views,
};

/// The last day whose whole order fits in one diagram.
const DRAWN_DAY: u32 = 2;

/// The name and the content of each file of the report on `census`.
///
/// The pictures show the census's last day if that day is counted, and otherwise the last day whose pairs
/// are all compared. Values are typeset, except in the Graphviz source, which has them in `spelling`.
/// The page saves rows of `values.csv`, whose columns depend on `ids`.
pub fn files(
    census: &NormalCensus,
    spelling: Spelling,
    ids: IdColumns,
    progress: Progress<'_>,
) -> Result<Vec<(String, String)>> {
    // The summary has a row only for the days that are listed.
    let is_counted = census.days().len() > census.summary().len();
    if is_counted {
        return of_counted_day(census, progress);
    }
    of_listed_day(census, spelling, ids, progress)
}

fn of_counted_day(census: &NormalCensus, progress: Progress<'_>) -> Result<Vec<(String, String)>> {
    let mut page = Page::new(Figures::AlsoAsFiles);
    counted::sections(&mut page, census, progress)?;
    days::counts(&mut page, census, Some(census));
    key::section(&mut page);
    Ok(page.finish(&title(census)))
}

fn of_listed_day(
    census: &NormalCensus,
    spelling: Spelling,
    ids: IdColumns,
    progress: Progress<'_>,
) -> Result<Vec<(String, String)>> {
    let today = census.today();
    let last_ordered = census
        .summary()
        .iter()
        .rfind(|row| row.complete && row.pairs.is_some())
        .map_or(0, |row| row.day);
    let shows_today = today.complete && today.day == last_ordered;
    let earlier_census;
    let ordered_census = if shows_today {
        census
    } else {
        earlier_census = NormalCensus::complete(last_ordered, today.universe, spelling, progress)?;
        &earlier_census
    };
    let drawn_census =
        NormalCensus::complete(last_ordered.min(DRAWN_DAY), today.universe, spelling, progress)?;
    let drawn = Pictured::new(&drawn_census)?;
    let pictured = Pictured::new(ordered_census)?;
    let tables = ordered_census.tables(ids);
    let values_table =
        tables.iter().find(|table| table.name() == "values").expect("the day is listed");

    progress("making the page", 0, 1)?;
    let has_day_four = today.universe == Universe::All;
    let (positions, day_four) = rayon::join(
        || Positions::of(&pictured),
        || has_day_four.then(|| counting::DayFour::census(spelling)).transpose(),
    );
    let Positions { witnesses, views } = positions?;
    let day_four = day_four?;

    // A figure is a file of its own only beside the census of the values that it shows.
    let mut page = Page::new(if shows_today { Figures::AlsoAsFiles } else { Figures::OnPageOnly });
    days::counts(&mut page, census, day_four.as_ref());
    if !shows_today {
        page.paragraph(&format!("The rest of this page is about day {last_ordered}, the last complete day whose pairs are all compared."));
    }
    page.section("values", &format!("The values of day {last_ordered}"));
    lookup::add(&mut page);
    table::add(&mut page, &pictured, values_table)?;
    order::diagram(&mut page, &drawn, &pictured);
    order::levels(&mut page, &pictured)?;
    days::comparability(&mut page, ordered_census, &pictured);
    values::temperatures(&mut page, &pictured);
    values::self_negatives(&mut page, &pictured);
    group::section(&mut page, &pictured, progress)?;
    if let Some(day_four) = &day_four {
        counted::preview(&mut page, day_four);
        // The figure on real games shows day 3, whatever day the page is about.
        if today.day != counting::LAST_DAY {
            page.figures = Figures::OnPageOnly;
        }
        coverage::section(&mut page, &pictured, &witnesses)?;
        claims::section(&mut page, &pictured);
    }
    key::section(&mut page);
    page.data("views", views);

    let mut files = page.finish(&title(census));
    if shows_today {
        let graph = graph(&pictured, spelling)?;
        files.push(("order.dot".to_owned(), graph));
    }
    Ok(files)
}

/// The recorded positions, and the views that draw them.
struct Positions {
    witnesses: Vec<Witness>,
    views: serde_json::Value,
}

impl Positions {
    fn of(pictured: &Pictured<'_>) -> Result<Positions> {
        let witnesses = Witnesses::built_in().solve(pictured.store)?;
        let views = views::for_script(pictured, &witnesses)?;
        Ok(Positions { witnesses, views })
    }
}

/// The order of the `pictured` day as Graphviz source.
fn graph(pictured: &Pictured<'_>, spelling: Spelling) -> Result<String> {
    // Graphviz cannot typeset LaTeX.
    let spelling = if spelling == Spelling::Latex { Spelling::Unicode } else { spelling };
    let names: Vec<Name> = (pictured.values.iter())
        .map(|entry| Name::new(pictured.store, entry.value, spelling))
        .try_collect()?;
    let names = names.iter().map(Name::short).collect_vec();
    Ok(figures::dot(&format!("day {}", pictured.day.number()), pictured.structure, &names))
}

fn title(census: &NormalCensus) -> String {
    let today = census.today();
    let mut title = format!("The game values born by day {}", today.day);
    if !today.complete {
        title += ", in part";
    }
    if today.universe != Universe::All {
        title += &format!(": {}", today.universe);
    }
    title
}
