//! Forms as a population, held to plain loops.

use daybook::{Domain, MaxOptions, OptionSets, Player, Range, Selection, Universe, Value};
use itertools::{Itertools, iproduct};

use crate::support::{check, column, meeting, refusal, select};

fn forms(option_sets: OptionSets, range: Range) -> Domain {
    Domain { forms: Some(option_sets), ..range.into() }
}

/// The options that no other is better than for `side`.
fn undominated(options: &[Value], side: Player) -> Vec<Value> {
    let is_better = |a: &Value, b: &Value| if side == Player::Left { a > b } else { a < b };
    options.iter().filter(|x| !options.iter().any(|y| is_better(y, x))).cloned().collect()
}

fn is_canonical(left: &[Value], right: &[Value]) -> bool {
    let value = Value::of(left, right).unwrap();
    [(Player::Left, left), (Player::Right, right)].into_iter().all(|(side, options)| {
        let canonical = value.options(side).unwrap();
        canonical.len() == options.len() && canonical.iter().all(|option| options.contains(option))
    })
}

/// The value and the fields of a form, as the cells of a row.
fn plain_row(left: &[Value], right: &[Value]) -> Vec<String> {
    let kept_left = undominated(left, Player::Left);
    let kept_right = undominated(right, Player::Right);
    let width = left.len() + right.len();
    let depth = left.iter().chain(right).map(|option| option.birthday() + 1).max().unwrap_or(0);
    vec![
        Value::of(left, right).unwrap().to_string(),
        depth.to_string(),
        width.to_string(),
        is_canonical(left, right).to_string(),
        (width - kept_left.len() - kept_right.len()).to_string(),
        (!is_canonical(&kept_left, &kept_right)).to_string(),
    ]
}

#[test]
fn the_fields_of_every_form_are_those_of_a_plain_loop() {
    let fields = ["depth", "form_width", "is_canonical", "dominated_count", "needs_bypass"];
    for (day, most) in [(2, 4), (3, 1)] {
        let older = daybook::day(day - 1).unwrap().to_vec();
        let sets =
            (0..=most).flat_map(|size| older.iter().cloned().combinations(size)).collect_vec();
        let expected = iproduct!(&sets, &sets).map(|(left, right)| plain_row(left, right));

        let max_options = Some(MaxOptions { left: most as u32, right: most as u32 });
        let domain = forms(OptionSets::Subsets, Range { max_options, ..Range::of_day(day) });
        let table =
            select(&domain, &Selection { show: fields.into(), ..Selection::default() }).table;
        let columns =
            ["value"].iter().chain(&fields).map(|name| column(&table, name)).collect_vec();
        let found = (0..table.len())
            .map(|row| columns.iter().map(|cells| cells[row].clone()).collect_vec());
        assert_eq!(found.sorted().collect_vec(), expected.sorted().collect_vec());
    }
}

#[test]
fn the_forms_without_dominated_options_are_those_of_the_census() {
    for universe in [
        Universe::All,
        Universe::AllSmall,
        Universe::Impartial,
        Universe::Numbers,
        Universe::Reduced,
        Universe::Transitive,
    ] {
        let range = Range { universe, ..Range::of_day(3) };
        let today = range.census(daybook::Spelling::Ascii, daybook::UNWATCHED).unwrap().today();
        let domain = forms(OptionSets::Antichains, range);
        let all = select(&domain, &Selection::default()).matches;
        assert_eq!(today.forms, all.into(), "{universe}");
    }
}

#[test]
fn the_text_of_a_form_reads_as_its_value() {
    let domain = forms(OptionSets::Subsets, Range::of_day(2));
    let table = select(&domain, &Selection::default()).table;
    for (form, value) in column(&table, "form").iter().zip(column(&table, "value")) {
        assert_eq!(form.parse::<Value>().unwrap().to_string(), value);
    }
}

#[test]
fn a_law_is_checked_on_forms() {
    let domain = forms(OptionSets::Subsets, Range::of_day(2));
    assert!(check(&domain, "depth >= birthday").holds());
    assert!(check(&domain, "all(X in left_options(G), birthday(X) < depth)").holds());
    assert_eq!(check(&domain, "depth == birthday").failures, 24_u32.into());
}

#[test]
fn too_many_forms_are_refused_with_their_number() {
    let refusal = refusal(&forms(OptionSets::Subsets, Range::of_day(3)), &meeting("depth > 0"));
    assert!(refusal.contains("17,592,186,044,416"), "{refusal}");
}
