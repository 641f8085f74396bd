use std::time::Duration;

use mg_logs::{Claim, Framing, Matcher, Pattern, Scan, Scanner, Signature, Stream, Time};

pub(crate) const SILENCE: Duration = Duration::from_secs(120);

pub(crate) fn at(text: &str) -> Time {
    Time::parse(text).unwrap()
}

pub(crate) fn patterns(sources: &[&str]) -> Vec<Pattern> {
    sources.iter().map(|source| Pattern::parse(source).unwrap()).collect()
}

pub(crate) fn signature(source: &str) -> Signature {
    Signature { any: patterns(&[source]), ..Signature::default() }
}

pub(crate) fn claiming(claim: Claim, source: &str) -> Signature {
    Signature { claim, ..signature(source) }
}

/// A journal is split by identifier.
pub(crate) fn scan_pieces<'a>(
    framing: Framing,
    signatures: Vec<Signature>,
    pieces: impl IntoIterator<Item = &'a [u8]>,
) -> Vec<Stream> {
    let count = signatures.len();
    let matcher = Matcher::new(signatures);
    let enabled = |_: &str| vec![true; count];
    let mut scanner = Scanner::new(Scan {
        matcher: &matcher,
        framing,
        shortest_silence: SILENCE,
        split_by: (framing == Framing::Journal).then_some(str::trim),
        enabled: &enabled,
    });
    pieces.into_iter().for_each(|piece| scanner.feed(piece));
    scanner.finish()
}

/// The streams of a text whose framing is detected, with years as of `now`.
pub(crate) fn streams_at(now: &str, text: &str, signatures: Vec<Signature>) -> Vec<Stream> {
    let framing = Framing::detect(text.as_bytes()).unwrap_or_else(|| panic!("no log: {text}"));
    let mut streams = scan_pieces(framing, signatures, [text.as_bytes()]);
    streams.iter_mut().for_each(|stream| stream.settle(at(now), SILENCE));
    streams
}

pub(crate) fn streams(text: &str, signatures: Vec<Signature>) -> Vec<Stream> {
    streams_at("2024-03-05T12:00:00Z", text, signatures)
}

pub(crate) fn stream(text: &str, signatures: Vec<Signature>) -> Stream {
    let [only] = streams(text, signatures).try_into().unwrap();
    only
}

/// The time and text of the first dated line.
pub(crate) fn first_line(text: &str) -> (Time, String) {
    let line = stream(text, vec![]).activity.first.unwrap_or_else(|| panic!("undated: {text}"));
    (line.time, line.text)
}

pub(crate) fn count(stream: &Stream, signature: usize) -> u64 {
    let tallies = stream.tallies.iter().filter(|tally| tally.signature == signature);
    tallies.flat_map(|tally| &tally.minutes).map(|minute| minute.count).sum()
}

/// The lines on each side of every silence.
pub(crate) fn silences(stream: &Stream) -> Vec<(u64, u64)> {
    stream.activity.silences.iter().map(|s| (s.before.number, s.after.number)).collect()
}
