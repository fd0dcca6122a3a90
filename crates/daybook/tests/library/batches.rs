//! Several censuses at once.

use daybook::{Batch, Extras, MaxOptions, PlayKind, Range, Spelling, UNWATCHED, Universe};

use crate::support::{column, files};

fn batch(ranges: &[Range]) -> daybook::Result<Batch> {
    Batch::new(ranges, Spelling::Ascii, UNWATCHED)
}

fn plan(text: &str) -> daybook::Result<Vec<Range>> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    Batch::plan(&file)
}

/// Days, universes, corners and both kinds of play.
fn mixed_ranges() -> Vec<Range> {
    let universes = [Universe::All, Universe::AllSmall, Universe::Transitive];
    let corners = [None, Some(MaxOptions { left: 1, right: 1 })];
    let mut ranges = Batch::combinations(&[1, 2], &universes, &corners, PlayKind::Normal);
    ranges.push(Range { play: PlayKind::Misere, ..Range::of_day(1) });
    ranges
}

#[test]
fn each_folder_of_a_batch_has_the_bytes_of_its_census_alone() {
    let ranges = mixed_ranges();
    let extras = Extras { xlsx: true, ..Extras::default() };
    let together = tempfile::tempdir().unwrap();
    let comparison = batch(&ranges).unwrap().write(&together, &extras).unwrap();
    assert_eq!(comparison.censuses().len(), 13);
    for (range, row) in ranges.iter().zip(comparison.censuses()) {
        let alone = tempfile::tempdir().unwrap();
        let census = range.census(Spelling::Ascii, UNWATCHED).unwrap();
        census.write(&alone, &extras).unwrap();
        assert!(files(&together.path().join(&row.folder)) == files(alone.path()), "{}", row.folder);
        assert_eq!(row.summary.values, census.today().values);
    }
}

#[test]
fn the_table_of_a_batch_reads_back_as_its_plan() {
    let folder = tempfile::tempdir().unwrap();
    let ranges = mixed_ranges();
    batch(&ranges).unwrap().write(&folder, &Extras::default()).unwrap();
    assert_eq!(Batch::plan(folder.path().join("censuses.csv")).unwrap(), ranges);
}

#[test]
fn a_census_that_is_named_twice_runs_once() {
    let ranges = plan("day,universe\n3,\n,all\n2,all\n").unwrap();
    let comparison = batch(&ranges).unwrap().compare(UNWATCHED).unwrap();
    assert_eq!(column(&comparison.table(), "folder"), ["day-3", "day-2"]);
}

#[test]
fn a_census_that_does_not_exist_refuses_the_batch_by_its_name() {
    let ranges = [Range::of_day(2), Range::of_day(5)];
    let refusal = batch(&ranges).unwrap_err().to_string();
    assert!(refusal.contains("day-5"), "{refusal}");
}

#[test]
fn a_folder_that_is_in_the_way_refuses_the_batch_before_any_is_written() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("day-2")).unwrap();
    std::fs::write(folder.path().join("day-2/summary.csv"), "mine").unwrap();
    let ranges = [Range::of_day(1), Range::of_day(2)];
    assert!(batch(&ranges).unwrap().write(&folder, &Extras::default()).is_err());
    assert!(!folder.path().join("day-1").exists());
}

#[test]
fn a_plan_reads_as_pandas_r_and_spreadsheets_write_it() {
    let meant = plan("day,max_left,max_right\n2,,\n3,1,1\n").unwrap();
    for rows in ["2,,\n3,1.0,1.0", "2,NA,NA\n3,1,1", "2E+00,,\n3.00,1.00E+00,1"] {
        assert_eq!(plan(&format!("day,max_left,max_right\n{rows}\n")).unwrap(), meant, "{rows}");
    }
}

#[test]
fn a_bad_row_of_a_plan_is_named() {
    for (text, cause) in [
        ("day,max_left\n2,\n3,1\n", "line 3: a corner needs both"),
        ("day,play\n2,loopy\n", "line 2: the play is"),
        ("day,universe\n2,small\n", "`small` is no universe"),
        ("day\ntwo\n", "`day` is a whole number"),
        ("day\n2.5\n", "not `2.5`"),
        ("day\n-1\n", "not `-1`"),
        ("max_left,max_right\n1.000,1\n", "not `1.000`"),
        ("day,corner\n3,\"2,1\"\n", "no column `corner`"),
        ("day,left,right\n3,2,1\n", "no column `left`"),
        ("day,univers\n2,all\n", "no column `univers`"),
    ] {
        let refusal = plan(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}
