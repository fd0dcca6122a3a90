//! Where to look for a counterexample in a day that is too large to list, simplest first.

use census::{MaxOptions, Universe};
use counting::{LAST_DAY, Sampler};
use itertools::Itertools;
use query::{Law, Population};
use tables::{counted, grouped};
use value_core::{Handle, Player, Store};
use work::Progress;

use crate::error::Result;
use crate::range::{Draws, Range};

/// An earlier day with at most so many cases is tried before any sample.
const QUICK_CASES: u128 = 10_000;
/// For a law in one, two and three variables: how many values are taken of an earlier day, of the corner,
/// and of the draws.
const TAKEN: [[usize; 3]; 3] = [[usize::MAX, 20_000, usize::MAX], [300, 100, 40], [22, 10, 5]];
/// The options that each player keeps in a draw that is to be added to another.
const THINNED: usize = 3;
const SEED: u64 = 1;

/// Some values to try a law on.
pub(crate) struct Stage {
    pub values: Vec<Handle>,
    /// What they are, in words.
    pub among: String,
    /// Whether no value outside it is simpler than one within.
    pub holds_simplest: bool,
}

/// The days before `day`, as far as they have no more cases than the sample or than [`QUICK_CASES`].
pub(crate) fn before_sample(
    store: &Store,
    day: u32,
    draws: Draws,
    variables: u32,
) -> Result<Vec<Stage>> {
    let mut stages = Vec::new();
    for earlier in 0..day.min(LAST_DAY + 1) {
        let mut values = census::Day::complete(earlier, Universe::All)?.values(store)?;
        values.retain(|&value| !draws.are_self_negative || store.negative(value) == Ok(value));
        let [cases, sampled] =
            [values.len(), draws.count].map(|size| (size as u128).pow(variables));
        if cases <= sampled.max(QUICK_CASES) {
            let among = format!(
                "{}, which day {day} includes",
                Range::of_day(earlier).description(values.len())?
            );
            stages.push(Stage { values, among, holds_simplest: true });
        }
    }
    Ok(stages)
}

/// Days 2 and 3, the corner with one option a side, and a draw from each cell of all values and of the
/// self-negatives. Each is made when it is needed. If the law `is_known_to_fail`, the whole corner is taken.
pub(crate) fn of_day_four<'s>(
    store: &'s Store,
    law: &Law<'_>,
    is_known_to_fail: bool,
    progress: Progress<'s>,
) -> impl Iterator<Item = Result<Stage>> + use<'s> {
    let [of_day, of_corner, of_draws] = TAKEN[law.variables().count_ones().max(1) as usize - 1];
    let (day, is_thinned) = (LAST_DAY + 1, law.adds_variables());
    let listed = move |range: Range, most: usize| -> Result<Stage> {
        let population: Population<'_> = range.population(store, progress)?;
        let (all, among) =
            (population.values().unwrap_or_default(), range.description(population.size())?);
        let values = all.iter().copied().step_by(all.len().div_ceil(most)).collect_vec();
        let is_whole = values.len() == all.len();
        let among = if is_whole { among } else { format!("{} of {among}", grouped(values.len())) };
        Ok(Stage { values, among, holds_simplest: is_whole && range.max_options.is_none() })
    };
    let drawn = move |sampler: Sampler, kind: &str| -> Result<Stage> {
        let mut values =
            sampler.values(store, &sampler.draw_by_cell(of_draws, SEED, progress)?, progress)?;
        let mut among = format!(
            "{} of the {kind} of day {day}, each from a cell of its own",
            counted(values.len(), "draw")
        );
        if is_thinned {
            values = values.into_iter().map(|value| thinned(store, value)).try_collect()?;
            among += &format!(" and cut down to {THINNED} options a side");
        }
        Ok(Stage { values, among, holds_simplest: false })
    };
    (0..5).map(move |stage| match stage {
        0 | 1 => listed(Range::of_day(2 + stage), of_day),
        2 => listed(
            Range { max_options: Some(MaxOptions { left: 1, right: 1 }), ..Range::of_day(day) },
            if is_known_to_fail { usize::MAX } else { of_corner },
        ),
        3 => drawn(Sampler::all(day)?, "values"),
        _ => drawn(Sampler::self_negatives(day)?, "self-negatives"),
    })
}

fn thinned(store: &Store, value: Handle) -> Result<Handle> {
    let kept = |options: &[Handle]| {
        options.iter().copied().step_by(options.len().div_ceil(THINNED).max(1)).collect_vec()
    };
    let left = kept(store.options(value, Player::Left)?);
    // Right's are chosen as Left's are in the negative, so a self-negative stays one.
    let mirrored = kept(store.options(store.negative(value)?, Player::Left)?);
    let right: Vec<Handle> =
        mirrored.into_iter().map(|option| store.negative(option)).try_collect()?;
    Ok(store.canonical(&left, &right)?)
}
