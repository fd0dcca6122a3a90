//! How much memory a run may take if it is not told.

mod cgroup;
mod slurm;

use std::path::Path;

use sysinfo::System;

/// Seven eighths of the least of these: the free memory, and each limit that is set on this process.
///
/// The last eighth is for all that a run holds beside its arrays.
pub(crate) fn spare_bytes() -> u64 {
    let limits = [
        free_bytes(),
        cgroup::limit(Path::new("/")),
        slurm::limit(|name| std::env::var(name).ok()),
        limit_on_address_space(),
    ];
    let least = limits.into_iter().flatten().min().unwrap_or(0);
    least / 8 * 7
}

/// The memory that the machine has free, if the system tells.
fn free_bytes() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory();
    Some(system.available_memory()).filter(|&bytes| bytes > 0)
}

/// The limit that `ulimit -v` sets.
#[cfg(unix)]
fn limit_on_address_space() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::As).current
}

#[cfg(not(unix))]
fn limit_on_address_space() -> Option<u64> {
    None
}
