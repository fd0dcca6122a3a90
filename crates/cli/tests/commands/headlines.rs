//! The figures in the tables of the README and the manual, to the last digit.

use daybook::BigUint;

use crate::sandbox::{Row, Sandbox, rows};

const README: &str = include_str!("../../../../README.md");
const CENSUS: &str = include_str!("../../../../docs/census.md");
const DAY_FOUR: &str = include_str!("../../../../docs/day-four.md");
const ESSAYS: &str = include_str!("../../../../docs/essays.md");
const SAMPLING: &str = include_str!("../../../../docs/counting.md");
const SWEEPS: &str = include_str!("../../../../docs/sweeps.md");
const BOUNDS: &str = include_str!("../../../../data/counts/values-day-4-bounds.json");
const ESTIMATE: &str = include_str!("../../../../data/counts/values-day-4-estimate.json");
const CLAIMS: &str = include_str!("../../../../data/claims.csv");

/// The rows of the table whose header starts with `start`, without backquotes.
pub fn table(page: &str, start: &str) -> Vec<Vec<String>> {
    let lines = page.lines().skip_while(|line| !line.starts_with(start)).skip(2);
    let cells = |line: &str| {
        let cells = line.replace('`', "").replace("\\|", "¦");
        cells.trim_matches('|').split('|').map(|cell| cell.trim().replace('¦', "|")).collect()
    };
    let rows: Vec<_> = lines.take_while(|line| line.starts_with('|')).map(cells).collect();
    assert!(!rows.is_empty(), "no table starts with {start}");
    rows
}

pub fn digits(figure: &str) -> String {
    figure.replace(',', "")
}

/// The numbers in a cell, with their powers of ten as in `1.5e40`.
fn numbers(cell: &str) -> Vec<String> {
    let cell = digits(cell).replace("·10^", "e").replace('−', "-");
    let words = cell.split([' ', '(', ')', '%']);
    words.filter(|word| word.parse::<f64>().is_ok()).map(str::to_owned).collect()
}

/// Whether `figure` gives `stated` when it is rounded, one way or the other.
fn rounds_to(figure: &str, stated: &str) -> bool {
    let (mantissa, power) = stated.split_once('e').unwrap_or((stated, "0"));
    let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let unit = 10_f64.powi(power.parse::<i32>().unwrap() - decimals as i32);
    let stated: f64 = stated.parse().unwrap();
    figure.replace('_', "").parse().is_ok_and(|figure: f64| (figure - stated).abs() < unit)
}

/// Holds the cells `estimate` and `interval` to a row. The interval has the estimate's power of ten.
fn assert_estimate(estimate: &str, interval: &str, figures: [&String; 3]) {
    let estimate = numbers(estimate).remove(0);
    let power = estimate.find('e').map_or("", |at| &estimate[at..]);
    let [lower, upper] = numbers(interval).try_into().unwrap();
    let stated = [estimate.clone(), lower + power, upper + power];
    let agree = figures.iter().zip(&stated).all(|(figure, stated)| rounds_to(figure, stated));
    assert!(agree, "{stated:?} for {figures:?}");
}

fn summary(options: &str) -> Vec<Row> {
    let mut days = rows(&Sandbox::new().stdout(&format!("census {options} --format csv")));
    days.iter_mut().flat_map(Row::values_mut).for_each(|cell| cell.retain(|c| c != '_'));
    days
}

fn column(label: &str) -> String {
    let label = label.split(',').next().unwrap();
    label.strip_suffix(" values").unwrap_or(label).replace(" 0", " zero").replace([' ', '-'], "_")
}

#[test]
fn the_tables_of_the_days_are_those_of_the_census() {
    let days = summary("--day 4");
    for (page, start, first) in
        [(README, "| born by day |", 0), (CENSUS, "| day |", 0), (DAY_FOUR, "| born by day 4 |", 4)]
    {
        for row in table(page, start) {
            for (day, figure) in days[first..].iter().zip(&row[1..]) {
                assert_eq!(day[&column(&row[0])], digits(figure), "{row:?}");
            }
        }
    }
    let levels = days[4]["values"].parse::<BigUint>().unwrap() * 2_u32 + 1_u32;
    let terms: Vec<_> =
        table(DAY_FOUR, "| entry |").into_iter().map(|row| row[3].clone()).collect();
    let [values, new, infinitesimals] =
        ["values", "new_values", "infinitesimals"].map(|column| days[4][column].clone());
    assert_eq!(terms, [values, new, levels.to_string(), infinitesimals]);
}

#[test]
fn the_counts_of_day_four_are_those_of_its_census() {
    let today = summary("--day 4").remove(4);
    for (subject, column) in [
        ("values --day 4", "values"),
        ("self-negatives --day 4", "self_negatives"),
        ("antichains --day 3", "option_sets"),
        ("values --day 4 --universe all-small", "all_small"),
    ] {
        let count = rows(&Sandbox::new().stdout(&format!("count {subject} --format csv")));
        assert_eq!(count[0]["count"], today[column], "{subject}");
    }
}

fn assert_corners(is_wanted: impl Fn(u64) -> bool) {
    let mut stated = table(CENSUS, "| `--day 4 --max-options` |");
    stated.retain(|row| is_wanted(digits(&row[1]).parse().unwrap()));
    assert!(!stated.is_empty());
    for row in stated {
        let corner = summary(&format!("--day 4 --max-options {}", row[0])).remove(4);
        assert_eq!([&corner["forms"], &corner["values"]], [&digits(&row[1]), &digits(&row[2])]);
    }
}

#[test]
fn the_small_corners_of_day_four_have_their_counts() {
    assert_corners(|forms| forms < 1 << 40);
}

#[test]
#[ignore = "slow"]
fn the_large_corners_of_day_four_have_their_counts() {
    assert_corners(|forms| forms >= 1 << 40);
}

#[test]
fn the_universes_have_their_counts() {
    for row in table(CENSUS, "| `--universe` |") {
        let stated = row[3].split(", ").take_while(|figure| !figure.starts_with("see"));
        for (day, figure) in stated.enumerate() {
            let line = format!("count values --day {day} --universe {} --format csv", row[0]);
            assert_eq!(rows(&Sandbox::new().stdout(&line))[0]["count"], digits(figure), "{line}");
        }
    }
}

/// Each number and each value that a row of the manual gives is in its claim.
#[test]
fn the_corrections_of_the_essays_are_those_on_record() {
    let mut claims = rows(&CLAIMS.replace('_', ""));
    claims.retain(|claim| ["refuted", "sharpened"].contains(&claim["finding"].as_str()));
    let stated = table(ESSAYS, "| essay |");
    assert_eq!(stated.len(), claims.len());
    for (row, claim) in stated.iter().zip(&claims) {
        assert_eq!([&row[0], &row[1]], [&claim["essay"], &claim["finding"]]);
        let whole = claim.values().cloned().collect::<String>();
        let words = row[2].split(' ').map(|word| word.trim_end_matches(['.', ',', '"']));
        for figure in
            words.filter(|word| word.contains(|c: char| c.is_ascii_digit()) && !word.contains(']'))
        {
            assert!(whole.contains(figure), "{figure} in {row:?}");
        }
    }
}

#[test]
fn the_estimates_and_bounds_of_day_four_are_those_on_record() {
    let sandbox = Sandbox::new();
    let recorded = |ledger: &str| {
        sandbox.write("record.json", ledger);
        rows(&sandbox.stdout("merge record.json --format csv")).remove(0)
    };
    let (bounds, stated) = (recorded(BOUNDS), table(DAY_FOUR, "| `count values --day 4 --b"));
    assert!(rounds_to(&bounds["lower"], &numbers(&stated[0][1])[0]));
    assert!(rounds_to(&bounds["upper"], &numbers(&stated[0][2])[0]));
    let (row, stated) = (recorded(ESTIMATE), table(DAY_FOUR, "| `daybook count ... --e"));
    assert_estimate(&stated[0][1], &stated[0][2], [&row["count"], &row["lower"], &row["upper"]]);

    sandbox.stdout("census --day 4 --out four");
    let mut figures = sandbox.table("four/estimates.csv");
    figures.extend(rows(include_str!("../../../../data/counts/sample-day-4.csv")));
    let estimates = |statistic: &str| {
        let is_it = |row: &&Row| row["statistic"] == statistic && !row["estimate"].is_empty();
        let row = figures.iter().find(is_it).unwrap();
        [&row["estimate"], &row["lower"], &row["upper"]]
    };
    let [order, typical] = [DAY_FOUR, SAMPLING].map(|page| table(page, "| | estimate |"));
    for (stated, statistic) in [
        (&order[0], "comparable_pairs"),
        (&order[1], "fullest_level"),
        (&typical[0], "mean_options_of_wider_side"),
        (&typical[1], "mean_options_of_narrower_side"),
        (&typical[2], "mean_levels_from_middle"),
    ] {
        assert_estimate(&stated[1], &stated[2], estimates(statistic));
    }
    assert!(rounds_to(estimates("middle_level")[2], &numbers(&order[2][2])[0]));
}

#[test]
fn the_comparable_shares_of_day_four_are_those_on_record() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 4 --out four");
    let real = |cell: &str| cell.replace('_', "").parse::<f64>().unwrap();
    let pairs = real(&sandbox.table("four/summary.csv")[4]["pairs"]);
    let whole_day = sandbox.table("four/estimates.csv");
    let by_outcomes = sandbox.table("four/comparability.csv");
    for stated in table(DAY_FOUR, "| outcomes | exact |") {
        // The shares come in the order of the manual's columns.
        let mut shares = Vec::new();
        for row in &whole_day {
            if stated[0] == "all" && row["statistic"] == "comparable_pairs" {
                let cells = [&row["estimate"], &row["lower"], &row["upper"]].into_iter();
                shares.extend(cells.filter(|cell| !cell.is_empty()).map(|cell| real(cell) / pairs));
            }
        }
        for row in by_outcomes.iter().filter(|row| row["day"] == "4") {
            if stated[0] == format!("{} and {}", row["outcome_a"], row["outcome_b"]) {
                let cells = [&row["share"], &row["share_lower"], &row["share_upper"]].into_iter();
                shares.extend(cells.filter(|cell| !cell.is_empty()).map(|cell| real(cell)));
            }
        }
        let per_cents = numbers(&stated[1..].join(" "));
        assert_eq!(shares.len(), per_cents.len(), "{stated:?}");
        for (share, per_cent) in shares.iter().zip(&per_cents) {
            assert!(rounds_to(&(100.0 * share).to_string(), per_cent), "{share} in {stated:?}");
        }
    }
}

#[test]
fn the_figures_of_the_sweeps_are_those_on_record() {
    let claims = rows(CLAIMS);
    for row in table(SWEEPS, "| essay | figure |") {
        for (caps, cell) in [("low caps", &row[3]), ("high caps", &row[4])] {
            let is_meant = |claim: &&Row| claim["essay"] == row[0] && claim["note"].contains(caps);
            let is_given = |number: &String| {
                let gives = |claim: &Row| rounds_to(&claim["computed"], number);
                claims.iter().filter(is_meant).any(gives)
            };
            let share = format!("falls in {}", cell.replace(" of ", " of the "));
            let is_noted = claims.iter().filter(is_meant).any(|it| it["note"].contains(&share));
            assert!(is_noted || numbers(cell).iter().all(is_given), "{row:?}");
        }
    }
    let witnesses = rows(include_str!("../../../../data/witnesses/day-3.csv"));
    for row in table(SWEEPS, "| vertices, at most |") {
        let day = if row[1].ends_with("day 2") { "2" } else { "3" };
        let is_reached = |witness: &&Row| {
            witness["ruleset"] == "digraph-placement"
                && witness["size"] <= row[0]
                && *witness["birthday"] <= *day
        };
        assert_eq!(witnesses.iter().filter(is_reached).count().to_string(), numbers(&row[1])[0]);
    }
}

/// By Burnside's lemma, over the permutations that add cycles no longer than the last of `cycles`.
fn coloured_digraphs(vertices: u32, cycles: &[u32]) -> f64 {
    if vertices == 0 {
        let gcd = |a: u32, b: u32| {
            (1..=a).rfind(|&d| a.is_multiple_of(d) && b.is_multiple_of(d)).unwrap()
        };
        // A vertex's colour counts as an arc from it to itself.
        let orbits: u32 = cycles.iter().flat_map(|&a| cycles.iter().map(move |&b| gcd(a, b))).sum();
        return f64::from(orbits).exp2();
    }
    let with = |length: u32| {
        let alike = 1 + cycles.iter().filter(|&&other| other == length).count() as u32;
        coloured_digraphs(vertices - length, &[cycles, &[length]].concat())
            / f64::from(length * alike)
    };
    (1..=vertices.min(*cycles.last().unwrap_or(&vertices))).map(with).sum()
}

#[test]
fn the_digraphs_on_twelve_vertices_are_fewer_than_the_values_of_day_four() {
    assert_eq!(coloured_digraphs(3, &[]).round(), 104.0);
    let digraphs: f64 = (0..=12).map(|vertices| coloured_digraphs(vertices, &[])).sum();
    assert!((4.6e34..4.7e34).contains(&digraphs) && SWEEPS.contains("under 4.7·10^34"));
}
