//! The tables at the foot of the report.

use std::cmp::Reverse;

use mg_diagnosis::{
    Entry, EntryKind, Evidence, Gap, GapClass, MachineRow, NodeRow, OperatorRow, PodRow,
    Unexplained,
};
use mg_sort::Order;

use super::context::Context;
use super::views;
use crate::quote::Quote;
use crate::table::{Cell, Row, Table};
use crate::unread;
use crate::words::describe;
use crate::words::{self, Label, count};

pub(super) fn all(context: &Context) -> Vec<Table> {
    let mut tables: Vec<_> = views::all(context).collect();
    tables.extend(inventory(context).into_iter().map(Table::without_empty_columns));
    tables.extend([events(context), gaps(context), unexplained(context), not_checked(context)]);
    tables.retain(|table| table.total > 0);
    tables
}

/// The `most` items that come first by `rank`, in their own order and with their positions.
fn best<T, K: Ord>(items: &[T], most: usize, rank: impl Fn(&T) -> K) -> Vec<(usize, &T)> {
    let mut best: Vec<_> = items.iter().enumerate().collect();
    best.order_by_key(|&(_, item)| rank(item));
    best.truncate(most);
    best.order_by_key(|&(at, _)| at);
    best
}

/// The timeline entries that have a row, and so a mark in the picture.
pub(super) fn listed_events<'a>(context: &Context<'a>) -> Vec<(usize, &'a Entry)> {
    best(&context.diagnosis.timeline, context.rows, |entry| {
        let rank = match entry.kind {
            EntryKind::Version | EntryKind::Outage | EntryKind::Reboot | EntryKind::Stall => 0,
            EntryKind::Node | EntryKind::Machine | EntryKind::Finding => 1,
            EntryKind::Restart | EntryKind::Leader | EntryKind::Revision => 2,
            EntryKind::Operator => 3,
        };
        (rank, Reverse(entry.time))
    })
}

/// The gaps that have a row, and so a mark in the picture.
pub(super) fn listed_gaps<'a>(context: &Context<'a>) -> Vec<(usize, &'a Gap)> {
    let headline = context.story.told.first().map_or(&[][..], |chain| &chain.root.nodes);
    best(&context.diagnosis.gaps, context.rows / 3, |gap| {
        (gap.class, !headline.contains(&gap.node), Reverse(gap.seconds))
    })
}

fn health(is_healthy: bool, text: &str) -> Cell {
    Cell::badge(if is_healthy { "healthy" } else { "critical" }, text)
}

/// A table of objects, the unhealthy ones first.
fn objects<T>(
    table: Table,
    items: &[T],
    most: usize,
    healthy: fn(&T) -> bool,
    row: fn(&T) -> Row,
) -> Table {
    let mut sorted: Vec<_> = items.iter().collect();
    sorted.order_by_key(|&item| healthy(item));
    let well = items.iter().filter(|&item| healthy(item)).count();
    Table {
        summary: format!("{well} of {} healthy", items.len()),
        is_open: well < items.len() && items.len() <= 12,
        rows: sorted.into_iter().take(most).map(row).collect(),
        total: items.len(),
        ..table
    }
}

fn inventory(context: &Context) -> Vec<Table> {
    let (inventory, most) = (&context.diagnosis.inventory, context.rows);
    let node = |NodeRow { name, healthy, status, roles, version, address }: &NodeRow| {
        let [roles, version, address] = [roles, version, address].map(|text| Cell::short(text));
        Row::from([Cell::text(name), health(*healthy, status), roles, version, address])
    };
    let operator = |row: &OperatorRow| {
        let [name, version, progressing] =
            [&row.name, &row.version, &row.progressing].map(|t| Cell::short(t));
        let available = health(row.available == "True", &row.available);
        let degraded = health(row.degraded != "True", &row.degraded);
        Row::from([name, version, available, progressing, degraded, Cell::text(&row.message)])
    };
    let machine = |MachineRow { name, healthy, phase, node, message }: &MachineRow| {
        Row::from([
            Cell::text(name),
            health(*healthy, phase),
            Cell::text(node),
            Cell::text(message),
        ])
    };
    let pod = |PodRow { namespace, name, status, ready, restarts, node }: &PodRow| {
        let [namespace, name, node] = [namespace, name, node].map(|text| Cell::text(text));
        let restarts = Cell::Short(restarts.to_string());
        Row::from([
            namespace,
            name,
            Cell::badge("warning", status),
            Cell::short(ready),
            restarts,
            node,
        ])
    };
    let table = |id, title, head: &[&str]| Table::new(id, title, head, Vec::new());
    let nodes = table("nodes", "Nodes", &["Name", "Status", "Roles", "Version", "Address"]);
    let conditions = ["Name", "Version", "Available", "Progressing", "Degraded", "Message"];
    let operators = table("operators", "Operators", &conditions);
    // The installer's log gives only the conditions that are not as they should be.
    let mut stated = inventory.operators.clone();
    stated.retain(|row| {
        [&row.available, &row.progressing, &row.degraded].iter().any(|it| !it.is_empty())
    });
    let mut operators = objects(operators, &stated, most, |row| row.healthy, operator);
    if inventory.operators.iter().any(|row| row.available.is_empty()) {
        let unavailable = stated.iter().filter(|row| row.available == "False").count();
        let degraded = stated.iter().filter(|row| row.degraded == "True").count();
        operators.summary = format!(
            "{unavailable} unavailable, {degraded} degraded; the input does not say which are healthy"
        );
    }
    let machines = table("machines", "Machines", &["Name", "Phase", "Node", "Message"]);
    let pods = table(
        "pods",
        "Unhealthy pods",
        &["Namespace", "Name", "Status", "Ready", "Restarts", "Node"],
    );
    let unhealthy =
        inventory.pods.len().max(usize::try_from(inventory.unhealthy_pods).unwrap_or(0));
    let pods = objects(pods, &inventory.pods, most, |_| false, pod);
    vec![
        objects(nodes, &inventory.nodes, most, |row| row.healthy, node),
        operators,
        objects(machines, &inventory.machines, most, |row| row.healthy, machine),
        Table { summary: count(unhealthy, "pod"), total: unhealthy, ..pods },
    ]
}

fn events(context: &Context) -> Table {
    let row = |(at, entry): (usize, &Entry)| {
        let is_grave = matches!(entry.kind, EntryKind::Stall | EntryKind::Outage);
        let place = words::place(&entry.path, entry.line);
        let cells = vec![
            Cell::Short(context.clock.time(entry.time)),
            Cell::badge(if is_grave { "critical" } else { "plain" }, entry.kind.label()),
            Cell::proven(&describe(entry, context.clock), place, Vec::new()),
        ];
        let seconds = (entry.time.as_second(), entry.end.unwrap_or(entry.time).as_second());
        Row { anchor: format!("event-{at}"), seconds: Some(seconds), cells }
    };
    let rows = listed_events(context).into_iter().map(row).collect();
    let total = context.diagnosis.timeline.len();
    let table = Table::new("events", "Events", &["Time", "Kind", "What happened"], rows);
    Table { summary: count(total, "event"), total, ..table }
}

fn quotes(evidence: &[Evidence], most: usize, context: &Context) -> Vec<Quote> {
    evidence.iter().take(most).map(|seen| Quote::brief(seen, context.clock)).collect()
}

fn gaps(context: &Context) -> Table {
    let row = |(at, gap): (usize, &Gap)| {
        let class = match gap.class {
            GapClass::Stall => "critical",
            GapClass::Restart | GapClass::Downtime => "warning",
            GapClass::Idle => "plain",
        };
        let place = gap.evidence.is_empty().then(|| words::place(&gap.path, gap.line));
        let text = format!("{}: {}", words::silent(gap), gap.reason);
        let cells = vec![
            Cell::Short(context.clock.time(gap.start)),
            Cell::Short(words::duration(gap.seconds)),
            Cell::badge(class, gap.class.label()),
            Cell::proven(&text, place.unwrap_or_default(), quotes(&gap.evidence, 5, context)),
        ];
        let seconds = (gap.start.as_second(), gap.end.as_second());
        Row { anchor: format!("gap-{at}"), seconds: Some(seconds), cells }
    };
    let mut listed = listed_gaps(context);
    listed.order_by_key(|(_, gap)| gap.class);
    let head = ["Start", "Length", "Class", "Who was silent, and why"];
    let table = Table::new("gaps", "Log gaps", &head, listed.into_iter().map(row).collect());
    Table {
        summary: words::gap_summary(context.diagnosis),
        total: context.diagnosis.gaps.len(),
        ..table
    }
}

fn unexplained(context: &Context) -> Table {
    let errors = &context.diagnosis.unexplained;
    let row = |error: &Unexplained| {
        let seen = error.first_seen.zip(error.last_seen);
        let seen = seen.map(|(first, last)| context.clock.range(first, last));
        let about = words::join([&error.source, &seen.unwrap_or_default()], ", ");
        let text =
            if error.evidence.is_empty() { format!("{about}: {}", error.template) } else { about };
        Row::from([
            Cell::Short(words::number(error.count)),
            if error.ongoing {
                Cell::badge("warning", "recurring")
            } else {
                Cell::badge("plain", "ended")
            },
            Cell::proven(&text, String::new(), quotes(&error.evidence, 1, context)),
        ])
    };
    let rows = errors.iter().take(context.rows / 10).map(row).collect();
    let recurring = errors.iter().filter(|error| error.ongoing).count();
    Table {
        summary: format!("{}, {recurring} still recurring", count(errors.len(), "kind")),
        is_open: context.diagnosis.undetermined.is_some(),
        total: errors.len(),
        ..Table::new(
            "unexplained",
            "Unexplained errors",
            &["Count", "State", "Source and example"],
            rows,
        )
    }
}

fn not_checked(context: &Context) -> Table {
    let coverage = &context.diagnosis.coverage;
    let row = |class, kind, what: &str, why: &str| {
        Row::from([Cell::badge(class, kind), Cell::text(what), Cell::text(why)])
    };
    let unread = unread::of(context.diagnosis);
    let absent =
        unread.iter().map(|group| row("warning", "unread", &group.things(20), &group.reason));
    let problems =
        coverage.problems.iter().map(|p| row("critical", "problem", &p.path, &p.message));
    let sources: usize = unread.iter().map(|group| group.things.len()).sum();
    let counts = [(sources, "source"), (coverage.problems.len(), "problem")];
    let counts = counts.iter().filter(|(n, _)| *n > 0).map(|&(n, noun)| count(n, noun));
    let most = context.rows / 3;
    let rows = absent.take(most).chain(problems.take(most)).collect();
    Table {
        summary: words::join(counts, ", "),
        is_open: !coverage.complete,
        total: unread.len() + coverage.problems.len(),
        ..Table::new("not-checked", "Not checked", &["Kind", "What", "Why"], rows)
    }
}
