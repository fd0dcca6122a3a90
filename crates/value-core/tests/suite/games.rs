//! Games for the other tests to work on.

use expressions::Parse;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use value_core::{Handle, Relation, Spelling, Store};

/// A game as a plain tree, with nothing shared and nothing simplified.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tree {
    pub left: Vec<Tree>,
    pub right: Vec<Tree>,
}

impl Tree {
    pub fn value(&self, store: &Store) -> Handle {
        store.canonical(&values(store, &self.left), &values(store, &self.right)).unwrap()
    }
}

pub fn values(store: &Store, trees: &[Tree]) -> Vec<Handle> {
    trees.iter().map(|tree| tree.value(store)).collect()
}

/// Trees of at most this `depth`, with up to two options a side.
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
        (options.clone(), options)
            .prop_map(|(left, right)| format!("{{{}|{}}}", left.join(","), right.join(",")))
    })
    .boxed()
}

/// So many `cases`, which are the same in every run.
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
    for value in born_by(store, day - 1) {
        for mut antichain in antichains.clone() {
            if antichain
                .iter()
                .all(|&member| store.compare(value, member) == Ok(Relation::Confused))
            {
                antichain.push(value);
                antichains.push(antichain);
            }
        }
    }
    let mut values = Vec::new();
    for left in &antichains {
        values.extend(antichains.iter().map(|right| store.canonical(left, right).unwrap()));
    }
    store.sort(&mut values);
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
