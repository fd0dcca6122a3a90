//! A task as format 1 of a ledger spells it.
//!
//! A file's checksum is taken over its contents as these types write them. So the names and the order of
//! their variants and fields can never change, and no other code may depend on them.

use serde::{Deserialize, Serialize};

use super::task::Task;
use crate::question::{Method, Question, Subject};

/// The parameters of a task: under a key for a census or for misère play, and otherwise bare.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StoredTask {
    Census(Parameters),
    Misere(Parameters),
    #[serde(untagged)]
    Plain(Parameters),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Parameters {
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

impl From<&Question> for Parameters {
    fn from(question: &Question) -> Parameters {
        Parameters::Count {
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
            Task::Corner { day, universe, max_options } => StoredTask::Plain(Parameters::Corner {
                day: *day,
                universe: universe.to_string(),
                max_options: max_options.to_string(),
            }),
        }
    }
}

impl Parameters {
    fn task(self) -> Result<Task, String> {
        Ok(match self {
            Parameters::Corner { day, universe, max_options } => {
                Task::Corner { day, universe: universe.parse()?, max_options: max_options.parse()? }
            }
            Parameters::Count { subject, day, universe, below, method } => Task::Count(Question {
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
        const UNKNOWN: &str = "no run has this task";
        match stored {
            StoredTask::Plain(parameters) => parameters.task(),
            StoredTask::Misere(parameters) => match parameters.task()? {
                Task::Count(question) => Ok(Task::Count(Question { is_misere: true, ..question })),
                _ => Err(UNKNOWN.to_owned()),
            },
            StoredTask::Census(parameters) => match parameters.task()? {
                Task::Count(question)
                    if question == Question::new(Subject::Values, question.day) =>
                {
                    Ok(Task::Survey { day: question.day })
                }
                _ => Err(UNKNOWN.to_owned()),
            },
        }
    }
}
