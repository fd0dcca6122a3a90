//! From a question to jobs, and from their results to a figure.

use std::fmt;

use census::{Count, Source, Universe};
use expressions::Parse;
use posets::Instructions;
use value_core::{Spelling, Store};
use work::Progress;

use crate::cells::lattice::{LAST_DAY, Lattice};
use crate::cells::sum::CellSum;
use crate::comparable::plan::PairPlan;
use crate::error::{CountError, Result};
use crate::figure::Figure;
use crate::jobs::ledger::Ledger;
use crate::jobs::plan::Plan;
use crate::jobs::shard::Shard;
use crate::jobs::task::Task;
use crate::listed;
use crate::question::{Method, Question, Subject};
use crate::resources::{Forecast, Resources};

/// Answers one [`Question`], at once or in numbered jobs.
pub struct Counter {
    question: Question,
    strategy: Strategy,
    resources: Resources,
}

/// How a question is answered.
enum Strategy {
    /// By a formula, as all games under normal play are counted.
    Cells(Box<CellSum>),
    /// In any other way.
    Planned(Box<dyn Plan>),
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter").field("question", &self.question).finish_non_exhaustive()
    }
}

impl Counter {
    /// Checks the question and lays out its jobs, which takes a moment and no more.
    pub fn new(mut question: Question) -> Result<Self> {
        check_effort(question.method)?;
        let is_of_all_games = question.universe == Universe::All && !question.is_misere;
        if question.subject == Subject::ComparablePairs && !is_of_all_games {
            return Err(CountError::PairsOfAllGames);
        }
        let strategy = if question.is_misere {
            Strategy::Planned(crate::misere::count::plan(&mut question)?)
        } else {
            name_the_limit(&mut question)?;
            strategy_for_normal_play(&mut question)?
        };
        Ok(Self { question, strategy, resources: Resources::default() })
    }

    /// Runs no more threads than keep the arrays within `bytes`, but always one. The default is
    /// what the machine has to spare.
    #[must_use]
    pub fn with_memory(mut self, bytes: u64) -> Self {
        self.resources.bytes = Some(bytes);
        self
    }

    /// Makes an exact count with `instructions`, and not with the widest that the processor has.
    #[must_use]
    pub fn with_instructions(mut self, instructions: Instructions) -> Self {
        self.resources.instructions = instructions;
        self
    }

    /// An empty ledger for `shard` of the jobs.
    pub fn ledger(&self, shard: Shard) -> Ledger {
        Ledger::new(self.task(), self.jobs(), shard)
    }

    fn task(&self) -> Task {
        Task::Count(self.question.clone())
    }

    fn jobs(&self) -> usize {
        match &self.strategy {
            Strategy::Cells(sum) => sum.jobs(),
            Strategy::Planned(plan) => plan.jobs(),
        }
    }

    /// Whether the jobs may take more than a few seconds, and so deserve a checkpoint.
    pub fn is_long(&self) -> bool {
        match &self.strategy {
            Strategy::Cells(sum) => sum.is_long(),
            Strategy::Planned(plan) => plan.is_long(),
        }
    }

    /// The exact count from `data/counts`, if that is what is asked and the record holds it.
    pub fn recorded(&self) -> Result<Option<Figure>> {
        if self.question.method != Method::Exact {
            return Ok(None);
        }
        let count = match &self.strategy {
            Strategy::Cells(sum) => sum.recorded()?,
            Strategy::Planned(plan) => plan.recorded()?,
        };
        Ok(count.map(|count| self.figure_of(count, Source::Recorded)))
    }

    /// What the open jobs of `ledger` will take, if they are those of an exact count by formula.
    pub fn forecast(&self, ledger: &Ledger) -> Result<Option<Forecast>> {
        ledger.check(self.task(), self.jobs())?;
        match &self.strategy {
            Strategy::Cells(sum) => sum.forecast(ledger, self.resources),
            Strategy::Planned(_) => Ok(None),
        }
    }

    /// Runs the open jobs of `ledger`.
    pub fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        ledger.check(self.task(), self.jobs())?;
        match &self.strategy {
            Strategy::Cells(sum) => sum.run(ledger, self.resources, progress),
            Strategy::Planned(plan) => plan.run(ledger, progress),
        }
    }

    /// The answer from a ledger that holds every job.
    pub fn figure(&self, ledger: &Ledger) -> Result<Figure> {
        ledger.check(self.task(), self.jobs())?;
        Ok(match &self.strategy {
            Strategy::Cells(sum) => self.figure_of(sum.count(ledger)?, sum.source()?),
            Strategy::Planned(plan) => self.figure_of(plan.count(ledger)?, Source::Computed),
        })
    }

    /// Runs every job, without a checkpoint.
    pub fn compute(&self, progress: Progress<'_>) -> Result<Figure> {
        let mut ledger = self.ledger(Shard::WHOLE);
        self.run(&mut ledger, progress)?;
        self.figure(&ledger)
    }

    fn figure_of(&self, count: Count, source: Source) -> Figure {
        let formula = match &self.strategy {
            Strategy::Cells(_) => None,
            Strategy::Planned(plan) => plan.formula().map(str::to_owned),
        };
        Figure { subject: self.question.subject, day: self.question.day, count, source, formula }
    }
}

fn check_effort(method: Method) -> Result<()> {
    match method {
        Method::Bounds { effort } | Method::Estimate { effort, .. }
            if effort > Method::MAX_EFFORT =>
        {
            Err(CountError::Effort(effort))
        }
        _ => Ok(()),
    }
}

/// Replaces the expression in `below` by the name of its value, so that the shards of one run agree
/// however each was typed.
fn name_the_limit(question: &mut Question) -> Result<()> {
    let Some(below) = &mut question.below else { return Ok(()) };
    if question.subject != Subject::Antichains {
        return Err(CountError::BelowWithout(question.subject));
    }
    let store = Store::new();
    *below = store.name(store.parse(below)?, Spelling::Ascii)?;
    Ok(())
}

fn strategy_for_normal_play(question: &mut Question) -> Result<Strategy> {
    let Question { subject, day, universe, method, .. } = *question;
    let ahead = subject.days_ahead();
    // The formula is for all games, and needs a day to sum over.
    if universe != Universe::All || day < ahead {
        return Ok(Strategy::Planned(listed::plan(question)?));
    }
    if day - ahead > LAST_DAY {
        return Err(CountError::OutOfReach { subject, day, last: LAST_DAY + ahead });
    }
    let lattice = Lattice::new(day - ahead)?;
    if subject == Subject::ComparablePairs {
        return Ok(Strategy::Planned(Box::new(PairPlan::new(lattice, method)?)));
    }
    let within = listed::within(&lattice.day, question.below.as_deref())?;
    Ok(Strategy::Cells(Box::new(CellSum::new(lattice, subject, method, &within))))
}
