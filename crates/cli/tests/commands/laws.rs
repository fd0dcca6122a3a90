//! A law from its statement to its reason: one's own lists, day 4, and strategies.

use itertools::Itertools;

use crate::sandbox::{Sandbox, rows};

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
    let refusal = sandbox.refusal("select --input mine.csv --column game --where label==1");
    assert!(refusal.contains("Your column `label`"), "{refusal}");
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
    let row = rows(&run.stdout).remove(0);
    let hot =
        rows(&sandbox.stdout("count values --day 4 --where temperature>2 --format csv")).remove(0);
    assert_eq!(
        (run.status, &row["failures"], row["counterexample"].as_str()),
        (1, &hot["count"], "G = {2|-3}")
    );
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
