//! What each operator makes of its arguments under normal play.
//!
//! An argument is *absent* where a field does not apply. Absence spreads through arithmetic, and no
//! comparison holds of it.

use smallvec::SmallVec;
use value_core::{Datum, Error, Handle, Operation, Relation, Spelling, Store};

use crate::comparison::Comparison;
use crate::error::Complaint;
use crate::infinity;
use crate::scope::Scope;
use crate::tree::Operator;

/// A list of values, which needs no allocation while it is as short as most lists of options.
pub(crate) type Games = SmallVec<[Handle; 8]>;

type Applied<T> = Result<T, Complaint>;

pub(crate) fn is_true(datum: &Option<Datum>) -> bool {
    matches!(datum, Some(Datum::Truth(true)))
}

/// The result of `operator`. The types of the `arguments` have been checked.
pub(crate) fn apply(
    scope: &Scope<'_>,
    operation: &mut Operation<'_>,
    operator: Operator,
    arguments: &[Option<Datum>],
) -> Applied<Option<Datum>> {
    match operator {
        Operator::And | Operator::Or | Operator::Not => {
            Ok(logic(scope, operator, arguments).map(Datum::Truth))
        }
        Operator::Compare(comparison) => match arguments {
            [Some(a), Some(b)] => Ok(Some(Datum::Truth(compare(operation, comparison, a, b)?))),
            _ if scope.is_three_valued => Ok(None),
            _ => Ok(Some(Datum::Truth(false))),
        },
        Operator::Form(_) | Operator::Switch | Operator::Impartial => {
            let Some([left, right]) = listed_options(operation, operator, arguments)? else {
                return Ok(None);
            };
            Ok(Some(Datum::Value(operation.canonical([&left, &right])?)))
        }
        _ if arguments.iter().any(Option::is_none) => Ok(None),
        Operator::Extreme(wanted) => extreme(operation, wanted, arguments),
        _ if arguments.iter().flatten().any(Datum::is_infinite) => {
            infinity::apply(operation.store(), operator, arguments)
        }
        Operator::Function(place) => {
            let Some(functions) = scope.vocabulary.further_functions() else { return Ok(None) };
            let arguments: Vec<Datum> = arguments.iter().flatten().cloned().collect();
            Ok(operation.lend(|| functions.call(place, &arguments))?)
        }
        _ => match games(operation.store(), arguments)? {
            Some(games) => of_games(operation, operator, &games),
            None => Ok(None),
        },
    }
}

/// The result of `and`, `or` or `not`; `None` if it is undefined.
fn logic(scope: &Scope<'_>, operator: Operator, arguments: &[Option<Datum>]) -> Option<bool> {
    match operator {
        // One argument can decide the result, even if another is undefined.
        Operator::And if arguments.contains(&Some(Datum::Truth(false))) => Some(false),
        Operator::Or if arguments.iter().any(is_true) => Some(true),
        _ if scope.is_three_valued && arguments.iter().any(Option::is_none) => None,
        Operator::And => Some(arguments.iter().all(is_true)),
        Operator::Or => Some(false),
        Operator::Not => Some(!is_true(&arguments[0])),
        _ => unreachable!("{operator:?} is no word of logic"),
    }
}

/// The games that `arguments` are, with the members of any list among them. It is `None` if some argument
/// is absent or infinite.
pub(crate) fn games(store: &Store, arguments: &[Option<Datum>]) -> Result<Option<Games>, Error> {
    let mut games = Games::new();
    for argument in arguments {
        let Some(datum) = argument else { return Ok(None) };
        if let Datum::Values(members) = datum {
            games.extend_from_slice(members);
            continue;
        }
        let Some(game) = datum.game(store)? else { return Ok(None) };
        games.push(game);
    }
    Ok(Some(games))
}

/// Left's and Right's options in the form that `operator` makes of `arguments`. The operator must be
/// one that [lists options](Operator::lists_options).
pub(crate) fn listed_options(
    operation: &mut Operation<'_>,
    operator: Operator,
    arguments: &[Option<Datum>],
) -> Result<Option<[Games; 2]>, Error> {
    let store = operation.store();
    if let Operator::Form(left_count) = operator {
        let Some(left) = games(store, &arguments[..left_count])? else { return Ok(None) };
        let Some(right) = games(store, &arguments[left_count..])? else { return Ok(None) };
        return Ok(Some([left, right]));
    }
    let Some(left) = games(store, arguments)? else { return Ok(None) };
    let right = match operator {
        Operator::Switch => {
            left.iter().map(|&option| operation.negative(option)).collect::<Result<_, _>>()?
        }
        _ => left.clone(),
    };
    Ok(Some([left, right]))
}

/// The result of an operator whose arguments are all games.
fn of_games(
    operation: &mut Operation<'_>,
    operator: Operator,
    games: &[Handle],
) -> Applied<Option<Datum>> {
    let store = operation.store();
    match operator {
        Operator::Field(field) => Ok(operation.lend(|| field.of(store, games[0]))?),
        Operator::Builtin(builtin) => builtin.compute(operation, games).map(Some),
        Operator::Negative => Ok(Some(Datum::Value(operation.negative(games[0])?))),
        Operator::Sum => {
            let mut total = games[0];
            for &game in &games[1..] {
                total = operation.sum(total, game)?;
            }
            Ok(Some(Datum::Value(total)))
        }
        _ => unreachable!("{operator:?} does not take games alone"),
    }
}

fn compare(
    operation: &mut Operation<'_>,
    comparison: Comparison,
    a: &Datum,
    b: &Datum,
) -> Applied<bool> {
    Ok(match (a, b) {
        (&Datum::Value(a), &Datum::Value(b)) => compare_values(operation, comparison, a, b)?,
        _ => comparison.admits(relation(operation, a, b)?),
    })
}

/// Whether `comparison` holds between two values. It searches no more than that takes.
#[inline]
pub(crate) fn compare_values(
    operation: &mut Operation<'_>,
    comparison: Comparison,
    a: Handle,
    b: Handle,
) -> Result<bool, value_core::Error> {
    // Equal values have equal handles.
    Ok(match comparison {
        Comparison::Equal => a == b,
        Comparison::Unequal => a != b,
        Comparison::AtMost => operation.leq(a, b)?,
        Comparison::AtLeast => operation.leq(b, a)?,
        Comparison::Less => a != b && operation.leq(a, b)?,
        Comparison::Greater => a != b && operation.leq(b, a)?,
        _ => comparison.admits(operation.compare(a, b)?),
    })
}

/// How `a` stands to `b`. Things that are not games are equal, or else confused.
fn relation(operation: &mut Operation<'_>, a: &Datum, b: &Datum) -> Applied<Relation> {
    let store = operation.store();
    if a.is_infinite() || b.is_infinite() {
        return Ok(infinity::sign(a).cmp(&infinity::sign(b)).into());
    }
    // Numbers are compared as they are, so that counts do not fill the store.
    if let (Some(a), Some(b)) = (a.number(store), b.number(store)) {
        return Ok(a.cmp(&b).into());
    }
    if let (Some(a), Some(b)) = (a.game(store)?, b.game(store)?) {
        return Ok(operation.compare(a, b)?);
    }
    let is_equal = a == b || have_same_text(store, a, b)?;
    Ok(if is_equal { Relation::Equal } else { Relation::Confused })
}

/// Whether two data are both shown as text, and as the same text.
fn have_same_text(store: &Store, a: &Datum, b: &Datum) -> Applied<bool> {
    let Some(text_of_a) = text(store, a)? else { return Ok(false) };
    Ok(text(store, b)? == Some(text_of_a))
}

fn text(store: &Store, datum: &Datum) -> Applied<Option<String>> {
    Ok(match datum {
        Datum::Text(text) => Some(text.clone()),
        Datum::Uptimal(expansion) => Some(expansion.to_string()),
        Datum::Sum(sum) => Some(sum.name(store, Spelling::Ascii)?),
        Datum::Name(value) => Some(store.name(*value, Spelling::Ascii)?),
        _ => None,
    })
}

/// The argument that stands in the relation `wanted` to all others, or equals them. None is absent.
fn extreme(
    operation: &mut Operation<'_>,
    wanted: Relation,
    arguments: &[Option<Datum>],
) -> Applied<Option<Datum>> {
    let store = operation.store();
    let Some(mut best) = arguments[0].as_ref() else { return Ok(None) };
    for datum in arguments.iter().flatten() {
        if relation(operation, datum, best)? == wanted {
            best = datum;
        }
    }
    // If there is an extreme, the first pass has found it. In a partial order there may be none.
    for datum in arguments.iter().flatten() {
        if relation(operation, datum, best)? == Relation::Confused {
            return Err(
                "has no result: its values are confused; join and meet bound such values".into()
            );
        }
    }
    if best.is_infinite() {
        return Ok(Some(best.clone()));
    }
    // The kind of the result depends on the kinds of all arguments, and not on which is the best, so
    // that equal results are equal data.
    if arguments.iter().any(|datum| matches!(datum, Some(Datum::Value(_)))) {
        Ok(best.game(store)?.map(Datum::Value))
    } else {
        Ok(best.number(store).map(Datum::Number))
    }
}
