//! A log entry with its continuation lines, and the lines that are kept from it.

use std::borrow::Cow;
use std::time::Duration;

use crate::envelope::Envelope;
use crate::header::{Header, Level};
use crate::time::Time;

/// A longer entry, such as a dump of all goroutines, is read as several.
const MOST_LINES: usize = 40;
/// The lines of one entry are written at once.
const SAME_WRITE: Duration = Duration::from_secs(1);

/// A line that was kept as evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Its number in the file, from 1.
    pub number: u64,
    /// When it was written.
    pub time: Time,
    /// The line without its envelope. A very long one is cut between words.
    pub text: String,
}

impl Line {
    pub(crate) const EMPTY: Line = Line { number: 0, time: Time::UNDATED, text: String::new() };
}

/// One entry. Its buffers are reused, so that reading a log allocates next to nothing.
#[derive(Debug)]
pub(crate) struct Record {
    pub(crate) time: Time,
    pub(crate) header: Option<Header>,
    /// The lines, joined by `\n`.
    pub(crate) text: Vec<u8>,
    /// Where each line starts in `text`, and its number in the file.
    starts: Vec<(usize, u64)>,
}

impl Default for Record {
    fn default() -> Record {
        Record { time: Time::UNDATED, header: None, text: vec![], starts: vec![] }
    }
}

impl Record {
    pub(crate) fn begin(
        &mut self,
        line: &Envelope,
        header: Option<Header>,
        time: Time,
        number: u64,
    ) {
        self.text.clear();
        self.text.extend_from_slice(line.message);
        self.starts.clear();
        self.starts.push((0, number));
        (self.time, self.header) = (time, header);
    }

    /// Adds `line` if it goes on with this entry.
    pub(crate) fn extend(
        &mut self,
        line: &Envelope,
        header: Option<Header>,
        time: Time,
        number: u64,
    ) -> bool {
        if self.is_empty() || self.starts.len() >= MOST_LINES {
            return false;
        }
        let indented = line.message.first().is_none_or(u8::is_ascii_whitespace);
        let open = header.is_none() && (self.header.is_some() || indented);
        if !open || time.since(self.time) > SAME_WRITE {
            return false;
        }
        self.text.push(b'\n');
        self.starts.push((self.text.len(), number));
        self.text.extend_from_slice(line.message);
        true
    }

    pub(crate) fn clear(&mut self) {
        self.starts.clear();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }

    pub(crate) fn level(&self) -> Level {
        Level::judge(self.header, &self.text)
    }

    /// Where the message starts, behind the header.
    pub(crate) fn body(&self) -> usize {
        self.header.map_or(0, |header| header.body)
    }

    pub(crate) fn line_count(&self) -> usize {
        self.starts.len()
    }

    /// Which of its lines holds this offset of the text.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        self.starts.partition_point(|&(start, _)| start <= offset).saturating_sub(1)
    }

    /// One of its lines, cut to about `most` bytes.
    pub(crate) fn line(&self, index: usize, most: usize) -> Line {
        let mut line = Line::EMPTY;
        self.overwrite(&mut line, index, most);
        line
    }

    /// The same in the memory of an older line, where only the latest of many is kept.
    pub(crate) fn overwrite(&self, line: &mut Line, index: usize, most: usize) {
        let (start, number) = self.starts[index];
        let end = self.starts.get(index + 1).map_or(self.text.len(), |next| next.0);
        (line.number, line.time) = (number, self.time);
        cut(self.text[start..end].trim_ascii_end(), most).as_ref().clone_into(&mut line.text);
    }
}

/// Cuts between words, because half of a credential would no longer be recognised and masked.
pub(crate) fn cut(text: &[u8], most: usize) -> Cow<'_, str> {
    let end = match text.get(..=most) {
        Some(head) => {
            head.iter().rposition(|b| matches!(b, b' ' | b',' | b'\t')).unwrap_or(most.min(12))
        }
        None => text.len(),
    };
    encoding_rs::UTF_8.decode_without_bom_handling(&text[..end]).0
}
