//! What to type instead. The library says what went wrong, and knows nothing of flags.

use daybook::causes::{
    CensusError, CountError, FolderError, ParseError, PictureError, QueryError, RulesError,
};
use daybook::tables::{ColumnError, ReadError, display_width};
use daybook::{Error, Universe};

/// So many characters of an expression are shown on each side of a fault.
const CONTEXT: usize = 36;

/// The message for `error`, with the options that would help.
pub fn explained(error: &anyhow::Error) -> String {
    if let Some(cause) = error.downcast_ref::<Error>() {
        return of_library(cause).unwrap_or_else(|| format!("{error:#}"));
    }
    match error.downcast_ref() {
        Some(ReadError::Column(cause @ ColumnError::Unnamed(_))) => {
            format!("{error}: name a column with --column; {cause}")
        }
        Some(ReadError::Column(ColumnError::Missing { name, .. }))
            if name.parse::<u32>().is_ok() =>
        {
            format!("{error:#} (--column takes a heading, not a position)")
        }
        Some(ReadError::Column(ColumnError::Ambiguous(_))) => {
            format!("{error:#}; name its column with --column, or take the comment out")
        }
        _ => format!("{error:#}"),
    }
}

/// The message for an error of the library, if there is something to add to it.
pub fn of_library(error: &Error) -> Option<String> {
    Some(match error {
        Error::Expression { text, error: cause } => format!("{error}\n{}", pointer(text, cause)),
        Error::FieldOfMisere(name) => format!("the field `{name}` needs --misere"),
        Error::UniverseOfValue => format!("--universe needs --misere here: {error}"),
        Error::NoReport(obstacle) => {
            format!("there is no --report here: {obstacle}; --xlsx has the tables")
        }
        Error::NoHeaps(_) => format!("{error}; use daybook sweep"),
        Error::InBatch { folder, cause } => format!("{folder}: {}", of_library(cause)?),
        Error::Search { cause, has_outcome, .. } => {
            format!("{error}; {}", of_search(cause, *has_outcome)?)
        }
        Error::Count(CountError::OnlyBounds { .. }) => format!("{error}; give --bounds"),
        // The shell has taken the `> 0` of `--where G > 0` for the name of a file.
        Error::Query(QueryError::Expression { text, .. }) if text == "G" => {
            format!("{error}\nA condition needs quotation marks, as in 'G > 0'.")
        }
        Error::Query(QueryError::Expression { text, error: cause, .. }) => {
            format!("{error}\n{}", pointer(text, cause))
        }
        Error::Query(QueryError::Undecided { text, error: cause }) => {
            format!("{error}. Any other needs --estimate.\n{}", pointer(text, cause))
        }
        Error::Query(QueryError::Census(CensusError::TooWide { day, .. })) => format!(
            "{error}; ask of --day {day} with one of --sample K, --max-options 1,1 or --universe all-small, \
             or count its values with `daybook count values --day {day} --where CONDITION`"
        ),
        Error::Query(QueryError::PivotTooLarge { .. }) => format!("{error}: leave out --pivot"),
        Error::Census(cause)
        | Error::Count(CountError::Census(cause))
        | Error::Query(QueryError::Census(cause)) => format!("{error}; {}", of_reach(cause)?),
        Error::Folder(cause) => of_folder(cause)?,
        Error::Picture(PictureError::NotOurs(_)) => {
            format!("{error}; choose another name, or replace it with --force")
        }
        _ => return None,
    })
}

/// What can be asked instead of a universe or a day that is out of reach.
fn of_reach(error: &CensusError) -> Option<String> {
    match error {
        CensusError::OnlyMisere(_) => Some("give --misere, or --universe all".into()),
        CensusError::MisereUnlisted { universe, last_day } => {
            let day = last_day + 1;
            let method = if *universe == Universe::AllSmall { " --bounds" } else { "" };
            Some(format!(
                "day {day} is counted by `daybook count values --day {day} --misere --universe {universe}{method}`"
            ))
        }
        CensusError::TooManyFormsToList { .. } => Some(
            "give an earlier --day or a small --max-options such as 1,1. If your condition is about the \
             value G alone, --forms antichains --total form_weight counts its forms without listing them"
                .into(),
        ),
        _ => None,
    }
}

/// What may help a search that has run out of steps or of memory.
fn of_search(cause: &RulesError, has_outcome: bool) -> Option<&'static str> {
    match cause {
        RulesError::OutOfSteps { .. } if has_outcome => {
            Some("--outcome may still reach who wins, and a larger --effort allows more")
        }
        RulesError::OutOfSteps { .. } => Some("a larger --effort allows more"),
        _ if has_outcome && cause.is_out_of_memory() => Some("--outcome may still reach who wins"),
        _ => None,
    }
}

fn of_folder(error: &FolderError) -> Option<String> {
    const CHOICES: &str = "choose another --out, or replace them with --force";
    match error {
        FolderError::NotOurs(_) => Some(format!("{error}; move these, {CHOICES}")),
        FolderError::OtherCommand { path, command } => {
            Some(format!("{} holds the results of `daybook {command}`; {CHOICES}", path.display()))
        }
        FolderError::LaterFormat { .. } => {
            Some(format!("{error}; upgrade, or choose another --out"))
        }
        _ => None,
    }
}

/// Two lines: the part of `text` around the fault, and a caret under the fault.
fn pointer(text: &str, error: &ParseError) -> String {
    let characters: Vec<char> =
        text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    let fault = (error.column() - 1).min(characters.len());
    let start = fault.saturating_sub(CONTEXT);
    let end = (fault + CONTEXT).min(characters.len());

    let mut before = String::from(if start > 0 { "..." } else { "" });
    before.extend(&characters[start..fault]);
    let mut after = String::from_iter(&characters[fault..end]);
    if end < characters.len() {
        after += "...";
    }
    format!("  {before}{after}\n  {}^", " ".repeat(display_width(&before)))
}
