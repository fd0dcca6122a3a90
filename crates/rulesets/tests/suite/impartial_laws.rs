//! The published laws of the impartial games.

use itertools::Itertools;
use rulesets::Convention;
use value_core::{Dyadic, Outcome, Player, Store};

use crate::{
    MISERE, Row, analyse, assert_grundy_is, assert_lost_exactly_when, game, nim_sum, table,
    table_under,
};

#[test]
fn nim_goes_by_the_nim_sum() {
    // The hypergraph of single heaps is Nim, solved from its moves alone.
    for name in ["nim", "hypergraph-nim:1,2,3"] {
        assert_grundy_is(&table(name, 3, 9), nim_sum);
    }
    let analysis = analyse("nim", Convention::NORMAL, "1000000000000000000,1");
    assert_eq!(analysis.winning_moves[Player::Right], ["[1,1]"]);
}

#[test]
fn misere_nim_differs_only_where_no_heap_is_above_one() {
    let rows = table_under("nim", MISERE, 4, 5);
    assert_lost_exactly_when(&rows, |heaps| {
        nim_sum(heaps) == u64::from(heaps.iter().all(|&heap| heap <= 1))
    });
    assert!(rows.iter().all(|row| row.grundy.is_none()));
    assert_eq!(analyse("nim", MISERE, "1,1000000000000").winning_moves[Player::Left], ["[1,0]"]);
}

#[test]
fn two_equal_heaps_of_scoring_nim_lead_by_one_less_the_distance_of_the_bonus_from_minus_one() {
    for (halves, heap) in (-12..=12_i128).cartesian_product(2..=7) {
        let name = format!("scoring-nim:{halves}/2");
        let verdict = analyse(&name, Convention::NORMAL, &format!("{heap},{heap}")).verdict;
        assert_eq!(verdict.score, Dyadic::new(2 - (halves + 2).abs(), 1).ok(), "{name} {heap}");
        assert_eq!(verdict.outcome.is_none(), (halves + 2).abs() == 2);
    }
}

#[test]
fn cash_nim_with_cash_enough_is_a_subtraction_game() {
    let plain = table("subtraction:1,3,4", 1, 14);
    let mut rows = table("cash-nim:1,3,4", 3, 14);
    assert!(rows.iter().filter(|row| row.heaps[1] == 0).all(|row| row.is_lost));
    rows.retain(|row| row.heaps[1].min(row.heaps[2]) >= row.heaps[0]);
    assert_grundy_is(&rows, |heaps| plain[heaps[0] as usize].grundy.unwrap());
    assert_eq!(
        analyse("cash-nim:1,3,4", Convention::NORMAL, "9,2,1").winning_moves[Player::Left],
        ["[8,1,1]"]
    );
}

#[test]
fn transfer_one_two_has_periods_eight_and_four() {
    let rows = table("transfer:1,2", 2, 59);
    assert_eq!((1..20).find(|&period| repeats_after(&rows, period, 0)), Some(8));
    assert_eq!((1..20).find(|&period| repeats_after(&rows, 0, period)), Some(4));
}

/// Whether, in the middle of a table of 60 by 60, adding `dx` and `dy` to the heaps keeps the value.
fn repeats_after(rows: &[Row], dx: usize, dy: usize) -> bool {
    let mut middle = (16..40).cartesian_product(16..40);
    middle.all(|(x, y)| rows[60 * x + y].grundy == rows[60 * (x + dx) + y + dy].grundy)
}

#[test]
fn moores_nim_is_lost_when_each_binary_column_sums_to_a_multiple_of_k_plus_one() {
    for k in 1..=3 {
        let edges = (1..=4).powerset().filter(|edge| (1..=k).contains(&edge.len()));
        let name = format!("hypergraph-nim:{}", edges.map(|edge| edge.iter().join("+")).join(","));
        assert_lost_exactly_when(&table(&name, 4, 5), |heaps| {
            (0..3)
                .all(|bit| heaps.iter().filter(|&heap| heap >> bit & 1 == 1).count() % (k + 1) == 0)
        });
    }
}

#[test]
fn circular_nim_has_its_published_losing_sets() {
    assert_lost_exactly_when(&table("circular-nim:2", 4, 6), |h| h[0] == h[2] && h[1] == h[3]);
    assert_lost_exactly_when(&table("circular-nim:3", 6, 3), |h| {
        h[0] + h[1] == h[3] + h[4] && h[1] + h[2] == h[4] + h[5]
    });
}

#[test]
fn modular_nim_with_odd_m_is_lost_when_nim_is_and_the_total_is_below_twice_m() {
    for m in [1, 3, 5, 7] {
        assert_lost_exactly_when(&table(&format!("modular-nim:{m}"), 3, 10), |heaps| {
            nim_sum(heaps) == 0 && heaps.iter().sum::<u64>() < 2 * m
        });
    }
}

#[test]
fn an_even_number_of_tokens_on_three_stacks_is_lost_only_two_below_a_power_of_two() {
    let mut rows = table("building-nim:3", 1, 40);
    rows.retain(|row| row.heaps[0] % 2 == 0);
    assert_lost_exactly_when(&rows, |tokens| (tokens[0] + 2).is_power_of_two());
}

/// The least Fibonacci number in the greedy sum for `heap`, unless the heap is empty.
fn least_zeckendorf_term(mut heap: u64) -> Option<u64> {
    let mut least = None;
    for term in [55, 34, 21, 13, 8, 5, 3, 2, 1] {
        if term <= heap {
            heap -= term;
            least = Some(term);
        }
    }
    least
}

#[test]
fn fibonacci_nim_is_lost_when_the_limit_is_below_the_least_zeckendorf_term() {
    assert_lost_exactly_when(&table("fibonacci-nim", 2, 70), |position| {
        least_zeckendorf_term(position[0]).is_none_or(|term| position[1] < term)
    });
}

/// The number of factors 2 in a number.
fn twos(number: u64) -> u64 {
    number.trailing_zeros().into()
}

#[test]
fn delete_nim_and_its_variant_go_by_factors_of_two() {
    assert_grundy_is(&table("delete-nim", 2, 40), |h| twos((h[0] | h[1]) + 1));
    assert_grundy_is(&table("variant-delete-nim", 2, 40), |h| twos(((h[0] - 1) | (h[1] - 1)) + 1));
    let three = table("variant-delete-nim", 3, 17);
    assert_lost_exactly_when(&three, |heaps| heaps.iter().map(|&heap| twos(heap)).all_equal());
}

/// The most disjoint `edges` that avoid the set of vertices `covered`.
fn largest_matching(edges: &[(u8, u8)], covered: u8) -> usize {
    let Some((&(a, b), rest)) = edges.split_first() else { return 0 };
    let ends = 1 << a | 1 << b;
    let with = if covered & ends == 0 { 1 + largest_matching(rest, covered | ends) } else { 0 };
    with.max(largest_matching(rest, covered))
}

#[test]
fn the_mover_wins_geography_when_every_maximum_matching_covers_the_start() {
    let store = Store::new();
    let geography = game(&store, "geography");
    for edges in (0..5).tuple_combinations::<(u8, u8)>().powerset() {
        let walks = edges.iter().map(|(a, b)| format!("{a}-{b}"));
        let text = walks.chain(["0:start".to_owned()]).join(",");
        let is_covered = largest_matching(&edges, 1) < largest_matching(&edges, 0);
        assert_eq!(geography.value(&text).unwrap() != store.zero(), is_covered, "{text}");
    }
    assert_eq!(geography.value("a:start<b"), Ok(store.zero()));
}

#[test]
fn chains_are_nim_heaps_and_a_grid_without_its_corner_is_chomp() {
    let store = Store::new();
    let poset = game(&store, "poset");
    let chomp = game(&store, "chomp");
    assert_eq!(poset.value("a>b>c,d>e,g<h<i<j").ok(), store.nimber(3 ^ 2 ^ 4).ok());
    let grid = "a4>a3>a2,b4>b3>b2>b1,c4>c3>c2>c1,c1>b1,c2>b2>a2,c3>b3>a3,c4>b4>a4";
    assert_eq!(poset.value(grid).unwrap(), chomp.value("4,4,4").unwrap());
}

#[test]
fn chomp_on_two_rows_is_lost_one_square_apart_and_no_larger_rectangle_is_lost() {
    assert_lost_exactly_when(&table("chomp", 2, 25), |rows| rows[0] == rows[1] + 1);
    for (rows, columns) in (1..=6).cartesian_product(1..=6) {
        let bar = vec![columns; rows].iter().join(",");
        let outcome = analyse("chomp", Convention::NORMAL, &bar).verdict.outcome;
        assert_eq!(outcome == Some(Outcome::Previous), rows * columns == 1);
    }
}

#[test]
fn chocolate_with_k_three_or_seven_is_lost_when_the_nim_sum_is_zero() {
    let store = Store::new();
    for k in [3, 7] {
        let rows = game(&store, &format!("chocolate:{k}")).table(24, None).unwrap();
        assert!(rows.len() > 1_000);
        for row in rows {
            let is_lost = row.outcome == Some(Outcome::Previous);
            assert_eq!(is_lost, nim_sum(&row.heaps) == 0, "{}", row.position);
        }
    }
}

#[test]
fn one_sliding_coin_is_a_nim_heap_and_two_are_never_lost() {
    assert_grundy_is(&table("sliding-coins", 1, 30), |coin| coin[0] + 1);
    assert_lost_exactly_when(&table("sliding-coins", 2, 20), |_| false);
    // From 0 and 1 there is the coin on 1, the coin on 0, or nothing.
    assert_eq!(table("sliding-coins", 2, 1)[0].grundy, Some(3));
}
