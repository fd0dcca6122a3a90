//! The canonical forms with options in day 2, from the antichains of some of its parts.
//!
//! Whether two antichains make a canonical form depends only on their [`Profile`]s. Profiles that
//! behave alike make a *class*. The antichains whose profile lies within p are those of a *part* of the
//! day, the options whose own profiles do, so Möbius inversion gives each class as a signed sum of parts.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use misere::{Profile, Profiler};
use num_bigint::{BigInt, BigUint};
use posets::Id;

use crate::error::Result;

pub(super) struct Inversion {
    /// Sets of ids. The first is all the options.
    pub parts: Vec<Vec<Id>>,
    /// For each class, the multiple of each part.
    classes: Vec<Vec<i64>>,
    /// The pairs of classes that make canonical forms.
    canonical: Vec<(usize, usize)>,
}

impl Inversion {
    /// For the forms whose Left options, and the conjugates of whose Right options, are `options`.
    pub fn new(profiler: &Profiler<'_>, options: &[(Id, misere::Handle)]) -> Result<Inversion> {
        let own: Vec<Profile> = options.iter().map(|option| profiler.of(option.1)).try_collect()?;
        let mut unions = BTreeSet::from([Profile::default()]);
        for &profile in own.iter().unique() {
            unions.extend(unions.iter().map(|&union| union | profile).collect_vec());
        }
        // Each comes before all that lie within it.
        let profiles = unions.into_iter().rev().collect_vec();
        let partners =
            |&p: &Profile| profiles.iter().map(|&q| profiler.are_canonical([p, q])).collect_vec();
        let behaviours = profiles.iter().map(partners).collect_vec();
        let leaders = (0..profiles.len()).filter(|&p| behaviours[p].contains(&true));
        let leaders = leaders.unique_by(|&p| &behaviours[p]).collect_vec();
        let multiples = |&leader: &usize| {
            let mut multiples: Vec<i64> = Vec::new();
            for (&p, behaviour) in profiles.iter().zip(&behaviours) {
                let wider = profiles.iter().zip(&multiples).filter(|&(&q, _)| p | q == q);
                let counted: i64 = wider.map(|(_, multiple)| multiple).sum();
                multiples.push(i64::from(*behaviour == behaviours[leader]) - counted);
            }
            multiples
        };
        let classes = leaders.iter().map(multiples).collect_vec();
        let needed = (0..profiles.len())
            .filter(|&p| p == 0 || classes.iter().any(|class| class[p] != 0))
            .collect_vec();
        let part = |&p: &usize| {
            let within =
                options.iter().zip(&own).filter(|&(_, &own)| own | profiles[p] == profiles[p]);
            within.map(|(option, _)| option.0).collect()
        };
        Ok(Inversion {
            parts: needed.iter().map(part).collect(),
            classes: classes
                .iter()
                .map(|class| needed.iter().map(|&p| class[p]).collect())
                .collect(),
            canonical: iproduct!(0..leaders.len(), 0..leaders.len())
                .filter(|&(a, b)| behaviours[leaders[a]][leaders[b]])
                .collect(),
        })
    }

    /// The values and the self-conjugates, given the antichains of each part. `None` if those leave a
    /// class with a negative number.
    pub fn totals(&self, antichains: &[BigUint]) -> Option<[BigUint; 2]> {
        let size = |class: &Vec<i64>| {
            let terms = class
                .iter()
                .zip(antichains)
                .map(|(&times, count)| BigInt::from(count.clone()) * times);
            terms.sum::<BigInt>().to_biguint()
        };
        let sizes: Vec<BigUint> = self.classes.iter().map(size).collect::<Option<_>>()?;
        let pairs = self.canonical.iter();
        Some([
            pairs.clone().map(|&(a, b)| &sizes[a] * &sizes[b]).sum(),
            pairs.filter(|(a, b)| a == b).map(|&(a, _)| &sizes[a]).sum(),
        ])
    }
}
