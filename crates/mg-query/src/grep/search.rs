//! Searches one member, and keeps the lines that may have to be printed.

use std::collections::VecDeque;
use std::time::Duration;

use memchr::{memchr, memchr_iter, memmem, memrchr};
use mg_archive::Member;
use mg_logs::{Envelope, Framing, Time, parse_time_prefix};
use regex::bytes::Regex;

use super::{Grep, Listing};
use crate::spool::{Spool, SpooledText, lines, split_line};

/// What a member gave.
#[derive(Default)]
pub(super) struct Found {
    pub(super) path: String,
    pub(super) is_binary: bool,
    /// [`Kept`] lines, packed.
    pub(super) pieces: Vec<SpooledText>,
    /// The matches for which nothing had to be kept.
    pub(super) counted: u64,
    /// The latest time in a `timestamp` file.
    pub(super) stamp: Option<Time>,
    /// The time of a log's last line.
    pub(super) last: Option<Time>,
}

/// A match, or a line near one.
pub(super) struct Kept<'a> {
    pub(super) number: u64,
    pub(super) time: Option<Time>,
    pub(super) is_match: bool,
    pub(super) text: &'a [u8],
}

impl Kept<'_> {
    fn pack(&self, packed: &mut Vec<u8>) {
        let micros = self.time.map_or(0, |time| time.since(Time::UNDATED).as_micros() as u64);
        packed.extend(self.number.to_le_bytes().into_iter().chain(micros.to_le_bytes()));
        packed.push(self.is_match.into());
        packed.extend_from_slice(self.text);
        packed.push(b'\n');
    }
}

pub(super) fn kept_in(mut packed: &[u8]) -> impl Iterator<Item = Kept<'_>> {
    std::iter::from_fn(move || {
        let (number, rest) = packed.split_first_chunk()?;
        let (micros, rest) = rest.split_first_chunk()?;
        let (&is_match, rest) = rest.split_first()?;
        let time = Time::UNDATED + Duration::from_micros(u64::from_le_bytes(*micros));
        let text;
        (text, packed) = split_line(rest);
        let (number, time) = (u64::from_le_bytes(*number), time.is_dated().then_some(time));
        Some(Kept { number, time, is_match: is_match != 0, text })
    })
}

pub(super) fn is_timestamp(path: &str) -> bool {
    path.rsplit('/').next() == Some("timestamp")
}

pub(super) fn member(
    query: &Grep,
    regex: &Regex,
    spool: &Spool,
    member: &mut Member,
    is_searched: bool,
) -> Found {
    let mut found = Found { path: member.path().to_owned(), ..Found::default() };
    let (head, is_timed) = (member.head(), !query.window.is_open());
    if is_timestamp(&found.path) {
        found.stamp = lines(head).filter_map(parse_time_prefix).max();
        if is_timed {
            return found;
        }
    }
    // A crash leaves NUL bytes in a log, which does not make it any less of one.
    found.is_binary = memchr(0, head).is_some() && Framing::detect(head).is_none();
    let framing = is_timed.then(|| Framing::detect(head)).flatten();
    if !is_searched || is_timed && framing.is_none() {
        return found;
    }
    let keeps_text = query.listing == Listing::Lines && !found.is_binary;
    let (before, after) = if keeps_text { (query.before, query.after) } else { (0, 0) };
    let mut search =
        Search { query, regex, framing, keeps_text, before, after, state: State::default() };
    member.raw_pieces(|piece| {
        search.piece(piece);
        if !search.state.packed.is_empty() {
            found.pieces.push(spool.store(&search.state.packed));
            search.state.packed.clear();
        }
    });
    Found { counted: search.state.counted, last: search.state.time, ..found }
}

struct Search<'a> {
    query: &'a Grep,
    regex: &'a Regex,
    /// Present when lines need their times.
    framing: Option<Framing>,
    keeps_text: bool,
    before: usize,
    after: usize,
    state: State,
}

#[derive(Default)]
struct State {
    /// Of the latest line.
    number: u64,
    time: Option<Time>,
    /// How many more lines are context after a match.
    owed: usize,
    /// The latest lines that were not kept, in case a match follows.
    recent: VecDeque<Vec<u8>>,
    packed: Vec<u8>,
    counted: u64,
}

impl Search<'_> {
    /// Sweeps the whole piece for the next match, which is much faster than asking each line.
    fn piece(&mut self, mut text: &[u8]) {
        while let Some(hit) = self.regex.find(text).filter(|_| !text.is_empty()) {
            let start = memrchr(b'\n', &text[..hit.start()]).map_or(0, |at| at + 1);
            self.others(&text[..start]);
            text = &text[start..];
            // A pattern that runs across lines would sweep the rest again for each of them.
            if text.is_empty() || memchr(b'\n', hit.as_bytes()).is_some() {
                return lines(text).for_each(|line| self.line(line, self.regex.is_match(line)));
            }
            let line;
            (line, text) = split_line(text);
            self.line(line, true);
        }
        self.others(text);
    }

    /// Takes whole lines in which the pattern does not occur.
    fn others(&mut self, mut text: &[u8]) {
        while self.state.owed > 0 && !text.is_empty() {
            let line;
            (line, text) = split_line(text);
            self.line(line, false);
        }
        if !self.query.invert {
            // Only the last few can be context, and only the last time counts.
            let end = memchr::memrchr_iter(b'\n', text).nth(self.before).map_or(0, |at| at + 1);
            let skipped;
            (skipped, text) = text.split_at(end);
            self.state.number += memchr_iter(b'\n', skipped).count() as u64;
            if self.framing.is_some() {
                let time =
                    skipped.rsplit(|&byte| byte == b'\n').find_map(|line| self.time_of(line));
                self.state.time = time.or(self.state.time);
            }
        }
        lines(text).for_each(|line| self.line(line, false));
    }

    fn time_of(&self, line: &[u8]) -> Option<Time> {
        const AUDIT: &[u8] = b"\"requestReceivedTimestamp\":\"";
        Envelope::read(line, self.framing?).outer_time().or_else(|| {
            let at = line.starts_with(b"{").then(|| memmem::find(line, AUDIT))??;
            parse_time_prefix(&line[at + AUDIT.len()..])
        })
    }

    fn line(&mut self, text: &[u8], has_pattern: bool) {
        let time = self.time_of(text).or(self.state.time);
        let (state, is_match) = (&mut self.state, has_pattern != self.query.invert);
        (state.number, state.time) = (state.number + 1, time);
        let number = state.number;
        if is_match && !self.keeps_text && self.framing.is_none() {
            state.counted += 1;
        } else if is_match || state.owed > 0 {
            let first = number - state.recent.len() as u64;
            for (text, number) in state.recent.drain(..).zip(first..) {
                Kept { number, time: None, is_match: false, text: &text }.pack(&mut state.packed);
            }
            let text = if self.keeps_text { text } else { &[] };
            Kept { number, time, is_match, text }.pack(&mut state.packed);
            state.owed = if is_match { self.after } else { state.owed - 1 };
        } else if self.before > 0 {
            state.recent.push_back(text.to_vec());
            state.recent.drain(..state.recent.len().saturating_sub(self.before));
        }
    }
}
