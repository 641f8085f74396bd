//! A cursor over lines that knows their indentation.

use memchr::memchr;

pub(super) struct Lines<'a> {
    text: &'a str,
    /// Where the current line starts and ends (before its line feed).
    pub(super) start: usize,
    end: usize,
    /// The first byte of the line that is still to be read.
    at: usize,
    pub(super) number: u32,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str, number: u32) -> Self {
        let mut lines = Self { text, start: 0, end: 0, at: 0, number };
        lines.load(0);
        lines
    }

    #[inline]
    fn load(&mut self, start: usize) {
        let bytes = self.text.as_bytes();
        self.start = start;
        self.at = start + leading_spaces(&bytes[start..]);
        self.end = memchr(b'\n', &bytes[self.at..]).map_or(bytes.len(), |found| self.at + found);
    }

    #[inline]
    pub(super) fn is_done(&self) -> bool {
        self.start == self.text.len()
    }

    pub(super) fn has_line_feed(&self) -> bool {
        self.end < self.text.len()
    }

    #[inline]
    pub(super) fn column(&self) -> usize {
        self.at - self.start
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..self.end]
    }

    /// The line from `column`, which must lie within its indentation.
    pub(super) fn after(&self, column: usize) -> &'a str {
        &self.text[self.start + column..self.end]
    }

    #[inline]
    pub(super) fn is_blank(&self) -> bool {
        self.at == self.end
    }

    /// Whether the cursor is at `indicator` followed by a space or the line's end.
    #[inline]
    pub(super) fn is_at(&self, indicator: u8) -> bool {
        match self.text.as_bytes()[self.at..self.end] {
            [first] | [first, b' ', ..] => first == indicator,
            _ => false,
        }
    }

    /// Whether there is a line, and it is indented further than `column`.
    #[inline]
    pub(super) fn is_deeper(&self, column: usize) -> bool {
        self.column() > column && !self.is_done()
    }

    /// Passes `count` bytes and the spaces after them.
    #[inline]
    pub(super) fn consume(&mut self, count: usize) {
        self.at += count;
        while self.at < self.end && self.text.as_bytes()[self.at] == b' ' {
            self.at += 1;
        }
    }

    #[inline]
    pub(super) fn next_line(&mut self) {
        self.number += u32::from(self.has_line_feed());
        self.load((self.end + 1).min(self.text.len()));
    }

    /// Goes to the next line that is not blank, and counts the blank ones.
    #[inline]
    pub(super) fn next_content(&mut self) -> usize {
        let mut blanks = 0;
        loop {
            self.next_line();
            if !self.is_blank() || self.is_done() {
                return blanks;
            }
            blanks += 1;
        }
    }

    /// Passes the value of a key at `column` by indentation alone.
    pub(super) fn skip_value(&mut self, column: usize) {
        let may_be_list = self.is_blank();
        self.next_content();
        while self.is_deeper(column) || (may_be_list && self.column() == column && self.is_at(b'-'))
        {
            self.next_content();
        }
    }
}

/// Counts eight bytes at a time: a third of such text is indentation.
#[inline]
pub(crate) fn leading_spaces(bytes: &[u8]) -> usize {
    let mut count = 0;
    while let Some(word) = bytes[count..].first_chunk() {
        let others = u64::from_le_bytes(*word) ^ u64::from_le_bytes([b' '; 8]);
        if others != 0 {
            return count + others.trailing_zeros() as usize / 8;
        }
        count += 8;
    }
    count + bytes[count..].iter().take_while(|&&byte| byte == b' ').count()
}
