//! Exactly uniform values of a day that is not listed.
//!
//! A shadow a is drawn with the exact weight e(a)·e(−a), and then a down-set of each of the two
//! cells by coupling from the past. The two modes of day 4 differ in their shadows, so no chain has
//! to cross between them.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use census::ForPlayers;
use down_sets::DownSetCounter;
use down_sets::chain::{Diagram, LANES, Random, Range, covers, has_lane, lanes_where, random};
use down_sets::region::{Region, is_below};
use itertools::Itertools;
use num_bigint::BigUint;
use posets::{Id, bits};
use rand::Rng;
use value_core::{Handle, Outcome, Player, Store};
use work::{Progress, parallel};

use crate::cells::formula::Formula;
use crate::cells::lattice::{LAST_DAY, Lattice};
use crate::cells::record;
use crate::error::{CountError, Result};
use crate::question::Subject;

/// One value G, as the values of the day before that it is comparable with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Draw {
    /// For each player, the older values x such that G is at least as good for that player as x.
    beaten: [Vec<u64>; 2],
}

impl Draw {
    /// Whether this value is ≤ `other`, which is of the same day.
    pub fn leq(&self, other: &Self) -> bool {
        let is_subset = |a: &[u64], b: &[u64]| a.iter().zip(b).all(|(&a, &b)| is_below(a, b));
        is_subset(&self.beaten[Player::Left], &other.beaten[Player::Left])
            && is_subset(&other.beaten[Player::Right], &self.beaten[Player::Right])
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        // A player wins going first unless the value is at least as good as 0 for the other.
        let wins =
            |side: Player| self.beaten[side.opponent()].first().is_some_and(|ids| ids & 1 == 0);
        Outcome::from_first_moves(wins(Player::Left), wins(Player::Right))
    }

    /// How many levels the value is above the middle level of its day.
    pub fn height(&self) -> i64 {
        Player::BOTH.iter().map(|&side| side.sign() * bits::count(&self.beaten[side]) as i64).sum()
    }
}

/// Draws values of one day uniformly and independently.
///
/// ```
/// use counting::Sampler;
/// use value_core::Store;
///
/// let (sampler, store) = (Sampler::self_negatives(4)?, Store::new());
/// for value in sampler.values(&store, &sampler.draw(3, 1, work::UNWATCHED)?, work::UNWATCHED)? {
///     assert_eq!(store.negative(value)?, value);
/// }
/// # Ok::<(), counting::CountError>(())
/// ```
pub struct Sampler {
    /// Absent on day 0, which has no day before it.
    urn: Option<Urn>,
}

/// What the values of a day are drawn from.
struct Urn {
    lattice: Lattice,
    diagram: Diagram,
    /// Each shadow, with the number of values that have it or an earlier one.
    shadows: Vec<(Id, BigUint)>,
    is_self_negative: bool,
}

impl Sampler {
    /// The most draws at a time: one of day 4 takes some 4 kB once it is named.
    pub const MOST_DRAWS: usize = 1_000_000;

    /// For all values born by `day`. On day 4 the weights come from the record in `data/counts`.
    pub fn all(day: u32) -> Result<Self> {
        Self::new(day, Subject::Values)
    }

    /// For the self-negative values born by `day`.
    pub fn self_negatives(day: u32) -> Result<Self> {
        Self::new(day, Subject::SelfNegatives)
    }

    fn new(day: u32, subject: Subject) -> Result<Self> {
        if day > LAST_DAY + 1 {
            return Err(CountError::OutOfReach { subject, day, last: LAST_DAY + 1 });
        }
        let urn =
            day.checked_sub(1).map(|before| Urn::new(before, subject == Subject::SelfNegatives));
        Ok(Self { urn: urn.transpose()? })
    }

    /// How many values it draws from.
    pub fn population(&self) -> BigUint {
        self.urn
            .as_ref()
            .and_then(|urn| urn.shadows.last())
            .map_or(1_u32.into(), |(_, total)| total.clone())
    }

    /// The first `count` draws of the endless sequence that `seed` names.
    pub fn draw(&self, count: usize, seed: u64, progress: Progress<'_>) -> Result<Vec<Draw>> {
        if count > Self::MOST_DRAWS {
            return Err(CountError::TooManyDraws(Self::MOST_DRAWS));
        }
        let Some(urn) = &self.urn else {
            return Ok(vec![Draw::default(); count]);
        };
        let (batches, done) = (count.div_ceil(LANES / urn.cells_per_draw()), AtomicU64::new(0));
        let batches = parallel::try_runs(batches, 1, &|run| {
            let draws =
                urn.batch(&mut random(seed, run.start as u64), &mut |random| urn.shadow(random));
            progress("drawing", done.fetch_add(1, Relaxed) + 1, batches as u64).map(|()| draws)
        })?;
        let mut draws = parallel::concat(batches);
        draws.truncate(count);
        Ok(draws)
    }

    /// One draw from each cell, or from `most` cells that are spread evenly. A cell is all the values of
    /// one shadow.
    pub fn draw_by_cell(
        &self,
        most: usize,
        seed: u64,
        progress: Progress<'_>,
    ) -> Result<Vec<Draw>> {
        let Some(urn) = &self.urn else { return Ok(vec![Draw::default()]) };
        let shadows = urn
            .shadows
            .iter()
            .map(|shadow| shadow.0)
            .step_by(urn.shadows.len().div_ceil(most.max(1)))
            .collect_vec();
        let done = AtomicU64::new(0);
        let batches = parallel::try_runs(shadows.len(), LANES / urn.cells_per_draw(), &|run| {
            let (mut own, count) = (shadows[run.clone()].iter(), run.len());
            let mut draws = urn.batch(&mut random(seed, run.start as u64), &mut |_| {
                *own.next().unwrap_or(&shadows[0])
            });
            draws.truncate(count);
            progress("drawing", done.fetch_add(count as u64, Relaxed), shadows.len() as u64)
                .map(|()| draws)
        })?;
        Ok(parallel::concat(batches))
    }

    /// The canonical forms of `draws`, which came from this sampler.
    pub fn values(
        &self,
        store: &Store,
        draws: &[Draw],
        progress: Progress<'_>,
    ) -> Result<Vec<Handle>> {
        let Some(Urn { lattice, .. }) = &self.urn else {
            return Ok(vec![store.zero(); draws.len()]);
        };
        let (order, older) = (lattice.day.order()?, lattice.day.values(store)?);
        // By the gift horse principle a player may have every x as an option that G does not beat
        // for the opponent. The best of those are enough.
        let options = |draw: &Draw, side: Player| {
            let mut open = bits::full(older.len());
            bits::subtract(&mut open, &draw.beaten[side.opponent()]);
            let best = bits::members(&open)
                .filter(|&x| bits::count_common(order.better(side, x), &open) == 1);
            best.map(|x| older[x.index()]).collect_vec()
        };
        let value = |draw| {
            Ok(store.canonical(&options(draw, Player::Left), &options(draw, Player::Right))?)
        };
        const DRAWS_PER_REPORT: usize = 2_048;
        let mut values = Vec::new();
        for batch in draws.chunks(DRAWS_PER_REPORT) {
            progress("canonicalising the draws", values.len() as u64, draws.len() as u64)?;
            values
                .extend(parallel::try_map::<_, CountError>(batch.len(), &|at| value(&batch[at]))?);
        }
        Ok(values)
    }
}

impl Urn {
    fn new(day: u32, is_self_negative: bool) -> Result<Self> {
        let lattice = Lattice::new(day)?;
        let formula = if is_self_negative {
            Formula::self_negatives(&lattice)
        } else {
            Formula::values(&lattice)
        };
        let counts = match record::counts(&lattice, &formula)? {
            Some(counts) => counts,
            None => {
                let mut counter = DownSetCounter::default();
                let count = |region: &Region| Ok(counter.count_region(region)?.into());
                formula.regions.iter().map(count).collect::<Result<_>>()?
            }
        };
        let running = formula.products(&counts).scan(BigUint::ZERO, |total, weight| {
            *total += weight;
            Some(total.clone())
        });
        let shadows = lattice.day.ids().filter(|&a| !is_self_negative || lattice.negative(a) == a);
        let shadows = shadows.zip(running).collect();
        let diagram = Diagram::new(lattice.day.len(), covers(lattice.words()));
        Ok(Self { lattice, diagram, shadows, is_self_negative })
    }

    fn cells_per_draw(&self) -> usize {
        if self.is_self_negative { 1 } else { 2 }
    }

    fn shadow(&self, random: &mut Random) -> Id {
        let total = &self.shadows[self.shadows.len() - 1].1;
        let words = total.bits().div_ceil(32);
        loop {
            let bits = BigUint::new((0..words).map(|_| random.random()).collect());
            let number = bits >> (32 * words - total.bits());
            let place = self.shadows.partition_point(|(_, running)| *running <= number);
            if let Some(&(shadow, _)) = self.shadows.get(place) {
                return shadow;
            }
        }
    }

    /// One draw for each copy of the chain, or for each pair of copies.
    fn batch(&self, random: &mut Random, shadow: &mut dyn FnMut(&mut Random) -> Id) -> Vec<Draw> {
        let (lattice, cells) = (&self.lattice, self.cells_per_draw());
        let pair = |shadow| [shadow, lattice.negative(shadow)].into_iter().take(cells);
        let shadows = (0..LANES / cells).flat_map(|_| pair(shadow(random))).collect_vec();
        let lanes = |holds: fn(&Lattice, Id, Id) -> bool| {
            lattice
                .day
                .ids()
                .map(|x| lanes_where(|lane| holds(lattice, shadows[lane], x)))
                .collect()
        };
        let range =
            Range { least: lanes(Lattice::is_forced), greatest: lanes(Lattice::is_allowed) };
        let states = self.diagram.draw(&range, random);
        let set = |lane: usize, side: Player| {
            let mut set = vec![0; states.len().div_ceil(64)];
            for x in lattice.day.ids().filter(|x| has_lane(&states[x.index()], lane)) {
                bits::insert(&mut set, [x, lattice.negative(x)][side]);
            }
            set
        };
        let draw =
            |lane| Draw { beaten: [set(lane, Player::Left), set(lane + cells - 1, Player::Right)] };
        (0..LANES).step_by(cells).map(draw).collect()
    }
}
