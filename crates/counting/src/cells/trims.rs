//! The values of a day by their stops, temperature and mean, as counts of regions.
//!
//! A value G with the pair (A, B) has the form {D∖B | D∖A}. So all that matters of A is its
//! *profile*: the lowest Left stop outside it, and for each y the hottest `{y | x}` with x outside
//! it. To keep the profile within a limit is to force some values into A, which leaves the down-sets
//! of a *trimmed* cell. Subtracting those of the lesser profiles leaves the down-sets that have
//! exactly that one. The same holds for −B and the shadow −a.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use census::{Day, Tally, Thermal, Universe};
use down_sets::region::Region;
use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use num_traits::CheckedSub;
use posets::Id;
use value_core::{Dyadic, Handle, Store};
use work::parallel;

use crate::cells::lattice::Lattice;
use crate::cells::walls::Walls;
use crate::error::{CountError, Result};

/// What some Right options do against the Left options that a shadow allows. More options give the
/// greater profile.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Profile {
    lowest_stop: Option<Reverse<Dyadic>>,
    heats: Vec<u16>,
}

impl Profile {
    fn join(&self, other: &Profile) -> Profile {
        Profile {
            lowest_stop: self.lowest_stop.max(other.lowest_stop),
            heats: self.heats.iter().zip(&other.heats).map(|(&a, &b)| a.max(b)).collect(),
        }
    }
}

/// The down-sets of one cell whose profile is within one limit.
struct Trim {
    /// The walls that the values outside such a down-set may have, ascending.
    walls: Vec<usize>,
    /// The values of the cell that have those walls.
    region: Region,
}

/// The trimmed cells of every shadow, and how their counts make up the next day.
pub(crate) struct Trims {
    store: Store,
    values: Vec<Handle>,
    walls: Walls,
    /// For each shadow; a lesser profile comes first.
    trims: Vec<Vec<Trim>>,
}

impl Trims {
    pub fn new(lattice: &Lattice) -> Result<Trims> {
        let store = Store::new();
        let values = lattice.day.values(&store)?;
        let walls = Walls::new(&store, &values)?;
        let trims =
            parallel::map(values.len(), &|shadow| trims_of(lattice, &walls, Id::new(shadow)));
        Ok(Trims { store, values, walls, trims })
    }

    /// Every region that has to be counted; one may come more than once.
    pub fn regions(&self) -> impl Iterator<Item = &Region> {
        self.trims.iter().flatten().map(|trim| &trim.region)
    }

    /// For each shadow in turn, the values of the next day that have it. `count` gives the number
    /// of down-sets of a region.
    pub fn tallies(
        &self,
        lattice: &Lattice,
        count: &(dyn Fn(&Region) -> BigUint + Sync),
    ) -> Result<Vec<BTreeMap<Thermal, Tally>>> {
        let exact =
            parallel::try_map(self.trims.len(), &|at| exact_counts(&self.trims[at], count))?;
        let of_shadow = |shadow: Id| {
            let negative = lattice.negative(shadow);
            let side = |a: Id| self.trims[a.index()].iter().zip(&exact[a.index()]).enumerate();
            let mut tallies = BTreeMap::<Thermal, Tally>::new();
            for ((i, (left, lefts)), (j, (right, rights))) in
                iproduct!(side(negative), side(shadow))
            {
                let is_mirrored = negative == shadow && i == j;
                let self_negatives = if is_mirrored { rights.clone() } else { BigUint::ZERO };
                if let Some(thermal) = self.walls.thermal(&left.walls, &right.walls) {
                    *tallies.entry(thermal).or_default() +=
                        &Tally { values: lefts * rights, self_negatives };
                }
            }
            tallies
        };
        let mut tallies = parallel::map(self.values.len(), &|at| of_shadow(Id::new(at)));
        self.correct_for_numbers(lattice, &mut tallies)?;
        tallies
            .iter_mut()
            .for_each(|tallies| tallies.retain(|_, tally| tally.values != BigUint::ZERO));
        Ok(tallies)
    }

    /// Moves each number from where the walls of its options have put it to where it belongs.
    fn correct_for_numbers(
        &self,
        lattice: &Lattice,
        tallies: &mut [BTreeMap<Thermal, Tally>],
    ) -> Result<()> {
        let (store, day) = (&self.store, &lattice.day);
        for number in Day::complete(day.number() + 1, Universe::Numbers)?.values(store)? {
            let rights = |game: Handle| -> Result<Vec<usize>> {
                let below: Vec<bool> =
                    self.values.iter().map(|&x| store.leq(x, game)).try_collect()?;
                Ok(self.walls.among(day.ids().filter(|x| !below[x.index()])))
            };
            let tallies = &mut tallies[lattice.shadow(store, &self.values, number)?.index()];
            let one = Tally::one(number == store.zero());
            let mistaken = self.walls.thermal(&rights(store.negative(number)?)?, &rights(number)?);
            if let Some(tally) = mistaken.and_then(|thermal| tallies.get_mut(&thermal)) {
                tally.values = less(&tally.values, &one.values)?;
                tally.self_negatives = less(&tally.self_negatives, &one.self_negatives)?;
            }
            *tallies.entry(Thermal::of(store, number)?).or_default() += &one;
        }
        Ok(())
    }
}

fn trims_of(lattice: &Lattice, walls: &Walls, shadow: Id) -> Vec<Trim> {
    // The walls of the values that every A leaves out, and of those that some do.
    let options = |a: Id| {
        let always = walls.among(lattice.day.ids().filter(|&x| !lattice.is_allowed(a, x)));
        (always, walls.among(lattice.day.ids().filter(|&x| lattice.is_in_cell(a, x))))
    };
    let ((always, sometimes), (lefts_always, lefts_sometimes)) =
        (options(shadow), options(lattice.negative(shadow)));
    let profile = |x: usize| {
        let floor = lefts_always.iter().map(|&y| walls.pairs[y][x]).max().unwrap_or(0);
        let heats = lefts_sometimes.iter().map(|&y| walls.pairs[y][x].max(floor));
        Profile {
            lowest_stop: Some(Reverse(walls.stops[x])),
            heats: heats.chain([floor]).collect(),
        }
    };
    let none = Profile { lowest_stop: None, heats: vec![0; lefts_sometimes.len() + 1] };
    let mut limits = BTreeSet::from([always.iter().fold(none, |all, &x| all.join(&profile(x)))]);
    let profiles = sometimes.iter().map(|&x| profile(x)).collect_vec();
    for more in &profiles {
        limits.extend(limits.iter().map(|limit| limit.join(more)).collect_vec());
    }
    let trim = |limit: &Profile| {
        let kept = sometimes.iter().zip(&profiles).filter(|(_, own)| limit.join(own) == *limit);
        let kept = kept.map(|(&x, _)| x).collect_vec();
        let is_kept = |x: Id| lattice.is_in_cell(shadow, x) && kept.contains(&walls.of[x.index()]);
        Trim {
            region: lattice.region(is_kept),
            walls: kept.iter().chain(&always).copied().sorted().dedup().collect(),
        }
    };
    limits.iter().map(trim).collect()
}

/// The down-sets that have exactly each profile, by Möbius inversion.
fn exact_counts(trims: &[Trim], count: &dyn Fn(&Region) -> BigUint) -> Result<Vec<BigUint>> {
    let mut exact: Vec<BigUint> = Vec::new();
    for trim in trims {
        let is_lesser =
            |other: &Trim| other.walls.iter().all(|wall| trim.walls.binary_search(wall).is_ok());
        let lesser: BigUint =
            trims.iter().zip(&exact).filter(|(other, _)| is_lesser(other)).map(|pair| pair.1).sum();
        exact.push(less(&count(&trim.region), &lesser)?);
    }
    Ok(exact)
}

fn less(all: &BigUint, some: &BigUint) -> Result<BigUint> {
    all.checked_sub(some)
        .ok_or(CountError::Inconsistent("a region has fewer down-sets than a part of it"))
}
