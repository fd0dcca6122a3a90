//! Which values real games produce.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use essays::{CoverageRow, Finder, Roster, Witness, Witnesses};
use itertools::Itertools;
use tables::{Output, Overwrite, Table, Written};
use value_core::{Spelling, Store};
use work::Progress;

use crate::error::{Error, Result};
use crate::folders::{CommandLine, Readme, spelling_name};
use crate::value::Value;

/// What [`find`] has solved so far in this process.
static FINDER: Mutex<Option<Finder>> = Mutex::new(None);

/// The finder's store keeps each value that was asked for, so a finder that grows past this is let go.
const MOST_KEPT_BYTES: u64 = 256 << 20;

/// Every position of some rulesets up to a size, with the smallest position of each value.
#[derive(Debug)]
pub struct Sweep {
    store: Store,
    roster: Roster,
    swept: essays::Sweep,
    command: CommandLine,
}

/// Solves every position of `rulesets` up to `max_size`, or up to each ruleset's usual size.
///
/// ```
/// let sweep = daybook::sweep(&["hackenbush"], Some(3), daybook::UNWATCHED)?;
/// assert!(sweep.positions() > 10);
/// # Ok::<(), daybook::Error>(())
/// ```
pub fn sweep(
    rulesets: &[impl AsRef<str>],
    max_size: Option<usize>,
    progress: Progress<'_>,
) -> Result<Sweep> {
    let roster = Roster::new(rulesets, max_size)?;
    let store = Store::new();
    let swept = essays::Sweep::run(&store, &roster, progress)?;
    Ok(Sweep { store, roster, swept, command: CommandLine::sweep(rulesets, max_size) })
}

impl Sweep {
    /// How many positions were solved.
    pub fn positions(&self) -> u64 {
        self.swept.positions()
    }

    /// A row for each ruleset.
    pub fn summary(&self) -> Table<'static> {
        Table::new("rulesets", self.swept.summary(&self.store))
    }

    /// How many of the values born by day 3 all the rulesets reach together.
    pub fn coverage(&self) -> Result<Option<CoverageRow>> {
        Ok(CoverageRow::of(&self.store, self.swept.witnesses())?.pop())
    }

    /// The tables of its folder.
    pub fn tables(&self, spelling: Spelling) -> Result<Vec<Table<'static>>> {
        Ok(self.swept.tables(&self.store, spelling)?)
    }

    /// Writes its tables to `folder`.
    pub fn write(
        &self,
        folder: impl AsRef<Path>,
        spelling: Spelling,
        overwrite: Overwrite,
        progress: Progress<'_>,
    ) -> Result<Written> {
        let tables = self.tables(spelling)?;
        let sizes =
            self.roster.rulesets().iter().map(|(name, size)| (name.clone(), (*size).into()));
        let mut output = Output::new("sweep");
        output
            .parameter("max_sizes", sizes.collect::<serde_json::Map<_, _>>())
            .parameter("spelling", spelling_name(spelling))
            .tables(&tables);
        let readme = Readme {
            title: "The values of every position of some real games, up to a size".to_owned(),
            command: Some(self.command.clone().spelled(spelling)),
            tables: &tables,
            about,
        };
        Ok(output
            .write_explained(folder.as_ref(), overwrite, progress, |files| readme.text(files))?)
    }
}

/// What the table `name` of a sweep holds.
fn about(name: &str) -> &'static str {
    match name {
        "rulesets" => "One row for each ruleset, with its positions and its values.",
        "sizes" => "One row for each ruleset and each size of position.",
        "witnesses" => "The smallest position of each value, in each ruleset.",
        "coverage" => "How many of the values born by each day the positions reach.",
        "missing" => "The values born by day 3 that no position has.",
        _ => "A table of the sweep.",
    }
}

/// A row for each position that has `value`: among the built-in positions, or in the `folder` of a sweep.
///
/// ```
/// use daybook::{Spelling, UNWATCHED};
///
/// assert!(!daybook::find(&"^*".parse()?, None, Spelling::Ascii, UNWATCHED)?.is_empty());
/// # Ok::<(), daybook::Error>(())
/// ```
pub fn find(
    value: &Value,
    folder: Option<&Path>,
    spelling: Spelling,
    progress: Progress<'_>,
) -> Result<Table<'static>> {
    let Some(folder) = folder else { return find_in_any_ruleset(value, spelling, progress) };
    let store = Store::new();
    let found = Witnesses::read(folder)?.find(&store, value.copy_to(&store)?)?;
    table_of(&store, &found, spelling)
}

fn find_in_any_ruleset(
    value: &Value,
    spelling: Spelling,
    progress: Progress<'_>,
) -> Result<Table<'static>> {
    // The finder is taken out while it works, so that no thread waits for another's search.
    let kept = FINDER.lock().unwrap_or_else(PoisonError::into_inner).take();
    let mut finder = kept.unwrap_or_default();
    let value = value.copy_to(finder.store())?;
    let found = finder.find(value, progress)?;
    let table = table_of(finder.store(), &found, spelling)?;
    if finder.store().bytes() <= MOST_KEPT_BYTES {
        *FINDER.lock().unwrap_or_else(PoisonError::into_inner) = Some(finder);
    }
    Ok(table)
}

fn table_of(store: &Store, witnesses: &[Witness], spelling: Spelling) -> Result<Table<'static>> {
    let rows = witnesses.iter().map(|witness| witness.row(store, spelling)).try_collect()?;
    Ok(Table::new("witnesses", rows))
}

/// A fresh search for positions that reach every value of day 3.
#[derive(Clone, Copy, Debug)]
pub struct WitnessSearch {
    /// Fixes its random choices.
    pub seed: u64,
    /// How many digraphs are tried on seven vertices, and again on eight.
    pub tries: u64,
}

/// Positions that have just been solved, and how much of day 3 they reach.
#[derive(Debug)]
#[non_exhaustive]
pub struct Witnessed {
    /// A row for each position.
    pub positions: Table<'static>,
    /// A row for each ruleset, and then one for all of them.
    pub coverage: Vec<CoverageRow>,
    /// The row for all of them.
    pub together: CoverageRow,
}

/// Solves the built-in positions, which should reach every value of day 3, or else those that a `search` finds.
pub fn witnesses(
    search: Option<WitnessSearch>,
    spelling: Spelling,
    progress: Progress<'_>,
) -> Result<Witnessed> {
    let store = Store::new();
    let solved = match search {
        Some(WitnessSearch { seed, tries }) => {
            essays::search_witnesses(&store, seed, tries, progress)?
        }
        None => Witnesses::built_in().solve(&store)?,
    };
    let mut coverage = CoverageRow::of(&store, &solved)?;
    let together = coverage.last().cloned().ok_or(Error::Refused("no position was found"))?;
    coverage.retain(|row| row.day == together.day);
    Ok(Witnessed { positions: table_of(&store, &solved, spelling)?, coverage, together })
}
