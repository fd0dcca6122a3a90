//! Ending cleanly while results are being written.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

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

/// What the handlers of the signals share with the rest of the process.
struct Flags {
    /// Whether a signal ends the process at once.
    is_idle: Arc<AtomicBool>,
    /// Whether a signal has come.
    stop: Arc<AtomicBool>,
    /// Which signal that was.
    signal: Arc<AtomicUsize>,
}

/// Runs `work`, which should wind up soon after its flag is set. A signal to end the process sets
/// the flag, and takes effect when `work` has returned.
pub fn deferred<T>(work: impl FnOnce(&'static AtomicBool) -> T) -> T {
    static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
        let flags = Flags { is_idle: Arc::default(), stop: Arc::default(), signal: Arc::default() };
        for signal in ENDINGS.into_iter().filter(|&signal| !is_ignored(signal)) {
            _ = flag::register_conditional_default(signal, flags.is_idle.clone());
            _ = flag::register_usize(signal, flags.signal.clone(), signal as usize);
            _ = flag::register(signal, flags.stop.clone());
        }
        flags
    });
    FLAGS.is_idle.store(false, SeqCst);
    let result = work(&FLAGS.stop);
    FLAGS.is_idle.store(true, SeqCst);
    if FLAGS.stop.load(SeqCst) {
        _ = signal_hook::low_level::emulate_default_handler(FLAGS.signal.load(SeqCst) as i32);
    }
    result
}

/// Whether the process was started to ignore `signal`, as by `nohup`.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call asks for a signal's action without changing it")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills in the old.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: i32) -> bool {
    false
}
