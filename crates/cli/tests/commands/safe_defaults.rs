//! Input that could mislead, and work that could be lost, under default settings.

use crate::sandbox::{Sandbox, rows};

#[cfg(unix)]
#[test]
fn a_long_run_keeps_its_jobs_until_its_folder_is_written() {
    const CENSUS: &str = "census --day 4 --max-options 3,2 --out corner";
    const CHECKPOINT: &str = "out/census-day-4-max-options-3x2.json";
    let sandbox = Sandbox::new();
    sandbox.write("corner/summary.csv", "edited");
    assert!(sandbox.refusal(CENSUS).contains("summary.csv"));
    assert!(!sandbox.path("out").exists());
    std::fs::remove_file(sandbox.path("corner/summary.csv")).unwrap();

    // The folder is edited while the jobs run, so it is refused only at the end.
    let edited = format!(
        "daybook {CENSUS} & until [ -d out ]; do sleep 0.02; done; echo >corner/summary.csv; wait $!"
    );
    assert_eq!(sandbox.shell(&edited).status, 2);
    let kept = sandbox.read(CHECKPOINT);
    let jobs = serde_json::from_str::<serde_json::Value>(&kept).unwrap()["contents"]["jobs"]
        .as_u64()
        .unwrap();
    let resumed = format!("with {} done", daybook::tables::counted(jobs, "job"));

    let full = sandbox.shell(&format!("ulimit -f 0; daybook {CENSUS} --force"));
    assert!(full.status == 2 && full.stderr.contains(&resumed), "{}", full.stderr);
    let batch =
        sandbox.shell("ulimit -f 0; daybook census --day 3..4 --max-options 3,2 --out late");
    assert!(batch.status == 2 && batch.stderr.contains(&resumed), "{}", batch.stderr);
    assert!(!sandbox.path("late/day-4-3x2").exists() && sandbox.read(CHECKPOINT) == kept);

    let last = sandbox.run(&format!("{CENSUS} --force"));
    assert!(last.status == 0 && last.stderr.contains(&resumed), "{}", last.stderr);
    assert_eq!(sandbox.table("corner/summary.csv")[4]["values"], "65256123331");
    assert!(!sandbox.path(CHECKPOINT).exists());
}

#[test]
fn a_shard_refuses_the_options_of_a_folder_and_its_merge_takes_them() {
    let sandbox = Sandbox::new();
    for option in ["--xlsx", "--out x", "--names"] {
        let refusal = sandbox.refusal(&format!("census --max-options 1,1 --shard 1/1 {option}"));
        assert!(refusal.contains("merge"), "{refusal}");
    }
    sandbox.stdout("census --max-options 1,1 --shard 1/1 --checkpoint all");
    sandbox.stdout("merge all --out merged --xlsx");
    sandbox.stdout("census --max-options 1,1 --out whole --xlsx");
    assert_eq!(sandbox.checksums("merged"), sandbox.checksums("whole"));
}

#[test]
fn undefined_cases_are_no_counterexamples_and_no_case_is_no_proof() {
    let sandbox = Sandbox::new();
    let law = "atomic_weight(G+H) == atomic_weight(G) + atomic_weight(H)";
    let row = rows(&sandbox.printed("check --day 2 --format csv", law)).remove(0);
    assert_eq!([&row["cases"], &row["failures"], &row["undefined"]], ["49", "0", "435"]);
    let row =
        rows(&sandbox.printed("check --day 1 --misere --format csv", "genus == genus")).remove(0);
    assert_eq!([&row["cases"], &row["undefined"]], ["2", "2"]);
    let empty = sandbox.run("check G==G --where birthday>9");
    assert!(empty.status == 1 && !empty.stdout.contains("holds"), "{}", empty.stdout);
}

#[test]
fn a_sample_is_tried_after_the_earlier_days() {
    let run = Sandbox::new().run("check birthday>=1 --day 4 --sample 2000");
    assert!(run.status == 1 && run.stdout.ends_with("  G = 0\n"), "{}", run.stdout);
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_leaves_the_exit_status_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("rows", &("{1|0}\n".repeat(40_000) + "1/3\n"));
    for (command, status) in
        [("check 'G > 0'", "1\n"), ("eval --input rows", "1\n"), ("select", "0\n")]
    {
        sandbox.shell(&format!("(sleep 0.1; daybook {command}; echo $? >status) | true"));
        assert_eq!(sandbox.read("status"), status, "{command}");
    }
}

#[test]
fn the_size_of_a_board_is_the_usual_start_or_is_refused() {
    let sandbox = Sandbox::new();
    for (played, position, outcome) in [
        ("clobber 3x4", "xoxo|oxox|xoxo", "P"),
        ("clobber 4x5 --outcome", "xoxox|oxoxo|xoxox|oxoxo", "N"),
        ("clobber 1x2+1x2", "xo + xo", "P"),
        ("konane 2x4", "x..o|oxox", "P"),
        ("chomp 3x4", "[4,4,4]", "N"),
        ("toads-and-frogs T□TFF", "t.tff", "L"),
        ("octal:·137 9", "[9]", "N"),
        ("subtraction:{1,3} 4", "[4]", "P"),
    ] {
        let row = rows(&sandbox.stdout(&format!("play {played} --format csv"))).remove(0);
        assert_eq!([&row["position"], &row["outcome"]], [position, outcome], "{played}");
    }
    assert_eq!(sandbox.stdout(r#"eval clobber("1x2") dawsons_chess("9")"#), "*\n*3\n");
    for played in ["amazons 4x4", "toads-and-frogs 1x5", "ski-jumps 2x5"] {
        assert!(sandbox.refusal(&format!("play {played}")).contains("pieces"), "{played}");
    }
}

#[test]
fn a_row_that_could_be_input_is_no_comment_and_a_csv_file_is_csv() {
    let sandbox = Sandbox::new();
    for (name, text, positions) in [
        ("list", "# boards\n#LR\n#xo + xo\n", &["#xo", "#xo + xo"][..]),
        ("two.csv", "position,n\n#xo + xo,3\n", &["#xo + xo"]),
        ("labelled.csv", "label,position\n#first,xo\n", &["xo"]),
        ("one.csv", "position\n\"xo\nox\"\nxxo\n", &["xo|ox", "xxo"]),
    ] {
        sandbox.write(name, text);
        let found = rows(&sandbox.stdout(&format!("play clobber --format csv --input {name}")));
        assert_eq!(
            found.iter().map(|row| &row["position"]).collect::<Vec<_>>(),
            positions,
            "{name}"
        );
    }
    sandbox.write("calls.csv", "expression\n\"nim(\"\"3\"\")\"\n");
    assert_eq!(sandbox.stdout("eval --input calls.csv"), "*3\n");
}

#[test]
fn a_sum_names_moves_of_the_game_as_it_was_typed() {
    let sandbox = Sandbox::new();
    for (sum, moves) in [
        ("{1/4|1}", "Left: 1/4"),
        ("-{1/4|1}", "Right: -1/4"),
        ("2·{1|0}", "Left: 1 + {1|0}; Left: {1|0} + 1"),
    ] {
        let all = rows(&sandbox.printed("play --format csv --sum", sum)).remove(0);
        let first = rows(&sandbox.printed("play --outcome --format csv --sum", sum)).remove(0);
        assert_eq!(all["winning_moves"], moves);
        assert!(!first["winning_moves"].is_empty() && moves.starts_with(&first["winning_moves"]));
    }
}

#[test]
fn latex_typesets_formulas_and_its_values_read_back() {
    let sandbox = Sandbox::new();
    for (line, typeset) in [
        ("eval 1½", r"1$\frac{1}{2}$ & $\frac{3}{2}$"),
        ("eval ^<2>+^^ --show uptimal_expansion", r"$2 \cdot {\uparrow} + {\uparrow}^{2}$"),
        ("check G!=* --day 1", r"$G = {\ast}$"),
        ("explain {0,1|}", r"$0 \le 1$"),
        ("eval 1 --show order", r"$\infty$"),
    ] {
        let table = sandbox.run(&format!("{line} --format latex")).stdout;
        assert!(table.contains(typeset), "{table}");
    }
    sandbox.write("all.csv", &sandbox.stdout("select --spelling latex --format csv"));
    let ids = rows(&sandbox.stdout("eval --input all.csv --show id --format csv"));
    assert!(ids.iter().map(|row| row["id"].parse::<usize>().unwrap()).eq(0..1_474));
}

#[test]
fn misere_values_are_read_as_cgsuite_writes_them_and_from_positions() {
    let sandbox = Sandbox::new();
    let [pasted, plain] = ["*[4,2] *[[2],0] *2#", "{*4,*2} {{*2},0} {*2}"]
        .map(|values| sandbox.stdout(&format!("eval --misere {values}")));
    assert_eq!(pasted, plain);
    assert_eq!(sandbox.stdout(r#"eval --misere genus(kayles("5"))"#), "4^146\n");
}

#[test]
fn long_names_cost_no_row_and_read_back() {
    let sandbox = Sandbox::new();
    let table = sandbox.stdout("play partizan-subtraction:1,3;2,3 --table 50");
    assert!(table.lines().count() == 52 && table.lines().all(|line| line.len() < 2_100));
    sandbox.write("heaps.csv", &table);
    let last = rows(&sandbox.stdout("eval --input heaps.csv --show follower_count --format csv"))
        .remove(50);
    assert_eq!(last["follower_count"], "51");
}

#[cfg(unix)]
#[test]
fn long_work_says_what_it_expects_to_cost_in_a_log() {
    let run = Sandbox::new().shell(
        "daybook check 'G+H == H+G' --sample 1000 --threads 1 2>log &
        until [ -s log ]; do sleep 0.1; done; kill $!; cat log >&2",
    );
    assert!(run.progress.contains("the rest takes about"), "{}", run.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn a_count_reserves_little_more_than_it_uses() {
    let run = Sandbox::new()
        .shell("ulimit -v 900000; daybook count values --day 4 --shard 400/937 --threads 1");
    assert_eq!(run.status, 0, "{}", run.stderr);
}

#[test]
fn a_count_takes_a_batch_of_days_and_advice_fits_the_population() {
    let sandbox = Sandbox::new();
    let counts = rows(&sandbox.stdout("count values --day 0..3 --format csv"));
    assert_eq!(
        counts.iter().map(|row| &row["count"]).collect::<Vec<_>>(),
        ["1", "4", "22", "1474"]
    );
    assert!(sandbox.refusal("select --day 0..3").contains("one day"));
    assert!(sandbox.refusal("check G+H==K").contains("--sample"));
    assert!(!sandbox.refusal("check G+H==K --misere").contains("--sample"));
}

#[test]
fn a_long_count_has_a_number_beside_it_and_the_printed_summary_is_the_file() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.stdout("census --day 4 --out 4 --format csv"),
        sandbox.read("4/summary.csv")
    );
    let outcomes = sandbox.table("4/outcomes.csv");
    let total: f64 = outcomes.iter().map(|row| row["values_approx"].parse::<f64>().unwrap()).sum();
    assert!((total / 6.008_585_021_504_65e40 - 1.0).abs() < 1e-12, "{total}");
}
