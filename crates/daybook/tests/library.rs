//! The library, as a program that depends on it alone would use it.

use std::collections::HashSet;

use daybook::{Cancelled, Outcome, Play, Player, Range, Subject, UNWATCHED, Universe, Value};

fn value(text: &str) -> Value {
    text.parse().unwrap()
}

#[test]
fn values_print_as_they_are_read_and_form_an_ordered_group() {
    let day = daybook::day(2).unwrap();
    assert_eq!(day.iter().collect::<HashSet<_>>().len(), 22);
    for g in &day {
        assert_eq!([value(&g.to_string()), value(&format!("{g:#}"))], [g.clone(), g.clone()]);
        let [left, right] = Player::BOTH.map(|side| g.options(side).unwrap());
        assert_eq!(&Value::of(&left, &right).unwrap(), g);
        for h in &day {
            assert_eq!(&(g + h - h), g);
            assert_eq!(g >= h, [Outcome::Left, Outcome::Previous].contains(&(g - h).outcome()));
        }
    }
}

#[test]
fn bad_input_and_passed_limits_are_errors() {
    assert!("{0|1/3}".parse::<Value>().unwrap_err().to_string().contains("column 4"));
    let largest = value("9223372036854775807");
    assert!(largest.checked_add(&largest).is_err());
    assert!(daybook::day(4).is_err());
    assert!(daybook::play("no-such-game", "1").unwrap_err().to_string().contains("no ruleset"));
}

#[test]
fn days_censuses_and_counts_agree() {
    for number in 0..=3 {
        let listed = daybook::day(number).unwrap().len().to_string();
        assert_eq!(daybook::count(Subject::Values, number).unwrap().to_string(), listed);
    }
    let all_small = Range { universe: Universe::AllSmall, ..Range::of_day(3) };
    let among_all = daybook::day(3).unwrap().iter().filter(|g| g.is_all_small()).count();
    assert_eq!(all_small.list(UNWATCHED).unwrap().len(), among_all);
}

#[test]
fn a_callback_cancels_a_search() {
    let stopped = Play::default().solve("domineering", "5x5", &|_, _, _| Err(Cancelled));
    assert!(stopped.unwrap_err().to_string().contains("cancel"));
}
