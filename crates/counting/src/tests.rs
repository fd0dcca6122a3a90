//! The counts and bounds of `down_sets`, on the regions of real days.

use down_sets::{Bounder, Bounds, DownSetCounter};
use expressions::Parse;

use crate::cells::formula::Formula;
use crate::cells::lattice::Lattice;

/// The bounds on the values of day 3, if no exact count may take more work than `budget`.
fn bounds_on_day_three(budget: f64) -> Bounds {
    let formula = Formula::values(&Lattice::new(2).unwrap());
    let bounder = Bounder::new(budget);
    let mut counter = DownSetCounter::default();
    let bounds = formula.regions.iter().map(|region| bounder.bounds(region, &mut counter).unwrap());
    let (lower, upper): (Vec<_>, Vec<_>) =
        bounds.map(|bounds| (bounds.lower, bounds.upper)).unzip();
    Bounds { lower: formula.total(&lower), upper: formula.total(&upper) }
}

#[test]
fn bounds_enclose_day_three_and_close_in_as_the_budget_grows() {
    let count = 1474_u32.into();
    let loose = bounds_on_day_three(0.0);
    let tight = bounds_on_day_three(400.0);
    assert!(loose.lower < tight.lower && tight.lower < count);
    assert!(count < tight.upper && tight.upper < loose.upper);
    assert_eq!(bounds_on_day_three(1e6), Bounds::exact(count));
}

#[test]
fn bounds_enclose_the_counts_of_cells_of_day_three() {
    let formula = Formula::values(&Lattice::new(3).unwrap());
    let bounder = Bounder::new(3e4);
    let mut counter = DownSetCounter::default();
    let cells = formula.regions.iter().filter(|cell| (200..260).contains(&cell.len()));
    let mut strict = 0;
    for cell in cells.step_by(3) {
        let count = bounder.count(cell, &mut counter).unwrap();
        let Bounds { lower, upper } = bounder.bounds(cell, &mut counter).unwrap();
        assert!(lower <= count && count <= upper);
        strict += usize::from(lower < count && count < upper);
    }
    assert!(strict >= 10, "{strict}");
}

/// The counts are those of H. Ono, GLB-resources v2026.11.12, `psi_Snone_C3_12_21.json`. A
/// region holds the values of day 3 that are confused with 0, are not ≥ `*`, `+-1` or
/// `*2`, and are not ≤ any of those listed.
#[test]
#[ignore = "takes minutes"]
fn large_regions_of_day_three_have_their_published_counts() {
    let lattice = Lattice::new(3).unwrap();
    let store = value_core::Store::new();
    let order = lattice.day.order().unwrap();
    let id = |text| lattice.day.id_of(&store, store.parse(text).unwrap()).unwrap();
    let zero = id("0");
    let star = id("*");
    let switch = id("+-1");
    let star_two = id("*2");
    let mut counter = DownSetCounter::default();
    for (barred, size, published) in [
        (&[star, switch, star_two][..], 676, 12375779543768099279995725146504),
        (&[star, switch], 702, 22733023672562549702174105278590),
        (&[star, star_two], 718, 23274146661487257322073705873832),
        (&[switch, star_two], 726, 23711913198569390350903309993348),
        (&[star], 758, 44746163130129889731151030099753),
        (&[switch], 772, 46820565212455267464722402931431),
        (&[star_two], 776, 47521522721017059017745700795827),
        (&[], 856, 99791574940975030279029516931602),
    ] {
        let region = lattice.region(|x| {
            !order.comparable(x, zero)
                && ![star, switch, star_two].iter().any(|&y| order.leq(y, x))
                && !barred.iter().any(|&y| order.leq(x, y))
        });
        assert_eq!((region.len(), counter.count_region(&region).unwrap()), (size, published));
    }
}
