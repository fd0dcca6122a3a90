//! Laws in G, H and K that use only the order, joins and meets of a complete day.
//!
//! There a value is a word, the order is inclusion, a join is OR and a meet is AND. Each step of a law
//! is taken for every K at once, and only when a variable in it has changed.

use std::iter::zip;

use census::Universe;
use counting::{LAST_DAY, Lattice};
use expressions::{Comparison, Expression, Node, Operator, Term};
use itertools::{Itertools, izip};
use value_core::{Datum, Player, Relation};

use crate::error::Result;
use crate::findings::Findings;
use crate::functions::BOUNDS;
use crate::normal::Normal;

/// A truth is a word too.
const TRUE: u64 = !0;

/// How a column of words is made. A number names the column of an earlier step.
#[derive(Clone, Copy)]
enum Step {
    Constant(u64),
    Variable(usize),
    Or(usize, usize),
    And(usize, usize),
    Not(usize),
    Compare(Comparison, usize, usize),
}

/// Makes the step that joins two columns.
type Joint = fn(usize, usize) -> Step;

/// A law and its conditions as steps.
pub(crate) struct Words<'k> {
    lattice: Lattice,
    /// The range of K.
    ks: &'k [usize],
    /// Each with whether it has H in it.
    steps: Vec<(Step, bool)>,
    /// The columns that tell the cases, and the failures.
    cases: usize,
    failures: usize,
}

impl<'k> Words<'k> {
    /// `None` if the population or the expressions are of another kind.
    pub fn new(
        population: &Normal<'_>,
        law: &Expression<'_>,
        conditions: &[Expression<'_>],
        ks: &'k [usize],
    ) -> Result<Option<Self>> {
        let day = population
            .day
            .as_deref()
            .filter(|day| day.universe() == Universe::All && day.max_options().is_none());
        let Some(day) = day.filter(|day| day.number() <= LAST_DAY) else {
            return Ok(None);
        };
        let words = Self {
            lattice: Lattice::new(day.number())?,
            ks,
            steps: Vec::new(),
            cases: 0,
            failures: 0,
        };
        Ok(words.compiled(population, law, conditions))
    }

    fn compiled(
        mut self,
        population: &Normal<'_>,
        law: &Expression<'_>,
        conditions: &[Expression<'_>],
    ) -> Option<Self> {
        self.cases = self.push(Step::Constant(TRUE));
        for condition in conditions {
            let holds = self.column(population, condition.root())?;
            self.cases = self.push(Step::And(self.cases, holds));
        }
        let holds = self.column(population, law.root())?;
        let fails = self.push(Step::Not(holds));
        self.failures = self.push(Step::And(self.cases, fails));
        Some(self)
    }

    fn push(&mut self, step: Step) -> usize {
        let has_h = match step {
            Step::Constant(_) => false,
            Step::Variable(variable) => variable == 1,
            Step::Not(a) => self.steps[a].1,
            Step::Or(a, b) | Step::And(a, b) | Step::Compare(_, a, b) => {
                self.steps[a].1 || self.steps[b].1
            }
        };
        self.steps.push((step, has_h));
        self.steps.len() - 1
    }

    fn column(&mut self, population: &Normal<'_>, term: &Term) -> Option<usize> {
        let (store, day) = (population.store, &self.lattice.day);
        let is_today = |term: &Term| matches!(&term.node, Node::Constant(Some(datum)) if datum.number(store) == Some((day.number() as i32).into()));
        let (terms, join): (&[Term], Joint) = match &term.node {
            Node::Constant(Some(Datum::Truth(truth))) => {
                return Some(self.push(Step::Constant(if *truth { TRUE } else { 0 })));
            }
            Node::Constant(datum) => {
                let id = day.id_of(store, datum.as_ref()?.game(store).ok()??)?;
                return Some(self.push(Step::Constant(self.lattice.words()[id.index()])));
            }
            Node::Variable(variable) => return Some(self.push(Step::Variable(*variable))),
            Node::Apply(Operator::Not, terms) => {
                return self.column(population, &terms[0]).map(|a| self.push(Step::Not(a)));
            }
            Node::Apply(Operator::Compare(comparison), terms) => {
                let (a, b) =
                    (self.column(population, &terms[0])?, self.column(population, &terms[1])?);
                return Some(self.push(Step::Compare(*comparison, a, b)));
            }
            Node::Apply(Operator::Or, terms) => (terms, Step::Or),
            Node::Apply(Operator::And, terms) => (terms, Step::And),
            Node::Apply(Operator::Function(place), terms)
                if BOUNDS.contains(place) && is_today(&terms[2]) =>
            {
                (&terms[..2], if *place == BOUNDS[Player::Left] { Step::Or } else { Step::And })
            }
            Node::Apply(..) => return None,
        };
        let columns: Vec<usize> =
            terms.iter().map(|term| self.column(population, term)).collect::<Option<_>>()?;
        columns.into_iter().reduce(|a, b| self.push(join(a, b)))
    }

    /// Tries every H of `hs` and every K with the one `g`.
    pub fn search(&self, g: usize, hs: &[usize], findings: &mut Findings<'_>) {
        let (words, instructions) = (self.lattice.words(), posets::Instructions::default());
        let mut columns = vec![vec![0; self.ks.len()]; self.steps.len()];
        for (done, &h) in hs.iter().enumerate() {
            let [cases, failures] = instructions.run(
                #[inline(always)]
                || {
                    for (at, &(step, _)) in
                        self.steps.iter().enumerate().filter(|(_, (_, has_h))| *has_h || done == 0)
                    {
                        let (earlier, rest) = columns.split_at_mut(at);
                        match step {
                            Step::Variable(2) => {
                                zip(&mut rest[0], self.ks).for_each(|(word, &k)| *word = words[k])
                            }
                            Step::Variable(variable) => rest[0].fill(words[[g, h][variable]]),
                            _ => take(step, earlier, &mut rest[0]),
                        }
                    }
                    [count(&columns[self.cases]), count(&columns[self.failures])]
                },
            );
            (findings.cases, findings.failures) =
                (findings.cases + cases, findings.failures + failures);
            // Ids run by birthday, so once a K is not simple enough, no later one is.
            let failing = columns[self.failures]
                .iter()
                .positions(|&fails| fails == TRUE)
                .take(failures as usize);
            failing.take_while(|&at| findings.offer([g, h, self.ks[at]])).for_each(drop);
        }
    }
}

#[inline(always)]
fn count(truths: &[u64]) -> u64 {
    truths.iter().fold(0, |count, truth| count.wrapping_sub(*truth))
}

#[inline(always)]
fn take(step: Step, earlier: &[Vec<u64>], column: &mut [u64]) {
    match step {
        Step::Constant(word) => column.fill(word),
        Step::Variable(_) => {}
        Step::Not(a) => zip(column, &earlier[a]).for_each(|(word, a)| *word = !a),
        Step::Or(a, b) => {
            izip!(column, &earlier[a], &earlier[b]).for_each(|(word, a, b)| *word = a | b)
        }
        Step::And(a, b) => {
            izip!(column, &earlier[a], &earlier[b]).for_each(|(word, a, b)| *word = a & b)
        }
        Step::Compare(comparison, a, b) => {
            let truth = |holds: bool| u64::from(holds).wrapping_neg();
            let [equal, less, greater, confused] =
                [Relation::Equal, Relation::Less, Relation::Greater, Relation::Confused]
                    .map(|relation| truth(comparison.admits(relation)));
            for (word, a, b) in izip!(column, &earlier[a], &earlier[b]) {
                let (at_most, at_least) = (truth(a & !b == 0), truth(b & !a == 0));
                *word = at_most & (at_least & equal | !at_least & less)
                    | !at_most & (at_least & greater | !at_least & confused);
            }
        }
    }
}
