//! Seeded properties: shortcuts change no result, and damage causes no panic.

use mg_logs::{Framing, Matcher, Matches, Pattern, Signature};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::*;

const FRAMINGS: &[Framing] = &[Framing::Program, Framing::Journal, Framing::Kernel];

const LINES: &[&str] = &[
    "2024-03-05T10:20:07.482139610Z E0305 10:20:07.482139       1 a.go:1] widget broke: took 3s",
    "2024-03-05T10:29:07.4+00:00 stderr P I0305 10:29:07.4 1 a.go:1] widget ",
    "2024-03-05T10:29:07.4+00:00 stderr F broke",
    "Mar 05 10:20:07.482139 cp-0 kubenswrapper[2210]: E0305 10:20:07.482139 2210 a.go:1] widget broke",
    "Dec 31 23:59:59 cp-1 crio[7]: time=\"2023-12-31 23:59:59.1Z\" level=error msg=\"took 2ms\"",
    "Tue 2024-03-05 10:40:07 UTC cp-0 kubelet.service[2211]: é",
    "-- Reboot --",
    "\tgoroutine 1 [running]:",
    "",
    "\x1b[31mFATAL\x1b[0m widget broke",
    "{\"level\":\"error\",\"ts\":1709634007.482,\"msg\":\"took 1s\"}",
    "[    2.000000] setting system clock to 2024-03-05T10:00:02 UTC",
];

/// Short and long words that overlap, so that literals take both of the sieve's ways.
const WORDS: &[&str] = &[
    "failed to ",
    "reconcile ",
    "machine ",
    "a",
    "b ",
    "container runtime ",
    ": ",
    "\"",
    "\\\"",
    "x-1 ",
];

fn log() -> impl Strategy<Value = String> {
    vec(select(LINES), 0..40).prop_map(|lines| lines.join("\n"))
}

fn signatures() -> Vec<Signature> {
    vec![
        signature("widget broke"),
        Signature { measure: Some("took".into()), ..signature("took <took>") },
    ]
}

fn sources() -> impl Strategy<Value = Vec<String>> {
    let part = prop_oneof![4 => select(WORDS), 1 => select(&["<node>", "<what>", "<error>"][..])];
    vec(vec(part, 1..5).prop_map(|parts| parts.concat()), 1..20)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn piece_boundaries_change_nothing(text in log(), framing in select(FRAMINGS), size in 1..6_usize) {
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let pieces: Vec<String> = lines.chunks(size).map(<[&str]>::concat).collect();
        let whole = scan_pieces(framing, signatures(), [text.as_bytes()]);
        let in_pieces = scan_pieces(framing, signatures(), pieces.iter().map(String::as_bytes));
        prop_assert_eq!(format!("{whole:?}"), format!("{in_pieces:?}"));
    }

    #[test]
    fn the_matcher_finds_what_each_pattern_finds_alone(sources in sources(), words in vec(select(WORDS), 0..30)) {
        let text = words.concat();
        let patterns: Vec<Pattern> = sources.iter().filter_map(|source| Pattern::parse(source).ok()).collect();
        let alone: Vec<usize> = (0..patterns.len()).filter(|&index| patterns[index].is_match(&text)).collect();
        let matcher = Matcher::new(patterns.into_iter().map(|p| Signature { any: vec![p], ..Signature::default() }).collect());
        let mut matches = Matches::default();
        matcher.find(text.as_bytes(), 0, &matcher.select(vec![true; matcher.signatures().len()]), &mut matches);
        prop_assert_eq!(matches.found.iter().map(|found| found.signature).collect::<Vec<_>>(), alone);
    }

    #[test]
    fn a_cut_or_corrupt_log_keeps_true_line_numbers(
        text in log(), framing in select(FRAMINGS), cut: Index, flips in vec(any::<(Index, u8)>(), 0..12),
    ) {
        let mut bytes = text.into_bytes();
        bytes.push(b'\n');
        for (at, byte) in flips {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(cut.index(bytes.len() + 1));
        let lines = bytes.split(|&b| b == b'\n').count() as u64;
        for mut stream in scan_pieces(framing, signatures(), [&bytes[..]]) {
            stream.settle(at("2024-03-05T12:00:00Z"), SILENCE);
            let samples = stream.tallies.iter().flat_map(|tally| &tally.samples).map(|sample| &sample.line);
            prop_assert!(samples.chain(&stream.tail).all(|line| (1..=lines).contains(&line.number)));
            prop_assert!(stream.activity.runs.is_sorted() && stream.lines <= lines);
        }
    }
}
