//! The textbook's operators against their definitions, with no memory and no short cuts.

use std::collections::HashSet;

use expressions::Parse;
use itertools::iproduct;
use proptest::prelude::*;
use value_core::Player::{self, Left, Right};
use value_core::{Dyadic, Handle, Outcome, Store};

use crate::games::{all_small_expressions, born_by, expressions, seeded, trees};

/// A store, with the operators written as the textbook defines them.
#[derive(Default)]
struct Textbook {
    store: Store,
}

impl Textbook {
    fn value(&self, text: &str) -> Handle {
        self.store.parse(text).unwrap()
    }

    fn options(&self, g: Handle, side: Player) -> impl Iterator<Item = Handle> + Clone {
        self.store.options(g, side).unwrap().iter().copied()
    }

    fn options_of_both(&self, g: Handle) -> impl Iterator<Item = Handle> {
        self.options(g, Left).chain(self.options(g, Right))
    }

    /// The value of the game in which each player has these `options`.
    fn form(&self, options: impl Fn(Player) -> Vec<Handle>) -> Handle {
        self.store.canonical(&options(Left), &options(Right)).unwrap()
    }

    /// `a + b` for Left and `a − b` for Right.
    fn plus(&self, side: Player, a: Handle, b: Handle) -> Handle {
        self.store.sum(a, self.store.times(side.sign(), b).unwrap()).unwrap()
    }

    fn ordinal_sum(&self, g: Handle, h: Handle) -> Handle {
        self.form(|side| {
            let moves_in_branch = self.options(h, side).map(|x| self.ordinal_sum(g, x));
            moves_in_branch.chain(self.options(g, side)).collect()
        })
    }

    fn overheat(&self, g: Handle, unit: Handle, rewards: &[Handle]) -> Handle {
        if let Some(count) = self.store.as_integer(g) {
            return self.store.times(count, unit).unwrap();
        }
        self.form(|side| {
            let heated = self.options(g, side).map(|x| self.overheat(x, unit, rewards));
            iproduct!(heated, rewards).map(|(x, &reward)| self.plus(side, x, reward)).collect()
        })
    }

    fn norton(&self, g: Handle, unit: Handle) -> Handle {
        let incentives =
            Player::BOTH.map(|side| self.store.incentives(unit, side).unwrap()).concat();
        let rewards: Vec<_> = incentives.iter().map(|&x| self.plus(Left, unit, x)).collect();
        self.overheat(g, unit, &rewards)
    }

    fn conway(&self, g: Handle, h: Handle) -> Handle {
        self.form(|side| {
            let with_left = iproduct!(self.options(g, Left), self.options(h, side));
            let with_right = iproduct!(self.options(g, Right), self.options(h, side.opponent()));
            let options = with_left.chain(with_right).map(|(x, y)| {
                let sum = self.plus(Left, self.conway(x, h), self.conway(g, y));
                self.plus(Right, sum, self.conway(x, y))
            });
            options.collect()
        })
    }

    /// Cooling by a `t` below 0, where only numbers freeze.
    fn cool(&self, g: Handle, t: Dyadic) -> Handle {
        if self.store.as_number(g).is_some_and(|x| t > Dyadic::new(-1, x.exponent()).unwrap()) {
            return g;
        }
        let reward = self.store.number(-t).unwrap();
        self.form(|side| {
            self.options(g, side).map(|x| self.plus(side, self.cool(x, t), reward)).collect()
        })
    }

    fn companion(&self, g: Handle) -> Handle {
        self.form(|side| {
            let mut options: Vec<_> = self.options(g, side).map(|x| self.companion(x)).collect();
            if let (Outcome::Previous, _) | (Outcome::Left, Left) | (Outcome::Right, Right) =
                (self.store.outcome(g), side)
            {
                options.push(self.store.zero());
            }
            options
        })
    }

    fn followers(&self, g: Handle) -> HashSet<Handle> {
        self.options_of_both(g).flat_map(|x| self.followers(x)).chain([g]).collect()
    }

    fn stop_count(&self, g: Handle) -> u64 {
        if self.store.as_number(g).is_some() {
            return 1;
        }
        self.options_of_both(g).map(|x| self.stop_count(x)).sum()
    }

    /// The first of `weights` for which `g` is equivalent to so many ups beside a remote star.
    fn atomic_weight(&self, g: Handle, weights: &[Handle]) -> Option<Handle> {
        weights.iter().copied().find(|&weight| {
            let rest = self.plus(Right, g, self.norton(weight, self.value("^")));
            self.store.leq(self.value("v*16"), rest).unwrap()
                && self.store.leq(rest, self.value("^*16")).unwrap()
        })
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn operators_on_two_games_follow_their_definitions(g in trees(3), h in trees(2), t in trees(2)) {
        let book = Textbook::default();
        let store = &book.store;
        let g = g.value(store);
        let h = h.value(store);
        let t = t.value(store);
        prop_assert_eq!(store.ordinal_sum(g, h)?, book.ordinal_sum(g, h));
        prop_assert_eq!(store.ordinal_sum(h, g)?, book.ordinal_sum(h, g));
        prop_assert_eq!(store.overheat(g, h, t)?, book.overheat(g, h, &[t]));
        prop_assert_eq!(store.norton_product(g, h)?, book.norton(g, h));
        prop_assert_eq!(store.conway_product(h, t)?, book.conway(h, t));
    }

    #[test]
    fn operators_on_one_game_follow_their_definitions(text in expressions(), eighths in -7..0_i128) {
        let book = Textbook::default();
        let store = &book.store;
        let g = book.value(&text);
        let t = Dyadic::new(eighths, 3)?;
        prop_assert_eq!(store.cool(g, t)?, book.cool(g, t));
        prop_assert_eq!(store.companion(g)?, book.companion(g));
        prop_assert_eq!(store.follower_count(g)?, book.followers(g).len() as u64);
        prop_assert_eq!(store.stop_count(g)?, book.stop_count(g));
        let frozen = store.freeze(g)?;
        prop_assert_eq!(store.nearest_number(frozen), store.mean(g).ok());
        prop_assert_eq!(store.as_number(frozen).is_some(), store.as_number(g).is_some());
    }

    #[test]
    fn the_companion_of_an_all_small_game_follows_its_definition(text in all_small_expressions()) {
        let book = Textbook::default();
        let g = book.value(&text);
        prop_assert_eq!(book.store.companion(g)?, book.companion(g));
    }

    #[test]
    fn an_uptimal_gives_back_its_digits(
        mut digits in prop::collection::vec(-2..=2_i64, 0..5),
        nimber in 0..3_u64,
    ) {
        let store = Store::new();
        let mut text = format!("-1/2*{nimber}");
        for (exponent, digit) in (1..).zip(&digits) {
            text += &format!(" + ({digit})·^<{exponent}>");
        }
        let g = store.parse(&text)?;
        let expansion = store.uptimal(g)?.unwrap();
        while digits.last() == Some(&0) {
            digits.pop();
        }
        prop_assert_eq!(store.parse(&expansion.to_string())?, g);
        prop_assert_eq!(expansion.ups, digits);
        prop_assert_eq!(expansion.nimber, nimber);
    }
}

#[test]
fn the_closed_forms_for_numbers_and_nimbers_follow_the_definitions() {
    let book = Textbook::default();
    for (a, b) in [
        ("3/4", "-5/2"),
        ("3", "{1|*}"),
        ("1/2", "^"),
        ("*2", "*3"),
        ("*", "*3"),
        ("*4", "*3"),
        ("*2", "*5"),
    ] {
        let g = book.value(a);
        let h = book.value(b);
        assert_eq!(book.store.conway_product(g, h), Ok(book.conway(g, h)), "{a} {b}");
    }
    assert_eq!(book.value("conway_product(*8,*8)"), book.value("*13"));
    let base = book.value("*3");
    let branch = book.value("*2");
    assert_eq!(book.store.ordinal_sum(base, branch), Ok(book.ordinal_sum(base, branch)));
}

#[test]
fn the_powers_of_up_are_those_of_the_recurrence() {
    let book = Textbook::default();
    let mut sum = "0".to_owned();
    for n in 1..8 {
        assert_eq!(book.value(&format!("^<{n}>")), book.value(&format!("{{0|*-({sum})}}")));
        sum += &format!("+pow(^,{n})");
        assert_eq!(book.value(&format!("^[{n}]")), book.value(&sum));
    }
}

#[test]
fn a_value_of_day_three_has_an_atomic_weight_just_when_one_passes_the_test() {
    let book = Textbook::default();
    let store = &book.store;
    let weights = born_by(store, 2);
    let mut beyond_all_small = 0;
    for g in born_by(store, 3) {
        if store.nearest_number(g) == Some(Dyadic::ZERO) {
            let weight = store.atomic_weight(g).unwrap();
            assert_eq!(weight, book.atomic_weight(g, &weights));
            beyond_all_small += usize::from(weight.is_some() && !store.is_all_small(g));
        }
    }
    assert!(beyond_all_small > 0);
    assert_eq!(store.atomic_weight(book.value("{1|^^||^}")), Ok(Some(book.value("2"))));
    for text in ["1", "+-1", "{1|0||0|-1}", "{0|{0|-1}} + {1|0||0|-1}"] {
        let g = book.value(text);
        assert_eq!(store.atomic_weight(g), Ok(book.atomic_weight(g, &weights)), "{text}");
    }
}

#[test]
fn the_order_of_a_value_of_day_three_is_found_by_adding_it_up() {
    let store = Store::new();
    for g in born_by(&store, 3).into_iter().filter(|&g| store.mean(g) == Ok(Dyadic::ZERO)) {
        let mut counts = [1, 2, 3, 4, 8].into_iter();
        let order = counts.find(|&count| store.times(count as i64, g) == Ok(store.zero()));
        assert_eq!(store.order(g), Ok(order));
    }
}

#[test]
fn only_uptimals_have_an_expansion() {
    let store = Store::new();
    let mut uptimals = 0;
    for g in born_by(&store, 3) {
        if let Some(expansion) = store.uptimal(g).unwrap() {
            assert_eq!(store.parse(&expansion.to_string()), Ok(g));
            uptimals += 1;
        }
    }
    assert!(uptimals > 30);
    for text in ["+-1", "tiny(1)", "+-(*,^)", "^.Pow(3/2)"] {
        assert_eq!(store.uptimal(store.parse(text).unwrap()), Ok(None), "{text}");
    }
}
