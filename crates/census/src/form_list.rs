//! The forms of a day one by one, for questions about forms and not about their values.

use std::sync::Arc;

use itertools::Itertools;
use num_bigint::BigUint;
use posets::{Id, bits};
use strum::VariantArray;
use value_core::Player;

use crate::day::listing::{AntichainPair, OptionSet};
use crate::day::max_options::MaxOptions;
use crate::day::order::ForPlayers;
use crate::day::{Day, Origin};
use crate::day_by_day::{Forms, check_reach};
use crate::engines::by_store::count_within;
use crate::error::{Error, Result};
use crate::universe::Universe;

/// The most forms that are listed.
const MOST_FORMS: u64 = 5_000_000;

/// Which sets of options a form may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum OptionSets {
    /// Any subsets of the day before. A universe admits such a form if it admits the form that is left
    /// when the dominated options are deleted.
    Subsets,
    /// Only antichains, so that no option is dominated. These are the forms that a census counts.
    Antichains,
}

impl std::str::FromStr for OptionSets {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<OptionSets, String> {
        let mut all = OptionSets::VARIANTS.iter().copied();
        all.find(|sets| sets.to_string().eq_ignore_ascii_case(text))
            .ok_or_else(|| "the option sets of forms are subsets or antichains".to_owned())
    }
}

/// The forms of one day, sorted by Left's options and then by Right's.
///
/// ```
/// use census::{FormList, OptionSets, Universe};
///
/// assert_eq!(FormList::new(2, Universe::All, None, OptionSets::Subsets)?.len(), 256);
/// assert_eq!(FormList::new(2, Universe::All, None, OptionSets::Antichains)?.len(), 36);
/// # Ok::<(), census::Error>(())
/// ```
#[derive(Debug)]
pub struct FormList {
    /// Absent on day 0.
    base: Option<Arc<Day>>,
    /// Each player's option sets.
    sets: [Vec<Options>; 2],
    /// Each form, as a place in Left's sets and a place in Right's.
    forms: Vec<[u32; 2]>,
}

/// The options of one player in a form.
#[derive(Clone, Debug, Default)]
struct Options {
    all: OptionSet,
    /// Those that no other dominates.
    best: OptionSet,
}

impl FormList {
    /// The forms of `day` that have at most `max_options`. More than five million are refused at once.
    pub fn new(
        day: u32,
        universe: Universe,
        max_options: Option<MaxOptions>,
        option_sets: OptionSets,
    ) -> Result<FormList> {
        check_reach(day, universe)?;
        if day == 0 {
            let sets = Player::BOTH.map(|_| vec![Options::default()]);
            return Ok(FormList { base: None, sets, forms: vec![[0, 0]] });
        }
        let base = Arc::new(Day::complete(day - 1, universe)?);
        let limits = Player::BOTH.map(|side| MaxOptions::size_limit(max_options, side));

        // Where all pairs of sets are admitted, the forms are counted before any is listed.
        let is_product = matches!(universe, Universe::All | Universe::AllSmall);
        if is_product && option_sets == OptionSets::Subsets {
            check_count(count_products(
                universe,
                limits.map(|limit| count_subsets(base.len(), limit)),
            ))?;
        }
        let forms = Forms::after(base, max_options)?;
        if is_product {
            let antichains =
                limits.map(|limit| count_within(&forms.origin.antichains, limit).into());
            check_count(count_products(universe, antichains))?;
        }
        let added = match option_sets {
            OptionSets::Subsets => limits,
            OptionSets::Antichains => [0, 0],
        };
        FormList::of_antichains(&forms.origin, &forms.pairs()?, added)
    }

    /// The forms that come from `pairs` when dominated options are added, as long as each player's set
    /// stays within the size in `limits`.
    fn of_antichains(
        origin: &Origin,
        pairs: &[AntichainPair],
        limits: [usize; 2],
    ) -> Result<FormList> {
        let order = origin.base.order()?;
        let mut count = BigUint::ZERO;
        for pair in pairs {
            let [left, right] = Player::BOTH.map(|side| {
                let best = origin.antichains.get(pair[side] as usize);
                let room = limits[side].saturating_sub(best.len());
                count_subsets(if room == 0 { 0 } else { order.dominated_count(side, &best) }, room)
            });
            count += left * right;
        }
        check_count(count)?;

        let mut sets = [Vec::new(), Vec::new()];
        // For each player and each antichain, the places of the sets that it is the best part of.
        let mut places = Player::BOTH.map(|_| vec![0..0; origin.antichains.len()]);
        for side in Player::BOTH {
            for antichain in pairs.iter().map(|pair| pair[side] as usize).unique() {
                let first = sets[side].len() as u32;
                sets[side].extend(supersets(origin, side, antichain, limits[side])?);
                places[side][antichain] = first..sets[side].len() as u32;
            }
        }
        let mut forms = Vec::new();
        for pair in pairs {
            let [lefts, rights] =
                Player::BOTH.map(|side| places[side][pair[side] as usize].clone());
            forms.extend(lefts.cartesian_product(rights).map(<[u32; 2]>::from));
        }
        forms.sort_by_key(|form| {
            Player::BOTH.map(|side| posets::sort_key(&sets[side][form[side] as usize].all))
        });
        Ok(FormList { base: Some(origin.base.clone()), sets, forms })
    }

    /// The error for a day that has so many `forms`, which are too many to list.
    pub fn refusal(forms: BigUint) -> Error {
        Error::TooManyFormsToList { forms, limit: MOST_FORMS }
    }

    /// The complete day before, whose values are the options.
    pub fn base(&self) -> Option<&Day> {
        self.base.as_deref()
    }

    /// The number of forms.
    #[allow(clippy::len_without_is_empty, reason = "every day has the form `{|}`")]
    pub fn len(&self) -> usize {
        self.forms.len()
    }

    /// The options of `side` in the form at `place`, as ids of [`FormList::base`].
    pub fn options(&self, place: usize, side: Player) -> &[Id] {
        &self.sets[side][self.forms[place][side] as usize].all
    }

    /// Those of them that no other dominates.
    pub fn best_options(&self, place: usize, side: Player) -> &[Id] {
        &self.sets[side][self.forms[place][side] as usize].best
    }
}

/// The antichain with this `number`, and each set of up to `limit` options of `side` that adds only
/// dominated options to it.
fn supersets(origin: &Origin, side: Player, number: usize, limit: usize) -> Result<Vec<Options>> {
    let order = origin.base.order()?;
    let best = origin.antichains.get(number);
    let room = limit.saturating_sub(best.len());
    let mut dominated = Vec::new();
    if room > 0 {
        let reached = best.iter().flat_map(|&x| bits::members(order.better(side.opponent(), x)));
        dominated.extend(reached.filter(|x| !best.contains(x)).unique());
    }
    let additions = (0..=room.min(dominated.len()))
        .flat_map(|size| dominated.iter().copied().combinations(size));
    let sets = additions.map(|added| Options {
        all: best.iter().copied().chain(added).sorted().collect(),
        best: best.clone(),
    });
    Ok(sets.collect())
}

/// How many subsets of at most `limit` members a set of `size` has.
fn count_subsets(size: usize, limit: usize) -> BigUint {
    if limit >= size {
        return BigUint::from(1_u32) << size;
    }
    let mut of_this_size = BigUint::from(1_u32);
    let mut total = of_this_size.clone();
    for members in 1..=limit {
        of_this_size = of_this_size * (size + 1 - members) / members;
        total += &of_this_size;
    }
    total
}

/// How many forms there are if each player has so many option sets, the empty one included.
fn count_products(universe: Universe, [left, right]: [BigUint; 2]) -> BigUint {
    match universe {
        // Both players can move, or neither can.
        Universe::AllSmall => (left - 1_u32) * (right - 1_u32) + 1_u32,
        _ => left * right,
    }
}

fn check_count(forms: BigUint) -> Result<()> {
    if forms > MOST_FORMS.into() { Err(FormList::refusal(forms)) } else { Ok(()) }
}
