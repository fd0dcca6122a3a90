//! A text has one reading, or is refused.

use expressions::Parse;
use rulesets::{Convention, Game};
use value_core::{Player, Store};

use crate::game;

fn refusal(name: &str, position: &str) -> String {
    let store = Store::new();
    let game = Game::new(&store, name, Convention::NORMAL);
    game.and_then(|game| game.value(position)).unwrap_err().to_string()
}

#[test]
fn the_name_of_a_graph_is_not_taken_for_lone_vertices() {
    for name in ["snort", "col", "poset", "geography", "digraph-placement"] {
        for text in ["K1,5", "C5", "K_3", "petersen", "5", "3,4", "ab,bc", "(a,b)", "2x2x2"] {
            let message = refusal(name, text);
            assert!(message.contains("or only lone vertices"), "{name} {text}: {message}");
        }
    }
    let message = refusal("snort", "K1,5");
    assert!(message.contains("a-b,a-c,a-d") && message.contains("`[K1,5]`"), "{message}");
    assert!(refusal("poset", "3x3").contains("a>b,a>c,a>d"));
    assert!(refusal("snort", "a-b + K3").starts_with("in part 2: `K3` could be"));
}

#[test]
fn lone_vertices_read_as_letters_in_brackets_or_beside_an_edge_or_a_colour() {
    let store = Store::new();
    let snort = game(&store, "snort");
    for (text, value) in [
        ("[K1,5]", "0"),
        ("a, b, c", "*"),
        ("[]", "0"),
        ("v1-v2,v3", "+-1 + *"),
        ("v1:onlyx,v2", "1*"),
        ("a-b,a-c,a-d,a-e,a-f", "+-5"),
    ] {
        assert_eq!(snort.value(text).ok(), store.parse(value).ok(), "{text}");
    }
}

#[test]
fn a_move_that_leaves_lone_vertices_reads_back() {
    let store = Store::new();
    let poset = game(&store, "poset");
    let moves = poset.analyse("top>10,top>20").unwrap().winning_moves;
    assert_eq!(moves[Player::Left], ["[10,20]"]);
    assert_eq!(poset.value("[10,20]"), Ok(store.zero()));
}

#[test]
fn a_size_or_a_row_of_pieces_is_a_board_in_every_spelling() {
    for (name, text, usual) in [
        ("snort", "[2x3]", "...|..."),
        ("col", "(2x3)", "...|..."),
        ("snort", "L", "x"),
        ("col", "LR", "xo"),
        ("chomp", "[2x3]", "3,3"),
    ] {
        let store = Store::new();
        let game = game(&store, name);
        assert_eq!(game.analyse(text).unwrap(), game.analyse(usual).unwrap(), "{name} {text}");
    }
}

#[test]
fn a_list_of_parameters_may_stand_in_braces_or_square_brackets() {
    let store = Store::new();
    for (typed, usual) in [
        ("subtraction:[2,3,7]", "subtraction:2,3,7"),
        ("subtraction:{ 2, 3, 7 }", "subtraction:2,3,7"),
        ("transfer:[1,2]", "transfer:1,2"),
        ("partizan-subtraction:{1,3};[2,3]", "partizan-subtraction:1,3;2,3"),
        ("partizan-subtraction:{1,3;2,3}", "partizan-subtraction:1,3;2,3"),
        ("hypergraph-nim:{1+2,2}", "hypergraph-nim:1+2,2"),
        ("hypergraph-nim:{1+2},{2}", "hypergraph-nim:1+2,2"),
    ] {
        let bracketed = game(&store, typed);
        assert_eq!(bracketed.name(), usual);
        assert_eq!(bracketed.table(6, None).unwrap(), game(&store, usual).table(6, None).unwrap());
    }
    assert_eq!(game(&store, "scoring-nim:{0|1}").name(), "scoring-nim:{0|1}");
}

#[test]
fn brackets_that_group_parameters_are_never_dropped() {
    for (name, expected) in [
        ("hypergraph-nim:{1,2},{2,3}", "could be one edge or several"),
        ("hypergraph-nim:{1,2,3}", "could be one edge or several"),
        ("hypergraph-nim:{1,2},2+3", "`{1` at column 1"),
        ("subtraction:{1}{2}", "`{1}{2}` at column 1"),
        ("subtraction:{1,2},{3}", "`{1` at column 1"),
    ] {
        let message = refusal(name, "1,1,1");
        assert!(message.contains(expected), "{name}: {message}");
    }
}

#[test]
fn another_ruleset_is_suggested_only_for_a_near_miss() {
    for (typed, meant) in [
        ("snrot", "snort"),
        ("hackenbrush", "hackenbush"),
        ("wythof", "wythoff"),
        ("amazon", "amazons"),
        ("toads", "toads-and-frogs"),
    ] {
        let message = refusal(typed, "1");
        assert!(message.contains(&format!("did you mean `{meant}`?")), "{typed}: {message}");
    }
    for typed in
        ["chess", "go", "sim", "domination", "sprouts", "node-kayles", "coloring", "dawsons"]
    {
        let message = refusal(typed, "1");
        assert!(!message.contains("did you mean"), "{typed}: {message}");
    }
}
