//! The textbook's operators against their definitions, with no memory and no short cuts.

use std::collections::HashSet;

use expressions::Parse;
use proptest::prelude::*;
use value_core::Player::{self, Left, Right};
use value_core::{Dyadic, Handle, Outcome, Store};

use crate::games::{all_small_expressions, born_by, expressions, seeded, trees};

struct Book(Store);

impl Book {
    fn of(&self, text: &str) -> Handle {
        self.0.parse(text).unwrap()
    }

    fn options(&self, g: Handle, side: Player) -> Vec<Handle> {
        self.0.options(g, side).unwrap().to_vec()
    }

    fn form(&self, options: impl Fn(Player) -> Vec<Handle>) -> Handle {
        self.0.canonical(&options(Left), &options(Right)).unwrap()
    }

    /// `a + b` for Left and `a − b` for Right.
    fn plus(&self, side: Player, a: Handle, b: Handle) -> Handle {
        self.0.sum(a, self.0.times(side.sign(), b).unwrap()).unwrap()
    }

    fn ordinal_sum(&self, g: Handle, h: Handle) -> Handle {
        self.form(|side| {
            self.options(h, side)
                .into_iter()
                .map(|x| self.ordinal_sum(g, x))
                .chain(self.options(g, side))
                .collect()
        })
    }

    fn overheat(&self, g: Handle, s: Handle, ts: &[Handle]) -> Handle {
        if let Some(n) = self.0.as_integer(g) {
            return self.0.times(n, s).unwrap();
        }
        let moves = |side, x| ts.iter().map(move |&t| self.plus(side, self.overheat(x, s, ts), t));
        self.form(|side| self.options(g, side).into_iter().flat_map(|x| moves(side, x)).collect())
    }

    fn norton(&self, g: Handle, unit: Handle) -> Handle {
        let incentives = Player::BOTH.map(|side| self.0.incentives(unit, side).unwrap()).concat();
        self.overheat(
            g,
            unit,
            &incentives.iter().map(|&x| self.plus(Left, unit, x)).collect::<Vec<_>>(),
        )
    }

    fn conway(&self, g: Handle, h: Handle) -> Handle {
        let option = |x, y| {
            self.plus(
                Right,
                self.plus(Left, self.conway(x, h), self.conway(g, y)),
                self.conway(x, y),
            )
        };
        let pairs = |a, b| {
            self.options(g, a)
                .into_iter()
                .flat_map(move |x| self.options(h, b).into_iter().map(move |y| option(x, y)))
        };
        self.form(|side| pairs(Left, side).chain(pairs(Right, side.opponent())).collect())
    }

    /// For t below 0, where only numbers freeze.
    fn cool(&self, g: Handle, t: Dyadic) -> Handle {
        if self.0.as_number(g).is_some_and(|x| t > Dyadic::new(-1, x.exponent()).unwrap()) {
            return g;
        }
        let tax = self.0.number(-t).unwrap();
        self.form(|side| {
            self.options(g, side)
                .into_iter()
                .map(|x| self.plus(side, self.cool(x, t), tax))
                .collect()
        })
    }

    fn companion(&self, g: Handle) -> Handle {
        let gets_zero = |side: Player| {
            [Outcome::Previous, [Outcome::Left, Outcome::Right][side]].contains(&self.0.outcome(g))
        };
        self.form(|side| {
            self.options(g, side)
                .into_iter()
                .map(|x| self.companion(x))
                .chain(gets_zero(side).then(|| self.0.zero()))
                .collect()
        })
    }

    fn followers(&self, g: Handle) -> HashSet<Handle> {
        Player::BOTH
            .into_iter()
            .flat_map(|side| self.options(g, side))
            .flat_map(|x| self.followers(x))
            .chain([g])
            .collect()
    }

    fn stops(&self, g: Handle) -> u64 {
        self.0.as_number(g).map_or_else(
            || {
                Player::BOTH
                    .into_iter()
                    .flat_map(|side| self.options(g, side))
                    .map(|x| self.stops(x))
                    .sum()
            },
            |_| 1,
        )
    }

    /// Whether `g` is equivalent to `weight` ups beside a remote star.
    fn weighs(&self, g: Handle, weight: Handle) -> bool {
        let rest = self.plus(Right, g, self.norton(weight, self.of("^")));
        self.0.leq(self.of("v*16"), rest).unwrap() && self.0.leq(rest, self.of("^*16")).unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn operators_on_two_games_follow_their_definitions(g in trees(3), h in trees(2), t in trees(2)) {
        let book = Book(Store::new());
        let (store, [g, h, t]) = (&book.0, [g, h, t].map(|tree| tree.value(&book.0)));
        prop_assert_eq!(store.ordinal_sum(g, h), Ok(book.ordinal_sum(g, h)));
        prop_assert_eq!(store.ordinal_sum(h, g), Ok(book.ordinal_sum(h, g)));
        prop_assert_eq!(store.overheat(g, h, t), Ok(book.overheat(g, h, &[t])));
        prop_assert_eq!(store.norton_product(g, h), Ok(book.norton(g, h)));
        prop_assert_eq!(store.conway_product(h, t), Ok(book.conway(h, t)));
    }

    #[test]
    fn operators_on_one_game_follow_their_definitions(text in expressions(), eighths in -7..0_i128) {
        let book = Book(Store::new());
        let (store, g, t) = (&book.0, book.of(&text), Dyadic::new(eighths, 3).unwrap());
        prop_assert_eq!(store.cool(g, t), Ok(book.cool(g, t)));
        prop_assert_eq!(store.companion(g), Ok(book.companion(g)));
        prop_assert_eq!(store.follower_count(g), Ok(book.followers(g).len() as u64));
        prop_assert_eq!(store.stop_count(g), Ok(book.stops(g)));
        let frozen = store.freeze(g).unwrap();
        prop_assert_eq!(store.nearest_number(frozen), store.mean(g).ok());
        prop_assert_eq!(store.as_number(frozen).is_some(), store.as_number(g).is_some());
    }

    #[test]
    fn the_companion_of_an_all_small_game_follows_its_definition(text in all_small_expressions()) {
        let book = Book(Store::new());
        prop_assert_eq!(book.0.companion(book.of(&text)), Ok(book.companion(book.of(&text))));
    }

    #[test]
    fn an_uptimal_gives_back_its_digits(mut ups in prop::collection::vec(-2..=2_i64, 0..5), nimber in 0..3_u64) {
        let book = Book(Store::new());
        let terms: String = ups.iter().zip(1..).map(|(count, power)| format!(" + ({count})·^<{power}>")).collect();
        let g = book.of(&format!("-1/2*{nimber}{terms}"));
        let found = book.0.uptimal(g).unwrap().unwrap();
        ups.truncate(ups.iter().rposition(|&count| count != 0).map_or(0, |last| last + 1));
        prop_assert_eq!((book.of(&found.to_string()), found.ups, found.nimber), (g, ups, nimber));
    }
}

#[test]
fn the_products_multiply_numbers_and_nimbers() {
    let book = Book(Store::new());
    for (a, b) in [
        ("3/4", "-5/2"),
        ("3", "{1|*}"),
        ("1/2", "^"),
        ("*2", "*3"),
        ("*", "*3"),
        ("*4", "*3"),
        ("*2", "*5"),
    ] {
        assert_eq!(
            book.0.conway_product(book.of(a), book.of(b)),
            Ok(book.conway(book.of(a), book.of(b))),
            "{a} {b}"
        );
    }
    assert_eq!(book.of("conway_product(*8,*8)"), book.of("*13"));
    assert_eq!(
        book.0.ordinal_sum(book.of("*3"), book.of("*2")),
        Ok(book.ordinal_sum(book.of("*3"), book.of("*2")))
    );
}

#[test]
fn the_powers_of_up_are_those_of_the_recurrence() {
    let (book, mut sum) = (Book(Store::new()), "0".to_owned());
    for n in 1..8 {
        assert_eq!(book.of(&format!("^<{n}>")), book.of(&format!("{{0|*-({sum})}}")));
        sum += &format!("+pow(^,{n})");
        assert_eq!(book.of(&format!("^[{n}]")), book.of(&sum));
    }
}

#[test]
fn a_value_of_day_three_has_an_atomic_weight_just_when_one_passes_the_test() {
    let book = Book(Store::new());
    let (weights, mut beyond_all_small) = (born_by(&book.0, 2), 0);
    for g in
        born_by(&book.0, 3).into_iter().filter(|&g| book.0.nearest_number(g) == Some(Dyadic::ZERO))
    {
        let weight = book.0.atomic_weight(g).unwrap();
        assert_eq!(weight, weights.iter().copied().find(|&weight| book.weighs(g, weight)));
        beyond_all_small += usize::from(weight.is_some() && !book.0.is_all_small(g));
    }
    assert!(beyond_all_small > 0);
    assert_eq!(book.0.atomic_weight(book.of("{1|^^||^}")), Ok(Some(book.of("2"))));
    for text in ["1", "+-1", "{1|0||0|-1}", "{0|{0|-1}} + {1|0||0|-1}"] {
        let g = book.of(text);
        assert_eq!(
            book.0.atomic_weight(g).unwrap(),
            weights.iter().copied().find(|&weight| book.weighs(g, weight)),
            "{text}"
        );
    }
}

#[test]
fn the_order_of_a_value_of_day_three_is_found_by_adding_it_up() {
    let store = Store::new();
    for g in born_by(&store, 3).into_iter().filter(|&g| store.mean(g) == Ok(Dyadic::ZERO)) {
        let vanishes = |&count: &u64| store.times(count as i64, g) == Ok(store.zero());
        assert_eq!(store.order(g), Ok([1, 2, 3, 4, 8].into_iter().find(vanishes)));
    }
}

#[test]
fn only_uptimals_have_an_expansion() {
    let store = Store::new();
    let expansions =
        born_by(&store, 3).into_iter().filter_map(|g| Some((g, store.uptimal(g).unwrap()?)));
    assert!(
        expansions.map(|(g, found)| assert_eq!(store.parse(&found.to_string()), Ok(g))).count()
            > 30
    );
    for text in ["+-1", "tiny(1)", "+-(*,^)", "^.Pow(3/2)"] {
        assert_eq!(store.uptimal(store.parse(text).unwrap()), Ok(None), "{text}");
    }
}
