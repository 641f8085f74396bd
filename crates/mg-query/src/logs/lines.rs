//! Reads writers' logs line by line, holding one piece of each at a time.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io;

use foldhash::HashMap;
use mg_index::{Instance, Origin, unit_of};
use mg_logs::{Envelope, Fragments, Framing, Time};

use super::parts::{Part, WriterLog};
use crate::spool::{Spool, SpooledText, split_line};
use crate::window::Period;

/// One line, with the CRI's fragments joined.
pub(super) struct Line {
    /// Its own, or else that of the line before it.
    pub(super) time: Option<Time>,
    pub(super) text: Vec<u8>,
    /// Where the text goes on after the kubelet's time, or the journal's time and host.
    pub(super) body: usize,
}

/// The lines of one part.
struct PartReader<'a> {
    part: &'a Part<'a>,
    spool: &'a Spool,
    period: Period,
    pieces: std::slice::Iter<'a, SpooledText>,
    piece: Cow<'a, [u8]>,
    offset: usize,
    time: Option<Time>,
    /// Whether the latest journal entry is wanted. Its further lines and markers share its fate.
    is_wanted: bool,
    /// Each begins as a line that has only the kubelet's time.
    fragments: Fragments<Line>,
}

impl<'a> PartReader<'a> {
    fn new(part: &'a Part<'a>, spool: &'a Spool, period: Period) -> Self {
        Self {
            part,
            spool,
            period,
            pieces: part.pieces().iter(),
            piece: Cow::Borrowed(&[]),
            offset: 0,
            time: None,
            is_wanted: part.unit.is_none(),
            fragments: Fragments::new(usize::MAX),
        }
    }

    fn next(&mut self) -> io::Result<Option<Line>> {
        loop {
            while self.offset < self.piece.len() {
                if let Some(line) = self.step() {
                    return Ok(Some(line));
                }
            }
            let Some(piece) = self.pieces.next() else {
                return Ok(self.fragments.take_unfinished().map(joined));
            };
            (self.piece, self.offset) = (self.spool.load(piece)?, 0);
        }
    }

    /// Takes one line of the file, which may yield nothing yet.
    fn step(&mut self) -> Option<Line> {
        let Part { log, unit, .. } = self.part;
        let text = split_line(&self.piece[self.offset..]).0;
        self.offset += text.len() + 1;
        let envelope = Envelope::read(text, log.framing);
        if !envelope.host.is_empty() {
            self.is_wanted =
                unit.is_none_or(|unit| unit == unit_of(&String::from_utf8_lossy(envelope.program)));
        }
        if !self.is_wanted {
            return None;
        }
        // A journal's further lines can quote any time.
        let own =
            if log.framing == Framing::Journal { envelope.time } else { envelope.outer_time() };
        self.time = own.map(|time| self.period.settle(time)).or(self.time);
        let (time, wrapper) = (self.time, &text[..text.len() - envelope.message.len()]);
        if log.framing == Framing::Journal {
            let host = memchr::memmem::find(wrapper, &[b" ", envelope.host, b" "].concat());
            let body = host.map_or(0, |at| at + envelope.host.len() + 2);
            return Some(Line { time, text: text.to_vec(), body });
        }
        let (stamp, tags) =
            wrapper.split_at(memchr::memchr(b' ', wrapper).map_or(wrapper.len(), |at| at + 1));
        if !tags.starts_with(b"std") {
            let body = if is_from_kubelet(stamp, self.part) { wrapper.len() } else { 0 };
            return Some(Line { time, text: text.to_vec(), body });
        }
        let start = Line { time, text: stamp.to_vec(), body: stamp.len() };
        self.fragments.join(&envelope, start).map(joined)
    }
}

fn joined((mut line, message): (Line, Vec<u8>)) -> Line {
    line.text.extend(message);
    line
}

/// Where logs were fetched without times, a time at the start of a line is the program's own.
/// The kubelet's has more decimals than programs write, unless it cut trailing zeros.
fn is_from_kubelet(stamp: &[u8], part: &Part) -> bool {
    let decimals =
        stamp.iter().skip("2024-03-05T10:20:07.".len()).take_while(|b| b.is_ascii_digit());
    let is_inspected = || {
        let run = matches!(part.log.origin, Origin::Container { instance, .. } if instance != Instance::Extract);
        run && part.log.path.rsplit('/').take(3).skip(1).any(|directory| directory == "logs")
    };
    decimals.count() > 6 || is_inspected()
}

/// The parts of a log: a container's one after another, and a journal's interleaved by time.
struct WriterLogReader<'a> {
    /// Each with its next line.
    parts: Vec<(Option<Line>, PartReader<'a>)>,
    /// Present where parts may repeat each other.
    repeats: Option<Repeats>,
}

/// How often each part has had each message at one time.
#[derive(Default)]
struct Repeats {
    time: Option<Time>,
    counts: HashMap<Vec<u8>, HashMap<usize, u64>>,
}

impl Repeats {
    /// Whether no other part has had this line. Its wrapper does not count, since forms differ.
    fn is_new(&mut self, part: usize, line: &Line) -> bool {
        if std::mem::replace(&mut self.time, line.time) != line.time {
            self.counts.clear();
        }
        let message = Envelope::read(&line.text, Framing::Journal).message.trim_ascii();
        let counts = self.counts.entry(message.to_vec()).or_default();
        let most = counts.values().copied().max().unwrap_or(0);
        let own = counts.entry(part).or_default();
        *own += 1;
        *own > most
    }
}

impl<'a> WriterLogReader<'a> {
    fn new(writer: &'a WriterLog<'a>, spool: &'a Spool, period: Period) -> io::Result<Self> {
        let mut parts = Vec::new();
        for part in &writer.parts {
            let mut reader = PartReader::new(part, spool, period);
            parts.push((reader.next()?, reader));
        }
        let repeats = (!writer.is_container && parts.len() > 1).then(Repeats::default);
        Ok(Self { parts, repeats })
    }

    fn next(&mut self) -> io::Result<Option<Line>> {
        loop {
            let open = self.parts.iter().enumerate();
            let mut open = open.filter_map(|(index, (line, _))| Some((line.as_ref()?.time, index)));
            let turn = if self.repeats.is_some() { open.min() } else { open.next() };
            let Some((_, index)) = turn else { return Ok(None) };
            let (pending, reader) = &mut self.parts[index];
            let line = std::mem::replace(pending, reader.next()?);
            let is_new =
                |line: &Line| self.repeats.as_mut().is_none_or(|seen| seen.is_new(index, line));
            if line.as_ref().is_some_and(is_new) {
                return Ok(line);
            }
        }
    }
}

/// Several logs interleaved by time. Each keeps its own order, and ties go to the first.
pub(super) struct Merged<'a> {
    writers: Vec<(&'a WriterLog<'a>, WriterLogReader<'a>, Option<Line>)>,
    queue: BinaryHeap<Reverse<(Option<Time>, usize)>>,
}

impl<'a> Merged<'a> {
    pub(super) fn new(
        writers: &'a [WriterLog<'a>],
        spool: &'a Spool,
        period: Period,
    ) -> io::Result<Self> {
        let mut merged = Merged { writers: Vec::new(), queue: BinaryHeap::new() };
        for (index, writer) in writers.iter().enumerate() {
            merged.writers.push((writer, WriterLogReader::new(writer, spool, period)?, None));
            merged.advance(index)?;
        }
        Ok(merged)
    }

    pub(super) fn next(&mut self) -> io::Result<Option<(&'a WriterLog<'a>, Line)>> {
        let Some(Reverse((_, index))) = self.queue.pop() else { return Ok(None) };
        Ok(self.advance(index)?.map(|line| (self.writers[index].0, line)))
    }

    /// Queues the next line of a log, and returns the one that was queued before.
    fn advance(&mut self, index: usize) -> io::Result<Option<Line>> {
        let (_, reader, queued) = &mut self.writers[index];
        let next = reader.next()?;
        self.queue.extend(next.as_ref().map(|line| Reverse((line.time, index))));
        Ok(std::mem::replace(queued, next))
    }
}
