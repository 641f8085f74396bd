//! One file, as the caller's function sees it.

use std::mem;
use std::sync::{Mutex, MutexGuard};

use crate::compression::{Compression, unpack};
use crate::ledger::{Ledger, lock};
use crate::limits::{size_limit, to_usize};
use crate::source::ByteStream;
use crate::{Cause, lines, text};

const HEAD_BYTES: usize = 64 << 10;

/// Workers take turns to hold more than this of a member, so that memory does not grow with the number of cores.
const LARGE_BYTES: usize = 16 << 20;

/// Where a member was found.
pub(crate) struct Origin {
    pub(crate) input: usize,
    pub(crate) path: String,
    /// Orders members of the same path.
    pub(crate) sequence: u64,
    /// Layers of archive and compression around it.
    pub(crate) depth: u32,
    pub(crate) is_loose: bool,
}

/// A file of an input.
///
/// Its content is decoded on first use: compression is undone, text with a byte-order mark becomes UTF-8 without
/// one, and CR becomes LF in text that has no LF. CRLF stays, and so do invalid bytes in text without a mark. Damaged
/// content ends early, and is listed as a problem.
pub struct Member<'a> {
    origin: &'a Origin,
    ledger: &'a Ledger<'a>,
    source: ByteStream<'a>,
    is_decoded: bool,
    /// Its decoder keeps much of what it has produced.
    has_large_window: bool,
    turn: Turn<'a>,
}

/// The right to hold a large member.
struct Turn<'a> {
    awaited: Option<&'a Mutex<()>>,
    _held: Option<MutexGuard<'a, ()>>,
}

impl Turn<'_> {
    fn wait_to_hold(&mut self, bytes: usize) {
        if let Some(turn) = self.awaited.take_if(|_| bytes >= LARGE_BYTES) {
            self._held = Some(lock(turn));
        }
    }
}

impl<'a> Member<'a> {
    pub(crate) fn new(
        origin: &'a Origin,
        source: ByteStream<'a>,
        ledger: &'a Ledger<'a>,
        turn: Option<&'a Mutex<()>>,
    ) -> Self {
        Self {
            origin,
            ledger,
            source,
            is_decoded: false,
            has_large_window: false,
            turn: Turn { awaited: turn, _held: None },
        }
    }

    /// The position of its input among those given.
    pub fn input(&self) -> usize {
        self.origin.input
    }

    /// Its path from the input's top, with `/` separators. That of a loose member is the input's, or `-`.
    pub fn path(&self) -> &str {
        &self.origin.path
    }

    /// Whether this is the input itself, rather than a file in a directory or archive.
    pub fn is_loose(&self) -> bool {
        self.origin.is_loose
    }

    /// Up to the first 64 KiB, which are not consumed.
    pub fn head(&mut self) -> &[u8] {
        self.peek(HEAD_BYTES)
    }

    /// Up to the first `count` bytes, which are not consumed. Use [`Member::whole`] for more than a few MiB.
    pub fn peek(&mut self, count: usize) -> &[u8] {
        self.decode();
        self.source.peek(count)
    }

    /// All the content, which is not consumed. Past the object size limit it is `None`, and the walk is incomplete.
    pub fn whole(&mut self) -> Option<&[u8]> {
        self.decode();
        let limit = self.ledger.budget.limits.object_bytes;
        let too_much = to_usize(limit).saturating_add(1);
        self.turn.wait_to_hold(self.source.peek(LARGE_BYTES.min(too_much)).len());
        let content = self.source.peek(too_much);
        if content.len() == too_much {
            self.ledger.lose(&self.origin.path, &size_limit("object size", limit));
            return None;
        }
        Some(content)
    }

    /// Consumes the content in order, in pieces that end with a line end, but for the last.
    ///
    /// A line past the line length limit loses its rest, which is listed as a problem.
    pub fn pieces(&mut self, each: impl FnMut(&[u8])) {
        let limit = self.ledger.budget.limits.line_bytes;
        if self.split(limit, each) {
            self.report(format!(
                "a line was shortened: it {}",
                size_limit("line length", limit as u64)
            ));
        }
    }

    /// Like [`Member::pieces`], but a line is cut only at the object size limit, which makes the walk incomplete.
    pub fn raw_pieces(&mut self, each: impl FnMut(&[u8])) {
        let limit = self.ledger.budget.limits.object_bytes;
        if self.split(to_usize(limit), each) {
            self.ledger.lose(&self.origin.path, &size_limit("object size", limit));
        }
    }

    /// Lists a problem of this member. The walk stays complete.
    pub fn report(&mut self, message: impl Into<String>) {
        self.ledger.note(&self.origin.path, message.into());
    }

    /// Lists a problem of this member that makes the walk incomplete.
    pub fn report_loss(&mut self, message: impl Into<String>) {
        self.ledger.lose_with(&self.origin.path, message.into());
    }

    fn split(&mut self, limit: usize, each: impl FnMut(&[u8])) -> bool {
        self.decode();
        let growing = |held, passed| {
            self.turn.wait_to_hold(if self.has_large_window { passed } else { held })
        };
        lines::split(&mut self.source, limit, growing, each)
    }

    fn decode(&mut self) {
        if !mem::replace(&mut self.is_decoded, true) {
            self.has_large_window = matches!(
                Compression::of(&mut self.source),
                Some(Compression::Xz | Compression::Zstd)
            );
            let packed = mem::replace(&mut self.source, ByteStream::Bytes(&[]));
            self.source = text::decode(unpack(packed, self.origin.depth, &self.ledger.budget).0);
        }
    }

    /// Lists the damage that reading has met.
    pub(crate) fn finish(mut self) {
        match self.source.status() {
            Ok(()) => {}
            // The input is whole: a collector that is interrupted leaves such files behind.
            Err(Cause::Cut) => {
                self.report("its compressed data is cut short; the readable part was used")
            }
            Err(Cause::Corrupt(detail)) => {
                self.report(format!("is damaged ({detail}); the readable part was used"))
            }
            Err(cause @ Cause::NotText) => self.report(cause.to_string()),
            Err(cause) => self.ledger.lose(&self.origin.path, &cause),
        }
    }
}
