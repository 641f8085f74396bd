//! Puts a draft into words.

use std::time::Duration;

use mg_diagnosis::{Finding, Period};

use super::{evidence, timestamp};
use crate::innermost::innermost;
use crate::judge::Draft;
use crate::scene::Scene;
use crate::sighting::captured;
use crate::wording::{fill, length, list, safe, whole_length};

const MOST_SUBJECTS: usize = 200;
const LONGEST_VALUE: usize = 220;

pub(super) fn id(rank: usize) -> String {
    format!("F{}", rank + 1)
}

pub(super) fn finding(scene: &Scene, rank: usize, draft: &Draft) -> Finding {
    let file = &scene.library.rules[draft.rule].file;
    let word = |text: &String| word(scene, draft, text);
    let title = word(&file.title);
    let mut explanation = word(&file.explanation);
    if let Some(grace) = draft.grace {
        explanation +=
            &format!(" This is not yet a fault: it counts as one after {}.", length(grace));
    }
    Finding {
        id: id(rank),
        rule: file.id.clone(),
        severity: draft.severity,
        state: draft.state,
        scope: draft.scope,
        brief: file.brief.as_ref().map_or_else(|| title.clone(), word),
        title,
        explanation,
        next_steps: file.next_steps.iter().map(word).collect(),
        component: word(&file.component),
        subjects: draft.subjects.iter().take(MOST_SUBJECTS).cloned().collect(),
        subject_count: draft.subjects.len() as u64,
        nodes: draft.nodes.iter().take(MOST_SUBJECTS).cloned().collect(),
        first_seen: draft.span.and_then(|span| timestamp(span.first)),
        last_seen: draft.span.and_then(|span| timestamp(span.last)),
        periods: draft
            .periods
            .iter()
            .map(|run| Period { start: run.first.timestamp(), end: run.last.timestamp() })
            .collect(),
        count: draft.count,
        caused_by: draft.causes.iter().map(|&cause| id(cause)).collect(),
        error: draft.error.clone(),
        evidence: draft.quotes.iter().map(|quote| evidence(scene, quote)).collect(),
        sources: file.sources.clone(),
    }
}

/// One of the rule's texts, filled in.
pub(super) fn word(scene: &Scene, draft: &Draft, text: &str) -> String {
    fill(text, |name| value(scene, draft, name).map(|value| safe(&value, LONGEST_VALUE)))
}

fn value(scene: &Scene, draft: &Draft, name: &str) -> Option<String> {
    let lead = &draft.subjects[0];
    let of_kind = |kind: &str| {
        draft
            .subjects
            .iter()
            .find(|subject| subject.kind == kind)
            .map(|subject| subject.name.clone())
    };
    let capture = captured(&draft.captures, name).map(|value| unless_secret(draft, value));
    let percentile = |percent: usize| {
        let value =
            draft.values.get((draft.values.len() * percent).div_ceil(100).checked_sub(1)?)?;
        Some(length(Duration::try_from_secs_f32(*value).ok()?))
    };
    match name {
        "error" => draft.error.clone().or_else(|| error_in_evidence(scene, draft)),
        "node" if !draft.node.is_empty() => Some(draft.node.clone()),
        "pod" => of_kind("Pod").or(capture),
        "machine" => of_kind("Machine").or(capture),
        "namespace" if lead.kind == "Pod" && captured(&draft.captures, "pod").is_some() => {
            Some(lead.namespace.clone())
        }
        _ if capture.is_some() => capture,
        "subject" | "name" => Some(lead.name.clone()),
        "subjects" => Some(list(
            draft
                .subjects
                .iter()
                .filter(|subject| subject.kind == lead.kind)
                .map(|subject| &subject.name),
            4,
        )),
        "kind" => Some(lead.kind.clone()),
        "namespace" => Some(lead.namespace.clone()),
        "owner" => Some(scene.workload(lead).name),
        "node" => draft.nodes.first().cloned(),
        "nodes" => Some(list(&draft.nodes, 4)),
        "reporter" => Some(draft.reporter.clone()),
        "count" => Some(draft.count.to_string()),
        "duration" => draft.span.map(|span| whole_length(span.length())),
        "median" => percentile(50),
        "p99" => percentile(99),
        "worst" => percentile(100),
        "operator_component" => {
            let operators = scene.operators_of(lead);
            let known =
                operators.iter().find_map(|operator| scene.library.operators.component(operator));
            Some(known.or(operators.first().copied()).unwrap_or("Unknown").to_owned())
        }
        _ => None,
    }
}

/// Failing a captured error, the best evidence may be one. A bare state is not, and neither is the
/// kubelet's word when the rule went looking for the container's own.
fn error_in_evidence(scene: &Scene, draft: &Draft) -> Option<String> {
    let quote = draft.quotes.first().filter(|quote| quote.is_message)?;
    let wants_last_words =
        scene.library.rules[draft.rule].blocks.iter().any(|block| block.file.last_words);
    Some(innermost(&quote.line.text)).filter(|error| error.contains(' ') && !wants_last_words)
}

/// A capture can be a bare credential, which only the line around it gives away.
fn unless_secret(draft: &Draft, value: &str) -> String {
    let masked_away = |line: &str| {
        line.contains(value) && !safe(line, usize::MAX).contains(&*safe(value, usize::MAX))
    };
    let is_secret = draft
        .sites
        .iter()
        .take(64)
        .map(|site| &site.2)
        .chain(draft.quotes.iter().map(|quote| &quote.line.text))
        .any(|line| masked_away(line));
    if is_secret { "<secret>".to_owned() } else { value.replace("\\\"", "\"") }
}
