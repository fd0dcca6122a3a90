//! `eval --input`: what is printed and how the command ends. The crate `tables` tests how files are read.

use crate::sandbox::{Run, Sandbox, rows};

const VALUES: &str = "1/2\n^*\n+-1\n";

fn eval(bytes: impl AsRef<[u8]>, options: &[&str]) -> Run {
    Sandbox::new().run_with(&[&["eval", "--input", "-"], options].concat(), bytes.as_ref())
}

#[test]
fn each_row_of_a_table_or_a_list_is_answered_with_its_value() {
    for bytes in [
        &b"name,expression\nmoiti\xE9,\xBD\nx,^*\ny,\xB11\n"[..],
        b"# id,value\n1,0|1\n2,\"0,*|0\"\n3,1|-1\n",
        b"(1/2)\n0,*|0\n'+-1\n",
        b"5.00E-01\n{0,*|0}\n+-1\n",
    ] {
        let run = eval(bytes, &[]);
        assert_eq!((run.status, run.stdout.as_str(), run.stderr.as_str()), (0, VALUES, ""));
    }
}

#[test]
fn a_bad_row_is_reported_with_its_line_and_the_others_are_answered() {
    let run = eval("name,game\nx,1/2\na,2-Jan\nb,^*\nc,1/3\ng,+-1\n", &["--column", "game"]);
    assert_eq!((run.status, run.stdout.as_str()), (1, VALUES));
    for message in ["line 3: `2-Jan` is a date", "line 5: `1/3` at column 1"] {
        assert!(run.stderr.contains(message), "{message} in {}", run.stderr);
    }
}

#[test]
fn a_first_line_that_is_no_value_is_reported_rather_than_taken_for_a_header() {
    for (text, message) in
        [("1/2 junk, more junk\n*\n", "line 1: `junk`"), ("game\n*\n", "give --column game")]
    {
        let run = eval(text, &[]);
        assert_eq!((run.status, run.stdout.as_str()), (1, "*\n"), "{text}");
        assert!(run.stderr.contains(message), "{message} in {}", run.stderr);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_the_cause() {
    for (bytes, options, cause) in [
        ("name,value\nhalf,1/2\n", &["--column", "game"][..], "no column is headed `game`"),
        ("name,game\nhalf,1/2\n", &[], "name a column with --column"),
        ("1\n2\n3\n", &["--column", "1"], "not a position"),
        ("# id,value\n7,1|0\n8,2|0\n", &[], "ambiguous: line 1"),
        ("PK\x03\x04rest", &[], "workbook"),
        ("\x7fELF\0\0\0\0\0\0\0\0", &[], "not text"),
        ("\n\n", &[], "nothing to answer"),
    ] {
        let run = eval(bytes, options);
        assert!(run.status == 2 && run.stderr.contains(cause), "{cause} in {}", run.stderr);
    }
    assert!(Sandbox::new().refusal("eval --input missing.csv").contains("cannot read missing.csv"));
}

#[test]
fn the_census_reads_back_with_its_own_ids() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --spelling unicode");
    let answers = rows(&sandbox.stdout("eval --input out/day-3/values.csv --show id --format csv"));
    assert!(answers.iter().map(|row| row["id"].parse::<u32>().unwrap()).eq(0..1474));
}

#[test]
fn whatever_is_printed_reads_back() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census");
    let draws = sandbox.stdout("sample --count 20 --format csv");
    sandbox.write("draws.csv", &draws);
    for (file, spelling) in
        itertools::iproduct!(["out/day-3/values.csv", "draws.csv"], ["ascii", "unicode"])
    {
        let list = sandbox.stdout(&format!("eval --input {file} --spelling {spelling}"));
        assert_eq!(eval(&list, &["--spelling", spelling]).stdout, list);
    }
    let list = "{1|^,{1|0,*}}\n{1|0,v*,+-1}\n";
    assert_eq!(eval(list, &[]).stdout, list);
    let table = sandbox.stdout("eval 1-2-26 (2.5) 1/2 +-1 --format csv");
    assert_eq!(eval(&table, &["--format", "csv"]).stdout, table);
}

#[test]
fn a_board_is_data_and_a_comment_that_looks_like_a_row_is_noted() {
    let run = eval("position,value\n#.|..,*\n..,-1\n#xo,^\n# old,2\n# the end\n", &[]);
    assert_eq!((run.status, run.stdout.as_str()), (0, "*\n-1\n^\n"));
    assert_eq!(run.stderr.lines().count(), 1);
    assert!(run.stderr.starts_with("note: standard input, line 5: "), "{}", run.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_file_is_answered_in_little_memory() {
    let sandbox = Sandbox::new();
    let row = format!("{},1\n", "x".repeat(100));
    sandbox.write("long.csv", &format!("name,value\n{}", row.repeat(300_000)));
    let run =
        sandbox.shell("ulimit -d 28000; daybook eval --input long.csv --threads 1 --format json");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_eq!(serde_json::from_str::<Vec<serde_json::Value>>(&run.stdout).unwrap().len(), 300_000);
}
