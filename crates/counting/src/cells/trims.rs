//! The values of a day by their stops, temperature and mean, as counts of regions.
//!
//! The letters are those of `docs/day-four.md`. D is the day before. A value G is given by the down-set A of
//! the members of D that are ≤ G, and the up-set B of those that are ≥ G. It has the form {D∖B | D∖A}.
//!
//! The stops, temperature and mean of that form depend only on the walls of its options' thermographs.
//! Its Right stop is the lowest Left stop of a Right option, and it is as hot as the hottest game that has
//! just one of its Left options and one of its Right options.
//!
//! So all that matters of A is its *thermal effect*: the lowest Left stop outside A, and for each Left
//! option −y the hottest `{−y | x}` with x outside A. To keep the effect within a limit is to force some values
//! into A, which leaves the down-sets of a *trimmed* cell. Subtracting the down-sets of the lesser effects
//! leaves those that have exactly this effect.
//!
//! Left's options in G are the negatives of Right's options in −G, whose down-set is −B and whose shadow is
//! the negative of G's. So one type serves for both sides, and Left's options are always held as the
//! walls of their negatives.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use census::{Day, Tally, Thermal, Universe};
use down_sets::region::Region;
use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use num_traits::CheckedSub;
use posets::Id;
use rayon::prelude::*;
use value_core::{Dyadic, Handle, Store};
use work::TryMapInOrder;

use crate::cells::lattice::Lattice;
use crate::cells::walls::Walls;
use crate::error::{CountError, Result};

/// What some Right options do against the Left options that a shadow allows. More options have the
/// greater effect.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct ThermalEffect {
    /// The lowest Left stop among the options, if there is an option.
    lowest_stop: Option<Reverse<Dyadic>>,
    /// For each wall that Left may or may not have: the greatest heat if she has it.
    heats: Vec<u16>,
    /// The greatest heat against the walls that Left always has.
    least_heat: u16,
}

impl ThermalEffect {
    /// The effect of having no option.
    fn none(lefts: &OptionWalls) -> Self {
        Self { lowest_stop: None, heats: vec![0; lefts.sometimes.len()], least_heat: 0 }
    }

    /// The effect of one Right option, which has the wall `right`. `lefts` are the walls of the negative
    /// shadow, which stand for Left's options. A heat that `least_heat` hides makes no difference, so it is
    /// raised to that.
    fn of(right: usize, lefts: &OptionWalls, walls: &Walls) -> Self {
        let least_heat =
            lefts.always.iter().map(|&left| walls.heat(left, right)).max().unwrap_or(0);
        let heats = lefts.sometimes.iter().map(|&left| walls.heat(left, right).max(least_heat));
        Self { lowest_stop: Some(Reverse(walls.stop(right))), heats: heats.collect(), least_heat }
    }

    /// The effect of both sets of options together.
    fn join(&self, other: &Self) -> Self {
        Self {
            lowest_stop: self.lowest_stop.max(other.lowest_stop),
            heats: self.heats.iter().zip(&other.heats).map(|(&a, &b)| a.max(b)).collect(),
            least_heat: self.least_heat.max(other.least_heat),
        }
    }

    fn is_within(&self, limit: &Self) -> bool {
        limit.join(self) == *limit
    }
}

/// The walls of the Right options of the values with one shadow. Those options are the values that
/// the down-set A leaves out.
struct OptionWalls {
    /// The walls of the values that every A leaves out.
    always: Vec<usize>,
    /// The walls of the values that only some A leave out, which are the values of the cell.
    sometimes: Vec<usize>,
}

impl OptionWalls {
    fn of(shadow: Id, lattice: &Lattice, walls: &Walls) -> Self {
        Self {
            always: walls.among(lattice.day.ids().filter(|&x| !lattice.is_allowed(shadow, x))),
            sometimes: walls.among(lattice.day.ids().filter(|&x| lattice.is_in_cell(shadow, x))),
        }
    }
}

/// The down-sets of one cell whose effect is within one limit.
struct Trim {
    /// The walls that the values outside such a down-set may have, ascending.
    walls: Vec<usize>,
    /// The values of the cell that have those walls.
    region: Region,
}

impl Trim {
    /// Whether every down-set of this trim is one of `other` too.
    fn is_within(&self, other: &Trim) -> bool {
        self.walls.iter().all(|wall| other.walls.binary_search(wall).is_ok())
    }
}

/// The trimmed cells of every shadow, and how their counts make up the next day.
pub(crate) struct Trims {
    store: Store,
    values: Vec<Handle>,
    walls: Walls,
    /// The trims of each shadow. A lesser effect comes before a greater.
    trims: Vec<Vec<Trim>>,
}

impl Trims {
    pub fn new(lattice: &Lattice) -> Result<Trims> {
        let store = Store::new();
        let values = lattice.day.values(&store)?;
        let walls = Walls::new(&store, &values)?;
        let shadows = (0..values.len()).into_par_iter().map(Id::new);
        let trims = shadows.map(|shadow| trims_of(lattice, &walls, shadow)).collect();
        Ok(Trims { store, values, walls, trims })
    }

    /// Every region that has to be counted. A region may come more than once.
    pub fn regions(&self) -> impl Iterator<Item = &Region> {
        self.trims.iter().flatten().map(|trim| &trim.region)
    }

    /// For each shadow in turn, the values of the next day that have it. `count` gives the number
    /// of down-sets of a region.
    pub fn tallies(
        &self,
        lattice: &Lattice,
        count: impl Fn(&Region) -> BigUint + Sync,
    ) -> Result<Vec<BTreeMap<Thermal, Tally>>> {
        let exact = self.trims.par_iter().try_map_in_order(|trims| exact_counts(trims, &count))?;
        let mut tallies: Vec<_> = (0..self.values.len())
            .into_par_iter()
            .map(|shadow| self.tallies_by_walls(lattice, Id::new(shadow), &exact))
            .collect();
        self.correct_for_numbers(lattice, &mut tallies)?;
        for of_shadow in &mut tallies {
            of_shadow.retain(|_, tally| tally.values != BigUint::ZERO);
        }
        Ok(tallies)
    }

    /// The values with `shadow`, by the figures that the walls of their options give.
    ///
    /// `exact` has, for each trim of each shadow, the down-sets that have exactly its effect.
    fn tallies_by_walls(
        &self,
        lattice: &Lattice,
        shadow: Id,
        exact: &[Vec<BigUint>],
    ) -> BTreeMap<Thermal, Tally> {
        let negative = lattice.negative(shadow);
        let left_trims = &self.trims[negative.index()];
        let right_trims = &self.trims[shadow.index()];
        let mut tallies = BTreeMap::<Thermal, Tally>::new();
        for (left, right) in iproduct!(0..left_trims.len(), 0..right_trims.len()) {
            let Some(thermal) =
                self.walls.thermal(&left_trims[left].walls, &right_trims[right].walls)
            else {
                continue;
            };
            let lefts = &exact[negative.index()][left];
            let rights = &exact[shadow.index()][right];
            // A value is its own negative if it takes the same down-set on both sides.
            let is_mirrored = negative == shadow && left == right;
            let self_negatives = if is_mirrored { rights.clone() } else { BigUint::ZERO };
            *tallies.entry(thermal).or_default() +=
                &Tally { values: lefts * rights, self_negatives };
        }
        tallies
    }

    /// Moves each number from where the walls of its options have put it to where it belongs.
    fn correct_for_numbers(
        &self,
        lattice: &Lattice,
        tallies: &mut [BTreeMap<Thermal, Tally>],
    ) -> Result<()> {
        let store = &self.store;
        let numbers = Day::complete(lattice.day.number() + 1, Universe::Numbers)?;
        for number in numbers.values(store)? {
            let of_shadow = &mut tallies[lattice.shadow(store, &self.values, number)?.index()];
            let one = Tally::one(number == store.zero());
            let lefts = self.walls_of_right_options(store.negative(number)?)?;
            let rights = self.walls_of_right_options(number)?;
            if let Some(mistaken) = self.walls.thermal(&lefts, &rights)
                && let Some(tally) = of_shadow.get_mut(&mistaken)
            {
                tally.values = difference(&tally.values, &one.values)?;
                tally.self_negatives = difference(&tally.self_negatives, &one.self_negatives)?;
            }
            *of_shadow.entry(Thermal::of(store, number)?).or_default() += &one;
        }
        Ok(())
    }

    /// The walls of the values that are not ≤ `game`, all of which it may have as Right options.
    fn walls_of_right_options(&self, game: Handle) -> Result<Vec<usize>> {
        let is_below: Vec<bool> =
            self.values.iter().map(|&x| self.store.leq(x, game)).try_collect()?;
        Ok(self.walls.among(Id::range(is_below.len()).filter(|x| !is_below[x.index()])))
    }
}

/// A trim of the cell of `shadow` for each effect that its Right options can have, in ascending order.
fn trims_of(lattice: &Lattice, walls: &Walls, shadow: Id) -> Vec<Trim> {
    let rights = OptionWalls::of(shadow, lattice, walls);
    let lefts = OptionWalls::of(lattice.negative(shadow), lattice, walls);

    // The possible effects are the joins of the least with those of any optional walls.
    let mut least = ThermalEffect::none(&lefts);
    for &wall in &rights.always {
        least = least.join(&ThermalEffect::of(wall, &lefts, walls));
    }
    let optional =
        rights.sometimes.iter().map(|&wall| ThermalEffect::of(wall, &lefts, walls)).collect_vec();
    let mut limits = BTreeSet::from([least]);
    for effect in &optional {
        let joins = limits.iter().map(|limit| limit.join(effect)).collect_vec();
        limits.extend(joins);
    }

    let mut trims = Vec::new();
    for limit in &limits {
        let within = optional.iter().positions(|effect| effect.is_within(limit));
        let kept = within.map(|place| rights.sometimes[place]).collect_vec();
        trims.push(Trim {
            region: lattice
                .region(|x| lattice.is_in_cell(shadow, x) && kept.contains(&walls.of(x))),
            walls: kept.iter().chain(&rights.always).copied().sorted().dedup().collect(),
        });
    }
    trims
}

/// For each of `trims`, the down-sets that have exactly its effect, by Möbius inversion.
fn exact_counts(trims: &[Trim], count: impl Fn(&Region) -> BigUint) -> Result<Vec<BigUint>> {
    let mut exact: Vec<BigUint> = Vec::new();
    for trim in trims {
        let lesser = trims.iter().zip(&exact).filter(|(earlier, _)| earlier.is_within(trim));
        let of_lesser: BigUint = lesser.map(|(_, count)| count).sum();
        exact.push(difference(&count(&trim.region), &of_lesser)?);
    }
    Ok(exact)
}

fn difference(all: &BigUint, some: &BigUint) -> Result<BigUint> {
    all.checked_sub(some)
        .ok_or(CountError::Inconsistent("a region has fewer down-sets than a part of it"))
}
