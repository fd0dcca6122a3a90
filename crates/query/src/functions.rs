//! The functions of an expression that need the days or the rulesets.

use std::sync::{LazyLock, OnceLock};

use census::{Bounds, Error};
use counting::LAST_DAY;
use expressions::{Functions, Scope, Signature};
use groups::{Modulo, Span};
use rulesets::Calls;
use value_core::{Datum, Dyadic, FieldType, Handle, Player, Store};
use work::UNWATCHED;

/// What a place in [`SIGNATURES`] stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Function {
    /// The join for Left, and the meet for Right.
    Bound(Player),
    Day,
    IsSumOfDay,
    Numbers,
    /// The function for a position that has this place among the [`Calls`].
    Position(usize),
}

/// The functions that come before those for positions.
const OWN_FUNCTIONS: [Function; 5] = [
    Function::Bound(Player::Left),
    Function::Bound(Player::Right),
    Function::Day,
    Function::IsSumOfDay,
    Function::Numbers,
];

/// The longest list that `numbers` makes.
const MOST_NUMBERS: usize = 1 << 16;

pub(crate) static SIGNATURES: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    let places = 0..OWN_FUNCTIONS.len() + Calls::all().len();
    places.map(|place| Function::at(place).signature()).collect()
});

impl Function {
    pub(crate) fn at(place: usize) -> Function {
        OWN_FUNCTIONS
            .get(place)
            .copied()
            .unwrap_or_else(|| Function::Position(place - OWN_FUNCTIONS.len()))
    }

    fn signature(self) -> Signature {
        match self {
            Function::Bound(side) => Signature {
                name: ["join", "meet"][side].into(),
                parameters: &[FieldType::Value, FieldType::Value, FieldType::Count],
                result: FieldType::Value,
                usage: "takes two values and a day, as in join(0,*,3)",
            },
            Function::Day => Signature {
                name: "day".into(),
                parameters: &[FieldType::Count],
                result: FieldType::Values,
                usage: "takes the number of a day, as in any(X in day(2), X > G)",
            },
            Function::IsSumOfDay => Signature {
                name: "is_sum_of_day".into(),
                parameters: &[FieldType::Value, FieldType::Count],
                result: FieldType::Truth,
                usage: "takes a value and a day, as in is_sum_of_day(G,2)",
            },
            Function::Numbers => Signature {
                name: "numbers".into(),
                parameters: &[FieldType::Number, FieldType::Number, FieldType::Number],
                result: FieldType::Values,
                usage: "takes a first number, a last and a positive step, as in numbers(-3,3,1/4)",
            },
            Function::Position(place) => Calls::all()[place].clone(),
        }
    }
}

/// `join`, `meet`, `day`, `is_sum_of_day`, `numbers`, `position`, and a function for each ruleset.
///
/// ```
/// use expressions::Parse;
///
/// let store = value_core::Store::new();
/// let library = query::Library::new(&store);
/// assert_eq!(library.scope().value(r#"domineering("..|..") + join(0,*,1)"#), store.parse("2|0"));
/// ```
#[derive(Debug)]
pub struct Library<'s> {
    store: &'s Store,
    bounds: Bounds<'s>,
    /// For each day, all the sums of its values, once they are needed.
    spans: [OnceLock<Span>; LAST_DAY as usize + 1],
    /// The day of a join or a meet that names none.
    pub(crate) usual_day: Option<u32>,
}

impl<'s> Library<'s> {
    /// For values in `store`.
    pub fn new(store: &'s Store) -> Library<'s> {
        Library { store, bounds: Bounds::new(store), spans: Default::default(), usual_day: None }
    }

    /// The scope that has these functions.
    pub fn scope(&self) -> Scope<'_> {
        Scope::new(self.store).with_functions(self)
    }

    /// The day that `argument` names, if it is the number of a day.
    pub(crate) fn day_of(&self, argument: &Datum) -> Option<u32> {
        u32::try_from(argument.number(self.store)?.to_integer()?).ok()
    }

    /// Works out beforehand what the function at `place` needs of the `day` that it is called with.
    pub(crate) fn prepare(&self, place: usize, day: &Datum) {
        if Function::at(place) == Function::IsSumOfDay
            && let Some(day) = self.day_of(day)
        {
            // A failure shows in the first case that needs the day.
            _ = self.span(day);
        }
    }

    /// All the sums of values born by `day`.
    fn span(&self, day: u32) -> Result<&Span, groups::Error> {
        let values = self.bounds.values(day)?;
        let cell = &self.spans[day as usize];
        if let Some(span) = cell.get() {
            return Ok(span);
        }
        // This is parallel, and a thread that waits in it may take up another call of this method. So it
        // happens outside the cell's lock, which that call would wait for.
        let span = Span::new(self.store, values, Modulo::Nothing, UNWATCHED)?;
        Ok(cell.get_or_init(|| span))
    }

    fn is_sum_of_day(&self, value: &Datum, day: u32) -> Result<Option<Datum>, groups::Error> {
        let Some(value) = value.game(self.store)? else { return Ok(None) };
        let is_born = self.store.birthday(value) <= day.into();
        Ok(Some(Datum::Truth(is_born || self.span(day)?.contains(self.store, value)?)))
    }

    /// The numbers from `first` up to `last`, in steps of the positive number `step`.
    fn numbers(&self, first: Dyadic, last: Dyadic, step: Dyadic) -> Result<Option<Datum>, String> {
        let mut values = Vec::new();
        let mut number = first;
        while number <= last {
            if values.len() == MOST_NUMBERS {
                return Err(format!("makes a list of at most {MOST_NUMBERS} numbers"));
            }
            values.push(self.store.number(number).map_err(no_result)?);
            number = number.plus(step).map_err(no_result)?;
        }
        Ok(Some(Datum::Values(values)))
    }

    fn bound(&self, side: Player, a: &Datum, b: &Datum, day: u32) -> Result<Option<Datum>, String> {
        let a = a.game(self.store).map_err(no_result)?;
        let b = b.game(self.store).map_err(no_result)?;
        let Some((a, b)) = a.zip(b) else { return Ok(None) };
        match self.bounds.bound(day, side, [a, b]) {
            Ok(value) => Ok(Some(Datum::Value(value))),
            Err(Error::BornLater { birthday, .. }) => {
                Err(format!("needs values born by day {day}, and one is born on day {birthday}"))
            }
            Err(error) => Err(no_result(error)),
        }
    }
}

fn no_result(cause: impl std::fmt::Display) -> String {
    format!("has no result: {cause}")
}

impl Functions for Library<'_> {
    fn signatures(&self) -> &[Signature] {
        &SIGNATURES
    }

    fn call(&self, place: usize, arguments: &[Datum]) -> Result<Option<Datum>, String> {
        let usage = SIGNATURES[place].usage;
        match (Function::at(place), arguments) {
            (Function::Position(place), _) => Calls(self.store).call(place, arguments),
            (Function::Day, [day]) => {
                let values =
                    self.bounds.values(self.day_of(day).ok_or(usage)?).map_err(no_result)?;
                Ok(Some(Datum::Values(values.to_vec())))
            }
            (Function::IsSumOfDay, [value, day]) => {
                self.is_sum_of_day(value, self.day_of(day).ok_or(usage)?).map_err(no_result)
            }
            (Function::Bound(side), [a, b, day]) => {
                self.bound(side, a, b, self.day_of(day).ok_or(usage)?)
            }
            (Function::Numbers, [first, last, step]) => {
                let first = first.number(self.store).ok_or(usage)?;
                let last = last.number(self.store).ok_or(usage)?;
                let step = step.number(self.store).filter(|&step| step > Dyadic::ZERO);
                self.numbers(first, last, step.ok_or(usage)?)
            }
            _ => Err(usage.to_owned()),
        }
    }

    fn usual_last_argument(&self, place: usize) -> Option<u64> {
        let is_bound = matches!(Function::at(place), Function::Bound(_));
        self.usual_day.filter(|_| is_bound).map(u64::from)
    }

    fn options(&self, place: usize, arguments: &[Datum]) -> Option<[Vec<Handle>; 2]> {
        match Function::at(place) {
            Function::Position(place) => Calls(self.store).options(place, arguments),
            _ => None,
        }
    }
}
