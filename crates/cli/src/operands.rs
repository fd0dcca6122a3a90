//! Letting an expression such as `-1/2` stand between the options of a command.
//!
//! Clap can accept a leading minus in a list of operands, but then takes the later options for operands
//! as well. So the operands are moved behind `--`, where a user could have put them.

use std::ffi::{OsStr, OsString};

use clap::Command;

/// The commands that take any number of expressions.
const TAKING_EXPRESSIONS: [&str; 3] = ["eval", "group", "decompose"];

/// The command line `words`, with the operands last if one of them may start with a minus. `program`
/// describes the commands and their options.
pub fn put_last(words: Vec<OsString>, program: fn() -> Command) -> Vec<OsString> {
    if !words.iter().any(|word| is_signed_expression(word)) {
        return words;
    }
    let mut command = program();
    command.build();

    let mut rest = words.iter().cloned();
    let mut front = Vec::from_iter(rest.next());
    let mut operands = Vec::new();
    let mut is_in_subcommand = false;
    while let Some(word) = rest.next() {
        if word == "--" {
            operands.extend(rest.by_ref());
        } else if is_option(&word) {
            let has_value = takes_next_word(&command, &word);
            front.push(word);
            if has_value {
                front.extend(rest.next());
            }
        } else if is_in_subcommand {
            operands.push(word);
        } else if let Some(subcommand) = command.find_subcommand(&word)
            && TAKING_EXPRESSIONS.contains(&subcommand.get_name())
        {
            command = subcommand.clone();
            is_in_subcommand = true;
            front.push(word);
        } else {
            return words;
        }
    }
    if !is_in_subcommand || operands.is_empty() {
        return words;
    }
    [front, vec!["--".into()], operands].concat()
}

/// No expression is `-h` or `-q`, or starts with two minus signs and a letter.
fn is_option(word: &OsStr) -> bool {
    let text = word.to_string_lossy();
    ["-h", "-q", "-V"].contains(&&*text)
        || text.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))
}

fn is_signed_expression(word: &OsStr) -> bool {
    word.to_string_lossy().starts_with('-') && !is_option(word) && word != "-" && word != "--"
}

/// Whether the word after `option` is its value. That is not so in `--show=mean`.
fn takes_next_word(command: &Command, option: &OsStr) -> bool {
    let name = option.to_str().and_then(|text| text.strip_prefix("--"));
    let mut options = command.get_arguments();
    name.is_some()
        && options.any(|known| known.get_long() == name && known.get_action().takes_values())
}
