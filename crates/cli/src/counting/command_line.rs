//! A run as the command that starts it.

use census::Universe;
use census::counting::{Method, Question, Task};

/// The arguments of `daybook` that run `task`.
pub fn words(task: &Task) -> String {
    let (words, universe) = match task {
        Task::Corner { day, universe, max_options } => {
            (format!("census --day {day} --max-options {max_options}"), *universe)
        }
        Task::Count(Question { subject, day, universe, below, method }) => {
            let below =
                below.as_ref().map(|below| format!(" --below '{below}'")).unwrap_or_default();
            let method = match method {
                Method::Verified => "--verify".to_owned(),
                Method::Bounds { effort } => format!("--bounds --effort {effort}"),
                Method::Estimate { effort, seed } => {
                    format!("--estimate --effort {effort} --seed {seed}")
                }
                _ => "--recompute".to_owned(),
            };
            (format!("count {subject} --day {day}{below} {method}"), *universe)
        }
    };
    if universe == Universe::All { words } else { format!("{words} --universe {universe}") }
}
