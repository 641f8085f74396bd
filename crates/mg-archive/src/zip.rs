//! Goes through a zip from front to back, by its local headers.
//!
//! That also works on a pipe, inside another archive and on a zip that has lost its end, where libraries need to seek.
//! The central directory only confirms that the members were the ones it lists.

use std::io::{self, BufRead, Read};

use flate2::{Crc, CrcReader, Decompress};
use memchr::memmem;

use crate::Cause;
use crate::compression::{Compression, Inflate};
use crate::limits::{Budget, Expanded};
use crate::reader::{Archive, Reader};
use crate::source::{ByteStream, read_buffered};

const LOCAL: &[u8] = b"PK\x03\x04";
const CENTRAL: &[u8] = b"PK\x01\x02";
const DESCRIPTOR: &[u8] = b"PK\x07\x08";
const END: &[u8] = b"PK\x05\x06";
const END_64: &[u8] = b"PK\x06\x06";

const STORED: u64 = 0;
const DEFLATE: u64 = 8;

/// The little-endian number of `width` bytes at `at`.
fn number(bytes: &[u8], at: usize, width: usize) -> u64 {
    bytes.iter().skip(at).take(width).rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// The names of a set of entries, in constant memory and whatever their order.
#[derive(Default, PartialEq)]
struct Names(u64);

impl Names {
    fn add(&mut self, name: &[u8]) {
        let mut crc = Crc::new();
        // Some tools spell the separator differently in the two places.
        name.split(|byte| b"/\\".contains(byte)).for_each(|part| crc.update(part));
        self.0 = self.0.wrapping_add(1 << 32 | u64::from(crc.sum()));
    }
}

struct Entry {
    name: Vec<u8>,
    method: u64,
    is_encrypted: bool,
    /// The checksum and sizes follow the content.
    has_descriptor: bool,
    is_zip64: bool,
    crc: u64,
    packed_size: Option<u64>,
    size: Option<u64>,
}

impl Entry {
    fn read(source: &mut ByteStream) -> Result<Self, Cause> {
        let fixed = source.take_vec(30)?;
        let name = source.take_vec(number(&fixed, 26, 2) as usize)?;
        let extra = source.take_vec(number(&fixed, 28, 2) as usize)?;
        let (mut packed_size, mut size) = (number(&fixed, 18, 4), number(&fixed, 22, 4));
        let zip64 = zip64_field(&extra);
        let overflowed =
            [&mut size, &mut packed_size].into_iter().filter(|size| **size == u64::from(u32::MAX));
        for (index, size) in overflowed.enumerate() {
            *size = zip64.map_or(0, |field| number(field, index * 8, 8));
        }
        let flags = number(&fixed, 6, 2);
        let has_descriptor = flags & 8 != 0;
        Ok(Self {
            name,
            method: number(&fixed, 8, 2),
            is_encrypted: flags & 1 != 0,
            has_descriptor,
            is_zip64: zip64.is_some(),
            crc: number(&fixed, 14, 4),
            packed_size: (!has_descriptor || packed_size > 0).then_some(packed_size),
            size: (!has_descriptor).then_some(size),
        })
    }

    /// The decoder for `packed`, or why there is none.
    fn decode<'a>(
        &self,
        packed: impl BufRead + 'a,
        budget: &'a Budget<'a>,
    ) -> Result<ByteStream<'a>, Cause> {
        let compression = match self.method {
            _ if self.is_encrypted => return Err(Cause::Encrypted),
            STORED => return Ok(ByteStream::new(packed)),
            _ if self.packed_size == Some(0) => return Ok(ByteStream::Bytes(&[])),
            DEFLATE => {
                return Ok(ByteStream::buffered(Expanded(
                    Inflate::new(packed, Decompress::new(false)),
                    budget,
                )));
            }
            12 => Compression::Bzip2,
            93 => Compression::Zstd,
            95 => Compression::Xz,
            9 => return Err(Cause::Unsupported("a zip compressed with Deflate64".to_owned())),
            method => {
                return Err(Cause::Unsupported(format!("a zip with compression method {method}")));
            }
        };
        Ok(compression.decode(ByteStream::new(packed), budget))
    }

    /// The content's checksum, from the descriptor if there is one.
    fn read_crc(&self, source: &mut ByteStream) -> Result<u64, Cause> {
        if !self.has_descriptor {
            return Ok(self.crc);
        }
        if source.peek(4) == DESCRIPTOR {
            source.consume(4);
        }
        // Writers that learn of a large size too late use wide fields unannounced. The next signature tells.
        let next = source.peek(22);
        let is_signature = |at: usize| next.get(at..at + 2) == Some(b"PK");
        let is_wide =
            if is_signature(12) == is_signature(20) { self.is_zip64 } else { is_signature(20) };
        Ok(number(&source.take_vec(if is_wide { 20 } else { 12 })?, 0, 4))
    }
}

fn zip64_field(mut extra: &[u8]) -> Option<&[u8]> {
    loop {
        let (field, rest) = extra.split_at_checked(4 + number(extra, 2, 2) as usize)?;
        if number(field, 0, 2) == 1 {
            return Some(&field[4..]);
        }
        extra = rest;
    }
}

pub(crate) fn read(
    reader: &mut Reader,
    source: &mut ByteStream,
    archive: &Archive,
) -> Result<(), Cause> {
    let mut names = Names::default();
    let mut is_damaged = false;
    // A split zip starts with this mark. Its parts, joined, read like any zip.
    if source.peek(4) == DESCRIPTOR {
        source.consume(4);
    }
    loop {
        reader.run.ledger.budget.check()?;
        let outcome = match source.peek(4) {
            LOCAL => {
                let entry = Entry::read(source)?;
                names.add(&entry.name);
                member(reader, source, archive, &entry)
            }
            CENTRAL | END | END_64 => match read_directory(source)? == names || is_damaged {
                true => return source.drain(),
                false => {
                    return Err(Cause::corrupt("its members differ from its central directory"));
                }
            },
            [_, _, _, _] => Err(Cause::corrupt("a zip header is destroyed")),
            _ => return Err(source.shortfall()),
        };
        if let Err(cause) = outcome {
            if source.peek(1).is_empty() {
                return Err(source.shortfall());
            }
            reader.damage(archive, cause);
            is_damaged = true;
            if !skip_to(source, LOCAL) {
                return source.status();
            }
        }
    }
}

fn member(
    reader: &mut Reader,
    source: &mut ByteStream,
    archive: &Archive,
    entry: &Entry,
) -> Result<(), Cause> {
    let name = String::from_utf8_lossy(&entry.name);
    let is_file = !name.ends_with(['/', '\\']);
    let budget = &reader.run.ledger.budget;
    // Deflate shows where it ends. Anything else of unknown size ends at its descriptor.
    let must_decode = entry.packed_size.is_none() && entry.method == DEFLATE && !entry.is_encrypted;
    let mut packed = match entry.packed_size {
        Some(size) => ByteStream::new(source.part(size)),
        None if must_decode => ByteStream::new(&mut *source),
        None => ByteStream::new(UntilDescriptor { source, passed: 0, clear: 0 }),
    };
    let mut crc = None;
    let mut outcome = Ok(());
    match entry.decode(&mut packed, budget) {
        Err(cause) if is_file => reader.lose(archive.name, cause),
        Err(_) => {}
        Ok(mut content) => {
            let path = is_file.then(|| reader.admit(archive.prefix, &name)).flatten();
            if let Some(path) = path {
                let mut checked = CrcReader::new(content.part(entry.size.unwrap_or(u64::MAX)));
                reader.entry(path, archive.depth, ByteStream::buffered(&mut checked), entry.size);
                ByteStream::buffered(&mut checked).drain()?;
                crc = Some(u64::from(checked.crc().sum()));
            }
            if crc.is_some() || must_decode {
                outcome = content.drain();
            }
        }
    }
    if !must_decode {
        packed.drain()?;
    }
    drop(packed);
    outcome?;
    let expected = entry.read_crc(source)?;
    if crc.is_some_and(|crc| crc != expected) {
        return Err(Cause::corrupt("wrong checksum of a zip member"));
    }
    Ok(())
}

/// The names in the central directory, which must be whole.
fn read_directory(source: &mut ByteStream) -> Result<Names, Cause> {
    let mut names = Names::default();
    while source.peek(4) == CENTRAL {
        let fixed = source.take_vec(46)?;
        names.add(&source.take_vec(number(&fixed, 28, 2) as usize)?);
        source.skip(number(&fixed, 30, 2) + number(&fixed, 32, 2))?;
    }
    skip_to(source, END);
    source.skip(22)?;
    Ok(names)
}

/// Drops what comes before `signature`, and tells whether it came.
fn skip_to(source: &mut ByteStream, signature: &[u8]) -> bool {
    while source.peek(signature.len()) != signature {
        let bytes = source.available();
        if bytes.is_empty() {
            return false;
        }
        let step = clear_of(bytes, signature);
        source.consume(step);
    }
    true
}

/// How far it is to the next place, after the first byte, where `signature` may start.
fn clear_of(bytes: &[u8], signature: &[u8]) -> usize {
    1 + memmem::find(&bytes[1..], signature).unwrap_or(bytes.len().saturating_sub(signature.len()))
}

/// Content that ends at the first descriptor that states its size.
struct UntilDescriptor<'s, 'a> {
    source: &'s mut ByteStream<'a>,
    passed: u64,
    /// Bytes at hand that are known to be content.
    clear: usize,
}

impl BufRead for UntilDescriptor<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.clear == 0 {
            let next = self.source.peek(12);
            let is_end = match next.len() {
                12 => {
                    next.starts_with(DESCRIPTOR)
                        && number(next, 8, 4) == self.passed & u64::from(u32::MAX)
                }
                // The zip is cut, perhaps inside the descriptor.
                length => DESCRIPTOR.starts_with(&next[..length.min(DESCRIPTOR.len())]),
            };
            if !is_end {
                self.clear = clear_of(self.source.available(), DESCRIPTOR);
            }
        }
        Ok(&self.source.available()[..self.clear])
    }

    fn consume(&mut self, count: usize) {
        self.source.consume(count);
        self.passed += count as u64;
        self.clear -= count;
    }
}

impl Read for UntilDescriptor<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        read_buffered(self, out)
    }
}
