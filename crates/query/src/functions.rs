//! The functions of an expression that need the days or the rulesets.

use std::sync::LazyLock;

use census::{Bounds, Error};
use rulesets::{CATALOGUE, Convention, Game};
use value_core::expression::{Functions, Scope, Signature};
use value_core::{Datum, FieldType, Player, Store};

/// The places of the join for Left, of the meet for Right, and of `position`. The rulesets follow.
pub(crate) const BOUNDS: [usize; 2] = [0, 1];
const POSITION: usize = 2;

pub(crate) static SIGNATURES: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    use FieldType::{Count, Text, Value};
    let signature = |name: &str, parameters: &'static [FieldType], usage| Signature {
        name: name.replace('-', "_").into(),
        parameters,
        result: Value,
        usage,
    };
    let bounds = ["join", "meet"].map(|name| {
        signature(name, &[Value, Value, Count], "takes two values and a day, as in join(0,*,3)")
    });
    let position = signature(
        "position",
        &[Text, Text],
        r#"takes a ruleset and a position, as in position("subtraction:1,3,4","10")"#,
    );
    let usage = r#"takes a position in quotation marks, as in domineering("..|..")"#;
    bounds
        .into_iter()
        .chain([position])
        .chain(CATALOGUE.iter().map(|entry| signature(entry.name, &[Text], usage)))
        .collect()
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
        let (ruleset, position) = match arguments {
            [a, b, day] => return self.bound(Player::BOTH[place], [a, b, day]),
            [Datum::Text(ruleset), Datum::Text(position)] => (&ruleset[..], position),
            [Datum::Text(position)] => (CATALOGUE[place - POSITION - 1].name, position),
            _ => return Err(SIGNATURES[place].usage.to_owned()),
        };
        let value = Game::new(self.store, ruleset, Convention::NORMAL)
            .and_then(|game| game.value(position));
        value
            .map(|value| Some(Datum::Value(value)))
            .map_err(|error| format!("has no result: {error}"))
    }
}
