//! Walking through all that a value is made of, without recursion.

use rustc_hash::FxHashMap;
use value_core::{Error, Handle, NumberUpStar, Player, Store};

/// One entry in the list of all that a value is made of. The list may be exponentially shorter than
/// the value's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Follower {
    /// A number with ups and a nimber, by its name.
    Named(String),
    /// The places of Left's options and of Right's, earlier in the list.
    Options(Vec<usize>, Vec<usize>),
}

/// A value, with what has been made of its options.
pub(crate) enum Shape<T> {
    /// Its options may be too many to list.
    Compact(NumberUpStar),
    Tree([Vec<T>; 2]),
}

/// What `make` makes of `root`. It is called once for each follower that `made` lacks, options first.
pub(crate) fn fold<T: Copy>(
    store: &Store,
    root: Handle,
    made: &mut FxHashMap<Handle, T>,
    mut make: impl FnMut(Handle, Shape<T>) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut open = vec![root];
    while let Some(&value) = open.last() {
        if made.contains_key(&value) {
            open.pop();
        } else if let Some(parts) = store.as_number_up_star(value) {
            made.insert(value, make(value, Shape::Compact(parts))?);
        } else {
            let options =
                [store.options(value, Player::Left)?, store.options(value, Player::Right)?];
            let waiting = open.len();
            open.extend(options.into_iter().flatten().filter(|option| !made.contains_key(option)));
            if open.len() == waiting {
                let options = options.map(|side| side.iter().map(|option| made[option]).collect());
                made.insert(value, make(value, Shape::Tree(options))?);
            }
        }
    }
    Ok(made[&root])
}

/// The handles in `to` of `values`, which are of `from`.
pub(crate) fn copied(from: &Store, values: &[Handle], to: &Store) -> Result<Vec<Handle>, Error> {
    let mut copies = FxHashMap::default();
    let copy = |_, shape| match shape {
        Shape::Compact(parts) => to.number_up_star(parts),
        Shape::Tree([left, right]) => to.canonical(&left, &right),
    };
    values.iter().map(|&value| fold(from, value, &mut copies, copy)).collect()
}
