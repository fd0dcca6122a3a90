//! Long runs as numbered jobs, which can be checkpointed, split into shards and merged.

mod corner;
mod format_1;
pub(crate) mod ledger;
pub(crate) mod ledger_file;
mod merge;
pub(crate) mod numbers;
pub(crate) mod plan;
pub(crate) mod schedule;
pub(crate) mod shard;
pub(crate) mod task;
