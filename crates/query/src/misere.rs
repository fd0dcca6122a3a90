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
use value_core::{Dyadic, Spelling};

use crate::error::Result;
use crate::formula::Formula;
use crate::members::{Evaluated, Evaluator, Item, Members};
use crate::variables::{Places, VARIABLES};

#[derive(Debug)]
pub(crate) struct MisereMembers {
    pub day: Day,
    reader: MisereReader,
    relations: OnceLock<Relations>,
}

impl MisereMembers {
    pub fn new(day: Day) -> MisereMembers {
        let of_day = fields_of_day().map(|field| (field.name(), field.field_type()));
        let reader = rulesets::with_misere_calls(MisereReader::default().with_fields(of_day));
        MisereMembers { day, reader, relations: OnceLock::new() }
    }

    fn relations(&self) -> &Relations {
        self.relations.get_or_init(|| Relations::of(self.day.compared()))
    }

    /// The field of the day that has this `place`, or the end of a sentence that says why it is unknown.
    fn field(&self, place: usize, id: Id) -> std::result::Result<Answer, String> {
        const UNKNOWN: &str =
            "is not known here: it needs a day whose pairs are all compared, or a lattice";
        let field = fields_of_day().nth(place).expect("the reader was given these fields");
        match self.day.field(field, self.relations(), id) {
            Cell::Bool(truth) => Ok(Answer::Truth(truth)),
            Cell::Natural(count) => Ok(Answer::Integer(count as i64)),
            Cell::Text(text) => Ok(Answer::Text(text.into_owned())),
            _ => Err(UNKNOWN.into()),
        }
    }
}

impl Members for MisereMembers {
    fn len(&self) -> usize {
        self.day.len()
    }

    fn birthday(&self, place: usize) -> u64 {
        self.day.birthday(Id::new(place)).into()
    }

    fn most_options(&self) -> usize {
        self.day.most_options()
    }

    fn scope(&self) -> Scope<'_> {
        self.reader.scope(&VARIABLES)
    }

    fn formula<'s>(&self, expression: Expression<'s>) -> Formula<'s> {
        Formula::new(expression, |_| false)
    }

    fn column(&self, name: &str) -> Option<Column> {
        let own = name.parse().ok().map(census::misere::column);
        own.or_else(|| {
            fields_of_day().find(|field| field.name() == name).map(|field| field.column())
        })
    }

    fn prepare(&self, used: &[&Formula<'_>]) {
        // The fields of the day come after those of a value and after `times`.
        let mut terms = used.iter().flat_map(|formula| formula.root().parts());
        let needs_relations = terms.any(|term| match term.node {
            Node::Apply(Operator::Function(place), _) => place > Field::ALL.len(),
            _ => false,
        });
        if needs_relations {
            self.relations();
        }
    }

    fn evaluator(&self) -> Result<Box<dyn Evaluator + '_>> {
        let loaded = self.day.load()?;
        Ok(Box::new(InOwnStore { members: self, loaded, values: FxHashMap::default() }))
    }

    fn ordering(&self, a: &Item, b: &Item) -> Ordering {
        a.spelled_key().cmp(&b.spelled_key())
    }

    /// A count is an integer, and so is a game whose name is a numeral.
    fn number(&self, item: &Item) -> Option<Dyadic> {
        let integer = match item {
            Item::Spelled { cell: Cell::Integer(integer), .. } => *integer,
            Item::Spelled { cell: Cell::Name(name), .. } => name.short().parse().ok()?,
            _ => return None,
        };
        Dyadic::new(integer.into(), 0).ok()
    }

    fn cell(&self, item: Item, _: Spelling) -> Result<Cell<'static>> {
        Ok(match item {
            Item::Spelled { cell, .. } => cell,
            Item::Datum(_) => Cell::Empty,
        })
    }
}

/// The evaluator of one part of a search.
struct InOwnStore<'m> {
    members: &'m MisereMembers,
    loaded: Loaded<'m>,
    /// The handle of each place that has been needed so far.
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

    fn answer(&mut self, formula: &Formula<'_>, [g, h, k]: Places) -> Evaluated<Option<Answer>> {
        let values = [self.value(g)?, self.value(h)?, self.value(k)?];
        let store = &self.loaded.store;
        Ok(self.members.reader.evaluate(store, &formula.expression, &values, &|field, value| {
            self.loaded.id_of(value).map(|id| self.members.field(field, id)).transpose()
        }))
    }
}

impl Evaluator for InOwnStore<'_> {
    fn truth(&mut self, condition: &Formula<'_>, places: Places) -> Evaluated<Option<bool>> {
        let evaluated = self.answer(condition, places)?;
        Ok(evaluated.map(|answer| answer.map(|answer| answer == Answer::Truth(true))))
    }

    fn item(
        &mut self,
        item: &Formula<'_>,
        places: Places,
        spelling: Spelling,
    ) -> Evaluated<Option<Item>> {
        let answer = match self.answer(item, places)? {
            Ok(Some(answer)) => answer,
            Ok(None) => return Ok(Ok(None)),
            Err(error) => return Ok(Err(error)),
        };
        // The store ends with this part of the search, so the answer is written out now.
        let store = &self.loaded.store;
        let rank = match &answer {
            Answer::Truth(truth) => (*truth).into(),
            Answer::Integer(integer) => *integer,
            Answer::Outcome(outcome) => *outcome as i64,
            Answer::Value(value) => store.birthday(*value).into(),
            Answer::Values(values) => values.len() as i64,
            _ => 0,
        };
        let cell = census::misere::cell(Some(answer), store, spelling)?;
        Ok(Ok(Some(Item::Spelled { rank, cell })))
    }

    fn name(&mut self, place: usize, spelling: Spelling) -> Result<String> {
        let value = self.value(place)?;
        Ok(self.loaded.store.name(value, spelling)?)
    }
}
