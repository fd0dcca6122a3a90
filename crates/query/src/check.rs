//! Trying a law on every choice of values for its variables.

use expressions::Node;
use itertools::Itertools;
use tables::{Cell, Column};
use value_core::Spelling;
use work::Progress;

use crate::choices::{Choices, Pairs};
use crate::cost;
use crate::error::{QueryError, Result, Unit};
use crate::findings::Findings;
use crate::formula::Formula;
use crate::law::Law;
use crate::members::Evaluator;
use crate::population::Population;
use crate::variables::{Places, VARIABLES, Variables};
use crate::words::Words;

/// A law to be tried.
#[derive(Clone, Copy, Debug)]
pub struct Checking<'t> {
    /// A condition in G, H and K.
    pub law: &'t str,
    /// Only the choices of values that meet this are cases.
    pub condition: Option<&'t str>,
    /// Which pairs are meant. If this is given, the law must be about G and H.
    pub pairs: Option<Pairs>,
    /// The only places that G takes, for a caller that has a condition of its own.
    pub only: Option<&'t [usize]>,
    /// The most counterexamples to keep.
    pub wanted: usize,
}

impl<'t> Checking<'t> {
    /// `law` on all choices, with its simplest counterexample.
    pub fn of(law: &'t str) -> Checking<'t> {
        Checking { law, condition: None, pairs: None, only: None, wanted: 1 }
    }
}

/// What a check has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cases {
    /// The choices of values that meet the condition, and for which the law is defined.
    pub cases: u64,
    /// Those that meet the condition, but for which a field in the law does not apply.
    pub undefined: u64,
    /// The cases in which the law does not hold.
    pub failures: u64,
    /// The simplest failures: by the sum of their birthdays, and then by their places.
    pub counterexamples: Vec<Places>,
    /// The variables that occur.
    pub variables: Variables,
}

/// One case for a reader.
#[derive(Clone, Debug)]
pub struct DescribedCase {
    /// Such as `G = *, H = 1`.
    pub words: String,
    /// One cell for each item that was asked for.
    pub cells: Vec<Cell<'static>>,
}

/// What became of one choice. Of the two orders of a pair, the greater counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    NoCase,
    Undefined,
    Holds,
    Fails,
}

/// Whether a choice has been tried already, and so is passed over.
pub(crate) type IsTried<'a> = &'a (dyn Fn(Places) -> bool + Sync);

impl Population<'_> {
    /// Tries a law on every choice of values. A search that is too large is refused before it starts.
    pub fn check(&self, checking: &Checking<'_>, progress: Progress<'_>) -> Result<Cases> {
        let law = self.law(checking.law, checking.condition)?;
        let choices = self.choices_of_law(&law, checking, progress)?;
        self.check_choices(&law, &choices, checking.wanted, None, progress)
    }

    pub(crate) fn choices_of_law<'s>(
        &self,
        law: &Law<'s>,
        checking: &Checking<'_>,
        progress: Progress<'_>,
    ) -> Result<Choices<'s>> {
        let mut variables = law.variables();
        if checking.only.is_some() {
            variables = variables | Variables::G;
        }
        if checking.pairs.is_some() && variables.count() < 2 {
            return Err(QueryError::NotOfPairs);
        }
        let pairs = checking.pairs.unwrap_or_default();
        self.choices(variables, pairs, &law.conditions, checking.only, progress)
    }

    /// Tries the claim of `law` on `choices`, by words if the law is of their kind.
    pub(crate) fn check_choices(
        &self,
        law: &Law<'_>,
        choices: &Choices<'_>,
        wanted: usize,
        is_tried: Option<IsTried<'_>>,
        progress: Progress<'_>,
    ) -> Result<Cases> {
        let birthdays = (0..self.size()).map(|place| self.members().birthday(place)).collect_vec();
        let mut findings = Findings::new(wanted, &birthdays);
        let words = match self.normal() {
            Some(normal) if is_tried.is_none() => Words::new(normal, &law.claim, choices)?,
            _ => None,
        };
        match words {
            Some(words) => {
                QueryError::at_most(choices.len(), Unit::Cases, cost::ORDER_CASES)?;
                for part in words.search(wanted, &birthdays, progress)? {
                    findings.add(part);
                }
            }
            None => {
                let used = choices.conditions.iter().chain([&law.claim]).collect_vec();
                cost::check_size(self.members(), choices.len(), &used)?;
                self.in_parts(
                    choices.len() as u64,
                    &used,
                    progress,
                    |evaluator, numbers, pace| {
                        let mut part = Findings::new(wanted, &birthdays);
                        for number in numbers {
                            let orders = choices.orders_side_by_side(number);
                            for choice in orders.chunks(choices.pairs.orders_in_a_choice()) {
                                let is_new = is_tried
                                    .is_none_or(|is_tried| !choice.iter().copied().any(is_tried));
                                if is_new {
                                    try_choice(evaluator, &law.claim, choices, choice, &mut part)?;
                                }
                            }
                            pace.advance(1)?;
                        }
                        Ok(part)
                    },
                    |part| {
                        findings.add(part);
                        Ok(())
                    },
                )?;
            }
        }
        Ok(Cases {
            cases: findings.cases,
            undefined: findings.undefined,
            failures: findings.failures,
            counterexamples: findings.counterexamples(),
            variables: choices.variables,
        })
    }

    /// The columns of `items`, which may have only these `variables`.
    pub fn columns_of_items(&self, variables: Variables, items: &[&str]) -> Result<Vec<Column>> {
        for text in items {
            let item = self.members().scope().read(text).map_err(QueryError::reading(text))?;
            let stray = item.root().parts().into_iter().find(|term| match term.node {
                Node::Variable(variable) => {
                    variable < VARIABLES.len() && !variables.contains(variable)
                }
                _ => false,
            });
            if let Some(term) = stray {
                let fault = item.fault(term, "needs a variable that the law does not have");
                return Err(QueryError::reading(text)(fault));
            }
        }
        Ok(items.iter().map(|item| self.members().heading(item)).collect())
    }

    /// Each of `cases` in words, with the cells of `items`.
    pub fn describe(
        &self,
        variables: Variables,
        cases: &[Places],
        items: &[&str],
        spelling: Spelling,
    ) -> Result<Vec<DescribedCase>> {
        let members = self.members();
        let items: Vec<Formula<'_>> = items.iter().map(|text| members.read(text)).try_collect()?;
        let mut evaluator = members.evaluator()?;
        let mut described = Vec::new();
        for &places in cases {
            let mut cells = Vec::new();
            for item in &items {
                cells.push(match evaluator.show(item, places, spelling)? {
                    Some(item) => members.cell(item, spelling)?,
                    None => Cell::Empty,
                });
            }
            let words = evaluator.case(variables, places, spelling)?;
            described.push(DescribedCase { words, cells });
        }
        Ok(described)
    }
}

/// Tries `claim` on one choice, in each of its `orders` until one fails.
fn try_choice(
    evaluator: &mut dyn Evaluator,
    claim: &Formula<'_>,
    choices: &Choices<'_>,
    orders: &[Places],
    findings: &mut Findings<'_>,
) -> Result<()> {
    let mut fate = Fate::NoCase;
    for &places in orders {
        if !evaluator.all_hold(&choices.conditions, places)? {
            continue;
        }
        fate = fate.max(match evaluator.decide(claim, places)? {
            None => Fate::Undefined,
            Some(true) => Fate::Holds,
            Some(false) => Fate::Fails,
        });
        if fate == Fate::Fails {
            findings.offer(places);
            break;
        }
    }
    findings.undefined += u64::from(fate == Fate::Undefined);
    findings.cases += u64::from(fate >= Fate::Holds);
    findings.failures += u64::from(fate == Fate::Fails);
    Ok(())
}

#[cfg(test)]
mod tests {
    use census::Universe;
    use value_core::Store;
    use work::UNWATCHED;

    use super::*;

    #[test]
    fn a_law_of_the_order_fares_on_words_as_it_does_on_values() {
        let store = Store::new();
        for (day, narrowing) in
            [(2, "true"), (3, "birthday(G) < 2 and id(H) < 40 and rank(K) == 20")]
        {
            let population =
                Population::listed(&store, day, Universe::All, None, UNWATCHED).unwrap();
            for (law, condition) in [
                ("join(G,meet(H,K,D),D) == meet(join(G,H,D),join(G,K,D),D)", "true"),
                ("G <= K", "G <= H <= K"),
                ("G <> K or not G < H", "H <> K and K != *"),
                ("meet(G,H,D) > K or join(K,^,D) >= H", "G != H or G == K"),
            ] {
                let text = law.replace('D', &day.to_string());
                let condition = format!("({condition}) and {narrowing}");
                let law = population.law(&text, Some(&condition)).unwrap();
                let choices =
                    population.choices_of_law(&law, &Checking::of(""), UNWATCHED).unwrap();
                let words = Words::new(population.normal().unwrap(), &law.claim, &choices);
                assert!(words.unwrap().is_some(), "{text}");

                // Words cannot pass over a choice, so this test for one makes the check go by values.
                let plain =
                    population.check_choices(&law, &choices, 9, Some(&|_| false), UNWATCHED);
                let fast = population.check_choices(&law, &choices, 9, None, UNWATCHED).unwrap();
                assert!(fast.cases > 0, "{text}");
                assert_eq!(fast, plain.unwrap(), "{text}");
            }
        }
    }
}
