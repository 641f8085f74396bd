//! Byte streams that can be looked into, and that hand over all good bytes before they fail.

use std::cell::RefCell;
use std::io::{self, BufRead, Read};
use std::mem;

use crate::Cause;
use crate::buffered::Buffered;
use crate::limits::to_usize;

/// A lookahead that grew beyond this goes back to the allocator.
const KEPT_BYTES: usize = 8 << 20;

thread_local! {
    // Fresh memory costs a page fault for every 4 KiB, so each thread reuses what it has touched.
    static LOOKAHEAD: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Bytes in memory or from a stream. A failure of the stream is kept, and repeated at its end.
pub(crate) enum ByteStream<'a> {
    Bytes(&'a [u8]),
    Stream(Stream<'a>),
}

pub(crate) struct Stream<'a> {
    inner: Box<dyn BufRead + 'a>,
    /// Bytes known to be in the buffer of `inner`. Asking it twice instead would double the cost with every layer.
    ready: usize,
    /// Bytes taken from `inner` for a peek; those before `start` are consumed.
    ahead: Vec<u8>,
    start: usize,
    end: Option<Result<(), Cause>>,
}

impl<'a> ByteStream<'a> {
    pub(crate) fn new(inner: impl BufRead + 'a) -> Self {
        Self::Stream(Stream::new(inner, None))
    }

    pub(crate) fn buffered(inner: impl Read + 'a) -> Self {
        Self::new(Buffered::new(inner))
    }

    pub(crate) fn failed(cause: Cause) -> Self {
        Self::Stream(Stream::new(io::empty(), Some(Err(cause))))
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

impl<'a> Stream<'a> {
    fn new(inner: impl BufRead + 'a, end: Option<Result<(), Cause>>) -> Self {
        Self { inner: Box::new(inner), ready: 0, ahead: Vec::new(), start: 0, end }
    }

    fn peek(&mut self, count: usize) -> &[u8] {
        self.load(count);
        if self.ready > 0 {
            self.inner.fill_buf().unwrap_or_default()
        } else {
            &self.ahead[self.start..]
        }
    }

    /// Gets `count` bytes at hand, copying them only if they span two reads.
    fn load(&mut self, count: usize) {
        while self.end.is_none() && self.at_hand() < count {
            let held = self.ahead.len() - self.start;
            self.ready = 0;
            match self.inner.fill_buf() {
                Ok([]) => self.end = Some(Ok(())),
                Ok(bytes) if held == 0 && bytes.len() >= count => self.ready = bytes.len(),
                Ok(bytes) => {
                    if self.ahead.capacity() == 0 {
                        self.ahead = LOOKAHEAD.take();
                    }
                    let step = bytes.len().min(count - held);
                    self.ahead.drain(..mem::take(&mut self.start));
                    append(&mut self.ahead, &bytes[..step], count);
                    self.inner.consume(step);
                }
                Err(error) => self.end = Some(Err(error.into())),
            }
        }
    }

    fn at_hand(&self) -> usize {
        self.ready + self.ahead.len() - self.start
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

impl Read for ByteStream<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Stream(stream) if stream.is_direct() && !out.is_empty() => {
                stream.ready = 0;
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

impl BufRead for ByteStream<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if let Self::Stream(stream) = self {
            stream.load(1);
            if stream.at_hand() == 0 {
                self.status()?;
            }
        }
        Ok(self.available())
    }

    fn consume(&mut self, count: usize) {
        match self {
            Self::Bytes(bytes) => *bytes = &bytes[count..],
            Self::Stream(stream) if stream.ready > 0 => {
                stream.ready -= count;
                stream.inner.consume(count);
            }
            Self::Stream(stream) => stream.start += count,
        }
    }
}

/// Appends to a buffer that will hold `most` bytes at most, without a last doubling that would copy nearly all of it.
pub(crate) fn append(buffer: &mut Vec<u8>, bytes: &[u8], most: usize) {
    let needed = buffer.len() + bytes.len();
    if needed > buffer.capacity() && needed > most / 4 {
        buffer.reserve_exact(most.max(needed) - buffer.len());
    }
    buffer.extend_from_slice(bytes);
}

/// `Read::read` for a type that is written as a `BufRead`.
pub(crate) fn read_buffered(from: &mut impl BufRead, out: &mut [u8]) -> io::Result<usize> {
    let count = from.fill_buf()?.read(out)?;
    from.consume(count);
    Ok(count)
}

/// See [`ByteStream::part`].
pub(crate) struct Part<'s, 'a> {
    source: &'s mut ByteStream<'a>,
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
