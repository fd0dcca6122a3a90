//! Reading, naming and limits under misère play.

use expressions::{MisereReader, Parse};
use misere::{Answer, Store, Universe};
use value_core::Spelling;

/// The name of the value of `text`, or the message that says why it has none.
fn name(universe: Universe, text: &str) -> String {
    let store = Store::new(universe);
    match store.parse(text) {
        Ok(value) => store.name(value, Spelling::Ascii).unwrap_or_else(|error| error.to_string()),
        Err(error) => error.to_string(),
    }
}

#[test]
fn each_universe_has_its_own_simplifications() {
    use Universe::{All, DeadEnding, Dicot, Impartial};
    for (universe, text, expected) in [
        (All, "* + *", "{*|*}"),
        (All, "1 - 1", "{-1|1}"),
        (All, "{-1|}", "{-1|}"),
        (All, "+-1", "{1|-1}"),
        (All, "2 + 3", "5"),
        (DeadEnding, "1 - 1", "0"),
        (DeadEnding, "3 - 5", "-2"),
        (DeadEnding, "* + *", "{*|*}"),
        (Dicot, "* + *", "0"),
        (Dicot, "*2 + *", "*3"),
        (Impartial, "2·*2", "{*2,*3}"),
        (Impartial, "{0,*,*4}", "*2"),
        (Impartial, "{*2|*2}", "{*2}"),
        (Impartial, "{}", "0"),
    ] {
        assert_eq!(name(universe, text), expected, "{text} in {universe}");
    }
}

#[test]
fn counts_compare_as_numbers_and_integers_as_games() {
    let store = Store::new(Universe::All);
    for (text, truth) in [
        ("2 > 1", false),
        ("birthday(2) > 1", true),
        ("birthday(*+*) - 3 < 0 <= birthday(0)", true),
        ("outcome(0) == N and not outcome(1) == L", true),
        ("genus(1) == '0^120' or genus(1) != '0^120'", false),
        ("{|*} > 0 > conjugate({|*})", true),
        ("2 <| 1 and 2 |> 1 and 0 ⧏ {|*} and {|*} ⧐ 0", true),
        ("{|*} <| 0 or 0 |> {|*} or 1 <| 1 or birthday(2) <| 1", false),
        ("2 > 1 iff 1 > 2", true),
        ("2 > 1 iff 1 == 1", false),
        ("{left_options(*2), 1 | right_options(-2)} == {0,*,1|-1}", true),
        ("{left_options(*3)} == *3 and +-(left_options(2)) == {1|-1}", true),
    ] {
        assert_eq!(
            MisereReader::default().answer(&store, text),
            Ok(Some(Answer::Truth(truth))),
            "{text}"
        );
    }
}

/// The integer `depth`, written in braces.
fn nested(depth: usize) -> String {
    format!("{}0{}", "{".repeat(depth), "|}".repeat(depth))
}

#[test]
fn what_has_no_meaning_or_passes_a_limit_is_refused_with_its_place() {
    assert_eq!(name(Universe::All, &nested(256)), "256");
    assert_eq!(name(Universe::All, "-4096"), "-4096");
    for (universe, text, complaint) in [
        (Universe::All, "{0|1/2}", "`1/2` at column 4 is a name of normal play"),
        (Universe::All, "^", "name of normal play"),
        (Universe::All, "1*", "name of normal play"),
        (Universe::All, "cool(1,1)", "`cool` at column 1 belongs to normal play"),
        (Universe::All, "1:1", "`:` at column 2 belongs to normal play"),
        (Universe::All, "1.Mean", "belongs to normal play"),
        (Universe::All, "genu(1)", "did you mean `genus`"),
        (Universe::All, "outcome(1)", "is an outcome, where a value is expected"),
        (Universe::All, "birthday(1) + *", "`*` at column 15 is a game, where a count"),
        (Universe::All, "{0|pass}", "is a loopy game"),
        (Universe::All, "* || 0", "two readings"),
        (Universe::All, "4097", "after day 4096"),
        (Universe::All, "4096 + 1", "after day 4096"),
        (Universe::All, "*9999999999", "after day 4096"),
        (Universe::All, "99999999999·0", "work limit"),
        (Universe::All, "30 + 30·*", "longer than the limit"),
        (Universe::All, &nested(257), "limit of 256 operators"),
        (Universe::Dicot, "{0|1}", "`1` at column 4 has no result: the form is outside"),
        (Universe::Impartial, "{0|*}", "both players have the same options"),
        (Universe::DeadEnding, "{|1}", "has none later"),
    ] {
        assert!(name(universe, text).contains(complaint), "{text}: {}", name(universe, text));
    }
}
