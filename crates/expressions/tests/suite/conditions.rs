//! Expressions with variables and conditions.

use expressions::{Parse, Scope, split_items};
use itertools::iproduct;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::{Datum, Player, Relation, Store, limits};

use crate::helpers::{born_by, fuzz_cases, holds, is_column_of, scope_of_two, variables};

#[test]
fn conditions_follow_the_partial_order_and_the_precedence_of_the_manual() {
    for (text, expected) in [
        ("0 < G < 1", true),
        ("0 < G < ^", false),
        ("G <> * and H <> 0", true),
        ("G <= * or G >= *", false),
        ("not G == 0 and false or true", true),
        ("not (G == 0 or true)", false),
        ("G == {0|*}", true),
        ("G == (0|*)", true),
        ("G ≠ H and G ≥ 0 and G = ^", true),
        ("^<2> < G", true),
        ("^<2", true),
        ("outcome == L and outcome(H) != L", true),
        ("thermal_class(H) == hot and thermal_class != number", true),
        ("name(H) == '+-1'", true),
        ("H.Temperature + 1/2 == max(3/2, G.Mean)", true),
        ("number(G) == 0 or number(G) != 0", false),
        ("is_number(G) == is_number(H)", true),
        ("is_number(G) and cool(G, G) == 0", false),
        ("+-(G, H) == {G, H | -G, -H}", true),
    ] {
        assert_eq!(holds(text, &["^", "+-1"]), Ok(expected), "{text}");
    }
}

#[test]
fn a_wrong_type_or_name_is_pointed_at_before_anything_is_evaluated() {
    let store = Store::new();
    let deep = format!("G{} == 0", "+1".repeat(limits::OPERATORS));
    for (text, message) in [
        ("G + G", "`G + G` at column 1 is a value, where a condition is expected"),
        ("outcome(G) == 1", "`1` at column 15 is a value, where an outcome is expected"),
        ("outcome(G) < N", "`<` at column 12 compares values"),
        (
            "1 + is_number(G) > 0",
            "`is_number` at column 5 is a condition, where a value is expected",
        ),
        ("G and H > 0", "`G` at column 1 is a value, where a condition is expected"),
        ("tempreature(G) > 0", "did you mean `temperature`?"),
        ("g > 0", "did you mean `G`?"),
        ("X > 0", "the variables are G, H"),
        ("mean(G, H) > 0", "`mean` at column 1 takes one game"),
        ("G >", "the end at column 4 is where a value is expected"),
        ("G > 0 && H > 0", "is written `and`"),
        ("G > 0 & H > 0", "is written `and`"),
        ("G iff H > 0", "`G` at column 1 is a value, where a condition is expected"),
        ("outcome <| L", "`<|` at column 9 compares values"),
        (
            "{followers(G) + 1|} > 0",
            "`followers` at column 2 is a list of values, where a value is expected",
        ),
        ("2*G > 0", "a multiple is written with `·`"),
        (&deep, "passes the limit of 256 operators"),
    ] {
        let error = scope_of_two(&store).condition(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn a_sum_compares_with_a_constant_as_it_does_once_it_is_worked_out() {
    let store = Store::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let day = born_by(&store, 3);
    for constant in ["0", "*", "-1/4", "2", "1*", "^*", "+-1", "{1|{0|-1}}", "*5"] {
        let value = store.parse(constant).unwrap();
        for relation in [Relation::Less, Relation::Equal, Relation::Greater, Relation::Confused] {
            let condition =
                scope_of_two(&store).condition(&format!("G + H {relation} {constant}")).unwrap();
            for case in 0..2000 {
                let g = *day.choose(&mut random).unwrap();
                let h = match case % 3 {
                    0 => *day.choose(&mut random).unwrap(),
                    1 => g,
                    _ => store.negative(g).unwrap(),
                };
                let expected = store.compare(store.sum(g, h).unwrap(), value) == Ok(relation);
                assert_eq!(
                    condition.holds(&[Some(Datum::Value(g)), Some(Datum::Value(h))]),
                    Ok(expected)
                );
            }
        }
    }
}

#[test]
fn items_split_at_the_commas_outside_brackets_and_quotes() {
    assert_eq!(
        split_items("a, {0,*|0} ,max(G,1),nim(\"3,4)\"),^[2]"),
        ["a", "{0,*|0}", "max(G,1)", "nim(\"3,4)\")", "^[2]"]
    );
}

/// With values written in place of its variables, an expression is worked out as it is read.
#[test]
fn fuzzed_expressions_have_the_result_that_they_have_with_their_values_written_in() {
    const PIECES: &str = "G H G H ( ) { } | , + - +- : · 0 1 2 * ^ == != < <= <> <| |> \
        ~and~ ~or~ ~iff~ not~ left_options( followers( inf .Order .Mean .Freeze \
        temperature( companion( number( is_number( outcome( N max( cool( tiny( \"a\"";
    // A tilde stands for a space within a piece.
    let pieces: Vec<String> = PIECES.split(' ').map(|piece| piece.replace('~', " ")).collect();
    let cases = fuzz_cases(30_000);
    let store = Store::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1976);
    let scope = scope_of_two(&store);
    let mut accepted = vec![vec!["G".to_owned()]];
    for _ in 0..cases {
        let mut words = accepted.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..4) {
            let start = random.random_range(0..=words.len());
            let end = words.len().min(start + random.random_range(0..2));
            words.splice(start..end, [pieces.choose(&mut random).unwrap().clone()]);
        }
        let text = words.join(" ");
        let expression = match scope.read(&text) {
            Ok(expression) => expression,
            Err(error) => {
                assert!(is_column_of(&text, error.column()), "{text}");
                continue;
            }
        };
        let written = text.replace('G', "({2|*})").replace('H', "(-1)");
        if let Ok(constant) = Scope::new(&store).read(&written) {
            assert_eq!(
                expression.evaluate(&variables(&store, &["{2|*}", "-1"])),
                constant.evaluate(&[]),
                "{text}"
            );
            if words.len() < 12 {
                accepted.push(words);
            }
        }
    }
    assert!(accepted.len() > cases / 50, "{}", accepted.len());
}

#[test]
fn less_or_confused_denies_at_least_and_greater_or_confused_denies_at_most() {
    let store = Store::new();
    let day = born_by(&store, 2);
    for text in ["G <| H", "G ⧏ H", "H |> G", "H⧐G"] {
        let condition = scope_of_two(&store).condition(text).unwrap();
        for (&g, &h) in iproduct!(&day, &day) {
            let answer = condition.holds(&[Some(Datum::Value(g)), Some(Datum::Value(h))]);
            assert_eq!(answer, Ok(!store.leq(h, g).unwrap()), "{text}");
        }
    }
    assert_eq!(holds("1 <| 2 and 0<|*|>0 and not 1 <| 1", &[]), Ok(true));
}

#[test]
fn the_theorems_about_options_hold_on_day_three() {
    let store = Store::new();
    let day = born_by(&store, 3);
    for theorem in [
        "all(X in left_options(G), X <| G) and all(X in right_options(G), X |> G)",
        "{left_options(G) | right_options(G)} == G",
        "G >= 0 iff all(X in right_options, X |> 0)",
        // The gift horse principle.
        "{left_options(G), * | right_options(G)} == G iff * <| G",
        "is_self_negative implies +-(left_options) == G",
    ] {
        let condition = scope_of_two(&store).condition(theorem).unwrap();
        for &g in &day {
            assert_eq!(condition.holds(&[Some(Datum::Value(g))]), Ok(true), "{theorem}");
        }
    }
}

#[test]
fn a_list_among_the_options_gives_all_its_members() {
    let store = Store::new();
    let day = born_by(&store, 2);
    let form = scope_of_two(&store)
        .read("{left_options(G), H | right_options(G), right_options(H)}")
        .unwrap();
    for (&g, &h) in iproduct!(&day, &day) {
        let left = [store.options(g, Player::Left).unwrap(), &[h]].concat();
        let right = [g, h].map(|game| store.options(game, Player::Right).unwrap()).concat();
        let expected = Datum::Value(store.canonical(&left, &right).unwrap());
        assert_eq!(
            form.evaluate(&[Some(Datum::Value(g)), Some(Datum::Value(h))]),
            Ok(Some(expected))
        );
    }
    assert_eq!(store.parse("{followers(*3) | followers(*3)}"), store.parse("*4"));
    assert_eq!(store.parse("{left_options(0) || 0 | left_options(-1)}"), store.parse("0"));
}

#[test]
fn iff_compares_truths_and_binds_below_implies() {
    for (a, b, c) in iproduct!([false, true], [false, true], [false, true]) {
        assert_eq!(holds(&format!("{a} IFF {b}"), &[]), Ok(a == b));
        assert_eq!(holds(&format!("{a} implies {b} iff {c}"), &[]), Ok((!a || b) == c));
        assert_eq!(holds(&format!("{a} iff {b} implies {c}"), &[]), Ok(a == (!b || c)));
        assert_eq!(holds(&format!("({a} iff {b}) iff {c}"), &[]), Ok((a == b) == c));
    }
}

#[test]
fn iff_takes_a_field_that_does_not_apply_as_the_other_words_do() {
    let store = Store::new();
    let text = "is_integer(number(G)) iff false";
    assert_eq!(holds(text, &["*"]), Ok(true));
    let three_valued = scope_of_two(&store).with_undefined().condition(text).unwrap();
    assert_eq!(three_valued.evaluate(&variables(&store, &["*"])), Ok(None));
}

#[test]
fn infinity_goes_through_all_arithmetic_alike() {
    for condition in [
        "order == inf",
        "order > 1000",
        "order(*) < inf",
        "max(order, 3) == inf",
        "order + 1 > 4",
        "-inf < 0",
        "-inf < G < inf",
        "-inf < inf and -inf == -order and -(-inf) == inf",
        "3 - order == -inf",
        "2·order > 2 and order·2 == inf and -2·order == -inf and order·(-1/2) == -inf",
        "order·order == inf and conway_product(order, -1) == -inf",
        "order/2 == inf and abs(-order) == inf",
        "min(-inf, G) == -inf and max(-inf, G) == G",
    ] {
        assert_eq!(holds(condition, &["{2|0}"]), Ok(true), "{condition}");
    }
    for (condition, complaint) in [
        ("order == 0", "`inf`"),
        ("order/3 > 0", "a power of two"),
        ("1/2·order > 0", "takes an integer"),
    ] {
        assert!(
            holds(condition, &["1"]).unwrap_err().to_string().contains(complaint),
            "{condition}"
        );
    }
    let store = Store::new();
    for meaningless in ["inf - inf", "0·inf", "inf·^", "1/2/inf", "{inf|}"] {
        assert_eq!(
            Scope::new(&store).read(meaningless).unwrap().evaluate(&[]),
            Ok(None),
            "{meaningless}"
        );
    }
}
