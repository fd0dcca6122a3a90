//! The functions of an expression that need the days or the rulesets.

use std::sync::LazyLock;

use census::{Bounds, Error};
use rulesets::Calls;
use value_core::expression::{Functions, Scope, Signature};
use value_core::{Datum, FieldType, Player, Store};

/// The places of the join for Left, and of the meet for Right. The positions' functions follow.
pub(crate) const BOUNDS: [usize; 2] = [0, 1];

pub(crate) static SIGNATURES: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    let bounds = ["join", "meet"].map(|name| Signature {
        name: name.into(),
        parameters: &[FieldType::Value, FieldType::Value, FieldType::Count],
        result: FieldType::Value,
        usage: "takes two values and a day, as in join(0,*,3)",
    });
    [&bounds, Calls::all()].concat()
});

/// `join`, `meet`, `position`, and a function for each ruleset.
///
/// ```
/// let store = value_core::Store::new();
/// let library = query::Library::new(&store);
/// assert_eq!(library.scope().value(r#"domineering("..|..") + join(0,*,1)"#), store.parse("2|0"));
/// ```
pub struct Library<'s> {
    store: &'s Store,
    bounds: Bounds<'s>,
}

impl<'s> Library<'s> {
    /// For values in `store`.
    pub fn new(store: &'s Store) -> Library<'s> {
        Library { store, bounds: Bounds::new(store) }
    }

    /// The scope that has these functions.
    pub fn scope(&self) -> Scope<'_> {
        Scope::new(self.store).with_functions(self)
    }

    fn bound(&self, side: Player, [a, b, day]: [&Datum; 3]) -> Result<Option<Datum>, String> {
        let day = day.number(self.store).and_then(|day| u32::try_from(day.to_integer()?).ok());
        let day = day.ok_or(SIGNATURES[BOUNDS[side]].usage)?;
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
        match (place.checked_sub(BOUNDS.len()), arguments) {
            (Some(place), _) => Calls(self.store).call(place, arguments),
            (None, [a, b, day]) => self.bound(Player::BOTH[place], [a, b, day]),
            (None, _) => Err(SIGNATURES[place].usage.to_owned()),
        }
    }
}
