//! Runs a rule's own cases, each as a small gather through the whole pipeline.

use std::time::Duration;

use mg_diagnosis::{Diagnosis, Finding, Severity, State};
use mg_engine::Question;
use mg_index::{Index, Input, Settings};
use mg_logs::Time;
use mg_rules::format::Case;
use mg_rules::{Library, Rule, RuleError};
use rayon::prelude::*;

use crate::load::parse;
use crate::stage::{self, Files};

const GAP: Duration = Duration::from_secs(120);
/// The time of every case's gather.
const NOW: &str = "2025-03-05T12:00:00Z";

/// How one case went.
#[derive(Debug)]
pub struct CaseResult {
    /// The rule's id.
    pub rule: String,
    /// The rule's file.
    pub path: String,
    /// Such as `fires 2 (old wording)`.
    pub case: String,
    /// What went wrong, if anything did.
    pub failure: Option<String>,
    /// The title of the finding, if there is one.
    pub title: Option<String>,
}

/// One of a rule's firing cases, staged as members of a gather.
#[derive(Debug)]
pub struct Staged {
    /// The members. They include a `timestamp`.
    pub files: Files,
    /// The state that the finding must have.
    pub state: State,
    /// A finding of less than this severity does not count.
    pub least_severity: Severity,
}

/// Runs the cases of the selected rules: the user's if there are any, and else the built-in ones.
pub fn test_rules(library: &Library) -> Result<Vec<CaseResult>, RuleError> {
    let has_own = library.rules.iter().any(|rule| !rule.source.built_in);
    let rules: Vec<&Rule> = library
        .rules
        .iter()
        .filter(|rule| rule.selected && rule.source.built_in != has_own)
        .collect();
    let results: Result<Vec<_>, _> =
        rules.into_par_iter().map(|rule| test_rule(library, rule)).collect();
    Ok(results?.into_iter().flatten().collect())
}

/// A rule's firing cases, as they would look in a gather taken at `now`.
pub fn stage(library: &Library, id: &str, now: jiff::Timestamp) -> Result<Vec<Staged>, RuleError> {
    let Rule { source, file, .. } = &library.rules[library.index_of(id)?];
    let stage = |case: &Case| {
        let files =
            stage::files(case, now.into()).map_err(|message| source.error("tests", message))?;
        let least_severity = case.severity.unwrap_or(file.severity).min(Severity::Warning);
        Ok(Staged { files, state: case.state.unwrap_or(State::Active), least_severity })
    };
    parse(source)?.tests.fires.iter().map(stage).collect()
}

fn test_rule(library: &Library, rule: &Rule) -> Result<Vec<CaseResult>, RuleError> {
    let tests = parse(&rule.source)?.tests;
    let result = |case: String, failure, title| CaseResult {
        rule: rule.file.id.clone(),
        path: rule.source.path.to_string(),
        case,
        failure,
        title,
    };
    let mut results = Vec::new();
    for (kind, cases) in [("fires", &tests.fires), ("quiet", &tests.quiet)] {
        if cases.is_empty() {
            results.push(result(
                kind.to_owned(),
                Some(format!("the rule has no `{kind}` case")),
                None,
            ));
        }
        for (index, case) in cases.iter().enumerate() {
            let name = case.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
            let diagnosis = run(library, rule, case);
            let own = diagnosis
                .iter()
                .flat_map(|diagnosis| &diagnosis.findings)
                .filter(|finding| finding.rule == rule.file.id);
            let own: Vec<&Finding> = own.collect();
            let failure = match &diagnosis {
                Err(message) => Some(message.clone()),
                Ok(_) if kind == "fires" => fails_to_fire(rule, case, &own),
                Ok(_) => own
                    .iter()
                    .find(|finding| is_fault(rule, finding))
                    .map(|finding| format!("it fired: {}", describe(finding))),
            };
            results.push(result(
                format!("{kind} {}{name}", index + 1),
                failure,
                own.first().map(|finding| finding.title.clone()),
            ));
        }
    }
    Ok(results)
}

fn run(library: &Library, rule: &Rule, case: &Case) -> Result<Diagnosis, String> {
    let files = stage::files(case, Time::parse(NOW).unwrap_or(Time::UNDATED))?;
    let index =
        Index::build(&[Input::Memory(files)], &Settings::new(1, 1, None), &library.index_plan(GAP))
            .map_err(|error| error.to_string())?;
    let question = Question { gap: GAP, window: None, jobs: 0, every_gap: false };
    let diagnosis = mg_engine::diagnose_case(library, rule, &index, question);
    let own = format!("rule {} ", rule.file.id);
    let problem =
        diagnosis.coverage.problems.iter().find(|problem| {
            problem.message.starts_with(&own) || !problem.message.starts_with("rule ")
        });
    match problem {
        Some(problem) => Err(format!("{}: {}", problem.path, problem.message)),
        None => Ok(diagnosis),
    }
}

/// `info` from a more severe rule only says that something is within its usual time.
fn is_fault(rule: &Rule, finding: &Finding) -> bool {
    finding.severity > Severity::Info || rule.file.severity == Severity::Info
}

fn fails_to_fire(rule: &Rule, case: &Case, own: &[&Finding]) -> Option<String> {
    let fits = |finding: &&&Finding| {
        finding.state == case.state.unwrap_or(State::Active)
            && case
                .severity
                .map_or(is_fault(rule, finding), |severity| severity == finding.severity)
            && case.title.as_ref().is_none_or(|title| *title == finding.title)
    };
    let Some(finding) = own.iter().find(fits) else {
        return Some(own.first().map_or_else(
            || "it did not fire".to_owned(),
            |other| format!("it gave only: {}", describe(other)),
        ));
    };
    let unfilled = |text: &String| {
        mg_rules::placeholders(text)
            .map(str::to_owned)
            .find(|name| finding.title.contains(&format!("<{name}>")))
    };
    unfilled(&rule.file.title).map(|name| {
        format!("the title has no value for `{name}`; give it a fallback, as in `{{{name}|text}}`")
    })
}

fn describe(finding: &Finding) -> String {
    format!("{:?} {:?} \"{}\"", finding.state, finding.severity, finding.title)
}
