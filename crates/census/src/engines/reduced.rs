//! The reduced values of a day.
//!
//! The options of a reduced form are reduced, and none dominates another up to an infinitesimal. So a
//! day is the reduced forms of all pairs of antichains of the day before, in that order. Forms with one
//! code differ by an infinitesimal, and only the first of them goes through the store.

use posets::{Antichains, Id};
use rayon::prelude::*;
use work::TryMapInOrder;

use crate::day::Day;
use crate::day::gauge::Gauge;
use crate::day::listing::{AntichainPair, Listing, OptionSet};
use crate::day::max_options::MaxOptions;
use crate::engines::by_store;
use crate::error::Result;

/// The reduced values of the forms whose options are values of `base`.
pub(crate) fn list(
    base: &Day,
    antichains: &Antichains,
    max_options: Option<MaxOptions>,
) -> Result<Listing> {
    let gauge = Gauge::new(base)?;
    let forms = by_store::admitted_forms(base, antichains, max_options)?;
    let sets: Vec<OptionSet> = (0..antichains.len()).map(|set| antichains.get(set)).collect();
    let codes = forms.par_iter().try_map_in_order(|&form| gauge.code(options(&sets, form)))?;
    Listing::of(forms.into_iter().zip(codes), &gauge.values, |form, _, side| {
        let reduced = gauge.store.reduced(gauge.value(options(&sets, form))?)?;
        Ok(gauge.store.options(reduced, side)?)
    })
}

fn options(sets: &[OptionSet], form: AntichainPair) -> [&[Id]; 2] {
    form.map(|set| &sets[set as usize][..])
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};
    use value_core::{Player, Store};

    use super::*;
    use crate::universe::Universe;

    #[test]
    fn the_values_up_to_day_three_are_the_reduced_ones_among_all() {
        let store = Store::new();
        for number in 0..=3 {
            let [all, reduced] = [Universe::All, Universe::Reduced]
                .map(|universe| Day::complete(number, universe).unwrap().values(&store).unwrap());
            assert_eq!(
                all.into_iter().filter(|&x| store.reduced(x) == Ok(x)).collect_vec(),
                reduced
            );
        }
    }

    #[test]
    fn the_forms_and_the_order_of_day_four_are_those_of_the_store() {
        let store = Store::new();
        let day = Day::complete(4, Universe::Reduced).unwrap();
        let values = day.values(&store).unwrap();
        let order = day.order().unwrap();
        for (options, id) in day.form_values().step_by(211) {
            let [left, right] =
                options.map(|set| set.iter().map(|x| values[x.index()]).collect_vec());
            assert_eq!(
                store.reduced(store.canonical(&left, &right).unwrap()),
                Ok(values[id.index()])
            );
        }
        let some = day.ids().take(61).chain(day.ids().step_by(523));
        for (a, b) in iproduct!(some.clone(), some) {
            let lead = store.difference(values[b.index()], values[a.index()]).unwrap();
            assert_eq!(order.leq(a, b), store.stop(lead, Player::Right) >= 0.into(), "{a} {b}");
        }
    }
}
