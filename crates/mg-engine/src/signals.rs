//! The lines that rule files declare as signals, ready to be searched: each of an old log's many
//! thousands of silences asks about them.

use foldhash::HashMap;
use mg_index::{Index, Log, Origin};
use mg_logs::{Run, SignalLine};
use mg_rules::{Library, Purpose};
use mg_sort::Order;

#[derive(Default)]
pub(crate) struct Signals<'a> {
    /// By the log's address and the signal's name, in the order of the lines.
    by_log: HashMap<(usize, &'a str), Vec<&'a SignalLine>>,
    /// By name, in the order of time.
    by_time: HashMap<&'a str, Vec<(&'a Log, &'a SignalLine)>>,
}

fn address(log: &Log) -> usize {
    std::ptr::from_ref(log).addr()
}

impl<'a> Signals<'a> {
    pub(crate) fn new(index: &'a Index, library: &'a Library) -> Self {
        let mut signals = Signals::default();
        for log in &index.logs {
            for said in &log.stream.signal_lines {
                if let Purpose::Signal(name) = &library.purposes[said.signature]
                    && (log.origin != Origin::Loose || library.applies(said.signature, log))
                {
                    signals.by_log.entry((address(log), name)).or_default().push(said);
                    signals.by_time.entry(name).or_default().push((log, said));
                }
            }
        }
        signals.by_time.values_mut().for_each(|all| all.order_by_key(|(_, said)| said.line.time));
        signals
    }

    /// The lines of one log.
    pub(crate) fn of(&self, log: &Log, signal: &'static str) -> &[&'a SignalLine] {
        self.by_log.get(&(address(log), signal)).map_or(&[], Vec::as_slice)
    }

    /// The first from the line with this number on.
    pub(crate) fn next(
        &self,
        log: &Log,
        signal: &'static str,
        number: u64,
    ) -> Option<&'a SignalLine> {
        let all = self.of(log, signal);
        all.get(all.partition_point(|said| said.line.number < number)).copied()
    }

    /// The number of the last up to the line with this number.
    pub(crate) fn last(&self, log: &Log, signal: &'static str, number: u64) -> Option<u64> {
        let all = self.of(log, signal);
        all[..all.partition_point(|said| said.line.number <= number)]
            .last()
            .map(|said| said.line.number)
    }

    /// The lines of all logs from a stretch of time, its ends included, the earliest first.
    pub(crate) fn during(&self, signal: &str, run: Run) -> &[(&'a Log, &'a SignalLine)] {
        let all = self.by_time.get(signal).map_or(&[][..], Vec::as_slice);
        let later = &all[all.partition_point(|(_, said)| said.line.time < run.first)..];
        &later[..later.partition_point(|(_, said)| said.line.time <= run.last)]
    }
}
