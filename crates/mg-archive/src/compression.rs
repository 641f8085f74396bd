//! Undoes gzip, xz, zstd and bzip2.

use std::io::{self, BufRead, BufReader, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

use bzip2::bufread::BzDecoder;
use flate2::{Decompress, FlushDecompress, Status};
use zstd::zstd_safe::zstd_sys::ZSTD_ErrorCode::{
    ZSTD_error_checksum_wrong, ZSTD_error_frameParameter_windowTooLarge, ZSTD_error_prefix_unknown,
};

use crate::Cause;
use crate::limits::{Budget, Expanded, size_limit};
use crate::source::{ByteStream, read_buffered};

const GZIP_MAGIC: &[u8] = b"\x1f\x8b\x08";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Compression {
    Gzip,
    Xz,
    Zstd,
    Bzip2,
}

impl Compression {
    pub(crate) fn of(source: &mut ByteStream) -> Option<Self> {
        match source.peek(10) {
            head if head.starts_with(GZIP_MAGIC) => Some(Self::Gzip),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Some(Self::Xz),
            // Parallel compressors start with a skippable frame.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Some(Self::Zstd),
            [b'B', b'Z', b'h', b'1'..=b'9', rest @ ..]
                if b"1AY&SY".starts_with(rest) || rest == b"\x17rE8P\x90" =>
            {
                Some(Self::Bzip2)
            }
            _ => None,
        }
    }

    pub(crate) fn decode<'a>(
        self,
        packed: ByteStream<'a>,
        budget: &'a Budget<'a>,
    ) -> ByteStream<'a> {
        let memory = budget.limits.decoder_bytes;
        let decoder: Box<dyn Read + 'a> = match self {
            Self::Gzip => {
                return ByteStream::buffered(Expanded(
                    Gzip(Inflate::new(packed, gzip_state())),
                    budget,
                ));
            }
            Self::Xz => {
                // The decoder counts its small tables too; the limit is meant for the window.
                let kib = u32::try_from(memory / 1024 + 1024).unwrap_or(u32::MAX);
                Box::new(lzma_rust2::XzReader::new_mem_limit(packed, true, kib))
            }
            Self::Zstd | Self::Bzip2 => match Decoder::start(self, packed, memory) {
                Ok(decoder) => {
                    Box::new(Streams { decoder: Some(decoder), compression: self, memory })
                }
                Err(error) => return ByteStream::failed(error.into()),
            },
        };
        let decoder = BufReader::with_capacity(16 << 10, decoder);
        ByteStream::buffered(Expanded(Stepwise { decoder, memory }, budget))
    }
}

/// Undoes every layer of compression, and returns the content with its depth.
pub(crate) fn unpack<'a>(
    mut source: ByteStream<'a>,
    mut depth: u32,
    budget: &'a Budget<'a>,
) -> (ByteStream<'a>, u32) {
    while let Some(compression) = Compression::of(&mut source) {
        match budget.limits.deeper(depth) {
            Ok(deeper) => depth = deeper,
            Err(cause) => return (ByteStream::failed(cause), depth),
        }
        source = compression.decode(source, budget);
    }
    (source, depth)
}

/// The decoder of one zstd or bzip2 stream.
enum Decoder<'a> {
    Zstd(zstd::Decoder<'static, ByteStream<'a>>),
    Bzip2(BzDecoder<ByteStream<'a>>),
}

impl<'a> Decoder<'a> {
    fn start(compression: Compression, packed: ByteStream<'a>, memory: u64) -> io::Result<Self> {
        if compression == Compression::Bzip2 {
            return Ok(Self::Bzip2(BzDecoder::new(packed)));
        }
        let mut decoder = zstd::Decoder::with_buffer(packed)?.single_frame();
        let widest = if usize::BITS < 64 { 30 } else { 31 };
        decoder.window_log_max(memory.max(1).ilog2().clamp(10, widest))?;
        Ok(Self::Zstd(decoder))
    }
}

/// Any number of zstd or bzip2 streams. The libraries' own readers of several take padding for damage.
struct Streams<'a> {
    decoder: Option<Decoder<'a>>,
    compression: Compression,
    memory: u64,
}

impl Read for Streams<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = match &mut self.decoder {
                Some(Decoder::Zstd(decoder)) => decoder.read(out)?,
                Some(Decoder::Bzip2(decoder)) => decoder.read(out)?,
                None => 0,
            };
            let mut packed = match self.decoder.take_if(|_| count == 0) {
                Some(Decoder::Zstd(decoder)) => decoder.finish(),
                Some(Decoder::Bzip2(decoder)) => decoder.into_inner(),
                None => return Ok(count),
            };
            if has_more_than_padding(&mut packed)? {
                self.decoder = Some(Decoder::start(self.compression, packed, self.memory)?);
            }
        }
    }
}

/// Skips the zeros with which tapes, block devices and `bsdtar` on a pipe pad a stream.
fn has_more_than_padding(packed: &mut ByteStream) -> Result<bool, Cause> {
    while let zeros @ 1.. = packed.available().iter().take_while(|&&byte| byte == 0).count() {
        packed.consume(zeros);
    }
    if packed.available().is_empty() { packed.status().map(|()| false) } else { Ok(true) }
}

/// Runs a decoder in small, fixed steps, because these drop the output of the call in which they fail.
struct Stepwise<R> {
    decoder: BufReader<R>,
    memory: u64,
}

impl<R: Read> Read for Stepwise<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let outcome = catch_unwind(AssertUnwindSafe(|| read_buffered(&mut self.decoder, out)));
        let outcome = outcome.unwrap_or_else(|_| Err(Cause::corrupt("the decoder gave up").into()));
        outcome.map_err(|error| self.reword(error))
    }
}

impl<R> Stepwise<R> {
    /// zstd is built without the texts of its errors.
    fn reword(&self, error: io::Error) -> io::Error {
        let too_wide = || size_limit("decoder memory", self.memory).into();
        match error.get_ref().and_then(|inner| inner.downcast_ref::<zstd::Error>()) {
            Some(zstd) if zstd.is(ZSTD_error_frameParameter_windowTooLarge) => too_wide(),
            Some(zstd) if zstd.is(ZSTD_error_checksum_wrong) => {
                Cause::corrupt("wrong zstd checksum, so any of its content may be altered").into()
            }
            Some(zstd) if zstd.is(ZSTD_error_prefix_unknown) => {
                Cause::corrupt("other data follows the zstd stream").into()
            }
            Some(_) => Cause::corrupt("invalid compressed data").into(),
            None if error.kind() == io::ErrorKind::OutOfMemory => too_wide(),
            None => error,
        }
    }
}

/// One deflate stream. Unlike flate2's readers, it hands over what it decoded before an error.
pub(crate) struct Inflate<R> {
    packed: R,
    state: Decompress,
    end: Option<Result<(), Cause>>,
}

impl<R: BufRead> Inflate<R> {
    pub(crate) fn new(packed: R, state: Decompress) -> Self {
        Self { packed, state, end: None }
    }
}

impl<R: BufRead> Read for Inflate<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Some(end) = self.end.clone() {
                return Ok(end.map(|()| 0)?);
            }
            // Even without input, the decoder may have output left.
            let (input, shortfall) = match self.packed.fill_buf() {
                Ok(input) => (input, Cause::Cut),
                Err(error) => (&[][..], error.into()),
            };
            let before = (self.state.total_in(), self.state.total_out());
            let status = self.state.decompress(input, out, FlushDecompress::None);
            let used = (self.state.total_in() - before.0) as usize;
            let count = (self.state.total_out() - before.1) as usize;
            self.packed.consume(used);
            self.end = match status {
                Ok(Status::StreamEnd) => Some(Ok(())),
                Ok(_) if used == 0 && count == 0 => Some(Err(shortfall)),
                Ok(_) => None,
                Err(error) => Some(Err(match error.message() {
                    Some("incorrect data check" | "incorrect length check") => {
                        Cause::corrupt("wrong gzip checksum, so any of its content may be altered")
                    }
                    _ => Cause::corrupt("invalid compressed data"),
                })),
            };
            if count > 0 {
                return Ok(count);
            }
        }
    }
}

fn gzip_state() -> Decompress {
    Decompress::new_gzip(15)
}

/// Any number of gzip streams.
struct Gzip<'a>(Inflate<ByteStream<'a>>);

impl Read for Gzip<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.0.read(out)?;
            if count > 0 {
                return Ok(count);
            }
            if !has_more_than_padding(&mut self.0.packed)? {
                return Ok(0);
            }
            if !GZIP_MAGIC.starts_with(self.0.packed.peek(GZIP_MAGIC.len())) {
                return Err(Cause::corrupt("other data follows the gzip stream").into());
            }
            (self.0.state, self.0.end) = (gzip_state(), None);
        }
    }
}
