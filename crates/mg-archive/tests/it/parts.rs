//! Archives that were split or padded on their way.

use mg_archive::{Cause, Error, Input, Limits, read};

use crate::pack::*;
use crate::support::*;

/// The archive in as many parts as there are names.
fn split(archive: &[u8], names: &[&str]) -> Files {
    let parts = archive.chunks(archive.len().div_ceil(names.len())).map(<[u8]>::to_vec);
    names.iter().map(|&name| name.to_owned()).zip(parts).collect()
}

fn read_given(parts: &Files, given: &[&str]) -> Result<Contents, Error> {
    let directory = on_disk(parts);
    let inputs: Vec<Input> =
        given.iter().map(|name| Input::Path(directory.path().join(name))).collect();
    read(&inputs, &options(2, &Limits::default()), &All, content)
}

#[test]
fn parts_are_joined_in_the_order_of_their_names() {
    let whole = sample(3000);
    let (packed, zipped) = (gzip(&tar(&whole)), zip(&whole));
    let spanned = [b"PK\x07\x08", &zipped[..]].concat();
    for (archive, names) in [
        (&packed, ["a.tar.gz.aa", "a.tar.gz.ab", "a.tar.gz.ac"]),
        (&packed, ["a.tgz.part-00", "a.tgz.part-01", "a.tgz.part-02"]),
        (&packed, ["a.tar.gz.part9", "a.tar.gz.part10", "a.tar.gz.part11"]),
        (&packed, ["xaa", "xab", "xac"]),
        (&zipped, ["a.zip.001", "a.zip.002", "a.zip.003"]),
        (&spanned, ["a.z01", "a.z02", "a.zip"]),
    ] {
        let parts = split(archive, &names);
        assert_clean(&read_given(&parts, &[names[2], names[0], names[1]]).unwrap(), &whole);
        let in_directory = read_path(on_disk(&parts).path()).unwrap();
        let below =
            |(path, bytes): &(String, Vec<u8>)| (format!("{}/{path}", names[0]), bytes.clone());
        assert_clean(&in_directory, &whole.iter().map(below).collect());
    }
}

#[test]
fn missing_parts_are_called_so() {
    let names = ["a.tar.gz.aa", "a.tar.gz.ab", "a.tar.gz.ac"];
    let parts = split(&gzip(&tar(&sample(3000))), &names);
    for given in [&names[..1], &[names[0], names[2]]] {
        let walk = read_given(&parts, given).unwrap();
        assert_problem(&walk, names[0], "other parts are missing");
        assert!(!walk.complete && paths(&walk).contains(&"top/a.yaml"));
    }
    let refusal = read_given(&parts, &names[1..]);
    assert!(matches!(refusal, Err(Error::Input { cause: Cause::PartsMissing, .. })));
}

#[test]
fn a_second_download_and_a_rotated_log_are_no_parts() {
    let archive = zip(&files(&[("a", b"one")]));
    let given = files(&[
        ("a.zip.1", &archive),
        ("a.zip.2", &archive),
        ("k.log.01", b"x"),
        ("k.log.02", b"y"),
    ]);
    let walk = read_path(on_disk(&given).path()).unwrap();
    assert_eq!(paths(&walk), ["a.zip.1/a", "a.zip.2/a", "k.log.01", "k.log.02"]);
}

#[test]
fn zeros_after_a_compressed_stream_are_padding() {
    let whole = sample(100);
    let plain = tar(&whole);
    let (front, back) = plain.split_at(2000);
    for compress in [gzip, zstd, bzip2] {
        let padded = [compress(front), compress(back), vec![0; 10_001]].concat();
        assert_clean(&read_file("a", &padded).unwrap(), &whole);
        let followed = [compress(&plain), b"\0\0something else".to_vec()].concat();
        assert_problem(&read_file("a", &followed).unwrap(), "a", "is damaged");
    }
}
