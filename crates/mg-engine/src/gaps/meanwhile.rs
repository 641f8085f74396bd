//! What everyone else did during a stall. This is what tells a frozen host from a hung program.

use mg_diagnosis::wording::counted;
use mg_index::Log;
use mg_logs::{Line, Run};
use mg_sort::SortedSet;

use super::{is_continuous, speaks_in};
use crate::context::Context;
use crate::gap::{Gap, Stall};
use crate::observation::Quote;

pub(super) fn add(context: &Context, gap: &mut Gap) {
    let own = gap.before.0;
    let margin = gap.run.length() / 5;
    let midst = Run { first: gap.run.first + margin, last: gap.run.last - margin };
    let others = || {
        context.index.logs.iter().filter(|log| {
            is_continuous(log) && !log.node.is_empty() && log.writer() != own.writer()
        })
    };
    let (near, far): (Vec<&Log>, Vec<&Log>) =
        others().filter(|log| speaks_in(log, midst)).partition(|log| log.node == own.node);
    let mut remarks = Vec::new();
    if (gap.stall != Some(Stall::Host) || !near.is_empty())
        && others().any(|log| log.node == own.node)
    {
        remarks.push(match near.iter().map(|log| log.writer()).collect::<SortedSet<_>>().len() {
            0 => "no other log on its node spoke".to_owned(),
            count => format!("{} on its node spoke", counted(count, "other log")),
        });
        gap.evidence
            .extend(proof(&near, midst).map(|quote| quote.noted("its node was working meanwhile")));
    }
    if others().any(|log| log.node != own.node) {
        remarks.push(match far.iter().map(|log| &log.node).collect::<SortedSet<_>>().len() {
            0 => "no other node wrote a line".to_owned(),
            count => format!("{} kept logging", counted(count, "other node")),
        });
        gap.evidence.extend(
            proof(&far, midst).map(|quote| quote.noted("another node was working meanwhile")),
        );
    }
    if !remarks.is_empty() {
        gap.reason = format!("{}; meanwhile {}", gap.reason, remarks.join(", and "));
    }
}

/// Any line from that time that happened to be kept.
fn proof(logs: &[&Log], during: Run) -> Option<Quote> {
    let fits = |line: &&Line| {
        during.first <= line.time && line.time <= during.last && !line.text.is_empty()
    };
    logs.iter().find_map(|log| {
        let stream = &log.stream;
        let silences = &stream.activity.silences;
        let later = &silences[silences.partition_point(|own| own.after.time < during.first)..];
        let near = later.iter().take_while(|own| own.before.time <= during.last);
        let edges = near.flat_map(|silence| [&silence.after, &silence.before]);
        let signals = &stream.signal_lines;
        let later = &signals[signals.partition_point(|said| said.line.time < during.first)..];
        let said = later.iter().map(|said| &said.line).take_while(|line| line.time <= during.last);
        let mut kept = stream.activity.passing.iter().chain(edges).chain(said);
        kept.find(fits).map(|line| Quote::of_log(log, line))
    })
}
