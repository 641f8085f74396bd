//! Goes through a tar stream.
//!
//! The tar crate decodes the headers. The loop is ours, to bound extended headers, to go on after a destroyed header,
//! and to tell the end marker from a cut.

use std::io::BufRead;

use tar::{EntryType, GnuExtSparseHeader, Header, PaxExtensions};

use crate::Cause;
use crate::limits::{size_limit, to_usize};
use crate::reader::{Archive, Reader};
use crate::source::ByteStream;

pub(crate) const BLOCK: usize = 512;

/// Whether `block` has a right checksum, which is the only mark of a tar from before POSIX.
pub(crate) fn is_header(block: &[u8]) -> bool {
    const CHECKSUM: std::ops::Range<usize> = 148..156;
    // Most blocks that are no header fail this first test, which is cheap.
    if block.len() != BLOCK
        || !block[CHECKSUM].iter().all(|byte| matches!(byte, b'0'..=b'7' | b' ' | 0))
    {
        return false;
    }
    let sum = |bytes: &[u8]| bytes.iter().copied().map(u32::from).sum::<u32>();
    let expected = sum(block) - sum(&block[CHECKSUM]) + sum(b"        ");
    Header::from_byte_slice(block).cksum().is_ok_and(|stored| stored == expected)
}

pub(crate) fn has_magic(block: &[u8]) -> bool {
    matches!(block.get(257..265), Some(b"ustar\x0000" | b"ustar  \0"))
}

/// What extended headers say about the next member.
#[derive(Default)]
struct Extended {
    bytes: u64,
    name: Option<Vec<u8>>,
    sparse_name: Option<Vec<u8>>,
    link: Option<Vec<u8>>,
    size: Option<u64>,
    /// The content starts with a map of its holes.
    has_sparse_map: bool,
}

impl Extended {
    fn add(&mut self, kind: EntryType, mut data: Vec<u8>) -> Result<(), Cause> {
        let broken = || Cause::corrupt("invalid pax header");
        if kind.is_gnu_longname() || kind.is_gnu_longlink() {
            data.truncate(memchr::memchr(0, &data).unwrap_or(data.len()));
            *(if kind.is_gnu_longname() { &mut self.name } else { &mut self.link }) = Some(data);
        } else if kind.is_pax_local_extensions() {
            // Binary attributes, as macOS writes them, can look like broken records.
            for record in PaxExtensions::new(&data).flatten() {
                let value = record.value_bytes();
                match record.key_bytes() {
                    b"path" => self.name = Some(value.to_vec()),
                    b"linkpath" => self.link = Some(value.to_vec()),
                    b"size" => self.size = Some(decimal(value).ok_or_else(broken)?),
                    b"GNU.sparse.name" => self.sparse_name = Some(value.to_vec()),
                    b"GNU.sparse.major" => self.has_sparse_map = value == b"1",
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

fn decimal(digits: &[u8]) -> Option<u64> {
    str::from_utf8(digits).ok()?.parse().ok()
}

fn padding(size: u64) -> u64 {
    size.wrapping_neg() % BLOCK as u64
}

pub(crate) fn read(
    reader: &mut Reader,
    source: &mut ByteStream,
    archive: &Archive,
) -> Result<(), Cause> {
    let budget = &reader.run.ledger.budget;
    let mut extended = Extended::default();
    while let Some(header) = next_header(source, || {
        extended = Extended::default();
        reader.damage(archive, Cause::corrupt("no tar header where one is due"));
    })? {
        let size =
            header.entry_size().map_err(|_| Cause::corrupt("invalid size in a tar header"))?;
        let kind = header.entry_type();
        if matches!(
            kind,
            EntryType::GNULongName
                | EntryType::GNULongLink
                | EntryType::XHeader
                | EntryType::XGlobalHeader
        ) {
            extended.bytes = extended.bytes.saturating_add(size);
            if extended.bytes > budget.limits.header_bytes {
                return Err(size_limit("tar header size", budget.limits.header_bytes));
            }
            extended.add(kind, source.take_vec(to_usize(size))?)?;
            source.skip(padding(size))?;
        } else {
            let extended = std::mem::take(&mut extended);
            member(reader, source, archive, &header, extended.size.unwrap_or(size), extended)?;
        }
        budget.check()?;
    }
    Ok(())
}

/// The next header, or `None` at a proper end. Calls `damaged` once if something else comes first.
///
/// It reads on after an end marker: archives get concatenated, and the compression's checksum comes last.
fn next_header(
    source: &mut ByteStream,
    mut damaged: impl FnMut(),
) -> Result<Option<Header>, Cause> {
    let (mut zero_blocks, mut is_damaged) = (0_u64, false);
    loop {
        let block = source.peek(BLOCK);
        let (length, is_zero) = (block.len(), block == &[0; BLOCK][..block.len()]);
        if length < BLOCK {
            source.status()?;
            return if (zero_blocks > 0 && is_zero) || is_damaged {
                Ok(None)
            } else {
                Err(Cause::Cut)
            };
        }
        let header = (!is_zero && is_header(block)).then(|| Header::from_byte_slice(block).clone());
        source.consume(BLOCK);
        // An end marker is two zero blocks, so one alone was a header.
        if !is_zero && !is_damaged && (header.is_none() || zero_blocks == 1) {
            is_damaged = true;
            damaged();
        }
        if header.is_some() {
            return Ok(header);
        }
        zero_blocks += u64::from(is_zero);
    }
}

fn member(
    reader: &mut Reader,
    source: &mut ByteStream,
    archive: &Archive,
    header: &Header,
    size: u64,
    extended: Extended,
) -> Result<(), Cause> {
    let name =
        extended.sparse_name.or(extended.name).map_or_else(|| header.path_bytes(), Into::into);
    let name = encoding_rs::UTF_8.decode_without_bom_handling(&name).0;
    match header.entry_type() {
        EntryType::Directory => {}
        EntryType::Link | EntryType::Symlink => {
            let target = extended
                .link
                .map(Into::into)
                .or_else(|| header.link_name_bytes())
                .unwrap_or_default();
            let target = String::from_utf8_lossy(&target[..target.len().min(1024)]);
            reader.pass_over(
                archive.prefix,
                &name,
                &format!("a link to {target}, which is read only under its own name"),
            );
        }
        EntryType::Char | EntryType::Block | EntryType::Fifo => {
            reader.pass_over(archive.prefix, &name, "a device or pipe")
        }
        kind => {
            // The holes of a sparse file hold no text, so only its stored bytes are read.
            let mut has_more_map =
                kind.is_gnu_sparse() && header.as_gnu().is_some_and(|gnu| gnu.is_extended());
            while has_more_map {
                let mut map = GnuExtSparseHeader::new();
                map.as_mut_bytes().copy_from_slice(&source.take_vec(BLOCK)?);
                has_more_map = map.is_extended();
            }
            let mut part = source.part(size);
            // Old tars mark a directory by its last character; `V` is a volume label.
            let is_file = !name.ends_with('/') && kind.as_byte() != b'V';
            if is_file && let Some(path) = reader.admit(archive.prefix, &name) {
                let mut content = ByteStream::new(&mut part);
                if extended.has_sparse_map {
                    skip_sparse_map(&mut content)?;
                }
                reader.entry(path, archive.depth, content, Some(size));
            }
            part.finish()?;
            source.skip(padding(size))?;
        }
    }
    Ok(())
}

/// The map is a line with a count, then two lines for each, padded to whole blocks.
fn skip_sparse_map(content: &mut ByteStream) -> Result<(), Cause> {
    let count = content.peek(BLOCK).split(|&byte| byte == b'\n').next().and_then(decimal);
    let mut lines = count
        .ok_or_else(|| Cause::corrupt("invalid sparse map"))?
        .saturating_mul(2)
        .saturating_add(1);
    while lines > 0 {
        lines = lines
            .saturating_sub(memchr::memchr_iter(b'\n', &content.take_vec(BLOCK)?).count() as u64);
    }
    Ok(())
}
