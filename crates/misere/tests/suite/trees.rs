//! Game trees, and who wins their sums.

use itertools::{Itertools, iproduct};
use misere::{Handle, Store, Universe};
use rand::Rng;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

/// A place in [`Trees`]. The first is the game with no options.
pub type Tree = usize;

#[derive(Default)]
pub struct Trees {
    pub options: Vec<[Vec<Tree>; 2]>,
    places: FxHashMap<[Vec<Tree>; 2], Tree>,
    wins: FxHashMap<(u32, u32, bool), bool>,
}

impl Trees {
    pub fn new() -> Trees {
        let mut trees = Trees::default();
        trees.form([vec![], vec![]]);
        trees
    }

    pub fn form(&mut self, options: [Vec<Tree>; 2]) -> Tree {
        let options = options.map(|list| list.into_iter().sorted().dedup().collect());
        *self.places.entry(options.clone()).or_insert_with(|| {
            self.options.push(options);
            self.options.len() - 1
        })
    }

    /// Whether the player `side`, 0 or 1, wins `a + b` moving first.
    pub fn wins(&mut self, side: usize, a: Tree, b: Tree) -> bool {
        let key = (a as u32, b as u32, side == 0);
        if let Some(&known) = self.wins.get(&key) {
            return known;
        }
        let [in_a, in_b] = [a, b].map(|x| self.options[x][side].len());
        let wins = in_a + in_b == 0
            || (0..in_a).any(|at| !self.wins(1 - side, self.options[a][side][at], b))
            || (0..in_b).any(|at| !self.wins(1 - side, a, self.options[b][side][at]));
        self.wins.insert(key, wins);
        wins
    }

    /// Whether Left wins `a + b` moving first, and moving second.
    pub fn left_wins(&mut self, a: Tree, b: Tree) -> [bool; 2] {
        [self.wins(0, a, b), !self.wins(1, a, b)]
    }

    pub fn sum(&mut self, a: Tree, b: Tree) -> Tree {
        let options = [0, 1].map(|side| {
            let [of_a, of_b] = [a, b].map(|x| self.options[x][side].clone());
            let moves = of_a.into_iter().map(|x| (x, b)).chain(of_b.into_iter().map(|y| (a, y)));
            moves.map(|(x, y)| self.sum(x, y)).collect()
        });
        self.form(options)
    }

    pub fn conjugate(&mut self, tree: Tree) -> Tree {
        let [left, right] = self.options[tree].clone();
        let options = [right, left].map(|list| list.iter().map(|&x| self.conjugate(x)).collect());
        self.form(options)
    }

    fn never_moves(&self, side: usize, options: &[Vec<Tree>; 2]) -> bool {
        options[side].is_empty()
            && options[1 - side].iter().all(|&x| self.never_moves(side, &self.options[x]))
    }

    /// The form, if `universe` admits it. Its options must be admitted.
    pub fn admit(&mut self, universe: Universe, options: [Vec<Tree>; 2]) -> Option<Tree> {
        let is_admitted = match universe {
            Universe::Impartial => options[0] == options[1],
            Universe::Dicot => options[0].is_empty() == options[1].is_empty(),
            Universe::DeadEnding => {
                (0..2).all(|side| !options[side].is_empty() || self.never_moves(side, &options))
            }
            _ => true,
        };
        is_admitted.then(|| self.form(options))
    }

    /// Every form of `universe` with at most `most` options a side, all among `older`.
    pub fn after(&mut self, universe: Universe, older: &[Tree], most: usize) -> Vec<Tree> {
        let sets = (0..=most).flat_map(|size| older.iter().copied().combinations(size));
        let pairs = iproduct!(sets.clone(), sets).collect_vec();
        pairs.into_iter().filter_map(|pair| self.admit(universe, pair.into())).collect()
    }

    pub fn born_by(&mut self, universe: Universe, day: u32) -> Vec<Tree> {
        (0..day).fold(vec![0], |older, _| self.after(universe, &older, older.len()))
    }

    /// A form of `universe` with a few options among `older`.
    pub fn random(&mut self, universe: Universe, older: &[Tree], random: &mut impl Rng) -> Tree {
        loop {
            let mut options = [(); 2].map(|()| {
                let size = random.random_range(0..4);
                older.choose_multiple(random, size).copied().collect_vec()
            });
            if universe == Universe::Impartial {
                options[1] = options[0].clone();
            }
            if let Some(tree) = self.admit(universe, options) {
                return tree;
            }
        }
    }

    pub fn value(&self, store: &Store, tree: Tree) -> Handle {
        let values = |list: &Vec<Tree>| list.iter().map(|&x| self.value(store, x)).collect_vec();
        let [left, right] = self.options[tree].each_ref().map(values);
        store.canonical(&left, &right).unwrap()
    }

    /// The canonical form of `value`.
    pub fn of(&mut self, store: &Store, value: Handle) -> Tree {
        let options = value_core::Player::BOTH
            .map(|side| store.options(value, side).iter().map(|&x| self.of(store, x)).collect());
        self.admit(store.universe(), options).expect("a canonical form is in its universe")
    }

    /// A game whose sum with `tree` the second player wins (Siegel's adjoint). It is a dicot.
    pub fn adjoint(&mut self, tree: Tree) -> Tree {
        let [left, right] = self.options[tree].clone();
        let options = [right, left].map(|list| match list.is_empty() {
            true => vec![0],
            false => list.iter().map(|&x| self.adjoint(x)).collect(),
        });
        self.form(options)
    }
}
