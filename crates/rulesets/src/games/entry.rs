//! What a ruleset says of itself.

use std::fmt;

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
        f.pad(["partizan", "impartial", "scoring"][*self as usize])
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
    /// The size of a sweep unless another is asked for.
    pub usual_size: usize,
    /// The largest size of a sweep, whatever the parameters.
    pub(crate) largest_size: usize,
    pub(crate) build: for<'s> fn(Setup<'s>, &str) -> Built<'s>,
}

impl Entry {
    /// Stands for a ruleset outside the catalogue.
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

    pub(crate) const OWN_IMPARTIAL: Entry = Entry { kind: Kind::Impartial, ..Entry::OWN_PARTIZAN };

    /// The name with the example parameters: `subtraction:1,3,4`.
    pub fn example_name(&self) -> String {
        match self.parameters {
            "" => self.name.to_owned(),
            parameters => format!("{}:{parameters}", self.name),
        }
    }
}
