//! `eval --input`, on files as people save them.

use crate::sandbox::{Run, Sandbox};

const CLEAN: &str = "name,expression\nhalf,1/2\nup star,\"{0,*|0}\"\nswitch,+-1\n";
const VALUES: &str = "1/2\n^*\n+-1\n";

fn eval(bytes: impl AsRef<[u8]>, options: &[&str]) -> Run {
    Sandbox::new().run_with(&[&["eval", "--input", "-"], options].concat(), bytes.as_ref())
}

#[test]
fn every_way_of_saving_a_table_gives_the_clean_files_values() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let tabs = "name\texpression\nhalf\t1/2\nup star\t{0,*|0}\nswitch\t+-1";
    let texts = [
        CLEAN.to_owned(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace("expression", " EXPRESSION "),
        format!("Games, week 3,\n,\n\n{}", CLEAN.replace('\n', ",,\n,,,\n")),
        format!("Expression\n{CLEAN}"),
        format!("Expression,\n{CLEAN}# checked, 2026\n# padded,\n"),
        format!("# name, expression, note\nStops, means, and more\n{CLEAN}"),
        ",expression\n0,1/2\n1,^*\n2,+-1\n".to_owned(),
        "#,expression\n#1,1/2\n#2,^*\n#3,+-1\n".to_owned(),
        format!("{CLEAN}name,expression\n"),
        CLEAN.replace("+-1", "'+-1").replace("1/2", "\"=\"\"1/2\"\"\""),
        "sep=;\nname;expression\nhalf;1/2\nup star;{0,*|0}\nswitch;+-1\n".to_owned(),
        "expression\n1/2\n{0,*|0}\n\n+-1\n".to_owned(),
        tabs.to_owned(),
    ];
    let encoded = [
        utf16(&format!("\u{feff}{tabs}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{tabs}"), u16::to_be_bytes),
        b"name,expression\nmoiti\xE9,\xBD\nx,^*\ny,\xB11\n".to_vec(),
    ];
    for bytes in texts.map(String::into_bytes).iter().chain(&encoded) {
        for options in [&[][..], &["--column", "Expression"]] {
            let run = eval(bytes, options);
            assert_eq!(
                (run.status, run.stdout.as_str()),
                (0, VALUES),
                "{}",
                String::from_utf8_lossy(bytes)
            );
        }
    }
}

#[test]
fn a_list_may_have_comments_blank_lines_and_quotes() {
    assert_eq!(eval("# games, by name\n1/2\n\n  \"{0,*|0}\"\r\n+-1", &[]).stdout, VALUES);
}

#[test]
fn a_bad_row_is_reported_with_its_line_and_the_others_are_answered() {
    let table = "Title\n\nname,game\n\"two\nlines\",1/2\n\na,2-Jan\nb,^*\nc,1/3\nd,\ne,0,75\nf,2026-01-02\ng,+-1\n\"h,0\ni,1\n";
    let run = eval(table, &["--column", "game"]);
    assert_eq!((run.status, run.stdout.as_str()), (1, VALUES));
    for message in [
        "line 7: `2-Jan` is a date",
        "line 9: `1/3` at column 1",
        "line 10: the cell in the column `game` is empty",
        "line 11: the row has 3 cells and the header 2",
        "line 12: `2026-01-02` is a date",
        "line 14: a quotation mark is never closed",
    ] {
        assert!(run.stderr.contains(message), "{message} in {}", run.stderr);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_the_cause() {
    for (bytes, options, cause) in [
        (
            CLEAN,
            &["--column", "game"][..],
            "no column is headed `game`; its columns are `name`, `expression`",
        ),
        ("name,game\nhalf,1/2\n", &[], "name a column with --column"),
        ("#,game\n1,1|0\n5,2|0\n", &[], "its columns are `#`, `game`"),
        (",game (CGSuite)\n5,2|0\n", &[], "its columns are `game (CGSuite)`"),
        ("Expressions\nid,game\n7,1|0\n", &[], "its columns are `id`, `game`"),
        ("1\n2\n3\n", &["--column", "1"], "not a position"),
        ("expression,Expression\n0,1\n", &[], "more than one column"),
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
    let answers = crate::sandbox::rows(
        &sandbox.stdout("eval --input out/day-3/values.csv --show id --format csv"),
    );
    assert!(answers.iter().map(|row| row["id"].parse::<u32>().unwrap()).eq(0..1474));
}

#[test]
fn no_row_is_lost_or_taken_for_a_header_without_a_word() {
    for (text, stdout, message) in [
        ("1/2\n# name, value\n0,*|0\n", "1/2\n^*\n", ""),
        ("Value,,\nid,value,note\n7,*,x\n", "*\n", ""),
        ("1/2\nvalue\n^\n", "^\n", "line 1: `1/2` stands above the header on line 2"),
        ("1/2 junk, more junk\n*\n", "*\n", "line 1: `junk`"),
        ("game\n*\n", "*\n", "give --column game"),
        ("note,value\n\"5 inch,1\nx,*\nsay \"hi,^\nz,v\n", "v\n", "nothing up to line 4 is read"),
    ] {
        let run = eval(text, &[]);
        assert_eq!(
            (run.stdout.as_str(), run.status),
            (stdout, i32::from(!message.is_empty())),
            "{text}"
        );
        assert!(run.stderr.contains(message), "{message} in {}", run.stderr);
    }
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
        // Any two lines may be the first of a list.
        for window in list.lines().collect::<Vec<_>>().windows(2) {
            let text = window.join("\n");
            let rows =
                tables::read_expressions(tables::Input::of_stream(text.as_bytes()).unwrap(), None);
            let found: Vec<_> = rows.unwrap().map(|row| row.unwrap().content).collect();
            assert_eq!(
                found,
                window
                    .iter()
                    .map(|&line| tables::Content::Data(line.to_owned()))
                    .collect::<Vec<_>>()
            );
        }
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

#[test]
fn a_header_may_be_a_comment_as_numpy_writes_it() {
    for (text, options) in [
        (format!("# {CLEAN}"), &[][..]),
        (format!("# made in 2026\n#{CLEAN}"), &["--column", "expression"]),
        ("# game;name\n1/2;a\n{0,*|0};b\n+-1;c\n".to_owned(), &["--column", "game"]),
        ("# id,value\n1,0|1\n2,\"0,*|0\"\n3,1|-1\n".to_owned(), &[]),
        (format!("# expression\n{VALUES}"), &["--column", "expression"]),
        (format!("# expression\n{VALUES}"), &[]),
    ] {
        let run = eval(&text, options);
        assert_eq!(
            (run.status, run.stdout.as_str(), run.stderr.as_str()),
            (0, VALUES, ""),
            "{text}"
        );
    }
    for (text, cause) in [
        ("# id,value\n7,1|0\n8,2|0\n", "ambiguous: line 1"),
        ("# name,game\nhalf,1/2\n", "its columns are `name`, `game`"),
    ] {
        let run = eval(text, &[]);
        assert!(run.status == 2 && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn thousands_and_an_accountants_brackets_are_ambiguous() {
    let run = eval("n;value\na;1.000\nb;(2.5)\nc;0.125\nd;-12.500\ne;1.5\nf;(1,000)\n", &[]);
    assert_eq!((run.status, run.stdout.as_str()), (1, "1/8\n3/2\n"));
    assert_eq!(run.stderr.matches("is ambiguous").count(), 4, "{}", run.stderr);
    let run = eval("n,value\na,1.000\nb,(2.5)\nc,(1|0)\n", &[]);
    assert_eq!(
        (run.stdout.as_str(), run.stderr.matches("is ambiguous").count()),
        ("1\n{1|0}\n", 1)
    );
}

#[test]
fn a_windows_letter_is_found_wherever_it_first_stands() {
    let bytes = [&b"# padding\n".repeat(20_000)[..], b"\xB11\r\n"].concat();
    assert_eq!(eval(bytes, &[]).stdout, "+-1\n");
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
