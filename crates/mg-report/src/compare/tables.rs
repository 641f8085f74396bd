//! A comparison as tables, which each format then lays out. Only a row's last cell is long.

use std::cmp::Reverse;
use std::collections::HashMap;

use mg_diagnosis::wording::abridge;
use mg_diagnosis::{State, Verdict};
use mg_sort::Order;

use super::{Comparison, Hit, RuleRow, Run};
use crate::table::{Cell, Row, Table};
use crate::words::{self, Label, count};

/// How much room a format has.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) rows: usize,
    /// With more runs than this, the table of findings counts them instead of giving each a column.
    pub(super) columns: usize,
    /// Whether a run's name fits above its column. Otherwise its number stands there.
    pub(super) has_wide_columns: bool,
}

pub(super) fn outcome(run: &Run) -> &'static str {
    if run.error.is_some() { "unreadable" } else { run.verdict.label() }
}

pub(super) fn all(comparison: &Comparison, room: Room) -> Vec<Table> {
    let tables = [state, causes, shared, changes, findings, unexplained, runs];
    let mut tables: Vec<_> = tables.iter().map(|table| table(comparison, room)).collect();
    tables.retain(|table| table.total > 0);
    for table in &mut tables {
        table.rows.truncate(room.rows);
        table.is_open = true;
    }
    tables
}

/// Each run's name: its input's path, less the folders that all share. Where that does not tell two
/// runs apart, their numbers do.
fn names(runs: &[Run]) -> Vec<String> {
    let first = runs.first().map_or("", |run| &run.label);
    let mut folders = first.rmatch_indices(['/', '\\']).map(|(at, _)| &first[..=at]);
    let is_shared = |folder: &&str| {
        runs.iter().all(|run| run.label.len() > folder.len() && run.label.starts_with(folder))
    };
    let shared = folders.find(is_shared).map_or(0, str::len);
    let mut uses: HashMap<&str, usize> = HashMap::new();
    runs.iter().for_each(|run| *uses.entry(&run.label).or_default() += 1);
    let name = |run: &Run| match (abridge(&run.label[shared..], 60), uses[&*run.label]) {
        (name, 1) => name,
        (name, _) => format!("{name} ({})", run.number),
    };
    runs.iter().map(name).collect()
}

fn state(comparison: &Comparison, _: Room) -> Table {
    let mut rows = Vec::new();
    for change in &comparison.changes {
        let runs = format!("{} to {}", change.before, change.after);
        let row = |group: &str, text: &str| {
            Row::from([Cell::short(&runs), Cell::short(group), Cell::text(text)])
        };
        rows.extend(change.state.iter().map(|own| row(&own.group, &own.in_words())));
        if !change.state_not_compared.is_empty() {
            let groups = words::join(&change.state_not_compared, ", ");
            rows.push(row("not compared", &format!("Only one gather has: {groups}")));
        }
    }
    Table::new("state", "Changes of state", &["Runs", "What", "Change"], rows)
}

fn causes(comparison: &Comparison, room: Room) -> Table {
    let names = names(&comparison.runs);
    let rows = comparison.root_causes.iter().map(|cause| {
        let runs = cause.runs.iter().map(|number| names[number - 1].clone());
        let text = format!(
            "{} (in {})",
            cause.title,
            words::some_of(runs, cause.runs.len(), room.rows / 8)
        );
        Row::from([Cell::number(cause.runs.len()), Cell::short(&cause.rule), Cell::text(&text)])
    });
    Table::new("causes", "Root causes", &["Runs", "Rule", "For example"], rows.collect())
}

fn shared(comparison: &Comparison, _: Room) -> Table {
    let rows = comparison.shared.iter().map(|shared| {
        let rule = Cell::short(shared.rule.as_deref().unwrap_or_default());
        Row::from([Cell::badge("plain", shared.kind), rule, Cell::text(&shared.text)])
    });
    let mut rows: Vec<_> = rows.collect();
    let (failing, healthy) = (comparison.failing.len(), comparison.healthy.len());
    if rows.is_empty() && failing > 1 {
        rows.push(Row::from([Cell::badge("plain", "nothing"), Cell::short(""), Cell::text("")]));
    }
    let summary = match healthy {
        0 => format!("in {}; no healthy run to compare with", count(failing, "run")),
        _ => format!(
            "in {}, and lacking in {}",
            count(failing, "run"),
            count(healthy, "healthy run")
        ),
    };
    Table {
        summary,
        ..Table::new("shared", "Shared by all failing runs", &["Kind", "Rule", "For example"], rows)
    }
}

fn changes(comparison: &Comparison, _: Room) -> Table {
    let mut rows = Vec::new();
    for change in &comparison.changes {
        let runs = format!("{} to {}", change.before, change.after);
        let lists = [
            ("critical", "new", &change.new),
            ("healthy", "gone", &change.gone),
            ("warning", "unchanged", &change.unchanged),
            ("plain", "not checked", &change.not_checked),
        ];
        let row = |class, label, rule: &str, text: &str| {
            Row::from([
                Cell::short(&runs),
                Cell::badge(class, label),
                Cell::short(rule),
                Cell::text(text),
            ])
        };
        if lists.iter().all(|(_, _, list)| list.is_empty()) {
            rows.push(row("plain", "unchanged", "", "Neither gather has an active finding."));
        }
        for (class, label, list) in lists {
            rows.extend(list.iter().map(|seen| {
                let text =
                    format!("{} ({}, {})", seen.title, seen.severity.label(), seen.state.label());
                row(class, label, &seen.rule, &text)
            }));
        }
    }
    Table::new(
        "changes",
        "Changes within one cluster",
        &["Runs", "Change", "Rule", "Finding"],
        rows,
    )
}

fn findings(comparison: &Comparison, room: Room) -> Table {
    if comparison.runs.len() > room.columns {
        return finding_counts(comparison);
    }
    let row = |row: &RuleRow| {
        let marks = comparison.runs.iter().map(|run| {
            match row.runs.iter().find(|hit| hit.run == run.number) {
                Some(hit) => mark(hit, run.root_cause.as_ref() == Some(&row.rule)),
                None if run.error.is_some() || run.digest.not_checked.contains(&row.rule) => {
                    Cell::short("?")
                }
                None => Cell::short("."),
            }
        });
        Row { cells: marks.chain([Cell::text(&row.rule)]).collect(), ..Row::default() }
    };
    let table = Table::new(
        "findings",
        "Findings by run",
        &[],
        comparison.findings.iter().map(row).collect(),
    );
    let mut head = names(&comparison.runs);
    if !room.has_wide_columns {
        head = comparison.runs.iter().map(|run| run.number.to_string()).collect();
    }
    head.push("Rule".to_owned());
    Table {
        head,
        summary: "R root cause, S symptom, h resolved, i info, ? not checked".to_owned(),
        ..table
    }
}

fn mark(hit: &Hit, is_headline: bool) -> Cell {
    match hit {
        _ if is_headline || hit.is_fault() && hit.root => Cell::badge(hit.severity.label(), "R"),
        _ if hit.is_fault() => Cell::badge(hit.severity.label(), "S"),
        Hit { state: State::Resolved, .. } => Cell::badge("plain", "h"),
        _ => Cell::badge("info", "i"),
    }
}

fn finding_counts(comparison: &Comparison) -> Table {
    let row = |row: &RuleRow| {
        let runs =
            |is: &dyn Fn(&Hit) -> bool| Cell::number(row.runs.iter().filter(|hit| is(hit)).count());
        Row::from([
            runs(&|hit| hit.is_fault() && hit.root),
            runs(&|hit| hit.is_fault() && !hit.root),
            runs(&|hit| !hit.is_fault()),
            runs(&|hit| comparison.is_healthy(hit.run)),
            Cell::text(&row.rule),
        ])
    };
    let head = ["Root cause", "Symptom", "Resolved or info", "In healthy", "Rule"];
    let table = Table::new(
        "findings",
        "Findings by run",
        &head,
        comparison.findings.iter().map(row).collect(),
    );
    Table { summary: "numbers of runs".to_owned(), ..table }
}

fn unexplained(comparison: &Comparison, room: Room) -> Table {
    let rows = comparison.unexplained.iter().take(room.rows / 4).map(|error| {
        let [all, failing, healthy] =
            [error.runs.len(), error.failing_runs, error.healthy_runs].map(Cell::number);
        Row::from([all, failing, healthy, Cell::text(&error.template)])
    });
    let head = ["Runs", "Failing", "Healthy", "Error"];
    let table = Table::new("unexplained", "Unexplained errors that recur", &head, rows.collect());
    Table { total: comparison.unexplained.len(), ..table }
}

fn runs(comparison: &Comparison, room: Room) -> Table {
    let mut runs: Vec<_> = comparison.runs.iter().collect();
    // Where some must go, those that need a look stay.
    runs.order_by_key(|run| (Reverse(run.error.is_some()), run.verdict == Verdict::Healthy));
    runs.truncate(room.rows);
    runs.order_by_key(|run| run.number);
    let rows = runs.into_iter().map(|run| {
        let incomplete = if run.complete || run.error.is_some() { "" } else { "INCOMPLETE" };
        let facts = words::join([&run.version, &run.platform, incomplete], ", ");
        let facts = if facts.is_empty() { facts } else { format!(" ({facts})") };
        let text = format!("{}{facts}: {}", run.label, run.error.as_ref().unwrap_or(&run.summary));
        Row::from([
            Cell::Short(run.number.to_string()),
            Cell::badge(outcome(run), outcome(run)),
            Cell::text(&text),
        ])
    });
    let table = Table::new("runs", "Runs", &["Run", "Verdict", "Input"], rows.collect());
    Table { total: comparison.runs.len(), ..table }
}
