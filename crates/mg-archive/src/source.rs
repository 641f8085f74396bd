//! Byte streams that can be looked into, and that hand over all good bytes before they fail.

use std::cell::RefCell;
use std::io::{self, BufRead, Read};
use std::mem;

use crate::Cause;
use crate::limits::to_usize;

const BUFFER_BYTES: usize = 64 << 10;

/// A read of this size goes straight to its destination.
const DIRECT_BYTES: usize = 8 << 10;

/// A lookahead that grew beyond this goes back to the allocator.
const KEPT_BYTES: usize = 8 << 20;

thread_local! {
    // Fresh memory costs a page fault for every 4 KiB, so each thread reuses what it has touched.
    static BUFFERS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
    static LOOKAHEAD: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Bytes in memory or from a stream. A failure of the stream is kept, and repeated at its end.
pub(crate) enum Source<'a> {
    Bytes(&'a [u8]),
    Stream(Stream<'a>),
}

pub(crate) struct Stream<'a> {
    inner: Box<dyn BufRead + 'a>,
    /// Bytes taken from `inner` for a peek; those before `start` are consumed.
    ahead: Vec<u8>,
    start: usize,
    end: Option<Result<(), Cause>>,
}

impl<'a> Source<'a> {
    pub(crate) fn new(inner: impl BufRead + 'a) -> Self {
        Self::Stream(Stream { inner: Box::new(inner), ahead: Vec::new(), start: 0, end: None })
    }

    pub(crate) fn buffered(inner: impl Read + 'a) -> Self {
        let buffer = BUFFERS.with_borrow_mut(Vec::pop).unwrap_or_else(|| vec![0; BUFFER_BYTES]);
        Self::new(Buffered { inner, buffer, start: 0, end: 0 })
    }

    pub(crate) fn failed(cause: Cause) -> Self {
        Self::Stream(Stream {
            inner: Box::new(io::empty()),
            ahead: Vec::new(),
            start: 0,
            end: Some(Err(cause)),
        })
    }

    /// The next `count` bytes, or all that are readable if those are fewer.
    pub(crate) fn peek(&mut self, count: usize) -> &[u8] {
        let bytes = match self {
            Self::Bytes(bytes) => *bytes,
            Self::Stream(stream) => stream.peek(count),
        };
        &bytes[..count.min(bytes.len())]
    }

    /// Whatever bytes are at hand; none only at the end or after a failure.
    pub(crate) fn available(&mut self) -> &[u8] {
        match self {
            Self::Bytes(bytes) => bytes,
            Self::Stream(stream) => stream.peek(1),
        }
    }

    /// The failure that reading or peeking has met.
    pub(crate) fn status(&self) -> Result<(), Cause> {
        match self {
            Self::Stream(Stream { end: Some(end), .. }) => end.clone(),
            _ => Ok(()),
        }
    }

    /// Why bytes that should have come did not.
    pub(crate) fn shortfall(&self) -> Cause {
        self.status().err().unwrap_or(Cause::Cut)
    }

    /// Takes exactly `count` bytes.
    pub(crate) fn take_vec(&mut self, count: usize) -> Result<Vec<u8>, Cause> {
        let bytes = self.peek(count).to_vec();
        self.consume(bytes.len());
        if bytes.len() == count { Ok(bytes) } else { Err(self.shortfall()) }
    }

    /// Drops exactly `count` bytes.
    pub(crate) fn skip(&mut self, mut count: u64) -> Result<(), Cause> {
        while count > 0 {
            let step = self.available().len().min(to_usize(count));
            if step == 0 {
                return Err(self.shortfall());
            }
            self.consume(step);
            count -= step as u64;
        }
        Ok(())
    }

    /// Reads to the end, which is where checksums are verified.
    pub(crate) fn drain(&mut self) -> Result<(), Cause> {
        self.skip(u64::MAX).or_else(|_| self.status())
    }

    /// The next `size` bytes as a stream that merely ends where this one fails: the failure is the container's to report.
    pub(crate) fn part(&mut self, size: u64) -> Part<'_, 'a> {
        Part { source: self, left: size }
    }
}

impl Stream<'_> {
    fn peek(&mut self, count: usize) -> &[u8] {
        while self.end.is_none() && self.ahead.len() - self.start < count {
            let held = self.ahead.len() - self.start;
            match self.inner.fill_buf() {
                Ok([]) => self.end = Some(Ok(())),
                // Asking again returns the same bytes, and satisfies the borrow checker.
                Ok(bytes) if held == 0 && bytes.len() >= count => {
                    return self.inner.fill_buf().unwrap_or_default();
                }
                Ok(bytes) => {
                    if self.ahead.capacity() == 0 {
                        self.ahead = LOOKAHEAD.take();
                    }
                    let step = bytes.len().min(count - held);
                    self.ahead.drain(..mem::take(&mut self.start));
                    self.ahead.extend_from_slice(&bytes[..step]);
                    self.inner.consume(step);
                }
                Err(error) => self.end = Some(Err(error.into())),
            }
        }
        &self.ahead[self.start..]
    }

    fn is_direct(&self) -> bool {
        self.end.is_none() && self.start == self.ahead.len()
    }
}

impl Drop for Stream<'_> {
    fn drop(&mut self) {
        LOOKAHEAD.with_borrow_mut(|spare| {
            if (spare.capacity()..=KEPT_BYTES).contains(&self.ahead.capacity()) {
                self.ahead.clear();
                mem::swap(spare, &mut self.ahead);
            }
        });
    }
}

impl Read for Source<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Stream(stream) if stream.is_direct() && !out.is_empty() => {
                stream.inner.read(out).map_err(|error| {
                    let cause = Cause::from(error);
                    stream.end = Some(Err(cause.clone()));
                    cause.into()
                })
            }
            _ => read_buffered(self, out),
        }
    }
}

impl BufRead for Source<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.available().is_empty() {
            self.status()?;
        }
        Ok(self.available())
    }

    fn consume(&mut self, count: usize) {
        match self {
            Self::Bytes(bytes) => *bytes = &bytes[count..],
            Self::Stream(stream) if stream.is_direct() => stream.inner.consume(count),
            Self::Stream(stream) => stream.start += count,
        }
    }
}

/// `Read::read` for a type that is written as a `BufRead`.
pub(crate) fn read_buffered(from: &mut impl BufRead, out: &mut [u8]) -> io::Result<usize> {
    let count = from.fill_buf()?.read(out)?;
    from.consume(count);
    Ok(count)
}

/// See [`Source::part`].
pub(crate) struct Part<'s, 'a> {
    source: &'s mut Source<'a>,
    left: u64,
}

impl Part<'_, '_> {
    /// Drops what was not read, and tells whether the whole part was there.
    pub(crate) fn finish(self) -> Result<(), Cause> {
        self.source.skip(self.left)
    }
}

impl Read for Part<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let room = out.len().min(to_usize(self.left));
        let count = if room == 0 { 0 } else { self.source.read(&mut out[..room]).unwrap_or(0) };
        self.left -= count as u64;
        Ok(count)
    }
}

impl BufRead for Part<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let bytes = if self.left == 0 { &[] } else { self.source.available() };
        Ok(&bytes[..bytes.len().min(to_usize(self.left))])
    }

    fn consume(&mut self, count: usize) {
        self.left -= count as u64;
        self.source.consume(count);
    }
}

/// A `BufReader` whose buffer is recycled.
struct Buffered<R> {
    inner: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
}

impl<R: Read> Read for Buffered<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.start == self.end && out.len() >= DIRECT_BYTES {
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
