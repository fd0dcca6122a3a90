//! The options that every command takes, and the two streams.
//!
//! Results go to stdout; progress, notes and errors go to stderr. Nothing here panics when a stream
//! is closed, as `println!` would.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use clap::ValueEnum;
use daybook::tables::{self, Printer};
use daybook::{Cancelled, Cell, Overwrite, Progress, Spelling, Table, UNWATCHED, Written};

use crate::{progress, signals};

/// How a command ends. An `Err` is bad input that has not been reported yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Passed = 0,
    /// A check or a row failed.
    Failed = 1,
    BadInput = 2,
    /// A search has found no counterexample, which proves nothing.
    Undecided = 3,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
    Latex,
}

#[derive(Clone, Copy, ValueEnum)]
enum SpellingName {
    Ascii,
    Unicode,
    Latex,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Console {
    /// Worker threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Show no progress and no notes
    #[arg(long, short, global = true)]
    pub quiet: bool,
    /// How values are written
    #[arg(long, global = true, value_enum, ignore_case = true, default_value = "ascii")]
    spelling: SpellingName,
    /// How results are printed
    #[arg(long, global = true, value_enum, ignore_case = true, default_value = "table")]
    pub format: Format,
}

impl Console {
    pub fn set_threads(&self) -> anyhow::Result<()> {
        if let Some(threads) = self.threads {
            rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
        }
        Ok(())
    }

    pub fn spelling(&self) -> Spelling {
        match self.spelling {
            _ if self.format == Format::Latex => Spelling::Latex,
            SpellingName::Ascii => Spelling::Ascii,
            SpellingName::Unicode => Spelling::Unicode,
            SpellingName::Latex => Spelling::Latex,
        }
    }

    /// Prints `table` on stdout in the chosen format.
    pub fn print(&self, table: &Table<'_>) -> io::Result<()> {
        let mut printer = self.printer();
        printer.print(table)?;
        printer.finish()
    }

    /// Prints a table on stdout in the chosen format, batch by batch.
    pub fn printer(&self) -> Printer<BufWriter<Stdout>> {
        let format = match self.format {
            Format::Table => tables::Format::Text,
            Format::Csv => tables::Format::Csv,
            Format::Json => tables::Format::Json,
            Format::Latex => tables::Format::Latex,
        };
        Printer::new(format, BufWriter::new(Stdout)).in_spelling(self.spelling())
    }

    /// Tells a person about the course of a run, on stderr, so that stdout is the same either way.
    pub fn remark(&self, text: impl Display) {
        if !self.quiet {
            _ = writeln!(io::stderr(), "{text}");
        }
    }

    /// Prints one line of a result on stdout.
    pub fn line(&self, text: impl Display) -> io::Result<()> {
        Stdout.write_all(format!("{text}\n").as_bytes())
    }

    /// A remark for a person, left out by `--quiet`. It goes to stdout beside a readable result, and
    /// to stderr when stdout is in another format.
    pub fn note(&self, text: impl Display) -> io::Result<()> {
        match self.format {
            _ if self.quiet => Ok(()),
            Format::Table => self.line(text),
            _ => writeln!(io::stderr(), "{text}"),
        }
    }

    /// Prints each text after its label, with the texts aligned.
    pub fn labelled_lines(&self, lines: &[(&str, String)]) -> io::Result<()> {
        let width = lines.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
        for (label, text) in lines {
            self.line(format!("{label:width$}  {text}").trim_end())?;
        }
        Ok(())
    }

    /// Has `write` fill `folder`, and tells what became of the files of an earlier run.
    pub fn write(
        &self,
        folder: &Path,
        write: impl FnOnce(Progress<'_>) -> daybook::Result<Written>,
    ) -> anyhow::Result<Written> {
        let written = self.unless_signalled(write)?;
        self.report_changes(folder, &written);
        Ok(written)
    }

    /// Names the files of an earlier run that have been removed, or kept because they were edited. That
    /// concerns the user's files, so `--quiet` does not hide it.
    pub fn report_changes(&self, folder: &Path, written: &Written) {
        for sentence in written.changes(folder) {
            _ = writeln!(io::stderr(), "warning: {sentence}");
        }
    }

    /// Runs `work` with progress. A signal to end the process cancels it, and takes effect only once it
    /// has tidied up.
    pub fn unless_signalled<T>(&self, work: impl FnOnce(Progress<'_>) -> T) -> T {
        signals::deferred(|is_signalled| {
            self.with_progress(|progress| {
                work(&|stage, done, total| {
                    if is_signalled.load(Relaxed) {
                        Err(Cancelled)
                    } else {
                        progress(stage, done, total)
                    }
                })
            })
        })
    }

    /// Runs `work`, and tells how it is getting on once it has proved long.
    pub fn with_progress<T>(&self, work: impl FnOnce(Progress<'_>) -> T) -> T {
        if self.quiet {
            work(UNWATCHED)
        } else if io::stderr().is_terminal() {
            progress::under_a_bar(work)
        } else {
            progress::in_lines(work)
        }
    }

    /// Prints a table that `work` hands over batch by batch, and gives what `work` returns. Nothing if the
    /// reader has gone, as `head` does, since the other rows are then not worth making.
    pub fn print_in_batches<T>(
        &self,
        printer: &mut Printer<BufWriter<Stdout>>,
        work: impl FnOnce(daybook::RowSink<'_>, Progress<'_>) -> daybook::Result<T>,
    ) -> daybook::Result<Option<T>> {
        let mut print = |batch: Table<'static>| {
            printer.print(&batch)?;
            if HAS_NO_READER.load(Relaxed) { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
        };
        match self.with_progress(|progress| work(&mut print, progress)) {
            Err(_) if HAS_NO_READER.load(Relaxed) => Ok(None),
            result => result.map(Some),
        }
    }
}

/// Whether a write to standard output has found its reader gone.
static HAS_NO_READER: AtomicBool = AtomicBool::new(false);

/// Standard output. Once its reader has gone, as `head` does, it drops what is written, so that the
/// command ends with the status that it would have had.
pub struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(io::stdout().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(io::stdout().flush())
    }
}

fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            HAS_NO_READER.store(true, Relaxed);
            Ok(())
        }
        _ => written,
    }
}

/// Reports an error on stderr.
pub fn complain(message: impl Display) {
    _ = writeln!(io::stderr(), "error: {message}");
}

/// What `--force` means, if it `is_given`.
pub fn overwrite(is_given: bool) -> Overwrite {
    if is_given { Overwrite::Anything } else { Overwrite::OnlyOurs }
}

/// Roughly the memory that a row takes while it waits to be printed.
pub fn bytes_of_row(row: &[Cell<'_>]) -> usize {
    let text_bytes = row.iter().map(|cell| match cell {
        Cell::Text(text) => text.len(),
        Cell::Name(name) => name.short().len(),
        _ => 0,
    });
    size_of_val(row) + text_bytes.sum::<usize>()
}
