//! Large and deep input is answered or refused, on a thread with an ordinary stack.

use expressions::Parse;
use value_core::{Dyadic, Error, Player, Spelling, Store, budget, limits};

use crate::games::{eval, refusal};

/// `{depth|{depth-1|...{1|0}...}}`, which is canonical and hot at every level.
fn staircase(depth: usize) -> String {
    (1..=depth).rev().map(|i| format!("{{{i}|")).collect::<String>() + "0" + &"}".repeat(depth)
}

#[test]
fn every_operation_works_at_the_nesting_limit() {
    let store = Store::new();
    let text = staircase(limits::NESTING);
    let value = store.parse(&text).unwrap();
    assert_eq!(store.name(value, Spelling::Ascii).unwrap(), text);
    assert_eq!(store.negative(store.negative(value).unwrap()), Ok(value));
    assert_eq!(store.reduced(value), Ok(value));
    // Each level halves the distance to the mean, whose denominator is soon out of range.
    assert_eq!(store.temperature(value), Err(Error::Overflow));
    assert_eq!(store.canonical(&[store.parse("9999").unwrap()], &[value]), Err(Error::TooDeep));
}

#[test]
fn deep_infinitesimals_take_polynomial_time() {
    let store = Store::new();
    let value = store.parse(&("{".repeat(1000) + "^" + &"|*}".repeat(1000))).unwrap();
    assert_eq!(store.birthday(value), 1002);
    assert_eq!(store.atomic_weight(value).unwrap(), store.parse("1").ok());
}

#[test]
fn large_compact_values_cost_nothing() {
    assert_eq!(eval("{1823437481924|}"), "1823437481925");
    assert_eq!(eval("^1000000000000*999999999999 + v999999999999*999999999998"), "^*");
    assert_eq!(eval("{0|^1000000000000}"), "^1000000000001*");
    let store = Store::new();
    let value = store.parse("9223372036854775807^2305843009213693951*4611686018427387903").unwrap();
    assert_eq!(store.birthday(value), (1 << 63) - 1 + (1 << 61) - 2 + (1 << 62) - 1);
}

#[test]
fn overflow_is_an_error_wherever_it_arises() {
    for text in [
        "9223372036854775808",
        "9223372036854775807+1",
        "-9223372036854775807-1",
        "9223372036854775807+1/2",
        "-18446744073709551615/2",
        "{9223372036854775807|}",
        "{0|1/4611686018427387904}",
        "1/9223372036854775808",
        "999999999999999999999999999999999999999999/2",
        "*4611686018427387904",
        "*99999999999999999999",
        "^2305843009213693951+^",
        "{0|^2305843009213693951}",
        "times(9223372036854775807,2)",
        "cool(+-9223372036854775807,1)",
        "heat({9223372036854775807|0},1)",
    ] {
        assert!(refusal(text).contains("overflow"), "{text}: {}", refusal(text));
    }
}

#[test]
fn the_extreme_values_have_their_options_in_range() {
    let store = Store::new();
    for text in [
        "9223372036854775807",
        "9223372036854775807-1/4611686018427387904",
        "{-18446744073709551613/2|-9223372036854775807}",
        "9223372036854775807^2305843009213693951*4611686018427387903",
    ] {
        let value = store.parse(text).unwrap();
        let form = store.braced_name(value, Spelling::Ascii).unwrap();
        assert_eq!(store.parse(&form), Ok(value), "{form}");
    }
}

#[test]
fn endless_work_is_refused_by_the_name_of_its_limit() {
    assert!(refusal("^1000000000000 + {0|{0|-1}}").contains("limit"));
    assert!(refusal("heat(*60000,1)").contains("work limit"));
    let store = Store::new();
    assert_eq!(
        store.options(store.parse("*70000").unwrap(), Player::Left),
        Err(Error::NimberTooLarge)
    );
}

#[test]
fn an_exponentially_long_name_has_definitions_and_one_of_very_many_followers_is_refused() {
    let store = Store::new();
    let switches: String = (1..=24).map(|k| format!("+-{k}")).collect();
    let value = store.parse(&format!("1{switches}")).unwrap();
    for spelling in [Spelling::Ascii, Spelling::Unicode, Spelling::Latex] {
        let name = store.name(value, spelling).unwrap();
        assert!(
            name.contains(":=") && name.len() < 50 * store.follower_count(value).unwrap() as usize
        );
        assert_eq!(store.parse(&name), Ok(value));
    }

    // Distinct long numbers, paired off into switches again and again.
    let numbers = (1..=1 << 17).map(|k: i128| Dyadic::new((k << 100) + 1, 60).unwrap());
    let mut level: Vec<_> = numbers.map(|number| store.number(number).unwrap()).collect();
    while level.len() > 1 {
        level =
            level.chunks(2).map(|pair| store.canonical(&pair[1..], &pair[..1]).unwrap()).collect();
    }
    assert_eq!(store.name(level[0], Spelling::Ascii), Err(Error::NameTooLong));
}

#[test]
fn operations_under_one_budget_share_it() {
    let store = Store::new();
    let mut switches = (1..=256).map(|size| store.parse(&format!("+-{size}")).unwrap());
    let total = budget::limited(100_000, || {
        switches.try_fold(store.zero(), |sum, switch| store.sum(sum, switch))
    });
    assert_eq!(total, Err(Error::TooMuchWork));
    // The budget has ended.
    assert!(budget::spend(u64::MAX - 1).is_ok());
}
