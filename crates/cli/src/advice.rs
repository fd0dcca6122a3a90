//! What to type instead. The libraries say what went wrong, and know nothing of flags.

use census::Universe;
use counting::CountError;
use daybook::Error;
use expressions::ParseError;
use query::QueryError;
use tables::{ColumnError, FolderError, ReadError};

/// The message for `error`, with the options that would help.
pub fn explained(error: &anyhow::Error) -> String {
    let cause = cause_of(error);
    if let Some(advice) = of_reach(cause) {
        return format!("{error}; {advice}");
    }
    if let Some(error) = cause.downcast_ref() {
        return of_question(error);
    }
    match cause.downcast_ref() {
        Some(Error::Expression { text, error }) => return pointed(text, error),
        Some(Error::FieldOfMisere(name)) => return format!("the field `{name}` needs --misere"),
        Some(Error::UniverseOfValue) => return format!("--universe needs --misere here: {error}"),
        _ => {}
    }
    const CHOICES: &str = "choose another --out, or replace them with --force";
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(FolderError::NotOurs(_)), _) => format!("{error:#}; move these, {CHOICES}"),
        (Some(FolderError::OtherCommand { path, command }), _) => {
            format!("{} holds the results of `daybook {command}`; {CHOICES}", path.display())
        }
        (Some(FolderError::LaterFormat { .. }), _) => {
            format!("{error:#}; upgrade, or choose another --out")
        }
        (_, Some(ReadError::Column(cause))) => match cause {
            ColumnError::Unnamed(_) => format!("{error}: name a column with --column; {cause}"),
            ColumnError::Missing { name, .. } if name.parse::<u32>().is_ok() => {
                format!("{error:#} (--column takes a heading, not a position)")
            }
            ColumnError::Ambiguous(_) => {
                format!("{error:#}; name its column with --column, or take the comment out")
            }
            _ => format!("{error:#}"),
        },
        _ => format!("{error:#}"),
    }
}

/// The error of the library that `daybook` has called, or else `error` itself.
fn cause_of(error: &anyhow::Error) -> &(dyn std::error::Error + 'static) {
    match error.downcast_ref() {
        Some(Error::Census(cause)) => cause,
        Some(Error::Count(cause)) => cause,
        Some(Error::Query(cause)) => cause,
        _ => error.as_ref(),
    }
}

/// What can be asked instead of a universe or a day that is out of reach.
fn of_reach(error: &(dyn std::error::Error + 'static)) -> Option<String> {
    let listing = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(CountError::OnlyBounds { .. }), _) => return Some("give --bounds".into()),
        (Some(CountError::Census(cause)), _) | (_, Some(QueryError::Census(cause))) => cause,
        _ => error.downcast_ref()?,
    };
    match listing {
        census::Error::OnlyMisere(_) => Some("give --misere, or --universe all".into()),
        census::Error::MisereUnlisted { universe, last_day } => {
            let (day, method) =
                (last_day + 1, if *universe == Universe::AllSmall { " --bounds" } else { "" });
            Some(format!(
                "day {day} is counted by `daybook count values --day {day} --misere --universe {universe}{method}`"
            ))
        }
        _ => None,
    }
}

fn of_question(error: &QueryError) -> String {
    // The caret goes under the whole message.
    let shown = |text, cause: &expressions::ParseError, advice: &str| {
        pointed(text, cause).replacen(&cause.to_string(), &format!("{error}{advice}"), 1)
    };
    match error {
        QueryError::Expression { text, error, .. } => shown(text, error, ""),
        QueryError::Undecided { text, error } => {
            shown(text, error, ". Any other needs --estimate.")
        }
        QueryError::Census(census::Error::TooWide { day, .. }) => {
            format!(
                "{error}; ask of --day {day} with one of --sample K, --max-options 1,1 or --universe all-small"
            )
        }
        _ => error.to_string(),
    }
}

/// The error, and under it the text around the fault with a caret.
pub fn pointed(text: &str, error: &ParseError) -> String {
    const CONTEXT: usize = 36;
    let place = error.column() - 1;
    let start = place.saturating_sub(CONTEXT);
    let mut rest = text.chars().skip(start).map(|c| if c.is_control() { ' ' } else { c });
    let shown: String = rest.by_ref().take(place - start + CONTEXT).collect();
    let [before, after] =
        [start > 0, rest.next().is_some()].map(|cut| if cut { "..." } else { "" });
    let ahead: String = shown.chars().take(place - start).collect();
    let indent = " ".repeat(before.len() + tables::display_width(&ahead));
    format!("{error}\n  {before}{shown}{after}\n  {indent}^")
}
