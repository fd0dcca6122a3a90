//! Whether a workbook can be made, before it is begun.

use std::io;
use std::ops::Range;
use std::path::Path;

use super::contents::Workbook;
use crate::cell::Cell;
use crate::prose::grouped;
use crate::table::Table;

/// The most cells in a workbook, which is more than the largest census has.
pub const WORKBOOK_CELLS: u64 = 100_000_000;

/// Refuses a workbook that has too many cells, or whose sheets cannot fit in the folder `scratch`.
pub(crate) fn check_room(workbook: &Workbook<'_>, scratch: &Path) -> io::Result<()> {
    let cells: u64 =
        workbook.tables().map(|table| (table.len() * table.columns().len()) as u64).sum();
    if cells > WORKBOOK_CELLS {
        return Err(io::Error::other(format!(
            "it has {} cells, and the limit is {}",
            grouped(cells),
            grouped(WORKBOOK_CELLS)
        )));
    }
    let mut all_sheets = 0;
    let mut largest_sheet = 0;
    for table in workbook.tables() {
        for part in table.parts() {
            let bytes = scratch_bytes(table, part.rows);
            all_sheets += bytes;
            largest_sheet = bytes.max(largest_sheet);
        }
    }
    let room = Room::of(scratch);
    if all_sheets > room.free_bytes {
        return Err(io::Error::other(format!(
            "its sheets need about {} while it is made, and the disk has {}",
            in_kib(all_sheets),
            in_kib(room.free_bytes)
        )));
    }
    if largest_sheet > room.largest_file {
        return Err(io::Error::other(format!(
            "its largest sheet needs about {} while it is made, and the limit on a file's size is {}",
            in_kib(largest_sheet),
            in_kib(room.largest_file)
        )));
    }
    Ok(())
}

fn in_kib(bytes: u64) -> String {
    format!("{} KiB", grouped(bytes / 1024))
}

/// The size of a sheet before it is compressed, estimated from a few of its rows.
fn scratch_bytes(table: &Table<'_>, rows: Range<usize>) -> u64 {
    const SAMPLED_ROWS: usize = 64;
    const MARKUP_BYTES: usize = 30;
    let step = rows.len().div_ceil(SAMPLED_ROWS).max(1);
    let mut sampled_bytes = 0;
    for index in rows.step_by(step) {
        table.visit(index, &mut |cell| {
            if cell != Cell::Empty {
                sampled_bytes += MARKUP_BYTES + cell.to_string().len();
            }
        });
    }
    (sampled_bytes * step) as u64
}

/// How much can be written in a folder. A limit that is not known is `u64::MAX`.
struct Room {
    free_bytes: u64,
    /// The most bytes that this process may put in one file.
    largest_file: u64,
}

impl Room {
    #[cfg(unix)]
    fn of(folder: &Path) -> Room {
        use rustix::process::{Resource, getrlimit};
        let free_bytes = match rustix::fs::statvfs(folder) {
            // Some network disks report that they have no blocks at all.
            Ok(disk) if disk.f_blocks > 0 => disk.f_bavail.saturating_mul(disk.f_frsize),
            _ => u64::MAX,
        };
        Room { free_bytes, largest_file: getrlimit(Resource::Fsize).current.unwrap_or(u64::MAX) }
    }

    #[cfg(not(unix))]
    fn of(_: &Path) -> Room {
        Room { free_bytes: u64::MAX, largest_file: u64::MAX }
    }
}
