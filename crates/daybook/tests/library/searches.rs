//! Laws on day 4 that its record does not decide: a search may refute them, and never proves them.

use daybook::{Draws, Field, Range, Spelling, Trial, UNWATCHED, Value, Verdict};
use itertools::{Itertools, iproduct};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::support::{check, day, value};

#[test]
fn a_false_law_is_refuted_where_its_counterexample_has_a_name() {
    for (law, counterexample) in [
        ("G < 4", "G = 4"),
        ("G != 1/8", "G = 1/8"),
        ("is_nimber implies birthday < 4", "G = *4"),
        ("is_number(G) and is_nimber(H) implies G+H != 3/4 + *3", "G = 3/4, H = *3"),
    ] {
        let checked = check(&day(4), law);
        assert_eq!(checked.verdict(), Verdict::Fails, "{law}");
        assert_eq!(checked.counterexamples[0].words, counterexample, "{law}");
    }
    assert_eq!(check(&day(4), "G > 0 implies G > tiny(2)").verdict(), Verdict::Fails);
}

#[test]
fn a_true_law_that_is_searched_is_undecided() {
    let sample = Range { sample: Some(Draws::new(3)), ..Range::of_day(4) }.into();
    for domain in [day(4), sample] {
        let checked = check(&domain, "is_nimber implies G == -G");
        assert_eq!(checked.verdict(), Verdict::Undecided);
        assert!(!checked.holds());
    }
}

#[test]
fn a_search_counts_no_case_twice() {
    // Every stage has nimbers, and day 4 has five.
    assert_eq!(check(&day(4), "is_nimber implies G == -G").cases, 5_u32.into());
}

#[test]
fn a_counterexample_among_draws_is_shrunk() {
    let sample = Range { sample: Some(Draws::new(3)), ..Range::of_day(4) }.into();
    for domain in [day(4), sample] {
        let checked = domain.check(&Trial::of("left_option_count < 6"), UNWATCHED).unwrap();
        let (_, g) = &checked.counterexamples[0].values[0];
        assert!(checked.among.contains("draws"), "{}", checked.among);
        assert_eq!(g.options(daybook::Player::Left).unwrap().len(), 6);
        assert!(g.options(daybook::Player::Right).unwrap().len() < 10);
    }
}

/// Values that are born on day 4, and whose names have at most nine characters.
fn short_named_values() -> Vec<Value> {
    let older = daybook::day(3).unwrap();
    let short = older.iter().filter(|g| g.to_string().len() <= 4).cloned().collect_vec();
    let pairs = iproduct!(&short, &short).flat_map(|(g, h)| {
        [g + h, Value::of(std::slice::from_ref(g), std::slice::from_ref(h)).unwrap()]
    });
    let named = ["4", "*4", "1/8", "tiny(2)", "^^^*", "+-3"].map(value);
    let all = pairs.chain(named).filter(|g| g.birthday() == 4 && g.to_string().len() <= 9);
    all.unique().collect()
}

/// A law that `g` breaks, and that describes `g` by its fields without naming it.
fn law_against_the_fields_of(g: &Value) -> String {
    let fields = [
        "birthday",
        "outcome",
        "left_stop",
        "right_stop",
        "left_option_count",
        "right_option_count",
    ];
    let mut equations = fields.into_iter().map(|name| {
        let field: Field = name.parse().unwrap();
        format!("{name} == {}", g.field(field, Spelling::Ascii).unwrap())
    });
    format!("not ({})", equations.join(" and "))
}

#[test]
fn false_laws_never_hold_and_are_nearly_always_refuted() {
    const VALUES: usize = 10;
    let random = &mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(4);
    let mut refuted = 0;
    for g in short_named_values().choose_multiple(random, VALUES) {
        for law in [format!("G != ({g})"), law_against_the_fields_of(g)] {
            let verdict = check(&day(4), &law).verdict();
            assert_ne!(verdict, Verdict::Holds, "{law}");
            refuted += usize::from(verdict == Verdict::Fails);
        }
    }
    assert!(refuted >= 2 * VALUES - 1, "{refuted}");
}
