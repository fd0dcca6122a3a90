//! The hereditarily transitive values.
//!
//! In a transitive form Left's options include the Left options of each of them. So a value brings its
//! *closure* into an option set: all that lies below it, or below a Left option of its least transitive
//! form. The closures of a day form a chain, which is checked, and each adds one value to the last.
//! Left's option sets are therefore the initial parts of one list of the day, and Right's are their
//! negatives.

use itertools::{Itertools, iproduct};
use posets::{Antichain, Antichains, Id, Order, bits};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use value_core::Player;

use crate::day::Day;
use crate::day::listing::AntichainPair;
use crate::day::max_options::MaxOptions;
use crate::day::order::ForPlayers;
use crate::error::Result;

/// The order in which the values of a complete day enter the option sets of the next.
#[derive(Debug)]
pub struct Chain<'d> {
    day: &'d Day,
    order: &'d Order,
    /// The order for Left's sets, and that for Right's.
    pub lists: [Vec<Id>; 2],
}

impl<'d> Chain<'d> {
    /// The chain of a day of transitive values.
    pub fn of(day: &'d Day) -> Result<Self> {
        let order = day.order()?;
        let outside = outside_closures(day, order);
        let mut list = day.ids().collect_vec();
        list.sort_by_cached_key(|&id| day.len() - bits::count(&outside[id.index()]));

        // Each closure must be the one before it and one value more.
        let mut rest = bits::full(day.len());
        for &id in &list {
            bits::remove(&mut rest, id);
            assert!(outside[id.index()] == rest, "the closures of every listed day form a chain");
        }

        let negatives = day.negatives();
        let mirrored = list.iter().filter_map(|id| negatives[id.index()]).collect();
        Ok(Chain { day, order, lists: [list, mirrored] })
    }

    /// The best members of each initial part of the list of `side`, the empty part first.
    fn antichains(&self, side: Player) -> Vec<Antichain> {
        let mut sets = vec![Antichain::new()];
        for &new in &self.lists[side] {
            let worse = self.order.better(side.opponent(), new);
            let kept = sets[sets.len() - 1].iter().copied().filter(|&x| !bits::contains(worse, x));
            sets.push(kept.chain([new]).sorted().collect());
        }
        sets
    }

    /// The option sets of both players.
    pub(crate) fn option_sets(&self) -> Antichains {
        Antichains::of(Player::BOTH.into_iter().flat_map(|side| self.antichains(side)))
    }

    /// The forms of the next day within `max_options`, sorted. `sets` are the [`Self::option_sets`].
    pub(crate) fn forms(
        &self,
        sets: &Antichains,
        max_options: Option<MaxOptions>,
    ) -> Vec<AntichainPair> {
        let numbers: FxHashMap<Antichain, u32> =
            (0..sets.len()).map(|set| (sets.get(set), set as u32)).collect();
        let [left, right] = Player::BOTH.map(|side| {
            let limit = MaxOptions::size_limit(max_options, side);
            let own = self.antichains(side).into_iter().filter(|set| set.len() <= limit);
            own.map(|set| numbers[&set]).sorted().collect_vec()
        });
        iproduct!(left, right).map(Into::into).collect()
    }

    /// Write G(i, j) for the form with the first i values of Left's list and the first j of Right's.
    /// Entry i is the least j for which G(i, j) ≠ G(i − 1, j), or is past the end if there is none.
    fn thresholds(&self) -> Vec<usize> {
        let places = self.lists.each_ref().map(|list| {
            let mut place_of_id = vec![0; list.len()];
            for (place, id) in list.iter().enumerate() {
                place_of_id[id.index()] = place;
            }
            place_of_id
        });
        // More options for Right make the form smaller, so once the new option counts it goes on
        // counting, and a binary search finds where it starts to.
        let lengths = (0..=self.day.len()).collect_vec();
        let mut thresholds = vec![0];
        thresholds.par_extend(self.lists[Player::Left].par_iter().enumerate().map(|(i, &new)| {
            lengths.partition_point(|&j| !self.changes_value(new, [i, j], &places))
        }));
        thresholds
    }

    /// Whether giving Left the option `new` changes the value of G(i, j), where `lengths` are i and j.
    /// It does unless Right has an answer to `new` that is at most the form.
    ///
    /// `places` gives the place of each id in each player's list.
    fn changes_value(&self, new: Id, lengths: [usize; 2], places: &[Vec<usize>; 2]) -> bool {
        let older = self.day.base().map_or(0, Day::len);
        // For each player, the older values that the form is at least as good as.
        let mut beaten = Player::BOTH.map(|_| vec![false; older]);
        for (x, side) in iproduct!(Id::range(older), Player::BOTH) {
            let opponent = side.opponent();
            let opponent_has_x = places[opponent][x.index()] < lengths[opponent];
            let options = self.day.options(x, side);
            beaten[side][x.index()] =
                !opponent_has_x && options.iter().all(|y| !beaten[opponent][y.index()]);
        }
        self.day.options(new, Player::Right).iter().all(|x| !beaten[Player::Left][x.index()])
    }

    /// The numbers of values and of self-negatives of the next day. The forms of a value fill a
    /// rectangle of pairs (i, j), whose first corner is counted.
    pub fn count_next_day(&self) -> [u64; 2] {
        let thresholds = self.thresholds();
        // (i, j) is a first corner if j has reached the threshold of i, and i that of j.
        let values: usize = (thresholds.par_iter().enumerate())
            .map(|(i, &first)| thresholds[first..].iter().filter(|&&least| least <= i).count())
            .sum();
        let on_diagonal = thresholds.iter().enumerate().filter(|&(i, &first)| first <= i).count();
        [values as u64, on_diagonal as u64]
    }
}

/// For each value of `day`, the set of values that lie outside its closure.
fn outside_closures(day: &Day, order: &Order) -> Vec<Vec<u64>> {
    // For each option set, the values that lie below none of its members.
    let mut outside_set = Vec::new();
    for number in 0..day.antichain_count() as u32 {
        let mut rest = bits::full(day.len());
        for member in day.antichain(number) {
            bits::subtract(&mut rest, order.down_set(member));
        }
        outside_set.push(rest);
    }
    let sizes = outside_set.iter().map(|rest| bits::count(rest)).collect_vec();

    // The least form of a value is the one whose Left options leave most outside.
    let least_left_set = (day.form_values.iter())
        .map(|form| (form.value, form.antichains[Player::Left] as usize))
        .into_grouping_map()
        .max_by_key(|_, &set| sizes[set]);
    day.ids()
        .map(|id| {
            let mut rest = outside_set[least_left_set[&id]].clone();
            bits::subtract(&mut rest, order.down_set(id));
            rest
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use value_core::{Handle, Store};

    use super::*;
    use crate::universe::Universe;

    fn day(number: u32) -> Day {
        Day::complete(number, Universe::Transitive).unwrap()
    }

    /// A transitive tree, whose options are places in a list of such trees.
    struct Tree {
        options: [Vec<usize>; 2],
        value: Handle,
    }

    /// Which of `trees` some member of `set` dominates for `side`.
    fn dominated(store: &Store, trees: &[Tree], side: Player, set: &[usize]) -> Vec<bool> {
        let dominates = |a: Handle, b: Handle| match side {
            Player::Left => store.leq(b, a).unwrap(),
            Player::Right => store.leq(a, b).unwrap(),
        };
        trees.iter().map(|x| set.iter().any(|&y| dominates(trees[y].value, x.value))).collect()
    }

    /// The sets of `trees` that hold the options of `side` in each of their members. They grow by one
    /// tree at a time, and of those that dominate the same trees one is enough.
    fn closed_sets(store: &Store, trees: &[Tree], side: Player) -> Vec<Vec<usize>> {
        let mut sets = vec![vec![]];
        for (place, tree) in trees.iter().enumerate() {
            let grown = sets.iter().map(|set| [&set[..], &tree.options[side], &[place]].concat());
            let all = sets.iter().cloned().chain(grown);
            sets = all.unique_by(|set| dominated(store, trees, side, set)).collect();
        }
        sets
    }

    /// Every transitive form of days 1 and 2, and enough of day 3, with no theory of closures.
    #[test]
    fn the_listed_values_are_those_of_the_transitive_trees() {
        let store = Store::new();
        let mut trees = vec![Tree { options: Default::default(), value: store.zero() }];
        for number in 1..=3 {
            let [lefts, rights] = Player::BOTH.map(|side| closed_sets(&store, &trees, side));
            for (left, right) in iproduct!(lefts, rights) {
                let options = [left, right];
                let [left, right] =
                    options.each_ref().map(|set| set.iter().map(|&x| trees[x].value).collect_vec());
                trees.push(Tree { options, value: store.canonical(&left, &right).unwrap() });
            }
            let found = trees.iter().map(|tree| tree.value).unique();
            let found = found.sorted_by(|&a, &b| store.simplicity(a, b));
            let listed = day(number).values(&store).unwrap().into_iter();
            assert!(found.eq(listed.sorted_by(|&a, &b| store.simplicity(a, b))), "{number}");
        }
    }

    #[test]
    fn counting_the_next_day_agrees_with_listing_it() {
        for number in 0..=3 {
            let before = day(number);
            let next = day(number + 1);
            let mirrors =
                next.ids().zip(next.negatives()).filter(|&(id, negative)| negative == Some(id));
            let listed = [next.len() as u64, mirrors.count() as u64];
            assert_eq!(Chain::of(&before).unwrap().count_next_day(), listed);
            assert_eq!(next.ids().filter(|&id| next.birthday(id) <= number).count(), before.len());
        }
    }

    fn assert_thresholds_are_those_of_the_store(step: usize) {
        let day = day(4);
        let store = Store::new();
        let chain = Chain::of(&day).unwrap();
        let values = day.values(&store).unwrap();
        let sets = Player::BOTH.map(|side| chain.antichains(side));
        let value = |lengths: [usize; 2]| {
            let [left, right] = Player::BOTH.map(|side| {
                sets[side][lengths[side]].iter().map(|x| values[x.index()]).collect_vec()
            });
            store.canonical(&left, &right).unwrap()
        };
        for (i, first) in chain.thresholds().into_iter().enumerate().skip(1).step_by(step) {
            for j in first.saturating_sub(1)..=first.min(day.len()) {
                assert_eq!(value([i, j]) != value([i - 1, j]), j == first, "{i} {j}");
            }
        }
    }

    #[test]
    fn some_thresholds_of_day_five_are_those_of_the_store() {
        assert_thresholds_are_those_of_the_store(401);
    }

    #[test]
    #[ignore = "slow"]
    fn all_thresholds_of_day_five_are_those_of_the_store() {
        assert_thresholds_are_those_of_the_store(1);
    }
}
