//! The manual against the product.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::Sandbox;

const FILES: &str = include_str!("../../../../docs/files.md");

#[test]
fn the_manual_lists_every_file_and_column() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 2 --names --xlsx --report --out 0");
    sandbox.stdout("essays --published-only --out 1");
    sandbox.stdout("census --day 4 --names --report --out 2");
    for folder in ["0", "1", "2"] {
        for name in sandbox.checksums(folder).into_keys() {
            assert!(FILES.contains(&format!("`{name}`")), "{name}");
            let text = if name.ends_with(".csv") {
                sandbox.read(&format!("{folder}/{name}"))
            } else {
                String::new()
            };
            for column in text.lines().take(1).flat_map(|header| header.split(',')) {
                let exact = column.trim_end_matches("_approx");
                assert!(FILES.contains(&format!("`{exact}`")), "{column} of {name}");
            }
        }
    }
}

/// The path and the text of the README and of each page of the manual.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let in_docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    (in_docs.chain(["README.md", "CHANGELOG.md"].map(|name| root.join(name))))
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

/// The commands of one block run in one folder, one after another.
#[cfg(unix)]
#[test]
fn the_examples_print_what_they_show() {
    let mut examples = 0;
    for (path, text) in pages() {
        for rest in text.split("```console\n$ ").skip(1) {
            let (block, _) = rest.split_once("```").unwrap();
            let sandbox = Sandbox::new();
            for command in block.split("\n$ ") {
                let (line, shown) = command.split_once('\n').unwrap_or((command, ""));
                let run = sandbox.shell(line);
                let printed = run.stdout + &run.stderr;
                assert_eq!(printed.trim_end(), shown.trim_end(), "{}: {line}", path.display());
                examples += 1;
            }
        }
    }
    assert!(examples > 40);
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, text) in pages() {
        for rest in text.split("](").skip(1) {
            let target = rest.split([')', '#']).next().unwrap();
            let is_there = target.starts_with("http") || path.with_file_name(target).exists();
            assert!(is_there, "{} links to {target}", path.display());
        }
    }
}

#[test]
fn the_manual_lists_every_field() {
    let page = include_str!("../../../../docs/calculator.md");
    for field in daybook::Field::ALL {
        assert!(page.contains(&format!("`{}`", field.name())), "{}", field.name());
    }
}
