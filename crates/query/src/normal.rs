//! Values of normal play, for a search. All its threads share their store.

use std::cmp::Ordering;
use std::sync::{Arc, LazyLock, OnceLock};

use census::{Day, DayField, Relations};
use expressions::{Expression, Functions, Node, Operator, Scope, Signature, Term};
use num_traits::ToPrimitive;
use tables::{Cell, Column};
use value_core::{Datum, Field, FieldType, Handle, Player, Spelling, Store};

use crate::convention::{Convention, Evaluated, Evaluator, Item, Places};
use crate::error::Result;
use crate::functions::{self, Library};

/// Those of the library, then the fields that a value has within its day.
static SIGNATURES: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    let fields = DayField::ALL.iter().map(|field| Signature {
        name: field.name().into(),
        parameters: &[FieldType::Value],
        result: field.field_type(),
        usage: "takes one value in parentheses",
    });
    functions::SIGNATURES.iter().cloned().chain(fields).collect()
});

pub(crate) struct Normal<'s> {
    pub store: &'s Store,
    pub values: Vec<Handle>,
    /// Absent for a sample or a list.
    pub day: Option<Arc<Day>>,
    relations: OnceLock<Relations>,
    library: Library<'s>,
}

impl<'s> Normal<'s> {
    pub fn new(store: &'s Store, values: Vec<Handle>, day: Option<Arc<Day>>) -> Self {
        Self { store, values, day, relations: OnceLock::new(), library: Library::new(store) }
    }

    fn ordered_day(&self) -> Option<(&Day, &Relations)> {
        self.day.as_deref().map(|day| (day, self.relations.get_or_init(|| Relations::of(day))))
    }

    fn variables(&self, places: Places) -> [Option<Datum>; 3] {
        places.map(|place| Some(Datum::Value(self.values[place])))
    }
}

impl Convention for Normal<'_> {
    fn len(&self) -> usize {
        self.values.len()
    }

    fn birthday(&self, place: usize) -> u64 {
        self.store.birthday(self.values[place])
    }

    fn scope(&self, variables: &'static [&'static str]) -> Scope<'_> {
        Scope::new(self.store).with_variables(variables).with_functions(self)
    }

    fn column(&self, name: &str) -> Option<Column> {
        name.parse().map(DayField::column).or_else(|_| name.parse::<Field>().map(Column::from)).ok()
    }

    fn prepare(&self, used: &[Expression<'_>]) {
        for term in used.iter().flat_map(|expression| expression.root().parts()) {
            let Node::Apply(Operator::Function(place), terms) = &term.node else { continue };
            if *place >= functions::SIGNATURES.len() {
                self.ordered_day();
            } else if let (
                functions::IS_SUM_OF_DAY,
                [_, Term { node: Node::Constant(Some(day)), .. }],
            ) = (*place, &terms[..])
            {
                // A failure shows in the first case that needs the day.
                _ = self.library.day(*place, day).map(|day| self.library.span(day).is_ok());
            }
        }
    }

    fn evaluator(&self) -> Result<Box<dyn Evaluator + '_>> {
        Ok(Box::new(self))
    }

    fn ordering(&self, a: &Item, b: &Item) -> Ordering {
        match (a, b) {
            (Item::Datum(a), Item::Datum(b)) if a != b => ordering(self.store, a, b),
            _ => Ordering::Equal,
        }
    }

    fn cell(&self, item: Item, spelling: Spelling) -> Result<Cell<'static>> {
        Ok(match item {
            Item::Datum(datum) => Cell::of_datum(Some(datum), self.store, spelling)?,
            Item::Spelled { cell, .. } => cell,
        })
    }
}

impl Evaluator for &Normal<'_> {
    fn truth(&mut self, condition: &Expression<'_>, places: Places) -> Evaluated<Option<bool>> {
        let datum = condition.evaluate(&self.variables(places));
        Ok(datum.map(|datum| datum.map(|datum| matches!(datum, Datum::Truth(true)))))
    }

    fn item(
        &mut self,
        item: &Expression<'_>,
        places: Places,
        _: Spelling,
    ) -> Evaluated<Option<Item>> {
        Ok(item.evaluate(&self.variables(places)).map(|datum| datum.map(Item::Datum)))
    }

    fn name(&mut self, place: usize, spelling: Spelling) -> Result<String> {
        Ok(self.store.name(self.values[place], spelling)?)
    }
}

impl Functions for Normal<'_> {
    fn signatures(&self) -> &[Signature] {
        &SIGNATURES
    }

    fn call(
        &self,
        place: usize,
        arguments: &[Datum],
    ) -> std::result::Result<Option<Datum>, String> {
        let Some(field) =
            place.checked_sub(functions::SIGNATURES.len()).map(|place| DayField::ALL[place])
        else {
            return self.library.call(place, arguments);
        };
        let value =
            arguments[0].game(self.store).map_err(|error| format!("has no result: {error}"))?;
        let Some(value) = value else { return Ok(None) };
        let (day, relations) =
            self.ordered_day().ok_or("belongs to a listed day, and this is a sample or a list")?;
        let Some(id) = day.id_of(self.store, value) else { return Ok(None) };
        const UNORDERED: &str = "is not known here: it needs the order of a complete day of up to \
                                 16,384 values, or its lattice";
        Ok(Some(match field.of(day, relations, id) {
            Cell::Bool(truth) => Datum::Truth(truth),
            Cell::Natural(count) => Datum::Count(count),
            Cell::Count(count) => {
                Datum::Count(count.to_i64().ok_or("is too large for an expression")? as u64)
            }
            Cell::Text(text) => Datum::Text(text.into_owned()),
            _ if field == DayField::NegativeId => return Ok(None),
            _ => return Err(UNORDERED.into()),
        }))
    }
}

/// A total order. Games go by their stops, and then from the simplest.
fn ordering(store: &Store, a: &Datum, b: &Datum) -> Ordering {
    let stops = |datum: &Datum| match *datum {
        Datum::Value(value) | Datum::Name(value) => {
            Some(Player::BOTH.map(|side| store.stop(value, side)))
        }
        _ => datum.number(store).map(|number| [number; 2]),
    };
    let key = |datum: &Datum| (*datum == Datum::Infinite, stops(datum));
    key(a).cmp(&key(b)).then_with(|| match (a, b) {
        (Datum::Value(a) | Datum::Name(a), Datum::Value(b) | Datum::Name(b)) => {
            store.simplicity(*a, *b)
        }
        (Datum::Values(a), Datum::Values(b)) => {
            let first_difference = a
                .iter()
                .zip(b)
                .map(|(&a, &b)| store.simplicity(a, b))
                .find(|ordering| ordering.is_ne());
            a.len().cmp(&b.len()).then(first_difference.unwrap_or(Ordering::Equal))
        }
        (Datum::Sum(a), Datum::Sum(b)) => {
            let key = |sum: &value_core::Combination| {
                (sum.copies(), sum.name(store, Spelling::Ascii).ok())
            };
            key(a).cmp(&key(b))
        }
        (Datum::Truth(a), Datum::Truth(b)) => a.cmp(b),
        (Datum::Outcome(a), Datum::Outcome(b)) => a.cmp(b),
        (Datum::Text(a), Datum::Text(b)) => a.cmp(b),
        (Datum::Uptimal(a), Datum::Uptimal(b)) => a.to_string().cmp(&b.to_string()),
        // A number is simpler than any other value with its stops.
        _ => a.number(store).is_none().cmp(&b.number(store).is_none()),
    })
}
