//! How to play the recorded positions, from their pictures.

use itertools::Itertools;

/// A paragraph for each ruleset that has recorded positions, with a line for each field of [`Rules`].
const RULES: &str = include_str!("rules.txt");

/// What a reader needs to play a position from its picture.
pub(super) struct Rules {
    /// The name of the ruleset, with its parameters.
    pub ruleset: &'static str,
    /// What a player may do in a turn.
    pub moves: &'static str,
    /// What the picture's colours and marks stand for.
    pub legend: &'static str,
}

/// The rules of every ruleset that has recorded positions.
pub(super) fn all() -> impl Iterator<Item = Rules> {
    let lines = RULES.lines().filter(|line| !line.is_empty());
    lines.tuples().map(|(ruleset, moves, legend)| Rules { ruleset, moves, legend })
}

#[cfg(test)]
mod tests {
    use essays::Witnesses;
    use value_core::Store;

    use super::*;

    #[test]
    fn the_rulesets_with_rules_are_those_with_recorded_positions() {
        let witnesses = Witnesses::built_in().solve(&Store::new()).unwrap();
        let recorded = witnesses.iter().map(|witness| witness.ruleset.as_str()).sorted().dedup();
        assert_eq!(all().map(|rules| rules.ruleset).collect_vec(), recorded.collect_vec());
    }
}
