//! The cases with known answers that `testdata/scored/*.yaml` list.

use std::collections::BTreeSet;

use mg_analyze::{Confidence, Diagnosis, Finding, State, Verdict};
use serde::Deserialize;

use crate::support::{command, faults, outline, testdata};

/// `testdata/README.md` explains the keys.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    name: String,
    answer: String,
    source: String,
    input: Vec<String>,
    args: Vec<String>,
    may_refuse: bool,
    title: Vec<String>,
    headline: Vec<String>,
    rule: Vec<String>,
    state: Option<State>,
    verdict: Vec<Verdict>,
    has: Vec<String>,
    lacks: Vec<String>,
    quiet: Option<bool>,
    roots: Option<usize>,
    shows: Vec<String>,
    hides: Vec<String>,
    unlinked: Option<(String, String)>,
}

fn holds(text: &str, part: &str) -> bool {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    text.to_lowercase().contains(&part.to_lowercase())
}

fn are_unlinked(diagnosis: &Diagnosis, (rule, subject): &(String, String)) -> bool {
    let findings = || diagnosis.findings.iter();
    let causes: BTreeSet<_> =
        findings().filter(|own| own.rule == *rule).map(|own| &own.id).collect();
    let is_about = |own: &&Finding| own.subjects.iter().any(|own| own.name == *subject);
    let effects: Vec<&Finding> = findings().filter(is_about).collect();
    !causes.is_empty()
        && !effects.is_empty()
        && effects.iter().flat_map(|own| &own.caused_by).all(|id| !causes.contains(id))
}

/// What the case wants and does not get.
fn shortfall(set: &str, case: &Case) -> Option<String> {
    let run = |format: &str| {
        let inputs = case.input.iter().map(|name| testdata(&format!("scored/{set}/{name}")));
        let mut command = command();
        command.args(inputs).args(&case.args).args(["-f", format]).env("COLUMNS", "200");
        command.output().unwrap()
    };
    let output = run("json");
    if !output.status.success() {
        let is_allowed = case.may_refuse && output.status.code() == Some(2);
        return (!is_allowed).then(|| format!("{}: {}\n", case.name, output.status));
    }
    let diagnosis: Diagnosis = serde_json::from_slice(&output.stdout).unwrap();
    let (first, faults) =
        (diagnosis.findings.first().cloned().unwrap_or_default(), faults(&diagnosis));
    let quotes = first.evidence.iter().take(2).map(|evidence| format!(" {}", evidence.text));
    let headline = first.title.clone() + &String::from_iter(quotes);
    let any = |parts: &[String], text: &str| {
        parts.is_empty() || parts.iter().any(|part| holds(text, part))
    };
    let is_read = !case.shows.is_empty() || !case.hides.is_empty();
    let text = if is_read { String::from_utf8(run("text").stdout).unwrap() } else { String::new() };
    let roots = faults.iter().filter(|fault| fault.caused_by.is_empty()).count();
    let checks = [
        ("title", any(&case.title, &first.title)),
        ("headline", any(&case.headline, &headline)),
        ("rule", case.rule.is_empty() || case.rule.contains(&first.rule)),
        ("state", case.state.is_none_or(|state| state == first.state)),
        ("verdict", case.verdict.is_empty() || case.verdict.contains(&diagnosis.verdict)),
        ("has", case.has.iter().all(|rule| diagnosis.findings.iter().any(|own| own.rule == *rule))),
        ("lacks", faults.iter().all(|fault| !case.lacks.contains(&fault.rule))),
        ("quiet", case.quiet.is_none_or(|quiet| quiet == faults.is_empty())),
        ("roots", case.roots.is_none_or(|wanted| wanted == roots)),
        ("shows", case.shows.iter().all(|part| holds(&text, part))),
        ("hides", !case.hides.iter().any(|part| holds(&text, part))),
        ("unlinked", case.unlinked.as_ref().is_none_or(|pair| are_unlinked(&diagnosis, pair))),
    ];
    let failed: Vec<&str> =
        checks.iter().filter(|(_, holds)| !holds).map(|(key, _)| *key).collect();
    let sure = if first.confidence == Some(Confidence::High) { ", and it is sure" } else { "" };
    (!failed.is_empty()).then(|| {
        format!(
            "{} fails {failed:?}{sure}. {} {}\n{}",
            case.name,
            case.answer,
            case.source,
            outline(&diagnosis)
        )
    })
}

fn assert_all_pass(set: &str) {
    let list = std::fs::read(testdata(&format!("scored/{set}.yaml"))).unwrap();
    let cases: Vec<Case> = serde_yaml::from_slice(&list).unwrap();
    let misses: String = cases.iter().filter_map(|case| shortfall(set, case)).collect();
    assert!(!cases.is_empty() && misses.is_empty(), "{misses}");
}

#[test]
fn pasted_evidence_gives_its_cause() {
    assert_all_pass("pastes");
}

#[test]
fn evidence_is_read_in_every_form() {
    assert_all_pass("forms");
}

#[test]
fn the_wordings_of_every_release_are_known() {
    assert_all_pass("releases");
}

#[test]
fn faults_of_real_kubelets_give_their_cause() {
    assert_all_pass("nodes");
}
