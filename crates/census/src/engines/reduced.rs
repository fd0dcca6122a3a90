//! The reduced values of a day.
//!
//! The options of a reduced form are reduced, and none dominates another up to an infinitesimal. So a
//! day is the reduced forms of all pairs of antichains of the day before, in that order. Forms with one
//! code differ by an infinitesimal, and only the first of them goes through the store.

use posets::Antichains;
use work::parallel;

use crate::day::Day;
use crate::day::gauge::Gauge;
use crate::day::listing::Listing;
use crate::engines::by_store;
use crate::error::Result;

pub(crate) fn list(base: &Day, antichains: &Antichains, bounds: [usize; 2]) -> Result<Listing> {
    let (gauge, forms) = (Gauge::new(base)?, by_store::forms(base, antichains, bounds)?);
    let sets: Vec<_> = (0..antichains.len()).map(|set| antichains.get(set)).collect();
    let options = |form: [u32; 2]| form.map(|set| &sets[set as usize][..]);
    let codes = parallel::try_map(forms.len(), &|at| gauge.code(options(forms[at])))?;
    Listing::of(forms.into_iter().zip(codes), &gauge.values, |form, _, side| {
        Ok(gauge.store.options(gauge.store.reduced(gauge.value(options(form))?)?, side)?)
    })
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
        let (store, day) = (Store::new(), Day::complete(4, Universe::Reduced).unwrap());
        let (values, order) = (day.values(&store).unwrap(), day.order().unwrap());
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
