//! The solver's plain twin, which knows only the options: no parts, no symmetry and no theory.

use rustc_hash::{FxHashMap, FxHashSet};
use value_core::Player;

use crate::analysis::Evaluation;
use crate::games::engine::Engine;
use crate::positions::position::Position;
use crate::spectrum::Spectrum;
use crate::value::solver::Solver;
use crate::value::valuation::Worth;
use crate::watch::Watch;

struct Textbook<'a, 's, P: Position> {
    solver: &'a Solver<'s, P>,
    solved: FxHashMap<P, Worth>,
}

impl<P: Position> Textbook<'_, '_, P> {
    fn moves(&mut self, position: &P, side: Player) -> Vec<(P, Worth)> {
        let Solver { rules, valuation, .. } = self.solver;
        let mut moves = Vec::new();
        let mut visit = |option: P| {
            let worth = valuation.of_move(position.heaps(), option.heaps(), self.worth(&option))?;
            moves.push((option, worth));
            Ok(())
        };
        rules.options(position, side, &mut visit).unwrap();
        moves
    }

    fn worth(&mut self, position: &P) -> Worth {
        if let Some(&known) = self.solved.get(position) {
            return known;
        }
        let [left, right] = Player::BOTH.map(|side| -> Vec<Worth> {
            self.moves(position, side).into_iter().map(|(_, worth)| worth).collect()
        });
        let worth = self.solver.valuation.of_moves(self.solver.store, [&left, &right]).unwrap();
        self.solved.insert(position.clone(), worth);
        worth
    }
}

/// Holds the solver to its twin on every position of a size, as typed. Returns how many
/// positions the twin solved.
pub(crate) fn check<P: Position>(solver: &Solver<'_, P>, size: usize) -> usize {
    let Solver { store, rules, valuation, .. } = solver;
    let mut textbook = Textbook { solver, solved: FxHashMap::default() };
    let (mut spectrum, mut texts) = (Spectrum::default(), FxHashSet::default());
    for listed in rules.positions(size) {
        let text = listed.to_string();
        assert!(texts.insert(text.clone()), "{text} is listed twice");
        let position = rules.read(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        let expected =
            valuation.verdict(store, Evaluation::open(&position), textbook.worth(&listed));
        let analysis = solver.analyse(&text, Watch::USUAL).unwrap();
        assert_eq!(Ok(&analysis.verdict), expected.as_ref());
        for side in Player::BOTH {
            let moves = textbook.moves(&position, side).into_iter();
            let wins = moves.filter(|&(_, worth)| valuation.wins(store, side, worth));
            let wins = wins.map(|(option, _)| option.to_string()).filter(|name| !name.is_empty());
            let listed: FxHashSet<String> = analysis.winning_moves[side].iter().cloned().collect();
            assert_eq!(listed, wins.collect(), "{side} in {text}");
            for option in listed.iter().filter(|&option| option != "pass") {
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
