//! The stops, temperature and mean of a game, from the walls of its options.
//!
//! Unless a game is a number, its stops are the best stops of its options, and its temperature and
//! mean are those of the hottest `{y | x}` with a Left option y and a Right option x.

use census::Thermal;
use itertools::{Itertools, iproduct};
use posets::Id;
use value_core::{Dyadic, Handle, Player, Store};

use crate::error::Result;

/// The distinct Left walls that the values of a day have, numbered from 0. Nothing else of a Right
/// option matters.
pub(super) struct Walls {
    /// The wall of each id.
    of_ids: Vec<usize>,
    /// The Left stop of each wall.
    stops: Vec<Dyadic>,
    /// For the walls of y and x, the place in `heats` of `{−y | x}`.
    pairs: Vec<Vec<u16>>,
    /// Each heat that such a game has, coolest first. `None` is for a game that is not hot.
    heats: Vec<Option<Heat>>,
}

/// The temperature and the mean of a hot game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Heat {
    temperature: Dyadic,
    mean: Dyadic,
}

impl Heat {
    /// The heat of `{−y | x}`, if that game is hot.
    fn of_pair(store: &Store, y: Handle, x: Handle) -> Result<Option<Heat>> {
        if -store.stop(y, Player::Left) <= store.stop(x, Player::Left) {
            return Ok(None);
        }
        let game = store.canonical(&[store.negative(y)?], &[x])?;
        Ok(Some(Heat { temperature: store.temperature(game)?, mean: store.mean(game)? }))
    }
}

impl Walls {
    /// The walls of `values`, which are those of a day in the order of their ids.
    pub fn new(store: &Store, values: &[Handle]) -> Result<Walls> {
        let mut distinct = Vec::new();
        // One value with each of the distinct walls.
        let mut examples = Vec::new();
        let mut of_ids = Vec::new();
        for &value in values {
            let wall = store.thermograph(value)?.breakpoints(Player::Left).collect::<Vec<_>>();
            let number = distinct.iter().position(|known| *known == wall).unwrap_or(distinct.len());
            if number == distinct.len() {
                distinct.push(wall);
                examples.push(value);
            }
            of_ids.push(number);
        }
        let stops = examples.iter().map(|&value| store.stop(value, Player::Left)).collect();

        let of_pairs: Vec<_> = iproduct!(&examples, &examples)
            .map(|(&y, &x)| Heat::of_pair(store, y, x))
            .try_collect()?;
        let heats = of_pairs.iter().copied().chain([None]).sorted().dedup().collect_vec();
        let places = of_pairs
            .iter()
            .map(|heat| heats.partition_point(|cooler| cooler < heat) as u16)
            .collect_vec();
        let pairs = places.chunks(examples.len()).map(<[u16]>::to_vec).collect();
        Ok(Walls { of_ids, stops, pairs, heats })
    }

    pub fn of(&self, id: Id) -> usize {
        self.of_ids[id.index()]
    }

    /// The distinct walls of `ids`, ascending.
    pub fn among(&self, ids: impl Iterator<Item = Id>) -> Vec<usize> {
        ids.map(|id| self.of(id)).sorted().dedup().collect()
    }

    pub fn stop(&self, wall: usize) -> Dyadic {
        self.stops[wall]
    }

    /// A number that rises with the heat of `{−y | x}`, for y with the wall `left` and x with the
    /// wall `right`. It is 0 if that game is not hot.
    pub fn heat(&self, left: usize, right: usize) -> u16 {
        self.pairs[left][right]
    }

    /// The figures of the game whose Left options are negatives of games with the walls `lefts`, and
    /// whose Right options have the walls `rights`.
    ///
    /// If the game is a number, the figures may be wrong or `None`. For any other game they are right.
    pub fn thermal(&self, lefts: &[usize], rights: &[usize]) -> Option<Thermal> {
        let left_stop = -self.lowest_stop(lefts)?;
        let right_stop = self.lowest_stop(rights)?;
        let hottest =
            iproduct!(lefts, rights).map(|(&left, &right)| self.heat(left, right)).max()?;
        let Heat { temperature, mean } = match self.heats[usize::from(hottest)] {
            Some(heat) => heat,
            None if left_stop == right_stop => Heat { temperature: Dyadic::ZERO, mean: left_stop },
            None => return None,
        };
        Some(Thermal { left_stop, right_stop, temperature, mean })
    }

    fn lowest_stop(&self, walls: &[usize]) -> Option<Dyadic> {
        walls.iter().map(|&wall| self.stop(wall)).min()
    }
}
