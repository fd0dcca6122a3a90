//! The stops, temperature and mean of a game, from the walls of its options.
//!
//! Unless a game is a number, its stops are the best stops of its options, and its temperature and
//! mean are those of the hottest `{y | x}` with a Left option y and a Right option x.

use census::Thermal;
use itertools::{Itertools, iproduct};
use posets::Id;
use value_core::{Dyadic, Handle, Player, Store};

use crate::error::Result;

/// The Left walls that the values of a day have. Nothing else of a Right option matters.
pub(super) struct Walls {
    /// The wall of each id, by its number.
    pub of: Vec<usize>,
    /// The Left stop of each wall.
    pub stops: Vec<Dyadic>,
    /// For the walls of y and x, the place in `heats` of `{−y | x}`.
    pub pairs: Vec<Vec<u16>>,
    /// Each temperature and mean that such a game has, coolest first; `None` if it is not hot.
    heats: Vec<Option<(Dyadic, Dyadic)>>,
}

impl Walls {
    pub fn new(store: &Store, values: &[Handle]) -> Result<Walls> {
        let wall = |&value| store.thermograph(value).map(|found| found.wall(Player::Left));
        let walls: Vec<_> = values.iter().map(wall).try_collect()?;
        let (distinct, examples): (Vec<_>, Vec<Handle>) =
            walls.iter().zip(values).unique_by(|(wall, _)| *wall).unzip();
        let stop = |value| store.stop(value, Player::Left);
        let heat = |y: Handle, x: Handle| -> Result<_> {
            if -stop(y) <= stop(x) {
                return Ok(None);
            }
            let game = store.canonical(&[store.negative(y)?], &[x])?;
            Ok(Some((store.temperature(game)?, store.mean(game)?)))
        };
        let pairs: Vec<_> =
            iproduct!(&examples, &examples).map(|(&y, &x)| heat(y, x)).try_collect()?;
        let heats = pairs.iter().copied().chain([None]).sorted().dedup().collect_vec();
        let place = |heat| heats.partition_point(|cooler| cooler < heat) as u16;
        Ok(Walls {
            of: walls
                .iter()
                .filter_map(|wall| distinct.iter().position(|known| *known == wall))
                .collect(),
            stops: examples.iter().copied().map(stop).collect(),
            pairs: pairs
                .chunks(examples.len())
                .map(|row| row.iter().map(place).collect())
                .collect(),
            heats,
        })
    }

    pub fn among(&self, ids: impl Iterator<Item = Id>) -> Vec<usize> {
        ids.map(|id| self.of[id.index()]).sorted().dedup().collect()
    }

    /// The figures of the game whose Left options are negatives of games with the walls `lefts`, and
    /// whose Right options have the walls `rights`. They are false if the game is a number, and
    /// `None` only then.
    pub fn thermal(&self, lefts: &[usize], rights: &[usize]) -> Option<Thermal> {
        let lowest = |walls: &[usize]| walls.iter().map(|&wall| self.stops[wall]).min();
        let (left_stop, right_stop) = (-lowest(lefts)?, lowest(rights)?);
        let hottest = iproduct!(lefts, rights).map(|(&y, &x)| self.pairs[y][x]).max()?;
        let tepid = (left_stop == right_stop).then_some((Dyadic::ZERO, left_stop));
        let (temperature, mean) = self.heats[usize::from(hottest)].or(tepid)?;
        Some(Thermal { left_stop, right_stop, temperature, mean })
    }
}
