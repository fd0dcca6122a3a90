//! Values, and the days that list them.

use std::collections::HashSet;

use daybook::{
    Cancelled, MaxOptions, Outcome, Play, Player, Range, Subject, UNWATCHED, Universe, Value,
};

use crate::support::value;

#[test]
fn values_print_as_they_are_read_and_form_an_ordered_group() {
    let day = daybook::day(2).unwrap();
    assert_eq!(day.iter().collect::<HashSet<_>>().len(), 22);
    for g in &day {
        assert_eq!([value(&g.to_string()), value(&format!("{g:#}"))], [g.clone(), g.clone()]);
        let left = g.options(Player::Left).unwrap();
        let right = g.options(Player::Right).unwrap();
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

#[test]
fn values_are_added_in_place_multiplied_and_summed() {
    let mut sum = value("^");
    sum += value("*");
    sum -= &value("v");
    assert_eq!(sum, value("^^*"));
    assert_eq!(3 * value("1/2"), value("3/2"));
    assert_eq!(value("^*") * -2, value("vv"));
    assert_eq!(daybook::day(2).unwrap().iter().sum::<Value>(), sum_of_self_negatives());
}

/// Every other value of day 2 cancels against its negative.
fn sum_of_self_negatives() -> Value {
    daybook::day(2).unwrap().iter().filter(|g| g.is_self_negative()).sum()
}

#[test]
fn a_join_is_the_least_value_above_both_in_a_day_and_in_a_corner() {
    let corner = Some(MaxOptions { left: 1, right: 1 });
    for range in [Range::of_day(2), Range { max_options: corner, ..Range::of_day(2) }] {
        let day = range.list(UNWATCHED).unwrap();
        for g in &day {
            for h in &day {
                let above: Vec<&Value> = day.iter().filter(|&x| x >= g && x >= h).collect();
                let least = above.iter().find(|&x| above.iter().all(|y| x <= y));
                assert_eq!(day.join(g, h).unwrap(), least.copied(), "{g} and {h}");
            }
        }
    }
    assert_eq!(value("0").join(&value("*"), 2).unwrap(), value("1/2"));
    assert_eq!(value("0").meet(&value("*"), 1).unwrap(), value("-1"));
}

#[test]
fn threads_share_values_while_memory_is_freed() {
    let day = daybook::day(2).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                for g in &day {
                    let sums: Vec<Value> = day.iter().map(|h| g + h).collect();
                    daybook::collect().unwrap();
                    assert!(sums.iter().zip(&day).all(|(sum, h)| &(sum - h) == g));
                }
            });
        }
    });
}
