//! Undoes gzip, xz, zstd and bzip2.

use std::io::{self, BufRead, BufReader, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

use flate2::{Decompress, FlushDecompress, Status};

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
            Self::Zstd => match zstd_decoder(packed, memory) {
                Ok(decoder) => Box::new(decoder),
                Err(error) => return ByteStream::failed(error.into()),
            },
            Self::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(packed)),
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

fn zstd_decoder(packed: ByteStream, memory: u64) -> io::Result<impl Read> {
    let mut decoder = zstd::Decoder::with_buffer(packed)?;
    decoder
        .window_log_max(memory.max(1).ilog2().clamp(10, if usize::BITS < 64 { 30 } else { 31 }))?;
    Ok(decoder)
}

/// Runs a decoder in small, fixed steps, because these drop the output of the call in which they fail.
struct Stepwise<R> {
    decoder: BufReader<R>,
    memory: u64,
}

impl<R: Read> Read for Stepwise<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let outcome = catch_unwind(AssertUnwindSafe(|| read_buffered(&mut self.decoder, out)));
        outcome.unwrap_or_else(|_| Err(Cause::corrupt("the decoder gave up").into())).map_err(
            |error| {
                // zstd gives only the text of its errors.
                if error.kind() == io::ErrorKind::OutOfMemory
                    || error.to_string().contains("too much memory")
                {
                    size_limit("decoder memory", self.memory).into()
                } else {
                    error
                }
            },
        )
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

/// Any number of gzip streams, which tapes and block devices pad with zeros.
struct Gzip<'a>(Inflate<ByteStream<'a>>);

impl Read for Gzip<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.0.read(out)?;
            if count > 0 {
                return Ok(count);
            }
            let packed = &mut self.0.packed;
            while let zeros @ 1.. = packed.available().iter().take_while(|&&byte| byte == 0).count()
            {
                packed.consume(zeros);
            }
            match packed.peek(GZIP_MAGIC.len()) {
                [] => return Ok(packed.status().map(|()| 0)?),
                next if GZIP_MAGIC.starts_with(next) => {
                    (self.0.state, self.0.end) = (gzip_state(), None)
                }
                _ => return Err(Cause::corrupt("other data follows the gzip stream").into()),
            }
        }
    }
}
