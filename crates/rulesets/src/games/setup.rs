//! From a ruleset to the engine that solves it.

use std::sync::Arc;

use value_core::Store;

use crate::convention::Convention;
use crate::error::{Result, invalid};
use crate::games::engine::Engine;
use crate::positions::position::Position;
use crate::ruleset::Ruleset;
use crate::value::solver::Solver;
use crate::value::valuation::{Canonical, Grundy, Starts, Valuation};
use crate::value::variant::Variant;

/// Puts a solver behind a ruleset.
pub(crate) struct Setup<'s> {
    pub(crate) store: &'s Store,
    pub(crate) convention: Convention,
}

pub(crate) type Built<'s> = Result<Box<dyn Engine + 's>>;

impl<'s> Setup<'s> {
    pub(crate) fn partizan(self, rules: impl Ruleset) -> Built<'s> {
        match self.convention {
            Convention::NORMAL => self.valued_by(rules, Canonical),
            Convention { pass: true, .. } => Err(invalid!("the pass is for impartial games")),
            _ => self.varied(Box::new(rules), Starts),
        }
    }

    pub(crate) fn impartial(self, rules: impl Ruleset) -> Built<'s> {
        let convention = self.convention;
        let grundy = Grundy { is_value: !convention.misere };
        if convention == Convention::NORMAL {
            return self.valued_by(rules, grundy);
        }
        self.varied(Box::new(rules), grundy)
    }

    fn varied<P: Position>(
        self,
        rules: Box<dyn Ruleset<Position = P>>,
        valuation: impl Valuation + 'static,
    ) -> Built<'s> {
        let convention = self.convention;
        self.valued_by(Variant { rules, convention }, valuation)
    }

    pub(crate) fn valued_by(
        self,
        rules: impl Ruleset,
        valuation: impl Valuation + 'static,
    ) -> Built<'s> {
        Ok(self.engine(Arc::new(rules), Arc::new(valuation)))
    }

    fn engine<P: Position>(
        self,
        rules: Arc<dyn Ruleset<Position = P>>,
        valuation: Arc<dyn Valuation>,
    ) -> Box<dyn Engine + 's> {
        Box::new(Solver::new(self.store, rules, valuation))
    }
}
