//! Reads any bytes as pasted text, through every reader of objects and logs.

#![no_main]

use std::hint::black_box;
use std::sync::LazyLock;
use std::time::Duration;

use mg_index::{Input, LogFile, Origin, Pod, Reader, ResourcePath, Settings, walk};
use mg_logs::{Matcher, Scan, Scanner};
use mg_yaml::Filter;

static ALL: LazyLock<Filter> = LazyLock::new(Filter::all);
static NOTHING: LazyLock<Matcher> = LazyLock::new(|| Matcher::new(Vec::new()));

struct Everything;

impl Reader for Everything {
    /// The highest number of a line in it.
    type Log = u64;

    fn objects(&self, _: Option<&ResourcePath>) -> Option<&Filter> {
        Some(&ALL)
    }

    fn wants_log(&self, _: &Origin) -> bool {
        true
    }

    fn log(&self, file: LogFile) -> u64 {
        let mut scanner = Scanner::new(Scan {
            matcher: &NOTHING,
            framing: file.framing,
            shortest_silence: Duration::from_secs(120),
            split_by: None,
            enabled: &|_| Vec::new(),
        });
        scanner.number_lines(file.line_numbers);
        (file.pieces)(&mut |piece| scanner.feed(piece));
        black_box(scanner.finish());
        file.line_numbers.iter().copied().max().unwrap_or(0)
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = Input::Memory(vec![("pasted.txt".to_owned(), bytes.to_vec())]);
    let Ok(walked) = walk(&[input], &Settings::new(1, 1, None), &Everything) else { return };
    for object in walked.objects.iter() {
        black_box(Pod(object).summary());
    }
    // Compressed bytes and UTF-16 have other lines than these.
    if bytes.is_ascii() {
        let lines = bytes.split(|b| b"\n\r".contains(b)).count() as u64;
        assert!(walked.logs.iter().all(|&last| last <= lines), "{:?} of {lines}", walked.logs);
    }
});
