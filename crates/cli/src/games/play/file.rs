//! `daybook play --input`.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rulesets::{Convention, Game};
use tables::{Cell, ListedPosition, read_positions};
use value_core::Store;
use work::Progress;

use super::answer::{self, Answer};
use daybook::SUM;

use super::question::{Question, Refusal};
use crate::calculator::Rows;
use crate::console::{Console, Format, Status};

/// Rows share a store and their games, for the positions that they have in common, within these bounds.
const SHARED_STORE_BYTES: u64 = 16 << 20;
const SHARED_GAMES: usize = 8;

/// Rows for a person are aligned in batches, whose text takes this much memory. Any other row is printed
/// as soon as it is solved.
const BATCH_BYTES: usize = 1 << 20;

/// Prints a row for each position of the file. `ruleset` may be left to the file's own column.
pub fn answer(
    question: &Question,
    ruleset: Option<&str>,
    path: &Path,
    column: Option<&str>,
    console: &Console,
) -> Result<Status> {
    let store = Store::new();
    let ruleset =
        ruleset.map(|name| Game::new(&store, name, question.play.convention)).transpose()?;
    let columns = answer::columns(question.fields.columns());
    let (mut printer, mut batch, mut batch_bytes) = (console.printer(), Vec::new(), 0);
    let mut rows = Rows::open(path, |input| read_positions(input, column))?;
    let status = console.with_progress(|progress| {
        loop {
            let store = Store::new();
            let mut games = Games { question, store: &store, progress, open: HashMap::new() };
            let mut answer = |row: ListedPosition, _| {
                let name = ruleset_of(&store, &row, ruleset.as_ref().map(Game::name));
                let cells = match name.and_then(|name| games.answer(name, &row.position)) {
                    Ok(answer) => answer.cells(),
                    Err(fault) => return Ok(Err(fault)),
                };
                let bytes = |cell: &Cell<'_>| size_of::<Cell>() + cell.to_string().len();
                batch_bytes += cells.iter().map(bytes).sum::<usize>();
                batch.push(cells);
                if batch_bytes > BATCH_BYTES || console.format != Format::Table {
                    printer
                        .print(&answer::table_of(columns.clone(), &std::mem::take(&mut batch)))?;
                    batch_bytes = 0;
                }
                Ok(Ok(()))
            };
            while store.bytes() < SHARED_STORE_BYTES {
                if let Some(status) = rows.answer_next(console, &mut answer)? {
                    return anyhow::Ok(status);
                }
            }
        }
    })?;
    printer.print(&answer::table_of(columns, &batch))?;
    printer.finish()?;
    Ok(status)
}

/// The ruleset of the command line or of the row, which must be the same if both name one.
fn ruleset_of<'n>(
    store: &Store,
    row: &'n ListedPosition,
    given: Option<&'n str>,
) -> Result<&'n str> {
    if let Some((own, given)) =
        row.ruleset.as_deref().zip(given).filter(|(own, given)| own != given)
    {
        ensure!(
            Game::new(store, own, Convention::NORMAL)?.name() == given,
            "the row is of {own}, not {given}; name no ruleset to play each row by its own"
        );
    }
    given.or(row.ruleset.as_deref()).context("name a ruleset, or give the file a column `ruleset`")
}

struct Games<'s> {
    question: &'s Question,
    store: &'s Store,
    progress: Progress<'s>,
    open: HashMap<String, Game<'s>>,
}

impl Games<'_> {
    /// A row that runs out of memory beside the earlier ones is tried again alone.
    fn answer(&mut self, ruleset: &str, position: &str) -> Result<Answer> {
        let Games { question, store, progress, open } = self;
        if ruleset == SUM {
            let is_normal = question.play.convention == Convention::NORMAL;
            ensure!(is_normal, "a sum of several rulesets is played without --misere and --pass");
            return question.of_sum(position, *progress);
        }
        if open.len() == SHARED_GAMES && !open.contains_key(ruleset) {
            open.clear();
        }
        let game = match open.entry(ruleset.to_owned()) {
            Entry::Occupied(game) => game.into_mut(),
            Entry::Vacant(place) => place.insert(question.play.game(store, ruleset, *progress)?),
        };
        let answer = question.of_position(store, game, position);
        let refusal = answer.as_ref().err().and_then(|error| error.downcast_ref::<Refusal>());
        if !refusal.is_some_and(|refusal| refusal.cause.is_out_of_memory()) {
            return answer;
        }
        open.clear();
        let store = Store::new();
        question.of_position(&store, &question.play.game(&store, ruleset, *progress)?, position)
    }
}
