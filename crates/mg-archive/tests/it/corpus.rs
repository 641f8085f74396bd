//! Real gathers, against what the tar and flate2 crates make of them.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use flate2::read::MultiGzDecoder;
use mg_archive::{Input, Limits, Member};

use crate::support::*;

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

fn all_of(mut reader: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn a_real_gather_is_read_byte_for_byte() {
    let path = PathBuf::from(std::env::var_os("MG_CORPUS").expect("MG_CORPUS is set"))
        .join("gcp-4.18.tar.gz");
    let mut expected = Vec::new();
    let mut archive = tar::Archive::new(MultiGzDecoder::new(File::open(&path).unwrap()));
    for entry in archive
        .entries()
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.header().entry_type().is_file())
    {
        let name = entry.path().unwrap().to_str().unwrap().trim_start_matches("./").to_owned();
        let bytes = all_of(entry);
        let bytes = if bytes.starts_with(b"\x1f\x8b") {
            all_of(MultiGzDecoder::new(&bytes[..]))
        } else {
            bytes
        };
        expected.push((name, checksum(&bytes)));
    }
    expected.sort();

    struct NoArchives;
    impl mg_archive::Select for NoArchives {
        fn file(&self, _: &str) -> bool {
            true
        }

        fn archive(&self, _: &str) -> bool {
            false
        }
    }
    let work = |member: &mut Member| (member.path().to_owned(), checksum(member.whole().unwrap()));
    let walk = read_with(Input::Path(path), &Limits::default(), &NoArchives, work).unwrap();
    assert_eq!((walk.files, walk.complete, &walk.problems), (expected.len() as u64, true, &vec![]));
    expected.retain(|(name, _)| !walk.skipped.contains(name));
    assert!(walk.skipped.iter().all(|name| name.contains(".tar")), "{:?}", walk.skipped);
    assert_eq!(walk.results, expected);
}
