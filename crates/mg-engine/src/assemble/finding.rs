//! Puts a fault into words.

use std::borrow::Cow;
use std::time::Duration;

use mg_diagnosis::wording::{length, list, safe, whole_length};
use mg_diagnosis::{Finding, Link, Period, Rival, mask_secrets};
use mg_logs::Level;
use mg_rules::{fill, placeholders};
use mg_sort::SortedSet;

use super::evidence::{evidence, timestamp};
use crate::context::Context;
use crate::episode::{Fault, Grade};
use crate::observation::captured;

const MOST_SUBJECTS: usize = 200;
const LONGEST_VALUE: usize = 250;

pub(super) fn id(rank: usize) -> String {
    format!("F{}", rank + 1)
}

pub(super) fn finding(context: &Context, rank: usize, fault: &Fault) -> Finding {
    let file = &context.library.rules[fault.rule].file;
    let word = |text: &String| word(context, fault, text);
    let title = title(context, fault);
    let explanation = [prose(context, fault, &file.explanation), caveat(fault)].concat();
    let finding = Finding {
        id: id(rank),
        rule: file.id.clone(),
        severity: fault.severity,
        state: fault.state,
        scope: fault.scope,
        brief: file
            .brief
            .as_ref()
            .map_or_else(|| title.clone(), |brief| prose(context, fault, brief)),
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
        caused_by: fault.causes.iter().map(|cause| id(cause.fault)).collect(),
        links: fault
            .causes
            .iter()
            .map(|cause| Link {
                cause: id(cause.fault),
                basis: cause.basis.to_owned(),
                reason: cause.reason.clone(),
            })
            .collect(),
        rivals: fault
            .rivals
            .iter()
            .map(|(rival, reason)| Rival { finding: id(*rival), reason: reason.clone() })
            .collect(),
        confidence: Some(fault.confidence),
        rank_reason: fault.rank_reason.clone(),
        error: told_error(fault).map(str::to_owned),
        evidence: fault.quotes.iter().map(|quote| evidence(context, quote)).collect(),
        sources: file.sources.clone(),
        ..Finding::default()
    };
    super::known_issues::with_known_issues(context, &file.known_issues, finding)
}

/// Its error, unless that is only a routine line or a state's bare description.
fn told_error(fault: &Fault) -> Option<&str> {
    let is_error = captured(&fault.captures, "error").is_some()
        || fault.is_unknown
        || fault.level() > Level::Routine;
    fault.error.as_ref().filter(|_| is_error).map(|error| error.telling.as_str())
}

/// What rests on a few chosen lines, or on less than its thresholds, also quotes its error.
fn title(context: &Context, fault: &Fault) -> String {
    let template = &fault.rule(context).file.title;
    let title = prose(context, fault, template);
    let is_chosen = fault.excerpt.is_some()
        && fault.subjects[0].kind != "ClusterVersion"
        && fault.rule(context).source.built_in;
    let is_quoted = template.contains("{error") || fault.grade != Grade::Promoted && !is_chosen;
    match told_error(fault).filter(|error| !is_quoted && !title.contains(error)) {
        Some(error) => format!("{title}: {error}"),
        None => title,
    }
}

/// Why a finding is shown as it is, where its rule's thresholds alone do not say.
fn caveat(fault: &Fault) -> String {
    match fault.grade {
        Grade::Early(grace) => {
            format!(" This is not yet a fault: it counts as one after {}.", length(grace))
        }
        Grade::EarlyInInstall(usual) => {
            format!(
                " This is not yet a fault: an install takes up to {}, and passes through such states.",
                length(usual)
            )
        }
        Grade::Promoted if fault.excerpt.is_some() && !fault.counts() => {
            " These few lines could be the noise of a start, and do not show how long it lasted."
                .into()
        }
        Grade::Promoted if fault.excerpt.is_some() => {
            " These few lines do not show how long it lasted.".into()
        }
        Grade::Promoted if !fault.is_unknown => {
            " It has not met its rule's thresholds, but counts because of the harm that it does."
                .into()
        }
        _ => String::new(),
    }
}

/// A sentence of the rule's, in which what the input does not name gets a plain word.
fn prose(context: &Context, fault: &Fault, text: &str) -> String {
    let (mut filled, lead) = (word(context, fault, text), &fault.subjects[0]);
    if lead.name.starts_with('<') {
        filled = with_noun(&filled.replace("<namespace>/", ""), &lead.name, &noun(&lead.kind));
    }
    for name in placeholders(text) {
        let marker = format!("<{name}>");
        filled = match name {
            "node" | "nodes" => with_noun(&filled, &marker, "node"),
            "pod" | "container" => with_noun(&filled, &marker, name),
            "machine" => with_noun(&filled, &marker, "Machine"),
            "owner" | "reporter" => with_noun(&filled, &marker, "program"),
            "subject" | "subjects" | "name"
                if let Some(kind) = fault.rule(context).usual_kind() =>
            {
                with_noun(&filled.replace("<namespace>/", ""), &marker, &noun(kind))
            }
            "subject" | "subjects" => with_noun(&filled, &marker, "program"),
            _ => filled.replace(&marker, "(unnamed)"),
        };
    }
    filled
}

/// The last word of a kind: a claim, an operator.
fn noun(kind: &str) -> String {
    let last = &kind[kind.rfind(char::is_uppercase).unwrap_or(0)..];
    if matches!(last, "Claim" | "Operator" | "Pod" | "Node") {
        last.to_lowercase()
    } else {
        kind.to_owned()
    }
}

/// Writes "a pod" for a marker, and for "pod" with the marker behind it.
fn with_noun(text: &str, marker: &str, noun: &str) -> String {
    let mut worded = String::new();
    for part in text.split_inclusive(marker) {
        let Some(before) = part.strip_suffix(marker) else { return worded + part };
        let own_noun =
            before.trim_end().rsplit(' ').next().filter(|word| word.eq_ignore_ascii_case(noun));
        worded += own_noun.map_or(before, |word| &before[..before.trim_end().len() - word.len()]);
        let article = if worded.is_empty() { "A" } else { "a" };
        let ending = if noun.starts_with(|c| "aeioAEIO".contains(c)) { "n" } else { "" };
        worded += &format!("{article}{ending} {noun}");
    }
    worded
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
    let capture = || captured(&fault.captures, name).map(|value| unless_secret(fault, value));
    let percentile = |percent: usize| {
        let value =
            fault.values.get((fault.values.len() * percent).div_ceil(100).checked_sub(1)?)?;
        Some(length(Duration::try_from_secs_f32(*value).ok()?))
    };
    match name {
        "error" => fault.error.as_ref().map(|error| error.telling.clone()),
        "node" if fault.node.is_some() => fault.node.clone(),
        "pod" => of_kind("Pod").or_else(capture),
        "machine" => of_kind("Machine").or_else(capture),
        "namespace" if lead.kind == "Pod" && captured(&fault.captures, "pod").is_some() => {
            Some(lead.namespace.clone())
        }
        _ if let Some(capture) = capture() => Some(capture),
        // A log of unknown origin is about nothing that has a name.
        "subject" | "name" | "subjects" | "owner" | "kind"
            if lead.kind == "Log" && fault.reporter.is_empty() =>
        {
            None
        }
        "subject" | "name" => Some(lead.name.clone()),
        "subjects" => Some(list(
            fault
                .subjects
                .iter()
                .filter(|subject| subject.kind == lead.kind)
                .map(|subject| &subject.name),
            4,
        )),
        "in_container" => {
            let container = captured(&fault.captures, "container");
            let tells_more = container.filter(|name| *name != context.workload(lead).name);
            tells_more.map(|name| format!(" in {name}"))
        }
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
            Some(known.unwrap_or("Unknown").to_owned())
        }
        _ => None,
    }
}

/// A capture can be a bare credential, which only the line around it gives away.
fn unless_secret(fault: &Fault, value: &str) -> String {
    let masked_away = |line: &&str| {
        line.contains(value)
            && matches!(mask_secrets(line), Cow::Owned(line) if !line.contains(&*mask_secrets(value)))
    };
    let sites = fault.sites.iter().take(64).map(|site| site.2.as_str());
    let lines: SortedSet<&str> =
        sites.chain(fault.quotes.iter().map(|own| &*own.line.text)).collect();
    let is_secret = lines.iter().any(masked_away);
    if is_secret { "<secret>".to_owned() } else { value.replace("\\\"", "\"") }
}
