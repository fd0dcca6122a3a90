//! A text that has two common readings is refused, and the error offers both.

use expressions::{Parse, Scope};
use itertools::iproduct;
use value_core::{Handle, Player, Spelling, Store};

use crate::helpers::{born_by, eval, holds, refusal};

/// Whether `condition` holds of G = {2|0} and H = ↑, or the message with which it is refused.
fn truth(condition: &str) -> Result<bool, String> {
    holds(condition, &["{2|0}", "^"]).map_err(|error| error.to_string())
}

/// Asserts that `condition` is refused, with each of `readings` in the message.
fn assert_offers(condition: &str, readings: [&str; 2]) {
    let message = truth(condition).expect_err(condition);
    assert!(readings.iter().all(|reading| message.contains(reading)), "{condition}: {message}");
}

fn assert_all_hold(conditions: &[&str]) {
    for condition in conditions {
        assert_eq!(truth(condition), Ok(true), "{condition}");
    }
}

#[test]
fn a_form_without_braces_is_never_a_side_of_a_comparison() {
    assert_offers("G == 2|0", ["{2|0}", "<|"]);
    assert_offers("2|0 == G", ["{2|0}", "<|"]);
    assert_offers("1 < |2", ["{|2}", "<|"]);
    assert_offers("0 < 1| < 3", ["{1|}", "|>"]);
    assert_all_hold(&[
        "1 <| 2",
        "G == {2|0}",
        "G == (2|0)",
        "mean(2|0) == 1",
        "a := 2|0; a == G",
        "{^<2>|0} <| 1",
    ]);
}

#[test]
fn two_bars_with_no_single_one_are_refused_outside_braces() {
    for condition in ["* || 0", "(* || 0) == v", "is_number(* || 0)", "G > 0 || H > 0"] {
        assert_offers(condition, ["G <> H", "{G|H}"]);
    }
    assert_eq!(eval("{* || 0}"), "v");
    assert_eq!(eval("{(* || 0)|}"), "0");
    assert_eq!(eval("0 || 0 | -2"), "{0|{0|-2}}");
}

#[test]
fn what_looks_like_a_power_is_refused_beside_a_sign() {
    assert_offers("G < 1/2^2", ["the number 1/4", "1/2 + ^2"]);
    assert_offers("-1/2^2 <| G", ["the number -1/4", "(-1/2^2)"]);
    assert_offers("1 + 3/2^4 > 0", ["the number 3/16", "3/2 + ^4"]);
    assert_offers("G - 2^5 > 0", ["the number 32", "2 + ^5"]);
    assert_offers("G < 10^3", ["the number 1000", "10 + ^3"]);
    assert_offers("is_number(2^-1)", ["the number itself", "2 + ^"]);
    assert_all_hold(&[
        "(1/2^2) == 1/2 + ^^",
        "1/2^^ > 1/2^",
        "1^3 > 1",
        "2^ - 1 == 1^",
        "mean(1/2^2) == 1/2",
    ]);
    assert_eq!(eval("1/2^3"), "1/2^3");
    assert_eq!(eval("{1/2^3|0}"), "{1/2^3|0}");
}

#[test]
fn a_whole_number_from_two_before_a_real_arrow_is_refused_beside_a_sign() {
    assert_offers("1/2 + 10↑ > 0", ["10·↑ for", "10 + ↑"]);
    assert_offers("2↑ + * > 0", ["2·↑ for", "(2↑)"]);
    assert_offers("G > -3⇓∗", ["-3·⇓ + ∗", "-3 + ⇓∗"]);
    assert_offers(r"$G - 2\uparrow^2 > 0$", ["2·↑<2>", "2 + ↑<2>"]);
    assert_all_hold(&[
        "2^ + * == 2^*",
        "1↑ + * == 1^*",
        "5/2↑ + * == 5/2^*",
        "(2↑) + * == 2^*",
        "2·↑ + * == ^^*",
    ]);
    assert_eq!(eval("10↑"), "10^");
    let store = Store::new();
    assert!(Scope::new(&store).addends("2↑ + *").unwrap_err().to_string().contains("two readings"));
}

#[test]
fn plus_minus_is_refused_between_two_variables() {
    for condition in [
        "G+-G == 0",
        "G +- H > 0",
        "1 + G+-(G + H) > 0",
        "a := 1; a+-a == 0",
        "any(X in followers, G+-X == 0)",
    ] {
        assert_offers(condition, ["G - H", "G + +-H"]);
    }
    assert_all_hold(&[
        "1+-1 == G",
        "G+-1 == 1",
        "1+-H == 1 + +-H",
        "G±H == G + +-H",
        "G + -G == 0",
        "mean+-temperature == G",
    ]);
}

#[test]
fn a_chain_of_iff_is_refused() {
    assert_offers("true iff false iff false", ["(A iff B) and (B iff C)", "(A iff B) iff C"]);
}

#[test]
fn a_star_that_may_or_may_not_be_raised_or_lowered_is_refused() {
    assert_offers("⧾2∗ > 0", ["⧾(2∗)", "⧾2 + ∗"]);
    assert_offers(r"$1^* > 0$", ["a raised star", r"\uparrow"]);
    assert_offers(r"1^\ast > 0", ["a raised star", r"\uparrow"]);
    assert_offers("↑^ > 0", ["raises a star", "↑↑"]);
}

#[test]
fn an_ordinal_sum_is_refused_with_both_values_if_the_form_of_its_base_matters() {
    for text in ["{0|2}:1", "(0|2):1", "ordinal_sum({0|2},1)", "(-{-2|0}):1", "1 + {0|2}:1"] {
        let message = refusal(text);
        assert!(message.contains("as typed the ordinal sum is 3/2"), "{text}: {message}");
        assert!(message.contains("with the canonical form it is 2;"), "{text}: {message}");
    }
    assert_offers("{0|2}:birthday(G) > 0", ["is 15/8", "is 4"]);
    assert_offers("{0|left_stop}:1 > 0", ["is 3/2", "is 2"]);
    let store = Store::new();
    assert!(Scope::new(&store).addends("{0|2}:1").unwrap_err().to_string().contains("3/2"));

    for text in ["1:1", "{0|}:1", "{0,-1|}:1", "value({0|2}):1", "a := {0|2}; a:1", "(1/2 + 1/2):1"]
    {
        assert_eq!(eval(text), "2", "{text}");
    }
    assert_eq!(holds("G:1 == 2", &["{0|2}"]), Ok(true));
}

/// The ordinal sum of the form `{left | right}` and `branch`, by the definition.
fn ordinal_sum_as_typed(store: &Store, left: Handle, right: Handle, branch: Handle) -> Handle {
    let mut options = [vec![left], vec![right]];
    for side in Player::BOTH {
        for &option in store.options(branch, side).unwrap() {
            options[side].push(ordinal_sum_as_typed(store, left, right, option));
        }
    }
    store.canonical(&options[Player::Left], &options[Player::Right]).unwrap()
}

#[test]
fn an_ordinal_sum_is_answered_exactly_when_its_two_readings_agree() {
    let store = Store::new();
    let day = born_by(&store, 2);
    let mut refused = 0;
    for (&left, &right, branch) in iproduct!(&day, &day, ["1", "-1/2", "*", "0"]) {
        let left_name = store.name(left, Spelling::Ascii).unwrap();
        let right_name = store.name(right, Spelling::Ascii).unwrap();
        let text = format!("{{{left_name}|{right_name}}}:{branch}");
        let branch = store.parse(branch).unwrap();
        let as_typed = ordinal_sum_as_typed(&store, left, right, branch);
        let canonical =
            store.ordinal_sum(store.canonical(&[left], &[right]).unwrap(), branch).unwrap();
        assert_eq!(store.parse(&text).ok(), (as_typed == canonical).then_some(as_typed), "{text}");
        refused += usize::from(as_typed != canonical);
    }
    assert!(refused > 100, "{refused}");
}

#[test]
fn what_looks_like_arithmetic_beside_a_number_is_refused_with_both_readings() {
    for (condition, readings) in [
        ("temperature > 1/2^2", "the number 1/4, or 1/2 + ^2"),
        ("2^5 + 1 < stop_count", "the number 32, or 2 + ^5"),
        ("birthday(G+G) <= birthday(G) + 2*2", "the number 4, or 2 + *2"),
        ("max(mean, 1) > 2^-1", "the number itself"),
        ("mean < (2*2 + 1)", "the number 4"),
        ("mean < 1^3", "the number 1,"),
    ] {
        let message = truth(condition).unwrap_err();
        assert!(message.contains(readings), "{message}");
    }
    for condition in [
        "G - mean(G) < 2*2",
        "temperature(G + (2^5)) == 1",
        "mean < (2*2)",
        "max(mean, 2^5) > 2",
        "mean < 2*",
        "mean < 2 + ^5",
    ] {
        assert_eq!(truth(condition), Ok(true), "{condition}");
    }
}

#[test]
fn a_multiple_of_a_token_is_refused_just_where_its_readings_differ() {
    let store = Store::new();
    for (text, readings) in [
        ("6·↑∗", "6·↑ + ∗"),
        ("2·-1*", "2·-1 + *"),
        ("3·1^", "3·1 + ^"),
        ("2·1⧾2", "2·1 + ⧾2"),
        ("2·⧾₂∗", "2·⧾(2) + ∗"),
    ] {
        assert!(store.parse(text).unwrap_err().to_string().contains(readings), "{text}");
    }
    for (text, value) in [("5·↑∗", "^5*"), ("6·(↑∗)", "^6"), ("times(6,^*)", "^6"), ("2·*2", "0")]
    {
        assert_eq!(store.parse(text), store.parse(value), "{text}");
    }
}
