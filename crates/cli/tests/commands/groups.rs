//! `daybook group` and `decompose`.

use itertools::Itertools;

use crate::sandbox::{Sandbox, rows};

const MANUAL: &str = include_str!("../../../../docs/groups.md");

#[test]
fn each_value_of_a_folder_is_the_sum_of_its_coordinates() {
    let sandbox = Sandbox::new();
    assert!(sandbox.stdout("group --day 2 --relations --out g").starts_with("Z^3 x Z4 x Z2^3\n"));
    assert_eq!(
        sandbox.file_names("g"),
        "README.txt coordinates.csv generators.csv manifest.json relations.csv summary.csv"
    );
    assert_eq!(sandbox.stdout("group --day 2 --format csv"), sandbox.read("g/generators.csv"));
    let generators = sandbox.table("g/generators.csv");
    let coordinates = sandbox.table("g/coordinates.csv");
    let mut claims = generators
        .iter()
        .map(|row| format!("order({}) == {}", row["generator"], row["order"]))
        .collect_vec();
    for parts in coordinates.chunk_by(|a, b| a["value"] == b["value"]) {
        let mut claim = format!("{} == 0", parts[0]["value"]);
        // The value 0 has one row, which names no factor.
        for part in parts.iter().filter(|part| !part["factor"].is_empty()) {
            let factor: usize = part["factor"].parse().unwrap();
            claim += &format!(" + times({}, {})", part["copies"], generators[factor]["generator"]);
        }
        claims.push(claim);
    }
    claims.extend(sandbox.table("g/relations.csv").into_iter().map(|row| row["relation"].clone()));
    sandbox.write("claims", &claims.join("\n"));
    assert!(claims.len() > 7 + 22 + 15);
    assert_eq!(sandbox.stdout("eval --input claims"), "true\n".repeat(claims.len()));
}

#[test]
fn ones_own_values_have_their_group_and_their_relations() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.stdout("group ^ {1|-1} -1 --relations --format csv"),
        "relation,holds\n2·{1|-1} == 0,true\n"
    );
    sandbox.write("list", "^\n{1*|0}\n{1|0}\n");
    assert!(sandbox.stdout("group --input list --modulo infinitesimals").starts_with("Z\n"));
    for (line, words) in [
        ("*3000", "moves"),
        ("--day 2 --misere", "misère"),
        ("^ --day 2", "cannot be used"),
        ("--day 4 --out g", "bounds"),
    ] {
        assert!(sandbox.refusal(&format!("group {line}")).contains(words), "{line}");
    }
}

#[test]
fn day_four_prints_its_bounds_in_full_and_says_what_is_recorded() {
    let sandbox = Sandbox::new();
    let bounds = rows(&sandbox.stdout("group --day 4 --format csv")).remove(0);
    for bound in [&bounds["rank_lower"], &bounds["rank_upper"]] {
        let digits = bound.replace('_', "");
        assert!(digits.len() > 30 && MANUAL.replace(',', "").contains(&digits), "{bound}");
    }
    let recorded = sandbox.stdout("group --day 4 --universe all-small");
    assert!(recorded.contains("recorded") && MANUAL.contains(recorded.lines().next().unwrap()));
}

#[test]
fn a_sum_reads_back_and_its_lack_is_a_failure() {
    let sandbox = Sandbox::new();
    for (line, terms) in [
        ("{{{3|1}|1}|-1}", "3"),
        ("-1/2", "1"),
        ("0", "0"),
        ("{3/2|-1/2} --day 2", "2"),
        ("3 --into {1|0} --into -1*", "4"),
    ] {
        let row = rows(&sandbox.stdout(&format!("decompose {line} --format csv"))).remove(0);
        assert_eq!(row["terms"], terms, "{line}");
        assert_eq!(
            sandbox.printed("eval", &format!("{} == {}", row["sum"], row["value"])),
            "true\n"
        );
    }
    let run = sandbox.run("decompose {2|-1/2} ^ --day 2 --format csv");
    assert_eq!((run.status, run.stdout.as_str()), (1, "value,sum,terms\n{2|-1/2},,\n^,^,1\n"));
    assert!(sandbox.run("decompose {2|1*}").stdout.ends_with("but it is 1 + {1|*}\n"));
    assert!(sandbox.stdout("play domineering 2x6").contains("= +-1 + 2·miny(2)\n"));
    let run = sandbox.run("decompose ^1000000000 --day 2");
    assert!(run.status == 2 && run.stderr.contains("it is not known"), "{}", run.stderr);
}
