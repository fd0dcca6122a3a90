//! The review of the "Born on day" essays.

use std::path::Path;

pub use essays::{
    Agreement, ClaimRow, ClaimedBy, Essay, Extent, Finding, count_findings, count_our_findings,
    essays, real_games,
};
use tables::{Output, Overwrite, Table, Written};
use value_core::Spelling;
use work::Progress;

use crate::error::Result;
use crate::folders::{CommandLine, Readme, spelling_name};

/// The claims of the essays beside what we find, and the tables behind them.
#[derive(Debug)]
pub struct Review {
    essay: Option<u32>,
    extent: Extent,
    spelling: Spelling,
    findings: essays::Review,
}

/// Reviews one essay, or all seventeen.
///
/// ```
/// use daybook::review::Extent;
/// use daybook::{Spelling, UNWATCHED};
///
/// let review = daybook::review(Some(6), Extent::Published, Spelling::Ascii, UNWATCHED)?;
/// assert!(!review.has_mismatch());
/// assert!(review.table("claims").is_some());
/// # Ok::<(), daybook::Error>(())
/// ```
pub fn review(
    essay: Option<u32>,
    extent: Extent,
    spelling: Spelling,
    progress: Progress<'_>,
) -> Result<Review> {
    let findings = essays::Review::run(essay, extent, spelling, progress)?;
    Ok(Review { essay, extent, spelling, findings })
}

impl Review {
    /// One row for each published figure, and one for each extension of it.
    pub fn claims(&self) -> &[ClaimRow] {
        &self.findings.claims
    }

    /// Whether a computed figure differs from the published one, without a known reason.
    pub fn has_mismatch(&self) -> bool {
        self.claims().iter().any(|claim| claim.verdict == Agreement::Mismatch)
    }

    /// `claims`, and then the tables that are named `essay_NN_...` after their essay.
    pub fn tables(&self) -> &[Table<'static>] {
        &self.findings.tables
    }

    /// The table that has this name.
    pub fn table(&self, name: &str) -> Option<&Table<'static>> {
        self.tables().iter().find(|table| table.name() == name)
    }

    /// Writes its tables to `folder`.
    pub fn write(
        &self,
        folder: impl AsRef<Path>,
        overwrite: Overwrite,
        progress: Progress<'_>,
    ) -> Result<Written> {
        let mut output = Output::new("essays");
        output
            .parameter("essay", self.essay)
            .parameter("published_only", self.extent == Extent::Published)
            .parameter("spelling", spelling_name(self.spelling))
            .tables(self.tables());
        let readme = Readme {
            title: "The claims of the \"Born on day\" essays, beside what Daybook finds".to_owned(),
            command: Some(CommandLine::essays(self.essay, self.extent).spelled(self.spelling)),
            tables: self.tables(),
            about,
        };
        Ok(output
            .write_explained(folder.as_ref(), overwrite, progress, |files| readme.text(files))?)
    }
}

/// What the table `name` of a review holds.
fn about(name: &str) -> &'static str {
    match name {
        "claims" => "One row for each published figure, and one for each extension of it.",
        _ => "The cases behind the claims of the essay that has this number.",
    }
}
