//! What several runs have in common, and what sets them apart.

mod change;
mod render;
mod run;
mod state;
mod tables;

pub use self::render::render_comparison;
pub use self::run::Run;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use mg_diagnosis::{Names, SCHEMA, Severity, State, Verdict};
use mg_sort::Order;
use serde::Serialize;

use self::change::Change;
use crate::words::{self, count};
use mg_redact::redact_texts;

/// Several runs, side by side. Its parts refer to runs by their numbers, which start at 1.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    /// The version of this format. It has a name of its own, so that it is not taken for a report.
    comparison_schema: u32,
    summary: String,
    runs: Vec<Run>,
    /// The commonest first.
    root_causes: Vec<Cause>,
    /// The runs that count as failing: the degraded ones if none is worse.
    failing: Vec<usize>,
    healthy: Vec<usize>,
    /// What every failing run has and no healthy run does.
    shared: Vec<Shared>,
    findings: Vec<RuleRow>,
    /// The unexplained errors of more than one run.
    unexplained: Vec<Recurring>,
    changes: Vec<Change>,
    redacted: bool,
}

#[derive(Clone, Debug, Serialize)]
struct Cause {
    rule: String,
    /// As its first run words it.
    title: String,
    runs: Vec<usize>,
}

#[derive(Clone, Debug, Serialize)]
struct Shared {
    /// `cause`, `symptom`, `history`, `note`, `error`, `version` or `platform`.
    kind: &'static str,
    rule: Option<String>,
    text: String,
}

/// One rule's worst finding in each run that has one.
#[derive(Clone, Debug, Serialize)]
struct RuleRow {
    rule: String,
    title: String,
    runs: Vec<Hit>,
}

#[derive(Clone, Copy, Debug, Serialize)]
struct Hit {
    run: usize,
    severity: Severity,
    state: State,
    root: bool,
}

impl Hit {
    fn is_fault(&self) -> bool {
        self.state == State::Active && self.severity > Severity::Info
    }
}

#[derive(Clone, Debug, Default, Serialize)]
struct Recurring {
    template: String,
    count: u64,
    runs: Vec<usize>,
    failing_runs: usize,
    healthy_runs: usize,
}

impl Comparison {
    /// Compares runs, in time that grows with their number and no faster.
    pub fn new(mut runs: Vec<Run>) -> Self {
        runs.iter_mut().zip(1..).for_each(|(run, number)| run.number = number);
        let with = |verdict| runs.iter().filter(move |r| r.verdict == verdict).map(|r| r.number);
        let worst = with(Verdict::Failing).next().map_or(Verdict::Degraded, |_| Verdict::Failing);
        let mut this = Self {
            comparison_schema: SCHEMA,
            summary: String::new(),
            root_causes: root_causes(&runs),
            failing: with(worst).collect(),
            healthy: with(Verdict::Healthy).collect(),
            shared: Vec::new(),
            findings: findings(&runs),
            unexplained: Vec::new(),
            changes: change::changes(&runs),
            redacted: false,
            runs,
        };
        this.unexplained = this.recurring();
        this.shared = this.shared();
        this.summary = this.summary();
        this
    }

    /// The same comparison with placeholders, each of which means one value in all runs.
    pub fn redact(self) -> Self {
        let mut runs = self.runs;
        let mut all = Names::default();
        for run in &mut runs {
            let Names { cluster, ids, domains, hosts, accounts, folders } =
                std::mem::take(&mut run.digest.names);
            all.cluster.extend(cluster);
            all.ids.extend(ids);
            all.domains.extend(domains);
            all.hosts.extend(hosts);
            all.accounts.extend(accounts);
            all.folders.extend(folders.into_iter().chain(run.folder()));
        }
        redact_texts(&all, &[], &mut |visit| {
            runs.iter_mut().for_each(|run| run.for_each_text(visit))
        });
        Self { redacted: true, ..Self::new(runs) }
    }

    fn run(&self, number: usize) -> &Run {
        &self.runs[number - 1]
    }

    fn is_failing(&self, number: usize) -> bool {
        self.failing.binary_search(&number).is_ok()
    }

    fn is_healthy(&self, number: usize) -> bool {
        self.run(number).verdict == Verdict::Healthy
    }

    fn recurring(&self) -> Vec<Recurring> {
        let mut errors: BTreeMap<&str, Recurring> = BTreeMap::new();
        for run in &self.runs {
            for (template, times) in &run.digest.errors {
                let error = errors.entry(template).or_default();
                error.count = error.count.saturating_add(*times);
                if error.runs.last() != Some(&run.number) {
                    error.runs.push(run.number);
                    error.failing_runs += usize::from(self.is_failing(run.number));
                    error.healthy_runs += usize::from(self.is_healthy(run.number));
                }
            }
        }
        let errors = errors.into_iter().filter(|(_, error)| error.runs.len() > 1);
        let mut errors: Vec<_> =
            errors.map(|(t, e)| Recurring { template: t.to_owned(), ..e }).collect();
        errors.order_by_key(|e| {
            (e.healthy_runs > 0, Reverse((e.failing_runs, e.runs.len(), e.count)))
        });
        errors
    }

    fn shared(&self) -> Vec<Shared> {
        let (failing, has_baseline) = (self.failing.len(), !self.healthy.is_empty());
        if failing == 0 || failing == 1 && !has_baseline {
            return Vec::new();
        }
        let mut shared: Vec<_> =
            self.findings.iter().filter_map(|row| self.shared_rule(row)).collect();
        // As a report ranks them: a cause before its effects.
        let ranked = &self.run(self.failing[0]).digest.findings;
        shared
            .order_by_key(|it| ranked.iter().position(|seen| Some(&seen.rule) == it.rule.as_ref()));
        // Without a healthy run, nothing tells an error or a fact that matters from the usual ones.
        if has_baseline {
            let errors = self
                .unexplained
                .iter()
                .filter(|e| e.failing_runs == failing && e.healthy_runs == 0);
            shared.extend(errors.map(|e| Shared {
                kind: "error",
                rule: None,
                text: e.template.clone(),
            }));
            shared.extend(self.shared_fact("version", |run| &run.version));
            shared.extend(self.shared_fact("platform", |run| &run.platform));
        }
        shared
    }

    fn shared_rule(&self, row: &RuleRow) -> Option<Shared> {
        let hits: Vec<_> = row.runs.iter().filter(|hit| self.is_failing(hit.run)).collect();
        let is_telling =
            !self.healthy.is_empty() && !row.runs.iter().any(|hit| self.is_healthy(hit.run));
        let is_cause = |hit: &&Hit| {
            hit.root && hit.is_fault() || self.run(hit.run).root_cause.as_ref() == Some(&row.rule)
        };
        let kind = match hits.iter().all(|hit| hit.is_fault()) {
            _ if hits.len() < self.failing.len() => return None,
            _ if hits.iter().all(is_cause) => "cause",
            true => "symptom",
            false if !is_telling => return None,
            false if hits.iter().any(|hit| hit.state == State::Resolved) => "history",
            false => "note",
        };
        Some(Shared { kind, rule: Some(row.rule.clone()), text: row.title.clone() })
    }

    fn shared_fact(&self, kind: &'static str, of: fn(&Run) -> &String) -> Option<Shared> {
        let value = of(self.run(*self.failing.first()?));
        let is_shared = self.failing.iter().all(|&n| of(self.run(n)) == value);
        let is_lacked = self
            .healthy
            .iter()
            .map(|&n| of(self.run(n)))
            .all(|other| other != value && !other.is_empty());
        (is_shared && is_lacked && !value.is_empty()).then(|| Shared {
            kind,
            rule: None,
            text: value.clone(),
        })
    }

    fn summary(&self) -> String {
        let labels = ["failing", "degraded", "healthy", "unknown", "unreadable"].map(|label| {
            let runs = self.runs.iter().filter(|run| tables::outcome(run) == label).count();
            if runs == 0 {
                String::new()
            } else {
                format!("{} {label}", words::number(runs as u64))
            }
        });
        let causes = match self.root_causes.len() {
            0 => "No active fault".to_owned(),
            1 => "1 root cause".to_owned(),
            n => count(n, "different root cause"),
        };
        format!("{causes} in {}: {}.", count(self.runs.len(), "run"), words::join(labels, ", "))
    }
}

fn root_causes(runs: &[Run]) -> Vec<Cause> {
    let mut causes = BTreeMap::new();
    for run in runs {
        let Some(rule) = &run.root_cause else { continue };
        let new =
            || Cause { rule: rule.clone(), title: run.digest.headline.clone(), runs: Vec::new() };
        causes.entry(rule).or_insert_with(new).runs.push(run.number);
    }
    let mut causes: Vec<_> = causes.into_values().collect();
    causes.order_by_key(|cause| (Reverse(cause.runs.len()), cause.runs[0]));
    causes
}

/// The rules that fail in the most runs come first.
fn findings(runs: &[Run]) -> Vec<RuleRow> {
    let mut rows = BTreeMap::new();
    for run in runs {
        let mut worst_first: Vec<_> = run.digest.findings.iter().collect();
        worst_first.order_by_key(|f| (f.severity == Severity::Info, f.state, Reverse(f.severity)));
        let mut rules = BTreeSet::new();
        for seen in worst_first.into_iter().filter(|seen| rules.insert(&seen.rule)) {
            let hit = Hit {
                run: run.number,
                severity: seen.severity,
                state: seen.state,
                root: seen.root,
            };
            let new = || {
                (
                    false,
                    RuleRow {
                        rule: seen.rule.clone(),
                        title: seen.title.clone(),
                        runs: Vec::new(),
                    },
                )
            };
            let (has_fault, row) = rows.entry(&seen.rule).or_insert_with(new);
            if hit.is_fault() && !std::mem::replace(has_fault, true) {
                row.title.clone_from(&seen.title);
            }
            row.runs.push(hit);
        }
    }
    let mut rows: Vec<_> = rows.into_values().map(|(_, row)| row).collect();
    rows.order_by_cached_key(|row| {
        let faults = row.runs.iter().filter(|hit| hit.is_fault());
        Reverse((faults.count(), row.runs.iter().map(|hit| hit.severity).max(), row.runs.len()))
    });
    rows
}
