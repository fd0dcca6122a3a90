//! Expressions on the command line.

use std::ffi::OsString;

use anyhow::{Result, anyhow};
use query::Library;
use value_core::{Handle, Store};

use crate::advice::pointed;

/// No argument can hold this character, so it can stand before a minus sign to hide it from clap.
pub(super) const SHIELD: &str = "\0";

/// An argument as it was typed.
pub fn unshielded(text: &str) -> Result<String, std::convert::Infallible> {
    Ok(text.trim_start_matches(SHIELD).to_owned())
}

/// Lets `eval`, `group` and `decompose` take expressions such as `-1/2` between its options.
///
/// Clap can accept a leading minus in a list of values, but then takes the later options for values
/// as well.
pub fn shield_expressions(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let is_option = |text: &str| {
        ["-", "--", "-h", "-q"].contains(&text)
            || text.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))
    };
    let mut takes_values = false;
    let shield = |argument: OsString| match argument.to_str() {
        Some(text) if takes_values && text.starts_with('-') && !is_option(text) => {
            format!("{SHIELD}{text}").into()
        }
        _ => {
            takes_values |=
                ["eval", "group", "decompose"].iter().any(|command| argument == *command);
            argument
        }
    };
    arguments.map(shield).collect()
}

/// The value of an expression from the command line.
pub fn parse(store: &Store, text: &str) -> Result<Handle> {
    Library::new(store).scope().value(text).map_err(|error| anyhow!(pointed(text, &error)))
}
