//! Trying a law on every choice of values for its variables.

use std::cmp::Reverse;

use expressions::{Expression, Node, Operator, Term};
use itertools::{Itertools, iproduct};
use tables::{Cell, Column};
use value_core::{Handle, Spelling};
use work::Progress;

use crate::convention::{Item, VARIABLES};
use crate::error::{QueryError, Result, Unit};
use crate::findings::Findings;
use crate::law::{Law, varying_games};
use crate::population::Population;
use crate::words::Words;

/// The most cases of a law that uses only the order of a day; of one that makes a new value from
/// several variables, each of which stays in the store; and of any other.
const ORDER_CASES: u64 = 10_000_000_000;
const MAKING_CASES: u64 = 10_000_000;
const OTHER_CASES: u64 = 200_000_000;

/// A case in words, and the cells of its items.
pub type Described = (String, Vec<Cell<'static>>);

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cases {
    /// The choices of values that meet the condition, and for which the law is defined.
    pub cases: u64,
    /// Those that meet it, but for which a field in the law does not apply.
    pub undefined: u64,
    /// Those in which the law does not hold.
    pub failures: u64,
    /// The simplest of them, as the places of G, H and K in the population: by the sum of their
    /// birthdays, then by those places. A variable that does not occur has the place 0.
    pub counterexamples: Vec<[usize; 3]>,
    /// A bit for each variable that occurs.
    pub variables: u32,
}

impl Cases {
    fn of(parts: Vec<Findings<'_>>, wanted: usize, variables: u32) -> Cases {
        let (cases, failures) = (
            parts.iter().map(|part| part.cases).sum(),
            parts.iter().map(|part| part.failures).sum(),
        );
        let undefined = parts.iter().map(|part| part.undefined).sum();
        let simplest = parts.into_iter().flat_map(|part| part.simplest).k_smallest(wanted);
        let counterexamples = simplest.map(|(_, places)| places).collect();
        Cases { cases, undefined, failures, counterexamples, variables }
    }
}

impl Population<'_> {
    /// Tries `law` on every choice of values for G, H and K that meets `condition`, and keeps up to
    /// `wanted` counterexamples. A search that is too large is refused before it starts.
    pub fn check(
        &self,
        law: &str,
        condition: Option<&str>,
        wanted: usize,
        progress: Progress<'_>,
    ) -> Result<Cases> {
        self.check_by(law, condition, wanted, true, progress)
    }

    fn check_by(
        &self,
        law: &str,
        condition: Option<&str>,
        wanted: usize,
        may_use_words: bool,
        progress: Progress<'_>,
    ) -> Result<Cases> {
        let law = self.law(law, condition)?;
        let variables = law.variables();
        let Law { claim: law, conditions } = law;
        // A condition on one variable narrows its range; the others are tried case by case.
        let (narrowing, conditions): (Vec<_>, Vec<_>) =
            conditions.into_iter().partition(|part| part.root().variables().is_power_of_two());
        let range = |at: usize| {
            let own = narrowing
                .iter()
                .filter(|part| part.root().variables() == 1 << at)
                .cloned()
                .collect_vec();
            if variables >> at & 1 == 1 {
                self.meeting(&own, progress)
            } else {
                Ok(Vec::from_iter((self.size() > 0).then_some(0)))
            }
        };
        let ranges = [range(0)?, range(1)?, range(2)?];

        let used = [&conditions[..], std::slice::from_ref(&law)].concat();
        let words = match self.normal().filter(|_| may_use_words && variables == 0b111) {
            Some(normal) => Words::new(normal, &law, &conditions, &ranges[2])?,
            None => None,
        };
        let cases: u128 = ranges.iter().map(|range| range.len() as u128).product();
        QueryError::at_most(
            cases,
            Unit::Cases,
            if words.is_some() { ORDER_CASES } else { most_cases(&used) },
        )?;
        let birthdays =
            (0..self.size()).map(|place| self.convention().birthday(place)).collect_vec();
        // The threads share out the longest range, or that of G where words take H and K in turn.
        let longest = ranges.iter().position_min_by_key(|range| Reverse(range.len()));
        let outer = longest.filter(|_| words.is_none()).unwrap_or(0);
        let cases_each = (cases as usize).checked_div(ranges[outer].len()).unwrap_or(0);
        let parts =
            self.in_parts(&ranges[outer], cases_each, &used, progress, &|evaluator, own, pace| {
                let (mut findings, mut ranges) =
                    (Findings::new(wanted, &birthdays), ranges.each_ref().map(Vec::as_slice));
                ranges[outer] = own;
                if let Some(words) = &words {
                    for &g in own {
                        words.search(g, ranges[1], &mut findings);
                        pace.advance(cases_each as u64)?;
                    }
                    return Ok(findings);
                }
                for (&g, &h, &k) in iproduct!(ranges[0], ranges[1], ranges[2]) {
                    if evaluator.all_hold(&conditions, [g, h, k])? {
                        let holds = evaluator.decide(&law, [g, h, k])?;
                        findings.cases += u64::from(holds.is_some());
                        findings.undefined += u64::from(holds.is_none());
                        if holds == Some(false) {
                            findings.failures += 1;
                            findings.offer([g, h, k]);
                        }
                    }
                    pace.advance(1)?;
                }
                Ok(findings)
            })?;
        Ok(Cases::of(parts, wanted, variables))
    }

    /// The columns of `items`, which may have those `variables` that have their bit. Then each of `cases` in
    /// words, such as `G = *, H = 1`, with the cells of the items.
    pub fn describe(
        &self,
        variables: u32,
        cases: &[[usize; 3]],
        items: &[&str],
        spelling: Spelling,
    ) -> Result<(Vec<Column>, Vec<Described>)> {
        let (convention, mut described) = (self.convention(), Vec::new());
        let read = |&text: &&str| {
            let item =
                convention.scope(&VARIABLES).read(text).map_err(QueryError::reading(text))?;
            let is_stray = |term: &&Term| matches!(term.node, Node::Variable(at) if at < VARIABLES.len() && variables >> at & 1 == 0);
            match item.root().parts().into_iter().find(is_stray) {
                Some(term) => Err(QueryError::reading(text)(
                    item.fault(term, "needs a variable that the law does not have"),
                )),
                None => Ok(item),
            }
        };
        let (expressions, mut evaluator) =
            (items.iter().map(read).collect::<Result<Vec<_>>>()?, convention.evaluator()?);
        for &places in cases {
            let cell = |item| {
                evaluator
                    .show(item, places, spelling)?
                    .map_or(Ok(Cell::Empty), |item| convention.cell(item, spelling))
            };
            let cells = expressions.iter().map(cell).collect::<Result<_>>()?;
            described.push((evaluator.case(variables, places, spelling)?, cells));
        }
        Ok((items.iter().map(|item| convention.heading(item)).collect(), described))
    }

    /// The distinct values of `expression`, simplest first, as G, H and K range over these.
    pub fn image(&self, text: &str, progress: Progress<'_>) -> Result<Vec<Handle>> {
        let normal = self.normal().ok_or(QueryError::ImageUnderMisere)?;
        let expression =
            self.convention().scope(&VARIABLES).read(text).map_err(QueryError::reading(text))?;
        let root = expression.root();
        if !root.field_type.is_game() {
            let complaint =
                format!("is {}, where a value is expected", root.field_type.description());
            return Err(QueryError::reading(text)(expression.fault(root, complaint)));
        }
        let sizes = [0, 1, 2].map(|at| {
            if root.variables() >> at & 1 == 1 { self.size() } else { self.size().min(1) }
        });
        QueryError::at_most(
            sizes.iter().map(|&size| size as u128).product(),
            Unit::Cases,
            MAKING_CASES,
        )?;
        let (places, used) = ((0..sizes[0]).collect_vec(), std::slice::from_ref(&expression));
        let parts = self.in_parts(
            &places,
            sizes[1] * sizes[2],
            used,
            progress,
            &|evaluator, own, pace| {
                let mut values = Vec::new();
                for (&g, h, k) in iproduct!(own, 0..sizes[1], 0..sizes[2]) {
                    if let Some(Item::Datum(datum)) =
                        evaluator.show(&expression, [g, h, k], Spelling::Ascii)?
                    {
                        values.extend(datum.game(normal.store)?);
                    }
                    pace.advance(1)?;
                }
                Ok(values)
            },
        )?;
        let mut values = work::parallel::concat(parts);
        normal.store.sort(&mut values);
        values.dedup();
        Ok(values)
    }
}

/// The limit on a search that evaluates the expressions `used` case by case.
fn most_cases(used: &[Expression<'_>]) -> u64 {
    if used.iter().flat_map(|part| part.root().parts()).any(makes_values) {
        MAKING_CASES
    } else {
        OTHER_CASES
    }
}

/// Whether `term` makes a game from several variables that are games and not just numbers.
fn makes_values(term: &Term) -> bool {
    let Node::Apply(
        Operator::Sum | Operator::Form(_) | Operator::Switch | Operator::Builtin(_),
        terms,
    ) = &term.node
    else {
        return false;
    };
    varying_games(terms).fold(0, |all, own| all | own).count_ones() > 1
}

#[cfg(test)]
mod tests {
    use census::Universe;
    use value_core::Store;

    use super::*;

    #[test]
    fn a_law_of_the_order_fares_on_words_as_it_does_on_values() {
        let store = Store::new();
        for (day, narrowing) in
            [(2, "true"), (3, "birthday(G) < 2 and id(H) < 40 and rank(K) == 20")]
        {
            let population =
                Population::listed(&store, day, Universe::All, None, work::UNWATCHED).unwrap();
            for (law, condition) in [
                ("join(G,meet(H,K,D),D) == meet(join(G,H,D),join(G,K,D),D)", "true"),
                ("G <= K", "G <= H <= K"),
                ("G <> K or not G < H", "H <> K and K != *"),
                ("meet(G,H,D) > K or join(K,^,D) >= H", "G != H or G == K"),
            ] {
                let [law, condition] = [law, &format!("({condition}) and {narrowing}")]
                    .map(|text| text.replace('D', &day.to_string()));
                let read = |text| population.condition(text, 3).unwrap();
                assert!(
                    Words::new(population.normal().unwrap(), &read(&law), &[], &[0])
                        .unwrap()
                        .is_some(),
                    "{law}"
                );
                let [fast, plain] = [true, false].map(|words| {
                    population.check_by(&law, Some(&condition), 9, words, work::UNWATCHED).unwrap()
                });
                assert!(plain.cases > 0 && fast == plain, "{law}: {fast:?} {plain:?}");
            }
        }
    }
}
