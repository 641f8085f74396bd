//! Regroups a stream into pieces that end at line ends, copying only the lines that straddle two reads.

use std::io::BufRead;

use memchr::{memchr, memrchr};

use crate::source::{ByteStream, append};

/// Small enough to stay in cache while the consumer goes over it several times.
const PIECE_BYTES: usize = 256 << 10;

/// Passes all of `source` to `each`, keeping `limit` bytes of a line at most. Tells whether a line was cut.
///
/// Before each step, `growing` learns the bytes held of an unfinished line, and the bytes read so far.
pub(crate) fn split(
    source: &mut ByteStream,
    limit: usize,
    mut growing: impl FnMut(usize, usize),
    mut each: impl FnMut(&[u8]),
) -> bool {
    let limit = limit.max(1);
    let mut unfinished = Vec::new();
    let mut was_cut = false;
    // No line that ends inside a window this small can be too long.
    let window_bytes = PIECE_BYTES.min(limit.saturating_add(1));
    let mut passed = 0;
    loop {
        growing(unfinished.len(), passed);
        let bytes = source.available();
        let window = &bytes[..bytes.len().min(window_bytes)];
        if window.is_empty() {
            break;
        }
        let used = if unfinished.is_empty()
            && let Some(last) = memrchr(b'\n', window)
        {
            each(&window[..=last]);
            last + 1
        } else {
            let end = memchr(b'\n', window);
            let rest = &window[..end.unwrap_or(window.len())];
            let kept = rest.len().min(limit - unfinished.len());
            was_cut |= kept < rest.len();
            append(&mut unfinished, &rest[..kept], limit.saturating_add(1));
            if end.is_some() {
                unfinished.push(b'\n');
                each(&unfinished);
                unfinished.clear();
            }
            rest.len() + usize::from(end.is_some())
        };
        source.consume(used);
        passed = used.saturating_add(passed);
    }
    if !unfinished.is_empty() {
        each(&unfinished);
    }
    was_cut
}
