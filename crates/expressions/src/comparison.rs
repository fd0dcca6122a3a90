//! The signs that compare.

use value_core::Relation;

/// How two things are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// `==`.
    Equal,
    /// `!=`.
    Unequal,
    /// `<`.
    Less,
    /// `<=`.
    AtMost,
    /// `>`.
    Greater,
    /// `>=`.
    AtLeast,
    /// `<>`.
    Confused,
    /// `<|` or `⧏`.
    LessOrConfused,
    /// `|>` or `⧐`.
    GreaterOrConfused,
}

impl Comparison {
    /// Whether the comparison holds of two things that stand in `relation`.
    pub fn admits(self, relation: Relation) -> bool {
        match self {
            Comparison::Equal => relation == Relation::Equal,
            Comparison::Unequal => relation != Relation::Equal,
            Comparison::Less => relation == Relation::Less,
            Comparison::AtMost => matches!(relation, Relation::Less | Relation::Equal),
            Comparison::Greater => relation == Relation::Greater,
            Comparison::AtLeast => matches!(relation, Relation::Greater | Relation::Equal),
            Comparison::Confused => relation == Relation::Confused,
            Comparison::LessOrConfused => matches!(relation, Relation::Less | Relation::Confused),
            Comparison::GreaterOrConfused => {
                matches!(relation, Relation::Greater | Relation::Confused)
            }
        }
    }
}
