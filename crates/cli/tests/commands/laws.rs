//! A law from its statement to its reason: one's own lists, day 4, and strategies.

use expressions::Parse;
use itertools::Itertools;

use crate::sandbox::{Sandbox, rows};

#[test]
fn a_premise_narrows_the_cases_and_a_quantifier_ranges_over_a_day() {
    let sandbox = Sandbox::new();
    let law = "not is_number implies any(X in left_options(G), X - G > -1)";
    assert_eq!(rows(&sandbox.printed("check --format csv", law))[0]["cases"], "1459");
    assert_eq!(
        rows(
            &sandbox.printed("check --misere --day 1 --format csv", "G == 0 implies outcome == N")
        )[0]["cases"],
        "1"
    );
    let halved = rows(
        &sandbox.printed("select --day 2 --format csv --where", "any(H in day(2), H + H == G)"),
    );
    assert_eq!(halved.iter().map(|row| &row["value"]).join(" "), "0 -1 1 -2 {-1|-1} 2 1*");
}

#[test]
fn a_list_or_an_expression_is_a_population_and_a_bad_row_refuses_it() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.csv", "label,game\na,{2|0}\nb,^\nc,1\n");
    assert_eq!(
        sandbox.stdout("select --input mine.csv --column game --where temperature>=0 --format csv"),
        "id,value\n1,{2|0}\n2,^\n"
    );
    assert_eq!(rows(&sandbox.stdout("select --day 2 --from G+H --format csv")).len(), 184);
    let run = sandbox.run(
        "check G>0 --input mine.csv --column game --from G-H --show mean,0-G --limit 2 --format csv",
    );
    let found = rows(&run.stdout)
        .iter()
        .map(|row| format!("{}/{}/{}", row["counterexample"], row["mean"], row["0-G"]))
        .join(" ");
    assert_eq!((run.status, found.as_str()), (1, "G = 0/0/0 G = +-1/0/{1|-1}"), "{}", run.stdout);
    sandbox.write("bad", "1\n1/3\n");
    assert!(sandbox.refusal("check G>0 --input bad").contains("line 2"));
    assert!(sandbox.refusal("check G>0 --show G+H").contains("the law does not have"));
    assert!(sandbox.refusal("select --from G>0").contains("a value is expected"));
}

#[test]
fn show_takes_expressions_in_every_command() {
    let sandbox = Sandbox::new();
    for line in ["eval {2|0}", "play toppling-dominoes bbbr", "select --day 3 --where G=={2|0}"] {
        let row =
            rows(&sandbox.stdout(&format!(
                "{line} --show Mean,G+G==2·mean,max(0,temperature)/2 --format csv"
            )))
            .remove(0);
        assert_eq!(
            [&row["mean"], &row["G+G==2·mean"], &row["max(0,temperature)/2"]],
            ["1", "true", "0.5"],
            "{line}"
        );
    }
    assert!(sandbox.stdout("eval * --misere --show outcome(G+G)").ends_with("N\n"));
}

#[test]
fn the_record_decides_a_law_on_all_of_day_four() {
    let sandbox = Sandbox::new();
    assert!(sandbox.stdout("check temperature(G)<=3 --day 4").contains("exact"));
    let run = sandbox.run("check temperature(G)<=2 --day 4 --format csv");
    let (row, hot) = (
        rows(&run.stdout).remove(0),
        rows(&sandbox.stdout("count values --day 4 --where temperature>2 --format csv")).remove(0),
    );
    assert_eq!(
        (run.status, &row["failures"], row["counterexample"].as_str()),
        (1, &hot["count"], "G = {2|-3}")
    );
}

#[test]
fn any_other_law_is_searched_and_its_counterexample_shrunk() {
    let sandbox = Sandbox::new();
    for population in ["--day 4", "--sample 3"] {
        let run = sandbox.run(&format!("check left_option_count<6 {population} --show left_option_count,right_option_count --limit 1 --format csv"));
        let row = rows(&run.stdout).remove(0);
        assert!(run.status == 1 && run.stderr.contains("draws"), "{}", run.stderr);
        assert!(row["left_option_count"] == "6" && row["right_option_count"].len() == 1, "{row:?}");
    }
}

#[test]
fn every_move_of_a_strategy_keeps_its_winner_and_the_verdict_is_the_comparison() {
    let store = value_core::Store::new();
    for (a, b) in ["^^", "*2", "{2|0}", "{1|*}", "1/2", "tiny(1)"]
        .into_iter()
        .cartesian_product(["0", "*", "+-1", "^"])
    {
        let explanation =
            daybook::explain(&format!("{a} > {b}"), daybook::Spelling::Ascii).unwrap();
        let is_greater = store.compare(store.parse(a).unwrap(), store.parse(b).unwrap())
            == Ok(daybook::Relation::Greater);
        assert_eq!(explanation.text.starts_with("It holds"), is_greater);
        for row in (0..explanation.table.len())
            .map(|row| explanation.table.map_row(row, |cell| cell.to_string()))
        {
            let outcome = store.outcome(store.parse(&row[3]).unwrap()).letter();
            assert!(
                [&row[4][..1], if row[2] == row[4] { "P" } else { "N" }].contains(&outcome),
                "{a} > {b}: {row:?}"
            );
        }
    }
}

#[test]
fn a_position_is_opened_and_played_out() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .stdout(r#"explain domineering("...|...")+1"#)
            .starts_with(r#"domineering("...|...") = {"#)
    );
    for (played, winners) in [
        ("nim 3,4,5", "Left"),
        ("domineering 2x3", "Left Right"),
        (r#"--sum nim("2")+{3|0}+{1|-1}"#, "Left Left"),
        ("hackenbush r", "Right Right"),
    ] {
        let line = rows(&sandbox.stdout(&format!("play {played} --line --format csv")));
        assert_eq!(
            line.iter().filter_map(|row| row["note"].rsplit(' ').nth(1)).join(" "),
            winners,
            "{played}"
        );
    }
    assert!(sandbox.refusal("play nim 3 --line --misere").contains("cannot be used"));
}
