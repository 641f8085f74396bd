//! Fixtures, and ways to read them.

use std::fs;
use std::path::Path;

use mg_archive::{Error, Input, Limits, Member, Options, Select, Walk, read};
use tempfile::TempDir;

pub(crate) type Files = Vec<(String, Vec<u8>)>;
pub(crate) type Contents = Walk<(String, Vec<u8>)>;

pub(crate) struct All;

impl Select for All {
    fn file(&self, _: &str) -> bool {
        true
    }
}

pub(crate) fn files(files: &[(&str, &[u8])]) -> Files {
    files.iter().map(|(path, content)| ((*path).to_owned(), content.to_vec())).collect()
}

/// Lines of about 40 bytes that do not compress too well.
pub(crate) fn log(lines: u64) -> Vec<u8> {
    (0..lines)
        .flat_map(|n| {
            format!("line {n} of request {:x}\n", n.wrapping_mul(0x9e37_79b9_7f4a_7c15))
                .into_bytes()
        })
        .collect()
}

/// A few files, sorted by path.
pub(crate) fn sample(log_lines: u64) -> Files {
    let long = format!("top/{}/pod.yaml", "long-name-".repeat(15));
    files(&[
        ("top/a.yaml", b"kind: A\n"),
        ("top/current.log", &log(log_lines)),
        ("top/empty", b""),
        (&long, b"kind: Pod\n"),
        ("top/z.log", b"no line end"),
    ])
}

pub(crate) fn on_disk(files: &Files) -> TempDir {
    let directory = TempDir::new().unwrap();
    for (name, content) in files {
        let path = directory.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    directory
}

pub(crate) fn content(member: &mut Member) -> (String, Vec<u8>) {
    let mut content = Vec::new();
    member.pieces(|piece| content.extend_from_slice(piece));
    (member.path().to_owned(), content)
}

pub(crate) fn options(jobs: usize, limits: &Limits) -> Options<'static> {
    Options { jobs, limits: limits.clone(), progress: None }
}

/// Reads with and without threads, which must agree.
pub(crate) fn read_with<R: Send + PartialEq>(
    input: Input,
    limits: &Limits,
    select: &dyn Select,
    work: impl Fn(&mut Member) -> R + Sync,
) -> Result<Walk<R>, Error> {
    let inputs = [input];
    let [alone, threaded] = [1, 3].map(|jobs| read(&inputs, &options(jobs, limits), select, &work));
    assert!(
        alone.as_ref().map_err(Error::to_string) == threaded.as_ref().map_err(Error::to_string),
        "threads change the result"
    );
    alone
}

pub(crate) fn read_path(path: &Path) -> Result<Contents, Error> {
    read_with(Input::Path(path.to_owned()), &Limits::default(), &All, content)
}

pub(crate) fn read_memory(files: Files) -> Contents {
    read_with(Input::Memory(files), &Limits::default(), &All, content).unwrap()
}

/// Passes `bytes` to `read` as an input file.
pub(crate) fn as_file<T>(name: &str, bytes: &[u8], read: impl FnOnce(Input) -> T) -> T {
    let directory = on_disk(&files(&[(name, bytes)]));
    read(Input::Path(directory.path().join(name)))
}

pub(crate) fn read_file(name: &str, bytes: &[u8]) -> Result<Contents, Error> {
    as_file(name, bytes, |input| read_with(input, &Limits::default(), &All, content))
}

pub(crate) fn paths(walk: &Contents) -> Vec<&str> {
    walk.results.iter().map(|(path, _)| path.as_str()).collect()
}

#[track_caller]
pub(crate) fn assert_clean(walk: &Contents, expected: &Files) {
    assert_eq!(walk.problems, []);
    assert_eq!(paths(walk), expected.iter().map(|(path, _)| path).collect::<Vec<_>>());
    assert!(walk.results == *expected, "contents differ");
    assert!(walk.complete);
}

/// Asserts that a problem of a path that ends with `path` says `words`.
#[track_caller]
pub(crate) fn assert_problem<R>(walk: &Walk<R>, path: &str, words: &str) {
    let is_listed = walk
        .problems
        .iter()
        .any(|problem| problem.path.ends_with(path) && problem.message.contains(words));
    assert!(is_listed, "no {path}: {words} in {:#?}", walk.problems);
}
