//! Facts recorded from another program, in a table that is kept outside the project.

use daybook::store::{Parse, Store};

use crate::sandbox::{Row, Sandbox, rows};

/// The file is tab-separated, with the columns `expression`, `expected` and perhaps `field`. An
/// expression that must be refused expects `error`.
#[test]
#[ignore = "needs a table of facts: make check-facts FACTS=path"]
fn every_recorded_fact_holds() {
    let path = std::env::var("FACTS").expect("FACTS names the table");
    let mut facts = csv::ReaderBuilder::new().delimiter(b'\t').from_path(path).unwrap();
    let facts: Vec<Row> = facts.deserialize().map(Result::unwrap).collect();
    let sandbox = Sandbox::new();
    let store = Store::new();
    assert!(!facts.is_empty());
    for fact in &facts {
        let expression = &fact["expression"];
        let expected = &fact["expected"];
        let field = fact.get("field").map_or("value", String::as_str);
        let run = sandbox.run_with(&["eval", expression, "--show", field, "--format", "csv"], b"");
        let is_refused = run.status == 2;
        let ours =
            if is_refused { "error".to_owned() } else { rows(&run.stdout)[0][field].clone() };
        let is_same_value =
            store.parse(&ours).is_ok_and(|value| store.parse(expected) == Ok(value));
        let agrees = ours == *expected || is_same_value;
        assert!(agrees, "the {field} of {expression} is {expected}, not {ours} {}", run.stderr);
    }
    println!("{} facts hold", facts.len());
}
