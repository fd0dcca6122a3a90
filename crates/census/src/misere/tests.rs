use itertools::Itertools;
use posets::Id;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::Player;

use super::impartial::mask;
use super::{Day, Sieve};
use crate::universe::Universe;

#[test]
fn the_sieve_and_the_formula_agree_with_the_store() {
    let days =
        (0..=5).map(|number| Day::complete(number, Universe::Impartial).unwrap()).collect_vec();
    for (base, next, after) in days.iter().tuple_windows() {
        let sieve = Sieve::new(&base.compared);
        let listed = next.compared.ids().map(|id| mask(&next.options(id, Player::Left)));
        assert_eq!(sieve.list(), listed.collect_vec());
        assert_eq!(sieve.count_day_after_next().total(), after.len().into());
    }
    // The store finds a set canonical exactly when it is listed.
    let loaded = days[5].load().unwrap();
    let sieved = days[5].sieved.as_ref().unwrap();
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut simplified = 0;
    for _ in 0..20_000 {
        let share = random.random();
        let set = Id::range(22).filter(|_| random.random_bool(share)).collect_vec();
        let options = set.iter().map(|x| loaded.older[x.index()]).collect_vec();
        let value = loaded.store.canonical(&options, &options).unwrap();
        let is_canonical = loaded.store.options(value, Player::Left) == options;
        assert_eq!(sieved.sieve.find(&sieved.options, &set).is_some(), is_canonical);
        assert_eq!(loaded.value(loaded.id_of(value).unwrap()), Ok(value));
        simplified += usize::from(!is_canonical);
    }
    assert!(simplified > 100);
}
