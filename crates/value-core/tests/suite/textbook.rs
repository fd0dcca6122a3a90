//! The store against the definitions, on plain trees.

use expressions::Parse;
use proptest::prelude::*;
use value_core::{Dyadic, Form, Handle, NumberUpStar, Outcome, Player, Store};

use crate::games::{Tree, born_by, expressions, seeded, trees};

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
    let moves = |gs: &[Tree], hs: &[Tree]| {
        gs.iter().map(|x| sum(x, h)).chain(hs.iter().map(|y| sum(g, y))).collect()
    };
    Tree { left: moves(&g.left, &h.left), right: moves(&g.right, &h.right) }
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
    let all = |trees: &[Tree]| trees.iter().map(canonical).collect();
    let mut g = Tree { left: all(&g.left), right: all(&g.right) };
    loop {
        for options in [&mut g.left, &mut g.right] {
            options.sort();
            options.dedup();
        }
        let (left, right) = (g.left.clone(), g.right.clone());
        g.left.retain(|x| !left.iter().any(|y| y != x && leq(x, y)));
        g.right.retain(|x| !right.iter().any(|y| y != x && leq(y, x)));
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
        let (a, b) = (g.value(&store), h.value(&store));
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
    fn forms_over_compact_values_are_the_textbook_ones(l in expressions(), r in expressions()) {
        let store = Store::new();
        let (l, r) = (store.parse(&l).unwrap(), store.parse(&r).unwrap());
        let tree = Tree { left: vec![unfold(&store, l)], right: vec![unfold(&store, r)] };
        prop_assert_eq!(unfold(&store, store.canonical(&[l], &[r]).unwrap()), canonical(&tree));
    }

    #[test]
    fn stepwise_reduction_ends_at_the_canonical_form(g in trees(5)) {
        let store = Store::new();
        let values = |trees: &[Tree]| trees.iter().map(|x| x.value(&store)).collect::<Vec<_>>();
        let reduction = store.reduce(&Form::new(&store, &values(&g.left), &values(&g.right))).unwrap();
        let end = reduction.steps.last().map_or(&reduction.form, |step| &step.result);
        for side in Player::BOTH {
            prop_assert_eq!(end.options(side), store.options(g.value(&store), side).unwrap());
        }
    }
}

#[test]
fn compact_values_are_the_sums_that_they_claim_to_be() {
    let store = Store::new();
    let tree = |text| unfold(&store, store.parse(text).unwrap());
    let mut all = Vec::new();
    for (numerator, ups, nimber) in
        (-3..=3).flat_map(|x| (-3..=3).flat_map(move |u| (0..4).map(move |n| (x, u, n))))
    {
        let number = Dyadic::new(numerator, 1).unwrap();
        let value = store.number_up_star(NumberUpStar { number, ups, nimber }).unwrap();
        let mut expected = unfold(&store, store.nimber(nimber).unwrap());
        for _ in 0..ups.abs() {
            expected = canonical(&sum(&expected, &tree(if ups > 0 { "{0|*}" } else { "{*|0}" })));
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
