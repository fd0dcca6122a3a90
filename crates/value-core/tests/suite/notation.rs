//! Reading and printing.

use expressions::Parse;
use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::{Handle, Player, Reason, Spelling, Store};

use crate::games::{born_by, eval, expressions, refusal, seeded};

fn assert_reads_back(store: &Store, value: Handle) {
    for spelling in [Spelling::Ascii, Spelling::Unicode] {
        for name in [store.name(value, spelling), store.braced_name(value, spelling)] {
            let Ok(name) = name else { continue };
            assert_eq!(store.parse(&name), Ok(value), "{name}");
        }
    }
}

#[test]
fn every_name_on_day_three_reads_back() {
    let store = Store::new();
    for value in born_by(&store, 3) {
        assert!(store.name(value, Spelling::Ascii).is_ok());
        assert_reads_back(&store, value);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn later_names_read_back(a in expressions(), b in expressions()) {
        let store = Store::new();
        for text in [format!("{a} + {b}"), format!("+-({a},{b})"), format!("{{+-({a})|{b}}}")] {
            assert_reads_back(&store, store.parse(&text).unwrap());
        }
    }

    #[test]
    fn decimals_read_back(numerator: i64, exponent in 0..=62_u32) {
        let store = Store::new();
        let number = value_core::Dyadic::new(numerator.into(), exponent).unwrap();
        prop_assert_eq!(store.as_number(store.parse(&number.decimal()).unwrap()), Some(number));
    }
}

#[test]
fn short_names_print_as_they_are_read() {
    for name in [
        "0",
        "-3/4",
        "*",
        "*2",
        "^",
        "v*",
        "^^",
        "^3*2",
        "1/2*",
        "+-1",
        "+-(2*)",
        "+-(0,{1|0})",
        "{1|{0|-1}}",
        "+-{2|1/2}",
        "-1^",
        "1823437481924",
        "73/16v9*8",
        "{0,^*|0}",
    ] {
        assert_eq!(eval(name), name);
    }
}

#[test]
fn other_ways_of_writing_mean_what_they_should() {
    for (text, name) in [
        ("-{1|0}", "{0|-1}"),
        ("-{2,{3|1}|{0|-1}}", "{{1|0}|-2,{-1|-3}}"),
        ("{2/4|1}", "3/4"),
        ("3/6", "1/2"),
        ("*3+*4", "*7"),
        ("{0,*,*3|0,*,*3}", "*2"),
        ("{1,1*|}", "2"),
        ("{|-1,-1*}", "-2"),
        ("{-5|7}", "0"),
        ("{1/2|}", "1"),
        ("{2*|-2*}", "+-(2*)"),
        ("{1||0|-1}", "{1|{0|-1}}"),
        ("3|2||1|||0", "{{{3|2}|1}|0}"),
        ("1|0", "{1|0}"),
        ("|", "0"),
        ("0.75", "3/4"),
        (".50", "1/2"),
        ("1½⇓∗", "3/2vv*"),
        ("−½ + ↑", "-1/2^"),
        ("±1", "+-1"),
        (" { 1 , * |\u{a0}0 } ", "{1|0}"),
        ("^2", "^^"),
        ("^^^", "^3"),
        ("2*3", "2*3"),
        ("0-1^", "-1v"),
        ("-(1^)", "-1v"),
        ("-^", "v"),
        ("1+-1", "{2|0}"),
        ("1 + -1", "0"),
        ("+-1*", "+-(1*)"),
        ("+-1+-1", "0"),
        ("tiny(2)", "{0|{0|-2}}"),
        ("Miny(0)", "v"),
        ("heat(*,2)", "+-2"),
        ("1Tiny(2)", "{1|+-1}"),
        ("-1Miny(2)", "{+-1|-1}"),
        ("1⧾2", "{1|+-1}"),
        ("⧾⧾⧾1", "^"),
        ("+-{*,^}", "+-(*,^)"),
        ("↑²", "{0|v*}"),
        ("v<2>", "{^*|0}"),
        ("^[2]", "{^|*}"),
        ("^[2]*", "{0,^*|0}"),
        ("{2|1}.Cool(1)", "3/2"),
        ("2.Tiny.atomic_weight", "0"),
        ("^.ConwayProduct(^)", "^*3"),
        ("*4:*5", "*9"),
        ("-1:1", "-1/2"),
        ("-(1):1", "-2"),
        ("1:-1:1", "3/4"),
        ("3*5", "3*5"),
        ("2↑", "2^"),
        ("2·^ + 3×*", "^^*"),
        ("2·*:1", "1"),
        ("max(1,birthday(^*),1/2)", "2"),
        ("times(3,{1|0})", "{2|1}"),
        ("times(-1000000000001,{1|0})", "{-500000000000|-500000000001}"),
    ] {
        assert_eq!(eval(text), name, "{text}");
    }
}

#[test]
fn compact_values_show_their_canonical_options() {
    let store = Store::new();
    let braced = |text| store.braced_name(store.parse(text).unwrap(), Spelling::Ascii).unwrap();
    assert_eq!(braced("v*"), "{0|0,*}");
    assert_eq!(braced("1^*"), "{1,1*|1}");
    assert_eq!(braced("^3*2"), "{0|^^*3}");
    assert_eq!(braced("-3"), "{|-2}");
    assert_eq!(braced("5/8"), "{1/2|3/4}");
}

#[test]
fn each_spelling_has_its_own_symbols() {
    let store = Store::new();
    let value = store.parse("{+-(2*)|-5/2vv*2}").unwrap();
    assert_eq!(store.name(value, Spelling::Unicode).unwrap(), "{±(2∗)|−5/2⇓∗2}");
    assert_eq!(
        store.name(value, Spelling::Latex).unwrap(),
        r"\{{\pm}(2{\ast}) \mid -\frac{5}{2}{\Downarrow}{\ast}2\}"
    );
}

#[test]
fn errors_name_the_cause_and_the_column() {
    for (text, message) in [
        ("1/2 junk", "`junk` at column 5 is not a known name"),
        ("1/0", "`1/0` at column 1 divides by zero"),
        ("{0|1/3}", "`1/3` at column 4 is not a short game"),
        ("0.1", "`0.1` at column 1 is not a short game"),
        ("{1|0", "`{` at column 1 is never closed"),
        ("{1|(0}", "`}` at column 6 is where `)` is expected"),
        ("{1|0}}", "`}` at column 6 closes nothing"),
        ("{1|0|-1}", "`|` at column 5 is ambiguous"),
        ("1 2", "`2` at column 3 follows another value"),
        ("1 *", "`*` at column 3 follows another value"),
        ("^^3", "`3` at column 3 follows another value"),
        ("1/-2", "`1/` at column 1 has no denominator"),
        ("↑ + $", "`$` at column 5 is not part of the notation"),
        ("1\u{1b}", r"`\u{1b}` at column 2 is not part"),
        ("1+", "the end at column 3 is where a value is expected"),
        ("{1,|0}", "`|` at column 4 is where a value is expected"),
        ("", "the end at column 1 comes before any value"),
        ("{1}", "`{` at column 1 has no bar"),
        ("1,2", "`1` at column 1 starts a list of options that has no bar"),
        ("+-()", "`+-` at column 1 needs at least one option"),
        ("cool(1|0)", "`cool` at column 1 takes a game and a number"),
        ("cool(+-1,*)", "`cool` at column 1 takes a game and a number"),
        ("cool(+-1,-1)", "cooled by a number that is greater than -1"),
        (
            "3*{2|0}",
            "`{` at column 3 follows a star, which is a value: a multiple is written with `·`",
        ),
        ("1/2·^", "`·` at column 4 takes an integer"),
        ("{on|0}", "`on` at column 2 is a loopy game"),
        ("1 + Over", "`Over` at column 5 is a loopy game"),
        (
            "^.Temprature",
            "`Temprature` at column 3 is not a known name; did you mean `temperature`?",
        ),
        ("pow(+-1,2)", "a game of the form {0|H}"),
        ("G", "there are no variables here"),
        ("1 < 2", "`1 < 2` at column 1 is a condition, where a value is expected"),
        ("{1 < 2|0}", "`<` at column 4 makes a condition"),
        ("number(*)", "does not apply"),
        ("max(0,*)", "its values are confused"),
        ("()", "`(` at column 1 has no value in it"),
        ("times(1/2,*)", "`times` at column 1 takes an integer"),
    ] {
        assert!(refusal(text).contains(message), "{text}: {}", refusal(text));
    }
}

#[test]
fn an_explanation_covers_inner_forms_and_sums() {
    let store = Store::new();
    let value = |text| store.parse(text).unwrap();
    let (result, reductions) =
        expressions::Scope::new(&store).explain("{{0,-1|0}|*} + {1|0}").unwrap();
    assert_eq!(result, value("{1|0}"));
    let reasons = |i: usize| reductions[i].steps.iter().map(|s| (s.side, s.option, s.reason));
    assert!(reasons(0).eq([(Player::Left, value("-1"), Reason::DominatedBy(value("0")))]));
    let through_zero = |side| (side, value("*"), Reason::ReversibleThrough(value("0")));
    assert!(reasons(1).eq(Player::BOTH.map(through_zero)));
    let (_, reductions) = expressions::Scope::new(&store).explain("{1|0} + {1|0}").unwrap();
    assert_eq!(store.form_name(&reductions[1].form, Spelling::Ascii).unwrap(), "{{2|1}|{1|0}}");
}

/// Splices tokens and earlier inputs together. `DAYBOOK_FUZZ_CASES` sets a longer run.
#[test]
fn fuzzed_input_is_read_back_or_refused_at_a_real_column() {
    const PIECES: &str = "{ } { } | | || , ( ) + - +- ± * *2 ^ v ⇑ ½ 0 1 2 3/4 / . 0.5 tiny( \
        cool( heat( times( : · .Freeze .Companion .Order .AtomicWeight ^<2> ^[2] ² ⧾ Tiny( pow( \
        \\frac \\{ \\mid _ $ ‖ ⁵⁄₂ ∅ *[ ] # max( norton_product( overheat( == < \" on 9223372036854775807 4611686018427387904 \u{feff} é \0";
    let pieces: Vec<&str> = PIECES.split(' ').chain([" "]).collect();
    let cases = std::env::var("DAYBOOK_FUZZ_CASES").map_or(50_000, |n| n.parse().unwrap());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1974);
    let (mut store, mut accepted) =
        (Store::new(), vec!["{1||0|-1}".to_owned(), "cool(+-2,1)".to_owned()]);
    for _ in 0..cases {
        if store.bytes() > value_core::limits::STORE_BYTES / 16 {
            store = Store::new();
        }
        let mut text: Vec<char> = accepted.choose(&mut rng).unwrap().chars().collect();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..=text.len());
            let end = text.len().min(start + rng.random_range(0..3));
            let piece = match rng.random_ratio(1, 8) {
                true => accepted.choose(&mut rng).unwrap().as_str(),
                false => pieces.choose(&mut rng).unwrap(),
            };
            text.splice(start..end, piece.chars());
        }
        // Long runs of digits after a star or an arrow are slow by design, and tested apart.
        let slow = text
            .windows(3)
            .any(|w| "*^v".contains(w[0]) && w[1..].iter().all(char::is_ascii_digit));
        let text = String::from_iter(text);
        // So is what runs into the limit on work.
        match (!slow).then(|| value_core::budget::within(1 << 20, || store.parse(&text)).0) {
            Some(Ok(value)) => {
                assert_reads_back(&store, value);
                if text.len() < 30 {
                    accepted.push(text);
                }
            }
            Some(Err(error)) => assert!((1..=text.chars().count() + 1).contains(&error.column())),
            None => {}
        }
    }
    assert!(accepted.len() > cases / 100);
}
