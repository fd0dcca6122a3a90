//! `daybook census --day 4`, and the tables that it shares with the listed days.

use num_bigint::BigUint;

use crate::sandbox::{Row, Sandbox, rows};

fn count(row: &Row, column: &str) -> BigUint {
    row[column].parse().unwrap()
}

fn total(table: &[Row], day: &str, column: &str) -> BigUint {
    let of_day = table.iter().filter(|row| row.get("day").is_none_or(|own| own == day));
    of_day.map(|row| count(row, column)).sum()
}

#[test]
fn every_table_of_every_day_adds_up_to_its_summary() {
    let sandbox = Sandbox::new();
    let summary = rows(&sandbox.stdout("census --day 0..4 --format csv"));
    let sources: Vec<_> = summary.iter().map(|row| row["source"].as_str()).collect();
    assert_eq!(sources, ["computed", "computed", "computed", "computed", "recorded"]);
    for today in &summary[1..] {
        let day = &today["day"];
        for name in ["outcomes", "stops", "temperatures", "shadows", "classes"] {
            let table = sandbox.table(&format!("out/day-{day}/{name}.csv"));
            for column in ["values", "self_negatives"] {
                assert_eq!(total(&table, day, column), count(today, column), "{name} of day {day}");
            }
        }
        let kinds: BigUint =
            ["numbers", "tepid", "hot"].map(|kind| count(today, kind)).iter().sum();
        assert_eq!(kinds, count(today, "values"));
    }
    let unknown: Vec<_> =
        summary[4].iter().filter(|(_, cell)| cell.is_empty()).map(|(column, _)| column).collect();
    assert_eq!(unknown, ["comparable_pairs", "max_left", "max_right", "width"]);
    assert_eq!(
        ["infinitesimals", "tepid", "hot"].map(|column| &summary[3][column]),
        ["292", "337", "1122"]
    );
}

#[test]
fn day_four_says_that_it_is_recorded_and_keeps_estimates_apart() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.stdout("census --day 4 --xlsx --report --names");
    assert!(
        stdout.contains("Day 4 is recorded") && stdout.contains("middle level is not its widest"),
        "{stdout}"
    );
    assert!(sandbox.read("out/day-4/report.html").contains("4, exact and recorded"));
    let estimates = sandbox.table("out/day-4/estimates.csv");
    for pair in
        estimates.chunk_by(|a, b| a["statistic"] == b["statistic"]).filter(|rows| rows.len() == 2)
    {
        let real = |row: &Row, column: &str| row[column].replace('_', "").parse::<f64>().unwrap();
        let (bounds, estimate) = (&pair[0], &pair[1]);
        assert_eq!(
            [&bounds["kind"], &estimate["kind"], &estimate["draws"]],
            ["bounds", "estimate", "1000000"]
        );
        let (lower, upper) = (real(estimate, "lower"), real(estimate, "upper"));
        assert!(
            real(bounds, "lower") <= upper
                && lower - 2.0 * (upper - lower) <= real(bounds, "upper"),
            "{pair:?}"
        );
    }
    assert_eq!(
        estimates.iter().filter(|row| row["statistic"].starts_with("level_")).count(),
        2 * 2949
    );
}

#[test]
#[ignore = "slow"]
fn a_shard_of_day_four_gives_the_recorded_results() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 4 --recompute --shard 860/1000 --checkpoint shard --quiet");
    let results = |text: &str| {
        serde_json::from_str::<serde_json::Value>(text).unwrap()["contents"]["results"].take()
    };
    let (shard, whole) = (
        results(&sandbox.read("shard")),
        results(include_str!("../../../../data/counts/census-day-4.json")),
    );
    assert_eq!(shard.as_object().unwrap().len(), 6);
    assert!(shard.as_object().unwrap().iter().all(|(job, result)| whole[job] == *result));
}

#[test]
fn the_shards_of_a_counted_census_merge_into_a_folder_and_with_no_other_run() {
    let (sandbox, survey) = (Sandbox::new(), counting::Survey::new(3).unwrap());
    for (name, shard) in [("a", "1/2"), ("b", "2/2")] {
        let mut ledger =
            survey.ledger(shard.parse().unwrap()).kept_in(&sandbox.path(name)).unwrap();
        survey.run(&mut ledger, work::UNWATCHED).unwrap();
    }
    assert!(sandbox.stdout("merge a b --out merged").contains("1,474"));
    assert_eq!(sandbox.table("merged/summary.csv")[3]["source"], "computed");
    sandbox.stdout("census --out listed");
    assert_eq!(sandbox.read("merged/classes.csv"), sandbox.read("listed/classes.csv"));
    sandbox.stdout("count values --checkpoint count");
    assert!(sandbox.refusal("merge count --xlsx").contains("only the results of `census`"));
    assert!(sandbox.refusal("merge a count").contains("belongs to `daybook count"));
}
