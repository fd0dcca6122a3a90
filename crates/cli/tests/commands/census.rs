//! `daybook census`.

use crate::sandbox::{Sandbox, rows};

const FILES: &str = "README.txt antichains.csv classes.csv comparability.csv covers.csv estimates.csv forms.csv \
    joins_meets.csv manifest.json outcomes.csv self_negatives.csv shadows.csv stops.csv summary.csv \
    temperatures.csv values.csv";

#[test]
fn the_default_census_is_day_three_and_its_manifest_describes_it() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.stdout("census");
    assert!(stdout.contains("1,474") && stdout.contains("Open out/day-3/README.txt"), "{stdout}");
    assert_eq!(sandbox.file_names("out/day-3"), FILES);
    let manifest: serde_json::Value =
        serde_json::from_str(&sandbox.read("out/day-3/manifest.json")).unwrap();
    assert_eq!(
        (&manifest["format_version"], &manifest["parameters"]["day"]),
        (&1.into(), &3.into())
    );
    let checksums = sandbox.checksums("out/day-3");
    let mut lengths = Vec::new();
    let (readme, tables) = manifest["files"].as_array().unwrap().split_last().unwrap();
    assert_eq!(readme["sha256"], checksums["README.txt"]);
    for file in tables {
        let name = file["name"].as_str().unwrap();
        lengths.push(sandbox.read(&format!("out/day-3/{name}")).lines().count() - 1);
        assert_eq!(
            (&file["sha256"], &file["rows"]),
            (&checksums[name].as_str().into(), &lengths.last().copied().into())
        );
    }
    assert_eq!(lengths[..9], [4, 1474, 30, 98, 9604, 4662, 432_428, 40, 16]);

    let values = sandbox.table("out/day-3/values.csv");
    let cells =
        ["value", "left_stop", "right_stop", "mean", "temperature"].map(|x| values[5][x].as_str());
    assert_eq!(cells, ["{0|-1}", "0", "-1", "-0.5", "0.5"]);
}

#[test]
fn one_thread_and_eight_write_the_same_bytes() {
    let sandbox = Sandbox::new();
    for command in [
        "census",
        "census --day 2 --names --xlsx --report",
        "census --max-options 2,1",
        "essays --published-only",
    ] {
        let [one, eight] = [1, 8].map(|threads| {
            sandbox.stdout(&format!("{command} --threads {threads} --out {threads} --force"));
            sandbox.checksums(&threads.to_string())
        });
        assert_eq!(one, eight, "{command}");
    }
}

#[test]
fn names_stand_beside_ids_in_a_spelling_that_spreadsheets_leave_alone() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 2 --names");
    let joins = sandbox.read("out/day-2/joins_meets.csv");
    assert!(joins.starts_with("a_id,a_value,b_id,b_value,join_id,join_value,meet_id,meet_value\n0,0,3,*,6,{0|1},9,{-1|0}\n"));
    assert!(sandbox.read("out/day-2/antichains.csv").ends_with("5,2,\"[0,3]\",\"[0; *]\"\n"));
}

#[test]
fn the_lists_of_a_batch_multiply_and_its_table_reads_back_as_a_plan() {
    let sandbox = Sandbox::new();
    let options = "--day 1..2 --universe all,numbers --max-options all --max-options 1,0";
    let printed = sandbox.stdout(&format!("census {options} --out batch --format csv"));
    assert_eq!(printed, sandbox.read("batch/censuses.csv"));
    let censuses = rows(&printed);
    assert_eq!(censuses.len(), 8);
    for census in &censuses {
        let values = sandbox.table(&format!("batch/{}/values.csv", census["folder"]));
        assert_eq!(values.len().to_string(), census["values"]);
        assert_eq!(census["complete"] == "false", census["folder"].ends_with("1x0"));
    }
    assert_eq!(sandbox.file_names("batch/day-2"), FILES);
    assert_eq!(sandbox.stdout("census --input batch/censuses.csv --format csv"), printed);
}

#[test]
fn the_page_of_a_batch_links_to_a_file_of_each_census() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.stdout("census --day 1 --universe numbers,reduced --report");
    assert!(stdout.contains("Open out/censuses.html"), "{stdout}");
    let page = sandbox.read("out/censuses.html");
    for link in ["day-1-numbers/report.html", "day-1-reduced/README.txt", "censuses.csv"] {
        assert!(page.contains(&format!("href=\"{link}\"")), "{link}");
        assert!(sandbox.path("out").join(link).exists(), "{link}");
    }
}

#[test]
fn a_batch_with_a_bad_member_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("plan.csv", "day,max_left\n2,\n3,1\n");
    for (options, cause) in [
        ("--day 2 --universe all,dead-ending", "dead-ending"),
        ("--input plan.csv", "line 3"),
        ("--input plan.csv --day 2", "cannot be used with"),
    ] {
        let refusal = sandbox.refusal(&format!("census {options}"));
        assert!(refusal.contains(cause), "{options}: {refusal}");
    }
    assert!(!sandbox.path("out").exists());
}

#[test]
fn a_table_longer_than_a_sheet_is_written_in_parts() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 20 --universe impartial --out here");
    assert_eq!(
        ["1", "2"].map(|n| sandbox.read(&format!("here/forms_{n}.csv")).lines().count()),
        [1 << 20, 2]
    );
    assert!(sandbox.read("here/forms_2.csv").ends_with("is_canonical\n1048575,1048575,20,true\n"));
}

#[test]
fn what_is_out_of_reach_is_refused_before_anything_is_written() {
    let sandbox = Sandbox::new();
    for (line, cause) in [
        ("census --day 5", "2^86 option sets"),
        ("census --day 0..5", "--max-options 1,1"),
        ("census --day 3 --shard 1/2", "the whole of day 4"),
        ("census --day 5 --max-options 1,1", "day 4 cannot be listed"),
        ("census --day 4 --max-options 4,4", "the limit is"),
        ("census --day 99 --universe numbers", "up to day 11"),
        ("census --day 99 --universe impartial", "up to day 22"),
        ("census --day 3..1", "1..3"),
        ("census --day -1", "give a day"),
        ("census --max-options 2", "2,1"),
        ("census --universe small", "all-small"),
        ("census --threads 0", "--threads"),
        ("essays --essay 18", "1 to 17"),
    ] {
        assert!(sandbox.refusal(line).contains(cause), "{line}");
    }
    assert!(!sandbox.path("out").exists());
}
