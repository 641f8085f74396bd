//! Turns text as editors and shells save it into UTF-8 with LF or CRLF line ends.

use std::io::{self, BufRead, Read};

use memchr::memchr;

use crate::source::{ByteStream, read_buffered};

pub(crate) const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";

/// How much is looked at to recognise an encoding.
const SAMPLE_BYTES: usize = 512;

/// Text that has CRs but no LF this far is taken to end its lines with CR.
const LINE_END_SAMPLE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Wide {
    Utf16(fn([u8; 2]) -> u16),
    Utf32(fn([u8; 4]) -> u32),
}

impl Wide {
    fn of(head: &[u8]) -> Option<Self> {
        let (little, big) = (Self::Utf16(u16::from_le_bytes), Self::Utf16(u16::from_be_bytes));
        match head {
            [0xff, 0xfe, 0, 0, ..] => Some(Self::Utf32(u32::from_le_bytes)),
            [0, 0, 0xfe, 0xff, ..] => Some(Self::Utf32(u32::from_be_bytes)),
            [0xff, 0xfe, ..] => Some(little),
            [0xfe, 0xff, ..] => Some(big),
            _ if memchr(0, head).is_none() => None,
            _ if is_mostly_ascii(head, u16::from_le_bytes) => Some(little),
            _ if is_mostly_ascii(head, u16::from_be_bytes) => Some(big),
            _ => None,
        }
    }

    /// Appends the whole characters of `bytes` to `out`, and returns how many bytes those were.
    fn convert(self, bytes: &[u8], out: &mut String) -> usize {
        match self {
            Self::Utf16(unit) => {
                let mut units = bytes.as_chunks().0;
                if let [rest @ .., last] = units
                    && (0xd800..0xdc00).contains(&unit(*last))
                {
                    units = rest;
                }
                let characters = char::decode_utf16(units.iter().copied().map(unit));
                out.extend(
                    characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)),
                );
                units.len() * 2
            }
            Self::Utf32(unit) => {
                let units = bytes.as_chunks().0;
                out.extend(units.iter().map(|&bytes| {
                    char::from_u32(unit(bytes)).unwrap_or(char::REPLACEMENT_CHARACTER)
                }));
                units.len() * 4
            }
        }
    }
}

fn is_mostly_ascii(head: &[u8], unit: fn([u8; 2]) -> u16) -> bool {
    let units = head.as_chunks().0;
    let ascii = units.iter().filter(|&&bytes| matches!(unit(bytes), 9..=13 | 0x1b..=0x7e)).count();
    units.len() >= 2 && ascii * 4 >= units.len() * 3
}

pub(crate) fn is_text(head: &[u8]) -> bool {
    Wide::of(head).is_some() || !head.iter().any(|byte| matches!(byte, 0..=6 | 0x0e..=0x1a))
}

pub(crate) fn decode(mut source: ByteStream<'_>) -> ByteStream<'_> {
    if let Some(wide) = Wide::of(source.peek(SAMPLE_BYTES)) {
        source = ByteStream::new(Transcoded { source, wide, text: String::new(), start: 0 });
    }
    while source.peek(UTF8_BOM.len()) == UTF8_BOM {
        source.consume(UTF8_BOM.len());
    }
    if ends_lines_with_cr(&mut source) {
        source = ByteStream::buffered(CrAsLf(source));
    }
    source
}

fn ends_lines_with_cr(source: &mut ByteStream) -> bool {
    // Growing steps keep ordinary text from being copied for the look.
    [SAMPLE_BYTES, 32 << 10, LINE_END_SAMPLE_BYTES]
        .into_iter()
        .all(|size| memchr(b'\n', source.peek(size)).is_none())
        && memchr(b'\r', source.peek(LINE_END_SAMPLE_BYTES)).is_some()
}

struct Transcoded<'a> {
    source: ByteStream<'a>,
    wide: Wide,
    text: String,
    start: usize,
}

impl BufRead for Transcoded<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.start == self.text.len() {
            self.text.clear();
            self.start = 0;
            // Less than a character at the end is dropped: shells append a one-byte line end to UTF-16.
            match self.wide.convert(self.source.peek(32 << 10), &mut self.text) {
                0 => self.source.status()?,
                used => self.source.consume(used),
            }
        }
        Ok(&self.text.as_bytes()[self.start..])
    }

    fn consume(&mut self, count: usize) {
        self.start += count;
    }
}

impl Read for Transcoded<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        read_buffered(self, out)
    }
}

struct CrAsLf<'a>(ByteStream<'a>);

impl Read for CrAsLf<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(out)?;
        for byte in &mut out[..count] {
            *byte = if *byte == b'\r' { b'\n' } else { *byte };
        }
        Ok(count)
    }
}
