//! The names of values.

use expressions::Parse;
use proptest::prelude::*;
use value_core::{Handle, Spelling, Store};

use crate::games::{born_by, eval, expressions, seeded};

fn assert_reads_back(store: &Store, value: Handle) {
    for spelling in [Spelling::Ascii, Spelling::Unicode] {
        for name in [store.name(value, spelling), store.braced_name(value, spelling)] {
            let name = name.unwrap();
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
fn compact_values_show_their_canonical_options() {
    let store = Store::new();
    for (name, form) in [
        ("v*", "{0|0,*}"),
        ("1^*", "{1,1*|1}"),
        ("^3*2", "{0|^^*3}"),
        ("-3", "{|-2}"),
        ("5/8", "{1/2|3/4}"),
    ] {
        let value = store.parse(name).unwrap();
        assert_eq!(store.braced_name(value, Spelling::Ascii).unwrap(), form);
    }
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
