//! What several files of tests need.

use expressions::{Parse, ParseError, Scope};
use itertools::{Itertools, iproduct};
use value_core::{Datum, Handle, Relation, Spelling, Store};

/// The ASCII name of the value of `text`.
pub fn eval(text: &str) -> String {
    let store = Store::new();
    store.name(store.parse(text).unwrap(), Spelling::Ascii).unwrap()
}

/// The message with which `text` is refused as a value.
pub fn refusal(text: &str) -> String {
    Store::new().parse(text).expect_err(text).to_string()
}

/// The scope whose variables are G and H.
pub fn scope_of_two(store: &Store) -> Scope<'_> {
    Scope::new(store).with_variables(&["G", "H"])
}

/// The values of `texts`, as an expression takes its variables.
pub fn variables(store: &Store, texts: &[&str]) -> Vec<Option<Datum>> {
    texts.iter().map(|text| Some(Datum::Value(store.parse(text).unwrap()))).collect()
}

/// Whether `condition` holds when G, and then H, have these `values`.
pub fn holds(condition: &str, values: &[&str]) -> Result<bool, ParseError> {
    let store = Store::new();
    scope_of_two(&store).condition(condition)?.holds(&variables(&store, values))
}

/// Whether `column` is that of a character of `text`, or of its end.
pub fn is_column_of(text: &str, column: usize) -> bool {
    (1..=text.chars().count() + 1).contains(&column)
}

/// The `usual` number of cases for a fuzzer, unless `DAYBOOK_FUZZ_CASES` asks for another.
pub fn fuzz_cases(usual: usize) -> usize {
    std::env::var("DAYBOOK_FUZZ_CASES").map_or(usual, |cases| cases.parse().unwrap())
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
    let values = iproduct!(&antichains, &antichains)
        .map(|(left, right)| store.canonical(left, right).unwrap());
    values.unique().collect()
}
