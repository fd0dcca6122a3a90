//! The option `--day`.

use std::ops::RangeInclusive;

/// One day, or a batch of them.
#[derive(Clone)]
pub struct Days {
    pub range: RangeInclusive<u32>,
    pub is_batch: bool,
}

pub fn days(text: &str) -> Result<Days, String> {
    let day = |text: &str| {
        text.trim().parse::<u32>().map_err(|_| "give a day such as 3, or a batch such as 0..3")
    };
    let Some((first, last)) = text.split_once("..") else {
        return Ok(Days { range: day(text)?..=day(text)?, is_batch: false });
    };
    let (first, last) = (day(first)?, day(last.trim_start_matches('='))?);
    if first > last {
        return Err(format!("the earlier day comes first: {last}..{first}"));
    }
    Ok(Days { range: first..=last, is_batch: true })
}

/// For a command that has no batches.
pub fn day(text: &str) -> Result<u32, &'static str> {
    text.trim().parse().map_err(|_| "give one day, such as 3; it holds the earlier ones too")
}
