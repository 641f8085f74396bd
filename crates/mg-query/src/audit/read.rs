//! One pass over the audit logs of an input.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex};

use memchr::memmem;
use mg_archive::{Member, Problem, Select};
use mg_index::{Clock, Objects};
use mg_logs::{Run, Time, parse_time_prefix};

use super::entry::{Dimension, Entry};
use super::filter::AuditFilter;
use super::tally::{Place, Tally};
use crate::error::Error;
use crate::source::QueryInput;
use crate::spool::{lines, lock};
use crate::window::Period;

/// Far more than a cluster has open. It bounds the memory for logs that never show a stream's end.
const MOST_OPEN_STREAMS: usize = 1_500_000;

/// What to count.
pub(super) struct Pass<'a> {
    pub(super) filter: &'a AuditFilter,
    pub(super) period: Period,
    pub(super) dimensions: &'a [Dimension],
    /// How many of the latest requests to keep.
    pub(super) listed: usize,
}

/// What a pass found.
pub(super) struct Read {
    pub(super) tally: Tally,
    pub(super) logs: Vec<AuditLog>,
    pub(super) problems: Vec<Problem>,
    pub(super) complete: bool,
}

/// One file, whatever the question.
pub(super) struct AuditLog {
    pub(super) path: Arc<str>,
    /// From its first entry to its last.
    pub(super) span: Option<Run>,
    pub(super) unreadable_lines: u64,
}

impl AuditLog {
    /// The directory that a gather files it in, such as `kube-apiserver`.
    pub(super) fn server(&self) -> &str {
        self.path.rsplit('/').nth(1).unwrap_or_default()
    }

    /// A gather names its logs `NODE-audit.log.gz`.
    pub(super) fn node(&self) -> Option<&str> {
        Some(self.path.rsplit('/').next()?.rsplit_once("-audit")?.0)
    }
}

/// Audit logs are told by their content, so only the bulk of a gather is ruled out by its path.
struct MayBeAuditLog;

impl Select for MayBeAuditLog {
    fn file(&self, path: &str) -> bool {
        path.contains("audit_logs/")
            || !["namespaces/", "cluster-scoped-resources/"].iter().any(|part| path.contains(part))
    }
}

fn is_audit_log(member: &mut Member) -> bool {
    let head = member.head();
    memmem::find(head, b"\"auditID\":").is_some() && memmem::find(head, b"audit.k8s.io/").is_some()
}

/// The streams of which only the start or only the end has been seen. The two may be in different
/// files, and whichever is read first stands for the request.
#[derive(Default)]
struct OpenStreams {
    hasher: RandomState,
    ids: Mutex<HashSet<u64>>,
}

impl OpenStreams {
    fn is_new(&self, server: &str, entry: &Entry) -> bool {
        let (id, mut ids) = (self.hasher.hash_one((server, &entry.id)), lock(&self.ids));
        let is_new = !ids.remove(&id);
        if is_new && ids.len() < MOST_OPEN_STREAMS {
            ids.insert(id);
        }
        is_new
    }
}

impl Pass<'_> {
    pub(super) fn run(&self, source: &QueryInput) -> Result<Read, Error> {
        let new_tally = || Tally::new(self.dimensions, self.listed);
        let (total, streams) = (Mutex::new(new_tally()), OpenStreams::default());
        let walk =
            mg_archive::read(source.inputs, &source.settings.archive, &MayBeAuditLog, |member| {
                is_audit_log(member).then(|| {
                    let mut tally = new_tally();
                    let log = self.read(member, &streams, &mut tally);
                    lock(&total).merge(tally);
                    log
                })
            })?;
        let tally = std::mem::replace(&mut *lock(&total), new_tally());
        let logs = walk.results.into_iter().flatten().collect();
        Ok(Read { tally, logs, problems: walk.problems, complete: walk.complete })
    }

    fn read(&self, member: &mut Member, streams: &OpenStreams, tally: &mut Tally) -> AuditLog {
        let mut log = AuditLog { path: member.path().into(), span: None, unreadable_lines: 0 };
        let mut place = Place { time: Time::UNDATED, path: Arc::clone(&log.path), line: 0 };
        member.raw_pieces(|piece| {
            for line in lines(piece) {
                place.line += 1;
                let entry = str::from_utf8(line).ok().and_then(Entry::parse);
                let Some((time, entry)) = entry.and_then(|entry| Some((entry.received()?, entry)))
                else {
                    log.unreadable_lines += u64::from(!line.trim_ascii().is_empty());
                    continue;
                };
                // A stream's last entry can come hours after the request did.
                if log.span.is_none() || !entry.is_stream() {
                    let Run { first, last } = log.span.unwrap_or(Run { first: time, last: time });
                    log.span = Some(Run { first: first.min(time), last: last.max(time) });
                }
                place.time = time;
                if entry.stage != "RequestReceived"
                    && self.period.holds(Some(time))
                    && self.filter.passes(&entry)
                    && (!entry.is_stream() || streams.is_new(log.server(), &entry))
                {
                    tally.add(&entry, &place);
                }
            }
        });
        log
    }
}

struct Timestamps;

impl Select for Timestamps {
    fn file(&self, path: &str) -> bool {
        path.rsplit('/').next() == Some("timestamp")
    }
}

/// When the gather was taken, or else the time of the latest request.
pub(super) fn gathered(source: &QueryInput) -> Result<Option<Time>, Error> {
    let stamps =
        mg_archive::read(source.inputs, &source.settings.archive, &Timestamps, |member| {
            let is_stamp = Timestamps.file(member.path());
            lines(member.head())
                .filter(|_| is_stamp)
                .filter_map(parse_time_prefix)
                .collect::<Vec<_>>()
        })?;
    let clock = Clock::new(&stamps.results.concat(), &Objects::default());
    if clock.is_stamped() {
        return Ok(clock.now(std::iter::empty()));
    }
    let period = crate::window::Window::default().place(None)?;
    let all = Pass { filter: &AuditFilter::default(), period, dimensions: &[], listed: 0 };
    Ok(clock.now(all.run(source)?.logs.iter().filter_map(|log| Some(log.span?.last))))
}
