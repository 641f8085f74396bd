//! Holds text from the moment it is read until its turn to be printed.
//!
//! Members arrive in any order and output has one order, so text must wait. What exceeds a fixed
//! amount of memory waits in a temporary file that has no name and vanishes with the process.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

const MEMORY_BYTES: usize = 32 << 20;

/// The store that all threads of a query share.
#[derive(Default)]
pub struct Spool {
    taken: AtomicUsize,
    file: Mutex<Option<File>>,
}

/// One stored piece of text.
pub(crate) enum SpooledText {
    Memory(Vec<u8>),
    File { offset: u64, length: usize },
}

impl Spool {
    pub(crate) fn store(&self, bytes: &[u8]) -> SpooledText {
        let fits = self.taken.fetch_add(bytes.len(), Relaxed) < MEMORY_BYTES;
        // Without room on disk, more memory is better than no answer.
        let spilled = if fits { None } else { self.spill(bytes).ok() };
        spilled.unwrap_or_else(|| SpooledText::Memory(bytes.to_vec()))
    }

    pub(crate) fn load<'a>(&self, piece: &'a SpooledText) -> io::Result<Cow<'a, [u8]>> {
        match *piece {
            SpooledText::Memory(ref bytes) => Ok(Cow::Borrowed(bytes)),
            SpooledText::File { offset, length } => {
                let mut file = lock(&self.file);
                let file = file.as_mut().ok_or(io::ErrorKind::NotFound)?;
                let mut bytes = vec![0; length];
                file.seek(SeekFrom::Start(offset))?;
                file.read_exact(&mut bytes)?;
                Ok(Cow::Owned(bytes))
            }
        }
    }

    fn spill(&self, bytes: &[u8]) -> io::Result<SpooledText> {
        let mut slot = lock(&self.file);
        let file = match &mut *slot {
            Some(file) => file,
            None => slot.insert(tempfile::tempfile()?),
        };
        let offset = file.seek(SeekFrom::End(0))?;
        file.write_all(bytes)?;
        Ok(SpooledText::File { offset, length: bytes.len() })
    }
}

/// A panic costs only its member, and leaves nothing here half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The first line of `text` without its line feed, and what follows it.
pub(crate) fn split_line(text: &[u8]) -> (&[u8], &[u8]) {
    match memchr::memchr(b'\n', text) {
        Some(end) => (&text[..end], &text[end + 1..]),
        None => (text, &[]),
    }
}

/// The lines of `text`, without their line feeds.
pub(crate) fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (line, rest) = (!text.is_empty()).then(|| split_line(text))?;
        text = rest;
        Some(line)
    })
}
