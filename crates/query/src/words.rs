//! Laws in G, H and K that use only the order, joins and meets of a day up to 3.
//!
//! There a value is a word, the order is inclusion, a join is OR and a meet is AND. Each step of a law
//! is taken for every K at once, and only when a variable in it has changed.

use std::iter::zip;
use std::sync::atomic::AtomicU64;

use counting::{LAST_DAY, Lattice};
use expressions::{Comparison, Node, Operator, Term};
use itertools::{Itertools, izip};
use posets::Instructions;
use rayon::prelude::*;
use value_core::{Datum, Handle, Player, Relation};
use work::{Progress, TryMapInOrder};

use crate::choices::Choices;
use crate::error::Result;
use crate::findings::Findings;
use crate::formula::Formula;
use crate::functions::{self, Function};
use crate::normal::NormalMembers;
use crate::pace::Pace;
use crate::variables::Variables;

/// A truth is a word too: all ones, or 0 for false.
const TRUE: u64 = !0;

/// How a column of words, one for each K, is made. A number names the column of an earlier step.
#[derive(Clone, Copy)]
enum Instruction {
    Constant(u64),
    G,
    H,
    K,
    Or(usize, usize),
    And(usize, usize),
    Not(usize),
    Compare(Comparison, usize, usize),
}

struct Step {
    instruction: Instruction,
    /// Whether the column must be made again for each H.
    has_h: bool,
}

/// A law and its conditions as steps.
pub(crate) struct Words<'c> {
    /// The word of each member of the population.
    words: Vec<u64>,
    ranges: &'c [Vec<usize>; 3],
    steps: Vec<Step>,
    /// The step whose column tells which choices are cases.
    cases: usize,
    /// The step whose column tells which choices are failures.
    failures: usize,
}

/// Turns terms into steps. Each method gives `None` for a term of another kind.
struct Compiler<'a> {
    members: &'a NormalMembers<'a>,
    lattice: Lattice,
    steps: Vec<Step>,
}

impl<'c> Words<'c> {
    /// `None` if the population or the formulas are of another kind.
    pub fn new(
        members: &NormalMembers<'_>,
        claim: &Formula<'_>,
        choices: &'c Choices<'_>,
    ) -> Result<Option<Words<'c>>> {
        let youngest = members.values.iter().map(|&value| members.store.birthday(value)).max();
        match youngest {
            Some(day) if day <= LAST_DAY.into() && choices.variables == Variables::ALL => {
                let lattice = Lattice::new(day as u32)?;
                Ok(Compiler { members, lattice, steps: Vec::new() }.compile(claim, choices))
            }
            _ => Ok(None),
        }
    }

    /// Tries every choice, and gives the findings of each G.
    pub fn search<'b>(
        &self,
        wanted: usize,
        birthdays: &'b [u64],
        progress: Progress<'_>,
    ) -> Result<Vec<Findings<'b>>> {
        let [gs, ..] = self.ranges;
        let done = AtomicU64::new(0);
        gs.par_iter().try_map_in_order(|&g| {
            let mut findings = Findings::new(wanted, birthdays);
            self.search_with(g, &mut findings);
            Pace::new(progress, &done, gs.len() as u64).advance(1)?;
            Ok(findings)
        })
    }

    /// Tries every H and every K with the one `g`.
    fn search_with(&self, g: usize, findings: &mut Findings<'_>) {
        let [_, hs, ks] = self.ranges;
        let instructions = Instructions::default();
        let mut columns = vec![vec![0; ks.len()]; self.steps.len()];
        for (done, &h) in hs.iter().enumerate() {
            // The closure is compiled once for each width of vector that a processor may have.
            let [cases, failures] = instructions.run(
                #[inline(always)]
                || {
                    for (place, step) in self.steps.iter().enumerate() {
                        if step.has_h || done == 0 {
                            let (earlier, rest) = columns.split_at_mut(place);
                            self.fill(&mut rest[0], step.instruction, earlier, g, h);
                        }
                    }
                    [count_true(&columns[self.cases]), count_true(&columns[self.failures])]
                },
            );
            findings.cases += cases;
            findings.failures += failures;
            let failing = columns[self.failures].iter().positions(|&fails| fails == TRUE);
            for place in failing.take(failures as usize) {
                // The members run by birthday, so once a K is not simple enough, no later one is.
                if !findings.offer([g, h, ks[place]]) {
                    break;
                }
            }
        }
    }

    /// Makes the `column` of one step from the `earlier` ones.
    #[inline(always)]
    fn fill(
        &self,
        column: &mut [u64],
        step: Instruction,
        earlier: &[Vec<u64>],
        g: usize,
        h: usize,
    ) {
        let [.., ks] = self.ranges;
        match step {
            Instruction::Constant(word) => column.fill(word),
            Instruction::G => column.fill(self.words[g]),
            Instruction::H => column.fill(self.words[h]),
            Instruction::K => zip(column, ks).for_each(|(word, &k)| *word = self.words[k]),
            Instruction::Not(a) => zip(column, &earlier[a]).for_each(|(word, a)| *word = !a),
            Instruction::Or(a, b) => {
                izip!(column, &earlier[a], &earlier[b]).for_each(|(word, a, b)| *word = a | b);
            }
            Instruction::And(a, b) => {
                izip!(column, &earlier[a], &earlier[b]).for_each(|(word, a, b)| *word = a & b);
            }
            Instruction::Compare(comparison, a, b) => {
                let equal = truth(comparison.admits(Relation::Equal));
                let less = truth(comparison.admits(Relation::Less));
                let greater = truth(comparison.admits(Relation::Greater));
                let confused = truth(comparison.admits(Relation::Confused));
                // There is no branch in here, so that the loop runs on vectors.
                for (word, a, b) in izip!(column, &earlier[a], &earlier[b]) {
                    let at_most = truth(a & !b == 0);
                    let at_least = truth(b & !a == 0);
                    *word = at_most & (at_least & equal | !at_least & less)
                        | !at_most & (at_least & greater | !at_least & confused);
                }
            }
        }
    }
}

impl Compiler<'_> {
    fn compile<'c>(mut self, claim: &Formula<'_>, choices: &'c Choices<'_>) -> Option<Words<'c>> {
        let birthdays = self.members.values.iter().map(|&value| self.members.store.birthday(value));
        if !birthdays.is_sorted() {
            return None;
        }
        let mut cases = self.push(Instruction::Constant(TRUE));
        for condition in &choices.conditions {
            let holds = self.column(condition.root())?;
            cases = self.push(Instruction::And(cases, holds));
        }
        let holds = self.column(claim.root())?;
        let fails = self.push(Instruction::Not(holds));
        let failures = self.push(Instruction::And(cases, fails));
        let words =
            self.members.values.iter().map(|&value| self.word(value)).collect::<Option<_>>()?;
        Some(Words { words, ranges: &choices.ranges, steps: self.steps, cases, failures })
    }

    fn word(&self, value: Handle) -> Option<u64> {
        let id = self.lattice.day.id_of(self.members.store, value)?;
        Some(self.lattice.words()[id.index()])
    }

    /// Adds a step, and gives the number of its column.
    fn push(&mut self, instruction: Instruction) -> usize {
        let has_h = match instruction {
            Instruction::Constant(_) | Instruction::G | Instruction::K => false,
            Instruction::H => true,
            Instruction::Not(a) => self.steps[a].has_h,
            Instruction::Or(a, b) | Instruction::And(a, b) | Instruction::Compare(_, a, b) => {
                self.steps[a].has_h || self.steps[b].has_h
            }
        };
        self.steps.push(Step { instruction, has_h });
        self.steps.len() - 1
    }

    /// Adds the steps of `term`, and gives the number of its column.
    fn column(&mut self, term: &Term) -> Option<usize> {
        let instruction = match &term.node {
            Node::Constant(Some(Datum::Truth(holds))) => Instruction::Constant(truth(*holds)),
            Node::Constant(datum) => {
                let value = datum.as_ref()?.game(self.members.store).ok()??;
                Instruction::Constant(self.word(value)?)
            }
            Node::Variable(variable) => {
                *[Instruction::G, Instruction::H, Instruction::K].get(*variable)?
            }
            Node::Apply(Operator::Not, terms) => Instruction::Not(self.column(&terms[0])?),
            Node::Apply(Operator::Compare(comparison), terms) => {
                Instruction::Compare(*comparison, self.column(&terms[0])?, self.column(&terms[1])?)
            }
            Node::Apply(Operator::Or, terms) => return self.chain(terms, Instruction::Or),
            Node::Apply(Operator::And, terms) => return self.chain(terms, Instruction::And),
            Node::Apply(Operator::Function(place), terms) => return self.bound(*place, terms),
            Node::Apply(..) => return None,
        };
        Some(self.push(instruction))
    }

    /// The column of a join or a meet on the lattice's own day.
    fn bound(&mut self, function: usize, arguments: &[Term]) -> Option<usize> {
        if function >= functions::SIGNATURES.len() {
            return None;
        }
        let Function::Bound(side) = Function::at(function) else { return None };
        let Node::Constant(Some(day)) = &arguments[2].node else { return None };
        let day = self.members.library.day_of(day)?;
        if day != self.lattice.day.number() {
            return None;
        }
        let link = if side == Player::Left { Instruction::Or } else { Instruction::And };
        self.chain(&arguments[..2], link)
    }

    /// The column of all `terms`, combined one after another by `link`.
    fn chain(&mut self, terms: &[Term], link: fn(usize, usize) -> Instruction) -> Option<usize> {
        let columns: Vec<usize> =
            terms.iter().map(|term| self.column(term)).collect::<Option<_>>()?;
        columns.into_iter().reduce(|a, b| self.push(link(a, b)))
    }
}

#[inline(always)]
fn truth(holds: bool) -> u64 {
    u64::from(holds).wrapping_neg()
}

/// [`TRUE`] is −1, so subtracting each word counts the true ones.
#[inline(always)]
fn count_true(truths: &[u64]) -> u64 {
    truths.iter().fold(0, |count, truth| count.wrapping_sub(*truth))
}
