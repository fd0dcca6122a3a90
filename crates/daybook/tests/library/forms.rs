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

/// The cells of `items` for each member of `domain`, column by column.
fn shown(domain: &Domain, items: &[&str]) -> Vec<Vec<String>> {
    let table = select(domain, &Selection { show: items.into(), ..Selection::default() }).table;
    items.iter().map(|item| column(&table, item)).collect()
}

#[test]
fn the_options_of_a_form_make_its_value_and_its_width() {
    let subsets = forms(OptionSets::Subsets, Range::of_day(2));
    let columns = shown(
        &subsets,
        &[
            "{form_left_options | form_right_options} == G",
            "count(X in form_left_options, true) + count(X in form_right_options, true) == form_width",
        ],
    );
    assert_eq!(columns.concat(), ["true"; 512]);
}

#[test]
fn the_weights_of_the_antichains_count_the_subsets_of_each_value() {
    let by_value = Selection { by: vec!["value"], ..Selection::default() };
    let counted = select(&forms(OptionSets::Subsets, Range::of_day(2)), &by_value).table;
    let weighing = Selection { total: Some("form_weight"), ..by_value };
    let weighed = select(&forms(OptionSets::Antichains, Range::of_day(2)), &weighing).table;
    assert_eq!(column(&weighed, "total"), column(&counted, "values"));
}

#[test]
fn a_list_of_numbers_has_both_its_ends_and_a_bad_one_is_refused() {
    let zero = Domain::from(Range::of_day(0));
    let columns = shown(&zero, &["numbers(-1/2, 1, 1/2)", "count(X in numbers(1, 0, 1), true)"]);
    assert_eq!(columns.concat(), ["-1/2; 0; 1/2; 1", "0"]);
    for (list, cause) in
        [("numbers(0, 1, 0)", "positive step"), ("numbers(0, 99999, 1)", "at most")]
    {
        let selection = Selection { show: vec![list], ..Selection::default() };
        let refused = zero.select(&selection, Default::default(), daybook::UNWATCHED).unwrap_err();
        assert!(refused.to_string().contains(cause), "{refused}");
    }
}
