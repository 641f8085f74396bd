//! A journal that names its fields, as the lines that `journalctl` prints by default.

use crate::journal_fields::{JournalFields, shows_journal_fields};

/// Rewrites `json`, `export` or `verbose` as `short-iso-precise`, piece by piece.
#[derive(Debug, Default)]
pub struct JournalLines(JournalFields);

impl JournalLines {
    /// `None` if the journal that begins with `start` already has a line for each entry.
    pub fn needed_for(start: &[u8]) -> Option<JournalLines> {
        // `json-pretty` begins with a brace, and any format may have a banner above it.
        start.split(|&b| b == b'\n').take(4).any(shows_journal_fields).then(JournalLines::default)
    }

    /// The entries that end in this piece, which must itself end at a line end.
    pub fn feed(&mut self, piece: &[u8]) -> Vec<u8> {
        let lines = piece.split_inclusive(|&b| b == b'\n');
        let entries = lines.filter_map(|line| self.0.read(line.trim_ascii_end(), 0));
        entries.flat_map(|entry| text(&entry)).collect()
    }

    /// The last entry, if nothing has ended it.
    pub fn finish(mut self) -> Vec<u8> {
        self.0.end().as_ref().map(text).unwrap_or_default()
    }
}

fn text(entry: &JournalFields) -> Vec<u8> {
    let lines = entry.envelopes().filter_map(|line| {
        let time = line.time?.timestamp().strftime("%Y-%m-%dT%H:%M:%S%.6f+00:00 ").to_string();
        let pid = if line.pid.is_empty() { Vec::new() } else { [b"[", line.pid, b"]"].concat() };
        Some(
            [time.as_bytes(), line.host, b" ", line.program, &pid, b": ", line.message, b"\n"]
                .concat(),
        )
    });
    lines.flatten().collect()
}
