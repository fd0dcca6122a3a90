//! What the manual quotes from this crate is what the crate has.

use rulesets::CATALOGUE;

#[test]
fn the_manual_lists_every_ruleset_with_its_example() {
    let manual = include_str!("../../../../docs/rulesets.md");
    for entry in CATALOGUE {
        let example = entry.example.replace('|', "\\|");
        let cells = format!("| `{}` | `{example}` |", entry.example_name());
        assert!(manual.contains(&cells), "{cells}");
    }
}

#[test]
fn the_manuals_example_of_a_ruleset_is_the_real_file() {
    let file = include_str!("../../src/games/partizan/toppling_dominoes.rs");
    assert!(include_str!("../../../../docs/development.md").contains(file));
}
