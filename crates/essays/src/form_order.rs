//! Comparing a form with a value of a day, without simplifying the form.
//!
//! By definition, G ≤ H unless some G^L ≥ H or some H^R ≤ G. Where the options of the form are values of
//! the day, the order of the day answers for those, and only the value's followers are walked.

use census::Day;
use posets::{Id, Order};
use value_core::Player;

/// A form whose options are values of `day`.
#[derive(Debug)]
pub(crate) struct FormInDay<'a> {
    pub(crate) day: &'a Day,
    /// The order of `day`.
    pub(crate) order: &'a Order,
    /// Left's options and Right's.
    pub(crate) options: [&'a [Id]; 2],
}

impl FormInDay<'_> {
    /// Whether the form has this `value`.
    pub(crate) fn equals(&self, value: Id) -> bool {
        self.is_at_most(value) && self.is_at_least(value)
    }

    fn is_at_most(&self, value: Id) -> bool {
        !self.options[Player::Left].iter().any(|&left| self.order.leq(value, left))
            && !self.day.options(value, Player::Right).iter().any(|&right| self.is_at_least(right))
    }

    fn is_at_least(&self, value: Id) -> bool {
        !self.options[Player::Right].iter().any(|&right| self.order.leq(right, value))
            && !self.day.options(value, Player::Left).iter().any(|&left| self.is_at_most(left))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::days::Days;

    #[test]
    fn a_form_equals_just_the_value_that_it_simplifies_to() {
        let days = Days::new(Default::default()).unwrap();
        let day = days.day(3);
        let order = day.order().unwrap();
        for ([left, right], simplified) in day.form_values().step_by(37) {
            let form = FormInDay { day, order, options: [&left, &right] };
            assert!(day.ids().filter(|&value| form.equals(value)).eq([simplified]));
        }
    }
}
