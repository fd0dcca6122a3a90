//! The theorem as it stands: a generator for every member, and the matrix of all relations modulo a prime.

use std::collections::{BTreeMap, HashMap};

use groups::Modulo;
use itertools::Itertools;
use value_core::{Handle, Player, Store};

const LARGE_PRIME: i64 = (1 << 31) - 1;

/// The rank and the number of finite factors, for `values` that hold their options and negatives.
pub fn ranks(store: &Store, values: &[Handle], modulo: Modulo) -> [usize; 2] {
    let simplest = |value| modulo.simplest(store, value).unwrap();
    let mut members = values.iter().map(|&value| simplest(value)).unique().collect_vec();
    store.sort(&mut members);
    let column: HashMap<Handle, usize> = members.iter().copied().zip(0..).collect();
    let (mut relations, mut first_moves) = (vec![vec![(0, 1)]], HashMap::new());
    for &member in &members {
        let negative = store.negative(member).unwrap();
        relations.push(vec![(column[&member], 1), (column[&negative], 1)]);
        // The negative's moves have the same incentives.
        for side in Player::BOTH.into_iter().filter(|_| column[&member] <= column[&negative]) {
            for &option in store.options(member, side).unwrap() {
                let [better, worse] = [[option, member], [member, option]][side];
                let [a, b] = [column[&better], column[&worse]];
                let [c, d] = *first_moves
                    .entry(simplest(store.difference(better, worse).unwrap()))
                    .or_insert([a, b]);
                relations
                    .extend(([a, b] != [c, d]).then(|| vec![(a, 1), (b, -1), (c, -1), (d, 1)]));
            }
        }
    }
    let [rank, factors] = [LARGE_PRIME, 2].map(|prime| members.len() - rank(&relations, prime));
    [rank, factors - rank]
}

fn rank(relations: &[Vec<(usize, i64)>], prime: i64) -> usize {
    let mut pivots: HashMap<usize, Vec<(usize, i64)>> = HashMap::new();
    for relation in relations {
        let mut row = BTreeMap::new();
        let add = |row: &mut BTreeMap<usize, i64>, factor: i64, entries: &[(usize, i64)]| {
            for &(column, entry) in entries {
                let sum = (row.remove(&column).unwrap_or(0) + factor * entry).rem_euclid(prime);
                row.extend((sum != 0).then_some((column, sum)));
            }
        };
        add(&mut row, 1, relation);
        while let Some((&column, &entry)) = row.last_key_value() {
            if let Some(pivot) = pivots.get(&column) {
                add(&mut row, -entry, pivot);
            } else {
                let inverse = inverse(entry, prime);
                pivots.insert(
                    column,
                    row.iter().map(|(&column, entry)| (column, entry * inverse % prime)).collect(),
                );
                break;
            }
        }
    }
    pivots.len()
}

fn inverse(number: i64, prime: i64) -> i64 {
    if number == 1 { 1 } else { (prime - prime / number) * inverse(prime % number, prime) % prime }
}
