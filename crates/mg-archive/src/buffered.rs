//! A `BufReader` whose buffer is neither allocated nor zeroed for each of thousands of files.

use std::cell::RefCell;
use std::io::{self, BufRead, Read};
use std::mem;

use crate::source::read_buffered;

/// Only a read of this size goes straight to its destination. Inflating copies its window at every
/// read, so a smaller one costs more than buffering it.
const BUFFER_BYTES: usize = 128 << 10;

thread_local! {
    static BUFFERS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

pub(crate) struct Buffered<R> {
    inner: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
}

impl<R> Buffered<R> {
    pub(crate) fn new(inner: R) -> Self {
        let buffer = BUFFERS.with_borrow_mut(Vec::pop).unwrap_or_else(|| vec![0; BUFFER_BYTES]);
        Self { inner, buffer, start: 0, end: 0 }
    }
}

impl<R: Read> Read for Buffered<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.start == self.end && out.len() >= BUFFER_BYTES {
            return self.inner.read(out);
        }
        read_buffered(self, out)
    }
}

impl<R: Read> BufRead for Buffered<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.start == self.end {
            (self.start, self.end) = (0, self.inner.read(&mut self.buffer)?);
        }
        Ok(&self.buffer[self.start..self.end])
    }

    fn consume(&mut self, count: usize) {
        self.start += count;
    }
}

impl<R> Drop for Buffered<R> {
    fn drop(&mut self) {
        BUFFERS.with_borrow_mut(|spare| spare.push(mem::take(&mut self.buffer)));
    }
}
