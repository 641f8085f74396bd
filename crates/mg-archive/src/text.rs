//! Turns text as editors and shells save it into UTF-8 with LF or CRLF line ends.

use std::io::{self, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memchr;

use crate::Cause;
use crate::source::ByteStream;

/// How much is looked at to tell text from other data.
const SAMPLE_BYTES: usize = 512;

/// Text that has CRs but no LF this far is taken to end its lines with CR.
const LINE_END_SAMPLE_BYTES: usize = 1 << 20;

pub(crate) fn is_text(head: &[u8]) -> bool {
    Encoding::for_bom(head).is_some()
        || !head.iter().any(|byte| matches!(byte, 0..=6 | 0x0e..=0x1a))
}

pub(crate) fn decode(mut source: ByteStream<'_>) -> ByteStream<'_> {
    // Without a mark the decoder would change nothing, and would copy every byte of a gather once more.
    if Encoding::for_bom(source.peek(3)).is_some() {
        source = ByteStream::buffered(DecodeReaderBytesBuilder::new().build(source));
    }
    if has_nuls_between_letters(source.peek(SAMPLE_BYTES)) {
        return ByteStream::failed(Cause::NotText);
    }
    if ends_lines_with_cr(&mut source) {
        source = ByteStream::buffered(CrAsLf(source));
    }
    source
}

/// UTF-32 and UTF-16 without a mark look so. The NULs that a crash leaves in a log come in one run.
fn has_nuls_between_letters(head: &[u8]) -> bool {
    let letters = || head.windows(2).filter(|pair| matches!(pair, [b'\t'..=b'~', 0])).count();
    memchr(0, head).is_some() && letters() * 5 > head.len().max(10)
}

fn ends_lines_with_cr(source: &mut ByteStream) -> bool {
    // Growing steps keep ordinary text from being copied for the look.
    [SAMPLE_BYTES, 32 << 10, LINE_END_SAMPLE_BYTES]
        .into_iter()
        .all(|size| memchr(b'\n', source.peek(size)).is_none())
        && memchr(b'\r', source.peek(LINE_END_SAMPLE_BYTES)).is_some()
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
