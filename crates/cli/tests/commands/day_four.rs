//! `daybook census --day 4`, and the tables that it shares with the listed days.

use daybook::jobs::Task;
use daybook::{Run, UNWATCHED};

use crate::sandbox::{Sandbox, rows};

#[test]
fn a_range_of_days_writes_each_folder_and_says_which_day_is_recorded() {
    let sandbox = Sandbox::new();
    let summary = rows(&sandbox.stdout("census --day 0..4 --format csv"));
    let sources: Vec<_> = summary.iter().map(|row| row["source"].as_str()).collect();
    assert_eq!(sources, ["computed", "computed", "computed", "computed", "recorded"]);
    for day in 1..=4 {
        for name in ["outcomes", "stops", "temperatures", "shadows", "classes"] {
            assert!(!sandbox.table(&format!("out/day-{day}/{name}.csv")).is_empty());
        }
    }
    let unknown: Vec<_> =
        summary[4].iter().filter(|(_, cell)| cell.is_empty()).map(|(column, _)| column).collect();
    assert_eq!(unknown, ["comparable_pairs", "max_left", "max_right", "width"]);
}

#[test]
fn day_four_says_that_it_is_recorded_and_keeps_estimates_apart() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.stdout("census --day 4 --xlsx --report --names");
    assert!(stdout.contains("Day 4 is recorded"), "{stdout}");
    assert!(stdout.contains("middle level is not its widest"), "{stdout}");
    assert!(sandbox.read("out/day-4/report.html").contains("4, exact and recorded"));

    let estimates = sandbox.table("out/day-4/estimates.csv");
    for rows in estimates.chunk_by(|a, b| a["statistic"] == b["statistic"]) {
        if let [bounds, estimate] = rows {
            assert_eq!([&bounds["kind"], &estimate["kind"]], ["bounds", "estimate"]);
            let is_of_pairs = estimate["statistic"] == "comparable_pairs";
            assert_eq!(estimate["draws"] == "1000000", !is_of_pairs);
        }
    }
    let levels = estimates.iter().filter(|row| row["statistic"].starts_with("level_"));
    assert_eq!(levels.count(), 2 * 2949);
}

#[test]
fn the_comparability_of_day_four_follows_the_listed_days_and_marks_each_figure() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 3..4 --report");
    let listed = sandbox.table("out/day-3/comparability.csv");
    let counted = sandbox.table("out/day-4/comparability.csv");
    for (listed, counted) in listed.iter().zip(&counted) {
        assert!(listed.iter().all(|(column, cell)| counted[column] == *cell), "{counted:?}");
        assert_eq!(counted["kind"], "exact");
    }
    let own = counted[listed.len()..].iter();
    let marks: Vec<_> = own
        .map(|row| format!("{}{} {}", row["outcome_a"], row["outcome_b"], row["kind"]))
        .collect();
    assert_eq!(
        marks.join(", "),
        "LL bounds, LL estimate, LR exact, LP exact, LN bounds, LN estimate, RR bounds, RR estimate, \
         RP exact, RN bounds, RN estimate, PP exact, PN exact, NN bounds, NN estimate"
    );
    assert!(sandbox.read("out/day-4/clouds.svg").contains("The high cloud"));
}

#[test]
fn comparable_pairs_are_counted_exactly_until_day_three_and_under_no_condition() {
    let sandbox = Sandbox::new();
    let counts = rows(&sandbox.stdout("count comparable-pairs --day 2..3 --format csv"));
    assert_eq!([&counts[0]["count"], &counts[1]["count"]], ["179", "653173"]);
    assert!(sandbox.refusal("count comparable-pairs --day 4").contains("give --bounds"));
    assert!(sandbox.refusal("count comparable-pairs --where G>0").contains("a condition counts"));
}

#[test]
#[ignore = "slow"]
fn a_shard_of_day_four_writes_its_jobs_to_its_checkpoint() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 4 --recompute --shard 860/1000 --checkpoint shard --quiet");
    let shard: serde_json::Value = serde_json::from_str(&sandbox.read("shard")).unwrap();
    assert_eq!(shard["contents"]["results"].as_object().unwrap().len(), 6);
}

#[test]
fn the_shards_of_a_counted_census_merge_into_a_folder_and_with_no_other_run() {
    let sandbox = Sandbox::new();
    let survey = Run::new(&Task::Survey { day: 3 }, UNWATCHED).unwrap();
    for (name, shard) in [("a", "1/2"), ("b", "2/2")] {
        let mut ledger =
            survey.ledger(shard.parse().unwrap()).kept_in(&sandbox.path(name)).unwrap();
        survey.run(&mut ledger, UNWATCHED).unwrap();
    }
    assert!(sandbox.stdout("merge a b --out merged").contains("1,474"));
    assert_eq!(sandbox.table("merged/summary.csv")[3]["source"], "computed");
    sandbox.stdout("census --out listed");
    assert_eq!(sandbox.read("merged/classes.csv"), sandbox.read("listed/classes.csv"));
    sandbox.stdout("count values --checkpoint count");
    assert!(sandbox.refusal("merge count --xlsx").contains("only the results of `census`"));
    assert!(sandbox.refusal("merge a count").contains("belongs to `daybook count"));
}
