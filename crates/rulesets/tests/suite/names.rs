//! Other ways to type a ruleset or a position.

use expressions::Parse;
use rulesets::Period;
use value_core::Store;

use crate::game;

#[test]
fn l_and_r_are_the_players_pieces_on_any_board() {
    let store = Store::new();
    assert_eq!(game(&store, "hackenbush").value("lrlrrllr").ok(), store.parse("77/128").ok());
    for (name, lettered, usual) in [
        ("clobber", "LLR", "xxo"),
        ("amazons", "L..|..R", "x..|..o"),
        ("toads-and-frogs", "L.LRR", "t.tff"),
        ("toppling-dominoes", "LRLR", "brbr"),
        ("snort", "L..|...", "x..|..."),
        ("nogo", "l..r.", "x..o."),
    ] {
        let game = game(&store, name);
        assert_eq!(game.analyse(lettered).unwrap(), game.analyse(usual).unwrap(), "{name}");
    }
}

#[test]
fn one_heap_of_fibonacci_nim_may_not_be_taken_whole() {
    let store = Store::new();
    let game = game(&store, "fibonacci-nim");
    assert_eq!(game.analyse("20").unwrap(), game.analyse("20,19").unwrap());
}

#[test]
fn named_octal_games_have_their_laws() {
    let store = Store::new();
    assert_eq!(game(&store, "kayles").period(), Some(Period { preperiod: 71, period: 12 }));
    assert_eq!(
        game(&store, "Dawson's Kayles").period(),
        Some(Period { preperiod: 53, period: 34 })
    );
    let rows = game(&store, "grundys-game").table(50, None).unwrap();
    let lost = rows.iter().filter(|row| row.value == Some(store.zero())).map(|row| row.heaps[0]);
    assert_eq!(Vec::from_iter(lost), [0, 1, 2, 4, 7, 10, 20, 23, 26, 50]);
}
