//! The options that every command takes, and the two streams.
//!
//! Results go to stdout; progress, notes and errors go to stderr. Nothing here panics when a stream
//! is closed, as `println!` would.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Context;
use clap::ValueEnum;
use tables::{Output, Printer, Table};
use value_core::Spelling;
use work::{Cancelled, Progress};

/// How a command ends. An `Err` is bad input that has not been reported yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Passed = 0,
    /// A check or a row failed.
    Failed = 1,
    BadInput = 2,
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

    /// The spelling as it is typed, for a manifest.
    pub fn spelling_name(&self) -> String {
        typed_name(if self.format == Format::Latex { &SpellingName::Latex } else { &self.spelling })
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

    /// Writes a run's files to `folder`, and warns of edited ones that an earlier run leaves there.
    pub fn write(&self, output: Output<'_>, folder: &Path, force: bool) -> anyhow::Result<()> {
        let written = crate::signals::deferred(|stop| {
            self.with_progress(|progress| {
                let watched = |stage: &str, done, total| match stop.load(Relaxed) {
                    true => Err(Cancelled),
                    false => progress(stage, done, total),
                };
                output.write(folder, force, &watched)
            })
        })?;
        for name in written.left_over {
            let path = folder.join(name);
            _ = writeln!(
                io::stderr(),
                "warning: {} is from an earlier run; it is kept because it has been edited",
                path.display()
            );
        }
        Ok(())
    }

    /// Runs `work`, and tells how it is getting on once it has proved long.
    pub fn with_progress<T>(&self, work: impl FnOnce(Progress<'_>) -> T) -> T {
        match self.quiet {
            true => work(work::UNWATCHED),
            false if io::stderr().is_terminal() => crate::progress::under_a_bar(work),
            false => crate::progress::in_lines(work),
        }
    }
}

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
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

/// Reports an error on stderr.
pub fn complain(message: impl Display) {
    _ = writeln!(io::stderr(), "error: {message}");
}

/// A choice as it is typed on the command line.
pub fn typed_name(choice: &impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// Writes one file whole or not at all.
pub fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    tables::save(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
