//! Expressions that have no variable.

use expressions::{Parse, Scope};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::{Error, Handle, Player, Reason, Reduction, Spelling, Store, budget, limits};

use crate::helpers::{eval, fuzz_cases, is_column_of, refusal};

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
fn nesting_past_the_limit_is_refused_in_every_construct() {
    for opening in ["{", "(", "-", "+ ", "+-", "tiny(", "+-(", "{0|"] {
        let message = refusal(&(opening.repeat(100_000) + "*"));
        assert!(message.contains("nesting limit of 4096"), "{opening}: {message}");
    }
}

#[test]
fn long_flat_input_is_no_deep_input() {
    assert_eq!(eval(&("1+".repeat(100_000) + "*")), "100000*");
    assert!(refusal(&"1".repeat(limits::TEXT_BYTES + 1)).contains("limit of 4 MiB"));
}

#[test]
fn an_error_of_arithmetic_keeps_its_cause() {
    let store = Store::new();
    assert_eq!(store.parse("cool(+-1,-1)").unwrap_err().cause(), Some(Error::NegativeCooling));
    assert_eq!(store.parse("cool(+-1)").unwrap_err().cause(), None);
}

/// The player, the option and the reason of each step.
fn steps(reduction: &Reduction) -> Vec<(Player, Handle, Reason)> {
    reduction.steps.iter().map(|step| (step.side, step.option, step.reason)).collect()
}

#[test]
fn an_explanation_covers_inner_forms_and_sums() {
    let store = Store::new();
    let zero = store.zero();
    let star = store.parse("*").unwrap();
    let minus_one = store.parse("-1").unwrap();

    let (value, reductions) = Scope::new(&store).explain("{{0,-1|0}|*} + {1|0}").unwrap();
    assert_eq!(Ok(value), store.parse("{1|0}"));
    assert_eq!(steps(&reductions[0]), [(Player::Left, minus_one, Reason::DominatedBy(zero))]);
    assert_eq!(
        steps(&reductions[1]),
        Player::BOTH.map(|side| (side, star, Reason::ReversibleThrough(zero)))
    );

    let (_, reductions) = Scope::new(&store).explain("{1|0} + {1|0}").unwrap();
    assert_eq!(store.form_name(&reductions[1].form, Spelling::Ascii).unwrap(), "{{2|1}|{1|0}}");
}

const PIECES: &str = "{ } { } | | || , ( ) + - +- ± * *2 ^ v ⇑ ½ 0 1 2 3/4 / . 0.5 tiny( \
    cool( heat( times( : · .Freeze .Companion .Order .AtomicWeight ^<2> ^[2] ² ⧾ Tiny( pow( \
    \\frac \\{ \\mid _ $ ‖ ⁵⁄₂ ∅ *[ ] # max( followers( \
    || <| ↑ ₂ & norton_product( overheat( == < \" on \
    9223372036854775807 4611686018427387904 \u{feff} é \0";

/// One of the `accepted` texts, with a few `pieces` or other accepted texts spliced in.
fn spliced(accepted: &[String], pieces: &[&str], random: &mut impl Rng) -> String {
    let mut text: Vec<char> = accepted.choose(random).unwrap().chars().collect();
    for _ in 0..random.random_range(1..4) {
        let start = random.random_range(0..=text.len());
        let end = text.len().min(start + random.random_range(0..3));
        let piece = if random.random_ratio(1, 8) {
            accepted.choose(random).unwrap().as_str()
        } else {
            pieces.choose(random).unwrap()
        };
        text.splice(start..end, piece.chars());
    }
    String::from_iter(text)
}

/// Whether `text` has two digits after a star or an arrow. Such values are slow, and are tested apart.
fn has_large_count(text: &str) -> bool {
    let mut triples = text.as_bytes().windows(3);
    triples.any(|triple| b"*^v".contains(&triple[0]) && triple[1..].iter().all(u8::is_ascii_digit))
}

/// A name that passes a limit is left out.
fn assert_names_read_back(store: &Store, value: Handle) {
    for spelling in [Spelling::Ascii, Spelling::Unicode] {
        for name in
            [store.name(value, spelling), store.braced_name(value, spelling)].into_iter().flatten()
        {
            assert_eq!(store.parse(&name), Ok(value), "{name}");
        }
    }
}

#[test]
fn fuzzed_input_is_read_back_or_refused_at_a_real_column() {
    let pieces: Vec<&str> = PIECES.split(' ').chain([" "]).collect();
    let cases = fuzz_cases(50_000);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1974);
    let mut store = Store::new();
    let mut accepted = vec!["{1||0|-1}".to_owned(), "cool(+-2,1)".to_owned()];
    for _ in 0..cases {
        if store.bytes() > limits::STORE_BYTES / 16 {
            store = Store::new();
        }
        let text = spliced(&accepted, &pieces, &mut random);
        if has_large_count(&text) {
            continue;
        }
        match budget::limited(1 << 20, || store.parse(&text)) {
            Ok(value) => {
                assert_names_read_back(&store, value);
                if text.len() < 30 {
                    accepted.push(text);
                }
            }
            Err(error) => assert!(is_column_of(&text, error.column()), "{text}"),
        }
    }
    assert!(accepted.len() > cases / 100);
}

#[test]
fn a_name_is_offered_only_for_a_near_miss() {
    for (typed, meant) in [
        ("tinny(1)", "tiny"),
        ("mena(1)", "mean"),
        ("birthdy(1)", "birthday"),
        ("tempratur(1)", "temperature"),
    ] {
        assert!(refusal(typed).ends_with(&format!("did you mean `{meant}`?")), "{typed}");
    }
    for typed in ["sum(1,2)", "Left", "left_wins(1)", "cold(1)", "x", &"a".repeat(100_000)] {
        assert!(!refusal(typed).contains("did you mean"), "{}", refusal(typed));
    }
    assert!(refusal("outcome(1) == Left").ends_with("an outcome is written L, R, P or N"));
}

#[test]
fn a_loopy_game_is_told_that_it_is_one() {
    for text in ["{0|pass}", "{pass|}", "on", "dud", "1 & 0", "a := {0|a}; a"] {
        let message = refusal(text);
        assert!(message.contains("a loopy game"), "{message}");
        assert!(message.contains("Daybook has only short games"), "{message}");
    }
}
