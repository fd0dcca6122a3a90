//! The memory that Slurm has granted to a job. A cluster need not enforce it by a control group.

/// The bytes that this process may take, by the environment variables that `variable` looks up.
pub(super) fn limit(variable: impl Fn(&str) -> Option<String>) -> Option<u64> {
    // To Slurm, a size of 0 means all the memory of the node.
    let positive = |name: &str| variable(name)?.parse::<u64>().ok().filter(|&number| number > 0);

    // The other tasks on the node need the memory of their own processors.
    let processors =
        positive("SLURM_CPUS_PER_TASK").or_else(|| positive("SLURM_CPUS_ON_NODE")).unwrap_or(1);
    let of_processors = positive("SLURM_MEM_PER_CPU").map(|each| each.saturating_mul(processors));
    let mebibytes = [positive("SLURM_MEM_PER_NODE"), of_processors].into_iter().flatten().min()?;
    Some(mebibytes.saturating_mul(1 << 20))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The limit in MiB under `variables`, which are written as in a shell.
    fn limit_under(variables: &str) -> Option<u64> {
        let bytes = limit(|name| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(own, _)| own == name).map(|(_, value)| value.to_owned())
        });
        bytes.map(|bytes| bytes >> 20)
    }

    #[test]
    fn a_job_has_the_memory_of_its_node_or_of_its_processors() {
        for (variables, mebibytes) in [
            ("SLURM_MEM_PER_NODE=4096 SLURM_CPUS_ON_NODE=4", 4096),
            ("SLURM_MEM_PER_CPU=1024 SLURM_CPUS_ON_NODE=4", 4096),
            ("SLURM_MEM_PER_CPU=1024 SLURM_CPUS_ON_NODE=16 SLURM_CPUS_PER_TASK=4", 4096),
            ("SLURM_MEM_PER_CPU=1024", 1024),
            ("SLURM_MEM_PER_NODE=8192 SLURM_MEM_PER_CPU=1024 SLURM_CPUS_PER_TASK=2", 2048),
        ] {
            assert_eq!(limit_under(variables), Some(mebibytes), "{variables}");
        }
    }

    #[test]
    fn a_size_that_is_missing_zero_or_no_number_is_no_limit() {
        for variables in
            ["", "SLURM_CPUS_ON_NODE=4", "SLURM_MEM_PER_NODE=0", "SLURM_MEM_PER_CPU=lots"]
        {
            assert_eq!(limit_under(variables), None, "{variables}");
        }
    }

    #[test]
    fn a_vast_size_does_not_wrap_round_to_a_small_one() {
        let variables = "SLURM_MEM_PER_CPU=17592186044416 SLURM_CPUS_ON_NODE=1048576";
        assert_eq!(limit_under(variables), Some(u64::MAX >> 20));
    }
}
