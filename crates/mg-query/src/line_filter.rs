//! `--grep` and `--grep-not`: only some of the lines that a query prints.

use std::io::{self, Write};

use regex::bytes::Regex;

use crate::error::Error;
use crate::source::Output;

/// Which of the printed lines to keep. The default keeps all.
#[derive(Clone, Debug, Default)]
pub struct LineFilter {
    /// A line must match this.
    pub keep: Option<Regex>,
    /// A line must not match this.
    pub drop: Option<Regex>,
}

impl LineFilter {
    /// Runs a query, and passes on the lines that are wanted.
    pub fn apply(
        &self,
        output: &mut Output,
        query: impl FnOnce(&mut Output) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.keep.is_none() && self.drop.is_none() {
            return query(output);
        }
        let mut text = Filtered { filter: self, out: output.text, line: Vec::new(), kept: 0 };
        let mut inner = Output { text: &mut text, notes: Vec::new() };
        let result = query(&mut inner);
        output.notes.append(&mut inner.notes);
        text.end_line()?;
        if text.kept == 0 && result.is_ok() {
            output.note("No line passes the filter.");
        }
        result
    }
}

struct Filtered<'a> {
    filter: &'a LineFilter,
    out: &'a mut dyn Write,
    /// What has been written of the current line.
    line: Vec<u8>,
    kept: u64,
}

impl Filtered<'_> {
    fn end_line(&mut self) -> io::Result<()> {
        let matches = |pattern: &Regex| pattern.is_match(self.line.trim_ascii_end());
        let LineFilter { keep, drop } = self.filter;
        if !self.line.is_empty() && keep.iter().all(matches) && !drop.iter().any(matches) {
            self.out.write_all(&self.line)?;
            self.kept += 1;
        }
        self.line.clear();
        Ok(())
    }
}

impl Write for Filtered<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(part);
            if part.ends_with(b"\n") {
                self.end_line()?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
