//! The items of `--show`, as they are typed.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use daybook::{PlayKind, Shown};

/// Reads a list of fields and expressions, and offers the fields to the help and to a shell's completion.
#[derive(Clone)]
pub struct ShownParser;

impl TypedValueParser for ShownParser {
    type Value = Vec<Shown>;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<Vec<Shown>, clap::Error> {
        Ok(Shown::list(&StringValueParser::new().parse_ref(command, argument, text)?))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Shown::all().filter_map(|field| offered(&field))))
    }
}

/// A field with its line of help.
fn offered(field: &Shown) -> Option<PossibleValue> {
    let help = match field.column(PlayKind::Normal) {
        Ok(column) => column.meaning().to_owned(),
        Err(_) => format!("With --misere. {}", field.column(PlayKind::Misere).ok()?.meaning()),
    };
    Some(PossibleValue::new(field.field_name()?).help(help))
}

/// What one `--show` names.
pub type Items = Vec<Shown>;
