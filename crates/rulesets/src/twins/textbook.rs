//! The solver's plain twin, which knows only the options: no parts, no symmetry and no theory.

use rustc_hash::{FxHashMap, FxHashSet};
use value_core::Player;

use crate::analysis::Evaluation;
use crate::games::engine::Engine;
use crate::positions::position::Position;
use crate::settings::SearchSettings;
use crate::spectrum::Spectrum;
use crate::value::solver::Solver;
use crate::value::valuation::Worth;

struct Textbook<'a, 's, P: Position> {
    /// It supplies only the rules and the valuation.
    solver: &'a Solver<'s, P>,
    solved: FxHashMap<P, Worth>,
}

impl<P: Position> Textbook<'_, '_, P> {
    fn options(&self, position: &P, side: Player) -> Vec<P> {
        let mut options = Vec::new();
        let listing = self.solver.rules.options(position, side, &mut |option| {
            options.push(option);
            Ok(())
        });
        listing.unwrap();
        options
    }

    fn worth_of_move(&mut self, from: &P, to: &P) -> Worth {
        let worth = self.worth(to);
        self.solver.valuation.of_move(from.heaps(), to.heaps(), worth).unwrap()
    }

    fn worth(&mut self, position: &P) -> Worth {
        if let Some(&known) = self.solved.get(position) {
            return known;
        }
        let mut moves = [Vec::new(), Vec::new()];
        for side in Player::BOTH {
            for option in self.options(position, side) {
                moves[side].push(self.worth_of_move(position, &option));
            }
        }
        let [left, right] = &moves;
        let worth = self.solver.valuation.of_options(self.solver.store, [left, right]).unwrap();
        self.solved.insert(position.clone(), worth);
        worth
    }

    /// The names of the positions that `side` wins by moving to.
    fn winning_moves(&mut self, position: &P, side: Player) -> FxHashSet<String> {
        let Solver { store, valuation, .. } = self.solver;
        let mut names = FxHashSet::default();
        for option in self.options(position, side) {
            let worth = self.worth_of_move(position, &option);
            if option.is_real() && valuation.move_wins(store, side, worth) {
                names.insert(option.to_string());
            }
        }
        names
    }
}

/// Holds the solver to its twin on every position of a size, as it is typed. Gives the number of
/// positions that the twin has solved.
pub(super) fn check<P: Position>(solver: &Solver<'_, P>, size: usize) -> usize {
    let Solver { store, rules, valuation, .. } = solver;
    let mut textbook = Textbook { solver, solved: FxHashMap::default() };
    let mut spectrum = Spectrum::default();
    let mut texts = FxHashSet::default();
    for listed in rules.positions(size) {
        let text = listed.to_string();
        assert!(texts.insert(text.clone()), "{text} is listed twice");
        let position = rules.read(&text).unwrap_or_else(|error| panic!("{text}: {error}"));

        let analysis = solver.analyse(&text, SearchSettings::USUAL).unwrap();
        let worth = textbook.worth(&listed);
        let expected = valuation.evaluation(store, Evaluation::blank(&position), worth).unwrap();
        assert_eq!(analysis.verdict, expected);

        for side in Player::BOTH {
            let moves: FxHashSet<String> = analysis.winning_moves[side].iter().cloned().collect();
            assert_eq!(moves, textbook.winning_moves(&position, side), "{side} in {text}");
            for option in moves.iter().filter(|&option| option != "pass") {
                assert!(rules.read(option).is_ok(), "{option} cannot be typed");
            }
        }
        if let Some(value) = analysis.verdict.value {
            spectrum.add(value, 1, || text);
        }
    }
    if spectrum.positions() > 0 {
        assert_eq!(solver.spectrum(size, &|_| Ok(())).unwrap(), spectrum);
    }
    textbook.solved.len()
}
