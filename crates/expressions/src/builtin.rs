//! The operators of the textbook, as functions of an expression.

use strum::{IntoStaticStr, VariantArray};
use value_core::FieldType::{self, Number, Value};
use value_core::{Datum, Dyadic, Handle, Operation, Store};

use crate::error::Complaint;
use crate::functions::Signature;

/// An operator that every expression of normal play has. Its name is the variant's, in snake_case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Builtin {
    /// `{0 || 0 | −G}`, also written `⧾G`.
    Tiny,
    /// The negative of a tiny, also written `⧿G`.
    Miny,
    /// See [`Store::cool`].
    Cool,
    /// See [`Store::heat`].
    Heat,
    /// See [`Store::overheat`].
    Overheat,
    /// See [`Store::freeze`].
    Freeze,
    /// So many copies of a game, also written `n·G`.
    Times,
    /// The ordinal sum, also written `G:H`.
    OrdinalSum,
    /// See [`Store::norton_product`].
    NortonProduct,
    /// See [`Store::conway_product`].
    ConwayProduct,
    /// See [`Store::pow`].
    Pow,
    /// See [`Store::pow_to`].
    PowTo,
    /// A number divided by a power of two, also written `x/2`.
    Divide,
    /// The size of a number.
    Abs,
}

impl Builtin {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn signature(self) -> Signature {
        let result = if matches!(self, Builtin::Divide | Builtin::Abs) { Number } else { Value };
        Signature {
            name: self.name().into(),
            parameters: self.parameters(),
            result,
            usage: self.usage(),
        }
    }

    fn parameters(self) -> &'static [FieldType] {
        match self {
            Builtin::Tiny | Builtin::Miny | Builtin::Freeze => &[Value],
            Builtin::Heat | Builtin::OrdinalSum => &[Value, Value],
            Builtin::NortonProduct | Builtin::ConwayProduct => &[Value, Value],
            Builtin::Overheat => &[Value, Value, Value],
            Builtin::Cool | Builtin::Pow | Builtin::PowTo => &[Value, Number],
            Builtin::Times => &[Number, Value],
            Builtin::Divide => &[Number, Number],
            Builtin::Abs => &[Number],
        }
    }

    /// The complaint about any other arguments.
    fn usage(self) -> &'static str {
        match self {
            Builtin::Tiny | Builtin::Miny => "takes one game in parentheses, as in tiny(2)",
            Builtin::Cool => "takes a game and a number, as in cool({2|0},1/2)",
            Builtin::Heat => "takes two games, as in heat(*,2)",
            Builtin::Overheat => "takes three games, as in overheat(1/2,1*,1)",
            Builtin::Freeze => "takes one game, as in freeze({2|0})",
            Builtin::Times => {
                "takes an integer and a game, as in times(3,{1|0}) or 3·{1|0}; norton_product takes two games"
            }
            Builtin::OrdinalSum => "takes two games, as in *:1",
            Builtin::NortonProduct => "takes two games, as in norton_product(1/2,^)",
            Builtin::ConwayProduct => "takes two games, as in conway_product(*2,*3)",
            Builtin::Pow => "takes a game and a number, as in pow(^,2)",
            Builtin::PowTo => "takes a game and a number, as in pow_to(^,3)",
            Builtin::Divide => "divides a number by a power of two, as in temperature/2",
            Builtin::Abs => "takes a number, as in abs(mean)",
        }
    }

    /// The result for `arguments`, of which there is one for each parameter.
    pub(crate) fn compute(
        self,
        operation: &mut Operation<'_>,
        arguments: &[Handle],
    ) -> Result<Datum, Complaint> {
        let store = operation.store();
        let value = match (self, arguments) {
            (Builtin::Tiny, &[threat]) => operation.tiny(threat)?,
            (Builtin::Miny, &[threat]) => {
                let tiny = operation.tiny(threat)?;
                operation.negative(tiny)?
            }
            (Builtin::Cool, &[game, by]) => operation.cool(game, self.number(store, by)?)?,
            (Builtin::Heat, &[game, by]) => operation.heat(game, by)?,
            (Builtin::Overheat, &[game, unit, by]) => operation.overheat(game, unit, by)?,
            (Builtin::Freeze, &[game]) => operation.freeze(game)?,
            (Builtin::Times, &[count, game]) => {
                operation.times(self.integer(store, count)?, game)?
            }
            (Builtin::OrdinalSum, &[base, branch]) => operation.ordinal_sum(base, branch)?,
            (Builtin::NortonProduct, &[game, unit]) => operation.norton_product(game, unit)?,
            (Builtin::ConwayProduct, &[a, b]) => operation.conway_product(a, b)?,
            (Builtin::Pow, &[game, exponent]) => {
                operation.pow(game, self.number(store, exponent)?)?
            }
            (Builtin::PowTo, &[game, exponent]) => {
                operation.pow_to(game, self.number(store, exponent)?)?
            }
            (Builtin::Divide, &[dividend, divisor]) => {
                let halvings = self.power_of_two(store, divisor)?;
                let dividend = self.number(store, dividend)?;
                let quotient = Dyadic::new(dividend.numerator(), dividend.exponent() + halvings)?;
                return Ok(Datum::Number(quotient));
            }
            (Builtin::Abs, &[argument]) => {
                let number = self.number(store, argument)?;
                return Ok(Datum::Number(number.max(-number)));
            }
            _ => unreachable!("the parser has counted the arguments of {self:?}"),
        };
        Ok(Datum::Value(value))
    }

    /// The number that `argument` must be.
    fn number(self, store: &Store, argument: Handle) -> Result<Dyadic, Complaint> {
        store.as_number(argument).ok_or_else(|| self.usage().into())
    }

    /// The integer that `argument` must be.
    pub(crate) fn integer(self, store: &Store, argument: Handle) -> Result<i64, Complaint> {
        store.as_integer(argument).ok_or_else(|| self.usage().into())
    }

    /// The k for which `argument` must be 2^k.
    pub(crate) fn power_of_two(self, store: &Store, argument: Handle) -> Result<u32, Complaint> {
        let integer = self.integer(store, argument)?;
        if integer > 0 && integer.count_ones() == 1 {
            Ok(integer.ilog2())
        } else {
            Err(self.usage().into())
        }
    }
}
