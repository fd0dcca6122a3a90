//! The fields of `--show`, as they are typed.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use daybook::Shown;

fn possible_values() -> impl Iterator<Item = PossibleValue> {
    Shown::all().filter_map(|field| {
        let help = match field.column(false) {
            Ok(column) => column.meaning().to_owned(),
            Err(_) => format!("With --misere. {}", field.column(true).ok()?.meaning()),
        };
        Some(PossibleValue::new(field.name()).help(help))
    })
}

/// Reads the name of a field with spaces around it too, as in `--show 'mean, temperature'`.
#[derive(Clone)]
pub struct ShownParser;

impl TypedValueParser for ShownParser {
    type Value = Shown;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<Shown, clap::Error> {
        let text = text.to_str().map_or(text, |text| text.trim().as_ref());
        let name =
            PossibleValuesParser::new(possible_values()).parse_ref(command, argument, text)?;
        Ok(Shown::all()
            .find(|field| field.name().eq_ignore_ascii_case(&name))
            .expect("it is a possible value"))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(possible_values()))
    }
}
