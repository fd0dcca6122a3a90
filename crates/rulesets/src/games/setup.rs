//! From a ruleset to the engine that solves it.

use std::sync::Arc;

use value_core::Store;

use crate::convention::Convention;
use crate::error::{Result, invalid};
use crate::games::engine::Engine;
use crate::ruleset::Ruleset;
use crate::value::solver::Solver;
use crate::value::valuation::{Canonical, Grundy, Outcomes, Valuation};
use crate::value::variant::Variant;

/// All that an engine needs beside its rules.
pub(crate) struct Setup<'s> {
    pub(crate) store: &'s Store,
    pub(crate) convention: Convention,
}

/// An engine, or the reason why it cannot be made.
pub(crate) type Built<'s> = Result<Box<dyn Engine + 's>>;

impl<'s> Setup<'s> {
    /// The engine of a partizan game.
    pub(crate) fn partizan(self, rules: impl Ruleset) -> Built<'s> {
        let convention = self.convention;
        if convention.pass {
            Err(invalid!("the pass is for impartial games"))
        } else if convention.misere {
            self.valued_by(Variant { rules: Box::new(rules), convention }, Outcomes)
        } else {
            self.valued_by(rules, Canonical)
        }
    }

    /// The engine of an impartial game.
    pub(crate) fn impartial(self, rules: impl Ruleset) -> Built<'s> {
        let convention = self.convention;
        let grundy = Grundy { is_value: !convention.misere };
        if convention == Convention::NORMAL {
            self.valued_by(rules, grundy)
        } else {
            self.valued_by(Variant { rules: Box::new(rules), convention }, grundy)
        }
    }

    /// The engine that plays `rules` as they are, whatever the convention.
    pub(crate) fn valued_by(
        self,
        rules: impl Ruleset,
        valuation: impl Valuation + 'static,
    ) -> Built<'s> {
        Ok(Box::new(Solver::new(self.store, Arc::new(rules), Arc::new(valuation))))
    }
}
