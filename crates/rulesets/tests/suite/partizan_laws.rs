//! The published laws of the partizan games.

use expressions::Parse;
use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rulesets::{Convention, Diagram, FoundDigraph, VertexState, search_digraphs};
use value_core::{Dyadic, Handle, Outcome, Player, Spelling, Store};

use crate::{analyse, game};

/// Asserts that each position of a ruleset has the value beside it.
fn assert_values(name: &str, facts: &[(&str, &str)]) {
    let store = Store::new();
    let game = game(&store, name);
    for (position, value) in facts {
        let expected = store.name(store.parse(value).unwrap(), Spelling::Ascii).unwrap();
        let found = store.name(game.value(position).unwrap(), Spelling::Ascii).unwrap();
        assert_eq!(found, expected, "{name} {position}");
    }
}

/// The distinct values of the positions of a ruleset up to a size.
fn values_up_to(store: &Store, name: &str, size: usize) -> Vec<Handle> {
    let game = game(store, name);
    let spectra = (0..=size).map(|size| game.spectrum(size, &|_| Ok(())).unwrap()).collect_vec();
    spectra.iter().flat_map(|spectrum| spectrum.found()).map(|found| found.value).unique().collect()
}

#[test]
fn domineering_has_its_published_values() {
    assert_values(
        "domineering",
        &[
            (".|.", "1"),
            ("..", "-1"),
            ("..|..", "+-1"),
            ("...|...", "{2|-1/2}"),
            ("2x4", "miny(2)"),
            ("3x3", "+-1"),
            ("3x4", "-3/2"),
            ("5x5", "0"),
            ("..\r\n..", "+-1"),
        ],
    );
}

#[test]
fn each_player_has_their_own_winning_moves() {
    let analysis = analyse("domineering", Convention::NORMAL, "...|...");
    assert_eq!(analysis.verdict.outcome, Some(Outcome::Next));
    assert_eq!(analysis.winning_moves[Player::Left], [".#.|.#."]);
    assert_eq!(analysis.winning_moves[Player::Right], ["##.|...", ".##|...", "...|##.", "...|.##"]);
    assert_eq!(analysis.drawing, ". . .\n. . .");
}

#[test]
fn a_transposed_board_is_the_negative_and_a_padded_one_the_same() {
    let store = Store::new();
    let domineering = game(&store, "domineering");
    let cram = game(&store, "cram");
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut asymmetric = 0;
    for _ in 0..200 {
        let squares =
            (0..15).map(|_| if random.random_ratio(3, 4) { '.' } else { '#' }).collect_vec();
        let rows = squares.chunks(5).collect_vec();
        let board = rows.iter().map(|&row| String::from_iter(row)).join("|");
        let transposed = (0..5).map(|column| rows.iter().map(|row| row[column]).join("")).join("|");
        // Too large for one word, so its moves and parts are found on a plain grid.
        let padded = rows.iter().map(|&row| "#".repeat(60) + &String::from_iter(row)).join("|");

        let value = domineering.value(&board).unwrap();
        let negative = store.negative(value).unwrap();
        assert_eq!(domineering.value(&transposed), Ok(negative));
        assert_eq!(domineering.value(&padded), Ok(value));
        assert_eq!(cram.value(&transposed), cram.value(&board));
        let on_board = domineering.analyse(&board).unwrap().winning_moves;
        let on_padded = domineering.analyse(&padded).unwrap().winning_moves;
        assert_eq!(on_padded.map(|moves| moves.len()), on_board.map(|moves| moves.len()));
        asymmetric += usize::from(value != negative);
    }
    assert!(asymmetric > 100);
}

#[test]
fn a_region_is_worth_the_same_anywhere_on_a_full_word() {
    let store = Store::new();
    let domineering = game(&store, "domineering");
    for (top, left) in (0..=6).cartesian_product(0..=5) {
        let mut rows = vec!["#".repeat(8); 8];
        for row in &mut rows[top..top + 2] {
            row.replace_range(left..left + 3, "...");
        }
        assert_eq!(domineering.value(&rows.join("|")).ok(), store.parse("{2|-1/2}").ok());
    }
    // The end of one row does not touch the start of the next.
    assert_values("domineering", &[("#######.|.#######", "0")]);
}

#[test]
fn a_line_of_domineering_is_an_integer_on_either_side_of_one_word() {
    for length in [7, 8, 9, 10, 140] {
        let half = length / 2;
        let row = format!("1x{length}");
        let column = format!("{length}x1");
        assert_values("domineering", &[(&row, &format!("-{half}")), (&column, &half.to_string())]);
    }
}

#[test]
fn toads_and_frogs_has_its_published_values() {
    assert_values(
        "toads-and-frogs",
        &[("t", "0"), ("t.", "1"), ("t.f", "*"), ("tt.ff", "*"), ("T.TFF", "^"), ("tf.", "{-1|}")],
    );
}

#[test]
fn clobber_has_its_published_values_and_is_all_small() {
    assert_values("clobber", &[("xo", "*"), ("xxo", "^"), ("xxxo", "^^*"), ("xoxoxo", "0")]);
    let store = Store::new();
    assert!(values_up_to(&store, "clobber", 6).iter().all(|&value| store.is_all_small(value)));
}

#[test]
fn amazons_has_a_move_for_each_square_of_a_corridor() {
    assert_values(
        "amazons",
        &[("x...", "3"), ("o#|#.", "-1"), ("x.o", "*"), ("x..o", "+-1"), ("x.#.o..", "-2")],
    );
}

#[test]
fn a_konane_stone_may_stop_after_any_jump_but_never_turns() {
    assert_values(
        "konane",
        &[
            ("xo.", "1"),
            (".xo.", "*"),
            ("xo#", "0"),
            ("xo.|##o|##.", "{{0|}|}"),
            ("xo.o.", "{*,0|}"),
        ],
    );
    let moves = analyse("konane", Convention::NORMAL, "xo.o.").winning_moves;
    assert_eq!(moves[Player::Left], ["....x"]);
}

#[test]
fn hackenbush_has_its_published_values() {
    assert_values(
        "hackenbush",
        &[
            ("br", "1/2"),
            ("gb", "^*"),
            ("bbrb", "7/4"),
            ("ggg", "*3"),
            ("0-1:b,1-2:r", "1/2"),
            ("a-0:blue, a-b:red, a-c:red", "1/4"),
            ("0-1:b,0-1:b,1-1:r", "1"),
        ],
    );
}

#[test]
fn a_green_cycle_fuses_into_as_many_loops() {
    assert_values(
        "green-hackenbush",
        &[("0-a-b-0", "*"), ("0-a-b-c-0", "0"), ("0-a-b-c-a", "*2"), ("0-a,a-b,a-c,c-d", "*4")],
    );
}

#[test]
fn toppling_dominoes_has_its_published_values() {
    assert_values(
        "toppling-dominoes",
        &[("br", "*"), ("bbb", "3"), ("brb", "1/2"), ("brbr", "*2"), ("bbrr", "+-1"), ("g", "*")],
    );
}

#[test]
fn a_col_value_is_a_number_or_a_number_plus_star() {
    let store = Store::new();
    let values = values_up_to(&store, "col", 5);
    assert!(values.len() > 20);
    for value in values {
        let parts = store.as_number_up_star(value).unwrap();
        assert!(parts.ups == 0 && parts.nimber <= 1, "{parts:?}");
    }
}

#[test]
fn col_and_snort_read_graphs_and_boards_alike() {
    assert_values(
        "col",
        &[(".", "*"), ("x.", "-1"), ("a:x-b", "-1"), ("a:onlyx", "1"), ("..", "0")],
    );
    assert_values(
        "snort",
        &[("..", "+-1"), ("a-b-c", "+-2"), ("1x3", "+-2"), ("x.", "1"), ("x.o", "0"), ("a,b", "0")],
    );
    let store = Store::new();
    let snort = game(&store, "snort");
    assert_eq!(snort.value("..x|.#."), snort.value("d-a-b-c:x-f"));
    let moves = analyse("snort", Convention::NORMAL, "...").winning_moves;
    assert_eq!(moves[Player::Right], [".o."]);
}

#[test]
fn a_diagram_tells_a_reserved_vertex_from_a_free_and_a_coloured_vertex() {
    let store = Store::new();
    let diagram = game(&store, "snort").diagram("a:onlyx-b-c:onlyo-d:x").unwrap();
    let Diagram::Graph { vertices, .. } = diagram else { panic!("{diagram:?} is no graph") };
    let found = vertices.iter().map(|vertex| (&*vertex.name, vertex.state)).collect_vec();
    let expected = [
        ("a", VertexState::Reserved(Player::Left)),
        ("b", VertexState::Free),
        ("c", VertexState::Reserved(Player::Right)),
        ("d", VertexState::Owned(Player::Left)),
    ];
    assert_eq!(found, expected);
}

#[test]
fn push_has_its_published_values_and_shove_is_always_a_number() {
    assert_values("push", &[(".x", "2"), ("ox", "3/2"), (".ox", "7/4")]);
    assert_values("shove", &[(".x", "2"), ("ox", "3/2"), ("xx", "3"), (".ox", "2")]);
    let store = Store::new();
    let values = values_up_to(&store, "shove", 7);
    assert!(values.len() > 100 && values.iter().all(|&value| store.as_number(value).is_some()));
}

#[test]
fn a_cake_is_worth_the_integer_of_winning_ways() {
    let store = Store::new();
    let cutcake = game(&store, "cutcake");
    for (rows, columns) in (1..=20_i64).cartesian_product(1..=20_i64) {
        let lead = (rows.max(columns) >> rows.min(columns).ilog2()) - 1;
        let expected = Dyadic::new((lead * (columns - rows).signum()).into(), 0).ok();
        assert_eq!(store.as_number(cutcake.value(&format!("{rows},{columns}")).unwrap()), expected);
    }
    assert_values("cutcake", &[("1,4", "3"), ("[1,4+2,1]", "2")]);
}

#[test]
fn a_jump_is_worth_half_a_move_to_a_skier() {
    assert_values(
        "ski-jumps",
        &[
            ("x..|..o", "0"),
            (".x...|.O...|.....", "2"),
            (".X...|.O...|.....", "5/2"),
            ("...O.|...X.|.....", "-5/2"),
        ],
    );
}

#[test]
fn digraph_placement_has_all_of_day_two_on_four_vertices_and_not_on_three() {
    let store = Store::new();
    for (vertices, has_all) in [(3, false), (4, true)] {
        let values = values_up_to(&store, "digraph-placement", vertices);
        let of_day_two = values.into_iter().filter(|&value| store.birthday(value) <= 2).count();
        assert!(of_day_two <= 22);
        assert_eq!(of_day_two == 22, has_all, "{vertices}");
    }
    assert_values("digraph-placement", &[("a:x-b:o", "*"), ("a:x,b:o", "0"), ("b:o>a:x", "-1/2")]);
}

#[test]
fn the_search_finds_day_two_and_the_solver_confirms_it() {
    let store = Store::new();
    let found = search_digraphs(&store, 2, 1, 20_000, &|_| Ok(())).unwrap();
    assert_eq!(found.len(), 22);
    let game = game(&store, "digraph-placement");
    for FoundDigraph { value, position, vertices, .. } in found {
        assert_eq!(game.value(&position), Ok(value));
        assert_eq!(position.matches(':').count(), vertices);
    }
}

#[test]
fn swapping_the_sets_of_a_subtraction_game_negates_it() {
    assert_values("partizan-subtraction:1;2", &[("1", "1"), ("2", "{1|0}"), ("1,1", "2")]);
    let store = Store::new();
    let ours = game(&store, "partizan-subtraction:1,3;2,3");
    let theirs = game(&store, "partizan-subtraction:2,3;1,3");
    let same = game(&store, "partizan-subtraction:1,3,4;1,3,4");
    let impartial = game(&store, "subtraction:1,3,4");
    for heap in (0..40).map(|heap| heap.to_string()) {
        assert_eq!(store.negative(ours.value(&heap).unwrap()).ok(), theirs.value(&heap).ok());
        assert_eq!(same.value(&heap).unwrap(), impartial.value(&heap).unwrap());
    }
}

#[test]
fn left_wins_a_golden_nugget_heap_outright_when_she_can_take_it_all() {
    assert_values(
        "golden-nugget",
        &[
            ("1", "1"),
            ("2", "{1|0}"),
            ("3", "1/2"),
            ("4", "{1|{1|0}}"),
            ("5", "{1,{1|0}|0}"),
            ("6", "3/4"),
        ],
    );
    let store = Store::new();
    let nugget = game(&store, "golden-nugget");
    let golden = (1..60).map(|k| (f64::from(k) * 1.618_033_988_75) as u32).collect_vec();
    for heap in 1..60 {
        let expected = if golden.contains(&heap) { Outcome::Left } else { Outcome::Next };
        assert_eq!(store.outcome(nugget.value(&heap.to_string()).unwrap()), expected);
    }
}
