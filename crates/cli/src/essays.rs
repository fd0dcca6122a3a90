//! `daybook essays`.

use std::path::PathBuf;

use anyhow::Result;
use daybook::review::{self, ClaimRow, ClaimedBy, Extent, Finding};
use daybook::tables::counted;
use itertools::Itertools;

use crate::census::folder::say_what_to_open;
use crate::console::{Console, Format, Status, overwrite};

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
    let extent = if published_only {
        Extent::Published
    } else if recompute {
        Extent::Full
    } else {
        Extent::Recorded
    };
    let review = console
        .with_progress(|progress| daybook::review(essay, extent, console.spelling(), progress))?;
    let folder = out.clone().unwrap_or_else(|| match essay {
        Some(number) => format!("out/essay-{number}").into(),
        None => "out/essays".into(),
    });
    let written =
        console.write(&folder, |progress| review.write(&folder, overwrite(force), progress))?;

    let claims = review.claims();
    if console.format == Format::Table {
        print(claims, all || essay.is_some(), console)?;
    } else {
        console.print(&daybook::Table::new("claims", claims.to_vec()))?;
        console.note(tallies(claims))?;
    }
    say_what_to_open(&folder, &written, console)?;
    Ok(if review.has_mismatch() { Status::Failed } else { Status::Passed })
}

/// The tally of what the essays say, and on a line of its own that of our questions.
fn tallies(claims: &[ClaimRow]) -> String {
    let (theirs, ours): (Vec<_>, Vec<_>) =
        claims.iter().partition(|claim| claim.claimed_by == ClaimedBy::Essay);
    let mut text = format!(
        "The essays make {}. {}.",
        counted(theirs.len(), "claim"),
        tally(&theirs, &review::count_findings(claims))
    );
    if !ours.is_empty() {
        text += &format!(
            "\nWe add {} of our own. {}.",
            counted(ours.len(), "question"),
            tally(&ours, &review::count_our_findings(claims))
        );
    }
    text
}

/// The `counts` of the findings of `claims` in words, and how many of them have no finding.
fn tally(claims: &[&ClaimRow], counts: &[(usize, Finding)]) -> String {
    let mut parts =
        counts.iter().map(|(count, finding)| format!("{}: {count}", finding.words())).collect_vec();
    let unchecked = claims.iter().filter(|claim| claim.finding.is_none()).count();
    if unchecked > 0 {
        parts.push(format!("{NOT_CHECKED}: {unchecked}"));
    }
    parts.join(", ")
}

/// The number of each finding, then the corrections, and if `is_whole` the rest by essay.
fn print(claims: &[ClaimRow], is_whole: bool, console: &Console) -> Result<()> {
    let words = |claim: &ClaimRow| claim.finding.map_or(NOT_CHECKED.into(), Finding::words);
    let (corrections, rest): (Vec<_>, Vec<_>) =
        claims.iter().partition(|claim| claim.finding.is_some_and(Finding::is_correction));
    console.line(format_args!("{}", tallies(claims)))?;
    for row in corrections.into_iter().sorted_by_key(|claim| (claim.claimed_by, claim.finding)) {
        let whose = match row.claimed_by {
            ClaimedBy::Essay => "Essay",
            ClaimedBy::Daybook => "Our own question on essay",
        };
        console.line(format_args!(
            "\n{whose} {}, {}: {}\n  {}",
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
    let titles = review::titles();
    for (essay, rows) in &rest.into_iter().chunk_by(|claim| claim.essay) {
        console.line(format_args!("\n{essay}. {}", titles[essay as usize - 1].1))?;
        for row in rows {
            console.line(format_args!("  {:14} {}", words(row), row.sentence))?;
        }
    }
    console.note("")?;
    for (_, finding) in review::count_findings(claims) {
        console.note(format_args!("{:14} {}", finding.words(), finding.meaning()))?;
    }
    Ok(())
}
