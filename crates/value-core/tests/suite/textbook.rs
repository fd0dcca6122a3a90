//! The store against the definitions, on plain trees.

use expressions::Parse;
use itertools::iproduct;
use proptest::prelude::*;
use value_core::{Dyadic, Form, Handle, NumberUpStar, Outcome, Player, Store};

use crate::games::{Tree, born_by, expressions, seeded, trees, values};

fn leq(g: &Tree, h: &Tree) -> bool {
    !g.left.iter().any(|gl| leq(h, gl)) && !h.right.iter().any(|hr| leq(hr, g))
}

fn negative(g: &Tree) -> Tree {
    Tree {
        left: g.right.iter().map(negative).collect(),
        right: g.left.iter().map(negative).collect(),
    }
}

fn sum(g: &Tree, h: &Tree) -> Tree {
    Tree {
        left: g.left.iter().map(|x| sum(x, h)).chain(h.left.iter().map(|y| sum(g, y))).collect(),
        right: g.right.iter().map(|x| sum(x, h)).chain(h.right.iter().map(|y| sum(g, y))).collect(),
    }
}

fn depth(g: &Tree) -> u64 {
    g.left.iter().chain(&g.right).map(|x| depth(x) + 1).max().unwrap_or(0)
}

fn left_wins_first(g: &Tree) -> bool {
    g.left.iter().any(|x| !right_wins_first(x))
}

fn right_wins_first(g: &Tree) -> bool {
    g.right.iter().any(|x| !left_wins_first(x))
}

fn canonical(g: &Tree) -> Tree {
    let mut g = Tree {
        left: g.left.iter().map(canonical).collect(),
        right: g.right.iter().map(canonical).collect(),
    };
    loop {
        for options in [&mut g.left, &mut g.right] {
            options.sort();
            options.dedup();
        }
        // Delete the dominated options.
        let Tree { left, right } = g.clone();
        g.left.retain(|x| !left.iter().any(|y| y != x && leq(x, y)));
        g.right.retain(|x| !right.iter().any(|y| y != x && leq(y, x)));
        // Bypass the reversible options.
        let mut next = Tree::default();
        for x in &g.left {
            match x.right.iter().find(|answer| leq(answer, &g)) {
                Some(answer) => next.left.extend(answer.left.clone()),
                None => next.left.push(x.clone()),
            }
        }
        for x in &g.right {
            match x.left.iter().find(|answer| leq(&g, answer)) {
                Some(answer) => next.right.extend(answer.right.clone()),
                None => next.right.push(x.clone()),
            }
        }
        if next == g {
            return g;
        }
        g = next;
    }
}

/// The canonical form of `value`, as a plain tree.
fn unfold(store: &Store, value: Handle) -> Tree {
    let [left, right] = Player::BOTH.map(|side| {
        let mut trees: Vec<_> =
            store.options(value, side).unwrap().iter().map(|&x| unfold(store, x)).collect();
        trees.sort();
        trees
    });
    Tree { left, right }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn canonical_form_birthday_and_outcome_are_the_textbook_ones(g in trees(5)) {
        let store = Store::new();
        let value = g.value(&store);
        prop_assert_eq!(unfold(&store, value), canonical(&g));
        prop_assert_eq!(store.birthday(value), depth(&canonical(&g)));
        let outcome = Outcome::from_first_moves(left_wins_first(&g), right_wins_first(&g));
        prop_assert_eq!(store.outcome(value), outcome);
    }

    #[test]
    fn order_and_negation_are_the_textbook_ones(g in trees(4), h in trees(4)) {
        let store = Store::new();
        let a = g.value(&store);
        let b = h.value(&store);
        prop_assert_eq!(store.leq(a, b).unwrap(), leq(&g, &h));
        prop_assert_eq!(unfold(&store, store.negative(a).unwrap()), canonical(&negative(&g)));
    }

    #[test]
    fn sums_are_the_textbook_ones(g in trees(3), h in trees(3)) {
        let store = Store::new();
        let total = store.sum(g.value(&store), h.value(&store)).unwrap();
        prop_assert_eq!(unfold(&store, total), canonical(&sum(&canonical(&g), &canonical(&h))));
    }

    #[test]
    fn forms_over_compact_values_are_the_textbook_ones(a in expressions(), b in expressions()) {
        let store = Store::new();
        let left = store.parse(&a)?;
        let right = store.parse(&b)?;
        let tree = Tree { left: vec![unfold(&store, left)], right: vec![unfold(&store, right)] };
        prop_assert_eq!(unfold(&store, store.canonical(&[left], &[right]).unwrap()), canonical(&tree));
    }

    #[test]
    fn stepwise_reduction_ends_at_the_canonical_form(g in trees(5)) {
        let store = Store::new();
        let form = Form::new(&store, &values(&store, &g.left), &values(&store, &g.right));
        let reduction = store.reduce(&form)?;
        let end = reduction.steps.last().map_or(&reduction.form, |step| &step.result);
        for side in Player::BOTH {
            prop_assert_eq!(end.options(side), store.options(g.value(&store), side).unwrap());
        }
    }
}

#[test]
fn compact_values_are_the_sums_that_they_claim_to_be() {
    let store = Store::new();
    let up = unfold(&store, store.parse("{0|*}").unwrap());
    let down = negative(&up);
    let mut all = Vec::new();
    for (halves, ups, nimber) in iproduct!(-3..=3, -3..=3_i64, 0..4) {
        let number = Dyadic::new(halves, 1).unwrap();
        let value = store.number_up_star(NumberUpStar { number, ups, nimber }).unwrap();
        let arrow = if ups > 0 { &up } else { &down };
        let mut expected = unfold(&store, store.nimber(nimber).unwrap());
        for _ in 0..ups.abs() {
            expected = canonical(&sum(&expected, arrow));
        }
        expected = canonical(&sum(&expected, &unfold(&store, store.number(number).unwrap())));
        assert_eq!(unfold(&store, value), expected);
        assert_eq!(expected.value(&store), value);
        assert_eq!(store.birthday(value), depth(&expected));
        all.push((value, expected));
    }
    for (a, g) in &all {
        for (b, h) in all.iter().step_by(3) {
            assert_eq!(store.leq(*a, *b).unwrap(), leq(g, h));
        }
    }
}

#[test]
fn the_order_of_day_three_is_the_textbook_one() {
    let store = Store::new();
    let day: Vec<_> = born_by(&store, 3).into_iter().map(|x| (x, unfold(&store, x))).collect();
    assert_eq!(day.len(), 1474);
    for (a, g) in &day {
        for (b, h) in &day {
            assert_eq!(store.leq(*a, *b).unwrap(), leq(g, h));
        }
    }
}
