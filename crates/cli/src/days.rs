//! The option `--day`.

use std::ops::RangeInclusive;

/// No universe is listed or counted so far, and a longer batch is surely a slip.
const MOST_DAYS: u32 = 100;

/// One day, or a batch of them.
#[derive(Clone)]
pub struct DaySpan {
    first: u32,
    last: u32,
    /// Whether it was written as a range, even of one day.
    pub is_batch: bool,
}

impl DaySpan {
    pub fn numbers(&self) -> RangeInclusive<u32> {
        self.first..=self.last
    }
}

/// Reads a day, or a range of days such as `0..3`.
pub fn days(text: &str) -> Result<DaySpan, String> {
    let Some((first, last)) = text.split_once("..") else {
        let day = number(text)?;
        return Ok(DaySpan { first: day, last: day, is_batch: false });
    };
    let first = number(first)?;
    let last = number(last.trim_start_matches('='))?;
    if first > last {
        return Err(format!("the earlier day comes first: {last}..{first}"));
    }
    if last - first >= MOST_DAYS {
        return Err(format!("a batch has at most {MOST_DAYS} days"));
    }
    Ok(DaySpan { first, last, is_batch: true })
}

fn number(text: &str) -> Result<u32, &'static str> {
    text.trim().parse().map_err(|_| "give a day such as 3, or a batch such as 0..3")
}

/// Reads a day, for a command that has no batches.
pub fn day(text: &str) -> Result<u32, &'static str> {
    text.trim().parse().map_err(|_| "give one day, such as 3; it holds the earlier ones too")
}
