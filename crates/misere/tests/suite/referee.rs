//! The search for a game that tells two games apart.

use itertools::{Itertools, iproduct};
use misere::Universe;
use rustc_hash::FxHashMap;
use value_core::Player::{self, Left, Right};

use crate::trees::{Tree, Trees, ZERO};

/// Looks for a *witness*: a game X of the universe such that Left wins `worse` + X and loses
/// `better` + X, with the same player to start. It builds X from the witnesses for the options, as the
/// proofs do, but consults only the outcomes of sums.
pub struct Referee {
    pub trees: Trees,
    universe: Universe,
    /// The games that are tried for every pair.
    pub small: Vec<Tree>,
    found: FxHashMap<(Tree, Tree), [Option<Tree>; 2]>,
}

impl Referee {
    pub fn new(universe: Universe) -> Referee {
        let mut trees = Trees::new();
        let mut small = trees.born_by(universe, 2);
        // Long ends, which alone show that a dead-ending game is not strong.
        for side in Player::BOTH {
            let mut wait = ZERO;
            for _ in 0..5 {
                let mut options = [vec![], vec![]];
                options[side] = vec![ZERO, wait];
                wait = trees.admit(universe, options).unwrap_or(ZERO);
                small.push(wait);
            }
        }
        Referee { trees, universe, small, found: FxHashMap::default() }
    }

    /// A witness with Left to start, and one with Right to start.
    pub fn witnesses(&mut self, better: Tree, worse: Tree) -> [Option<Tree>; 2] {
        if let Some(&known) = self.found.get(&(better, worse)) {
            return known;
        }
        let adjoints = self.adjoints_of_followers(&[better, worse]);
        let mut candidates = self.small.clone();
        for threat in self.trees.options[better][Right].clone() {
            candidates.append(&mut self.separators(threat, worse));
        }
        for chance in self.trees.options[worse][Left].clone() {
            candidates.append(&mut self.separators(better, chance));
        }
        for side in Player::BOTH {
            if let Some(candidate) = self.test_for_an_end(side, &adjoints) {
                candidates.push(candidate);
            }
        }
        // A witness for one starter is an option of a witness for the other.
        for witness in self.first_witnesses(&candidates, better, worse).into_iter().flatten() {
            candidates.push(self.trees.form([vec![witness], adjoints.clone()]));
            candidates.push(self.trees.form([adjoints.clone(), vec![witness]]));
        }
        let found = self.first_witnesses(&candidates, better, worse);
        self.found.insert((better, worse), found);
        found
    }

    /// For each starter, the first of `candidates` that is a witness.
    fn first_witnesses(
        &mut self,
        candidates: &[Tree],
        better: Tree,
        worse: Tree,
    ) -> [Option<Tree>; 2] {
        Player::BOTH.map(|starter| {
            candidates.iter().copied().find(|&x| {
                self.trees.left_wins(starter, worse, x) && !self.trees.left_wins(starter, better, x)
            })
        })
    }

    fn adjoints_of_followers(&mut self, games: &[Tree]) -> Vec<Tree> {
        let mut followers = games.to_vec();
        let mut next = 0;
        while let Some(&game) = followers.get(next) {
            followers.extend(self.trees.options[game].concat());
            next += 1;
        }
        followers.into_iter().unique().map(|x| self.trees.adjoint(x)).collect()
    }

    /// Games X that may make Left lose `g` + X moving first and win `h` + X moving second.
    fn separators(&mut self, g: Tree, h: Tree) -> Vec<Tree> {
        let options_of_g = self.trees.options[g].clone();
        let options_of_h = self.trees.options[h].clone();
        let mut left =
            options_of_h[Right].iter().filter_map(|&x| self.witnesses(g, x)[Right]).collect_vec();
        let mut right =
            options_of_g[Left].iter().filter_map(|&x| self.witnesses(x, h)[Left]).collect_vec();
        left.extend(options_of_g[Right].iter().map(|&x| self.trees.adjoint(x)));
        right.extend(options_of_h[Left].iter().map(|&x| self.trees.adjoint(x)));
        iproduct!(without_and_with_zero(left), without_and_with_zero(right))
            .filter_map(|(left, right)| self.trees.admit(self.universe, [left, right]))
            .collect()
    }

    /// A game that tells an end from a game that is none, if the universe has that game.
    fn test_for_an_end(&mut self, side: Player, adjoints: &[Tree]) -> Option<Tree> {
        let mut inner = [vec![], vec![]];
        inner[side] = adjoints.to_vec();
        let mut outer = [adjoints.to_vec(), adjoints.to_vec()];
        outer[side] = Vec::from_iter(self.trees.admit(self.universe, inner));
        self.trees.admit(self.universe, outer)
    }
}

fn without_and_with_zero(options: Vec<Tree>) -> [Vec<Tree>; 2] {
    let with_zero = [&options[..], &[ZERO]].concat();
    [options, with_zero]
}
