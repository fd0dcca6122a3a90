//! The search behind `daybook.Ruleset`, whose rules are Python functions.
//!
//! It goes depth first, on a stack of its own, so a line of play may be of any length.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PySet};

type Object<'py> = Bound<'py, PyAny>;

/// So many positions are solved between two reports of progress.
const POSITIONS_PER_REPORT: usize = 256;

/// The attributes of a `Ruleset` that the search needs.
#[derive(FromPyObject)]
pub struct Rules<'py> {
    /// The function that gives each player's moves. An impartial game has only one.
    #[pyo3(attribute("_distinct_moves"))]
    moves: Vec<Object<'py>>,
    /// The function that splits a position into independent parts, if there is one.
    #[pyo3(attribute("_split_position"))]
    split: Option<Object<'py>>,
    /// The function that makes a value from the values of Left's options and of Right's.
    #[pyo3(attribute("_value_of_options"))]
    value_of_options: Object<'py>,
    /// The value of a position that has no parts.
    #[pyo3(attribute("_zero"))]
    zero: Object<'py>,
    /// The value of each part that has been solved.
    #[pyo3(attribute("_solved"))]
    solved: Bound<'py, PyDict>,
}

/// A position of one part, whose options are being solved.
struct Open<'py> {
    position: Object<'py>,
    /// The parts of all its options, one option after another.
    parts: Vec<Object<'py>>,
    /// The values of the first of those parts.
    values: Vec<Object<'py>>,
    options: Vec<OpenOption>,
}

struct OpenOption {
    /// The place in [`Rules::moves`] of the function that gave it.
    player: usize,
    /// Its places in [`Open::parts`].
    parts: std::ops::Range<usize>,
}

impl<'py> Rules<'py> {
    fn open(&self, position: Object<'py>) -> PyResult<Open<'py>> {
        let mut parts = Vec::new();
        let mut options = Vec::new();
        for (player, moves) in self.moves.iter().enumerate() {
            for option in moves.call1((&position,))?.try_iter()? {
                let start = parts.len();
                match &self.split {
                    None => parts.push(option?),
                    Some(split) => {
                        for part in split.call1((option?,))?.try_iter()? {
                            parts.push(part?);
                        }
                    }
                }
                options.push(OpenOption { player, parts: start..parts.len() });
            }
        }
        Ok(Open { position, values: Vec::with_capacity(parts.len()), parts, options })
    }

    /// The first part of an option of `open` that is not solved yet.
    fn next_unsolved(&self, open: &mut Open<'py>) -> PyResult<Option<Object<'py>>> {
        while let Some(part) = open.parts.get(open.values.len()) {
            match self.solved.get_item(part)? {
                Some(value) => open.values.push(value),
                None => return Ok(Some(part.clone())),
            }
        }
        Ok(None)
    }

    /// Records the value of `open`, whose options are all solved.
    fn close(&self, open: &Open<'py>) -> PyResult<()> {
        let py = self.zero.py();
        let left = PyList::empty(py);
        let right = if self.moves.len() == 1 { left.clone() } else { PyList::empty(py) };
        for option in &open.options {
            let list = if option.player == 0 { &left } else { &right };
            list.append(self.sum(&open.values[option.parts.clone()])?)?;
        }
        self.solved.set_item(&open.position, self.value_of_options.call1((left, right))?)
    }

    fn sum(&self, values: &[Object<'py>]) -> PyResult<Object<'py>> {
        let Some((first, others)) = values.split_first() else { return Ok(self.zero.clone()) };
        others.iter().try_fold(first.clone(), |total, value| total.add(value))
    }
}

/// Solves `parts`, and all that can be reached from them. `report` is called now and then.
///
/// If play can go round a cycle, the search stops, and gives the positions from one back to itself.
#[pyfunction]
pub fn solve<'py>(
    rules: Rules<'py>,
    parts: &Object<'py>,
    report: &Object<'py>,
) -> PyResult<Option<Vec<Object<'py>>>> {
    let mut line: Vec<Open<'py>> = Vec::new();
    // The positions of the line that wait for another.
    let waiting = PySet::empty(parts.py())?;
    for first in parts.try_iter()? {
        let first = first?;
        if !rules.solved.contains(&first)? {
            line.push(rules.open(first)?);
        }
        while let Some(open) = line.last_mut() {
            let Some(part) = rules.next_unsolved(open)? else {
                rules.close(open)?;
                line.pop();
                if let Some(resumed) = line.last() {
                    waiting.discard(&resumed.position)?;
                }
                if rules.solved.len().is_multiple_of(POSITIONS_PER_REPORT) {
                    report.call0()?;
                }
                continue;
            };
            waiting.add(&open.position)?;
            if waiting.contains(&part)? {
                return cycle(&line, part).map(Some);
            }
            line.push(rules.open(part)?);
            if line.len().is_multiple_of(POSITIONS_PER_REPORT) {
                report.call0()?;
            }
        }
    }
    Ok(None)
}

/// The end of `line` from the position `repeated` on, and then that position again.
fn cycle<'py>(line: &[Open<'py>], repeated: Object<'py>) -> PyResult<Vec<Object<'py>>> {
    let mut cycle = vec![repeated.clone()];
    for open in line.iter().rev() {
        cycle.push(open.position.clone());
        if open.position.eq(&repeated)? {
            break;
        }
    }
    cycle.reverse();
    Ok(cycle)
}
