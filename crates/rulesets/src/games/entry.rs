//! What a ruleset says of itself.

use std::fmt;

use crate::convention::Convention;
use crate::error::{Result, invalid};
use crate::games::parameters::BRACKETS;
use crate::games::setup::{Built, Setup};

/// What a ruleset's positions are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The players have different moves; a position has a game value.
    Partizan,
    /// The players have the same moves; a position has a Grundy value.
    Impartial,
    /// The players collect points; a position has a score.
    Scoring,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Kind::Partizan => "partizan",
            Kind::Impartial => "impartial",
            Kind::Scoring => "scoring",
        })
    }
}

/// One ruleset of the [`CATALOGUE`](crate::CATALOGUE).
#[derive(Debug)]
pub struct Entry {
    /// Its name, without parameters.
    pub name: &'static str,
    /// Example parameters; empty if it takes none.
    pub parameters: &'static str,
    /// What its positions are worth.
    pub kind: Kind,
    /// An example position.
    pub example: &'static str,
    /// The rule, in a line.
    pub rule: &'static str,
    /// The positions of size n, in a line.
    pub population: &'static str,
    /// The size of a sweep unless another size is asked for.
    pub usual_size: usize,
    /// The largest size of a sweep, whatever the parameters.
    pub(crate) largest_size: usize,
    /// Makes the engine, given the text of the parameters.
    pub(crate) build: for<'s> fn(Setup<'s>, &str) -> Built<'s>,
}

impl Entry {
    /// The entry of every partizan ruleset outside the catalogue.
    pub(crate) const OWN_PARTIZAN: Entry = Entry {
        name: "this ruleset",
        parameters: "",
        kind: Kind::Partizan,
        example: "",
        rule: "",
        population: "",
        usual_size: 0,
        largest_size: 64,
        build: |_, _| unreachable!("only the catalogue's rulesets are built by name"),
    };

    /// The entry of every impartial ruleset outside the catalogue.
    pub(crate) const OWN_IMPARTIAL: Entry = Entry { kind: Kind::Impartial, ..Entry::OWN_PARTIZAN };

    /// The name with the example parameters: `subtraction:1,3,4`.
    pub fn example_name(&self) -> String {
        self.name_with(self.parameters)
    }

    /// The name with these parameters, as it is printed.
    pub(crate) fn name_with(&self, parameters: &str) -> String {
        if self.parameters.is_empty() {
            return self.name.to_owned();
        }
        let mut parameters: String = parameters.split_whitespace().collect();
        // The brackets around a list say nothing. Those in a bonus are part of a value.
        if self.kind != Kind::Scoring {
            parameters.retain(|symbol| !BRACKETS.contains(&symbol));
        }
        format!("{}:{parameters}", self.name)
    }

    /// Refuses parameters where the ruleset takes none, and their absence where it needs some.
    /// `parameters` is what follows the colon, if there is a colon.
    pub(crate) fn check_has_parameters(&self, parameters: Option<&str>) -> Result<()> {
        let needs_parameters = !self.parameters.is_empty();
        if !needs_parameters && parameters.is_some() {
            return Err(invalid!("{} takes no parameters", self.name));
        }
        if needs_parameters && parameters.is_none_or(str::is_empty) {
            return Err(invalid!("{} needs parameters, as in {}", self.name, self.example_name()));
        }
        Ok(())
    }

    /// Refuses a convention under which the ruleset cannot be played.
    pub(crate) fn check_convention(&self, convention: Convention) -> Result<()> {
        match self.kind {
            Kind::Scoring if convention != Convention::NORMAL => {
                Err(invalid!("{} has scores, so it has no misère play and no pass", self.name))
            }
            Kind::Partizan if convention.pass => {
                Err(invalid!("{} is partizan: the pass is for impartial games", self.name))
            }
            _ => Ok(()),
        }
    }

    /// The engine of the ruleset with these parameters. An error in them comes with an example.
    pub(crate) fn engine<'s>(&self, setup: Setup<'s>, parameters: &str) -> Built<'s> {
        (self.build)(setup, parameters).map_err(|error| {
            let example = self.example_name();
            invalid!("in the parameters of {}: {error}; an example is {example}", self.name)
        })
    }
}
