//! What each operator makes of its arguments. Absence spreads, and no comparison holds of it.

use std::cmp::Ordering;

use crate::builtin::BUILTINS;
use crate::scope::Scope;
use crate::tree::{Comparison, Operator};
use value_core::{Datum, Error, FieldType, Handle, Handles, Operation, Relation, Spelling, Store};

/// The end of a sentence about the operator.
pub(crate) struct Complaint(pub String);

impl From<Error> for Complaint {
    fn from(error: Error) -> Complaint {
        Complaint(format!("has no result: {error}"))
    }
}

type Applied<T> = Result<T, Complaint>;

pub(crate) fn is_true(datum: &Option<Datum>) -> bool {
    matches!(datum, Some(Datum::Truth(true)))
}

/// The types of `arguments` have been checked.
pub(crate) fn apply(
    scope: &Scope<'_>,
    operation: &mut Operation<'_>,
    operator: Operator,
    arguments: &[Option<Datum>],
) -> Applied<Option<Datum>> {
    let store = operation.store;
    let truth = match (operator, arguments) {
        (Operator::And, _) if arguments.contains(&Some(Datum::Truth(false))) => false,
        (Operator::Or, _) if arguments.iter().any(is_true) => true,
        _ if scope.is_three_valued && arguments.iter().any(Option::is_none) => return Ok(None),
        (Operator::And, _) => arguments.iter().all(is_true),
        (Operator::Or, _) => false,
        (Operator::Not, _) => !arguments.iter().any(is_true),
        (Operator::Compare(comparison), [Some(a), Some(b)]) => {
            compare(operation, comparison, a, b)?
        }
        (Operator::Compare(_), _) => false,
        _ if arguments.contains(&None) => return Ok(None),
        (Operator::Extreme(wanted), _) => return extreme(operation, wanted, arguments),
        _ if arguments.iter().any(|datum| matches!(datum, Some(Datum::Infinite))) => {
            return Ok(matches!(operator, Operator::Sum).then_some(Datum::Infinite));
        }
        (Operator::Function(place), _) => {
            let arguments: Vec<Datum> = arguments.iter().flatten().cloned().collect();
            let call = || scope.functions.map_or(Ok(None), |all| all.call(place, &arguments));
            return operation.lend(call).map_err(Complaint);
        }
        _ => {
            let games =
                arguments.iter().flatten().filter_map(|datum| datum.game(store).transpose());
            return of_games(operation, operator, &games.collect::<Result<Handles, _>>()?);
        }
    };
    Ok(Some(Datum::Truth(truth)))
}

fn of_games(
    operation: &mut Operation<'_>,
    operator: Operator,
    games: &[Handle],
) -> Applied<Option<Datum>> {
    let value = match operator {
        Operator::Field(field) => {
            let store = operation.store;
            return Ok(operation.lend(|| field.of(store, games[0]))?);
        }
        Operator::Sum => {
            games[1..].iter().try_fold(games[0], |total, &game| operation.sum(total, game))
        }
        Operator::Negative => operation.negative(games[0]),
        Operator::Form(lefts) => operation.canonical(games.split_at(lefts).into()),
        Operator::Impartial => operation.canonical([games; 2]),
        Operator::Switch => {
            let negatives =
                games.iter().map(|&x| operation.negative(x)).collect::<Result<Handles, _>>()?;
            operation.canonical([games, &negatives])
        }
        Operator::Builtin(number) => {
            let builtin = &BUILTINS[number];
            let value = (builtin.compute)(operation, games)
                .ok_or_else(|| Complaint(builtin.signature.usage.into()))?;
            if builtin.signature.result == FieldType::Number {
                return Ok(operation.store.as_number(value?).map(Datum::Number));
            }
            value
        }
        _ => unreachable!("{operator:?} does not take games alone"),
    };
    Ok(Some(Datum::Value(value?)))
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

/// Things that are not games are equal, or else confused.
fn relation(operation: &mut Operation<'_>, a: &Datum, b: &Datum) -> Applied<Relation> {
    let store = operation.store;
    let ends = [a, b].map(|datum| matches!(datum, Datum::Infinite));
    let ordering = match ends {
        [false, false] => a.number(store).zip(b.number(store)).map(|(a, b)| a.cmp(&b)),
        [a, b] => Some(a.cmp(&b)),
    };
    if let Some(ordering) = ordering {
        return Ok(match ordering {
            Ordering::Less => Relation::Less,
            Ordering::Equal => Relation::Equal,
            Ordering::Greater => Relation::Greater,
        });
    }
    if let Some((a, b)) = a.game(store)?.zip(b.game(store)?) {
        return Ok(operation.compare(a, b)?);
    }
    let is_equal = a == b || text(store, a)?.zip(text(store, b)?).is_some_and(|(a, b)| a == b);
    Ok(if is_equal { Relation::Equal } else { Relation::Confused })
}

fn compare(
    operation: &mut Operation<'_>,
    comparison: Comparison,
    a: &Datum,
    b: &Datum,
) -> Applied<bool> {
    Ok(match (comparison, a, b) {
        (Comparison::Equal, Datum::Value(a), Datum::Value(b)) => a == b,
        (Comparison::Unequal, Datum::Value(a), Datum::Value(b)) => a != b,
        _ => comparison.admits(relation(operation, a, b)?),
    })
}

fn extreme(
    operation: &mut Operation<'_>,
    wanted: Relation,
    arguments: &[Option<Datum>],
) -> Applied<Option<Datum>> {
    let mut best = arguments[0].as_ref();
    for datum in arguments.iter().flatten() {
        if relation(operation, datum, best.unwrap_or(datum))? == wanted {
            best = Some(datum);
        }
    }
    for datum in arguments.iter().flatten() {
        if relation(operation, datum, best.unwrap_or(datum))? == Relation::Confused {
            return Err(Complaint(
                "has no result: its values are confused; join and meet bound such values".into(),
            ));
        }
    }
    if best == Some(&Datum::Infinite) {
        return Ok(Some(Datum::Infinite));
    }
    // The result is a number just when every argument is declared one, so that equal results are equal data.
    match arguments.iter().flatten().all(|datum| !matches!(datum, Datum::Value(_))) {
        true => Ok(best.and_then(|best| best.number(operation.store)).map(Datum::Number)),
        false => {
            Ok(best.map(|best| best.game(operation.store)).transpose()?.flatten().map(Datum::Value))
        }
    }
}
