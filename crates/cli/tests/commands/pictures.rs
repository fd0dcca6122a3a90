//! Trees, thermographs, diagrams and two-way tables. The checks compile the TikZ.

use crate::sandbox::{Sandbox, rows};

#[test]
fn a_picture_takes_its_language_from_its_ending() {
    let sandbox = Sandbox::new();
    for (ending, edge) in [("svg", "<polyline"), ("tex", "\\draw"), ("dot", "->")] {
        sandbox.stdout(&format!("eval ^* 1/2 --tree tree.{ending}"));
        sandbox.stdout(&format!("select --day 2 --hasse order.{ending}"));
        assert_eq!(sandbox.read(&format!("tree.{ending}")).matches(edge).count(), 5 + 2);
        assert_eq!(sandbox.read(&format!("order.{ending}")).matches(edge).count(), 36);
    }
    for (line, words) in [
        ("eval 1 --tree a.png", ".svg"),
        ("eval 1 --tree a.svg --thermograph a.dot", "no graph"),
        ("eval *2000 --tree a.svg", "1 to 2048"),
        ("select --where G>9 --hasse a.svg", "not 0"),
    ] {
        assert!(sandbox.refusal(line).contains(words), "{line}");
    }
    assert!(!sandbox.path("a.svg").exists());
}

#[test]
fn a_two_way_table_has_the_counts_of_the_groups_and_their_totals() {
    let sandbox = Sandbox::new();
    let table = rows(&sandbox.stdout("select --by outcome,thermal_class --pivot --format csv"));
    for group in rows(&sandbox.stdout("select --by outcome,thermal_class --format csv")) {
        assert_eq!(
            table.iter().find(|row| row["outcome"] == group["outcome"]).unwrap()[&group["thermal_class"]],
            group["values"]
        );
    }
    assert_eq!(
        [&table[2]["hot"], &table[2]["total"], &table[4]["number"], &table[4]["total"]],
        ["0", "1", "15", "1474"]
    );
    assert!(sandbox.refusal("select --by outcome --pivot").contains("two different items"));
}

#[test]
fn each_spelling_has_one_half_and_names_for_tinies_and_uptimals() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.stdout("eval tiny(2) 1+miny(1/2) {1|v<2>} ^[2]* --spelling unicode"),
        "⧾2\n1⧿1/2\n{1|↓²}\n↑ + ↑² + ∗\n"
    );
    for options in ["--format latex", "--spelling latex"] {
        assert_eq!(
            sandbox
                .stdout(&format!("eval 0.5 --show value,mean {options}"))
                .matches(r"\frac{1}{2}")
                .count(),
            2
        );
    }
}
