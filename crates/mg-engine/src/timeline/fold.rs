//! Keeps the timeline short enough to read.

use std::time::Duration;

use foldhash::HashMap;
use mg_diagnosis::EntryKind;
use mg_sort::Order;

use super::Happening;

/// Reports that are this close tell of the same thing.
const SAME: Duration = Duration::from_secs(10);
const REPEAT: Duration = Duration::from_secs(300);
const MOST_ENTRIES: usize = 3000;

/// Joins what reads the same, concerns the same nodes and follows without a long pause.
pub(super) fn repeats(mut all: Vec<Happening>) -> Vec<Happening> {
    all.order_by(|a, b| (&a.text, &a.nodes, a.run).cmp(&(&b.text, &b.nodes, b.run)));
    all.dedup_by(|next, kept| {
        let pause = next.run.first.since(kept.run.last);
        if next.text != kept.text || next.nodes != kept.nodes || pause > REPEAT {
            return false;
        }
        let is_news = pause > SAME;
        // A revision is announced when it is begun and again when it is ready, but happens once.
        if kept.kind != EntryKind::Revision && (is_news || next.count > 1) {
            kept.count += next.count - u64::from(!is_news);
            kept.run.last = kept.run.last.max(next.run.last);
        }
        true
    });
    all
}

/// Sorts by time. While there are too many, the commonest kind is summed up over ever longer times.
pub(super) fn to_fit(mut all: Vec<Happening>) -> Vec<Happening> {
    all.order_by_key(|happening| happening.kind);
    let mut minutes: HashMap<EntryKind, i64> = HashMap::default();
    while all.len() > MOST_ENTRIES
        && let Some(same) = all.chunk_by_mut(|a, b| a.kind == b.kind).max_by_key(|same| same.len())
    {
        same.order_by_key(|happening| happening.run);
        let (kind, minutes) = (same[0].kind, minutes.entry(same[0].kind).or_insert(1));
        sum_up(&mut all, kind, *minutes);
        *minutes = minutes.saturating_mul(4);
    }
    all.order_by(|a, b| (a.run.first, a.kind, &a.text).cmp(&(b.run.first, b.kind, &b.text)));
    all
}

/// Leaves one entry of a kind for each stretch of this many minutes. It points at the first of those folded.
fn sum_up(all: &mut Vec<Happening>, kind: EntryKind, minutes: i64) {
    all.dedup_by(|next, kept| {
        if [next.kind, kept.kind] != [kind; 2]
            || next.run.first.minute() / minutes != kept.run.first.minute() / minutes
        {
            return false;
        }
        kept.text = summary(kept.kind).into();
        kept.count += next.count;
        kept.run.last = kept.run.last.max(next.run.last);
        kept.nodes.append(&mut next.nodes);
        kept.component.take_if(|own| Some(*own) != next.component);
        kept.subjects.to_mut().append(next.subjects.to_mut());
        kept.finding = None;
        true
    });
    for happening in all.iter_mut().filter(|happening| happening.kind == kind) {
        happening.nodes.order();
        happening.nodes.dedup();
    }
}

fn summary(kind: EntryKind) -> &'static str {
    match kind {
        EntryKind::Version => "Steps of an update, too many to list",
        EntryKind::Node => "Changes of nodes, too many to list",
        EntryKind::Operator => "Changes of operators, too many to list",
        EntryKind::Machine => "Milestones of Machines, too many to list",
        EntryKind::Reboot => "Reboots, too many to list",
        EntryKind::Restart => "Restarts, too many to list",
        EntryKind::Leader => "Changes of leader, too many to list",
        EntryKind::Revision => "Revisions, too many to list",
        EntryKind::Outage => "API outages, too many to list",
        EntryKind::Stall => "Stalls, too many to list",
        EntryKind::Finding => "Findings, too many to list",
    }
}
