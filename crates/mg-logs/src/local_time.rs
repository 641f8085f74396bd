//! Finds the zone of a journal that was printed in local time.
//!
//! `journalctl` prints times in the zone of whoever calls it, and by default does not say which.
//! The programs in it write headers of their own, in UTC, so the difference is that zone.

use crate::header::Header;
use crate::journal::JournalLine;

/// Every zone is a whole number of quarter hours from UTC, and at most 14 hours.
const ZONE_STEP: i64 = 15 * 60;
const FARTHEST_ZONE: i64 = 14 * 3600;
/// The journal takes a line at most so many seconds after it was written.
const LONGEST_DELAY: i64 = 5;
const SAMPLED_HEADERS: usize = 25;

/// The seconds by which the times of these lines are ahead of UTC. `None` if they do not tell.
pub(crate) fn offset(lines: &[u8]) -> Option<i64> {
    let lines = lines.split(|&b| b == b'\n').map(<[u8]>::trim_ascii).filter_map(JournalLine::read);
    let mut offsets: Vec<i64> = lines.filter_map(offset_of).take(SAMPLED_HEADERS).collect();
    offsets.sort_unstable();
    offsets.get(offsets.len() / 2).copied()
}

fn offset_of(line: JournalLine) -> Option<i64> {
    if line.has_zone {
        return Some(0);
    }
    let own = Header::read(line.message)?.time(line.message)?;
    let ahead = line.time?.seconds_ahead_of(own);
    let zone = (ahead + ZONE_STEP / 2).div_euclid(ZONE_STEP) * ZONE_STEP;
    // Any other difference is a line that was held back, or one that quotes an older log.
    Some(if (ahead - zone).abs() <= LONGEST_DELAY && zone.abs() <= FARTHEST_ZONE {
        zone
    } else {
        0
    })
}
