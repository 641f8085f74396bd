//! `logs`: container logs and journals, one after another or interleaved by time.

mod journals;
mod lines;
mod parts;
mod pod;
mod select;
mod writer_logs;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::Duration;

use mg_logs::Time;

use crate::age::human;
use crate::catalogue;
use crate::fetch::{self, Fetch, LogChoice};
use crate::spool::Spool;
use crate::window::Period;
use crate::{Error, LabelSelector, Output, QueryInput, Window};
use lines::{Line, Merged};
use parts::WriterLog;
use select::{Selection, Target};

/// What is needed of Pods, of the workloads that select them, and of Nodes.
const FIELDS: [&str; 10] = [
    "metadata.labels",
    "metadata.annotations",
    "spec.selector",
    "spec.nodeName",
    "spec.containers.name",
    "spec.initContainers.name",
    "status.phase",
    "status.containerStatuses",
    "status.initContainerStatuses",
    "status.addresses",
];

/// A shorter silence in a merged view is not worth a remark.
const NOTABLE_SILENCE: Duration = Duration::from_secs(60);

/// Prints logs, as `oc logs` and `oc adm node-logs` do.
#[derive(Clone, Debug, Default)]
pub struct Logs {
    /// `POD [CONTAINER]`, or any number of `TYPE/NAME`.
    pub arguments: Vec<String>,
    /// `None` stands for any.
    pub namespace: Option<String>,
    /// `-c`
    pub container: Option<String>,
    /// `--all-containers`
    pub all_containers: bool,
    /// Every pod of a workload, rather than one.
    pub all_pods: bool,
    /// `-l`
    pub labels: LabelSelector,
    /// Selects every log on this node, or narrows what else was selected to it.
    pub node: Option<String>,
    /// The units to take from journals. Empty for all.
    pub units: Vec<String>,
    /// The runs of each container before the latest.
    pub previous: bool,
    /// How many of the last lines to print, of each log or of the merged view.
    pub tail: Option<usize>,
    /// The time filters.
    pub window: Window,
    /// Keeps the kubelet's time before each line.
    pub timestamps: bool,
    /// Puts its source before each line.
    pub prefix: bool,
    /// Interleaves all runs of all selected logs by time.
    pub merge: bool,
}

impl Logs {
    /// Prints the logs.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<(), Error> {
        let (targets, container) = self.targets()?;
        let (spool, filter) = (Spool::default(), fetch::only(&FIELDS));
        let always = ["pods", "nodes"].into_iter().filter_map(catalogue::find);
        let kinds = always.chain(targets.iter().filter_map(Target::workload));

        // Which logs a selector or a node means is known only once the Pods are. Reading twice
        // beats holding every log of the cluster until then.
        let twice = source.can_reread()
            && (self.node.is_some() || !self.labels.is_empty())
            && targets.is_empty();
        let candidate: &LogChoice = &|origin| !twice && self.may_want(&targets, origin);
        let mut fetched = Fetch {
            kinds: kinds.map(|kind| (kind, &filter)).collect(),
            namespace: self.namespace.as_deref(),
            logs: Some((&spool, candidate)),
            needs_now: self.merge || !self.window.is_open(),
            custom: None,
        }
        .run(source, output)?;
        let mut logs = std::mem::take(&mut fetched.logs);
        let selection = Selection::new(self, &targets, container, &fetched, output)?;
        if twice {
            let chosen: &LogChoice = &selection.test();
            logs = Fetch { logs: Some((&spool, chosen)), ..Fetch::default() }
                .run(source, output)?
                .logs;
        }

        let period =
            self.window.place(fetched.clock.now(logs.iter().filter_map(|log| log.last)))?;
        let mut groups = writer_logs::of(&selection, &logs, &spool, output)?;
        if self.merge {
            groups = vec![groups.into_iter().flatten().collect()];
        }
        let mut printed = 0;
        for writers in &groups {
            printed += self.print(writers, &spool, period, output)?;
        }
        if printed == 0 && !self.window.is_open() {
            output.note("No lines in that period. Times are in UTC, and durations count back from the gather.");
        }
        Ok(())
    }

    /// Returns how many lines lie in the period.
    fn print(
        &self,
        writers: &[WriterLog],
        spool: &Spool,
        period: Period,
        output: &mut Output,
    ) -> io::Result<usize> {
        let mut merged = Merged::new(writers, spool, period)?;
        let (mut tail, mut count) = (VecDeque::new(), 0);
        let (mut last, mut silence) = (None, (Duration::ZERO, Time::UNDATED));
        while let Some((writer, line)) = merged.next()? {
            if !period.holds(line.time) {
                continue;
            }
            count += 1;
            if let Some((last, time)) = last.zip(line.time) {
                silence = silence.max((Time::since(time, last), last));
            }
            last = last.max(line.time);
            match self.tail {
                None => self.write(output.text, writer, &line)?,
                Some(most) => {
                    tail.push_back((writer, line));
                    tail.drain(..tail.len().saturating_sub(most));
                }
            }
        }
        tail.iter().try_for_each(|(writer, line)| self.write(output.text, writer, line))?;
        if let (length, start) = silence
            && self.merge
            && length >= NOTABLE_SILENCE
        {
            let (start, end) = (stamp(start), stamp(start + length));
            output.note(format!("Longest silence: {}, from {start} to {end}.", human(length)));
        }
        Ok(count)
    }

    fn write(&self, out: &mut dyn Write, writer: &WriterLog, line: &Line) -> io::Result<()> {
        let is_whole = !self.merge && (self.timestamps || !writer.is_container);
        if self.merge {
            write!(out, "{} [{}] ", line.time.map_or_else(|| "-".to_owned(), stamp), writer.label)?;
        } else if self.prefix || self.all_pods || self.node.is_some() {
            write!(out, "[{}{}] ", if writer.is_container { "pod/" } else { "" }, writer.label)?;
        }
        out.write_all(&line.text[if is_whole { 0 } else { line.body }..])?;
        out.write_all(b"\n")
    }
}

/// A year that nothing told is left out.
fn stamp(time: Time) -> String {
    let text = format!("{:.6}", time.timestamp());
    if time.has_year() { text } else { text["1972-".len()..].to_owned() }
}
