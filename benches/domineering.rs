//! Domineering beside the `cgt` crate.
//!
//! Both sides run on one thread, read each board from text, and start every round with empty tables.
//! Their values are compared before anything is timed.

use std::hint::black_box;

use cgt::short::partizan::canonical_form::CanonicalForm;
use cgt::short::partizan::games::domineering::Domineering;
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;
use daybook_benches::race;
use expressions::Parse;
use rulesets::{Convention, Game};
use value_core::{Handle, Store};

fn theirs(boards: &[String]) -> Vec<CanonicalForm> {
    let table = ParallelTranspositionTable::new();
    let read = |board: &String| board.parse::<Domineering>().expect("the board is well formed");
    boards.iter().map(|board| read(board).canonical_form(&table)).collect()
}

fn ours(store: &Store, boards: &[String]) -> Vec<Handle> {
    let game = Game::new(store, "domineering", Convention::NORMAL).expect("the ruleset exists");
    boards.iter().map(|board| game.value(board).expect("the board is small")).collect()
}

/// The square board that has a hole for each bit of `holes`.
fn board(side: u32, holes: u32) -> String {
    let square = |row, column| if holes >> (side * row + column) & 1 == 1 { '#' } else { '.' };
    let rows = (0..side).map(|row| (0..side).map(|column| square(row, column)).collect());
    rows.collect::<Vec<String>>().join("|")
}

fn main() {
    let within_four: Vec<String> = (0..1 << 16).map(|holes| board(4, holes)).collect();
    for (title, rounds, boards) in [
        ("Domineering: all 65,536 boards within 4x4", 15, within_four),
        ("Domineering: the empty 5x5 board", 3, vec![board(5, 0)]),
    ] {
        let store = Store::new();
        for ((board, value), peer) in boards.iter().zip(ours(&store, &boards)).zip(theirs(&boards))
        {
            assert_eq!(store.parse(&peer.to_string()), Ok(value), "{board} is {peer} in cgt");
        }
        race(
            title,
            rounds,
            &mut [
                ("cgt 0.11", &mut || drop(black_box(theirs(&boards)))),
                ("daybook", &mut || drop(black_box(ours(&Store::new(), &boards)))),
            ],
        );
    }
}
