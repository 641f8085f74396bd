//! A finding's next steps, known issues and reasons, in words.

use mg_diagnosis::{Finding, KnownIssue, RunsOn};

use crate::words::{self, Label};

pub(crate) struct NextStep {
    /// What it needs: `archive` or `cluster`. Empty in a report of an older release.
    pub(crate) runs_on: &'static str,
    /// Commands stand between backticks.
    pub(crate) text: String,
}

impl NextStep {
    /// Such as "On the cluster: Free the disk."
    pub(crate) fn sentence(&self) -> String {
        match self.runs_on {
            "" => self.text.clone(),
            place => format!("On the {place}: {}", self.text),
        }
    }
}

pub(crate) fn next_steps(finding: &Finding) -> Vec<NextStep> {
    if finding.steps.is_empty() {
        let unmarked = |text: &String| NextStep { runs_on: "", text: text.clone() };
        return finding.next_steps.iter().map(unmarked).collect();
    }
    let steps = finding.steps.iter().map(|step| NextStep {
        runs_on: match step.runs_on {
            RunsOn::Archive => "archive",
            RunsOn::Cluster => "cluster",
        },
        text: if step.text.contains(&step.command) {
            step.text.clone()
        } else {
            format!("{} `{}`", step.text, step.command)
        },
    });
    steps.collect()
}

/// What a known issue is, and whether this cluster's release has its fix.
pub(crate) fn known_issue(issue: &KnownIssue) -> String {
    let releases = words::some_of(issue.fixed_in.iter().cloned(), issue.fixed_in.len(), 4);
    let fixed_in = if releases.is_empty() { releases } else { format!(" (fixed in {releases})") };
    let fix = match issue.applies {
        Some(true) => format!("This release lacks the fix{fixed_in}."),
        Some(false) => format!("This release has the fix{fixed_in}, so this may be a regression."),
        None => format!("It is not known whether this release has the fix{fixed_in}."),
    };
    words::join([&issue.summary, &fix], " ")
}

/// Such as "high confidence". Empty in a report of an older release.
pub(crate) fn confidence(finding: &Finding) -> String {
    finding.confidence.map(|it| format!("{} confidence", it.label())).unwrap_or_default()
}

/// Why `cause` is taken to have led to `effect`. Empty in a report of an older release.
pub(crate) fn reason<'a>(cause: &str, effect: &'a Finding) -> &'a str {
    effect.links.iter().find(|link| link.cause == cause).map_or("", |link| &link.reason)
}

/// Each direct cause of a finding with its reason, such as "F1: The pod runs on that node."
pub(crate) fn causes(effect: &Finding) -> impl Iterator<Item = String> {
    effect.caused_by.iter().map(|cause| words::join([cause, reason(cause, effect)], ": "))
}
