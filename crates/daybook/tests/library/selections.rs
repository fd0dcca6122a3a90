//! Selecting single values.

use daybook::{Domain, Draws, MaxOptions, OwnColumn, PlayKind, Range, Selection, Universe};

use crate::support::{column, day, meeting, refusal, select, value};

#[test]
fn day_three_has_four_values_of_order_four_63_between_zero_and_one_and_61_reduced_forms() {
    assert_eq!(select(&day(3), &meeting("order == 4")).matches, 4);
    assert_eq!(select(&day(3), &meeting("0 < G < 1")).matches, 63);
    let by_reduced = Selection { by: vec!["reduced"], ..Selection::default() };
    assert_eq!(select(&day(3), &by_reduced).table.len(), 61);
}

#[test]
fn a_quantifier_ranges_over_a_day() {
    let halved = select(&day(2), &meeting("any(H in day(2), H + H == G)"));
    assert_eq!(column(&halved.table, "value").join(" "), "0 -1 1 -2 -1* 2 1*");
}

#[test]
fn groups_are_counted_totalled_and_sorted() {
    let by_class = Selection {
        by: vec!["thermal_class"],
        sort: vec!["-values".into()],
        ..Selection::default()
    };
    let groups = select(&day(3), &by_class).table;
    assert_eq!(column(&groups, "thermal_class"), ["hot", "tepid", "number"]);
    assert_eq!(column(&groups, "values"), ["1122", "337", "15"]);

    let birthdays = Selection { total: Some("birthday"), ..Selection::default() };
    assert_eq!(column(&select(&day(2), &birthdays).table, "total"), [(3 + 2 * 18).to_string()]);
    let by_day = Selection { by: vec!["birthday"], ..birthdays };
    assert_eq!(column(&select(&day(2), &by_day).table, "total"), ["0", "3", "36"]);
}

#[test]
fn infinities_are_shown_sorted_and_added() {
    let negated = Selection {
        show: vec!["0 - order"],
        sort: vec!["0 - order".into()],
        ..Selection::default()
    };
    assert_eq!(column(&select(&day(1), &negated).table, "0 - order"), ["-inf", "-inf", "-2", "-1"]);
    let total = Selection { total: Some("0 - order"), ..Selection::default() };
    assert_eq!(column(&select(&day(1), &total).table, "total"), ["-inf"]);
}

#[test]
fn a_corner_and_a_universe_are_populations() {
    let max_options = Some(MaxOptions { left: 1, right: 0 });
    let corner = Range { max_options, ..Range::of_day(4) }.into();
    assert_eq!(
        select(&corner, &meeting("is_number")).matches,
        select(&corner, &Selection::default()).matches
    );
    let impartial = Range { universe: Universe::Impartial, ..Range::of_day(7) }.into();
    assert_eq!(select(&impartial, &meeting("G.Birthday > 5")).matches, 2);
}

#[test]
fn the_values_of_an_expression_are_a_population() {
    let sums = Domain { from: Some("G+H".into()), ..day(2) };
    assert_eq!(select(&sums, &Selection::default()).matches, 184);
    let truths = Domain { from: Some("G>0".into()), ..day(2) };
    assert!(refusal(&truths, &Selection::default()).contains("a value is expected"));
}

#[test]
fn a_list_is_shown_grouped_and_sorted_by_its_own_columns() {
    let own = |heading: &str, cells: [&str; 3]| OwnColumn {
        name: heading.into(),
        cells: cells.map(String::from).into(),
    };
    let list = Domain {
        columns: vec![own("board", ["a", "b", "a"]), own("size", ["10", "9", "2"])],
        ..vec![value("+-1"), value("^"), value("+-2")].into()
    };
    let hottest = Selection {
        show: vec!["board", "size"],
        sort: vec!["-temperature".into()],
        ..meeting("temperature > 0")
    };
    assert_eq!(column(&select(&list, &hottest).table, "size"), ["2", "10"]);
    let by_size = Selection { sort: vec!["size".into()], ..Selection::default() };
    assert_eq!(column(&select(&list, &by_size).table, "value"), ["+-2", "^", "+-1"]);
    let by_board = Selection { by: vec!["board"], ..Selection::default() };
    assert_eq!(column(&select(&list, &by_board).table, "values"), ["2", "1"]);
}

#[test]
fn a_label_is_not_lost_to_a_field_of_the_same_name() {
    let own = |name: &str, cell: &str| OwnColumn { name: name.into(), cells: vec![cell.into()] };
    let columns = vec![own("name", "fight"), own("outcome", "I won")];
    let list = Domain { columns, ..vec![value("+-1")].into() };
    let show = vec!["name", "outcome", "\"outcome\""];
    let table = select(&list, &Selection { show, ..Selection::default() }).table;
    assert_eq!(table.map_row(0, |cell| cell.to_string()), ["1", "+-1", "fight", "N", "I won"]);
}

#[test]
fn misere_values_are_selected_by_their_own_fields() {
    let range = Range { universe: Universe::Impartial, play: PlayKind::Misere, ..Range::of_day(4) };
    let heaps = Selection {
        show: vec!["genus"],
        sort: vec!["-birthday".into()],
        limit: Some(2),
        ..meeting("is_nimber")
    };
    let heaps = select(&range.into(), &heaps).table;
    assert_eq!(column(&heaps, "value"), ["*4", "*3"]);
    assert_eq!(column(&heaps, "genus"), ["4^46", "3^31"]);
}

#[test]
fn a_selection_that_cannot_be_made_says_why() {
    let showing = |item| Selection { show: vec![item], ..Selection::default() };
    let sample = Range { sample: Some(Draws::new(2)), ..Range::default() }.into();
    let sorted_groups =
        Selection { by: vec!["outcome"], sort: vec!["mean".into()], ..Selection::default() };
    let total_of_text = Selection { total: Some("outcome"), ..Selection::default() };
    for (domain, selection, cause) in [
        (day(3), showing("temprature"), "did you mean `temperature`?"),
        (day(3), showing("cool(G,G)"), "with G = -1: `cool` at column 1"),
        (sample, showing("rank"), "this is a sample"),
        (day(3), sorted_groups, "grouped by"),
        (day(3), total_of_text, "number"),
    ] {
        let refusal = refusal(&domain, &selection);
        assert!(refusal.contains(cause), "{selection:?}: {refusal}");
    }
}

#[test]
fn a_two_way_table_of_too_many_cells_is_refused() {
    let numbers = Range { universe: Universe::Numbers, ..Range::of_day(11) }.into();
    let pivot = Selection { by: vec!["G", "0 - G"], pivot: true, ..Selection::default() };
    let refusal = refusal(&numbers, &pivot);
    assert!(refusal.contains("limit"), "{refusal}");
}
