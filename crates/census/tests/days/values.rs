//! A day's ids, order, negatives and joins against the store.

use std::collections::HashMap;

use census::{Bounds, Corner, Day, IdColumns, MaxOptions, NormalCensus, Universe};
use expressions::Parse;
use itertools::{Itertools, iproduct};
use posets::Id;
use tables::Cell;
use value_core::{Field, Handle, Player, Spelling, Store};

const UNIVERSES: [Universe; 4] =
    [Universe::All, Universe::AllSmall, Universe::Impartial, Universe::Numbers];

#[test]
fn the_kernel_gives_each_of_the_9604_forms_the_value_that_the_store_gives() {
    let store = Store::new();
    let day = Day::complete(3, Universe::All).unwrap();
    let values = day.values(&store).unwrap();
    let handles = |ids: &[Id]| ids.iter().map(|id| values[id.index()]).collect_vec();
    assert_eq!(day.form_values().len(), 9604);
    for ([left, right], id) in day.form_values() {
        let value = store.canonical(&handles(&left), &handles(&right)).unwrap();
        for side in Player::BOTH {
            let mut options = handles(day.options(id, side));
            options.sort_by(|&a, &b| store.simplicity(a, b));
            assert_eq!(options, store.options(value, side).unwrap());
        }
    }
}

#[test]
fn order_negatives_birthdays_and_ids_are_the_stores() {
    for universe in UNIVERSES {
        let store = Store::new();
        let day = Day::complete(3, universe).unwrap();
        let values = day.values(&store).unwrap();
        let order = day.order().unwrap();
        for (a, &x) in day.ids().zip(&values) {
            assert_eq!(day.id_of(&store, x), Some(a));
            assert_eq!(u64::from(day.birthday(a)), store.birthday(x));
            assert_eq!(day.negative(a).map(|b| values[b.index()]), store.negative(x).ok());
            for (b, &y) in day.ids().zip(&values) {
                assert_eq!(order.leq(a, b), store.leq(x, y).unwrap());
            }
        }
        assert_eq!(day.negatives(), day.ids().map(|id| day.negative(id)).collect_vec());
        assert_eq!(day.id_of(&store, store.parse("1/8").unwrap()), None);
    }
}

#[test]
fn a_value_keeps_its_id_on_later_days() {
    for universe in UNIVERSES {
        let store = Store::new();
        let values = |day| Day::complete(day, universe).unwrap().values(&store).unwrap();
        assert!((0..3).all(|day| values(day + 1).starts_with(&values(day))));
    }
}

#[test]
fn the_ids_of_day_two_are_the_documented_ones() {
    let store = Store::new();
    let names =
        "0 -1 1 * -2 {0|-1} 1/2 ^ v* -1/2 -1* 2 {1|0} +-1 1* {1|*} {1|0,*} v {*|-1} ^* {0,*|-1} *2";
    let values: Vec<Handle> = names.split(' ').map(|name| store.parse(name).unwrap()).collect();
    assert_eq!(Day::complete(2, Universe::All).unwrap().values(&store).unwrap(), values);
}

#[test]
fn raw_forms_are_the_pairs_of_subsets_counted_one_by_one() {
    for (universe, number) in UNIVERSES.into_iter().zip([2, 3, 5, 3]) {
        let store = Store::new();
        let day = Day::complete(number, universe).unwrap();
        let subsets =
            day.base().unwrap().values(&store).unwrap().into_iter().powerset().collect_vec();
        let admitted = iproduct!(&subsets, &subsets).filter(|&(left, right)| match universe {
            Universe::AllSmall => left.is_empty() == right.is_empty(),
            Universe::Impartial => left == right,
            Universe::Numbers => iproduct!(left, right).all(|(&x, &y)| !store.leq(y, x).unwrap()),
            _ => true,
        });
        let counts: HashMap<Handle, usize> =
            admitted.map(|(l, r)| store.canonical(l, r).unwrap()).counts();
        assert_eq!(counts.len(), day.len());
        for (id, value) in day.ids().zip(day.values(&store).unwrap()) {
            assert_eq!(day.raw_forms(id), Some(&counts[&value].into()));
        }
    }
}

#[test]
fn a_lopsided_corner_lacks_the_negatives_that_the_store_says_it_lacks() {
    let store = Store::new();
    let corner =
        Corner::new(3, Universe::All, MaxOptions { left: 2, right: 1 }).unwrap().list().unwrap();
    let values = corner.values(&store).unwrap();
    let place =
        |value| values.iter().position(|&x| x == store.negative(value).unwrap()).map(Id::new);
    assert_eq!(corner.negatives(), values.iter().map(|&value| place(value)).collect_vec());
    assert!(corner.negatives().contains(&None));
}

#[test]
fn joins_by_formula_are_those_of_the_order() {
    for (number, step) in [(1, 1), (2, 1), (3, 37)] {
        let store = Store::new();
        let day = Day::complete(number, Universe::All).unwrap();
        let values = day.values(&store).unwrap();
        let order = day.order().unwrap();
        for (a, b) in iproduct!(day.ids().step_by(step), day.ids().rev().step_by(step)) {
            let x = values[a.index()];
            let y = values[b.index()];
            assert_eq!(
                Bounds::new(&store).bound(number, Player::Left, [x, y]),
                Ok(values[order.join(a, b).unwrap().index()])
            );
            assert_eq!(
                Bounds::new(&store).bound(number, Player::Right, [x, y]),
                Ok(values[order.meet(a, b).unwrap().index()])
            );
        }
    }
}

#[test]
fn the_table_of_values_has_the_fields_that_each_value_has_alone() {
    for universe in [Universe::All, Universe::Reduced] {
        let census = NormalCensus::complete(3, universe, Spelling::Ascii, work::UNWATCHED).unwrap();
        let tables = census.tables(IdColumns::Alone);
        let table = tables.iter().find(|table| table.name() == "values").unwrap();
        for (row, (_, name)) in census.named_values().enumerate().step_by(7) {
            let store = Store::new();
            let value = store.parse(name.short()).unwrap();
            for (column, cell) in
                table.columns().iter().zip(table.map_row(row, |cell| cell.into_owned()))
            {
                if let Ok(field) = column.name().parse::<Field>() {
                    assert_eq!(Ok(cell), Cell::of_field(field, &store, value, Spelling::Ascii));
                }
            }
        }
    }
}
