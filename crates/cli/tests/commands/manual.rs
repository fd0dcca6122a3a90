//! The manual against the product.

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

/// Every command of these pages, with what it is shown to print.
#[cfg(unix)]
#[test]
fn the_examples_print_what_they_show() {
    let pages = [
        include_str!("../../../../docs/tutorial.md"),
        include_str!("../../../../docs/censuses.md"),
        include_str!("../../../../docs/groups.md"),
        include_str!("../../../../docs/questions.md"),
    ];
    let blocks = pages.iter().flat_map(|page| page.split("```console\n").skip(1));
    let commands: Vec<_> =
        blocks.flat_map(|block| block.split("```").next().unwrap()[2..].split("\n$ ")).collect();
    assert!(commands.len() > 6);
    for command in commands {
        let (line, shown) = command.split_once('\n').unwrap_or((command, ""));
        let run = Sandbox::new().shell(line);
        assert_eq!((run.stdout + &run.stderr).trim_end(), shown.trim_end(), "{line}");
    }
}

#[test]
fn the_manual_lists_every_field() {
    let page = include_str!("../../../../docs/calculator.md");
    for field in daybook::Field::ALL {
        assert!(page.contains(&format!("`{}`", field.name())), "{}", field.name());
    }
}
