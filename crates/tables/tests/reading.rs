//! Files as people save them, and what each row gives.

use expressions::Parse;
use tables::{ColumnError, Content, Input, Line, ReadError, TextError};
use value_core::{Handle, Spelling, Store};

const CLEAN: &str = "name,expression\nhalf,1/2\nup star,\"{0,*|0}\"\nswitch,+-1\n";
const EXPRESSIONS: [&str; 3] = ["1/2", "{0,*|0}", "+-1"];

/// What the rows of a file give, by kind. A fault or a note starts with the number of its line.
#[derive(Debug)]
struct Reading<T> {
    data: Vec<T>,
    faults: Vec<String>,
    notes: Vec<String>,
}

impl<T> Reading<T> {
    fn of(lines: impl Iterator<Item = std::io::Result<Line<T>>>) -> Reading<T> {
        let mut reading = Reading { data: Vec::new(), faults: Vec::new(), notes: Vec::new() };
        for Line { number, content } in lines.map(Result::unwrap) {
            match content {
                Content::Data(data) => reading.data.push(data),
                Content::Fault(fault) => reading.faults.push(format!("{number}: {fault}")),
                Content::Note(note) => reading.notes.push(format!("{number}: {note}")),
            }
        }
        reading
    }

    /// The data of a file that has no faults and no notes.
    #[track_caller]
    fn clean(self) -> Vec<T> {
        assert_eq!([self.faults, self.notes].concat(), [""; 0]);
        self.data
    }
}

fn input(text: &str) -> Input {
    Input::of_stream(text.as_bytes()).unwrap()
}

fn try_read(bytes: impl AsRef<[u8]>, column: Option<&str>) -> Result<Reading<String>, ReadError> {
    Ok(Reading::of(tables::read_expressions(Input::of_stream(bytes.as_ref())?, column)?))
}

fn read(bytes: impl AsRef<[u8]>) -> Reading<String> {
    try_read(bytes, None).unwrap()
}

#[track_caller]
fn assert_start_with(messages: &[String], starts: &[&str]) {
    assert_eq!(messages.len(), starts.len(), "{messages:?}");
    for (message, start) in messages.iter().zip(starts) {
        assert!(message.starts_with(start), "{message}");
    }
}

fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(byte_order).collect()
}

#[test]
fn every_way_of_saving_a_table_gives_the_clean_files_expressions() {
    let tabs = "name\texpression\nhalf\t1/2\nup star\t{0,*|0}\nswitch\t+-1";
    let texts = [
        CLEAN.to_owned(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace("expression", " EXPRESSION "),
        format!("Games, week 3,\n,\n\n{}", CLEAN.replace('\n', ",,\n,,,\n")),
        format!("Saved on,2026-01-02\n{CLEAN}"),
        format!("Expression\n{CLEAN}"),
        format!("Expression,\n{CLEAN}"),
        format!("# name, expression, note\nStops, means, and more\n{CLEAN}"),
        ",expression\n0,1/2\n1,\"{0,*|0}\"\n2,+-1\n".to_owned(),
        "#,expression\n#1,1/2\n#2,\"{0,*|0}\"\n#3,+-1\n".to_owned(),
        format!("{CLEAN}name,expression\n"),
        CLEAN.replace("+-1", "'+-1").replace("1/2", "\"=\"\"1/2\"\"\""),
        "sep=;\nname;expression\nhalf;1/2\nup star;{0,*|0}\nswitch;+-1\n".to_owned(),
        "expression\n1/2\n{0,*|0}\n\n+-1\n".to_owned(),
        tabs.to_owned(),
    ];
    let encoded = [utf16(tabs, u16::to_le_bytes), utf16(tabs, u16::to_be_bytes)];
    for column in [None, Some("Expression")] {
        for bytes in texts.iter().map(String::as_bytes).chain(encoded.iter().map(Vec::as_slice)) {
            let reading = try_read(bytes, column).unwrap();
            assert_eq!(reading.clean(), EXPRESSIONS, "{}", String::from_utf8_lossy(bytes));
        }
        let commented = format!("Expression,\n{CLEAN}# checked, 2026\n# padded,\n");
        let reading = try_read(commented, column).unwrap();
        assert_eq!(reading.data, EXPRESSIONS);
        assert_start_with(&reading.faults, &[]);

        let windows = b"name,expression\nmoiti\xE9,\xBD\nx,^*\ny,\xB11\n";
        assert_eq!(try_read(windows, column).unwrap().clean(), ["½", "^*", "±1"]);
    }
}

#[test]
fn a_windows_letter_is_found_wherever_it_first_stands() {
    let bytes = [&b"# padding\n".repeat(20_000)[..], b"\xB11\r\n"].concat();
    assert_eq!(read(bytes).clean(), ["±1"]);
}

#[test]
fn a_list_may_have_comments_blank_lines_and_quotes() {
    assert_eq!(read("# games, by name\n1/2\n\n  \"{0,*|0}\"\r\n+-1").clean(), EXPRESSIONS);
}

#[test]
fn a_bad_row_has_its_line_and_its_cause() {
    let table = "Title\n\nname,game\n\"two\nlines\",1/2\n\na,2-Jan\nb,^*\nd,\ne,0,75\nf,2026-01-02\ng,+-1\n\"h,0\ni,1\n";
    let reading = try_read(table, Some("game")).unwrap();
    assert_eq!(reading.data, ["1/2", "^*", "+-1"]);
    let faults = [
        "7: `2-Jan` is a date",
        "9: the cell in the column `game` is empty",
        "10: the row has 3 cells and the header 2",
        "11: `2026-01-02` is a date",
        "13: a quotation mark is never closed",
    ];
    assert_start_with(&reading.faults, &faults);
}

#[test]
fn a_table_without_a_known_column_is_refused_with_its_headings() {
    for (text, column, cause) in [
        (CLEAN, Some("game"), "no column is headed `game`; its columns are `name`, `expression`"),
        ("#,game\n1,1|0\n5,2|0\n", None, "its columns are `#`, `game`"),
        (",game (CGSuite)\n5,2|0\n", None, "its columns are `game (CGSuite)`"),
        ("Expressions\nid,game\n7,1|0\n", None, "its columns are `id`, `game`"),
        ("# name,game\nhalf,1/2\n", None, "its columns are `name`, `game`"),
        (
            "expression,Expression\n0,1\n",
            None,
            "more than one column on line 1 is headed `expression`",
        ),
    ] {
        assert_eq!(try_read(text, column).unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_workbook_and_a_program_are_not_text() {
    assert!(matches!(try_read("PK\x03\x04rest", None), Err(ReadError::Text(TextError::Archive))));
    let program = "\x7fELF\0\0\0\0\0\0\0\0";
    assert!(matches!(try_read(program, None), Err(ReadError::Text(TextError::Binary))));
}

#[test]
fn a_comment_or_a_title_with_the_word_value_is_no_header() {
    assert_eq!(read("1/2\n# name, value\n0,*|0\n").clean(), ["1/2", "0,*|0"]);
    assert_eq!(read("Value,,\nid,value,note\n7,*,x\n").clean(), ["*"]);
    assert_eq!(read("Value, by day\nid,value,note\n7,*,x\n").clean(), ["*"]);
    assert_eq!(read("value,kind\n*,value\nup,value\n1,other\n").clean(), ["*", "up", "1"]);
}

#[test]
fn tables_below_one_another_are_all_read() {
    assert_eq!(read("id,value\n1,1\n2,2\nid,value,mean\n3,3,3\n").clean(), ["1", "2", "3"]);

    let moved = read("id,value\n7,1\nvalue,mean,id\n*,0,8\n");
    assert_eq!(moved.data, ["1", "*"]);
    assert_start_with(&moved.notes, &["3: the row is taken for a new header"]);

    let text = "id,position\n1,xo\nid,position,note\n2,ox,mine\n";
    let positions = Reading::of(tables::read_positions(input(text), None).unwrap()).clean();
    assert!(positions.iter().map(|listed| &listed.position).eq(["xo", "ox"]));
}

#[test]
fn a_row_above_the_header_that_could_be_input_is_a_fault() {
    for (text, fault) in [
        ("1/2\nvalue\n^\n", "1: `1/2` stands above the header on line 2"),
        ("up\nvalue\n^\n", "1: `up` stands above"),
        ("half,1/2\nname,value\nup,^\n", "1: `half,1/2` stands above"),
        (
            "value,name\n*,a\nid,name,expression\n1,b,^\n",
            "2: `*,a` stands above the header on line 3",
        ),
    ] {
        let reading = read(text);
        assert_eq!(reading.data, ["^"], "{text}");
        assert_start_with(&reading.faults, &[fault]);
    }
    let pairs =
        Reading::of(tables::read_pairs(input("x,1,2\nname,a,b\ny,3,4\n"), ["a", "b"]).unwrap());
    assert_eq!(pairs.data, [["3", "4"]]);
    assert_start_with(&pairs.faults, &["1: `x,1,2` stands above"]);
}

#[test]
fn a_stray_quotation_mark_names_the_lines_that_it_swallows() {
    let reading = read("note,value\n\"5 inch,1\nx,*\nsay \"hi,^\nz,v\n");
    assert_eq!(reading.data, ["v"]);
    let fault = "2: a quotation mark is never closed, so nothing up to line 4 is read";
    assert_start_with(&reading.faults, &[fault]);
}

#[test]
fn a_header_may_be_a_comment_as_numpy_writes_it() {
    let list = EXPRESSIONS.join("\n");
    for (text, column) in [
        (format!("# {CLEAN}"), None),
        (format!("# made in 2026\n#{CLEAN}"), Some("expression")),
        ("# game;name\n1/2;a\n{0,*|0};b\n+-1;c\n".to_owned(), Some("game")),
        (format!("# expression\n{list}"), Some("expression")),
        (format!("# expression\n{list}"), None),
    ] {
        assert_eq!(try_read(&text, column).unwrap().clean(), EXPRESSIONS, "{text}");
    }
    assert_eq!(read("# id,value\n1,0|1\n2,\"0,*|0\"\n3,1|-1\n").clean(), ["0|1", "0,*|0", "1|-1"]);
    let ambiguous = try_read("# id,value\n7,1|0\n8,2|0\n", None);
    assert!(matches!(ambiguous, Err(ReadError::Column(ColumnError::Ambiguous(1)))));
}

#[test]
fn thousands_and_an_accountants_brackets_are_ambiguous() {
    let reading = read("n;value\na;1.000\nb;(2.5)\nc;0.125\nd;-12.500\ne;1.5\nf;(1,000)\n");
    assert_eq!(reading.data, ["0.125", "1.5"]);
    let faults = [
        "2: `1.000` is ambiguous",
        "3: `(2.5)` is ambiguous",
        "5: `-12.500` is ambiguous",
        "7: `(1,000)` is ambiguous",
    ];
    assert_start_with(&reading.faults, &faults);

    let reading = read("n,value\na,1.000\nb,(2.5)\nc,(1|0)\n");
    assert_eq!(reading.data, ["1.000", "(1|0)"]);
    assert_start_with(&reading.faults, &["3: `(2.5)` is ambiguous"]);
}

#[test]
fn a_fraction_in_brackets_and_an_exact_number_with_an_exponent_are_data() {
    let reading = read("(1/2)\n-1E+00\n2.50E-01\n1.8E+12\n");
    assert_eq!(reading.data, ["(1/2)", "-1", "0.25"]);
    assert_start_with(
        &reading.faults,
        &["4: `1.8E+12` is a number that a spreadsheet has rounded"],
    );
}

#[test]
fn any_two_names_of_values_may_be_the_first_lines_of_a_list() {
    let store = Store::new();
    let day_three = read(include_str!("../../../data/witnesses/day-3.csv")).clean();
    let mut values: Vec<Handle> = day_three.iter().map(|name| store.parse(name).unwrap()).collect();
    assert!(values.len() >= 1474);
    // Values of day 4 have long names with many commas.
    let day_four: Vec<Handle> = (values.chunks_exact(60))
        .map(|options| store.canonical(&options[..30], &options[30..]).unwrap())
        .collect();
    values.extend(day_four);
    for spelling in [Spelling::Ascii, Spelling::Unicode] {
        let names: Vec<String> =
            values.iter().map(|&value| store.name(value, spelling).unwrap()).collect();
        for neighbours in names.windows(2) {
            assert_eq!(read(neighbours.join("\n")).clean(), neighbours);
        }
    }
}
