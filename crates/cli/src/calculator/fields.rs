//! The items of `--show`, as they are typed.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use daybook::Shown;

use super::expression::SHIELD;

/// Reads a list of fields and expressions, and offers the fields to the help and to a shell's completion.
#[derive(Clone)]
pub struct ShownParser;

impl TypedValueParser for ShownParser {
    type Value = Items;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<Items, clap::Error> {
        Ok(Items(Shown::list(
            StringValueParser::new().parse_ref(command, argument, text)?.trim_start_matches(SHIELD),
        )))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let named = |field: Shown| {
            let (column, help) = match field.column(false) {
                Ok(column) => (column, ""),
                Err(_) => (field.column(true).ok()?, "With --misere. "),
            };
            Some(
                PossibleValue::new(field.field_name()?).help(format!("{help}{}", column.meaning())),
            )
        };
        Some(Box::new(Shown::all().filter_map(named)))
    }
}

/// What one `--show` names.
#[derive(Clone)]
pub struct Items(Vec<Shown>);

impl Items {
    pub fn of_all(lists: &[Items]) -> Vec<Shown> {
        lists.iter().flat_map(|list| list.0.clone()).collect()
    }
}
