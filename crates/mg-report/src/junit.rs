//! A JUnit file with a case for each rule.

use std::collections::BTreeMap;

use askama::Template;
use mg_diagnosis::{Diagnosis, Finding, Severity, State};
use mg_sort::Order;

use crate::advice;
use crate::printable::{excerpt, lines, one_line};
use crate::words::{self, Clock, Label};

/// Findings that one case spells out.
const MOST_FINDINGS: usize = 5;

#[derive(Template)]
#[template(path = "junit.xml")]
struct Suite {
    properties: Vec<(&'static str, String)>,
    cases: Vec<Case>,
    failures: usize,
    skipped: usize,
    /// What could not be read.
    problems: String,
}

struct Case {
    rule: String,
    outcome: Outcome,
    details: String,
}

enum Outcome {
    Passed,
    Failed { severity: &'static str, title: String },
    Skipped { reason: String },
}

pub(crate) fn render(diagnosis: &Diagnosis) -> String {
    let Diagnosis { coverage, cluster, .. } = diagnosis;
    let mut rules: BTreeMap<&str, (Vec<&Finding>, Option<&str>)> = BTreeMap::new();
    rules.extend(coverage.checked.iter().map(|rule| (rule.as_str(), Default::default())));
    for skipped in coverage.not_checked.iter().chain(&coverage.not_applicable) {
        rules.entry(&skipped.rule).or_default().1 = Some(&skipped.reason);
    }
    for finding in &diagnosis.findings {
        rules.entry(&finding.rule).or_default().0.push(finding);
    }
    let cases = rules.into_iter().map(|(rule, (found, lack))| case(rule, found, lack, diagnosis));
    let cases: Vec<_> = cases.collect();
    let properties = [
        ("verdict", diagnosis.verdict.label()),
        ("summary", &diagnosis.summary),
        ("complete", if coverage.complete { "true" } else { "false" }),
        ("cluster", &cluster.name),
        ("version", &cluster.version),
        ("platform", &cluster.platform),
        ("gathered", &words::gathered(cluster)),
        ("tool", &words::tool(diagnosis)),
    ];
    let properties = properties.map(|(name, value)| (name, one_line(value)));
    let problems = coverage.problems.iter().take(100).map(|p| format!("{}: {}", p.path, p.message));
    let incomplete = (!coverage.complete).then(|| words::INCOMPLETE.to_owned());
    let suite = Suite {
        properties: properties.into_iter().filter(|(_, value)| !value.is_empty()).collect(),
        failures: cases.iter().filter(|c| matches!(c.outcome, Outcome::Failed { .. })).count(),
        skipped: cases.iter().filter(|c| matches!(c.outcome, Outcome::Skipped { .. })).count(),
        problems: lines(&words::join(incomplete.into_iter().chain(problems), "\n")),
        cases,
    };
    crate::template::fill(&suite)
}

fn case(rule: &str, mut found: Vec<&Finding>, lack: Option<&str>, diagnosis: &Diagnosis) -> Case {
    found.order_by_key(|finding| (finding.state, std::cmp::Reverse(finding.severity)));
    let outcome = match (found.first(), lack) {
        (Some(worst), _) if worst.state == State::Active && worst.severity > Severity::Info => {
            Outcome::Failed { severity: worst.severity.label(), title: one_line(&worst.title) }
        }
        (None, Some(reason)) => Outcome::Skipped { reason: one_line(reason) },
        _ => Outcome::Passed,
    };
    let mut details: Vec<_> =
        found.iter().take(MOST_FINDINGS).map(|f| describe(f, diagnosis)).collect();
    if found.len() > MOST_FINDINGS {
        details.push(format!("and {}", words::count(found.len() - MOST_FINDINGS, "more finding")));
    }
    Case { rule: one_line(rule), outcome, details: lines(&details.join("\n\n")) }
}

fn describe(finding: &Finding, diagnosis: &Diagnosis) -> String {
    let Finding { id, severity, state, title, .. } = finding;
    let clock = Clock::dated(diagnosis.cluster.year_unknown);
    let mut lines = vec![
        format!("{id} ({}, {}): {title}", severity.label(), state.label()),
        words::when(finding, clock, diagnosis.cluster.gathered_at),
        advice::confidence(finding),
        words::subjects(finding, 10),
        finding.explanation.clone(),
    ];
    let causes = finding.caused_by.iter().take(3).filter_map(|id| diagnosis.finding(id));
    lines.extend(causes.map(|cause| {
        let named = format!("Likely cause: {} ({})", cause.title, cause.rule);
        words::join([&named, advice::reason(&cause.id, finding)], ". ")
    }));
    for evidence in finding.evidence.iter().take(2) {
        let place = words::place(&evidence.path, evidence.line);
        lines.push(format!(
            "{place}\n  {}",
            excerpt(&evidence.text, evidence.matched.as_deref(), 600)
        ));
    }
    lines.extend(finding.known_issues.iter().map(|issue| {
        format!("Known issue: {}: {} {}", issue.id, advice::known_issue(issue), issue.url)
    }));
    lines.extend(
        advice::next_steps(finding).iter().map(|step| format!("Next: {}", step.sentence())),
    );
    words::join(lines, "\n")
}
