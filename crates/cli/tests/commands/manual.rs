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
                assert!(FILES.contains(&format!("`{column}`")), "{column} of {name}");
            }
        }
    }
}
