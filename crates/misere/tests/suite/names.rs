//! The names of values.

use expressions::Parse;
use misere::{Store, Universe};
use rand::SeedableRng;
use value_core::Spelling;

use crate::trees::Trees;

#[test]
fn names_read_back() {
    let random = &mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(2);
    for universe in [Universe::All, Universe::DeadEnding, Universe::Dicot, Universe::Impartial] {
        let (mut trees, store) = (Trees::new(), Store::new(universe));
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
