//! What kind of knowledge a count is, and where it comes from.

use std::borrow::Cow;

use num_bigint::BigUint;
use tables::{Cell, ToCell};

/// What is known of a number.
#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    /// The number itself.
    Exact(BigUint),
    /// Proved bounds, both inclusive.
    Bounds {
        /// The number is at least this.
        lower: BigUint,
        /// The number is at most this.
        upper: BigUint,
    },
    /// A statistical estimate.
    Estimate(Estimate),
}

impl Count {
    /// Its kind, and the cells of the count and of its lower and upper end.
    pub fn cells(&self) -> (&'static str, [Cell<'static>; 3]) {
        match self {
            Count::Exact(count) => ("exact", [digits(count), Cell::Empty, Cell::Empty]),
            Count::Bounds { lower, upper } => {
                ("bounds", [Cell::Empty, digits(lower), digits(upper)])
            }
            Count::Estimate(estimate) => ("estimate", estimate.cells()),
        }
    }
}

fn digits(count: &BigUint) -> Cell<'static> {
    Cell::Count(Cow::Owned(count.clone()))
}

/// An estimate with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// The lower end of the interval.
    pub lower: f64,
    /// The upper end of the interval.
    pub upper: f64,
}

impl Estimate {
    /// The estimate of what an increasing function makes of the number.
    pub fn map(self, function: impl Fn(f64) -> f64) -> Self {
        Self {
            value: function(self.value),
            lower: function(self.lower),
            upper: function(self.upper),
        }
    }

    /// The value and the two ends, down to the second digit of the interval's half-width. The ends
    /// are rounded outwards.
    pub fn cells(self) -> [Cell<'static>; 3] {
        // An end that is already round must not move for an error in its last bit.
        const NOISE: f64 = 1e-6;
        let half_width = (self.upper - self.lower) / 2.0;
        if half_width <= 0.0 {
            return [self.value; 3].map(|x| Cell::Real(x, 15));
        }
        // All three numbers are rounded to whole multiples of this unit.
        let unit = 10_f64.powf(magnitude(half_width) - 1.0);
        let multiples = [
            (self.value / unit).round(),
            (self.lower / unit + NOISE).floor(),
            (self.upper / unit - NOISE).ceil(),
        ];
        multiples.map(|multiple| {
            let significant_digits = (magnitude(multiple) + 1.0).max(1.0);
            Cell::Real(multiple * unit, significant_digits as u8)
        })
    }
}

/// The power of ten of the leading digit of `x`.
fn magnitude(x: f64) -> f64 {
    x.abs().log10().floor()
}

/// Where a figure comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    /// This run, or the shards that it merged.
    #[default]
    Computed,
    /// An earlier run, whose results are in `data/counts`.
    Recorded,
}

impl ToCell for Source {
    fn to_cell(&self) -> Cell<'_> {
        Cell::Text(self.to_string().into())
    }
}
