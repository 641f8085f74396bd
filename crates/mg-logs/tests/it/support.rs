use std::time::Duration;

use mg_logs::{Claim, Framing, Matcher, Pattern, Probe, Scan, Scanner, Stream, Time};

pub(crate) const SILENCE: Duration = Duration::from_secs(120);

pub(crate) fn at(text: &str) -> Time {
    Time::parse(text).unwrap()
}

pub(crate) fn patterns(sources: &[&str]) -> Vec<Pattern> {
    sources.iter().map(|source| Pattern::parse(source).unwrap()).collect()
}

pub(crate) fn probe(source: &str) -> Probe {
    Probe { any: patterns(&[source]), ..Probe::default() }
}

pub(crate) fn claiming(claim: Claim, source: &str) -> Probe {
    Probe { claim, ..probe(source) }
}

/// A journal is split by identifier.
pub(crate) fn scan_pieces<'a>(
    framing: Framing,
    probes: Vec<Probe>,
    pieces: impl IntoIterator<Item = &'a [u8]>,
) -> Vec<Stream> {
    let count = probes.len();
    let matcher = Matcher::new(probes);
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
pub(crate) fn streams_at(now: &str, text: &str, probes: Vec<Probe>) -> Vec<Stream> {
    let framing = Framing::detect(text.as_bytes()).unwrap_or_else(|| panic!("no log: {text}"));
    let mut streams = scan_pieces(framing, probes, [text.as_bytes()]);
    streams.iter_mut().for_each(|stream| stream.settle(at(now), SILENCE));
    streams
}

pub(crate) fn streams(text: &str, probes: Vec<Probe>) -> Vec<Stream> {
    streams_at("2024-03-05T12:00:00Z", text, probes)
}

pub(crate) fn stream(text: &str, probes: Vec<Probe>) -> Stream {
    let [only] = streams(text, probes).try_into().unwrap();
    only
}

/// The time and text of the first dated line.
pub(crate) fn first_line(text: &str) -> (Time, String) {
    let line = stream(text, vec![]).activity.first.unwrap_or_else(|| panic!("undated: {text}"));
    (line.time, line.text)
}

pub(crate) fn count(stream: &Stream, probe: usize) -> u64 {
    let tallies = stream.tallies.iter().filter(|tally| tally.probe == probe);
    tallies.flat_map(|tally| &tally.minutes).map(|minute| minute.count).sum()
}

/// The lines on each side of every silence.
pub(crate) fn silences(stream: &Stream) -> Vec<(u64, u64)> {
    stream.activity.silences.iter().map(|s| (s.before.number, s.after.number)).collect()
}
