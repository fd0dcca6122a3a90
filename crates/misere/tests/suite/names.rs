//! The names of values, and of their genera.

use expressions::Parse;
use misere::{Store, Universe};
use rand::SeedableRng;
use value_core::Spelling;

use crate::trees::Trees;

#[test]
fn names_read_back() {
    let random = &mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(2);
    for universe in [Universe::All, Universe::DeadEnding, Universe::Dicot, Universe::Impartial] {
        let mut trees = Trees::new();
        let store = Store::new(universe);
        let mut games = trees.born_by(universe, 1);
        for _ in 0..200 {
            games.push(trees.random(universe, &games[..games.len().min(40)], random));
            let value = trees.value(&store, games[games.len() - 1]);
            for spelling in [Spelling::Ascii, Spelling::Unicode] {
                assert_eq!(store.parse(&store.name(value, spelling).unwrap()), Ok(value));
            }
        }
    }
}

#[test]
fn genera_are_those_of_the_textbook() {
    let store = Store::new(Universe::Impartial);
    for (text, genus) in [
        ("0", "0^120"),
        ("*", "1^031"),
        ("*2", "2^20"),
        ("*5", "5^57"),
        ("*2+*2", "0^02"),
        ("{*2}", "0^02"),
        ("*70", "70^(70)(68)"),
    ] {
        assert_eq!(store.genus(store.parse(text).unwrap()).unwrap().to_string(), genus);
    }
}
