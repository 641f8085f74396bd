//! Tells what a stream holds from its first bytes.

use crate::compression::{Compression, unpack};
use crate::limits::Budget;
use crate::source::ByteStream;
use crate::{Cause, paths, tar, text};

#[derive(Clone, Copy)]
pub(crate) enum Container {
    Tar,
    Zip,
}

pub(crate) enum Format {
    Archive(Container),
    /// An archive that cannot be read, or something else in the place of one.
    Refused(Cause),
    File,
}

impl Format {
    /// The format of content that is no longer compressed.
    pub(crate) fn of(source: &mut ByteStream, path: &str) -> Self {
        let unsupported = |what: &str| Self::Refused(Cause::Unsupported(what.to_owned()));
        let is_short = source.peek(tar::BLOCK).len() < tar::BLOCK;
        let failure = source.status().err().filter(|_| is_short);
        match source.peek(tar::BLOCK) {
            head if tar::is_header(head) => Self::Archive(Container::Tar),
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..] => {
                Self::Archive(Container::Zip)
            }
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => unsupported("a RAR archive"),
            [b'7', b'z', 0xbc, 0xaf, 0x27, 0x1c, ..] => unsupported("a 7z archive"),
            [4, 0x22, 0x4d, 0x18, ..] => unsupported("compressed with LZ4"),
            head if tar::has_magic(head) => Self::Archive(Container::Tar),
            _ if !paths::is_named_like_archive(path) => Self::File,
            head if head.is_empty() || failure.is_some() => {
                Self::Refused(failure.unwrap_or(Cause::Empty))
            }
            head if starts_with_tag(head, &["<"]) => Self::Refused(Cause::WebPage),
            head if text::is_text(head) => Self::File,
            // Its start is destroyed or missing. Searching for headers finds whatever is left.
            _ if path.to_ascii_lowercase().ends_with(".zip") => Self::Archive(Container::Zip),
            _ => Self::Archive(Container::Tar),
        }
    }

    /// The format under any compression, without consuming the source.
    pub(crate) fn detect(source: &mut ByteStream, path: &str, budget: &Budget) -> Self {
        if Compression::of(source).is_none() {
            return Self::of(source, path);
        }
        // gzip yields its first bytes at once, xz and zstd after a chunk, bzip2 only after a block of 900 kB.
        let mut size = 2 << 10;
        loop {
            let packed = source.peek(size);
            let is_last_try = packed.len() < size || size >= 2 << 20;
            let (mut content, _) = unpack(ByteStream::Bytes(packed), 0, budget);
            if content.peek(tar::BLOCK).len() == tar::BLOCK || is_last_try {
                return Self::of(&mut content, path);
            }
            size *= 32;
        }
    }
}

/// Strict, because pasted notes may well start with a comment or a tag.
pub(crate) fn is_web_page(head: &[u8]) -> bool {
    starts_with_tag(head, &["<!doctype html", "<html"])
}

fn starts_with_tag(head: &[u8], tags: &[&str]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(head);
    let head = text.trim_ascii_start().as_bytes();
    tags.iter().any(|tag| {
        head.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()))
    })
}
