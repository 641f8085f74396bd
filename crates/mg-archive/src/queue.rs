//! The way from the reading thread to the workers, bounded in bytes.
//!
//! Content travels in a fixed number of recycled blocks. Small members share a block; a large one is a stream of
//! blocks to one worker. When no block is free, the reading thread runs a queued job itself.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::mem;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Condvar, Mutex, PoisonError};

use crate::ledger::lock;
use crate::limits::to_usize;
use crate::member::Origin;
use crate::source::{ByteStream, read_buffered};

const BLOCK_BYTES: usize = 512 << 10;
const QUEUE_BYTES: usize = 8 << 20;

/// Bounds for what takes no room in a block: empty members, and files that are yet to be opened.
const BATCH_MEMBERS: usize = 256;
const QUEUE_JOBS: usize = 256;

/// A member, and where it lies in a shared block.
type Slot = (Origin, Range<usize>);

pub(crate) enum Job<'a> {
    Batch(Block, Vec<Slot>),
    Stream(Origin, Blocks),
    /// A file on disk, and where to send it if it proves to be an archive.
    File(Origin, PathBuf, Sender<(String, PathBuf)>),
    Bytes(Origin, &'a [u8]),
}

#[derive(Default)]
pub(crate) struct Queue<'a> {
    state: Mutex<State<'a>>,
    changed: Condvar,
}

#[derive(Default)]
struct State<'a> {
    jobs: VecDeque<Job<'a>>,
    is_closed: bool,
}

impl<'a> Queue<'a> {
    /// Waits for the oldest job; `None` once the queue is closed and empty.
    pub(crate) fn next(&self) -> Option<Job<'a>> {
        let state = self
            .changed
            .wait_while(lock(&self.state), |state| state.jobs.is_empty() && !state.is_closed);
        state.unwrap_or_else(PoisonError::into_inner).jobs.pop_front()
    }

    fn push(&self, job: Job<'a>) {
        lock(&self.state).jobs.push_back(job);
        self.changed.notify_one();
    }

    /// The oldest job, if more than `kept` are waiting.
    fn beyond(&self, kept: usize) -> Option<Job<'a>> {
        let mut state = lock(&self.state);
        if state.jobs.len() > kept { state.jobs.pop_front() } else { None }
    }
}

/// A buffer that returns to the [`Feeder`] when dropped.
pub(crate) struct Block {
    bytes: Vec<u8>,
    filled: usize,
    home: Sender<Vec<u8>>,
}

impl Block {
    pub(crate) fn content(&self) -> &[u8] {
        &self.bytes[..self.filled]
    }

    /// Appends up to `count` bytes, and returns where they are.
    fn fill(&mut self, source: &mut ByteStream, count: usize) -> Range<usize> {
        let (start, end) = (self.filled, self.filled + count);
        while self.filled < end
            && let Ok(read @ 1..) = source.read(&mut self.bytes[self.filled..end])
        {
            self.filled += read;
        }
        start..self.filled
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        // The feeder is gone when the last jobs end.
        self.home.send(mem::take(&mut self.bytes)).ok();
    }
}

/// The content of a large member, as it arrives.
pub(crate) struct Blocks {
    arriving: Receiver<Block>,
    current: Option<Block>,
    start: usize,
}

impl BufRead for Blocks {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.current.as_ref().is_none_or(|block| self.start == block.filled) {
            // The feeder may need this block to send the next.
            self.current = None;
            self.current = self.arriving.recv().ok();
            self.start = 0;
        }
        Ok(self.current.as_ref().map_or(&[], |block| &block.content()[self.start..]))
    }

    fn consume(&mut self, count: usize) {
        self.start += count;
    }
}

impl Read for Blocks {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        read_buffered(self, out)
    }
}

/// The reading thread's end of the queue. Dropping it closes the queue.
pub(crate) struct Feeder<'q, 'a> {
    queue: &'q Queue<'a>,
    run: &'q dyn Fn(Job<'a>),
    batch: Option<(Block, Vec<Slot>)>,
    home: Sender<Vec<u8>>,
    returned: Receiver<Vec<u8>>,
    free: Vec<Vec<u8>>,
    allocated: usize,
}

impl<'q, 'a> Feeder<'q, 'a> {
    pub(crate) fn new(queue: &'q Queue<'a>, run: &'q dyn Fn(Job<'a>)) -> Self {
        let (home, returned) = channel();
        Self { queue, run, batch: None, home, returned, free: Vec::new(), allocated: 0 }
    }

    pub(crate) fn push(&mut self, job: Job<'a>) {
        self.queue.push(job);
        if let Some(job) = self.queue.beyond(QUEUE_JOBS) {
            (self.run)(job);
        }
    }

    /// Queues the content of `source`, which is at most `size` bytes.
    pub(crate) fn send(&mut self, origin: Origin, mut source: ByteStream, size: Option<u64>) {
        const SMALL: usize = 32 << 10;
        let size = size
            .map(to_usize)
            .or_else(|| Some(source.peek(SMALL).len()).filter(|&size| size < SMALL));
        match size {
            Some(size @ ..=BLOCK_BYTES) => self.add_to_batch(origin, &mut source, size),
            _ => self.stream(origin, &mut source),
        }
    }

    /// Queues the members that wait for their block to fill.
    pub(crate) fn flush(&mut self) {
        if let Some((block, members)) = self.batch.take() {
            self.push(Job::Batch(block, members));
        }
    }

    /// Runs jobs until none is waiting.
    pub(crate) fn help(&mut self) {
        while let Some(job) = self.queue.beyond(0) {
            (self.run)(job);
        }
    }

    fn add_to_batch(&mut self, origin: Origin, source: &mut ByteStream, size: usize) {
        if self.batch.as_ref().is_some_and(|(block, members)| {
            block.filled + size > BLOCK_BYTES || members.len() == BATCH_MEMBERS
        }) {
            self.flush();
        }
        let (mut block, mut members) =
            self.batch.take().unwrap_or_else(|| (self.block(0), Vec::new()));
        members.push((origin, block.fill(source, size)));
        self.batch = Some((block, members));
    }

    fn stream(&mut self, origin: Origin, source: &mut ByteStream) {
        let (sender, arriving) = channel();
        self.push(Job::Stream(origin, Blocks { arriving, current: None, start: 0 }));
        loop {
            // This stream is the newest job. Running it here would wait for blocks that only this thread can send.
            let mut block = self.block(1);
            let count = block.fill(source, BLOCK_BYTES).len();
            if count == 0 || sender.send(block).is_err() || count < BLOCK_BYTES {
                return;
            }
        }
    }

    /// An empty block. Until one is free, runs any jobs but the newest `kept`.
    fn block(&mut self, kept: usize) -> Block {
        loop {
            self.free.extend(self.returned.try_iter());
            if let Some(bytes) = self.free.pop() {
                return Block { bytes, filled: 0, home: self.home.clone() };
            }
            if self.allocated < QUEUE_BYTES {
                self.allocated += BLOCK_BYTES;
                self.free.push(vec![0; BLOCK_BYTES]);
            } else if let Some(job) = self.queue.beyond(kept) {
                (self.run)(job);
            } else {
                self.free.extend(self.returned.recv());
            }
        }
    }
}

impl Drop for Feeder<'_, '_> {
    fn drop(&mut self) {
        lock(&self.queue.state).is_closed = true;
        self.queue.changed.notify_all();
    }
}
