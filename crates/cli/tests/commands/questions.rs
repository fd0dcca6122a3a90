//! `daybook select`, `check` and `count --where`.

use crate::sandbox::{Row, Run, Sandbox, rows};

/// The arguments of `line` are parted by ` ; ` where one has spaces in it.
fn run(line: &str) -> Run {
    let (plain, spaced) = line.split_once(" ; ").unwrap_or((line, ""));
    let arguments = plain.split(' ').chain(spaced.split(" ; ").filter(|part| !part.is_empty()));
    Sandbox::new().run_with(&arguments.collect::<Vec<_>>(), b"")
}

fn table(line: &str) -> Vec<Row> {
    let run = run(&format!("--format csv {line}"));
    assert!(run.status < 2, "{line}: {}", run.stderr);
    rows(&run.stdout)
}

fn column(table: &[Row], name: &str) -> Vec<String> {
    table.iter().map(|row| row[name].clone()).collect()
}

#[test]
fn a_selection_is_sorted_limited_and_headed_by_its_items() {
    let found = table(
        "select --day 2 --sort=-temperature,id --limit 2 --show ; Temperature, max(G,G), -G,rank,covers,covered_by",
    );
    assert_eq!(column(&found, "value"), ["{1|-1}", "{0|-1}"]);
    assert_eq!(
        ["id", "temperature", "'-G", "rank", "covers", "covered_by"]
            .map(|name| &found[1][name][..]),
        ["5", "0.5", "{1|0}", "2", "1", "2"]
    );
}

#[test]
fn a_law_that_fails_exits_with_one_and_shows_its_simplest_counterexamples_first() {
    let failed = run("check --day 2 --limit 2 ; G <= H or H <= G");
    assert_eq!(
        (failed.status, failed.stdout.lines().skip(1).collect::<Vec<_>>()),
        (1, vec!["  G = 0, H = *", "  G = *, H = 0"])
    );
    let row = &table("check --day 2 ; G <= H or H <= G")[0];
    assert_eq!(
        ["cases", "failures", "counterexample"].map(|name| &row[name][..]),
        ["484", "104", "G = 0, H = *"]
    );
}

#[test]
fn an_answer_from_draws_says_that_it_is_a_sample() {
    for line in [
        "select --sample 3 --show outcome",
        "check birthday<=4 --day 4 --sample 3 --seed 2 --format csv",
    ] {
        let run = run(line);
        assert!(
            run.status == 0 && (run.stdout + &run.stderr).contains("a sample of 3 uniform draws"),
            "{line}"
        );
    }
}

#[test]
fn day_four_is_counted_exactly_where_the_record_decides_and_by_estimate_elsewhere() {
    let count = |line: &str| table(&format!("count values --day 4 {line}")).remove(0);
    let exact = count("--where temperature==1/2");
    let estimate = count("--estimate --effort 0 --where temperature(-G)==1/2");
    assert_eq!(
        [&exact["kind"], &exact["source"], &estimate["kind"]],
        ["exact", "recorded", "estimate"]
    );
    let real = |row: &Row, name: &str| row[name].parse::<f64>().unwrap();
    assert!(
        (real(&exact, "count") - real(&estimate, "count")).abs()
            < real(&estimate, "upper") - real(&estimate, "lower")
    );
    assert_eq!(count("--where is_number")["count"], "31");
    assert_eq!(count("--where G>0")["count"], count("--where outcome==R")["count"]);
}

#[test]
fn a_question_that_cannot_be_answered_says_why_and_what_would_work() {
    for (line, cause) in [
        ("count values --day 4 --where order==2", "needs --estimate"),
        ("count antichains --where G>0", "values or self-negatives"),
        ("check G+H+K==K+H+G", "3202524424 cases"),
        ("select --day 4", "--sample K"),
        ("select --where G", "quotation marks"),
        ("select --where is_hot", "thermal_class == hot"),
        ("select --day 4 --max-options 2,1", "smaller --max-options"),
        ("select --forms subsets", "--forms antichains"),
        ("select --show temprature", "did you mean `temperature`?\n  temprature\n  ^"),
        ("select --day 4 --max-options 1,1 --where rank>3", "needs the order"),
        ("eval 1<2 --show mean", "no game value"),
    ] {
        let run = run(line);
        assert!(run.status == 2 && run.stderr.contains(cause), "{line}: {}", run.stderr);
    }
}

#[test]
fn the_calculator_takes_conditions_positions_and_files_of_pairs() {
    let answers = run(
        r#"eval ^>0 outcome(*) domineering("..|..") position("subtraction:1,3,4","10") join(0,*,2) toads_and_frogs("T.F")"#,
    );
    assert_eq!(answers.stdout, "true\nN\n+-1\n*\n1/2\n*\n", "{}", answers.stderr);
    assert_eq!(
        table("eval {3||2|1} --show ; mean, breakpoints")[0]["breakpoints"],
        "Left (0, 3) (3/4, 9/4); Right (0, 2) (1/2, 2) (3/4, 9/4)"
    );

    let sandbox = Sandbox::new();
    sandbox.write("pairs.csv", "Pairs\nA;B\n^;*\n2-Jan;0\n1Tiny(2);1\n");
    let compared = sandbox.run("compare --input pairs.csv --format csv");
    assert_eq!(
        (compared.status, column(&rows(&compared.stdout), "relation")),
        (1, vec!["confused".into(), "greater".into()])
    );
    assert!(
        compared.stderr.contains("line 4") && compared.stderr.contains("date"),
        "{}",
        compared.stderr
    );
    sandbox.stdout("eval +-1 {3||2|1} --thermograph both.svg");
    assert!(
        ["±1: mean 0", "mean 9/4"].iter().all(|label| sandbox.read("both.svg").contains(label))
    );
    assert!(sandbox.stdout("completions bash").contains("--max-options"));
}

#[test]
fn only_an_answer_for_every_case_says_that_a_law_holds() {
    for (line, verdict, first_words, status) in [
        ("check G==G", "holds", "It holds", 0),
        ("check G<4 --day 4", "fails", "It fails", 1),
        ("check --day 4 ; is_nimber implies G == -G", "undecided", "Undecided", 3),
        ("check --sample 3 ; is_nimber or G - G == 0", "undecided", "Undecided", 0),
        ("check G<0 --where G>9", "undecided", "Undecided", 1),
    ] {
        let printed = run(line);
        assert!(printed.stdout.starts_with(first_words), "{line}: {}", printed.stdout);
        assert_eq!(printed.status, status, "{line}");
        assert_eq!(rows(&run(&format!("--format csv {line}")).stdout)[0]["verdict"], verdict);
    }
}

#[test]
fn pairs_forms_and_totals_are_options_of_select() {
    assert_eq!(table("select --day 2 --pairs distinct --where ; G <> H").len(), 52);
    assert_eq!(
        table("select --day 2 --where ; {left_options(G), H | right_options(G)} == G").len(),
        283
    );
    assert_eq!(table("select --day 2 --forms subsets --where depth>birthday").len(), 24);
    assert_eq!(table("select --day 2 --forms subsets --total dominated_count")[0]["total"], "480");
}
