//! Puts a fault into words.

use std::time::Duration;

use mg_diagnosis::wording::{length, list, safe, whole_length};
use mg_diagnosis::{Finding, Period};
use mg_rules::fill;

use super::evidence::{evidence, timestamp};
use crate::context::Context;
use crate::episode::Fault;
use crate::innermost::innermost;
use crate::observation::captured;

const MOST_SUBJECTS: usize = 200;
const LONGEST_VALUE: usize = 220;

pub(super) fn id(rank: usize) -> String {
    format!("F{}", rank + 1)
}

pub(super) fn finding(context: &Context, rank: usize, fault: &Fault) -> Finding {
    let file = &context.library.rules[fault.rule].file;
    let word = |text: &String| word(context, fault, text);
    let title = word(&file.title);
    let mut explanation = word(&file.explanation);
    if let Some(grace) = fault.grace {
        explanation +=
            &format!(" This is not yet a fault: it counts as one after {}.", length(grace));
    }
    let finding = Finding {
        id: id(rank),
        rule: file.id.clone(),
        severity: fault.severity,
        state: fault.state,
        scope: fault.scope,
        brief: file.brief.as_ref().map_or_else(|| title.clone(), word),
        title,
        explanation,
        next_steps: file.next_steps.iter().map(word).collect(),
        component: word(&file.component),
        subjects: fault.subjects.iter().take(MOST_SUBJECTS).cloned().collect(),
        subject_count: fault.subjects.len() as u64,
        nodes: fault.nodes.iter().take(MOST_SUBJECTS).cloned().collect(),
        first_seen: fault.span.and_then(|span| timestamp(span.first)),
        last_seen: fault.span.and_then(|span| timestamp(span.last)),
        periods: fault
            .periods
            .iter()
            .map(|run| Period { start: run.first.timestamp(), end: run.last.timestamp() })
            .collect(),
        count: fault.count,
        caused_by: fault.causes.iter().map(|&cause| id(cause)).collect(),
        error: fault.error.clone(),
        evidence: fault.quotes.iter().map(|quote| evidence(context, quote)).collect(),
        sources: file.sources.clone(),
        ..Finding::default()
    };
    super::known_issues::with_known_issues(context, &file.known_issues, finding)
}

/// One of the rule's texts, filled in.
pub(super) fn word(context: &Context, fault: &Fault, text: &str) -> String {
    fill(text, |name| value(context, fault, name).map(|value| safe(&value, LONGEST_VALUE)))
}

fn value(context: &Context, fault: &Fault, name: &str) -> Option<String> {
    let lead = &fault.subjects[0];
    let of_kind = |kind: &str| {
        fault
            .subjects
            .iter()
            .find(|subject| subject.kind == kind)
            .map(|subject| subject.name.clone())
    };
    let capture = captured(&fault.captures, name).map(|value| unless_secret(fault, value));
    let percentile = |percent: usize| {
        let value =
            fault.values.get((fault.values.len() * percent).div_ceil(100).checked_sub(1)?)?;
        Some(length(Duration::try_from_secs_f32(*value).ok()?))
    };
    match name {
        "error" => fault.error.clone().or_else(|| error_in_evidence(context, fault)),
        "node" if !fault.node.is_empty() => Some(fault.node.clone()),
        "pod" => of_kind("Pod").or(capture),
        "machine" => of_kind("Machine").or(capture),
        "namespace" if lead.kind == "Pod" && captured(&fault.captures, "pod").is_some() => {
            Some(lead.namespace.clone())
        }
        _ if capture.is_some() => capture,
        "subject" | "name" => Some(lead.name.clone()),
        "subjects" => Some(list(
            fault
                .subjects
                .iter()
                .filter(|subject| subject.kind == lead.kind)
                .map(|subject| &subject.name),
            4,
        )),
        "kind" => Some(lead.kind.clone()),
        "namespace" => Some(lead.namespace.clone()),
        "owner" => Some(context.workload(lead).name),
        "node" => fault.nodes.first().cloned(),
        "nodes" => Some(list(&fault.nodes, 4)),
        "reporter" => Some(fault.reporter.clone()),
        "count" => Some(fault.count.to_string()),
        "duration" => fault.span.map(|span| whole_length(span.length())),
        "median" => percentile(50),
        "p99" => percentile(99),
        "worst" => percentile(100),
        "operator_component" => {
            let operators = context.operators_of(lead);
            let known =
                operators.iter().find_map(|operator| mg_cluster::OPERATORS.component(operator));
            Some(known.or(operators.first().copied()).unwrap_or("Unknown").to_owned())
        }
        _ => None,
    }
}

/// Failing a captured error, the best evidence may be one. A bare state is not, and neither is the
/// kubelet's word when the rule went looking for the container's own.
fn error_in_evidence(context: &Context, fault: &Fault) -> Option<String> {
    let quote = fault.quotes.first().filter(|quote| quote.is_message)?;
    let wants_last_words =
        context.library.rules[fault.rule].blocks.iter().any(|block| block.file.last_words);
    Some(innermost(&quote.line.text)).filter(|error| error.contains(' ') && !wants_last_words)
}

/// A capture can be a bare credential, which only the line around it gives away.
fn unless_secret(fault: &Fault, value: &str) -> String {
    let masked_away = |line: &str| {
        line.contains(value) && !safe(line, usize::MAX).contains(&*safe(value, usize::MAX))
    };
    let is_secret = fault
        .sites
        .iter()
        .take(64)
        .map(|site| &site.2)
        .chain(fault.quotes.iter().map(|quote| &quote.line.text))
        .any(|line| masked_away(line));
    if is_secret { "<secret>".to_owned() } else { value.replace("\\\"", "\"") }
}
