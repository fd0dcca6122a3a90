//! The census of one day, and its folder.

use daybook::{
    Census, Extras, IdColumns, MaxOptions, PlayKind, Range, Spelling, UNWATCHED, Universe,
};

use crate::support::{column, files, total};

fn census(range: Range) -> Census {
    range.census(Spelling::Ascii, UNWATCHED).unwrap()
}

fn marked(table: &daybook::Table<'_>, name: &str) -> usize {
    column(table, name).iter().filter(|cell| *cell == "true").count()
}

fn table_names(census: &Census) -> Vec<String> {
    census.tables(IdColumns::Alone).iter().map(|table| table.name().to_owned()).collect()
}

#[test]
fn the_columns_of_day_three_add_up_to_its_known_figures() {
    let census = daybook::census(3).unwrap();
    for (name, rows) in [
        ("summary", 4),
        ("values", 1474),
        ("self_negatives", 30),
        ("antichains", 98),
        ("forms", 9604),
        ("covers", 4662),
        ("joins_meets", 432_428),
    ] {
        assert_eq!(census.table(name).unwrap().len(), rows, "{name}");
    }
    let values = census.table("values").unwrap();
    for (name, sum) in [
        ("forms", 9604),
        ("raw_forms", 1 << 44),
        ("above", 653_173),
        ("below", 653_173),
        ("confused", 2 * 432_428),
        ("times_join", 1_085_601),
        ("times_meet", 1_085_601),
    ] {
        assert_eq!(total(&values, name), sum, "{name}");
    }
    for (name, count) in [
        ("is_all_small", 67),
        ("is_self_negative", 30),
        ("is_join_irreducible", 44),
        ("in_widest_antichain", 86),
    ] {
        assert_eq!(marked(&values, name), count, "{name}");
    }
    assert_eq!(marked(&census.table("forms").unwrap(), "is_canonical"), 1474);
}

#[test]
fn a_large_corner_is_counted_and_not_listed() {
    let max_options = Some(MaxOptions { left: 2, right: 1 });
    let census = census(Range { max_options, ..Range::of_day(4) });
    assert_eq!(table_names(&census), ["summary"]);
    let today = census.today();
    assert_eq!(today.forms, 640_006_925_u32.into());
    assert_eq!(today.values, 17_609_458_u32.into());
}

#[test]
fn only_a_lattice_has_a_table_of_joins() {
    let all_small = census(Range { universe: Universe::AllSmall, ..Range::of_day(3) });
    assert!(all_small.table("covers").is_some() && all_small.table("joins_meets").is_none());
    let numbers = census(Range { universe: Universe::Numbers, ..Range::of_day(3) });
    assert!(numbers.table("joins_meets").unwrap().is_empty());
}

#[test]
fn the_summary_of_every_universe_counts_the_rows_of_its_tables() {
    for universe in [Universe::Reduced, Universe::Transitive] {
        let census = census(Range { universe, ..Range::of_day(3) });
        let summary = census.table("summary").unwrap();
        for name in ["values", "forms", "covers", "self_negatives"] {
            assert_eq!(column(&summary, name)[3], census.table(name).unwrap().len().to_string());
        }
    }
}

#[test]
fn a_summary_says_which_kind_of_play_it_is_of() {
    for (play, name) in [(PlayKind::Normal, "normal"), (PlayKind::Misere, "misere")] {
        let census = census(Range { play, ..Range::of_day(1) });
        assert_eq!(column(&census.table("summary").unwrap(), "play"), [name; 2]);
    }
}

#[test]
fn a_cancelled_write_leaves_the_folder_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    daybook::census(1).unwrap().write(&folder, &Extras::default()).unwrap();
    let before = files(folder.path());
    let cancel = |_: &str, _, _| Err(daybook::Cancelled);
    let census = daybook::census(2).unwrap();
    assert!(census.write_with_progress(&folder, &Extras::default(), &cancel).is_err());
    assert_eq!(files(folder.path()), before);
}

#[test]
fn a_readme_explains_every_file_and_every_column() {
    for day in [2, 4] {
        let census = daybook::census(day).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let written = census.write(&folder, &Extras::default()).unwrap();
        assert_eq!(written.first_file(), Some("README.txt"));
        let readme = std::fs::read_to_string(folder.path().join("README.txt")).unwrap();
        let words = readme.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(!words.contains("A table of the census."));
        for table in census.tables(IdColumns::Alone) {
            assert!(readme.contains(&format!("\n{}.csv\n    ", table.name())), "{}", table.name());
            for column in table.columns() {
                let entry = format!("{} {}", column.name(), column.meaning());
                assert!(!column.meaning().is_empty() && words.contains(&entry), "{entry}");
            }
        }
    }
}
