//! Drawing shadows by their weights, and values with given shadows.

use down_sets::chain::{HasseDiagram, LANES, Lanes, Limits, Random, covers, has_lane, lanes_where};
use itertools::Itertools;
use num_bigint::BigUint;
use posets::{Id, bits};
use rand::Rng;
use value_core::Player;

use super::draw::Draw;
use crate::cells::formula::Formula;
use crate::cells::lattice::Lattice;
use crate::cells::record;
use crate::error::Result;
use crate::question::Subject;

/// What the values of a day are drawn from.
#[derive(Debug)]
pub(super) struct Urn {
    /// The day before.
    pub lattice: Lattice,
    diagram: HasseDiagram,
    /// The shadows that the values can have.
    pub shadows: Vec<Id>,
    /// For each of those, the number of values that have it or an earlier shadow.
    running_totals: Vec<BigUint>,
    /// A value takes a down-set of two cells, but a self-negative takes the same one twice.
    cells_per_draw: usize,
}

impl Urn {
    /// The urn of the values or the self-negatives of the day after `lattice`.
    pub fn new(lattice: Lattice, subject: Subject) -> Result<Self> {
        let formula;
        let shadows;
        let cells_per_draw;
        if subject == Subject::SelfNegatives {
            formula = Formula::self_negatives(&lattice);
            shadows = lattice.self_negative_ids().collect();
            cells_per_draw = 1;
        } else {
            formula = Formula::values(&lattice);
            shadows = lattice.day.ids().collect();
            cells_per_draw = 2;
        }
        let mut running_totals = Vec::new();
        let mut total = BigUint::ZERO;
        for values in formula.products(&record::counts_or_count(&lattice, &formula)?) {
            total += values;
            running_totals.push(total.clone());
        }
        let diagram = HasseDiagram::new(lattice.day.len(), covers(lattice.words()));
        Ok(Self { lattice, diagram, shadows, running_totals, cells_per_draw })
    }

    /// The number of values in the urn.
    pub fn population(&self) -> &BigUint {
        self.running_totals.last().expect("0 is a shadow")
    }

    /// How many values one run of the chain draws.
    pub fn batch_size(&self) -> usize {
        LANES / self.cells_per_draw
    }

    /// The shadow of a uniform value.
    pub fn draw_shadow(&self, random: &mut Random) -> Id {
        // A number with as many bits as the population is drawn again until it is below it.
        let bits = self.population().bits();
        let words = bits.div_ceil(32);
        loop {
            let digits = (0..words).map(|_| random.random()).collect();
            let number = BigUint::new(digits) >> (32 * words - bits);
            let place = self.running_totals.partition_point(|total| *total <= number);
            if let Some(&shadow) = self.shadows.get(place) {
                return shadow;
            }
        }
    }

    /// A uniform value with each of `shadows`, of which there must be a whole batch.
    pub fn draw_batch(&self, shadows: &[Id], random: &mut Random) -> Vec<Draw> {
        let lattice = &self.lattice;
        // Each copy of the chain runs in one cell: that of a shadow, or of its negative.
        let cells = shadows
            .iter()
            .flat_map(|&a| [a, lattice.negative(a)].into_iter().take(self.cells_per_draw))
            .collect_vec();
        let ids = lattice.day.ids();
        let limits = Limits {
            least: ids
                .clone()
                .map(|x| lanes_where(|lane| lattice.is_forced(cells[lane], x)))
                .collect(),
            greatest: ids.map(|x| lanes_where(|lane| lattice.is_allowed(cells[lane], x))).collect(),
        };
        let holders = self.diagram.draw(&limits, random);

        let mut draws = Vec::with_capacity(shadows.len());
        for first_lane in (0..LANES).step_by(self.cells_per_draw) {
            let last_lane = first_lane + self.cells_per_draw - 1;
            let below = self.beaten(&holders, first_lane, Player::Left);
            let above = self.beaten(&holders, last_lane, Player::Right);
            draws.push(Draw { beaten: [below, above] });
        }
        draws
    }

    /// The down-set of one copy of the chain; for Right, the negatives of its members.
    fn beaten(&self, holders: &[Lanes], lane: usize, side: Player) -> Vec<u64> {
        let mut set = bits::empty(holders.len());
        for x in self.lattice.day.ids().filter(|x| has_lane(&holders[x.index()], lane)) {
            let member = match side {
                Player::Left => x,
                Player::Right => self.lattice.negative(x),
            };
            bits::insert(&mut set, member);
        }
        set
    }
}
