//! The groups that take long to find, from `data/counts`, built into the program.

use census::Universe;
use serde::Deserialize;

use crate::modulo::Modulo;
use crate::structure::Structure;

const RECORD: &str = include_str!("../../../data/counts/groups.csv");

#[derive(Deserialize)]
struct RecordedGroup {
    day: u32,
    universe: String,
    modulo: String,
    values: usize,
    rank: usize,
    /// Such as `4^2 2^450`: each finite order, with the number of factors that have it.
    finite_orders: String,
}

/// The number of values of a listed day and the structure of their group, if that is on record.
pub fn recorded(day: u32, universe: Universe, modulo: Modulo) -> Option<(usize, Structure)> {
    let rows = csv::Reader::from_reader(RECORD.as_bytes()).into_deserialize::<RecordedGroup>();
    let row = rows.flatten().find(|row| {
        row.day == day && row.universe == universe.to_string() && row.modulo == modulo.name()
    })?;
    let mut orders = Vec::new();
    for power in row.finite_orders.split_whitespace() {
        let (order, count) = power.split_once('^')?;
        orders.extend(std::iter::repeat_n(order.parse::<u64>().ok()?, count.parse().ok()?));
    }
    Some((row.values, Structure { rank: row.rank, orders }))
}
