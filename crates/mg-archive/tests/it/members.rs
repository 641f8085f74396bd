//! What the caller's function sees, and how it is run.

use std::sync::Mutex;
use std::thread;

use mg_archive::{Input, Limits, Member, Options, read};

use crate::pack::*;
use crate::support::*;

#[test]
fn inner_compression_is_undone() {
    let text = log(3_000);
    for compress in COMPRESSIONS {
        assert_clean(
            &read_memory(files(&[("a", &compress(&gzip(&text)))])),
            &files(&[("a", &text)]),
        );
    }
}

#[test]
fn text_with_a_byte_order_mark_becomes_utf8() {
    let text = "kubelet says ü and 🦀\r\n".repeat(4_000);
    let marked = format!("\u{feff}{text}");
    let encodings: [Vec<u8>; 3] = [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let expected = files(&[("a", text.as_bytes()), ("b", text.as_bytes())]);
    for bytes in encodings {
        assert_clean(&read_memory(files(&[("a", &bytes), ("b", &gzip(&bytes))])), &expected);
    }
}

#[test]
fn utf32_and_unmarked_utf16_are_refused_with_advice() {
    let text = "kubelet says ü\r\n".repeat(100);
    let marked = format!("\u{feff}{text}");
    let encodings: [Vec<u8>; 4] = [
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        marked.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
    ];
    for bytes in encodings {
        let walk = read_memory(files(&[("a", &bytes)]));
        assert_eq!(walk.results, files(&[("a", b"")]));
        assert_problem(&walk, "a", "save it as UTF-8");
    }
}

#[test]
fn cr_ends_lines_only_where_there_is_no_lf() {
    assert_clean(&read_memory(files(&[("a", b"one\rtwo\r")])), &files(&[("a", b"one\ntwo\n")]));
    let progress_bar = [b"42%\r".repeat(30_000), b"done\n".to_vec()].concat();
    let untouched = files(&[("a", &progress_bar), ("b", b"\0\0\0\0bad \xff\0\r\n"), ("c", b"\0")]);
    assert_clean(&read_memory(untouched.clone()), &untouched);
}

#[test]
fn head_and_whole_consume_nothing_and_pieces_end_with_lines() {
    let text = log(40_000);
    let work = |member: &mut Member| {
        let (head, whole) = (
            member.head().to_vec(),
            member.path().starts_with('w').then(|| member.whole().unwrap().to_vec()),
        );
        let mut pieces = Vec::new();
        member.raw_pieces(|piece| pieces.push(piece.to_vec()));
        head == text[..64 << 10]
            && whole.is_none_or(|whole| whole == text)
            && pieces.concat() == text
            && pieces.iter().all(|piece| piece.ends_with(b"\n"))
    };
    let bytes =
        tar(&files(&[("a", &text), ("b", &gzip(&text)), ("w", &text), ("w.gz", &gzip(&text))]));
    assert_eq!(
        as_file("a", &bytes, |input| read_with(input, &Limits::default(), &All, work))
            .unwrap()
            .results,
        [true; 4]
    );
}

#[test]
fn a_panic_costs_only_its_member() {
    let work = |member: &mut Member| {
        assert!(!member.path().ends_with("current.log"), "a bug");
        if member.head().is_empty() {
            member.report("has nothing");
        }
    };
    let walk = as_file("a", &tar(&sample(40_000)), |input| {
        read_with(input, &Limits::default(), &All, work)
    })
    .unwrap();
    assert_eq!((walk.results.len(), walk.files, walk.problems.len()), (4, 5, 2));
    assert_problem(&walk, "current.log", "internal error (a bug)");
    assert_problem(&walk, "empty", "has nothing");
}

#[test]
fn one_job_starts_no_thread_and_results_follow_the_inputs() {
    let inputs =
        [Input::Memory(files(&[("z", b""), ("y", b"")])), Input::Memory(files(&[("a", b"")]))];
    let caller = thread::current().id();
    let work = |member: &mut Member| {
        format!("{} {} {}", member.input(), member.path(), thread::current().id() == caller)
    };
    let walk = read(&inputs, &options(1, &Limits::default()), &All, work).unwrap();
    assert_eq!(walk.results, ["0 y true", "0 z true", "1 a true"]);
}

#[test]
fn progress_reaches_the_size_of_the_input() {
    let bytes = gzip(&tar(&sample(20_000)));
    let seen = Mutex::new(Vec::new());
    let progress = |progress| seen.lock().unwrap().push(progress);
    let options = Options { progress: Some(&progress), ..Options::default() };
    as_file("a", &bytes, |input| read(&[input], &options, &All, |_| ())).unwrap();
    let last = seen.lock().unwrap().pop().unwrap();
    assert_eq!(
        (last.done, last.total, last.files),
        (bytes.len() as u64, Some(bytes.len() as u64), 5)
    );
}

#[test]
fn the_reader_works_rather_than_queueing_without_bound() {
    // The only worker is held at its first member until the reader has taken one, which takes a full queue.
    let member = zstd(&tar_file("a", &vec![b'\n'; 400_000]));
    let bytes = [member.repeat(200), zstd(&TAR_END)].concat();
    let (caller, released, files_met) =
        (thread::current().id(), std::sync::OnceLock::new(), Mutex::new(0));
    struct Counting<'a>(&'a Mutex<u32>);
    impl mg_archive::Select for Counting<'_> {
        fn file(&self, _: &str) -> bool {
            *self.0.lock().unwrap() += 1;
            true
        }
    }
    let work = |member: &mut Member| {
        if thread::current().id() == caller {
            released.get_or_init(|| *files_met.lock().unwrap());
        }
        released.wait();
        member.whole().unwrap().len()
    };
    let walk = as_file("a", &bytes, |input| {
        read(&[input], &options(2, &Limits::default()), &Counting(&files_met), work)
    });
    assert_eq!(walk.unwrap().results, [400_000; 200]);
    assert!(*released.wait() < 64, "{released:?} members were queued");
}

#[test]
fn members_larger_than_the_queue_pass_on_any_thread() {
    let text = b"the same line again\n".repeat(1_400_000);
    let bytes = zstd(&tar(&files(&[
        ("a.zst", &zstd(&text)),
        ("b.zst", &zstd(&text)),
        ("c", &text),
        ("ignored", &text),
        ("z", &text),
    ])));
    let work = |member: &mut Member| member.path() == "ignored" || member.whole() == Some(&text);
    assert_eq!(
        as_file("a", &bytes, |input| read_with(input, &Limits::default(), &All, work))
            .unwrap()
            .results,
        [true; 5]
    );
}
