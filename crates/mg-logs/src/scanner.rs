//! Reads one log, piece by piece, and sorts its lines by writer.

use std::time::Duration;

use anstream::adapter::strip_bytes;
use foldhash::HashMap;
use memchr::{memchr, memchr_iter};

use crate::activity::Discontinuity;
use crate::envelope::{self, Envelope, Framing};
use crate::fragments::Fragments;
use crate::journal_fields::{JournalFields, shows_journal_fields};
use crate::local_time;
use crate::signature::Matcher;
use crate::stream::{Listener, Stream};
use crate::time::Time;

/// Text that only looks like a journal could name a new writer on every line.
const MOST_WRITERS: usize = 4096;
const LONGEST_JOINED_LINE: usize = 1 << 20;
/// What a colour code starts with.
const ESCAPE: u8 = 0x1b;

/// How to read one log.
pub struct Scan<'p> {
    /// What to look for.
    pub matcher: &'p Matcher,
    /// How its lines are wrapped.
    pub framing: Framing,
    /// Shorter silences are not kept.
    pub shortest_silence: Duration,
    /// For a journal of many units: the stream's name for each identifier.
    pub split_by: Option<fn(&str) -> &str>,
    /// Which signatures apply to the stream of a program, whose name is empty unless the log is split.
    pub enabled: &'p (dyn Fn(&str) -> Vec<bool> + Sync),
}

/// Reads one log.
pub struct Scanner<'p> {
    scan: Scan<'p>,
    listeners: Vec<Listener<'p>>,
    by_writer: HashMap<Vec<u8>, usize>,
    /// The host and identifier of the last entry, and its listener.
    writer: Vec<u8>,
    current: Option<usize>,
    number: u64,
    /// The numbers of the lines to come, where they do not simply count on.
    numbers: std::slice::Iter<'p, u64>,
    booted: Option<Time>,
    keeps_records: bool,
    /// Each with the number and time of its first fragment.
    fragments: Fragments<(u64, Option<Time>)>,
    /// The seconds by which a journal's times are ahead of UTC, once that is known.
    offset: Option<i64>,
    /// The entry under way, in a journal that names its fields.
    fields: Option<JournalFields>,
}

impl<'p> Scanner<'p> {
    /// Begins at line 1.
    pub fn new(scan: Scan<'p>) -> Scanner<'p> {
        Scanner {
            scan,
            listeners: Vec::new(),
            by_writer: HashMap::default(),
            writer: Vec::new(),
            current: None,
            number: 0,
            numbers: [].iter(),
            booted: None,
            keeps_records: false,
            offset: None,
            fields: None,
            fragments: Fragments::new(LONGEST_JOINED_LINE),
        }
    }

    /// Gives the next lines these numbers, for lines that were picked from a text or reordered.
    pub fn number_lines(&mut self, numbers: &'p [u64]) {
        self.numbers = numbers.iter();
    }

    /// Keeps every record of each short stream.
    pub fn keep_records(&mut self) {
        self.keeps_records = true;
    }

    /// Counts lines that are left out, so that the next ones keep their numbers.
    pub fn skip_lines(&mut self, count: u64) {
        self.number += count;
    }

    /// Reads the next piece, which must end at a line end unless it is the last.
    pub fn feed(&mut self, piece: &[u8]) {
        if self.scan.framing == Framing::Journal && self.offset.is_none() {
            self.offset = local_time::offset(piece);
        }
        let coloured = memchr(ESCAPE, piece).is_some();
        let mut start = 0;
        let unfinished = piece.last().is_some_and(|&b| b != b'\n').then_some(piece.len());
        for end in memchr_iter(b'\n', piece).chain(unfinished) {
            let line = piece[start..end].trim_ascii_end();
            start = end + 1;
            self.number = self.numbers.next().copied().unwrap_or(self.number + 1);
            if self.names_fields(line) {
                let ended = self.fields.get_or_insert_default().read(line, self.number);
                self.hear_fields(ended);
            } else if coloured && line.contains(&ESCAPE) {
                self.line(&strip_bytes(line).into_vec());
            } else {
                self.line(line);
            }
        }
    }

    /// The streams, in the order in which they first spoke.
    pub fn finish(mut self) -> Vec<Stream> {
        while let Some(unfinished) = self.fragments.take_unfinished() {
            self.hear_joined(unfinished);
        }
        let last = self.fields.as_mut().and_then(JournalFields::end);
        self.hear_fields(last);
        self.listeners.into_iter().map(Listener::finish).collect()
    }

    /// A journal keeps to the format of its first entry.
    fn names_fields(&self, line: &[u8]) -> bool {
        self.fields.is_some()
            || self.current.is_none()
                && self.scan.framing == Framing::Journal
                && (shows_journal_fields(line) || line == b"{")
    }

    fn hear_fields(&mut self, entry: Option<JournalFields>) {
        let Some(entry) = entry else { return };
        for line in entry.envelopes() {
            if let Some(index) = self.listener(&line) {
                self.listeners[index].hear(&line, entry.number);
            }
        }
    }

    fn line(&mut self, text: &[u8]) {
        if text.is_empty() {
            return;
        }
        let mut line = Envelope::read(text, self.scan.framing);
        // Pasted text is often indented as a whole, and a crash can leave NULs before a line.
        if line.time.is_none()
            && let start @ 1.. = envelope::margin(text)
        {
            let trimmed = Envelope::read(&text[start..], self.scan.framing);
            let stands_alone = match self.scan.framing {
                Framing::Journal => trimmed.is_marker() || trimmed.is_journal_entry(),
                Framing::Kernel => true,
                Framing::Program => {
                    trimmed.outer_time().is_some() || trimmed.message.starts_with(b"level=")
                }
            };
            if trimmed.time.is_some() || stands_alone {
                line = trimmed;
            }
        }
        let listener = match self.scan.framing {
            Framing::Journal if line.is_marker() => return self.marker(&line),
            Framing::Journal if !line.is_journal_entry() => self.current,
            Framing::Journal => {
                line.time = line.time.map(|time| time.shifted(-self.offset.unwrap_or(0)));
                self.listener(&line)
            }
            Framing::Kernel => {
                self.date_by_uptime(&mut line);
                self.listener(&line)
            }
            Framing::Program => self.listener(&line),
        };
        if self.fragments.is_part(&line) {
            if let Some(joined) = self.fragments.join(&line, (self.number, line.time)) {
                self.hear_joined(joined);
            }
        } else if let Some(index) = listener {
            self.listeners[index].hear(&line, self.number);
        }
    }

    fn hear_joined(&mut self, ((number, time), message): ((u64, Option<Time>), Vec<u8>)) {
        if let Some(index) = self.current {
            let line = Envelope { time, message: &message, ..Envelope::default() };
            self.listeners[index].hear(&line, number);
        }
    }

    /// In a merged journal, a marker follows the previous line of its own host.
    fn marker(&mut self, line: &Envelope) {
        if let Some(current) = self.current.filter(|_| line.marks_boot()) {
            let host = self.listeners[current].stream.host.clone();
            for listener in
                self.listeners.iter_mut().filter(|listener| listener.stream.host == host)
            {
                listener.discontinuity = Discontinuity::Boot;
            }
        }
    }

    fn date_by_uptime(&mut self, line: &mut Envelope) {
        let Some((seconds, message)) = envelope::uptime(line.message) else { return };
        let uptime = Duration::from_secs_f64(seconds);
        self.booted = self.booted.or_else(|| Some(envelope::kernel_clock(message)? - uptime));
        (line.message, line.time) = (message, self.booted.map(|booted| booted + uptime));
    }

    fn listener(&mut self, line: &Envelope) -> Option<usize> {
        // Also saves comparing empty slices, which some processors do very slowly.
        if self.scan.framing != Framing::Journal && self.current.is_some() {
            return self.current;
        }
        let identifier = if self.scan.split_by.is_some() { line.program } else { b"" };
        let same = self
            .writer
            .strip_prefix(line.host)
            .and_then(|rest| rest.strip_prefix(b" "))
            .is_some_and(|rest| rest.iter().eq(identifier));
        if !same {
            self.writer.clear();
            self.writer.extend([line.host, b" ", identifier].into_iter().flatten());
            self.current = self
                .by_writer
                .get(&self.writer)
                .copied()
                .or_else(|| self.add(line.host, identifier));
        }
        self.current
    }

    fn add(&mut self, host: &[u8], identifier: &[u8]) -> Option<usize> {
        if self.by_writer.len() == MOST_WRITERS {
            return self.current;
        }
        let (host, identifier) =
            (String::from_utf8_lossy(host), String::from_utf8_lossy(identifier));
        let program = self.scan.split_by.map_or("", |name| name(&identifier));
        let known = self
            .listeners
            .iter()
            .position(|l| l.stream.host == host && l.stream.program == program);
        let index = known.unwrap_or_else(|| {
            let stream = Stream {
                host: host.to_string(),
                program: program.to_owned(),
                records: self.keeps_records.then(Vec::new),
                ..Stream::default()
            };
            let Scan { matcher, enabled, shortest_silence, .. } = self.scan;
            self.listeners.push(Listener::new(stream, matcher, enabled(program), shortest_silence));
            self.listeners.len() - 1
        });
        self.by_writer.insert(self.writer.clone(), index);
        Some(index)
    }
}
