//! The order of a layer's axes. It decides how many states fall into one class and how close
//! together the look-ups lie, and so the time, but never the result. Times are in look-ups.

use itertools::Itertools;

use super::axis::{Axis, StoredAxis, walk_of};
use super::block::LANES;
use super::measure::Measure;

/// This many entries of an array stay in the cache while it is read.
const CACHED_ENTRIES: f64 = 1e5;

/// The share of an axis's states that can still be reached once a neighbour has forced a part.
const LEFT_OPEN: f64 = 0.4;

/// The time to sort a state into its class.
const STATE_TIME: f64 = 6.0;

/// The time to start a row.
const ROW_TIME: f64 = 30.0;

/// The time to fetch a block from memory.
const FETCH_TIME: f64 = 8.0;

/// The time for an entry of a row that is added in the meeting.
const ADDING_TIME: f64 = 0.2;

/// The time for an entry of an axis that is summed over supersets.
const SUMMING_TIME: f64 = 0.8;

/// The time for an entry, for each axis that comes between those which a reader's row moves along.
const GAP_TIME: f64 = 0.3;

/// The most sums that a meeting may hold for more than one axis.
const MOST_SUMS: f64 = (1 << 22) as f64;

/// Only this many of the longest axes are tried in every order.
const ORDERED: usize = 5;

/// Arrays with fewer entries are read sooner than they are ordered.
const WORTH_ORDERING: f64 = 1e5;

/// The order of `axes` for which `time` is least, as a list of their places.
pub(super) fn best_order(axes: &[&Axis], time: impl Fn(&[usize]) -> f64) -> Vec<usize> {
    let by_length = (0..axes.len()).sorted_by_key(|&place| axes[place].states.len()).collect_vec();
    let entries: f64 = axes.iter().map(|axis| length(axis)).product();
    if entries < WORTH_ORDERING {
        return by_length;
    }
    let (short, long) = by_length.split_at(axes.len().saturating_sub(ORDERED));
    let orders = long.iter().copied().permutations(long.len()).map(|long| [short, &long].concat());
    let timed = orders.map(|order| (time(&order), order));
    let (_, best) = timed.min_by(|(a, _), (b, _)| a.total_cmp(b)).expect("there is an order");
    best
}

fn length(axis: &Axis) -> f64 {
    axis.states.len() as f64
}

fn kept(axis: &StoredAxis) -> f64 {
    axis.kept.len() as f64
}

fn stored_entries(axes: &[&StoredAxis]) -> f64 {
    axes.iter().map(|axis| kept(axis)).product()
}

/// How many entries of `source` the axes `moving` reach while the axes before them are `fixed`.
fn reach(fixed: &[&Axis], moving: &[&Axis], source: &[StoredAxis]) -> f64 {
    let mut entries = 1.0;
    for lower in source {
        if moving.iter().any(|upper| lower.axis.is_below(upper)) {
            let is_forced = fixed.iter().any(|upper| lower.axis.is_below(upper));
            let open = if is_forced { LEFT_OPEN } else { 1.0 };
            entries *= (kept(lower) * open).max(1.0);
        }
    }
    // States of one class reach the same entries.
    let classes: f64 = moving.iter().map(|axis| axis.classes as f64).product();
    classes.min(entries)
}

/// The time of a walk that takes `taken` states of each axis but the last, and reads whole rows.
fn reading_time(walk: &[&Axis], taken: impl Fn(usize) -> f64, source: &[StoredAxis]) -> f64 {
    let last = walk.len() - 1;
    // How often the walk comes to the present depth.
    let mut visits = 1.0;
    let mut fetches = f64::INFINITY;
    for depth in 0..=last {
        // Each visit fetches what it reads, and fetches it again if it does not fit the cache. The
        // cache works at whichever depth that costs least.
        let read = reach(&walk[..depth], &walk[depth..], source);
        let blocks = (read / LANES as f64).ceil();
        let repeats = (read / CACHED_ENTRIES).max(1.0);
        fetches = fetches.min(visits * blocks * repeats);
        if depth < last {
            visits *= taken(depth);
        }
    }
    visits * (ROW_TIME + length(walk[last])) + FETCH_TIME * fetches
}

/// The time to make the array with `axes` from the array with the axes `source`.
pub(super) fn filling_time(axes: &[&StoredAxis], source: &[StoredAxis]) -> f64 {
    let walk = walk_of(axes.iter().copied());
    let classes = |depth: usize| reach(&walk[..depth], &walk[depth..=depth], source);
    // Each row is read and then written.
    let mut time = 2.0 * reading_time(&walk, classes, source);
    let mut visits = 1.0;
    for depth in 0..walk.len() - 1 {
        let sorting = STATE_TIME * length(walk[depth]);
        let summing_a_column = SUMMING_TIME * (length(walk[depth]) + kept(axes[depth])) / 2.0;
        time += visits * (sorting + summing_a_column * stored_entries(&axes[depth + 1..]));
        visits *= classes(depth);
    }
    time
}

/// The time that the next layer loses if the array with `axes` does not run along that layer's rows.
pub(super) fn scattering(axes: &[&StoredAxis], row_of_reader: &Axis) -> f64 {
    let is_linked = |stored: &StoredAxis| stored.axis.is_below(row_of_reader);
    let from_first_linked = axes.iter().skip_while(|axis| !is_linked(axis));
    let gaps = from_first_linked.filter(|axis| !is_linked(axis)).count();
    let across_rows = if is_linked(axes[axes.len() - 1]) { 0.0 } else { 1.0 };
    stored_entries(axes) * (GAP_TIME * gaps as f64 + across_rows)
}

/// The meeting layer as one pass comes to it.
pub(super) struct Approach<'a> {
    /// The axes of the meeting layer.
    pub walk: Vec<&'a Axis>,
    /// The axes of the array in which the pass ends.
    pub source: &'a [StoredAxis],
}

impl Approach<'_> {
    /// How many states of the axis at `depth` are taken: all on a hub, and else one of each class.
    fn taken(&self, depth: usize, hubs: usize) -> f64 {
        if depth < hubs {
            length(self.walk[depth])
        } else {
            reach(&self.walk[..hubs], &self.walk[depth..=depth], self.source)
        }
    }

    /// The most classes that the axis at `depth` can have.
    fn most_classes(&self, depth: usize) -> f64 {
        reach(&[], &self.walk[depth..=depth], self.source)
    }
}

/// The time of a walk through the meeting layer with some number of hubs.
pub(super) struct MeetingTime {
    pub time: f64,
    pub hubs: usize,
}

/// The least time of a walk through the meeting layer, over every number of hubs.
pub(super) fn meeting_time(rising: &Approach, falling: &Approach, measure: Measure) -> MeetingTime {
    // Either pass may come to be the one that is added up, so each counts for half.
    let times = (0..rising.walk.len() - 1).map(|hubs| MeetingTime {
        time: half_of_meeting_time(rising, falling, hubs, measure)
            + half_of_meeting_time(falling, rising, hubs, measure),
        hubs,
    });
    times.min_by(|a, b| a.time.total_cmp(&b.time)).expect("there are two axes")
}

/// The share of one pass in the time of a meeting: its entries are read, and in half of all cases
/// they are added up for the classes of the `other` pass.
fn half_of_meeting_time(own: &Approach, other: &Approach, hubs: usize, measure: Measure) -> f64 {
    let last = own.walk.len() - 1;
    let rows_of_sums: f64 = (hubs..last).map(|depth| other.most_classes(depth)).product();
    if hubs + 1 < last && rows_of_sums * length(own.walk[last]) > MOST_SUMS {
        return f64::INFINITY;
    }

    let reading = reading_time(&own.walk, |depth| own.taken(depth, hubs), own.source);
    let adding: f64 = (hubs..last).map(|depth| adding_time(own, other, hubs, depth)).sum();
    match measure {
        Measure::DownSets => reading + adding / 2.0,
        Measure::Covers => {
            // An entry with covers takes three times the work, and each cover on a hub has its own
            // rows to add up.
            let more_rows: f64 =
                own.walk[..hubs].iter().map(|hub| hub.covers.len() as f64 / length(hub)).sum();
            (3.0 + more_rows / 2.0) * reading + (3.0 + more_rows) * adding / 2.0
        }
    }
}

/// The time to add up the entries of one pass along the axis at `depth`.
fn adding_time(own: &Approach, other: &Approach, hubs: usize, depth: usize) -> f64 {
    let last = own.walk.len() - 1;
    let visits: f64 = (0..depth).map(|outer| own.taken(outer, hubs)).product();
    let rows_in_term: f64 = (depth + 1..last).map(|inner| other.taken(inner, hubs)).product();
    let entries_in_term = rows_in_term * length(own.walk[last]);
    let is_cached = entries_in_term * other.taken(depth, hubs) <= CACHED_ENTRIES;
    let entry_time = if is_cached { ADDING_TIME } else { 3.0 * ADDING_TIME };
    visits * length(own.walk[depth]) * (2.0 * STATE_TIME + entry_time * entries_in_term)
}
