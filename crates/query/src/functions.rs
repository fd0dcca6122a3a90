//! The functions of an expression that need the days or the rulesets.

use std::sync::{LazyLock, OnceLock};

use census::{Bounds, Error};
use counting::LAST_DAY;
use expressions::{Functions, Scope, Signature};
use groups::{Modulo, Span};
use rulesets::Calls;
use value_core::{Datum, FieldType, Handle, Player, Store};
use work::UNWATCHED;

/// The places of the join for Left, and of the meet for Right.
pub(crate) const BOUNDS: [usize; 2] = [0, 1];
const DAY: usize = 2;
pub(crate) const IS_SUM_OF_DAY: usize = 3;
/// The place of the first function for a position.
const POSITIONS: usize = 4;

pub(crate) static SIGNATURES: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    let bounds = ["join", "meet"].map(|name| Signature {
        name: name.into(),
        parameters: &[FieldType::Value, FieldType::Value, FieldType::Count],
        result: FieldType::Value,
        usage: "takes two values and a day, as in join(0,*,3)",
    });
    let of_days = [
        Signature {
            name: "day".into(),
            parameters: &[FieldType::Count],
            result: FieldType::Values,
            usage: "takes the number of a day, as in any(X in day(2), X > G)",
        },
        Signature {
            name: "is_sum_of_day".into(),
            parameters: &[FieldType::Value, FieldType::Count],
            result: FieldType::Truth,
            usage: "takes a value and a day, as in is_sum_of_day(G,2)",
        },
    ];
    [&bounds, &of_days, Calls::all()].concat()
});

/// `join`, `meet`, `day`, `is_sum_of_day`, `position`, and a function for each ruleset.
///
/// ```
/// use expressions::Parse;
/// let store = value_core::Store::new();
/// let library = query::Library::new(&store);
/// assert_eq!(library.scope().value(r#"domineering("..|..") + join(0,*,1)"#), store.parse("2|0"));
/// ```
pub struct Library<'s> {
    store: &'s Store,
    bounds: Bounds<'s>,
    spans: [OnceLock<Span>; LAST_DAY as usize + 1],
}

impl<'s> Library<'s> {
    /// For values in `store`.
    pub fn new(store: &'s Store) -> Library<'s> {
        Library { store, bounds: Bounds::new(store), spans: Default::default() }
    }

    /// The scope that has these functions.
    pub fn scope(&self) -> Scope<'_> {
        Scope::new(self.store).with_functions(self)
    }

    /// The day that is an argument of the function at `place`.
    pub(crate) fn day(&self, place: usize, day: &Datum) -> Result<u32, String> {
        let day = day.number(self.store).and_then(|day| u32::try_from(day.to_integer()?).ok());
        Ok(day.ok_or(SIGNATURES[place].usage)?)
    }

    /// All the sums of values born by `day`.
    pub(crate) fn span(&self, day: u32) -> Result<&Span, groups::Error> {
        let values = self.bounds.values(day)?;
        let cell = &self.spans[day as usize];
        if let Some(span) = cell.get() {
            return Ok(span);
        }
        // A thread that waits for others may take up another call, so this comes before the cell is taken.
        let span = Span::new(self.store, values, Modulo::Nothing, UNWATCHED)?;
        Ok(cell.get_or_init(|| span))
    }

    fn is_sum_of_day(&self, value: &Datum, day: u32) -> Result<Option<Datum>, groups::Error> {
        let Some(value) = value.game(self.store)? else { return Ok(None) };
        let is_born = self.store.birthday(value) <= day.into();
        Ok(Some(Datum::Truth(is_born || self.span(day)?.contains(self.store, value)?)))
    }

    fn bound(&self, side: Player, [a, b, day]: [&Datum; 3]) -> Result<Option<Datum>, String> {
        let day = self.day(BOUNDS[side], day)?;
        let bound = || -> Result<_, Error> {
            let pair = a.game(self.store)?.zip(b.game(self.store)?);
            pair.map(|pair| self.bounds.bound(day, side, pair.into())).transpose()
        };
        bound().map(|value| value.map(Datum::Value)).map_err(|error| match error {
            Error::BornLater { birthday, .. } => {
                format!("needs values born by day {day}, and one is born on day {birthday}")
            }
            _ => format!("has no result: {error}"),
        })
    }
}

impl Functions for Library<'_> {
    fn signatures(&self) -> &[Signature] {
        &SIGNATURES
    }

    fn call(&self, place: usize, arguments: &[Datum]) -> Result<Option<Datum>, String> {
        let failed = |error: groups::Error| format!("has no result: {error}");
        match (place, arguments) {
            (POSITIONS.., _) => Calls(self.store).call(place - POSITIONS, arguments),
            (DAY, [day]) => self
                .bounds
                .values(self.day(place, day)?)
                .map(|values| Some(Datum::Values(values.to_vec())))
                .map_err(|error| failed(error.into())),
            (IS_SUM_OF_DAY, [value, day]) => {
                self.is_sum_of_day(value, self.day(place, day)?).map_err(failed)
            }
            (..DAY, [a, b, day]) => self.bound(Player::BOTH[place], [a, b, day]),
            _ => Err(SIGNATURES[place].usage.to_owned()),
        }
    }

    fn options(&self, place: usize, arguments: &[Datum]) -> Option<[Vec<Handle>; 2]> {
        Calls(self.store).options(place.checked_sub(POSITIONS)?, arguments)
    }
}
