//! The limit on memory that Linux's control groups set, as containers, systemd and Slurm use them.
//!
//! The groups form a tree, which is mounted as a tree of folders. A process is bound by the limit of
//! its own group and by that of every ancestor. Slurm, for one, sets the limit on the group of a job
//! and runs each process some levels further down.

use std::fs;
use std::path::Path;

use procfs_core::process::MountInfo;
use procfs_core::{FromRead, ProcessCGroup, ProcessCGroups};

/// The two interfaces of control groups. A machine may have both mounted.
#[derive(Clone, Copy)]
enum CgroupVersion {
    /// Each controller, such as that of memory, has a tree of its own.
    One,
    /// All controllers share one tree.
    Two,
}

impl CgroupVersion {
    /// The version of a mounted tree, if it is one that can limit memory.
    fn of(mount: &MountInfo) -> Option<Self> {
        match mount.fs_type.as_str() {
            "cgroup" if mount.super_options.contains_key("memory") => Some(Self::One),
            "cgroup2" => Some(Self::Two),
            _ => None,
        }
    }

    /// Whether `group` lies in the tree of this version that can limit memory.
    fn holds(self, group: &ProcessCGroup) -> bool {
        match self {
            Self::One => group.controllers.iter().any(|controller| controller == "memory"),
            Self::Two => group.hierarchy == 0,
        }
    }

    /// The files of a group that may hold a limit in bytes.
    fn limit_files(self) -> &'static [&'static str] {
        match self {
            Self::One => &["memory.limit_in_bytes"],
            // Above `memory.high` a process is not killed, but is slowed almost to a halt.
            Self::Two => &["memory.max", "memory.high"],
        }
    }
}

/// The least limit in bytes that a control group sets on this process.
///
/// `root` is the folder that holds `proc` and the mounts. A system without those has no such limit.
pub(super) fn limit(root: &Path) -> Option<u64> {
    let ProcessCGroups(groups) = ProcessCGroups::from_file(root.join("proc/self/cgroup")).ok()?;
    // The path of any other mount may be something that is not text.
    let mounts = fs::read(root.join("proc/self/mountinfo")).ok()?;
    String::from_utf8_lossy(&mounts)
        .lines()
        .filter_map(|line| MountInfo::from_line(line).ok())
        .filter_map(|mount| limit_in_mount(root, &mount, &groups))
        .min()
}

/// The least limit that `mount` shows on one of the process's `groups` or on an ancestor of it.
fn limit_in_mount(root: &Path, mount: &MountInfo, groups: &[ProcessCGroup]) -> Option<u64> {
    let version = CgroupVersion::of(mount)?;
    let group = groups.iter().find(|group| version.holds(group))?;
    // A container mounts only the branch of the tree that starts at its own group.
    let within_mount = Path::new(&group.pathname).strip_prefix(&mount.root).ok()?;
    let top = root.join(mount.mount_point.strip_prefix("/").ok()?);

    let mut limits = Vec::new();
    for ancestor in within_mount.ancestors() {
        for file in version.limit_files() {
            limits.extend(read_bytes(&top.join(ancestor).join(file)));
        }
    }
    limits.into_iter().min()
}

/// The number in a file. Where no limit is set, the file is missing or says `max`.
fn read_bytes(file: &Path) -> Option<u64> {
    fs::read_to_string(file).ok()?.trim().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const DISK: &str = "22 1 8:1 / / rw,relatime shared:1 - ext4 /dev/sda1 rw\n";
    const VERSION_TWO: &str = "30 22 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw\n";
    const VERSION_ONE: &str = "\
        37 36 0:33 / /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu\n\
        40 36 0:36 / /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory\n\
        46 36 0:42 / /sys/fs/cgroup/unified rw - cgroup2 cgroup2 rw\n";

    /// The limit on a process in `groups`, on a system with `mounts` and these `files` in its trees.
    fn limit_on(groups: &str, mounts: &str, files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        write(&root.path().join("proc/self/cgroup"), groups);
        write(&root.path().join("proc/self/mountinfo"), &format!("{DISK}{mounts}"));
        for (name, text) in files {
            write(&root.path().join("sys/fs/cgroup").join(name), &format!("{text}\n"));
        }
        limit(root.path())
    }

    fn write(file: &Path, text: &str) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    #[test]
    fn the_least_limit_of_a_group_and_its_ancestors_holds() {
        let mut files = vec![
            ("slurm/memory.max", "9000"),
            ("slurm/job/memory.max", "4000"),
            ("slurm/job/task/memory.max", "max"),
            ("slurm/other-job/memory.max", "1000"),
        ];
        assert_eq!(limit_on("0::/slurm/job/task\n", VERSION_TWO, &files), Some(4000));
        files.push(("slurm/job/task/memory.high", "3000"));
        assert_eq!(limit_on("0::/slurm/job/task\n", VERSION_TWO, &files), Some(3000));
    }

    #[test]
    fn under_version_one_only_the_group_of_the_memory_controller_counts() {
        let groups = "5:cpu:/other\n4:memory:/job/step\n0::/\n";
        let files = [
            ("memory/memory.limit_in_bytes", "9223372036854771712"),
            ("memory/job/memory.limit_in_bytes", "4000"),
            ("memory/job/step/memory.limit_in_bytes", "9223372036854771712"),
            ("memory/other/memory.limit_in_bytes", "1000"),
        ];
        assert_eq!(limit_on(groups, VERSION_ONE, &files), Some(4000));
    }

    #[test]
    fn a_container_finds_its_limit_at_the_top_of_its_mount() {
        assert_eq!(limit_on("0::/\n", VERSION_TWO, &[("memory.max", "4000")]), Some(4000));

        let branch = "40 36 0:36 /docker/abc /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n";
        let files = [("memory/memory.limit_in_bytes", "4000")];
        assert_eq!(limit_on("4:memory:/docker/abc\n", branch, &files), Some(4000));
        assert_eq!(limit_on("4:memory:/docker/other\n", branch, &files), None);
    }

    #[test]
    fn a_system_that_sets_no_limit_or_has_no_groups_gives_none() {
        assert_eq!(limit_on("0::/user\n", VERSION_TWO, &[("user/memory.max", "max")]), None);
        assert_eq!(limit_on("", "not a mount\n", &[]), None);
        assert_eq!(limit(tempfile::tempdir().unwrap().path()), None);
    }
}
