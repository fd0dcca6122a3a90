//! Definitions, quantifiers, `implies` and the arithmetic of numbers.

use expressions::{Functions, Parse, Scope, Signature};
use itertools::iproduct;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::{Datum, FieldType, Player, Store};

use crate::helpers::{fuzz_cases, holds, is_column_of, scope_of_two, variables};

#[test]
fn definitions_quantifiers_and_implications_mean_what_the_manual_says() {
    for (text, g) in [
        ("a := {2|0}; b2 := a + 1; {b2|a} == {{3|1}|{2|0}}", "0"),
        ("a := 1; (a := a + 1; a) + a == 3", "0"),
        ("H := -G; G + H == 0", "^"),
        ("t := temperature; t == 1 and t/2 == 1/2 and 2·t == 2", "{2|0}"),
        ("abs(mean) == 3/2 and (left_stop - right_stop)/4 == 1/4", "{-1|-2}"),
        ("all(X in left_options(G), X <> G) and not all(X in followers(G), X <> G)", "*3"),
        ("any(H in right_options, H == 0) and count(X in followers, X > 0) == 2", "{2|0}"),
        ("all(X in followers(G), all(Y in left_options(X), not Y >= X))", "{1,*|^,{1|-2}}"),
        ("all(X in left_options(G), false) and not any(X in left_options(G), true)", "-1"),
        ("count(X in followers(*3), X != G) == 3", "*"),
        ("G > 0 or G < 0 implies G != 0 implies temperature < 0", "*"),
        ("not (is_number implies G > 0)", "0"),
        (r#"as_sum == "2·miny(2) + +-1""#, "{{{3|1}|1}|-1}"),
    ] {
        assert_eq!(holds(text, &[g]), Ok(true), "{text}");
    }
}

#[test]
fn a_slip_in_a_definition_or_a_quantifier_is_refused_at_its_place() {
    let store = Store::new();
    for (text, column, words) in [
        ("a := 1", 3, "needs a `;`"),
        ("a := 1;", 8, "where a value is expected"),
        ("1; 2", 2, "definitions come first"),
        ("mean := 1; 2", 1, "has a meaning already"),
        ("(a := 1; a) + a", 15, "not a known name"),
        ("all(G in followers(G), true)", 5, "has a meaning already"),
        ("all(X in G, true)", 10, "a list of values"),
        ("any(X, true)", 1, "takes a name, a list and a condition"),
        ("count(X in followers(G), X)", 26, "a condition is expected"),
        ("1 implies true", 1, "a condition is expected"),
        ("(1)/3", 4, "a power of two"),
        ("^/2", 2, "divides a number"),
        ("abs(*)", 1, "takes a number"),
    ] {
        let error = Scope::new(&store).with_variables(&["G"]).read(text).expect_err(text);
        assert!(error.to_string().contains(words), "{text}: {error}");
        assert_eq!(error.column(), column, "{text}");
    }
}

#[test]
fn definitions_cannot_double_a_tree_without_end() {
    let store = Store::new();
    let doubling: String = (1..40).map(|k| format!("a{k} := a{0} + a{0};", k - 1)).collect();
    let error = scope_of_two(&store).read(&format!("a0 := G;{doubling} a39")).unwrap_err();
    assert!(error.to_string().contains("work limit"), "{error}");
}

/// Conditions that chance edits.
const SOUND: &[&str] = &[
    "a := G; all(X in followers(a), X < G implies abs(mean(X))/2 < 1)",
    "count(X in followers(G), any(Y in left_options(X), Y < G)) > 1",
    "{left_options(G), 1 | followers(G)} <| G iff G |> 0 implies mean > 0",
    "join(G, *) |> join(1, G, 2) iff join({followers(G) | }, 1) == G",
];

/// What chance puts into those conditions, with a `~` between each two pieces.
const PIECES: &str = "all(X in ~any(Y in ~count(X in ~followers(~left_options(~G~G~X~Y~a~a := ~; ~)~)~\
    ),~,~(~ implies ~ iff ~ <| ~ |> ~join(~ and ~ or ~not ~ < ~ == ~/~/2~abs(~2·~1~*~{~|~}~+~mean~true~ in ";

/// A function whose last argument may be left out, as that of `join` may. It gives its first argument.
struct Join([Signature; 1]);

impl Join {
    fn new() -> Join {
        Join([Signature {
            name: "join".into(),
            parameters: &[FieldType::Value, FieldType::Value, FieldType::Count],
            result: FieldType::Value,
            usage: "takes two values and a day",
        }])
    }
}

impl Functions for Join {
    fn signatures(&self) -> &[Signature] {
        &self.0
    }

    fn call(&self, _place: usize, arguments: &[Datum]) -> Result<Option<Datum>, String> {
        assert_eq!(arguments.len(), 3);
        Ok(Some(arguments[0].clone()))
    }

    fn usual_last_argument(&self, _place: usize) -> Option<u64> {
        Some(3)
    }
}

#[test]
fn fuzzed_bindings_are_evaluated_or_refused_at_a_real_column() {
    let store = Store::new();
    let join = Join::new();
    let scope = Scope::new(&store).with_variables(&["G"]).with_functions(&join).with_undefined();
    let values = variables(&store, &["{1,*|v}"]);
    for text in SOUND {
        assert!(scope.read(text).is_ok(), "{text}");
    }
    let pieces: Vec<&str> = PIECES.split('~').collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1970);
    for _ in 0..fuzz_cases(5_000) {
        let mut text = SOUND.choose(&mut random).unwrap().to_string();
        let start = random.random_range(0..=text.len());
        let end = text.len().min(start + random.random_range(0..6));
        let count = random.random_range(0..5);
        let inserted: String = (0..count).map(|_| *pieces.choose(&mut random).unwrap()).collect();
        text.replace_range(start..end, &inserted);
        if let Err(error) = scope.read(&text).and_then(|expression| expression.evaluate(&values)) {
            assert!(is_column_of(&text, error.column()), "{text}");
        }
    }
}

#[test]
fn quantifiers_agree_with_a_loop() {
    let store = Store::new();
    let small = ["0", "*", "^", "1", "-1/2", "+-1", "{1|*}", "*2", "{0,*|-1}"];
    for (a, b, c) in iproduct!(small, small, small) {
        let game = format!("{{{a},{b}|{c}}} + {a}");
        let bound = store.parse(c).unwrap();
        let options = store.options(store.parse(&game).unwrap(), Player::Left).unwrap();
        let count = options.iter().filter(|&&option| store.leq(bound, option).unwrap()).count();
        for (quantifier, expected) in [
            ("count", Datum::Count(count as u64)),
            ("any", Datum::Truth(count > 0)),
            ("all", Datum::Truth(count == options.len())),
        ] {
            let text = format!("{quantifier}(X in left_options(G), X >= {c})");
            let result =
                scope_of_two(&store).read(&text).unwrap().evaluate(&variables(&store, &[&game]));
            assert_eq!(result, Ok(Some(expected)), "{text} for {game}");
        }
    }
}
