//! The hereditarily transitive values.
//!
//! In a transitive form Left's options include the Left options of each of them. So a value brings its
//! *closure* into an option set: all that lies below it, or below a Left option of its least transitive
//! form. The closures of a day form a chain, which is checked, and each adds one value to the last.
//! Left's option sets are therefore the initial parts of one list of the day, and Right's are their
//! negatives.

use itertools::{Itertools, iproduct};
use posets::{Antichain, Antichains, Id, Order, bits};
use rustc_hash::FxHashMap;
use value_core::Player;
use work::parallel;

use crate::day::Day;
use crate::day::order::ForPlayers;
use crate::error::Result;

/// The order in which the values of a complete day enter the option sets of the next.
pub struct Chain<'d> {
    day: &'d Day,
    order: &'d Order,
    /// The order for Left's sets, and that for Right's.
    pub lists: [Vec<Id>; 2],
}

impl<'d> Chain<'d> {
    /// That of a day of transitive values.
    pub fn of(day: &'d Day) -> Result<Self> {
        let order = day.order()?;
        let outside_of = |set: &[Id]| {
            let mut rest = bits::full(day.len());
            set.iter().for_each(|&x| bits::subtract(&mut rest, order.down_set(x)));
            rest
        };
        // Each set is held as what lies outside it.
        let sets = day.antichains.as_ref().map_or(1, |all| all.len()) as u32;
        let outside = (0..sets).map(|set| outside_of(&day.antichain(set))).collect_vec();
        let room = outside.iter().map(|rest| bits::count(rest)).collect_vec();
        let forms =
            day.form_values.iter().map(|form| (form.value, form.antichains[Player::Left] as usize));
        let least = forms.into_grouping_map().max_by_key(|_, &set| room[set]);
        let outside_closure = |id: Id| {
            let mut rest = outside[least[&id]].clone();
            bits::subtract(&mut rest, order.down_set(id));
            rest
        };
        let mut list = day.ids().collect_vec();
        list.sort_by_cached_key(|&id| day.len() - bits::count(&outside_closure(id)));
        let mut rest = bits::full(day.len());
        for &id in &list {
            bits::remove(&mut rest, id);
            assert!(outside_closure(id) == rest, "the closures of every listed day form a chain");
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

    /// Those of both players.
    pub(crate) fn option_sets(&self) -> Antichains {
        Antichains::of(Player::BOTH.into_iter().flat_map(|side| self.antichains(side)))
    }

    /// The forms of the next day within `bounds`, as sorted pairs of places in [`Self::option_sets`].
    pub(crate) fn forms(&self, sets: &Antichains, bounds: [usize; 2]) -> Vec<[u32; 2]> {
        let places: FxHashMap<_, _> =
            (0..sets.len()).map(|set| (sets.get(set), set as u32)).collect();
        let [left, right] = Player::BOTH.map(|side| {
            let own = self.antichains(side).into_iter().filter(|set| set.len() <= bounds[side]);
            own.map(|set| places[&set]).sorted().collect_vec()
        });
        iproduct!(left, right).map(Into::into).collect()
    }

    /// Write G(i, j) for the form with the first i values of Left's list and the first j of Right's.
    /// Entry i is the least j for which G(i, j) ≠ G(i − 1, j), or is past the end if there is none.
    fn thresholds(&self) -> Vec<usize> {
        let (day, older) = (self.day, self.day.base().map_or(0, Day::len));
        let places = self.lists.each_ref().map(|list| {
            list.iter().copied().zip(0..).sorted().map(|(_, place)| place).collect::<Vec<usize>>()
        });
        // The new option counts if it is at least the form, as it is unless Right has an answer to it.
        let counts = |new: Id, lengths: [usize; 2]| {
            let mut beaten = [vec![false; older], vec![false; older]];
            for (x, side) in iproduct!(Id::range(older), Player::BOTH) {
                let other = side.opponent();
                beaten[side][x.index()] = places[other][x.index()] >= lengths[other]
                    && day.options(x, side).iter().all(|y| !beaten[other][y.index()]);
            }
            day.options(new, Player::Right).iter().all(|x| !beaten[Player::Left][x.index()])
        };
        let lengths = (0..=day.len()).collect_vec();
        let list = &self.lists[Player::Left];
        let threshold =
            |before: usize| lengths.partition_point(|&j| !counts(list[before], [before, j]));
        let later = parallel::map(list.len(), &threshold);
        [vec![0], later].concat()
    }

    /// The numbers of values and of self-negatives of the next day. The forms of a value fill a
    /// rectangle of pairs (i, j), whose first corner is counted.
    pub fn count_next_day(&self) -> [u64; 2] {
        let thresholds = self.thresholds();
        let corners_in_row = |i: usize| {
            thresholds[thresholds[i]..].iter().filter(|&&least| least <= i).count() as u64
        };
        let on_diagonal = thresholds.iter().enumerate().filter(|&(i, &first)| first <= i);
        [parallel::map(thresholds.len(), &corners_in_row).iter().sum(), on_diagonal.count() as u64]
    }
}

#[cfg(test)]
mod tests {
    use value_core::{Handle, Store};

    use super::*;
    use crate::universe::Universe;

    fn day(number: u32) -> Day {
        Day::complete(number, Universe::Transitive).unwrap()
    }

    /// Every transitive form of days 1 and 2, and enough of day 3, with no theory of closures.
    #[test]
    fn the_listed_values_are_those_of_the_transitive_trees() {
        let store = Store::new();
        let mut forms: Vec<([Vec<usize>; 2], Handle)> = vec![(Default::default(), store.zero())];
        for number in 1..=3 {
            // Closed sets grow by one form at a time. Those with the same down-set serve alike.
            let closed = Player::BOTH.map(|side| {
                let key = |set: &Vec<usize>| {
                    let is_below =
                        |x: Handle, y: Handle| store.leq([x, y][side], [y, x][side]).unwrap();
                    forms
                        .iter()
                        .map(|x| set.iter().any(|&y| is_below(x.1, forms[y].1)))
                        .collect_vec()
                };
                (0..forms.len()).fold(vec![vec![]], |sets: Vec<Vec<usize>>, new| {
                    let grown =
                        sets.iter().map(|set| [&set[..], &forms[new].0[side], &[new]].concat());
                    sets.iter().cloned().chain(grown).unique_by(key).collect()
                })
            });
            let value = |sets: [Vec<usize>; 2]| {
                let [left, right] =
                    sets.each_ref().map(|set| set.iter().map(|&x| forms[x].1).collect_vec());
                (sets, store.canonical(&left, &right).unwrap())
            };
            let [left, right] = closed;
            let later = iproduct!(left, right).map(|sets| value(sets.into())).collect_vec();
            forms.extend(later);
            let found =
                forms.iter().map(|form| form.1).unique().sorted_by(|&a, &b| store.simplicity(a, b));
            let listed = day(number).values(&store).unwrap().into_iter();
            assert!(found.eq(listed.sorted_by(|&a, &b| store.simplicity(a, b))), "{number}");
        }
    }

    #[test]
    fn counting_the_next_day_agrees_with_listing_it() {
        for number in 0..=3 {
            let (before, next) = (day(number), day(number + 1));
            let mirrors =
                next.ids().zip(next.negatives()).filter(|&(id, negative)| negative == Some(id));
            let listed = [next.len() as u64, mirrors.count() as u64];
            assert_eq!(Chain::of(&before).unwrap().count_next_day(), listed);
            assert_eq!(next.ids().filter(|&id| next.birthday(id) <= number).count(), before.len());
        }
    }

    fn assert_thresholds_are_those_of_the_store(step: usize) {
        let (day, store) = (day(4), Store::new());
        let (chain, values) = (Chain::of(&day).unwrap(), day.values(&store).unwrap());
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
