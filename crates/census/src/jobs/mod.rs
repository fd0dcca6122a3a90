//! Long runs as numbered jobs, which can be checkpointed, split into shards and merged.

pub(crate) mod as_text;
pub(crate) mod error;
pub(crate) mod ledger;
pub(crate) mod ledger_file;
pub(crate) mod question;
mod released;
pub(crate) mod shard;
pub(crate) mod task;
