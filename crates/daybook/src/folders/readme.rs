//! `README.txt`, which explains a folder to someone who has nothing else.

use itertools::Itertools;
use tables::{FileEntry, Table, counted};
use textwrap::Options;

use super::command_line::CommandLine;

/// The most characters in a line of prose.
const WIDTH: usize = 96;

/// What a reader must know of any table.
const HOW_TO_READ: [&str; 5] = [
    "Two players, Left and Right, move in turn. A position has a value, which is written {Left's \
     options|Right's options}: the values that each player can move to. A value is born by day n if \
     those braces can be nested at most n deep. Its outcome is L if Left wins whoever starts, R if Right \
     does, N if the first player wins, and P if the second does.",
    "Some values have short names. * is star, which is {0|0}, and *2 is a Nim heap of two. ^ is up, which is \
     {0|*}, ^^ is double up, and v is down. +-1 is the switch {1|-1}. A name such as 1^* is the sum of its parts.",
    "A spreadsheet takes 1/2 for a date, and +-1 or -1* for a formula. So a CSV file writes such a value \
     with its braces: one half is {0|1}. To find 1/2, look in the column `name` or `number` of a census's \
     values.csv, or in its workbook, which has the short names throughout. In the column `name`, an apostrophe \
     stands before a name that a spreadsheet would alter, as in '1/2.",
    "A cell is empty where its column does not apply, or where the exact figure is not known.",
    "A count of more than 15 digits has underscores between its digits, so that a spreadsheet keeps them \
     all. The column whose name ends in _approx has that count as a rounded number.",
];

/// What each file that is no table holds, by the ending of its name.
const OTHER_FILES: [(&str, &str); 5] = [
    (".html", "A page for a web browser, with figures and explanations. It needs no network."),
    (".xlsx", "A workbook, with headline figures, charts, and a sheet for each table."),
    (".svg", "A figure of the page."),
    (".dot", "The order of the values, as a graph for the program Graphviz."),
    (".csv", "A table of the page, which explains it."),
];

/// What the README of a folder is made from.
pub(crate) struct Readme<'r> {
    /// What was counted, in a line.
    pub title: String,
    /// The command that makes the folder again, unless only a program can.
    pub command: Option<CommandLine>,
    /// The tables of the folder.
    pub tables: &'r [Table<'r>],
    /// Says in a sentence what the table of a given name holds.
    pub about: fn(&str) -> &'static str,
}

impl Readme<'_> {
    /// Its text, in a folder whose other files are `files`.
    pub fn text(&self, files: &[FileEntry]) -> String {
        let mut paragraphs = vec![wrapped(&self.title, "")];
        paragraphs
            .extend(FileEntry::first_to_open(files).map(|name| format!("Open {name} first.")));
        paragraphs.push(self.origin());

        paragraphs.push(heading("The files"));
        let listed = files.iter().map(|file| entry(&file.name, &self.about_file(file)));
        let manifest = entry("manifest.json", "What made the folder, and each file's checksum.");
        paragraphs.push(listed.chain([manifest]).join("\n"));

        paragraphs.push(heading("How to read the tables"));
        paragraphs.extend(HOW_TO_READ.map(|paragraph| wrapped(paragraph, "")));

        for table in self.tables {
            paragraphs.push(heading(&format!("The columns of {}", table.file_names().join(", "))));
            let columns = table.columns().iter();
            paragraphs
                .push(columns.map(|column| entry(column.name(), column.meaning())).join("\n"));
        }
        paragraphs.join("\n\n") + "\n"
    }

    /// What made the folder, and how to make it again.
    fn origin(&self) -> String {
        let made = format!("Daybook {} made this folder", env!("CARGO_PKG_VERSION"));
        match &self.command {
            Some(command) => format!(
                "{made}. If you have Daybook, this command makes the same files again, in a folder \
                 named `out` or inside one:\n\n    {command}"
            ),
            None => format!("{made} for a program, which asked for what no command offers."),
        }
    }

    /// What `file` holds.
    fn about_file(&self, file: &FileEntry) -> String {
        let table = self.tables.iter().find(|table| table.file_names().contains(&file.name));
        if let Some((table, rows)) = table.zip(file.rows) {
            return format!("{} It has {}.", (self.about)(table.name()), counted(rows, "row"));
        }
        let kind = OTHER_FILES.iter().find(|(ending, _)| file.name.ends_with(ending));
        kind.map(|&(_, about)| about.to_owned()).unwrap_or_default()
    }
}

/// `title`, underlined.
fn heading(title: &str) -> String {
    format!("{title}\n{}", "-".repeat(title.len().min(WIDTH)))
}

/// The `name` of a file or a column, with its `meaning` indented below it.
fn entry(name: &str, meaning: &str) -> String {
    if meaning.is_empty() {
        name.to_owned()
    } else {
        format!("{name}\n{}", wrapped(meaning, "    "))
    }
}

/// `text` in lines that start with `indent`.
fn wrapped(text: &str, indent: &str) -> String {
    let options = Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}
