//! `play`, `sweep`, `find` and `witnesses`, run as a user runs them.

use itertools::Itertools;

use crate::sandbox::{Row, Sandbox, rows};

/// The one row that `play` prints as CSV.
fn play(line: &str) -> Row {
    rows(&Sandbox::new().stdout(&format!("play {line} --format csv"))).remove(0)
}

/// The rows that `play` prints for a table.
fn table(line: &str) -> Vec<Row> {
    rows(&Sandbox::new().stdout(&format!("play {line}")))
}

/// The cells of a column, joined by spaces.
fn column(rows: &[Row], name: &str) -> String {
    rows.iter().map(|row| &row[name]).join(" ")
}

#[test]
fn play_lists_the_rulesets_with_examples_that_work() {
    let listed = rows(&Sandbox::new().stdout("play --format csv"));
    assert_eq!(listed.len(), daybook::rulesets().len());
    for row in listed {
        let played = play(&format!("{} {}", row["ruleset"], row["example"]));
        assert!(!played["value"].is_empty() && played["ruleset"] == row["ruleset"]);
    }
}

#[test]
fn play_draws_the_position_and_gives_each_players_winning_moves() {
    let text = Sandbox::new().stdout("play clobber xxo");
    let expected = "x x o\n\nvalue    ^\noutcome  L: Left wins, whoever starts\n\n\
        Left wins by moving to\n  x.x\n\nRight has no winning move.\n";
    assert_eq!(text, expected);
    assert_eq!(play("clobber xo")["winning_moves"], "Left: .x; Right: o.");
}

#[test]
fn play_writes_cells_that_a_spreadsheet_leaves_alone() {
    let csv = Sandbox::new().stdout("play nim 1,234 --format csv");
    let expected = "ruleset,position,value,outcome,winning_moves,lists_every_move\n\
        nim,\"[1,234]\",*235,N,\"[1,1]\",true\n";
    assert_eq!(csv, expected);
    assert_eq!(play("domineering ..|..")["value"], "{1|-1}");
    assert_eq!(play("snort 1-2")["position"], "[1-2]");
}

#[test]
fn the_value_is_empty_where_only_the_outcome_is_known() {
    for (line, outcome) in
        [("nim 1,1 --misere --pass", "P"), ("wythoff 1000000000000000000,5", "N")]
    {
        let row = play(line);
        assert_eq!((&*row["value"], &*row["outcome"]), ("", outcome));
    }
    assert_eq!(play("wythoff 1000000000000000000,5")["winning_moves"], "[3,5]");
    assert_eq!(play("nim 1,1 --pass")["winning_moves"], "pass");
    assert_eq!(play("scoring-nim:3 2,2")["value"], "-3");
}

#[test]
fn the_outcome_alone_has_the_same_columns_and_no_value() {
    let csv = Sandbox::new().stdout("play clobber xxo --outcome --format csv");
    let expected = "ruleset,position,value,outcome,winning_moves,lists_every_move\n\
        clobber,xxo,,L,Left: x.x,false\n";
    assert_eq!(csv, expected);
}

#[test]
fn a_sum_has_its_parts_and_the_part_of_each_move() {
    let row = play("hackenbush b+r+g --show temperature");
    let cells = ["position", "value", "temperature", "part_values", "part_temperatures"];
    assert_eq!(cells.map(|name| &*row[name]), ["b + r + g", "*", "0", "1; -1; *", "'-1; -1; 0"]);
    assert_eq!(row["winning_moves"], "Left: b + r + []; Right: b + r + []");
    assert_eq!(row["winning_parts"], "Left: 3; Right: 3");
    assert_eq!(play("--sum -clobber(\"xxo\")+^ --outcome")["outcome"], "P");
}

#[test]
fn misere_play_prints_the_value_and_its_fields_where_they_are_in_reach() {
    assert_eq!(play("domineering 2x2 --misere")["value"], "{1|-1}");
    let nim = play("nim 2,2 --misere --show genus");
    assert_eq!((&*nim["outcome"], &*nim["genus"]), ("P", "0^02"));
    let large = play("nim 1000000 --misere");
    assert_eq!((&*large["value"], &*large["winning_moves"]), ("", "[1]"));
    let text = Sandbox::new().stdout("play domineering 1x2 --misere");
    assert!(text.contains("Left cannot move, and so wins"), "{text}");
}

/// The values that `command` prints for a file of positions that holds `text`.
fn values_of_file(command: &str, text: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("positions.csv", text);
    let line = format!("{command} --input positions.csv --format csv");
    column(&rows(&sandbox.stdout(&line)), "value")
}

#[test]
fn a_file_of_positions_reads_the_same_however_it_is_saved() {
    for text in [
        "# boards\n#.|#.\n\n..\n",
        "\u{feff}Position\r\n\"#.|#.\"\r\n.. \r\n",
        "My boards;\nname;position\nfirst;#.|#.\n;\nsecond;'..\n",
        "position\truleset\n#.|#.\tDomineering\n..\tdomineering\n",
    ] {
        assert_eq!(values_of_file("play domineering", text), "1 -1", "{text}");
    }
    assert_eq!(values_of_file("play nim", "3,5\n1,234\n2 + 2\n"), "*6 *235 0");
    assert_eq!(values_of_file("play", "ruleset,position\nnim,\"3,5\"\nhackenbush,bb\n"), "*6 2");
}

#[test]
fn the_row_of_a_sum_reads_back() {
    let sandbox = Sandbox::new();
    sandbox.write("sum.csv", &sandbox.stdout("play --sum -hackenbush(\"bb\")+* --format csv"));
    assert_eq!(
        column(&rows(&sandbox.stdout("play --input sum.csv --format csv")), "value"),
        "{-2|-2}"
    );
}

#[test]
fn a_table_under_misere_play_has_the_genus_of_each_heap() {
    assert_eq!(
        column(&table("kayles --table 4 --misere --show genus"), "genus"),
        "0^120 1^031 2^20 3^31 1^031"
    );
    assert_eq!(column(&table("golden-nugget --table 2 --misere"), "value"), "0 1 {1|0}");
}

#[test]
fn a_note_says_that_a_name_is_too_long() {
    let sandbox = Sandbox::new();
    for line in ["domineering 1x1", "nogo 1x1", "cutcake 1x1", "clobber xo"] {
        assert_eq!(sandbox.run(&format!("play {line} --format csv")).stderr, "", "{line}");
    }
    let note = sandbox.run("play kayles 14 --misere --format csv").stderr;
    assert!(note.contains("more than 10,000 characters"));
}

#[test]
fn a_faulty_row_is_named_and_the_others_are_played() {
    let sandbox = Sandbox::new();
    sandbox.write("rows.csv", "ruleset,position\ncram,..\ncram,#.|.q\nnim,3\ncram,....\n");
    let run = sandbox.run("play cram --input rows.csv --format csv");
    assert_eq!((run.status, column(&rows(&run.stdout), "value")), (1, "* *2".into()));
    assert!(run.stderr.contains("line 3: cram position: `q`"), "{}", run.stderr);
    assert!(run.stderr.contains("line 4: the row is of nim"), "{}", run.stderr);
    assert!(sandbox.refusal("play cram --input rows.csv --column board").contains("`position`"));
}

#[test]
fn a_table_of_a_partizan_game_has_the_value_of_each_heap() {
    let table = table("partizan-subtraction:1;2 --table 3 --show mean");
    assert_eq!(column(&table, "heap_1"), "0 1 2 3");
    assert_eq!(column(&table, "value"), "0 1 {1|0} 0");
    assert_eq!(column(&table, "mean"), "0 1 0.5 0");
}

#[test]
fn a_table_is_csv_with_its_proved_period() {
    let subtraction = table("subtraction:1,3,4 --table 8");
    assert_eq!(column(&subtraction, "grundy"), "0 1 0 1 2 3 2 0 1");
    assert_eq!((&*subtraction[0]["preperiod"], &*subtraction[0]["period"]), ("0", "7"));
    assert_eq!(table("octal:0.007 --table 3")[0]["period"], "");
    assert_eq!(column(&table("subtraction:1,2 --misere --table 4"), "outcome"), "N P N N P");

    let mut wythoff = table("wythoff --table 5");
    wythoff.retain(|row| row["is_p_position"] == "true");
    assert_eq!(column(&wythoff, "position"), "[0,0] [1,2] [2,1] [3,5] [5,3]");
    assert_eq!(table("nim 0,0,0 --table 2").len(), 27);
}

#[test]
fn the_diagram_marks_the_losing_squares_and_the_queen() {
    let sandbox = Sandbox::new();
    sandbox.stdout("play wythoff 9,4 --diagram queen.svg");
    let svg = sandbox.read("queen.svg");
    let marked = svg.split("<title>(").skip(1).filter_map(|rest| rest.split(')').next()).join(" ");
    let lost = "0,0 1,2 2,1 3,5 4,7 5,3 6,10 7,4 8,13 9,15 10,6 11,18 12,20 13,8 15,9 18,11 20,12";
    assert_eq!(marked, lost);
    assert!(svg.contains("the queen"));
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let sandbox = Sandbox::new();
    for (line, cause) in [
        ("play domineering ...|..", "ragged"),
        ("play domineering", "give a position"),
        ("play nim -3", "not a whole number"),
        ("play clobber xo --pass", "impartial"),
        ("play cutcake 1000,1000", "--outcome may still reach"),
        ("play --sum nim(\"3\")+1/3", "column 10"),
        ("play --sum * --misere", "cannot be used with"),
        ("play nim 3 --show warmth", "not a known name"),
        ("play nim 3 --misere --show temperature", "belongs to normal play"),
        ("play nim 3 --outcome --show mean", "cannot be used with"),
        ("play wythoff 1,2+3,4 --diagram a.svg", "not a sum"),
        ("play clobber --table 3", "partizan"),
        ("play nim 3 --diagram a.svg", "only wythoff"),
        ("play wythoff 5000,1 --diagram a.svg", "at most 1000"),
        ("sweep nim clobber --max-size 40", "clobber at size 40"),
        ("sweep scoring-nim:1", "scores"),
        ("find 1/3", "power of two"),
        ("find 0 --from nowhere", "nowhere"),
    ] {
        let message = sandbox.refusal(line);
        assert!(message.contains(cause), "{line}: {message}");
    }
    assert!(!sandbox.path("out").exists() && !sandbox.path("a.svg").exists());
}

#[test]
fn a_sweep_writes_the_smallest_positions_and_what_never_appeared() {
    let sandbox = Sandbox::new();
    sandbox.stdout("sweep domineering --max-size 2");
    let witnesses = sandbox.table("out/sweep/witnesses.csv");
    assert_eq!(column(&witnesses, "position"), "[] .|. ..");
    assert_eq!(column(&witnesses, "value"), "0 1 -1");
    assert_eq!(column(&witnesses, "width"), "0 1 1");
    assert_eq!(column(&witnesses, "excess"), "0 1 1");
    let missing = sandbox.table("out/sweep/missing.csv");
    assert_eq!((missing.len(), &*missing[0]["day"], &*missing[0]["value"]), (1_471, "1", "*"));
    assert_eq!(column(&sandbox.table("out/sweep/coverage.csv")[..4], "missing"), "0 1 19 1471");

    let manual = include_str!("../../../../docs/sweeps.md");
    for name in sandbox.checksums("out/sweep").into_keys().filter(|name| name.ends_with(".csv")) {
        let header = sandbox.table(&format!("out/sweep/{name}")).remove(0);
        for word in header.keys().chain([&name]) {
            assert!(manual.contains(&format!("`{word}`")), "{word} of {name}");
        }
    }
}

#[test]
fn a_sweep_has_the_same_bytes_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    for threads in [1, 3] {
        sandbox.stdout(&format!("sweep all --max-size 4 --threads {threads} --out {threads}"));
    }
    assert_eq!(sandbox.checksums("1"), sandbox.checksums("3"));
}

#[test]
fn find_gives_positions_that_play_confirms() {
    let sandbox = Sandbox::new();
    for (expression, value) in
        [("-1/2", "{-1|0}"), ("{1,1*|-1,-1*}", "{1,1*|-1,-1*}"), ("*5", "*5")]
    {
        let found = rows(&sandbox.stdout(&format!("find {expression} --format csv")));
        assert!(!found.is_empty());
        for row in found {
            assert_eq!(play(&format!("{} {}", row["ruleset"], row["position"]))["value"], value);
        }
    }
    assert!(sandbox.stdout("witnesses").contains("1,474 of the 1,474"));
}

#[test]
fn find_reads_a_sweep_in_any_spelling_and_trusts_only_the_positions() {
    let sandbox = Sandbox::new();
    sandbox.stdout("sweep hackenbush --max-size 2 --spelling latex --out mine");
    let found = sandbox.stdout("find ^* --from mine --format csv");
    assert_eq!(column(&rows(&found), "position"), "gb");
    assert_eq!(sandbox.run("find 3 --from mine --format csv").status, 1);

    let resaved = "\u{feff}My sweep;;;;\r\nWidth;birthday;size;position;ruleset\r\n\
        2;2;2;rb;hackenbush\r\n;;;;\r\n2;2;2;br;hackenbush\r\n1;1;1;bz;hackenbush\r\n";
    sandbox.write("mine/witnesses.csv", resaved);
    let found = sandbox.run("find 1/2 --from mine --format csv").stdout;
    assert_eq!(column(&rows(&found), "position"), "br");
    assert!(sandbox.refusal("find 1 --from mine").contains("line 6: `z`"));
}

#[test]
fn the_report_shows_the_coverage_of_day_three() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 1 --report --out page");
    assert!(sandbox.read("page/report.html").contains("reach 1,474 of the 1,474 values"));
}
