//! The command that makes a folder again. This is the one place where a library knows the command's
//! options, so that a folder has the same bytes whether Rust, Python or the command has written it.

use std::fmt;

use census::{Source, Universe};
use essays::Extent;
use groups::Modulo;
use value_core::Spelling;

use super::extras::Extras;
use crate::questions::Domain;
use crate::range::Range;

/// The words after `daybook`. It displays as a line for a POSIX shell.
#[derive(Clone, Debug)]
pub(crate) struct CommandLine {
    words: Vec<String>,
    /// These come last, after `--`, since a value may start with a minus.
    values: Vec<String>,
}

/// A spelling as the command takes it, and as a manifest records it.
pub(crate) fn spelling_name(spelling: Spelling) -> &'static str {
    match spelling {
        Spelling::Unicode => "unicode",
        Spelling::Latex => "latex",
        _ => "ascii",
    }
}

impl CommandLine {
    /// The census of `range`, whose last day has this `source`.
    pub fn census(range: &Range, source: Source, extras: &Extras) -> CommandLine {
        let is_afresh = range.is_day_four() && source == Source::Computed;
        CommandLine::new("census").range(range).flag("--recompute", is_afresh).extras(extras)
    }

    /// The batch of the plan in the file `plan`. `day_four` is the source of that day, if the batch has it.
    pub fn batch(plan: &str, day_four: Option<Source>, extras: &Extras) -> CommandLine {
        CommandLine::new("census")
            .option("--input", Some(plan))
            .flag("--recompute", day_four == Some(Source::Computed))
            .extras(extras)
    }

    /// The review of one essay, or of all.
    pub fn essays(essay: Option<u32>, extent: Extent) -> CommandLine {
        CommandLine::new("essays")
            .option("--essay", essay)
            .flag("--published-only", extent == Extent::Published)
            .flag("--recompute", extent == Extent::Full)
    }

    /// The sweep of `rulesets`, as they were asked for.
    pub fn sweep(rulesets: &[impl AsRef<str>], max_size: Option<usize>) -> CommandLine {
        let mut line = CommandLine::new("sweep");
        line.words.extend(rulesets.iter().map(|name| name.as_ref().to_owned()));
        line.option("--max-size", max_size)
    }

    /// The group of `domain`, unless that is one which only a program can ask for.
    pub fn group(domain: &Domain, modulo: Modulo) -> Option<CommandLine> {
        let is_of_self_negatives = domain.range.sample.is_some_and(|draws| draws.are_self_negative);
        let is_empty = domain.list.as_ref().is_some_and(Vec::is_empty);
        if domain.forms.is_some() || is_of_self_negatives || is_empty {
            return None;
        }
        let mut line = CommandLine::new("group");
        match &domain.list {
            Some(list) => {
                let names = list.iter().map(|value| value.name(Spelling::Ascii).ok());
                line.values = names.collect::<Option<_>>()?;
            }
            None => line = line.range(&domain.range),
        }
        Some(
            line.option("--from", domain.from.as_ref())
                .option("--modulo", (modulo != Modulo::Nothing).then(|| modulo.name()))
                .option("--out", Some("out/group")),
        )
    }

    /// The same group, with its table of relations if `has_relations`.
    pub fn relations(self, has_relations: bool) -> CommandLine {
        self.flag("--relations", has_relations)
    }

    /// The same run, with its values in `spelling`.
    pub fn spelled(self, spelling: Spelling) -> CommandLine {
        self.option("--spelling", (spelling != Spelling::Ascii).then(|| spelling_name(spelling)))
    }

    fn new(command: &str) -> CommandLine {
        CommandLine { words: vec![command.to_owned()], values: Vec::new() }
    }

    fn range(self, range: &Range) -> CommandLine {
        self.option("--day", range.day)
            .option("--universe", (range.universe != Universe::All).then_some(range.universe))
            .option("--max-options", range.max_options)
            .flag("--misere", range.is_misere())
            .option("--sample", range.sample.map(|draws| draws.count))
            .option("--seed", range.sample.map(|draws| draws.seed))
    }

    fn extras(self, extras: &Extras) -> CommandLine {
        self.flag("--names", extras.names)
            .flag("--xlsx", extras.xlsx)
            .flag("--report", extras.report)
    }

    /// Adds `name` if it `is_given`.
    fn flag(mut self, name: &str, is_given: bool) -> CommandLine {
        if is_given {
            self.words.push(name.to_owned());
        }
        self
    }

    /// Adds `name` and its `value`, if there is one.
    fn option(mut self, name: &str, value: Option<impl ToString>) -> CommandLine {
        if let Some(value) = value {
            self.words.extend([name.to_owned(), value.to_string()]);
        }
        self
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "daybook {}", shell_words::join(&self.words))?;
        if !self.values.is_empty() {
            write!(f, " -- {}", shell_words::join(&self.values))?;
        }
        Ok(())
    }
}
