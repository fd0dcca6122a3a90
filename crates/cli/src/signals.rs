//! Ending cleanly while results are being written.

use std::sync::Arc;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::signal::*;
use signal_hook::flag;

#[cfg(unix)]
const ENDINGS: [i32; 3] = [SIGINT, SIGTERM, SIGHUP];
#[cfg(not(unix))]
const ENDINGS: [i32; 2] = [SIGINT, SIGTERM];

/// Has a write past the limit on a file's size fail with an error, rather than end the process
/// without a word.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = flag::register(SIGXFSZ, Arc::default());
}

struct Watch {
    /// Whether a signal ends the process at once.
    is_idle: Arc<AtomicBool>,
    stop: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

/// Runs `work`, which should wind up soon after its flag is set. A signal to end the process sets
/// the flag, and takes effect when `work` has returned.
pub fn deferred<T>(work: impl FnOnce(&'static AtomicBool) -> T) -> T {
    static WATCH: LazyLock<Watch> = LazyLock::new(|| {
        let watch = Watch { is_idle: Arc::default(), stop: Arc::default(), signal: Arc::default() };
        for signal in ENDINGS.into_iter().filter(|&signal| !is_ignored(signal)) {
            _ = flag::register_conditional_default(signal, watch.is_idle.clone());
            _ = flag::register_usize(signal, watch.signal.clone(), signal as usize);
            _ = flag::register(signal, watch.stop.clone());
        }
        watch
    });
    WATCH.is_idle.store(false, SeqCst);
    let result = work(&WATCH.stop);
    WATCH.is_idle.store(true, SeqCst);
    if WATCH.stop.load(SeqCst) {
        _ = signal_hook::low_level::emulate_default_handler(WATCH.signal.load(SeqCst) as i32);
    }
    result
}

/// Whether the process was started to ignore `signal`, as by `nohup`. Only Linux tells, so elsewhere
/// a hang-up is left as it is.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.map_or(![SIGINT, SIGTERM].contains(&signal), |mask| mask >> (signal - 1) & 1 == 1)
}
