//! A machine-controller that leaves a Machine waiting.

use std::cell::OnceCell;
use std::time::Duration;

use foldhash::HashMap;
use mg_diagnosis::wording::{length, list};
use mg_index::{Log, Object, time_of};
use mg_logs::{Line, SignalLine, Time};
use mg_sort::Order;
use mg_yaml::Value;

use crate::context::Context;
use crate::gap::{Gap, Stall};
use crate::observation::{Quote, captured};

/// machine-controller revisits a waiting Machine after this long.
pub(super) const RETRY: Duration = Duration::from_secs(30);
/// Healthy controllers have been seen to take 98 s.
const LATEST_RETRY: Duration = Duration::from_secs(110);
/// An older promise was for a Machine that has since been removed.
const STALE_PROMISE: Duration = Duration::from_secs(300);

/// Follows, for each Machine, whether the controller owes it a visit.
pub(super) struct Promises<'a> {
    log: &'a Log,
    /// Each promise (true) and visit, in order.
    signal_lines: Vec<(bool, &'a SignalLine)>,
    read: usize,
    /// The latest promise to each Machine, and whether a visit has begun since.
    open: HashMap<&'a str, (&'a SignalLine, bool)>,
    changes: OnceCell<Vec<Change<'a>>>,
}

fn machine(signal_line: &SignalLine) -> &str {
    // Some releases quote the name in some of their lines.
    captured(&signal_line.captures, "machine").unwrap_or("a Machine").trim_matches('"')
}

impl<'a> Promises<'a> {
    pub(super) fn new(context: &Context<'a>, log: &'a Log) -> Self {
        let promises = context.signal_lines(log, "promise").map(|signal_line| (true, signal_line));
        let mut signal_lines: Vec<_> = promises
            .chain(context.signal_lines(log, "visit").map(|signal_line| (false, signal_line)))
            .collect();
        signal_lines.order_by_key(|(_, signal_line)| signal_line.line.number);
        Promises { log, signal_lines, read: 0, open: HashMap::default(), changes: OnceCell::new() }
    }

    /// The promises that stand after `line`. Lines must be asked about in order.
    fn open_after(&mut self, line: &Line) -> Vec<&'a SignalLine> {
        while let Some(&(is_promise, signal_line)) = self
            .signal_lines
            .get(self.read)
            .filter(|(_, signal_line)| signal_line.line.number <= line.number)
        {
            if is_promise {
                self.open.insert(machine(signal_line), (signal_line, false));
            } else if let Some((promise, false)) = self.open.remove(machine(signal_line)) {
                self.open.insert(machine(signal_line), (promise, true));
            }
            self.read += 1;
        }
        // A visit that the silence interrupted still ends in a new promise.
        let still_waits = |name: &str| {
            let mut later = self.signal_lines[self.read..]
                .iter()
                .filter(|(_, signal_line)| machine(signal_line) == name)
                .take(2);
            later.any(|(is_promise, _)| *is_promise)
        };
        let open = self
            .open
            .iter()
            .filter(|(_, (promise, _))| line.time.since(promise.line.time) <= STALE_PROMISE);
        let open = open.filter(|(name, (_, visited))| !visited || still_waits(name));
        let mut open: Vec<&SignalLine> = open.map(|(_, (promise, _))| *promise).collect();
        open.order_by_key(|promise| machine(promise));
        open
    }

    pub(super) fn judge(&mut self, gap: &mut Gap) {
        let open = self.open_after(gap.before.1);
        let Some(last) = open
            .iter()
            .max_by_key(|signal_line| signal_line.line.number)
            .filter(|_| gap.run.length() > LATEST_RETRY)
        else {
            return;
        };
        let machines: Vec<String> =
            open.iter().map(|signal_line| machine(signal_line).to_owned()).collect();
        let reason = format!(
            "at {} it promised to revisit {} in {}, and then wrote nothing for {}",
            last.line.time.clock(),
            list(&machines, 2),
            length(RETRY),
            length(gap.run.length())
        );
        gap.stalled(
            Stall::Promise(machines),
            reason,
            [Quote::of_log(self.log, &last.line).noted("the promise")],
        );
    }

    /// A controller that leads looks at a Machine as soon as it is created or deleted.
    pub(super) fn judge_unseen_change(&self, context: &Context<'a>, gap: &mut Gap) {
        let (log, before) = gap.before;
        if context.signals.last(log, "visit", before.number).is_none() {
            return;
        }
        let changes = self.changes.get_or_init(|| machine_changes(context));
        let next = changes.get(changes.partition_point(|&(time, ..)| time <= gap.run.first));
        let unseen = next.filter(|&&(time, ..)| gap.run.last.since(time) > LATEST_RETRY);
        let Some(&(time, change, machine, field)) = unseen else { return };
        let reason = format!(
            "{} was {change} at {}, and it wrote nothing for another {}",
            machine.name,
            time.clock(),
            length(gap.run.last.since(time))
        );
        let proof =
            Quote::of_value(machine, field, Some(time)).noted(format!("a Machine is {change}"));
        gap.stalled(Stall::Promise(vec![machine.name.to_string()]), reason, [proof]);
        gap.onset = time;
    }
}

/// When a Machine was created or deleted, which of the two, and the field that says so.
type Change<'a> = (Time, &'static str, &'a Object, Value<'a>);

/// In time order.
fn machine_changes<'a>(context: &Context<'a>) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    for machine in context.objects.within("Machine", "openshift-machine-api") {
        for (change, name) in [("created", "creationTimestamp"), ("deleted", "deletionTimestamp")] {
            let field = machine.get("metadata").get(name);
            changes.extend(time_of(field).map(|time| (time, change, machine, field)));
        }
    }
    changes.order_by_key(|&(time, ..)| time);
    changes
}
