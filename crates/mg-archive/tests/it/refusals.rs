//! Inputs of which nothing can be read.

use crate::pack::*;
use crate::support::*;

#[track_caller]
fn assert_refused(name: &str, bytes: &[u8], words: &str) {
    let message = read_file(name, bytes).unwrap_err().to_string();
    assert!(message.contains(&format!("{name}: {words}")) && !message.contains('\n'), "{message}");
}

#[test]
fn nothing_there() {
    let directory = on_disk(&Vec::new());
    assert!(
        read_path(&directory.path().join("typo"))
            .unwrap_err()
            .to_string()
            .contains("typo: no such file")
    );
    assert!(read_path(directory.path()).unwrap_err().to_string().contains("is empty"));
    assert_refused("a.log", b"", "is empty");
    assert_refused("a.log.gz", &gzip(b""), "is empty");
    for (name, bytes) in every_container(&Vec::new()) {
        assert_refused(name, &bytes, "is empty");
    }
}

#[test]
fn something_else_by_mistake() {
    assert_refused("a.tar.gz", b"\n<!DOCTYPE html><title>Sign in</title>", "is a web page");
    assert_refused("a.zip", b"<?xml version=\"1.0\"?><Error>AccessDenied</Error>", "is a web page");
    assert_refused("download", &gzip(b"<HTML><body>"), "is a web page");
    assert_refused("a", b"Rar!\x1a\x07\x01\0....", "is a RAR archive");
    assert_refused("a", b"7z\xbc\xaf\x27\x1c....", "is a 7z archive");
    assert!(read_file("notes.md", b"<!-- describe the bug -->\n").unwrap().complete);
}

#[test]
fn zips_that_cannot_be_decoded() {
    let with = |at: usize, byte| {
        let mut bytes = zip(&files(&[("a", b"text")]));
        bytes[at] = byte;
        bytes
    };
    assert_refused("a.zip", &with(6, 1), "is an encrypted zip");
    assert_refused("a.zip", &with(8, 9), "is a zip compressed with Deflate64");
}

#[test]
fn damage_before_the_first_member() {
    for (name, bytes) in
        every_container(&sample(10)).into_iter().filter(|(name, _)| *name != "a.tar")
    {
        assert_refused(name, &bytes[..20], "is cut short");
    }
    assert_refused("a.tar", &tar(&sample(10))[..400], "is cut short");
    assert_refused("a.tar.gz", &gzip(&tar(&sample(500)))[100..], "is damaged");
}
