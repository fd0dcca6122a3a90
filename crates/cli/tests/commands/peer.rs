//! Facts recorded from another program, in a table that is kept outside the project.

use expressions::Parse;
use value_core::Store;

use crate::sandbox::{Row, Sandbox, rows};

/// The file is tab-separated, with the columns `expression`, `expected` and perhaps `field`. An
/// expression that must be refused expects `error`.
#[test]
#[ignore = "needs a table of facts: make check-facts FACTS=path"]
fn every_recorded_fact_holds() {
    let path = std::env::var("FACTS").expect("FACTS names the table");
    let mut facts = csv::ReaderBuilder::new().delimiter(b'\t').from_path(path).unwrap();
    let facts: Vec<Row> = facts.deserialize().map(Result::unwrap).collect();
    let (sandbox, store) = (Sandbox::new(), Store::new());
    assert!(!facts.is_empty());
    for fact in &facts {
        let (expression, expected, field) = (
            &fact["expression"],
            &fact["expected"],
            fact.get("field").map_or("value", |field| field),
        );
        let run = sandbox.run_with(&["eval", expression, "--show", field, "--format", "csv"], b"");
        let ours =
            &if run.status == 2 { "error".to_owned() } else { rows(&run.stdout)[0][field].clone() };
        let agrees =
            ours == expected || store.parse(ours).is_ok_and(|x| store.parse(expected) == Ok(x));
        assert!(agrees, "the {field} of {expression} is {expected}, not {ours} {}", run.stderr);
    }
    println!("{} facts hold", facts.len());
}
