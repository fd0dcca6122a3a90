//! Telling a person how long work is getting on, on standard error.

use std::io::{self, Write};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use daybook::Progress;
use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A spinner, with a bar too if the stage has more than one unit.
fn style(total: u64) -> ProgressStyle {
    let meter = if total > 1 { " {wide_bar} {percent:>3}% {eta} left" } else { "" };
    ProgressStyle::with_template(&format!("{{spinner}} {{msg}}{meter}"))
        .expect("the template is well formed")
}

/// For a terminal: a bar that appears only if the work is not over at once.
pub fn under_a_bar<T>(work: impl FnOnce(Progress<'_>) -> T) -> T {
    const PATIENCE: Duration = Duration::from_millis(150);
    let bar = &ProgressBar::hidden().with_style(style(0));
    // Nothing is sent on this channel. It closes when the work ends, which wakes the waiting thread.
    let (working, finished) = mpsc::channel::<()>();
    let result = std::thread::scope(|scope| {
        scope.spawn(move || {
            if finished.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(100));
            }
        });
        let _working = working;
        work(&|stage, done, total| {
            if bar.message() != stage || bar.length() != Some(total) {
                bar.reset();
                bar.set_style(style(total));
                bar.set_message(stage.to_owned());
                bar.set_length(total);
            }
            bar.set_position(done);
            Ok(())
        })
    });
    bar.finish_and_clear();
    result
}

/// One stage of the work, from its first report.
struct Stage {
    name: String,
    begun: Instant,
    done_at_first: u64,
    next_line: Duration,
}

/// For a log: a line after two seconds of a stage, and again whenever its time has grown fourfold.
pub fn in_lines<T>(work: impl FnOnce(Progress<'_>) -> T) -> T {
    const PATIENCE: Duration = Duration::from_secs(2);
    let present: Mutex<Option<Stage>> = Mutex::new(None);
    work(&|name, done, total| {
        // If another thread is reporting, this report is not needed.
        let Ok(mut present) = present.try_lock() else { return Ok(()) };
        // Threads report out of order, so only a large step back means that a stage has begun again.
        present.take_if(|stage| stage.name != name || done < stage.done_at_first / 2);
        let stage = present.get_or_insert_with(|| Stage {
            name: name.to_owned(),
            begun: Instant::now(),
            done_at_first: done,
            next_line: PATIENCE,
        });
        let spent = stage.begun.elapsed();
        if spent > stage.next_line && (stage.done_at_first + 1..total).contains(&done) {
            stage.next_line = 4 * spent;
            let share = 100.0 * done as f64 / total as f64;
            let rest =
                spent.as_secs_f64() * (total - done) as f64 / (done - stage.done_at_first) as f64;
            let rest = HumanDuration(Duration::from_secs(rest.ceil().min(1e12) as u64));
            _ = writeln!(
                io::stderr(),
                "progress: {name}, {share:.1}%; at this rate the rest takes about {rest}"
            );
        }
        Ok(())
    })
}
