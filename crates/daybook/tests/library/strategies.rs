//! The strategy that `explain` gives for a comparison.

use daybook::Spelling;
use itertools::{iproduct, izip};

use crate::support::{column, value};

#[test]
fn every_move_of_a_strategy_keeps_its_winner_and_the_verdict_is_the_comparison() {
    for (a, b) in
        iproduct!(["^^", "*2", "{2|0}", "{1|*}", "1/2", "tiny(1)"], ["0", "*", "+-1", "^"])
    {
        let explanation = daybook::explain(&format!("{a} > {b}"), Spelling::Ascii).unwrap();
        assert_eq!(explanation.text.starts_with("It holds"), value(a) > value(b));
        let table = &explanation.table;
        for (player, position, winner) in
            izip!(column(table, "player"), column(table, "position"), column(table, "winner"))
        {
            // After the winner's move the loser starts and loses, and after the loser's the winner starts.
            let either_way = if player == winner { "P" } else { "N" };
            let outcome = value(&position).outcome().letter();
            assert!([&winner[..1], either_way].contains(&outcome), "{a} > {b}: {position}");
        }
    }
}
