//! Days built the plain way, on any engine: every pair of antichains, then a hash set.

use std::collections::HashSet;
use std::hash::Hash;

use cgt::short::partizan::canonical_form::CanonicalForm;
use value_core::{Handle, Store};

/// The values born by `day`. `key` tells equal values apart from unequal ones.
fn born_by<V: Clone, K: Eq + Hash>(
    day: u32,
    canonical: &impl Fn(&[V], &[V]) -> V,
    leq: &impl Fn(&V, &V) -> bool,
    key: &impl Fn(V) -> K,
) -> Vec<V> {
    let mut antichains: Vec<Vec<V>> = vec![Vec::new()];
    for x in day.checked_sub(1).map_or(Vec::new(), |before| born_by(before, canonical, leq, key)) {
        let fits = |set: &&Vec<V>| set.iter().all(|y| !leq(&x, y) && !leq(y, &x));
        let grown =
            antichains.iter().filter(fits).map(|set| [set, std::slice::from_ref(&x)].concat());
        antichains.extend(grown.collect::<Vec<_>>());
    }
    let mut seen = HashSet::new();
    let forms = antichains.iter().flat_map(|a| antichains.iter().map(move |b| canonical(a, b)));
    forms.filter(|value| seen.insert(key(value.clone()))).collect()
}

/// The values born by `day`, in the peer.
pub fn by_cgt(day: u32) -> Vec<CanonicalForm> {
    let canonical = |a: &[CanonicalForm], b: &[CanonicalForm]| {
        CanonicalForm::new_from_moves(a.to_vec(), b.to_vec())
    };
    born_by(day, &canonical, &CanonicalForm::leq, &cgt::total::TotalWrapper::new)
}

/// The values born by `day`, in our store.
pub fn by_store(store: &Store, day: u32) -> Vec<Handle> {
    let canonical = |a: &[Handle], b: &[Handle]| store.canonical(a, b).unwrap();
    born_by(day, &canonical, &|&a, &b| store.leq(a, b).unwrap(), &|value| value)
}
