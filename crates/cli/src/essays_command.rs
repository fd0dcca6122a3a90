//! `daybook essays`.

use std::path::PathBuf;

use anyhow::Result;
use essays::{ClaimRow, Finding, Review};
use itertools::Itertools;
use tables::{Output, counted};

use crate::console::{Console, Format, Status};

const NOT_CHECKED: &str = "not checked";

#[derive(clap::Args)]
pub struct Arguments {
    /// Only this essay, from 1 to 17
    #[arg(long, value_name = "N")]
    essay: Option<u32>,
    /// The folder to write [default: out/essays, or out/essay-N]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Leave out the extensions to all of day 3, and the sweeps of real games
    #[arg(long)]
    published_only: bool,

    /// Compute essays 12, 13, 14 and 16 too, which are otherwise taken from the record
    #[arg(long, conflicts_with = "published_only")]
    recompute: bool,

    /// Print every claim, and not just those that are refuted or sharpened
    #[arg(long)]
    all: bool,
    /// Replace files that have been edited since they were written
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let &Arguments { essay, ref out, published_only, recompute, all, force } = arguments;
    let extent = daybook::extent(published_only, recompute)?;
    let Review { claims, tables, .. } = console
        .with_progress(|progress| Review::run(essay, extent, console.spelling(), progress))?;
    let default = || essay.map_or("out/essays".to_owned(), |number| format!("out/essay-{number}"));
    let folder = out.clone().unwrap_or_else(|| default().into());
    let mut output = Output::new("essays");
    output
        .parameter("essay", essay)
        .parameter("published_only", published_only)
        .parameter("spelling", console.spelling_name())
        .tables(&tables);
    console.write(output, &folder, force)?;

    if console.format == Format::Table {
        print(&claims, all || essay.is_some(), console)?;
    } else {
        console.print(&tables[0])?;
        console.note(findings(&claims))?;
    }
    console.note(format_args!(
        "\nWrote claims.csv and the tables behind it to {}",
        folder.display()
    ))?;
    let has_mismatch = claims.iter().any(|claim| claim.verdict == essays::Verdict::Mismatch);
    Ok(if has_mismatch { Status::Failed } else { Status::Passed })
}

fn findings(claims: &[ClaimRow]) -> String {
    let unchecked = claims.iter().filter(|claim| claim.finding.is_none()).count();
    let counts =
        essays::count_findings(claims).into_iter().map(|(count, finding)| (count, finding.words()));
    let counts = counts.chain((unchecked > 0).then_some((unchecked, NOT_CHECKED.into())));
    counts.map(|(count, words)| format!("{words}: {count}")).join(", ")
}

/// The number of each finding, then the corrections, and if `is_whole` the rest by essay.
fn print(claims: &[ClaimRow], is_whole: bool, console: &Console) -> Result<()> {
    let words = |claim: &ClaimRow| claim.finding.map_or(NOT_CHECKED.into(), Finding::words);
    let (corrections, rest): (Vec<_>, Vec<_>) =
        claims.iter().partition(|claim| claim.finding.is_some_and(Finding::is_correction));
    console.line(format_args!("{}. {}.", counted(claims.len(), "claim"), findings(claims)))?;
    for row in corrections.into_iter().sorted_by_key(|claim| claim.finding) {
        console.line(format_args!(
            "\nEssay {}, {}: {}\n  {}",
            row.essay,
            words(row),
            row.claim,
            row.sentence
        ))?;
        if !row.command.is_empty() {
            console.line(format_args!("  $ {}", row.command))?;
        }
    }
    let recorded = claims.iter().filter(|claim| claim.source == daybook::Source::Recorded);
    let recorded = recorded.map(|claim| claim.essay).dedup().join(", ");
    if !recorded.is_empty() {
        console.line(format_args!(
            "\nRecorded by an earlier run: essay {recorded}. --recompute works that out afresh."
        ))?;
    }
    if !is_whole {
        return Ok(console
            .note(format_args!("--all prints the other {}.", counted(rest.len(), "claim")))?);
    }
    let titles = essays::titles();
    for (essay, rows) in &rest.into_iter().chunk_by(|claim| claim.essay) {
        console.line(format_args!("\n{essay}. {}", titles[essay as usize - 1].1))?;
        for row in rows {
            console.line(format_args!("  {:14} {}", words(row), row.sentence))?;
        }
    }
    console.note("")?;
    for (_, finding) in essays::count_findings(claims) {
        console.note(format_args!("{:14} {}", finding.words(), finding.meaning()))?;
    }
    Ok(())
}
