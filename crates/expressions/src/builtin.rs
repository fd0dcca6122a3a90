//! The operators of the textbook, as functions of an expression.

use std::borrow::Cow;

use crate::functions::Signature;
use value_core::FieldType::{self, Number, Value as Game};
use value_core::{Dyadic, Error, Handle, Operation};

/// Gives `None` if an argument that must be a number, or an integer, is not.
type Compute = fn(&mut Operation<'_>, &[Handle]) -> Option<Result<Handle, Error>>;

pub(crate) struct Builtin {
    pub signature: Signature,
    pub compute: Compute,
}

const fn builtin(
    name: &'static str,
    parameters: &'static [FieldType],
    usage: &'static str,
    compute: Compute,
) -> Builtin {
    Builtin {
        signature: Signature { name: Cow::Borrowed(name), parameters, result: Game, usage },
        compute,
    }
}

const fn of_numbers(
    name: &'static str,
    parameters: &'static [FieldType],
    usage: &'static str,
    compute: Compute,
) -> Builtin {
    Builtin {
        signature: Signature { name: Cow::Borrowed(name), parameters, result: Number, usage },
        compute,
    }
}

const ONE_GAME: &str = "takes one game in parentheses, as in tiny(2)";

/// The place of `times`.
pub(crate) const TIMES: usize = 6;

/// The place of `divide`, which `/` calls.
pub(crate) const DIVIDE: usize = 12;

pub(crate) static BUILTINS: [Builtin; 14] = [
    builtin("tiny", &[Game], ONE_GAME, |op, x| Some(tiny(op, x[0]))),
    builtin("miny", &[Game], ONE_GAME, |op, x| {
        Some(tiny(op, x[0]).and_then(|tiny| op.negative(tiny)))
    }),
    builtin(
        "cool",
        &[Game, Number],
        "takes a game and a number, as in cool({2|0},1/2)",
        |op, x| number(op, x[1]).map(|t| op.cool(x[0], t)),
    ),
    builtin("heat", &[Game, Game], "takes two games, as in heat(*,2)", |op, x| {
        Some(op.heat(x[0], x[1]))
    }),
    builtin(
        "overheat",
        &[Game, Game, Game],
        "takes three games, as in overheat(1/2,1*,1)",
        |op, x| Some(op.overheat(x[0], x[1], &x[2..])),
    ),
    builtin("freeze", &[Game], "takes one game, as in freeze({2|0})", |op, x| {
        Some(op.freeze(x[0]))
    }),
    builtin(
        "times",
        &[Number, Game],
        "takes an integer and a game, as in times(3,{1|0}) or 3·{1|0}; norton_product takes two games",
        |op, x| op.store.as_integer(x[0]).map(|count| op.times(count, x[1])),
    ),
    builtin("ordinal_sum", &[Game, Game], "takes two games, as in *:1", |op, x| {
        Some(op.ordinal_sum(x[0], x[1]))
    }),
    builtin(
        "norton_product",
        &[Game, Game],
        "takes two games, as in norton_product(1/2,^)",
        |op, x| Some(op.norton_product(x[0], x[1])),
    ),
    builtin(
        "conway_product",
        &[Game, Game],
        "takes two games, as in conway_product(*2,*3)",
        |op, x| Some(op.conway_product(x[0], x[1])),
    ),
    builtin("pow", &[Game, Number], "takes a game and a number, as in pow(^,2)", |op, x| {
        number(op, x[1]).map(|exponent| op.pow(x[0], exponent))
    }),
    builtin("pow_to", &[Game, Number], "takes a game and a number, as in pow_to(^,3)", |op, x| {
        number(op, x[1]).map(|exponent| op.pow_to(x[0], exponent))
    }),
    of_numbers(
        "divide",
        &[Number, Number],
        "divides a number by a power of two, as in temperature/2",
        |op, x| {
            let divisor = op
                .store
                .as_integer(x[1])
                .filter(|&divisor| divisor > 0 && divisor.count_ones() == 1)?;
            let dividend = number(op, x[0])?;
            Some(
                Dyadic::new(dividend.numerator(), dividend.exponent() + divisor.ilog2())
                    .and_then(|x| op.compact(x.into())),
            )
        },
    ),
    of_numbers("abs", &[Number], "takes a number, as in abs(mean)", |op, x| {
        number(op, x[0]).map(|x| op.compact(x.max(-x).into()))
    }),
];

fn number(operation: &Operation<'_>, value: Handle) -> Option<Dyadic> {
    operation.store.as_number(value)
}

/// `{0 || 0 | −game}`.
fn tiny(operation: &mut Operation<'_>, game: Handle) -> Result<Handle, Error> {
    let zero = [operation.store.zero()];
    let threat = operation.negative(game)?;
    let answer = operation.canonical([&zero, &[threat]])?;
    operation.canonical([&zero, &[answer]])
}
