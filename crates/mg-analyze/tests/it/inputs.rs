//! Whatever the reporter sent, however it arrives.

mod clocks;
mod corpus;
mod damage;
mod kinds;
mod oddities;
mod own_output;
#[allow(dead_code, reason = "mg-archive's tests use the rest")]
#[path = "../../../mg-archive/tests/it/pack.rs"]
mod pack;

use std::fs;
use std::path::{Path, PathBuf};

use mg_analyze::Diagnosis;
use tempfile::TempDir;

use crate::support::*;

fn fixture(name: &str) -> PathBuf {
    testdata("inputs").join(name)
}

/// The files below a directory, in order, with paths that start with `prefix`.
fn files_in(directory: &Path, prefix: &str) -> Files {
    let mut files = Files::new();
    for entry in fs::read_dir(directory).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_str().unwrap());
        match fs::read(entry.path()) {
            Ok(bytes) => files.push((name, bytes)),
            Err(_) => files.extend(files_in(&entry.path(), &format!("{name}/"))),
        }
    }
    files.sort();
    files
}

fn file(path: &str, content: impl AsRef<[u8]>) -> (String, Vec<u8>) {
    (path.to_owned(), content.as_ref().to_vec())
}

/// Runs `with` on the path of a file with this name and content.
fn saved<T>(name: &str, bytes: &[u8], with: impl FnOnce([PathBuf; 1]) -> T) -> T {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join(name);
    fs::write(&path, bytes).unwrap();
    with([path])
}

/// The report on a tar of these files.
fn diagnose_files(files: &Files) -> Diagnosis {
    saved("input.tar", &pack::tar(files), diagnose)
}
