//! The options that say where a census goes, and what its folder gets.

use std::path::{Path, PathBuf};

use anyhow::Result;
use daybook::{Census, Extras, Range, Written};

use super::brief;
use crate::console::Console;

/// The folder that holds the results of every command, unless another is given.
pub const USUAL_PARENT: &str = "out";

#[derive(clap::Args)]
pub struct FolderOptions {
    /// The census's folder; for a batch, the folder that holds one for each census [default: out/day-N,
    /// or out]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Also write the workbook census.xlsx
    #[arg(long)]
    xlsx: bool,

    /// Also write the page report.html, its figures as SVG, and the order as Graphviz DOT
    #[arg(long)]
    report: bool,

    /// Put each id's value in a column beside it
    #[arg(long)]
    names: bool,

    /// Replace files that have been edited since they were written
    #[arg(long)]
    force: bool,
}

impl FolderOptions {
    /// Whether any of them is given.
    pub fn is_given(&self) -> bool {
        self.out.is_some() || self.extras() != Extras::default()
    }

    pub fn extras(&self) -> Extras {
        Extras { names: self.names, xlsx: self.xlsx, report: self.report, force: self.force }
    }

    /// The folder of a single census.
    pub fn path_for(&self, range: &Range) -> Result<PathBuf> {
        Ok(match &self.out {
            Some(out) => out.clone(),
            None => Path::new(USUAL_PARENT).join(range.folder_name()?),
        })
    }

    /// The folder of a batch.
    pub fn path_for_batch(&self) -> PathBuf {
        self.out.clone().unwrap_or_else(|| USUAL_PARENT.into())
    }

    /// Writes the folder of a single census, prints its summary, and says which file to open.
    pub fn deliver(&self, census: Census, console: &Console) -> Result<()> {
        let extras = self.extras();
        let folder = self.path_for(&census.range())?;
        let written = console
            .write(&folder, |progress| census.write_with_progress(&folder, &extras, progress))?;
        brief::print(&census, console)?;
        // The process is about to end, and the system frees a large census faster than we could.
        std::mem::forget(census);
        say_what_to_open(&folder, &written, console)
    }
}

/// The last words of a run.
pub fn say_what_to_open(folder: &Path, written: &Written, console: &Console) -> Result<()> {
    let first = folder.join(written.first_file().unwrap_or_default());
    Ok(console.note(format_args!(
        "\nWrote {}. Open {} first.",
        folder.display(),
        first.display()
    ))?)
}
