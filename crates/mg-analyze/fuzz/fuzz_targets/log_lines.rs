//! Reads any bytes as a log in each framing, whole and line by line, and checks that both agree.

#![no_main]

use std::hint::black_box;
use std::sync::LazyLock;
use std::time::Duration;

use mg_logs::{Claim, Framing, Matcher, Pattern, Signature, Scan, Scanner, Stream, Time};

const SILENCE: Duration = Duration::from_secs(120);

static MATCHER: LazyLock<Matcher> = LazyLock::new(|| {
    let signature = |source, claim| Signature {
        any: vec![Pattern::parse(source).unwrap()],
        key: vec!["node".to_owned()],
        measure: Some("took".to_owned()),
        claim,
        ..Signature::default()
    };
    Matcher::new(vec![
        signature("Node <node> status is now: <state>", Claim::Specific),
        signature("took <took>", Claim::Count),
        signature("^\"<what>\" <error>", Claim::Fallback),
        signature("lease", Claim::Signal),
    ])
});

fn scan<'a>(framing: Framing, pieces: impl Iterator<Item = &'a [u8]>) -> Vec<Stream> {
    let mut scanner = Scanner::new(Scan {
        matcher: &MATCHER,
        framing,
        shortest_silence: SILENCE,
        split_by: Some(str::trim),
        enabled: &|_| vec![true; 4],
    });
    pieces.for_each(|piece| scanner.feed(piece));
    scanner.finish()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    black_box(Framing::detect(bytes));
    for framing in [Framing::Program, Framing::Journal, Framing::Kernel] {
        let whole = scan(framing, [bytes].into_iter());
        let by_line = scan(framing, bytes.split_inclusive(|&b| b == b'\n'));
        assert_eq!(whole.len(), by_line.len());
        for (mut stream, other) in whole.into_iter().zip(by_line) {
            assert_eq!((stream.lines, &stream.tail), (other.lines, &other.tail));
            let now = stream.activity.span().map_or(Time::UNDATED, |span| span.last);
            stream.settle(now, SILENCE);
            for line in &stream.tail {
                black_box((
                    line.time.timestamp(),
                    mg_logs::template(mg_logs::message_of(&line.text)),
                ));
            }
        }
    }
});
