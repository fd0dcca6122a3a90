//! A run as the command that starts it.

use daybook::jobs::Task;
use daybook::{Method, Question, Universe};

/// The arguments of `daybook` that run the jobs.
pub fn words(task: &Task) -> String {
    let (words, universe) = match task {
        Task::Survey { day } => (format!("census --day {day} --recompute"), Universe::All),
        Task::Corner { day, universe, max_options } => {
            (format!("census --day {day} --max-options {max_options}"), *universe)
        }
        Task::Count(Question { subject, day, universe, is_misere, below, method }) => {
            let below =
                below.as_ref().map(|below| format!(" --below '{below}'")).unwrap_or_default();
            let method = match method {
                Method::Verified => "--verify".to_owned(),
                Method::Bounds { effort } => format!("--bounds --effort {effort}"),
                Method::Estimate { effort, seed } => {
                    format!("--estimate --effort {effort} --seed {seed}")
                }
                Method::Exact => "--recompute".to_owned(),
            };
            let misere = if *is_misere { " --misere" } else { "" };
            (format!("count {subject} --day {day}{below} {method}{misere}"), *universe)
        }
    };
    if universe == Universe::All { words } else { format!("{words} --universe {universe}") }
}
