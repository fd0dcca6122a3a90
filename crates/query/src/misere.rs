//! A day of misère play, for a search.
//!
//! Each part of a search has a store of its own, which takes in the values as they are needed. So the
//! four million impartial values of day 5 take little memory, and so do the sums that a law makes.

use std::cmp::Ordering;
use std::sync::OnceLock;

use census::Relations;
use census::misere::{Day, Loaded, fields_of_day};
use expressions::{Expression, MisereReader, Node, Operator, Scope};
use misere::{Answer, Field, Handle};
use posets::Id;
use rustc_hash::FxHashMap;
use tables::{Cell, Column};
use value_core::Spelling;

use crate::convention::{Convention, Evaluated, Evaluator, Item, Places};
use crate::error::Result;

pub(crate) struct Misere {
    pub day: Day,
    reader: MisereReader,
    relations: OnceLock<Relations>,
}

impl Misere {
    pub fn new(day: Day) -> Misere {
        let of_day = fields_of_day().map(|field| (field.name(), field.field_type()));
        Misere {
            day,
            reader: rulesets::with_misere_calls(MisereReader::default().with_fields(of_day)),
            relations: OnceLock::new(),
        }
    }

    fn relations(&self) -> &Relations {
        self.relations.get_or_init(|| Relations::of(self.day.compared()))
    }

    /// The field of the day that has this `place`.
    fn field(&self, place: usize, id: Id) -> std::result::Result<Answer, String> {
        let field = fields_of_day().nth(place).expect("the reader was given these fields");
        match self.day.field(field, self.relations(), id) {
            Cell::Bool(truth) => Ok(Answer::Truth(truth)),
            Cell::Natural(count) => Ok(Answer::Integer(count as i64)),
            Cell::Text(text) => Ok(Answer::Text(text.into_owned())),
            _ => {
                Err("is not known here: it needs a day whose pairs are all compared, or a lattice"
                    .into())
            }
        }
    }
}

impl Convention for Misere {
    fn len(&self) -> usize {
        self.day.len()
    }

    fn birthday(&self, place: usize) -> u64 {
        self.day.birthday(Id::new(place)).into()
    }

    fn scope(&self, variables: &'static [&'static str]) -> Scope<'_> {
        self.reader.scope(variables)
    }

    fn column(&self, name: &str) -> Option<Column> {
        let of_day =
            || fields_of_day().find(|field| field.name() == name).map(|field| field.column());
        name.parse().ok().map(census::misere::column).or_else(of_day)
    }

    fn prepare(&self, used: &[Expression<'_>]) {
        let is_of_day = |node: &Node| matches!(node, Node::Apply(Operator::Function(place), _) if *place > Field::ALL.len());
        if used
            .iter()
            .flat_map(|expression| expression.root().parts())
            .any(|term| is_of_day(&term.node))
        {
            self.relations();
        }
    }

    fn evaluator(&self) -> Result<Box<dyn Evaluator + '_>> {
        Ok(Box::new(InOwnStore {
            misere: self,
            loaded: self.day.load()?,
            values: FxHashMap::default(),
        }))
    }

    fn ordering(&self, a: &Item, b: &Item) -> Ordering {
        fn key(item: &Item) -> (i64, usize, &str) {
            match item {
                Item::Spelled { rank, cell: Cell::Name(name) } => {
                    (*rank, name.short().len(), name.short())
                }
                Item::Spelled { rank, cell: Cell::Text(text) } => (*rank, text.len(), text),
                Item::Spelled { rank, .. } => (*rank, 0, ""),
                Item::Datum(_) => (0, 0, ""),
            }
        }
        key(a).cmp(&key(b))
    }

    fn cell(&self, item: Item, _: Spelling) -> Result<Cell<'static>> {
        Ok(match item {
            Item::Spelled { cell, .. } => cell,
            Item::Datum(_) => Cell::Empty,
        })
    }
}

struct InOwnStore<'m> {
    misere: &'m Misere,
    loaded: Loaded<'m>,
    values: FxHashMap<usize, Handle>,
}

impl InOwnStore<'_> {
    fn value(&mut self, place: usize) -> Result<Handle> {
        if let Some(&value) = self.values.get(&place) {
            return Ok(value);
        }
        let value = self.loaded.value(Id::new(place))?;
        self.values.insert(place, value);
        Ok(value)
    }

    fn answer(
        &mut self,
        expression: &Expression<'_>,
        [g, h, k]: Places,
    ) -> Evaluated<Option<Answer>> {
        let values = [self.value(g)?, self.value(h)?, self.value(k)?];
        let of_day = |place, value| {
            self.loaded.id_of(value).map(|id| self.misere.field(place, id)).transpose()
        };
        Ok(self.misere.reader.evaluate(&self.loaded.store, expression, &values, &of_day))
    }
}

impl Evaluator for InOwnStore<'_> {
    fn truth(&mut self, condition: &Expression<'_>, places: Places) -> Evaluated<Option<bool>> {
        Ok(self
            .answer(condition, places)?
            .map(|answer| answer.map(|answer| answer == Answer::Truth(true))))
    }

    fn item(
        &mut self,
        item: &Expression<'_>,
        places: Places,
        spelling: Spelling,
    ) -> Evaluated<Option<Item>> {
        let (answer, store) = match self.answer(item, places)? {
            Ok(Some(answer)) => (answer, &self.loaded.store),
            other => return Ok(other.map(|_| None)),
        };
        let rank = match &answer {
            Answer::Truth(truth) => (*truth).into(),
            Answer::Integer(integer) => *integer,
            Answer::Outcome(outcome) => *outcome as i64,
            Answer::Value(value) => store.birthday(*value).into(),
            Answer::Values(values) => values.len() as i64,
            _ => 0,
        };
        Ok(Ok(Some(Item::Spelled {
            rank,
            cell: census::misere::cell(Some(answer), store, spelling)?,
        })))
    }

    fn name(&mut self, place: usize, spelling: Spelling) -> Result<String> {
        let value = self.value(place)?;
        Ok(self.loaded.store.name(value, spelling)?)
    }
}
