//! Games for the other tests to work on.

use expressions::Parse;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use value_core::{Handle, Spelling, Store};

/// A game as a plain tree, with nothing shared and nothing simplified.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tree {
    pub left: Vec<Tree>,
    pub right: Vec<Tree>,
}

impl Tree {
    pub fn value(&self, store: &Store) -> Handle {
        let values = |trees: &[Tree]| trees.iter().map(|x| x.value(store)).collect::<Vec<_>>();
        store.canonical(&values(&self.left), &values(&self.right)).unwrap()
    }
}

pub fn trees(depth: u32) -> BoxedStrategy<Tree> {
    if depth == 0 {
        return Just(Tree::default()).boxed();
    }
    let options = proptest::collection::vec(trees(depth - 1), 0..=2);
    let fork = (options.clone(), options).prop_map(|(left, right)| Tree { left, right });
    prop_oneof![1 => Just(Tree::default()), 9 => fork].boxed()
}

/// Expressions for hot and tepid games, over numbers with ups and nimbers.
pub fn expressions() -> BoxedStrategy<String> {
    let leaf = (-8..=8, prop_oneof![Just(1), Just(4)], infinitesimals())
        .prop_map(|(numerator, denominator, rest)| format!("{numerator}/{denominator}{rest}"));
    forms_over(leaf.boxed())
}

pub fn all_small_expressions() -> BoxedStrategy<String> {
    forms_over(infinitesimals().prop_map(|rest| format!("0{rest}")).boxed())
}

fn infinitesimals() -> impl Strategy<Value = &'static str> {
    proptest::sample::select(vec!["", "", "", "*", "*2", "*3", "^", "v", "^*", "v*", "^^", "v3*2"])
}

fn forms_over(leaf: BoxedStrategy<String>) -> BoxedStrategy<String> {
    leaf.prop_recursive(3, 24, 3, |inner| {
        let options = proptest::collection::vec(inner, 1..=2);
        (options.clone(), options).prop_map(|(l, r)| format!("{{{}|{}}}", l.join(","), r.join(",")))
    })
    .boxed()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1474),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// All values born by `day`, from every pair of antichains of the day before.
pub fn born_by(store: &Store, day: u32) -> Vec<Handle> {
    if day == 0 {
        return vec![store.zero()];
    }
    let mut antichains: Vec<Vec<Handle>> = vec![vec![]];
    for x in born_by(store, day - 1) {
        let apart = |&y: &Handle| !store.leq(x, y).unwrap() && !store.leq(y, x).unwrap();
        let grown: Vec<_> = (antichains.iter().filter(|set| set.iter().all(apart)))
            .map(|set| [&set[..], &[x]].concat())
            .collect();
        antichains.extend(grown);
    }
    let mut values: Vec<Handle> = (antichains.iter())
        .flat_map(|a| antichains.iter().map(|b| store.canonical(a, b).unwrap()))
        .collect();
    values.sort_by(|&a, &b| store.simplicity(a, b));
    values.dedup();
    values
}

/// The ASCII name of an expression's value.
pub fn eval(text: &str) -> String {
    let store = Store::new();
    store.name(store.parse(text).unwrap(), Spelling::Ascii).unwrap()
}

/// The message with which an expression is refused.
pub fn refusal(text: &str) -> String {
    Store::new().parse(text).unwrap_err().to_string()
}
