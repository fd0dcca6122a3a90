//! The theorem as it stands: a generator for every member, and the matrix of all relations modulo a prime.

use std::collections::{BTreeMap, HashMap};

use groups::Modulo;
use itertools::Itertools;
use value_core::{Handle, Player, Store};

const LARGE_PRIME: i64 = (1 << 31) - 1;

/// A row of a matrix, as its columns with their entries.
type SparseRow = Vec<(usize, i64)>;

/// How many cyclic factors of each kind a group has.
#[derive(Debug, PartialEq)]
pub struct FactorCounts {
    pub infinite: usize,
    pub finite: usize,
}

/// The factors of the group of `values`, which must hold their options and negatives.
pub fn factor_counts(store: &Store, values: &[Handle], modulo: Modulo) -> FactorCounts {
    let simplest = values.iter().map(|&value| modulo.simplest(store, value).unwrap());
    let mut members = simplest.unique().collect_vec();
    store.sort(&mut members);
    let relations = relations(store, &members, modulo);
    // Every finite order is a power of two, so only the prime 2 sees the finite factors.
    let infinite = members.len() - rank(&relations, LARGE_PRIME);
    let all = members.len() - rank(&relations, 2);
    FactorCounts { infinite, finite: all - infinite }
}

/// Every relation that the theorem lists, with a column for each of `members`.
fn relations(store: &Store, members: &[Handle], modulo: Modulo) -> Vec<SparseRow> {
    let column: HashMap<Handle, usize> = members.iter().copied().zip(0..).collect();
    // The first member is 0.
    let mut relations = vec![vec![(0, 1)]];
    let mut first_moves = HashMap::new();
    for &member in members {
        let negative = store.negative(member).unwrap();
        relations.push(vec![(column[&member], 1), (column[&negative], 1)]);
        // The negative's moves have the same incentives.
        if column[&member] > column[&negative] {
            continue;
        }
        for side in Player::BOTH {
            for &option in store.options(member, side).unwrap() {
                let (better, worse) = match side {
                    Player::Left => (option, member),
                    Player::Right => (member, option),
                };
                let incentive = modulo.simplest(store, store.difference(better, worse).unwrap());
                let gain = vec![(column[&better], 1), (column[&worse], -1)];
                let first = first_moves.entry(incentive.unwrap()).or_insert_with(|| gain.clone());
                if gain != *first {
                    let lost = first.iter().map(|&(column, entry)| (column, -entry));
                    relations.push(gain.into_iter().chain(lost).collect());
                }
            }
        }
    }
    relations
}

/// The rank of a matrix modulo `prime`, by Gaussian elimination.
fn rank(relations: &[SparseRow], prime: i64) -> usize {
    let mut pivots: HashMap<usize, SparseRow> = HashMap::new();
    for relation in relations {
        let mut row = BTreeMap::new();
        add_multiple(&mut row, 1, relation, prime);
        while let Some((&column, &entry)) = row.last_key_value() {
            if let Some(pivot) = pivots.get(&column) {
                add_multiple(&mut row, -entry, pivot, prime);
            } else {
                let inverse = inverse(entry, prime);
                let pivot = row.iter().map(|(&column, entry)| (column, entry * inverse % prime));
                pivots.insert(column, pivot.collect());
                break;
            }
        }
    }
    pivots.len()
}

fn add_multiple(row: &mut BTreeMap<usize, i64>, multiple: i64, other: &SparseRow, prime: i64) {
    for &(column, entry) in other {
        let sum = (row.remove(&column).unwrap_or(0) + multiple * entry).rem_euclid(prime);
        if sum != 0 {
            row.insert(column, sum);
        }
    }
}

fn inverse(number: i64, prime: i64) -> i64 {
    if number == 1 { 1 } else { (prime - prime / number) * inverse(prime % number, prime) % prime }
}
