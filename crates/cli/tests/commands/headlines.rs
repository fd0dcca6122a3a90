//! The counts that the README and the manual lead with, to the last digit.

use crate::sandbox::{Sandbox, rows};

const PAGES: [&str; 3] = [
    include_str!("../../../../README.md"),
    include_str!("../../../../docs/census.md"),
    include_str!("../../../../docs/day-four.md"),
];

fn assert_computed_and_stated(command: &str, figures: &[(&str, &str)]) {
    let row = rows(&Sandbox::new().stdout(&format!("{command} --format csv"))).pop().unwrap();
    for &(column, figure) in figures {
        assert_eq!(row[column], figure, "{command}");
        assert!(PAGES.concat().replace(',', "").contains(figure), "{figure} is not in the manual");
    }
}

#[test]
fn day_four_has_its_headline_counts() {
    for (subject, count) in [
        ("values --day 4", "60085850215046497793610491782153563261332"),
        ("self-negatives --day 4", "288629457012137136"),
        ("antichains --day 3", "2703848758006138621060278905236196"),
        ("values --day 4 --universe all-small", "534483"),
    ] {
        assert_computed_and_stated(&format!("count {subject}"), &[("count", count)]);
    }
}

#[test]
fn the_census_of_day_four_has_its_headline_counts() {
    let figures = [
        ("infinitesimals", "81372800232355015497778000999615645"),
        ("tepid", "81372800232355016170683139480806938"),
        ("hot", "60085768842246265438594321099014082454363"),
        ("comparable_with_zero", "388425794879696996707653443869393806533"),
        ("option_sets", "2703848758006138621060278905236196"),
    ];
    assert_computed_and_stated("census --day 4", &figures);
}

#[test]
fn the_corners_of_day_four_have_their_counts() {
    for (bound, forms, values) in [
        ("1,1", "2175625", "147605"),
        ("2,1", "640006925", "17609458"),
        ("2,2", "188271813409", "1052168683"),
        ("3,1", "92141941675", "1605959184"),
        ("3,2", "27105535538039", "65256123331"),
        ("3,3", "3902390079006769", "2066436349568"),
    ] {
        let command = format!("census --day 4 --max-options {bound}");
        assert_computed_and_stated(&command, &[("forms", forms), ("values", values)]);
    }
}
