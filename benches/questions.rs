//! `select` and `check` on day 3, as whole processes.

use std::hint::black_box;

use cgt::short::partizan::canonical_form::CanonicalForm;
use daybook_benches::{binary, days, median, race, report, time};

/// `cgt` keeps nothing from one sum to the next, so every `SAMPLED`th case gives its rate.
const SAMPLED: usize = 211;

fn one_variable() {
    race(
        "A search of day 3 in one variable",
        101,
        &mut [
            ("select --where 'G+G == *'", &mut || {
                binary::daybook(&["select", "--where", "G+G == *"])
            }),
            ("select --where '0 < G < 1'", &mut || {
                binary::daybook(&["select", "--where", "0 < G < 1"])
            }),
            ("true", &mut || _ = std::process::Command::new("true").status().unwrap()),
        ],
    );
}

fn pairs_by_relation() {
    let day = days::by_cgt(3);
    let comparable = || {
        let rows = day.iter().map(|g| day.iter().filter(|&h| g.partial_cmp(h).is_some()).count());
        black_box(rows.sum::<usize>());
    };
    race(
        "All 2,172,676 pairs of day 3, counted by how they compare",
        5,
        &mut [
            ("cgt 0.11", &mut || comparable()),
            ("select --by 'G <= H, G >= H'", &mut || {
                binary::daybook(&["select", "--by", "G <= H, G >= H"])
            }),
        ],
    );
}

fn two_variables() {
    const LAW: &str = "temperature(G+H) <= max(temperature(G),temperature(H))";
    let day = days::by_cgt(3);
    let cases = day.len() * day.len();
    let holds = |g: &CanonicalForm, h: &CanonicalForm| {
        (g + h).temperature() <= g.temperature().max(h.temperature())
    };
    let sample = || {
        (0..cases)
            .step_by(SAMPLED)
            .all(|case| holds(&day[case / day.len()], &day[case % day.len()]))
    };
    let mut rounds: [Vec<f64>; 3] = Default::default();
    for _ in 0..3 {
        rounds[0].push(time(|| assert!(sample())).0 * SAMPLED as f64);
        rounds[1].push(time(|| binary::daybook(&["check", LAW, "--threads", "1"])).0);
        rounds[2].push(time(|| binary::daybook(&["check", LAW])).0);
    }
    let [peer, one, all] = rounds.map(median);
    println!("\n{LAW}, {cases} cases (median of 3)");
    report(&format!("cgt 0.11, estimated from every {SAMPLED}th case"), peer, peer);
    report("check, one thread", one, peer);
    report("check, all threads", all, peer);
}

fn three_variables() {
    const LAW: &str = "join(G,meet(H,K,3),3) == meet(join(G,H,3),join(G,K,3),3)";
    // With `birthday` in it, the law is evaluated value by value.
    let plain = ["check", &format!("{LAW} and birthday(G) < 4"), "--where", "id(G) == 700"];
    let (share, ()) = time(|| binary::daybook(&plain));
    let (whole, ()) = time(|| binary::daybook(&["check", LAW]));
    println!("\nThe distributive law, on all triples of day 3");
    report("value by value, estimated from one G", share * 1474.0, share * 1474.0);
    report("on words", whole, share * 1474.0);
}

fn main() {
    one_variable();
    pairs_by_relation();
    two_variables();
    three_variables();
}
