//! Definitions, quantifiers, `implies` and the arithmetic of numbers.

use expressions::{Parse, Scope};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use value_core::{Datum, Player, Store};

fn of(store: &Store, text: &str, g: &str) -> Option<Datum> {
    let expression = Scope::new(store).with_variables(&["G", "H"]).read(text).unwrap();
    expression.evaluate(&[Some(Datum::Value(store.parse(g).unwrap()))]).unwrap()
}

#[test]
fn the_new_words_mean_what_the_manual_says() {
    let store = Store::new();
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
        assert_eq!(of(&store, text, g), Some(Datum::Truth(true)), "{text}");
    }
}

#[test]
fn a_slip_in_them_is_refused_at_its_place() {
    let store = Store::new();
    let doubling: String = (1..40).map(|k| format!("a{k} := a{0} + a{0};", k - 1)).collect();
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
        (&format!("a0 := G;{doubling} a39"), 0, "work limit"),
    ] {
        let error = Scope::new(&store).with_variables(&["G"]).read(text).err().expect(text);
        assert!(
            error.to_string().contains(words) && [0, error.column()].contains(&column),
            "{text}: {error}"
        );
    }
}

#[test]
fn fuzzed_bindings_never_panic_and_quantifiers_agree_with_a_loop() {
    let words = [
        "all(X in ",
        "any(Y in ",
        "count(X in ",
        "followers(",
        "left_options(",
        "G",
        "G",
        "X",
        "Y",
        "a",
        "a := ",
        "; ",
        ")",
        ")",
        "),",
        ",",
        "(",
        " implies ",
        " and ",
        " or ",
        "not ",
        " < ",
        " == ",
        "/",
        "/2",
        "abs(",
        "2·",
        "1",
        "*",
        "{",
        "|",
        "}",
        "+",
        "mean",
        "true",
        " in ",
    ];
    let cases = std::env::var("DAYBOOK_FUZZ_CASES").map_or(5_000, |cases| cases.parse().unwrap());
    let runner = |cases| {
        TestRunner::new_with_rng(
            Config { cases, failure_persistence: None, ..Config::default() },
            TestRng::deterministic_rng(RngAlgorithm::ChaCha),
        )
    };
    let store = Store::new();
    let scope = Scope::new(&store).with_variables(&["G"]).with_undefined();
    let sound = [
        "a := G; all(X in followers(a), X < G implies abs(mean(X))/2 < 1)",
        "count(X in followers(G), any(Y in left_options(X), Y < G)) > 1",
    ];
    let edit = (
        0..2_usize,
        0..70_usize,
        0..6_usize,
        prop::collection::vec(prop::sample::select(words.to_vec()), 0..5),
    );
    let variables = [Some(Datum::Value(store.parse("{1,*|v}").unwrap()))];
    let survives = |(base, start, length, inserted): (usize, usize, usize, Vec<&str>)| {
        let (text, start) = (sound[base], start.min(sound[base].len()));
        let text =
            [&text[..start], &inserted.concat(), &text[text.len().min(start + length)..]].concat();
        if let Err(error) = scope.read(&text).and_then(|expression| expression.evaluate(&variables))
        {
            prop_assert!(error.column() <= text.chars().count() + 1, "{text}");
        }
        Ok(())
    };
    runner(cases).run(&edit, survives).unwrap();

    let small =
        || prop::sample::select(vec!["0", "*", "^", "1", "-1/2", "+-1", "{1|*}", "*2", "{0,*|-1}"]);
    let agrees = |(a, b, c)| {
        let (text, bound) = (format!("{{{a},{b}|{c}}} + {a}"), store.parse(c).unwrap());
        let options = store.options(store.parse(&text).unwrap(), Player::Left).unwrap();
        let count = options.iter().filter(|&&option| store.leq(bound, option).unwrap()).count();
        let ask = |word: &str| {
            of(&store, &format!("{word}(X in left_options(G), X >= {c})"), &text).unwrap()
        };
        prop_assert_eq!(
            [ask("count"), ask("any"), ask("all")],
            [
                Datum::Count(count as u64),
                Datum::Truth(count > 0),
                Datum::Truth(count == options.len())
            ]
        );
        Ok(())
    };
    runner(200).run(&(small(), small(), small()), agrees).unwrap();
}
