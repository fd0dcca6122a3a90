//! Walking through all that a value is made of, without recursion.

use expressions::Parse;
use rustc_hash::FxHashMap;
use value_core::{Handle, NumberUpStar, Player, Spelling, Store};

use crate::error::{Error, Result};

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
pub(super) enum Shape<T> {
    /// Its options may be too many to list.
    Compact(NumberUpStar),
    Tree([Vec<T>; 2]),
}

/// What `make` makes of `root`. It is called once for each follower that `made` lacks, options first.
pub(super) fn fold<T: Copy>(
    store: &Store,
    root: Handle,
    made: &mut FxHashMap<Handle, T>,
    mut make: impl FnMut(Handle, Shape<T>) -> std::result::Result<T, value_core::Error>,
) -> std::result::Result<T, value_core::Error> {
    // A value stays on this stack until its options, which are pushed above it, have been made.
    let mut waiting = vec![root];
    while let Some(&value) = waiting.last() {
        if made.contains_key(&value) {
            waiting.pop();
        } else if let Some(parts) = store.as_number_up_star(value) {
            made.insert(value, make(value, Shape::Compact(parts))?);
        } else {
            let options =
                [store.options(value, Player::Left)?, store.options(value, Player::Right)?];
            let height = waiting.len();
            waiting
                .extend(options.into_iter().flatten().filter(|option| !made.contains_key(option)));
            if waiting.len() == height {
                let options = options.map(|side| side.iter().map(|option| made[option]).collect());
                made.insert(value, make(value, Shape::Tree(options))?);
            }
        }
    }
    Ok(made[&root])
}

/// The handles in `to` of `values`, which are of `from`.
pub(super) fn copied(
    from: &Store,
    values: &[Handle],
    to: &Store,
) -> std::result::Result<Vec<Handle>, value_core::Error> {
    let mut copies = FxHashMap::default();
    let copy_of_each = values.iter().map(|&value| {
        fold(from, value, &mut copies, |_, shape| match shape {
            Shape::Compact(parts) => to.number_up_star(parts),
            Shape::Tree([left, right]) => to.canonical(&left, &right),
        })
    });
    copy_of_each.collect()
}

/// All that `value` is made of, each after its options and `value` itself last.
pub(super) fn list(store: &Store, value: Handle) -> Result<Vec<Follower>> {
    let mut followers = Vec::new();
    fold(store, value, &mut FxHashMap::default(), |handle, shape| {
        followers.push(match shape {
            Shape::Compact(_) => Follower::Named(store.name(handle, Spelling::Ascii)?),
            Shape::Tree([left, right]) => Follower::Options(left, right),
        });
        Ok(followers.len() - 1)
    })?;
    Ok(followers)
}

const DAMAGED: &str = "the list of a value's followers is damaged";

/// The last of `followers`.
pub(super) fn rebuilt(store: &Store, followers: &[Follower]) -> Result<Handle> {
    let mut made: Vec<Handle> = Vec::new();
    for follower in followers {
        made.push(match follower {
            Follower::Named(name) => store.parse(name).map_err(Error::reading(name))?,
            Follower::Options(left, right) => {
                store.canonical(&at_places(&made, left)?, &at_places(&made, right)?)?
            }
        });
    }
    made.pop().ok_or(Error::Refused(DAMAGED))
}

fn at_places(made: &[Handle], places: &[usize]) -> Result<Vec<Handle>> {
    places.iter().map(|&place| made.get(place).copied().ok_or(Error::Refused(DAMAGED))).collect()
}
