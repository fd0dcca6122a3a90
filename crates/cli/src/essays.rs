//! `daybook essays`.

use std::path::PathBuf;

use anyhow::Result;
use daybook::review::{self, ClaimRow, ClaimedBy, Essay, Extent, Finding};
use daybook::tables::{Cell, counted};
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

    /// Print every claim, and not just each essay's chief claim and those that are refuted or sharpened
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
        let detail = if all || essay.is_some() { Detail::Whole } else { Detail::Brief };
        print(claims, detail, console)?;
    } else {
        console.print(&daybook::Table::new("claims", claims.to_vec()))?;
        console.note(tallies(claims))?;
    }
    say_what_to_open(&folder, &written, console)?;
    Ok(if review.has_mismatch() { Status::Failed } else { Status::Passed })
}

/// Which claims are printed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    /// The chief claim of each essay, and every claim that is refuted or sharpened.
    Brief,
    Whole,
}

/// The tally of what the essays say, and on a line of its own that of our questions.
fn tallies(claims: &[ClaimRow]) -> String {
    let ours = claims.iter().filter(|claim| claim.claimed_by == ClaimedBy::Daybook).count();
    let theirs = counted(claims.len() - ours, "finding");
    let mut text = format!("{theirs} on what the essays say. {}.", tally_of_essays(claims));
    if ours > 0 {
        let tally = in_words(&review::count_our_findings(claims)).join(", ");
        text += &format!("\n{} on questions of our own. {tally}.", counted(ours, "finding"));
    }
    text
}

/// How many of the essays' own `claims` have each finding, and how many have none.
fn tally_of_essays(claims: &[ClaimRow]) -> String {
    let mut parts = in_words(&review::count_findings(claims));
    let theirs = claims.iter().filter(|claim| claim.claimed_by == ClaimedBy::Essay);
    let unchecked = theirs.filter(|claim| claim.finding.is_none()).count();
    if unchecked > 0 {
        parts.push(format!("{NOT_CHECKED}: {unchecked}"));
    }
    parts.join(", ")
}

fn in_words(counts: &[(usize, Finding)]) -> Vec<String> {
    counts.iter().map(|(count, finding)| format!("{}: {count}", finding.words())).collect()
}

fn finding_in_words(claim: &ClaimRow) -> String {
    claim.finding.map_or(NOT_CHECKED.into(), Finding::words)
}

/// Prints the review: the tallies, each essay in turn, and what is needed to read the findings.
fn print(claims: &[ClaimRow], detail: Detail, console: &Console) -> Result<()> {
    console.line(tallies(claims))?;
    for essay in review::essays() {
        let own = claims.iter().filter(|claim| claim.essay == essay.number).cloned().collect_vec();
        if !own.is_empty() {
            print_essay(&essay, &own, detail, console)?;
        }
    }
    if claims.chunk_by(is_same_claim).any(|rows| rows.len() > 1) {
        console.line(format_args!("\n{}", review::real_games()))?;
    }
    let recorded = claims.iter().filter(|claim| claim.source == daybook::Source::Recorded);
    let recorded = recorded.map(|claim| claim.essay).dedup().join(", ");
    if !recorded.is_empty() {
        console.line(format_args!(
            "\nRecorded by an earlier run: essay {recorded}. --recompute works that out afresh."
        ))?;
    }
    if detail == Detail::Brief {
        return Ok(console.note("\n--all prints every claim, and --essay N those of one essay.")?);
    }
    console.note("")?;
    for finding in claims.iter().filter_map(|claim| claim.finding).sorted().dedup() {
        console.note(format_args!("{:14} {}", finding.words(), finding.meaning()))?;
    }
    Ok(())
}

/// Whether two rows judge one claim, each on other real games.
fn is_same_claim(row: &ClaimRow, next: &ClaimRow) -> bool {
    row.essay == next.essay && row.claim == next.claim
}

/// Prints the title of `essay`, then its own `claims`, and then our questions among them.
fn print_essay(
    essay: &Essay,
    claims: &[ClaimRow],
    detail: Detail,
    console: &Console,
) -> Result<()> {
    console.line(format_args!(
        "\n{}. {} ({})",
        essay.number,
        essay.title,
        tally_of_essays(claims)
    ))?;
    let shown = claims.chunk_by(is_same_claim).filter(|rows| {
        detail == Detail::Whole
            || rows[0].claim == essay.main_claim
            || rows[0].finding.is_some_and(Finding::is_correction)
    });
    let (theirs, ours): (Vec<_>, Vec<_>) =
        shown.partition(|rows| rows[0].claimed_by == ClaimedBy::Essay);
    for rows in theirs {
        print_claim(rows, "  ", console)?;
    }
    if !ours.is_empty() {
        console.line("  Our own questions:")?;
    }
    for rows in ours {
        print_claim(rows, "    ", console)?;
    }
    Ok(())
}

/// Prints one claim after `indent`. One about real games has several `rows`, and is stated only once.
fn print_claim(rows: &[ClaimRow], indent: &str, console: &Console) -> Result<()> {
    let first = &rows[0];
    if rows.len() == 1 {
        console.line(format_args!("{indent}{}: {}", finding_in_words(first), first.sentence))?;
        if !first.command.is_empty() {
            console.line(format_args!("{indent}  $ {}", first.command))?;
        }
        return Ok(());
    }
    let is_law = matches!(first.published, Cell::Bool(_));
    let statement = match first.claimed_by {
        ClaimedBy::Daybook => format!("We asked whether {}.", first.claim),
        ClaimedBy::Essay if is_law => format!("The essay says that {}.", first.claim),
        ClaimedBy::Essay => {
            format!("The essay's figure for {} is {}.", first.claim, first.published)
        }
    };
    console.line(format_args!("{indent}{statement}"))?;
    for row in rows {
        let figure = if is_law { String::new() } else { format!("{} ", row.computed) };
        console.line(format_args!(
            "{indent}  {}: {figure}at {}",
            finding_in_words(row),
            row.note
        ))?;
    }
    Ok(())
}
