//! Values of normal play, for a search. All its threads share their store.

use std::cmp::Ordering;
use std::sync::{Arc, LazyLock, OnceLock};

use census::{Day, DayField, Relations};
use expressions::{Expression, Functions, Node, Operator, ParseError, Scope, Signature, Term};
use num_traits::ToPrimitive;
use tables::{Cell, Column};
use value_core::{Datum, Dyadic, Field, FieldType, Handle, Player, Spelling, Store};

use crate::cost;
use crate::error::Result;
use crate::forms::{FormField, Forms};
use crate::formula::Formula;
use crate::functions::{self, Library};
use crate::members::{Evaluated, Evaluator, Item, Members};
use crate::variables::{Places, VARIABLES};

/// The functions of the library, then the fields of a day, then those of a form.
static SIGNATURES: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    let of_day = DayField::ALL.iter().map(|field| signature(field.name(), field.field_type()));
    let of_form = FormField::ALL.iter().map(|field| signature(field.name(), field.field_type()));
    functions::SIGNATURES.iter().cloned().chain(of_day).chain(of_form).collect()
});

fn signature(name: &'static str, result: FieldType) -> Signature {
    let usage = "takes one value in parentheses";
    Signature { name: name.into(), parameters: &[FieldType::Value], result, usage }
}

/// What a place in [`SIGNATURES`] stands for.
enum Function {
    Library,
    DayField(DayField),
    FormField(FormField),
}

impl Function {
    fn at(place: usize) -> Function {
        let Some(place) = place.checked_sub(functions::SIGNATURES.len()) else {
            return Function::Library;
        };
        match DayField::ALL.get(place) {
            Some(&field) => Function::DayField(field),
            None => Function::FormField(FormField::ALL[place - DayField::ALL.len()]),
        }
    }
}

/// Where the members of a population come from.
#[derive(Debug)]
pub(crate) enum Origin {
    /// They are the values of a day or a corner.
    Listed(Arc<Day>),
    /// They are forms. The day is listed too, unless they are only those of a corner.
    Forms { forms: Forms, listed: Option<Arc<Day>> },
    /// They are a sample, or any other list of values.
    List,
}

#[derive(Debug)]
pub(crate) struct NormalMembers<'s> {
    pub store: &'s Store,
    pub values: Vec<Handle>,
    pub origin: Origin,
    pub library: Library<'s>,
    relations: OnceLock<Relations>,
    most_options: OnceLock<usize>,
}

impl<'s> NormalMembers<'s> {
    /// `day` is the day of a join or a meet that names none.
    pub fn new(store: &'s Store, values: Vec<Handle>, origin: Origin, day: Option<u32>) -> Self {
        let mut library = Library::new(store);
        library.usual_day = day;
        let relations = OnceLock::new();
        Self { store, values, origin, library, relations, most_options: OnceLock::new() }
    }

    pub fn forms(&self) -> Option<&Forms> {
        match &self.origin {
            Origin::Forms { forms, .. } => Some(forms),
            _ => None,
        }
    }

    /// The day that the fields of a day refer to.
    fn day_with_relations(&self) -> Option<(&Day, &Relations)> {
        let day = match &self.origin {
            Origin::Listed(day) => day,
            Origin::Forms { listed, .. } => listed.as_ref()?,
            Origin::List => return None,
        };
        Some((day, self.relations.get_or_init(|| Relations::of(day))))
    }

    fn evaluate(&self, formula: &Formula<'_>, places: Places) -> Evaluated<Option<Datum>> {
        let variables = places.map(|place| Some(Datum::Value(self.values[place])));
        let Some(forms) = self.forms().filter(|_| !formula.member_calls.is_empty()) else {
            return Ok(formula.expression.evaluate(&variables));
        };
        let mut variables = variables.to_vec();
        for call in &formula.member_calls {
            let Function::FormField(field) = Function::at(call.function) else { continue };
            let place = places[call.argument];
            variables.resize(call.variable, None);
            variables.push(Some(forms.field(self.store, field, place, self.values[place])?));
        }
        Ok(formula.expression.evaluate(&variables))
    }

    /// A field of the day, or the end of a sentence that says why `value` has none.
    fn day_field(
        &self,
        field: DayField,
        value: &Datum,
    ) -> std::result::Result<Option<Datum>, String> {
        const UNLISTED: &str = "belongs to a listed day, and this is a sample or a list";
        const UNORDERED: &str = "is not known here: it needs the order of a day of up to \
                                 16,384 values or a corner of up to 4,096, or its lattice";
        let value = value.game(self.store).map_err(|error| format!("has no result: {error}"))?;
        let Some(value) = value else { return Ok(None) };
        let (day, relations) = self.day_with_relations().ok_or(UNLISTED)?;
        let Some(id) = day.id_of(self.store, value) else { return Ok(None) };
        Ok(Some(match field.of(day, relations, id) {
            Cell::Bool(truth) => Datum::Truth(truth),
            Cell::Natural(count) => Datum::Count(count),
            Cell::Count(count) => {
                Datum::Count(count.to_i64().ok_or("is too large for an expression")? as u64)
            }
            Cell::Text(text) => Datum::Text(text.into_owned()),
            // A corner may lack the negative of one of its values.
            _ if field == DayField::NegativeId => return Ok(None),
            _ => return Err(UNORDERED.into()),
        }))
    }
}

impl Members for NormalMembers<'_> {
    fn len(&self) -> usize {
        self.values.len()
    }

    fn birthday(&self, place: usize) -> u64 {
        self.store.birthday(self.values[place])
    }

    fn most_options(&self) -> usize {
        *self.most_options.get_or_init(|| {
            // A large nimber has its options listed only on demand, so it is counted by its size.
            let counts =
                self.values.iter().map(|&value| match self.store.as_number_up_star(value) {
                    Some(parts) => parts.nimber as usize + 1,
                    None => (Player::BOTH.iter())
                        .map(|&side| self.store.options(value, side).map_or(0, <[_]>::len))
                        .fold(0, usize::max),
                });
            counts.max().unwrap_or(0)
        })
    }

    fn scope(&self) -> Scope<'_> {
        Scope::new(self.store).with_variables(&VARIABLES).with_functions(self)
    }

    fn formula<'s>(&self, expression: Expression<'s>) -> Formula<'s> {
        Formula::new(expression, |place| {
            self.forms().is_some() && matches!(Function::at(place), Function::FormField(_))
        })
    }

    fn column(&self, name: &str) -> Option<Column> {
        let of_day = name.parse().map(DayField::column).ok();
        let of_form = name.parse().map(FormField::column).ok().filter(|_| self.forms().is_some());
        of_day.or(of_form).or_else(|| name.parse::<Field>().map(Column::from).ok())
    }

    fn prepare(&self, used: &[&Formula<'_>]) {
        // Once the store knows the negatives of the values, it works out only half of their sums.
        if used.iter().any(|formula| cost::makes_values_of_several(formula)) {
            for &value in &self.values {
                // A failure shows in the first case that needs this negative, if any does.
                _ = self.store.negative(value);
            }
        }
        for term in used.iter().flat_map(|formula| formula.root().parts()) {
            let Node::Apply(Operator::Function(place), arguments) = &term.node else { continue };
            match Function::at(*place) {
                Function::DayField(_) => _ = self.day_with_relations(),
                Function::FormField(_) => {}
                Function::Library => {
                    if let [_, Term { node: Node::Constant(Some(day)), .. }] = &arguments[..] {
                        self.library.prepare(*place, day);
                    }
                }
            }
        }
    }

    fn evaluator(&self) -> Result<Box<dyn Evaluator + '_>> {
        Ok(Box::new(self))
    }

    fn ordering(&self, a: &Item, b: &Item) -> Ordering {
        match (a, b) {
            (Item::Datum(a), Item::Datum(b)) if a != b => ordering(self.store, a, b),
            _ => a.spelled_key().cmp(&b.spelled_key()),
        }
    }

    fn number(&self, item: &Item) -> Option<Dyadic> {
        match item {
            Item::Datum(datum) => datum.number(self.store),
            Item::Spelled { .. } => None,
        }
    }

    fn cell(&self, item: Item, spelling: Spelling) -> Result<Cell<'static>> {
        Ok(match item {
            Item::Datum(datum) => Cell::of_datum(Some(datum), self.store, spelling)?,
            Item::Spelled { cell, .. } => cell,
        })
    }
}

impl Evaluator for &NormalMembers<'_> {
    fn truth(&mut self, condition: &Formula<'_>, places: Places) -> Evaluated<Option<bool>> {
        let evaluated: std::result::Result<_, ParseError> = self.evaluate(condition, places)?;
        Ok(evaluated.map(|datum| datum.map(|datum| matches!(datum, Datum::Truth(true)))))
    }

    fn item(
        &mut self,
        item: &Formula<'_>,
        places: Places,
        spelling: Spelling,
    ) -> Evaluated<Option<Item>> {
        // Within an expression a form is plain text. In a column of its own it follows the spelling.
        if let Node::Variable(_) = item.root().node
            && let [call] = item.member_calls[..]
            && let Function::FormField(FormField::Form) = Function::at(call.function)
        {
            let place = places[call.argument];
            let cell = Cell::of_formula(self.name(place, spelling)?, spelling);
            return Ok(Ok(Some(Item::Spelled { rank: place as i64, cell })));
        }
        Ok(self.evaluate(item, places)?.map(|datum| datum.map(Item::Datum)))
    }

    fn name(&mut self, place: usize, spelling: Spelling) -> Result<String> {
        match self.forms() {
            Some(forms) => forms.name(self.store, place, spelling),
            None => Ok(self.store.name(self.values[place], spelling)?),
        }
    }
}

impl Functions for NormalMembers<'_> {
    fn signatures(&self) -> &[Signature] {
        &SIGNATURES
    }

    fn usual_last_argument(&self, place: usize) -> Option<u64> {
        match Function::at(place) {
            Function::Library => self.library.usual_last_argument(place),
            Function::DayField(_) | Function::FormField(_) => None,
        }
    }

    fn call(
        &self,
        place: usize,
        arguments: &[Datum],
    ) -> std::result::Result<Option<Datum>, String> {
        match Function::at(place) {
            Function::Library => self.library.call(place, arguments),
            Function::DayField(field) => self.day_field(field, &arguments[0]),
            // Where such a call has an answer, a variable has taken its place: see `Formula`.
            Function::FormField(_) if self.forms().is_some() => {
                Err("belongs to a form, so it takes G, H or K itself".into())
            }
            Function::FormField(_) => {
                Err("belongs to a form, and this question is about values".into())
            }
        }
    }
}

/// The Left stop and the Right stop of a game or a number.
fn stops(store: &Store, datum: &Datum) -> Option<[Dyadic; 2]> {
    match *datum {
        Datum::Value(value) | Datum::Name(value) => {
            Some(Player::BOTH.map(|side| store.stop(value, side)))
        }
        _ => datum.number(store).map(|number| [number; 2]),
    }
}

/// Where `datum` lies beside all that is finite.
fn beside_the_finite(datum: &Datum) -> Ordering {
    match datum {
        Datum::NegativeInfinite => Ordering::Less,
        Datum::Infinite => Ordering::Greater,
        _ => Ordering::Equal,
    }
}

/// A total order. Games go by their stops, and then from the simplest. The infinities come at the ends.
fn ordering(store: &Store, a: &Datum, b: &Datum) -> Ordering {
    let by_infinity = beside_the_finite(a).cmp(&beside_the_finite(b));
    by_infinity
        .then_with(|| stops(store, a).cmp(&stops(store, b)))
        .then_with(|| ordering_at_equal_stops(store, a, b))
}

fn ordering_at_equal_stops(store: &Store, a: &Datum, b: &Datum) -> Ordering {
    match (a, b) {
        (Datum::Value(a) | Datum::Name(a), Datum::Value(b) | Datum::Name(b)) => {
            store.simplicity(*a, *b)
        }
        (Datum::Values(a), Datum::Values(b)) => {
            let mut by_members = a.iter().zip(b).map(|(&a, &b)| store.simplicity(a, b));
            let first_difference = by_members.find(|ordering| ordering.is_ne());
            a.len().cmp(&b.len()).then(first_difference.unwrap_or(Ordering::Equal))
        }
        (Datum::Sum(a), Datum::Sum(b)) => a.copies().cmp(&b.copies()).then_with(|| {
            a.name(store, Spelling::Ascii).ok().cmp(&b.name(store, Spelling::Ascii).ok())
        }),
        (Datum::Truth(a), Datum::Truth(b)) => a.cmp(b),
        (Datum::Outcome(a), Datum::Outcome(b)) => a.cmp(b),
        (Datum::Text(a), Datum::Text(b)) => a.cmp(b),
        (Datum::Uptimal(a), Datum::Uptimal(b)) => a.to_string().cmp(&b.to_string()),
        // A number is simpler than any other value with its stops.
        _ => a.number(store).is_none().cmp(&b.number(store).is_none()),
    }
}
