//! How much memory a run may take if it is not told.

use sysinfo::System;

/// Most of what is free, within the limits that a container or a cluster has set.
pub(crate) fn spare_bytes() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    let of_container = system.cgroup_limits().map(|limits| limits.total_memory);
    let of_slurm = std::env::var("SLURM_MEM_PER_NODE")
        .ok()
        .and_then(|mebibytes| mebibytes.parse::<u64>().ok());
    let limits = [
        Some(system.available_memory()),
        of_container,
        of_slurm.map(|size| size << 20),
        of_process(),
    ];
    limits.into_iter().flatten().filter(|&bytes| bytes > 0).min().map_or(0, |bytes| bytes / 8 * 7)
}

#[cfg(unix)]
fn of_process() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::As).current
}

#[cfg(not(unix))]
fn of_process() -> Option<u64> {
    None
}
