//! Writers for every container.

use std::io::{Cursor, Write};

use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::Files;

pub(crate) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub(crate) fn xz(bytes: &[u8]) -> Vec<u8> {
    let mut encoder =
        lzma_rust2::XzWriter::new(Vec::new(), lzma_rust2::XzOptions::with_preset(2)).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub(crate) fn zstd(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = zstd::Encoder::new(Vec::new(), 3).unwrap();
    encoder.include_checksum(true).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub(crate) fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub(crate) type Pack = fn(&[u8]) -> Vec<u8>;

pub(crate) const COMPRESSIONS: [Pack; 4] = [gzip, xz, zstd, bzip2];

pub(crate) const TAR_END: [u8; 1024] = [0; 1024];

/// `header` and its content, with the name exactly as given.
pub(crate) fn tar_record(mut header: tar::Header, name: &str, content: &[u8]) -> Vec<u8> {
    header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
    header.set_size(content.len() as u64);
    header.set_cksum();
    let mut bytes = [header.as_bytes(), content].concat();
    bytes.resize(bytes.len().next_multiple_of(512), 0);
    bytes
}

pub(crate) fn tar_header(kind: tar::EntryType) -> tar::Header {
    let mut header = tar::Header::new_gnu();
    header.set_entry_type(kind);
    header
}

pub(crate) fn tar_file(name: &str, content: &[u8]) -> Vec<u8> {
    let file = tar_record(
        tar_header(tar::EntryType::Regular),
        &name[..name.floor_char_boundary(100)],
        content,
    );
    if name.len() <= 100 {
        return file;
    }
    [tar_record(tar_header(tar::EntryType::GNULongName), "././@LongLink", name.as_bytes()), file]
        .concat()
}

pub(crate) fn tar(files: &Files) -> Vec<u8> {
    files.iter().flat_map(|(name, content)| tar_file(name, content)).chain(TAR_END).collect()
}

pub(crate) fn zip(files: &Files) -> Vec<u8> {
    zip_with(files, SimpleFileOptions::default())
}

pub(crate) fn zip_with(files: &Files, options: SimpleFileOptions) -> Vec<u8> {
    fill_zip(ZipWriter::new(Cursor::new(Vec::new())), files, options).into_inner()
}

/// A zip as it is written to a pipe, with sizes after the content.
fn streamed_zip(files: &Files, options: SimpleFileOptions) -> Vec<u8> {
    fill_zip(ZipWriter::new_stream(Vec::new()), files, options).into_inner()
}

fn fill_zip<W: Write + std::io::Seek>(
    mut writer: ZipWriter<W>,
    files: &Files,
    options: SimpleFileOptions,
) -> W {
    for (name, content) in files {
        writer.start_file(name, options).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap()
}

pub(crate) fn stored() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(CompressionMethod::Stored)
}

/// The files in each container, with its name.
pub(crate) fn every_container(files: &Files) -> Vec<(&'static str, Vec<u8>)> {
    let (tar, deflated) = (tar(files), SimpleFileOptions::default());
    vec![
        ("a.tar.gz", gzip(&tar)),
        ("a.tar.xz", xz(&tar)),
        ("a.tar.zst", zstd(&tar)),
        ("a.tar.bz2", bzip2(&tar)),
        ("twice.tar.gz.gz", gzip(&gzip(&tar))),
        ("a.tar", tar),
        ("deflated.zip", zip(files)),
        ("stored.zip", zip_with(files, stored())),
        ("64.zip", zip_with(files, deflated.large_file(true))),
        ("streamed.zip", streamed_zip(files, deflated)),
        ("streamed-stored.zip", streamed_zip(files, stored())),
        ("streamed-64.zip", streamed_zip(files, deflated.large_file(true))),
    ]
}
