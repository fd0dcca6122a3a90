//! The other censuses: reduced and transitive values, and misère play.

use daybook::BigUint;

use crate::headlines::{digits, table};
use crate::sandbox::{Row, Sandbox, rows};

const PAGE: &str = include_str!("../../../../docs/censuses.md");

fn count(options: &str) -> Row {
    rows(&Sandbox::new().stdout(&format!("count {options} --format csv"))).remove(0)
}

fn column(table: &[Row], name: &str) -> Vec<String> {
    table.iter().map(|row| row[name].clone()).collect()
}

#[test]
fn every_term_of_the_manual_is_computed() {
    for row in table(PAGE, "| options |") {
        let terms = row[1..7].iter().map(|term| digits(term.trim_matches('*')));
        for (day, term) in terms.take_while(|term| term.parse::<u64>().is_ok()).enumerate() {
            let found = count(&format!("values --day {day} {}", row[0]));
            assert_eq!([&found["count"], &found["source"]], [&term, "computed"], "{row:?}");
        }
    }
    for row in table(PAGE, "| `daybook count` |") {
        assert_eq!(count(&row[0])["count"], digits(&row[1]), "{row:?}");
    }
}

#[test]
fn the_antichains_of_a_transitive_day_follow_the_values_of_the_day_before() {
    for (day, values) in [0_u32, 1, 4, 18, 176].into_iter().enumerate() {
        let expected: BigUint = (BigUint::from(4_u32) << values) - 2_u32;
        let found = count(&format!("antichains --day {day} --universe transitive"));
        assert_eq!(found["count"], expected.to_string());
    }
    assert_eq!(count("antichains --universe reduced")["count"], "1036");
}

#[test]
fn the_count_of_day_three_lies_within_its_bounds_and_near_its_estimate() {
    for universe in ["all", "dead-ending"] {
        let question = format!("values --day 3 --misere --universe {universe}");
        let exact: f64 = count(&question)["count"].parse().unwrap();
        let ends = |method: &str| {
            let found = count(&format!("{question} {method}"));
            ["lower", "upper"].map(|end| found[end].parse::<f64>().unwrap())
        };
        let [lower, upper] = ends("--bounds");
        assert!(lower < exact && exact < upper, "{lower} {upper}");
        // A sound estimate all but never misses by twice the half-width of its interval.
        let [lower, upper] = ends("--estimate --effort 0");
        let is_near = ((lower + upper) / 2.0 - exact).abs() < upper - lower;
        assert!(is_near && upper < 1.2 * lower, "{lower} {upper}");
    }
}

#[test]
#[ignore = "slow"]
fn the_bounds_of_the_manual_hold_of_those_that_are_computed() {
    for row in table(PAGE, "| `daybook count ... --bounds` |") {
        let found = count(&format!("{} --bounds", row[0]));
        let [lower, upper] = ["lower", "upper"].map(|end| found[end].parse::<BigUint>().unwrap());
        let stated = [format!("2^{}", lower.bits() - 1), format!("2^{}", upper.bits())];
        assert_eq!(stated, [digits(&row[1]), digits(&row[2])]);
    }
}

#[test]
#[ignore = "slow"]
fn day_three_is_recomputed_as_it_is_recorded() {
    let [recorded, computed] =
        ["", " --recompute"].map(|more| count(&format!("values --day 3 --misere{more}")));
    assert_eq!([&recorded["source"], &computed["source"]], ["recorded", "computed"]);
    assert_eq!(recorded["count"], computed["count"]);
}

#[test]
fn the_recorded_second_count_of_day_three_agrees_in_every_part() {
    let sandbox = Sandbox::new();
    sandbox.write("twice.json", include_str!("../../../../data/counts/misere-day-3-verified.json"));
    let merged = sandbox.run("merge twice.json --format csv");
    assert!(merged.stderr.contains("17 of 17"), "{}", merged.stderr);
    assert_eq!(rows(&merged.stdout)[0]["count"], count("values --day 3 --misere")["count"]);
}

#[test]
fn shards_of_a_misere_count_merge_to_the_whole_and_are_no_checkpoint_of_normal_play() {
    let sandbox = Sandbox::new();
    let question = "count antichains --day 2 --estimate --effort 0";
    let misere = "--misere --universe dead-ending";
    for shard in 1..=2 {
        sandbox.stdout(&format!("{question} {misere} --shard {shard}/2 --checkpoint {shard}.json"));
    }
    assert_eq!(
        sandbox.stdout("merge 1.json 2.json"),
        sandbox.stdout(&format!("{question} {misere}"))
    );
    let refusal = sandbox.refusal(&format!("{question} --shard 1/2 --checkpoint 1.json"));
    assert!(refusal.contains("belongs to") && refusal.contains("--misere"), "{refusal}");
}

#[test]
fn a_misere_folder_has_the_order_of_its_day_and_names_that_read_back() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --misere --names --xlsx");
    let today = sandbox.table("out/day-2-misere/summary.csv").remove(2);
    assert_eq!(
        [&today["values"], &today["self_negatives"], &today["comparable_pairs"]],
        ["256", "16", "4235"]
    );
    assert_eq!(today["covers"], sandbox.table("out/day-2-misere/covers.csv").len().to_string());
    let values = sandbox.table("out/day-2-misere/values.csv");
    let line =
        "eval --misere --input out/day-2-misere/values.csv --show value,outcome --format csv";
    for name in ["value", "outcome"] {
        assert_eq!(column(&rows(&sandbox.stdout(line)), name), column(&values, name));
    }
    let manual = [PAGE, include_str!("../../../../docs/files.md")].concat();
    let names = values[0]
        .keys()
        .map(String::as_str)
        .chain(daybook::MisereField::ALL.iter().map(|field| field.name()));
    names.for_each(|name| assert!(manual.contains(&format!("`{name}`")), "{name}"));

    let days =
        rows(&sandbox.stdout("census --misere --universe dead-ending --day 1..2 --format csv"));
    assert_eq!(column(&days, "width"), ["4", "60"]);
    assert_eq!(sandbox.table("out/day-1-dead-ending-misere/values.csv").len(), 4);
}

#[test]
#[ignore = "slow"]
fn impartial_day_five_is_listed_as_the_store_has_it() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --misere --universe impartial --day 5 --out 5");
    let parts = (1..=4).map(|part| sandbox.read(&format!("5/values_{part}.csv")));
    let listed: String = parts.map(|part| part.split_once('\n').unwrap().1.to_owned()).collect();
    assert_eq!(listed.lines().count(), 4_171_780);
    let line = "select --misere --universe impartial --day 5 --format csv \
                --show birthday,outcome,is_nimber,left_option_count,genus --where";
    for (condition, size) in [("id<30000", 30_000), ("id>4170779", 1_000)] {
        let selected = sandbox.stdout(&format!("{line} {condition}"));
        let selected = selected.split_once('\n').unwrap().1;
        assert!(selected.lines().count() == size && listed.contains(selected), "{condition}");
    }
}

#[test]
fn questions_are_answered_under_misere_play() {
    let sandbox = Sandbox::new();
    let answer = |line: &str| rows(&sandbox.run(&format!("{line} --misere --format csv")).stdout);
    let groups = answer("select --by outcome --sort=-values,outcome --limit 3");
    assert_eq!(groups.len(), 3);
    for group in &groups {
        let counted =
            answer(&format!("count values --day 2 --where outcome=={}", group["outcome"]));
        assert_eq!(counted[0]["count"], group["values"]);
    }
    assert_eq!(
        answer("check G+H+K==0 --day 1 --where G!=0")[0]["counterexample"],
        "G = -1, H = 0, K = 0"
    );
}

#[test]
fn what_is_out_of_reach_or_of_the_other_play_is_refused_with_advice() {
    for (line, advice) in [
        ("census --misere --day 3", "count values --day 3 --misere"),
        ("select --misere --universe dicot --day 4", "--bounds"),
        ("census --misere --universe reduced", "belongs to normal play"),
        ("census --universe dead-ending", "give --misere"),
        ("census --misere --report", "no --report"),
        ("census --universe reduced --report", "no --report"),
        ("census --misere --max-options 1,1", "cannot be used with"),
        ("census --universe transitive --day 5", "up to day 4"),
        ("count values --misere --day 4", "the last day for them is 3"),
        ("count values --misere --day 4 --universe dicot", "give --bounds"),
        ("count values --day 5 --universe reduced", "give --bounds"),
        ("count values --day 4294967295 --universe transitive", "the last day for them is 5"),
        ("count antichains --misere --day 1 --below 0", "only under normal play"),
        ("select --misere --where temperature>0", "belongs to normal play"),
        ("check --misere G+H+K==0", "the limit for its kind"),
        ("eval --misere 1/2", "name of normal play"),
        ("eval --misere 1 --show mean", "belongs to normal play"),
        ("eval 1 --show genus", "needs --misere"),
        ("compare --universe impartial 0 0", "needs --misere"),
        ("compare --misere --universe dicot 0 1", "outside the universe"),
    ] {
        let refusal = Sandbox::new().refusal(line);
        assert!(refusal.contains(advice), "{line}: {refusal}");
    }
}
