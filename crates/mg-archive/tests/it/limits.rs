//! Each limit stops what it should, names itself, and can be raised.

use mg_archive::{Input, Limits, Member, read};

use crate::pack::*;
use crate::support::*;

/// Asserts that the limit named by `words` is passed, and no longer once it is raised.
#[track_caller]
fn assert_limited(bytes: &[u8], limits: &Limits, words: &str, work: fn(&mut Member)) {
    let bytes = tar(&files(&[("first", b"read before the limit"), ("second", bytes)]));
    for jobs in [1, 3] {
        let read = |limits| {
            as_file("a.tar", &bytes, |input| read(&[input], &options(jobs, limits), &All, work))
                .unwrap()
        };
        let walk = read(limits);
        assert_eq!((walk.complete, walk.problems.len()), (false, 1), "{:?}", walk.problems);
        assert_problem(
            &walk,
            "",
            &format!("passes the {words}; if you trust it, use --raise-limits"),
        );
        let raised = limits.clone().scaled(10);
        let walk = read(&raised);
        assert_eq!((walk.complete, walk.problems), (true, vec![]));
    }
}

fn scan(member: &mut Member) {
    member.pieces(|_| ());
}

/// That many MiB of short lines, in few bytes.
fn repetitive(mib: usize) -> Vec<u8> {
    zstd(&b"the same again.\n".repeat(1 << 16)).repeat(mib)
}

#[test]
fn expanded_size_is_shared_by_nested_members() {
    let three = tar(&files(&[("a", &repetitive(2)), ("b", &repetitive(2)), ("c", &repetitive(2))]));
    let limits = Limits { expanded_bytes: 5 << 20, ..Limits::default() };
    assert_limited(&gzip(&three), &limits, "expanded size limit of 5 MiB", scan);
}

#[test]
fn ratio() {
    assert_limited(
        &repetitive(40),
        &Limits { ratio: 2, ..Limits::default() },
        "expansion ratio limit of 2 to 1",
        scan,
    );
}

#[test]
fn members_and_their_paths() {
    let limits = Limits { members: 20, ..Limits::default() };
    let many = (0..30).map(|n| (n.to_string(), Vec::new())).collect();
    assert_limited(&zip(&many), &limits, "member count limit of 20 files", scan);
    assert_limited(
        &tar(&vec![("n".repeat(3_000), Vec::new()); 2]),
        &limits,
        "member count limit of 20 files",
        scan,
    );

    let directory = on_disk(&many);
    let walk = read(&[Input::Path(directory.path().to_owned())], &options(2, &limits), &All, scan)
        .unwrap();
    assert!(!walk.complete && walk.results.len() <= 20);
}

#[test]
fn nesting_of_archives_and_of_compression() {
    let wrappers: [Pack; 3] = [
        gzip,
        |bytes| tar(&files(&[("in", bytes)])),
        |bytes| zip_with(&files(&[("in", bytes)]), stored()),
    ];
    for wrap in wrappers {
        let bytes = (0..40).fold(log(100), |bytes, _| wrap(&bytes));
        assert_limited(&bytes, &Limits::default(), "nesting limit of 10 layers", scan);
    }
}

#[test]
fn tar_header_size() {
    let header = tar_record(tar_header(tar::EntryType::XHeader), "pax", &vec![b'\n'; 600 << 10]);
    let bytes = [header.repeat(2), tar(&sample(1))].concat();
    assert_limited(&bytes, &Limits::default(), "tar header size limit of 1 MiB", scan);
}

#[test]
fn object_size() {
    let limits = Limits { object_bytes: 1 << 20, ..Limits::default() };
    let whole = |member: &mut Member| {
        assert!(
            member.whole().is_none_or(|content| content.len() < 100 || content.len() == 2 << 20)
        )
    };
    assert_limited(&repetitive(2), &limits, "object size limit of 1 MiB", whole);
    assert_limited(&vec![b'x'; 2 << 20], &limits, "object size limit of 1 MiB", |member| {
        member.raw_pieces(|_| ())
    });
    let exact =
        read_with(Input::Memory(files(&[("a", &repetitive(1))])), &limits, &All, |member| {
            member.whole().is_some()
        });
    assert_eq!(exact.unwrap().results, [true]);
}

#[test]
fn decoder_memory() {
    let limits = Limits { decoder_bytes: 512 << 10, ..Limits::default() };
    for bytes in [xz(&log(10)), zstd(&log(10))] {
        assert_limited(&bytes, &limits, "decoder memory limit of 512 KiB", scan);
    }
}

#[test]
fn a_long_line_is_cut_and_the_rest_kept() {
    let limits = Limits { line_bytes: 5, ..Limits::default() };
    let input = Input::Memory(files(&[
        ("a", b"12345\n123456789012345678\n\n1\n1234567"),
        ("b", b"12345\n12345"),
    ]));
    let walk = read_with(input, &limits, &All, content).unwrap();
    assert_eq!(walk.results, files(&[("a", b"12345\n12345\n\n1\n12345"), ("b", b"12345\n12345")]));
    assert_eq!((walk.problems.len(), walk.complete), (1, true));
    assert_problem(&walk, "a", "line length limit of 5 bytes");
}

#[test]
fn a_limit_before_the_first_member_is_an_error() {
    let limits = Limits { expanded_bytes: 1 << 20, ..Limits::default() };
    let error = as_file("a.tar.gz", &gzip(&vec![0; 2 << 20]), |input| {
        read_with(input, &limits, &All, scan)
    })
    .unwrap_err();
    assert!(
        error.to_string().contains("a.tar.gz: passes the expanded size limit of 1 MiB"),
        "{error}"
    );
}

#[test]
fn a_huge_list_and_a_repetitive_log_pass_the_defaults() {
    let input = Input::Memory(files(&[
        ("current.log", &repetitive(2_048)),
        ("pods.yaml", &repetitive(100)),
    ]));
    let size = |member: &mut Member| {
        let mut size = 0;
        match member.path() {
            "pods.yaml" => size = member.whole().unwrap().len() as u64,
            _ => member.pieces(|piece| size += piece.len() as u64),
        }
        size >> 20
    };
    let walk = read(&[input], &options(1, &Limits::default()), &All, size).unwrap();
    assert_eq!((walk.results, walk.complete), (vec![2_048, 100], true));
}
