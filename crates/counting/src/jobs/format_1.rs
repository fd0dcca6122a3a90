//! A task as format 1 of a ledger spells it.
//!
//! A file's checksum is taken over its contents as these types write them. So their names, and the
//! order of their fields, can never change, and no other code may depend on them.

use serde::{Deserialize, Serialize};

use super::task::Task;
use crate::question::{Method, Question, Subject};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StoredTask {
    Census(Plain),
    Misere(Plain),
    #[serde(untagged)]
    Plain(Plain),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Plain {
    Count {
        subject: String,
        day: u32,
        universe: String,
        below: Option<String>,
        method: StoredMethod,
    },
    Corner {
        day: u32,
        universe: String,
        max_options: String,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StoredMethod {
    Exact,
    Verified,
    Bounds { effort: u32 },
    Estimate { effort: u32, seed: u64 },
}

impl From<&Question> for Plain {
    fn from(question: &Question) -> Plain {
        Plain::Count {
            subject: question.subject.to_string(),
            day: question.day,
            universe: question.universe.to_string(),
            below: question.below.clone(),
            method: match question.method {
                Method::Exact => StoredMethod::Exact,
                Method::Verified => StoredMethod::Verified,
                Method::Bounds { effort } => StoredMethod::Bounds { effort },
                Method::Estimate { effort, seed } => StoredMethod::Estimate { effort, seed },
            },
        }
    }
}

impl From<&Task> for StoredTask {
    fn from(task: &Task) -> StoredTask {
        match task {
            Task::Count(question) if question.is_misere => StoredTask::Misere(question.into()),
            Task::Count(question) => StoredTask::Plain(question.into()),
            Task::Survey { day } => {
                StoredTask::Census((&Question::new(Subject::Values, *day)).into())
            }
            Task::Corner { day, universe, max_options } => StoredTask::Plain(Plain::Corner {
                day: *day,
                universe: universe.to_string(),
                max_options: max_options.to_string(),
            }),
        }
    }
}

impl Plain {
    fn task(self) -> Result<Task, String> {
        Ok(match self {
            Plain::Corner { day, universe, max_options } => {
                Task::Corner { day, universe: universe.parse()?, max_options: max_options.parse()? }
            }
            Plain::Count { subject, day, universe, below, method } => Task::Count(Question {
                universe: universe.parse()?,
                below,
                method: match method {
                    StoredMethod::Exact => Method::Exact,
                    StoredMethod::Verified => Method::Verified,
                    StoredMethod::Bounds { effort } => Method::Bounds { effort },
                    StoredMethod::Estimate { effort, seed } => Method::Estimate { effort, seed },
                },
                ..Question::new(subject.parse()?, day)
            }),
        })
    }
}

impl TryFrom<StoredTask> for Task {
    type Error = String;

    fn try_from(stored: StoredTask) -> Result<Task, String> {
        let unknown = || Err("no run has this task".to_owned());
        match stored {
            StoredTask::Plain(plain) => plain.task(),
            StoredTask::Misere(plain) => match plain.task()? {
                Task::Count(question) => Ok(Task::Count(Question { is_misere: true, ..question })),
                _ => unknown(),
            },
            StoredTask::Census(plain) => match plain.task()? {
                Task::Count(question)
                    if question == Question::new(Subject::Values, question.day) =>
                {
                    Ok(Task::Survey { day: question.day })
                }
                _ => unknown(),
            },
        }
    }
}
