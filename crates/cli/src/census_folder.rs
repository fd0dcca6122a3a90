//! Writing a census to its folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use daybook::{Census, Range, Universe};
use tables::Output;

use crate::console::Console;

const COMMAND: &str = "census";
const WORKBOOK: &str = "census.xlsx";

#[derive(clap::Args)]
pub struct Folder {
    /// The census's folder; for a batch, the folder that holds the days' folders [default:
    /// out/day-N]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Put each id's value in a column beside it
    #[arg(long)]
    names: bool,

    /// Also write the tables as census.xlsx
    #[arg(long)]
    xlsx: bool,

    /// Also write report.html, its figures as SVG, and the order as Graphviz DOT
    #[arg(long)]
    report: bool,

    /// Replace files that have been edited since they were written
    #[arg(long)]
    force: bool,
}

impl Folder {
    /// Whether any of its options is given.
    pub fn is_given(&self) -> bool {
        self.out.is_some() || self.names || self.xlsx || self.report || self.force
    }

    /// Refuses a report that cannot be made, before any work is done.
    pub fn check_report(&self, range: &Range) -> Result<()> {
        match range.obstacle_to_report().filter(|_| self.report) {
            Some(obstacle) => bail!("there is no --report here: {obstacle}; --xlsx has the tables"),
            None => Ok(()),
        }
    }

    /// Refuses a folder that could not take the census, before its jobs are run.
    pub fn check(&self, range: &Range, is_batch: bool) -> Result<()> {
        let mut names: Vec<String> =
            range.sure_tables()?.into_iter().map(|name| name + ".csv").collect();
        names.extend(self.xlsx.then(|| WORKBOOK.to_owned()));
        names.extend(self.report.then(|| "report.html".to_owned()));
        Ok(Output::check(COMMAND, &self.path(range, is_batch), &names, self.force)?)
    }

    /// Writes one day's folder, and says so.
    pub fn write(&self, census: &Census, is_batch: bool, console: &Console) -> Result<()> {
        let (range, tables) = (census.range(), census.tables(self.names));
        let mut output = Output::new(COMMAND);
        output
            .parameter("day", range.day)
            .parameter("universe", range.universe.to_string())
            .parameter("max_left", range.max_options.map(|most| most.left))
            .parameter("max_right", range.max_options.map(|most| most.right))
            .parameter("names", self.names)
            .parameter("spelling", console.spelling_name())
            .tables(&tables);
        if range.is_misere {
            output.parameter("misere", true);
        }
        if self.xlsx {
            output.workbook(WORKBOOK, &tables);
        }
        if self.report {
            for (name, text) in
                console.with_progress(|progress| census.report(console.spelling(), progress))?
            {
                output.file(&name, text);
            }
        }
        let folder = self.path(&range, is_batch);
        console.write(output, &folder, self.force)?;
        Ok(console.note(format_args!("Wrote {}", folder.display()))?)
    }

    fn path(&self, range: &Range, is_batch: bool) -> PathBuf {
        let mut name = format!("day-{}", range.day.unwrap_or_default());
        name.extend((range.universe != Universe::All).then(|| format!("-{}", range.universe)));
        name.extend(range.max_options.map(|most| format!("-{}x{}", most.left, most.right)));
        name.extend(range.is_misere.then_some("-misere"));
        match &self.out {
            Some(out) if is_batch => out.join(name),
            Some(out) => out.clone(),
            None => Path::new("out").join(name),
        }
    }
}
