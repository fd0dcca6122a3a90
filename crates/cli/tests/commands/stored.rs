//! What the releases wrote, in `tests/stored`, opens whole.

use crate::sandbox::{Sandbox, rows};

fn with_copy_of(sample: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let folder = format!("{}/tests/stored/{sample}", env!("CARGO_MANIFEST_DIR"));
    for file in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let text = std::fs::read_to_string(file.path()).unwrap();
        sandbox.write(&format!("old/{}", file.file_name().display()), &text);
    }
    sandbox
}

#[test]
fn a_folder_of_format_one_is_known_as_ours_and_its_columns_are_still_written() {
    let sandbox = with_copy_of("folder-1");
    let names = sandbox.checksums("old").into_keys().filter(|name| name.ends_with(".csv"));
    let old: Vec<_> = names.map(|name| (sandbox.table(&format!("old/{name}")), name)).collect();
    assert_eq!(old.len(), 8);
    sandbox.stdout("census --day 2 --out old");
    sandbox.stdout("census --day 1 --out old");
    for (old_rows, name) in old {
        let mut new_rows = sandbox.table(&format!("old/{name}"));
        new_rows
            .iter_mut()
            .for_each(|row| row.retain(|column, _| old_rows[0].contains_key(column)));
        assert_eq!(new_rows, old_rows, "{name}");
    }
}

#[test]
fn ledgers_of_format_one_merge_alone_and_with_new_shards() {
    let sandbox = with_copy_of("ledger-1");
    sandbox.stdout("count values --day 3 --shard 2/2 --checkpoint values");
    sandbox.stdout("census --day 3 --max-options 1,1 --shard 1/2 --checkpoint corner");
    let dicots = "count values --misere --universe dicot --day 3";
    sandbox.stdout(&format!("{dicots} --shard 2/2 --checkpoint dicots"));
    for (files, command, column) in [
        ("old/misere-1-of-2.json dicots", dicots, "count"),
        ("old/values-1-of-2.json values", "count values", "count"),
        ("corner old/corner-2-of-2.json", "census --max-options 1,1", "values"),
        ("old/bounds.json", "count antichains --day 2 --below *2 --bounds", "upper"),
        ("old/verified.json", "count self-negatives", "count"),
    ] {
        let [merged, fresh] = [&format!("merge {files}"), command]
            .map(|line| rows(&sandbox.stdout(&format!("{line} --format csv"))).pop().unwrap());
        assert_eq!(merged[column], fresh[column], "{files}");
    }
    let resumed = "count values --estimate --effort 0 --checkpoint old/estimate.json --format csv";
    assert!(sandbox.stdout(resumed).ends_with("estimate,1484,1463,1506,computed\n"));
}

#[test]
fn a_shard_of_the_census_of_day_four_resumes_and_agrees_with_the_record() {
    let sandbox = with_copy_of("ledger-1");
    let (shard, old) =
        ("census --day 4 --shard 1860/2000 --checkpoint", "old/census-1860-of-2000.json");
    let stored = sandbox.read(old);
    sandbox.stdout(&format!("{shard} {old}"));
    assert_eq!(sandbox.read(old), stored);
    let [stored, record] = [&stored, include_str!("../../../../data/counts/census-day-4.json")]
        .map(|text| serde_json::from_str::<serde_json::Value>(text).unwrap()["contents"].take());
    for job in ["1859", "3859", "5859"] {
        assert_eq!(stored["results"][job].as_str().unwrap(), record["results"][job]);
    }
}
