//! The canonical forms with options in day 2, from the antichains of some of its parts.
//!
//! Whether two antichains make a canonical form depends only on their [`Profile`]s. Profiles that
//! behave alike make a *class*. The antichains whose profile lies within p are those of a *part* of the
//! day, the options whose own profiles do, so Möbius inversion gives each class as a signed sum of parts.

use std::collections::BTreeSet;

use census::Tally;
use itertools::{Itertools, iproduct};
use misere::{Profile, Profiler};
use num_bigint::{BigInt, BigUint};
use posets::Id;

use crate::error::{CountError, Result};

/// The number of canonical forms, as a formula in the antichains of some parts.
pub(super) struct Inversion {
    /// The ids of each part. The first part is all the options.
    pub parts: Vec<Vec<Id>>,
    /// For each class, the multiple of each part that it takes.
    classes: Vec<Vec<i64>>,
    /// The pairs of classes that make canonical forms.
    canonical: Vec<(usize, usize)>,
}

impl Inversion {
    /// The formula for the forms whose Left options, and the conjugates of whose Right options, are
    /// among `options`.
    pub fn new(profiler: &Profiler<'_>, options: &[(Id, misere::Handle)]) -> Result<Inversion> {
        let of_options: Vec<Profile> =
            options.iter().map(|&(_, value)| profiler.of(value)).try_collect()?;
        let profiles = unions_of(&of_options);
        // The behaviour of a profile says with which profiles it makes a canonical form.
        let behaviours: Vec<Vec<bool>> = profiles
            .iter()
            .map(|&p| profiles.iter().map(|&q| profiler.are_canonical([p, q])).collect())
            .collect();
        // The first profile of each class stands for it. Profiles that make no form need no class.
        let leaders = (0..profiles.len())
            .filter(|&p| behaviours[p].contains(&true))
            .unique_by(|&p| &behaviours[p])
            .collect_vec();
        let multiples = leaders
            .iter()
            .map(|&leader| multiples_of_class(&profiles, |p| behaviours[p] == behaviours[leader]))
            .collect_vec();

        // A part is counted only if some class takes it, or if it is the whole.
        let needed = (0..profiles.len())
            .filter(|&p| p == 0 || multiples.iter().any(|of_class| of_class[p] != 0))
            .collect_vec();
        let mut parts = Vec::new();
        for &p in &needed {
            let members =
                options.iter().zip(&of_options).filter(|&(_, &own)| is_within(own, profiles[p]));
            parts.push(members.map(|(&(id, _), _)| id).collect());
        }
        let classes = multiples
            .iter()
            .map(|of_class| needed.iter().map(|&p| of_class[p]).collect())
            .collect();
        let canonical = iproduct!(0..leaders.len(), 0..leaders.len())
            .filter(|&(a, b)| behaviours[leaders[a]][leaders[b]])
            .collect();
        Ok(Inversion { parts, classes, canonical })
    }

    /// The values and the self-conjugates, given the number of `antichains` of each part.
    pub fn tally(&self, antichains: &[BigUint]) -> Result<Tally> {
        let mut sizes = Vec::new();
        for multiples in &self.classes {
            let terms = multiples.iter().zip(antichains);
            let size: BigInt =
                terms.map(|(&times, count)| BigInt::from(count.clone()) * times).sum();
            let negative = CountError::Inconsistent("a class has a negative number of antichains");
            sizes.push(size.to_biguint().ok_or(negative)?);
        }
        let mut tally = Tally::default();
        for &(a, b) in &self.canonical {
            tally.values += &sizes[a] * &sizes[b];
            // A self-conjugate form takes the same antichain on both sides.
            if a == b {
                tally.self_negatives += &sizes[a];
            }
        }
        Ok(tally)
    }
}

fn is_within(narrower: Profile, wider: Profile) -> bool {
    narrower | wider == wider
}

/// Every union of some of `profiles`. Each comes before all that lie within it.
fn unions_of(profiles: &[Profile]) -> Vec<Profile> {
    let mut unions = BTreeSet::from([Profile::default()]);
    for &profile in profiles.iter().unique() {
        let wider = unions.iter().map(|&union| union | profile).collect_vec();
        unions.extend(wider);
    }
    unions.into_iter().rev().collect()
}

/// The multiple of each profile's part that a class takes, by Möbius inversion.
///
/// An antichain lies in the part of its own profile and of each wider one. The multiples of those
/// parts add up to 1 if its profile `is_in_class`, and to 0 otherwise.
fn multiples_of_class(profiles: &[Profile], is_in_class: impl Fn(usize) -> bool) -> Vec<i64> {
    let mut multiples: Vec<i64> = Vec::new();
    for (place, &profile) in profiles.iter().enumerate() {
        let wider =
            profiles.iter().zip(&multiples).filter(|&(&other, _)| is_within(profile, other));
        let counted: i64 = wider.map(|(_, multiple)| multiple).sum();
        multiples.push(i64::from(is_in_class(place)) - counted);
    }
    multiples
}
