//! Game trees, and who wins their sums.

use itertools::{Itertools, iproduct};
use misere::{Handle, Store, Universe};
use rand::Rng;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;
use value_core::Player::{self, Left, Right};

/// A place in [`Trees`].
pub type Tree = usize;

/// The game with no options.
pub const ZERO: Tree = 0;

/// Forms, each kept once, with nothing simplified.
#[derive(Default)]
pub struct Trees {
    pub options: Vec<[Vec<Tree>; 2]>,
    places: FxHashMap<[Vec<Tree>; 2], Tree>,
    /// Whether a player wins the sum of two trees moving first.
    wins: FxHashMap<(u32, u32, Player), bool>,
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

    /// Whether `side` wins `a + b` moving first.
    pub fn wins(&mut self, side: Player, a: Tree, b: Tree) -> bool {
        let key = (a as u32, b as u32, side);
        if let Some(&known) = self.wins.get(&key) {
            return known;
        }
        let moves_in_a = self.options[a][side].len();
        let moves_in_b = self.options[b][side].len();
        let wins = moves_in_a + moves_in_b == 0
            || (0..moves_in_a).any(|at| !self.wins(side.opponent(), self.options[a][side][at], b))
            || (0..moves_in_b).any(|at| !self.wins(side.opponent(), a, self.options[b][side][at]));
        self.wins.insert(key, wins);
        wins
    }

    /// Whether Left wins `a + b` when `starter` moves first.
    pub fn left_wins(&mut self, starter: Player, a: Tree, b: Tree) -> bool {
        self.wins(starter, a, b) == (starter == Left)
    }

    pub fn sum(&mut self, a: Tree, b: Tree) -> Tree {
        let mut options = [vec![], vec![]];
        for side in Player::BOTH {
            for x in self.options[a][side].clone() {
                options[side].push(self.sum(x, b));
            }
            for y in self.options[b][side].clone() {
                options[side].push(self.sum(a, y));
            }
        }
        self.form(options)
    }

    pub fn conjugate(&mut self, tree: Tree) -> Tree {
        let [left, right] = self.options[tree].clone();
        let options = [right, left].map(|list| list.iter().map(|&x| self.conjugate(x)).collect());
        self.form(options)
    }

    fn never_moves(&self, side: Player, options: &[Vec<Tree>; 2]) -> bool {
        options[side].is_empty()
            && options[side.opponent()].iter().all(|&x| self.never_moves(side, &self.options[x]))
    }

    /// The form, if `universe` admits it. Its options must be admitted.
    pub fn admit(&mut self, universe: Universe, options: [Vec<Tree>; 2]) -> Option<Tree> {
        let is_admitted = match universe {
            Universe::Impartial => options[Left] == options[Right],
            Universe::Dicot => options[Left].is_empty() == options[Right].is_empty(),
            Universe::DeadEnding => Player::BOTH
                .into_iter()
                .all(|side| !options[side].is_empty() || self.never_moves(side, &options)),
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
        let mut forms = vec![ZERO];
        for _ in 0..day {
            forms = self.after(universe, &forms, forms.len());
        }
        forms
    }

    /// A form of `universe` with a few options among `older`.
    pub fn random(&mut self, universe: Universe, older: &[Tree], random: &mut impl Rng) -> Tree {
        loop {
            let mut options = Player::BOTH.map(|_| {
                let size = random.random_range(0..4);
                older.choose_multiple(random, size).copied().collect_vec()
            });
            if universe == Universe::Impartial {
                options[Right] = options[Left].clone();
            }
            if let Some(tree) = self.admit(universe, options) {
                return tree;
            }
        }
    }

    pub fn value(&self, store: &Store, tree: Tree) -> Handle {
        let [left, right] = Player::BOTH.map(|side| {
            self.options[tree][side].iter().map(|&x| self.value(store, x)).collect_vec()
        });
        store.canonical(&left, &right).unwrap()
    }

    /// The canonical form of `value`.
    pub fn of(&mut self, store: &Store, value: Handle) -> Tree {
        let options = Player::BOTH
            .map(|side| store.options(value, side).iter().map(|&x| self.of(store, x)).collect());
        self.admit(store.universe(), options).expect("a canonical form is in its universe")
    }

    /// A game whose sum with `tree` the second player wins (Siegel's adjoint). It is a dicot.
    pub fn adjoint(&mut self, tree: Tree) -> Tree {
        let [left, right] = self.options[tree].clone();
        let options = [right, left].map(|list| {
            if list.is_empty() {
                vec![ZERO]
            } else {
                list.iter().map(|&x| self.adjoint(x)).collect()
            }
        });
        self.form(options)
    }
}
