//! Everything that is remembered of one writer's lines.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use foldhash::fast::FixedState;

use crate::activity::{Activity, Discontinuity};
use crate::capped::Capped;
use crate::envelope::Envelope;
use crate::header::{Header, Level};
use crate::record::{Line, Record, cut};
use crate::signature::{Captures, Claim, Match, Matcher, Selection};
use crate::tally::{Sample, Tally};
use crate::template::{ErrorTemplate, HeaviestTemplates, template_id};
use crate::time::Time;
use crate::verdict::Verdicts;

/// Lines of context on each side of a sample.
const CONTEXT: usize = 2;
/// Records in the ring: the one being judged, and its context.
const RING: usize = 2 * CONTEXT + 1;
/// Only the first keys of a signature get context, since a report shows no more.
/// What is only counted gets none.
const KEYS_WITH_CONTEXT: usize = 16;
const LONGEST_SAMPLE: usize = 4000;
const LONGEST_CONTEXT: usize = 500;
/// A longer log was not chosen line by line.
const MOST_RECORDS: usize = 300;
const MOST_SIGNAL_LINES: usize = 20_000;

/// What one writer said: a container, or one program on one host of a journal.
#[derive(Clone, Debug, Default)]
pub struct Stream {
    /// The journal's host. Empty in other logs.
    pub host: String,
    /// The program, where a journal of many units was split by it.
    pub program: String,
    /// How many lines it wrote.
    pub lines: u64,
    /// When it spoke.
    pub activity: Activity,
    /// The matches of each signature.
    pub tallies: Vec<Tally>,
    /// The latest matches of the signatures that keep each one, in order.
    pub signal_lines: Vec<SignalLine>,
    /// The heaviest of the errors and warnings that no signature explains.
    pub templates: Vec<ErrorTemplate>,
    /// Its last fatal record, such as a panic.
    pub last_fatal: Option<Line>,
    /// Its last error record that is no noise.
    pub last_error: Option<Line>,
    /// Its last few lines.
    pub tail: Vec<Line>,
    /// The lines of each record, if they were asked for and are few.
    pub records: Option<Vec<Vec<Line>>>,
    /// Whether some line had no year, or no time at all.
    pub(crate) lacks_years: bool,
}

/// One match of a signature that keeps each one.
#[derive(Clone, Debug)]
pub struct SignalLine {
    /// The signature's index.
    pub signature: usize,
    /// The line.
    pub line: Line,
    /// What the patterns captured.
    pub captures: Captures,
}

impl Stream {
    /// Gives years to the times that lack one. See [`Time::settle`].
    pub fn settle(&mut self, now: Time, shortest_silence: Duration) {
        if self.lacks_years {
            self.retime(&|time| time.settle(now), shortest_silence);
        }
    }

    /// Most of its lists have one item and room for four, and a large gather has very many.
    fn shrink_to_fit(&mut self) {
        for tally in &mut self.tallies {
            tally.minutes.shrink_to_fit();
            tally.samples.shrink_to_fit();
        }
        self.templates.iter_mut().for_each(|template| template.minutes.shrink_to_fit());
        self.tallies.shrink_to_fit();
        self.templates.shrink_to_fit();
    }

    /// Moves every time that it remembers.
    pub fn retime(&mut self, moved: &dyn Fn(Time) -> Time, shortest_silence: Duration) {
        self.activity.retime(moved, shortest_silence);
        self.tallies.iter_mut().for_each(|tally| tally.retime(moved));
        for minute in self.templates.iter_mut().flat_map(|template| &mut template.minutes) {
            (minute.first, minute.last) = (moved(minute.first), moved(minute.last));
        }
        let templates = self
            .templates
            .iter_mut()
            .flat_map(|template| [&mut template.first, &mut template.last]);
        let signal_lines = self.signal_lines.iter_mut().map(|signal_line| &mut signal_line.line);
        for line in templates
            .chain(signal_lines)
            .chain(&mut self.last_fatal)
            .chain(&mut self.last_error)
            .chain(&mut self.tail)
            .chain(self.records.iter_mut().flatten().flatten())
        {
            line.time = moved(line.time);
        }
    }
}

/// The matches of one signature.
#[derive(Default)]
struct Tallies {
    by_key: Capped<Tally, 256, 64>,
    overflow: Tally,
}

/// A [`Stream`] in the making.
pub(crate) struct Listener<'p> {
    pub(crate) stream: Stream,
    /// What has changed since the last line.
    pub(crate) discontinuity: Discontinuity,
    matcher: &'p Matcher,
    selection: Selection,
    shortest_silence: Duration,
    /// The newest record is at `newest`. One is judged when its context has arrived.
    ring: [Record; RING],
    newest: usize,
    pid: Vec<u8>,
    tallies: BTreeMap<usize, Tallies>,
    signal_lines: VecDeque<SignalLine>,
    templates: HeaviestTemplates,
    verdicts: Verdicts<'p>,
    scratch: Vec<u8>,
}

impl<'p> Listener<'p> {
    pub(crate) fn new(
        stream: Stream,
        matcher: &'p Matcher,
        enabled: Vec<bool>,
        shortest_silence: Duration,
    ) -> Self {
        Listener {
            stream,
            discontinuity: Discontinuity::None,
            matcher,
            selection: matcher.select(enabled),
            shortest_silence,
            ring: Default::default(),
            newest: 0,
            pid: Vec::new(),
            tallies: BTreeMap::new(),
            signal_lines: VecDeque::new(),
            templates: HeaviestTemplates::default(),
            verdicts: Verdicts::default(),
            scratch: Vec::new(),
        }
    }

    pub(crate) fn hear(&mut self, line: &Envelope, number: u64) {
        self.stream.lines += 1;
        let header = Header::read(line.message);
        let previous = self.newest;
        let time =
            line.time.or_else(|| header?.time(line.message)).unwrap_or(self.ring[previous].time);
        self.stream.lacks_years |= !time.has_year();
        if !line.host.is_empty() && line.pid != self.pid {
            line.pid.clone_into(&mut self.pid);
            if self.discontinuity == Discontinuity::None {
                self.discontinuity = Discontinuity::Process;
            }
        }
        if self.discontinuity == Discontinuity::None
            && self.ring[previous].extend(line, header, time, number)
        {
            return self.stream.activity.speak(time);
        }
        self.advance();
        self.ring[self.newest].begin(line, header, time, number);
        let discontinuity = std::mem::take(&mut self.discontinuity);
        self.stream.activity.begin(
            &self.ring[self.newest],
            &self.ring[previous],
            discontinuity,
            self.shortest_silence,
        );
    }

    pub(crate) fn finish(mut self) -> Stream {
        if !self.ring[self.newest].is_empty() {
            self.stream.activity.end(&self.ring[self.newest]);
        }
        let mut tail: Vec<Line> =
            (1..=RING).flat_map(|age| lines(&self.ring[(self.newest + age) % RING])).collect();
        tail.retain(|line| !line.text.is_empty());
        self.stream.tail = tail.split_off(tail.len().saturating_sub(RING));
        for _ in 0..=CONTEXT {
            self.advance();
        }
        for (signature, Tallies { by_key, overflow }) in self.tallies {
            let overflow = Some(Tally { signature, overflow: true, ..overflow })
                .filter(|t| !t.minutes.is_empty());
            self.stream.tallies.extend(by_key.into_values().chain(overflow));
        }
        self.stream.signal_lines = self.signal_lines.into();
        self.stream.templates = self.templates.into_templates();
        if !self.stream.lacks_years {
            // This orders its minutes and joins its runs. Left to `settle`, it would be one thread's work.
            self.stream.retime(&|time| time, self.shortest_silence);
        }
        self.stream.shrink_to_fit();
        self.stream
    }

    /// Judges the record in the middle of the ring, and frees the oldest slot.
    fn advance(&mut self) {
        let middle = (self.newest + RING - CONTEXT) % RING;
        if !self.ring[middle].is_empty() {
            self.judge(middle);
        }
        self.newest = (self.newest + 1) % RING;
        self.ring[self.newest].clear();
    }

    fn judge(&mut self, index: usize) {
        let record = &self.ring[index];
        self.stream.records.take_if(|records| records.len() == MOST_RECORDS);
        if let Some(records) = &mut self.stream.records {
            let whole = (0..record.line_count()).map(|line| record.line(line, LONGEST_SAMPLE));
            records.push(whole.collect());
        }
        let slot = self.verdicts.of(record, |matches| {
            self.matcher.find(&record.text, record.body(), &self.selection, matches);
        });
        let verdict = self.verdicts.at(slot);
        let (level, is_explained) = (verdict.level, verdict.matches.explained);
        let is_noise = verdict.matches.is_noise && verdict.matches.found.is_empty();
        if !verdict.matches.found.is_empty() {
            let found = std::mem::take(&mut verdict.matches.found);
            found.iter().for_each(|found| self.keep(found, index));
            self.verdicts.at(slot).matches.found = found;
        }
        if level == Level::Routine || is_noise {
            return;
        }
        if !is_explained {
            self.count_template(index, slot);
        }
        let last = match level {
            Level::Fatal => &mut self.stream.last_fatal,
            Level::Error => &mut self.stream.last_error,
            _ => return,
        };
        self.ring[index].overwrite(last.get_or_insert(Line::EMPTY), 0, LONGEST_SAMPLE);
    }

    fn count_template(&mut self, index: usize, slot: usize) {
        let (record, verdict) = (&self.ring[index], self.verdicts.at(slot));
        let level = verdict.level;
        let message = &record.text[record.body()..];
        let id = *verdict.template.get_or_insert_with(|| template_id(message, &mut self.scratch));
        let mut signatures = verdict.matches.found.iter().map(|found| found.signature);
        let new = || ErrorTemplate {
            id,
            count: 0,
            level,
            first: record.line(0, LONGEST_SAMPLE),
            last: Line::EMPTY,
            continuation: lines(record).skip(1).take(4 * CONTEXT).collect(),
            minutes: Vec::new(),
            supports: signatures
                .find(|&signature| self.matcher.signatures()[signature].claim == Claim::Supporting),
        };
        let template = self.templates.entry(id, new);
        record.overwrite(&mut template.last, 0, LONGEST_SAMPLE);
        template.count(record.time, level);
    }

    fn keep(&mut self, found: &Match, index: usize) {
        let (record, signature) = (&self.ring[index], &self.matcher.signatures()[found.signature]);
        let (text, at) = (&record.text[..], record.line_at(found.span.start));
        if signature.claim == Claim::Signal {
            if self.signal_lines.len() == MOST_SIGNAL_LINES {
                self.signal_lines.pop_front();
            }
            let line = record.line(at, LONGEST_CONTEXT);
            return self.signal_lines.push_back(SignalLine {
                signature: found.signature,
                line,
                captures: found.captures(text),
            });
        }
        let mut key = FixedState::default().build_hasher();
        signature.key.iter().for_each(|name| found.get(name, text).hash(&mut key));
        let Tallies { by_key, overflow } = self.tallies.entry(found.signature).or_default();
        let with_context = by_key.len() < KEYS_WITH_CONTEXT && signature.claim != Claim::Count;
        let (tally, evicted) =
            by_key.entry(key.finish(), || Tally { signature: found.signature, ..Tally::default() });
        if let Some(evicted) = evicted {
            overflow.absorb(evicted);
        }
        if !tally.count(
            record.time,
            signature.measure.as_ref().and_then(|name| found.quantity(name, text)),
        ) {
            return record.overwrite(tally.last.get_or_insert(Line::EMPTY), at, LONGEST_SAMPLE);
        }
        let matched = text[found.span.clone()].split(|&b| b == b'\n').next().unwrap_or_default();
        let context = with_context.then(|| context(&self.ring, index, at));
        tally.keep(Sample {
            line: record.line(at, LONGEST_SAMPLE),
            matched: cut(matched, LONGEST_CONTEXT).into_owned(),
            captures: found.captures(text),
            context: context.unwrap_or_default(),
        });
    }
}

fn lines(record: &Record) -> impl DoubleEndedIterator<Item = Line> {
    (0..record.line_count()).map(|index| record.line(index, LONGEST_CONTEXT))
}

/// The lines around line `at` of a record. The rest of its own record is worth more of them.
fn context(ring: &[Record; RING], index: usize, at: usize) -> Arc<[Line]> {
    let places = |distance: usize| {
        let record = &ring[(index + distance) % RING];
        (0..record.line_count()).map(move |line| (record, line))
    };
    let before = (RING - CONTEXT..RING).flat_map(places).chain(places(0).take(at));
    let mut context: Vec<_> = before.collect();
    context.drain(..context.len().saturating_sub(CONTEXT));
    let after = (0..=CONTEXT).flat_map(places).skip(at + 1);
    context.extend(after.take((ring[index].line_count() - at - 1).clamp(CONTEXT, 4 * CONTEXT)));
    context.iter().map(|(record, line)| record.line(*line, LONGEST_CONTEXT)).collect()
}
