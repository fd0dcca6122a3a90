//! What people paste, what we print, and what looks like something else.

use expressions::Parse;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::{Handle, Spelling, Store};

use crate::helpers::{born_by, holds};

const SPELLINGS: [Spelling; 3] = [Spelling::Ascii, Spelling::Unicode, Spelling::Latex];

/// Whether `condition` holds of G = {2|0}, or the message with which it is refused.
fn truth(condition: &str) -> Result<bool, String> {
    holds(condition, &["{2|0}"]).map_err(|error| error.to_string())
}

fn assert_names_read_back(store: &Store, value: Handle) {
    for spelling in SPELLINGS {
        for name in
            [store.name(value, spelling).unwrap(), store.braced_name(value, spelling).unwrap()]
        {
            assert_eq!(store.parse(&name), Ok(value), "{name}");
        }
    }
}

#[test]
fn every_spelling_of_day_three_and_of_later_values_reads_back() {
    let store = Store::new();
    let mut small = born_by(&store, 3);
    small.extend(["-77/32^^*5", "v12*", "^<3>"].map(|text| store.parse(text).unwrap()));
    let large = ["1 + 2·^ - 3·^<12> + *2", "+-(1000*3)"].map(|text| store.parse(text).unwrap());
    for &value in small.iter().chain(&large) {
        assert_names_read_back(&store, value);
        if let Some(expansion) = store.uptimal(value).unwrap() {
            for name in SPELLINGS.map(|spelling| expansion.name(spelling)) {
                assert_eq!(store.parse(&name), Ok(value), "{name}");
            }
        }
    }

    let mut random = Xoshiro256PlusPlus::seed_from_u64(21);
    for _ in 0..600 {
        let a = *small.choose(&mut random).unwrap();
        let b = *small.choose(&mut random).unwrap();
        let c = *small.choose(&mut random).unwrap();
        let later = if random.random() { store.sum(a, b) } else { store.canonical(&[a, b], &[c]) };
        assert_names_read_back(&store, later.unwrap());
    }
}

#[test]
fn notation_from_papers_and_wikis_is_read() {
    let store = Store::new();
    for (pasted, plain) in [
        (r"\{1 \mid 0\}", "{1|0}"),
        (r"$\frac{1}{2}$", "1/2"),
        (r"\pm(\uparrow,*)", "+-(^,*)"),
        (r"\star+\star", "0"),
        (r"$1 + -1$", "0"),
        (r"{\uparrow | \ast, 1}", "{^|*,1}"),
        (r"\left\{ 0 \,\|\, 0 \mid -2 \right\}", "tiny(2)"),
        (r"-2\tfrac14 \uparrow \ast", "-9/4^*"),
        (r"\uparrow^2 + {\downarrow}^{[3]}", "^<2> + v[3]"),
        (r"\{\cdot \mid \emptyset\}", "0"),
        (r"$+_{1/2}$", "tiny(1/2)"),
        ("{0｜∗2}", "{0|*2}"),
        ("{↑,∗∣↓,∗}", "{^,*|v,*}"),
        ("{0 ‖ 0 | −2}", "tiny(2)"),
        ("0 ‖ 0 | −2", "tiny(2)"),
        ("⋆+⋆", "0"),
        ("⁵⁄₂", "5/2"),
        ("-1¹⁄₄", "-5/4"),
        ("１２½", "25/2"),
        ("↑²", "^<2>"),
        ("⧾₂", "tiny(2)"),
        ("⧿_2", "miny(2)"),
        ("{·|0}", "-1"),
        ("{∅|0}", "-1"),
        ("1_000_000", "1000000"),
        ("*[4,[0]#]", "*"),
        ("2·upstar + down", "^"),
    ] {
        assert_eq!(store.parse(pasted), Ok(store.parse(plain).unwrap()), "{pasted}");
    }
    assert_eq!(truth("0 < up < 1/16"), Ok(true));
    assert_eq!(truth("0 ‖ ∗"), Ok(true));
}

#[test]
fn a_script_is_never_flattened_into_another_number_and_errors_point_at_what_was_typed() {
    let store = Store::new();
    for (pasted, column) in [
        ("2²", 2),
        ("1₂", 2),
        ("↑⁻¹", 2),
        ("$2^5$", 3),
        ("$1 2$", 4),
        ("1⅓", 1),
        (r"\{0 \mid \frac{1}{3}\}", 10),
        (r"\{0 \mid \alpha\}", 10),
        (r"{\ast", 1),
        (r"{{\ast|0}|1/3}", 11),
        ("↑\0", 2),
    ] {
        assert_eq!(store.parse(pasted).unwrap_err().column(), column, "{pasted}");
    }
}

#[test]
fn what_looks_like_arithmetic_beside_a_number_is_refused_with_both_readings() {
    for (condition, readings) in [
        ("temperature > 1/2^2", "the number 1/4, or 1/2 + ^2"),
        ("2^5 + 1 < stop_count", "the number 32, or 2 + ^5"),
        ("birthday(G+G) <= birthday(G) + 2*2", "the number 4, or 2 + *2"),
        ("max(mean, 1) > 2^-1", "the number itself"),
    ] {
        let refusal = truth(condition).unwrap_err();
        assert!(refusal.contains(readings), "{refusal}");
    }
    for condition in
        ["G - mean(G) < 2*2", "temperature(G + 2^5) == 1", "mean < 2*", "mean < 2 + ^5"]
    {
        assert_eq!(truth(condition), Ok(true), "{condition}");
    }
}

#[test]
fn a_multiple_of_a_token_is_refused_just_where_its_readings_differ() {
    let store = Store::new();
    for (text, readings) in [("6·↑∗", "6·↑ + ∗"), ("2·-1*", "2·-1 + *"), ("3·1^", "3·1 + ^")]
    {
        assert!(store.parse(text).unwrap_err().to_string().contains(readings), "{text}");
    }
    for (text, value) in [("5·↑∗", "^5*"), ("6·(↑∗)", "^6"), ("times(6,^*)", "^6"), ("2·*2", "0")]
    {
        assert_eq!(store.parse(text), store.parse(value), "{text}");
    }
}

#[test]
fn an_infinite_order_is_above_every_number() {
    for condition in
        ["order == inf", "order > 1000", "max(order, 3) == inf", "order + 1 > 4", "order(*) < inf"]
    {
        assert_eq!(truth(condition), Ok(true), "{condition}");
    }
    assert!(truth("order == 0").unwrap_err().contains("`inf`"));
}

#[test]
fn text_that_a_field_is_compared_with_is_read_as_that_field_or_refused() {
    for condition in [
        r#"thermal_class == "Hot""#,
        r#""0.5" == name(1/2)"#,
        r#"name == "2|0""#,
        r#"uptimal_expansion(^^) == "⇑""#,
    ] {
        assert_eq!(truth(condition), Ok(true), "{condition}");
    }
    for refused in [r#"thermal_class == "warm""#, r#"name == "1/3""#] {
        assert!(truth(refused).is_err(), "{refused}");
    }
}
