//! `eval`, `compare`, `join`, `meet` and `explain`.

use std::process::{Command, Stdio};

use crate::sandbox::{BINARY, Sandbox, rows};

#[test]
fn eval_prints_one_value_a_line_whatever_the_signs() {
    let sandbox = Sandbox::new();
    let stdout =
        sandbox.stdout("eval -1/2 -{1|0} --quiet --1 -v {2*|-2*} -heat(*,1) --threads 1 -- -^");
    assert_eq!(stdout, "-1/2\n{0|-1}\n1\n^\n+-(2*)\n+-1\nv\n");
    assert_eq!(sandbox.stdout("--spelling unicode eval -1v*"), "−1↓∗\n");
}

#[test]
fn every_field_is_shown_in_csv() {
    let fields = "value,id,birthday,outcome,left_options,right_options,left_stop,right_stop,mean,\
        temperature,reduced,atomic_weight,left_incentives,right_incentives";
    let stdout =
        Sandbox::new().stdout(&format!("eval v* {{3||2*|1}} -1/2 --show {fields} --format csv"));
    assert_eq!(
        stdout.lines().collect::<Vec<_>>(),
        [
            &format!("expression,{fields}"),
            "v*,v*,8,2,N,0,\"0; *\",0,0,0,0,0,-1,^*,\"v*; v\"",
            "{3||2*|1},{3|{2*|1}},,5,L,3,{2*|1},3,2,2.25,0.75,{3|{2|1}},,{{2|1*}|0},\"{1*,{2|1*}|0}\"",
            "'-1/2,{-1|0},9,2,R,-1,0,-0.5,-0.5,-0.5,-0.5,{-1|0},,{-1|0},{-1|0}",
        ]
    );
}

#[test]
fn json_is_typed_and_has_the_short_names() {
    let stdout =
        Sandbox::new().stdout("eval +-1 9007199254740993 --show value,id,mean --format json");
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&stdout).unwrap(),
        serde_json::json!([
            {"expression": "+-1", "value": "+-1", "id": 13, "mean": 0},
            {"expression": "9007199254740993", "value": "9007199254740993", "id": null, "mean": "9007199254740993"},
        ])
    );
}

#[test]
fn no_csv_cell_starts_a_formula_and_every_name_reads_back() {
    let sandbox = Sandbox::new();
    let expressions = "+-1 -1* -1*99999 -3 {-1,-1*|-5} 1/2 1234567890123456789 +1";
    let stdout = sandbox.stdout(&format!("eval {expressions} --show value,left_stop --format csv"));
    let lists = sandbox.stdout("eval {-1,-1*|-5} --show left_options --format csv");
    for cell in rows(&stdout).iter().chain(&rows(&lists)).flat_map(|row| row.values()) {
        assert!(!cell.starts_with(['=', '+', '-', '@']) || cell.parse::<f64>().is_ok(), "{cell}");
    }
    sandbox.write("answers.csv", &stdout);
    for column in ["expression", "value"] {
        let again = sandbox.stdout(&format!("eval --input answers.csv --column {column}"));
        assert_eq!(again, sandbox.stdout(&format!("eval {expressions}")));
    }
}

#[test]
fn an_error_points_at_the_character() {
    let refusal = Sandbox::new().refusal("eval {↑|1/3}");
    assert!(refusal.ends_with("must be a power of two\n  {↑|1/3}\n     ^\n"), "{refusal}");
}

#[test]
fn compare_join_and_meet_print_one_answer() {
    let sandbox = Sandbox::new();
    for (line, answer) in [
        ("compare -1 -1/2", "<"),
        ("compare ^ 0", ">"),
        ("compare *+* 0", "="),
        ("compare ^ *", "<>"),
        ("join 0 * --day 1", "1"),
        ("join 0 * --day 2", "1/2"),
        ("meet -1 -1* --day 2", "-2"),
        ("meet 1 1 --day 9", "1"),
    ] {
        assert_eq!(sandbox.stdout(line), format!("{answer}\n"), "{line}");
    }
    assert!(sandbox.refusal("join 0 1/8 --day 3").contains("born on day 4"));
    assert!(sandbox.refusal("join 0 * --day 5").contains("up to day 4"));
}

#[test]
fn explain_gives_the_comparison_behind_each_step() {
    assert_eq!(
        Sandbox::new().stdout("explain {^,*|^,0}"),
        "{*,^|0,^}
  delete Right's ^: dominated by 0, since ^ >= 0
  = {*,^|0}
  bypass Left's ^: reversible through Right's answer *, since * <= {*,^|0}
  = {0,*|0}
  = ^*

value: ^*
"
    );
}

#[test]
fn a_thermograph_goes_to_the_file_that_is_named() {
    let sandbox = Sandbox::new();
    sandbox.stdout("eval {3||2|1} --thermograph plots/one.svg");
    assert!(sandbox.read("plots/one.svg").contains("mean 9/4, temperature 3/4"));
    assert!(sandbox.refusal("eval 0 --thermograph values.csv").contains(".svg"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("many.txt", &"{1|0}\n".repeat(100_000));
    for format in ["table", "csv", "json"] {
        let mut command = Command::new(BINARY);
        command
            .args(["eval", "--input", "many.txt", "--format", format])
            .current_dir(sandbox.path(""));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(0));
        assert_eq!(output.stderr, b"");
    }
}

#[test]
fn explain_reduces_a_small_sum_and_calls_a_large_one_arithmetic() {
    let sandbox = Sandbox::new();
    assert!(sandbox.stdout("explain *+*").starts_with("{*|*}\n  bypass Left's *"));
    assert!(sandbox.stdout("explain *1000+*3").contains("arithmetic"));
    assert!(sandbox.stdout("explain {1|0}").starts_with("No option is dominated or reversible."));
}

#[test]
fn latex_in_csv_keeps_fractions_and_starts_no_formula() {
    let csv = Sandbox::new().stdout("eval 1/2 -1/2 -1* -2 --spelling latex --format csv");
    let values: Vec<_> = rows(&csv).iter().map(|row| row["value"].clone()).collect();
    assert_eq!(values, [r"\frac{1}{2}", r"{-\frac{1}{2}}", r"{-1{\ast}}", "-2"]);
}
