//! Names the reported bugs that a finding may be, and says whether the cluster has their fixes.

use jiff::Timestamp;
use mg_cluster::Cluster;
use mg_diagnosis::{Finding, KnownIssue, State};
use mg_index::time_of;
use mg_logs::Time;
use mg_rules::format::{KnownIssueFile, Phase, StreamRelease};

/// The finding, with those of its rule's known issues whose conditions it meets.
pub(super) fn with_known_issues(
    cluster: &Cluster,
    issues: &[KnownIssueFile],
    finding: Finding,
) -> Finding {
    let known_issues = issues.iter().filter_map(|issue| judge(cluster, issue, &finding)).collect();
    Finding { known_issues, ..finding }
}

fn judge(cluster: &Cluster, issue: &KnownIssueFile, finding: &Finding) -> Option<KnownIssue> {
    let now = known_date(cluster.end);
    let ended = finding.last_seen.filter(|_| finding.state == State::Resolved);
    let rollout = Rollout::at(cluster, ended.or(now));
    let release = StreamRelease::of_cluster(rollout.version);
    if !meets_conditions(cluster, issue, finding)
        || release.is_some_and(|release| !is_affected(issue, release))
    {
        return None;
    }
    let written = issue.not_fixed_before.and_then(|day| Time::parse(&format!("{day}T00:00:00Z")));
    let predates_fix = now.zip(written).is_some_and(|(now, written)| now < written.timestamp());
    let applies = if predates_fix { Some(true) } else { rollout.lacks_fix(issue) };
    // Circumstances alone fit too many other faults to suggest a regression, or a bug of an unknown
    // release. Only the bug's own words do that.
    let is_likely = !issue.error.is_empty() || release.is_some() && applies != Some(false);
    is_likely.then(|| KnownIssue {
        id: issue.id.clone(),
        url: issue.url.clone(),
        summary: issue.summary.clone(),
        fixed_in: issue.fixed_in.iter().map(ToString::to_string).collect(),
        applies,
    })
}

fn meets_conditions(cluster: &Cluster, issue: &KnownIssueFile, finding: &Finding) -> bool {
    let quotes = finding.evidence.iter().map(|evidence| &evidence.text);
    let texts = quotes.chain([&finding.title]).chain(&finding.error);
    let names = finding.subjects.iter().flat_map(|subject| [&subject.namespace, &subject.name]);
    let platform = cluster.version.platform;
    // A lone log does not state its platform, but the bug's own words are proof enough.
    let on_platform = issue.platform.is_empty()
        || issue.platform.iter().any(|name| name == platform)
        || platform.is_empty() && !issue.error.is_empty();
    let began = finding.first_seen.or(known_date(cluster.end));
    on_platform
        && issue.during.is_none_or(|phase| Rollout::at(cluster, began).phase == Some(phase))
        && holds_any(texts.clone(), &issue.error)
        && holds_any(texts.chain(names), &issue.mentions)
}

/// True also if nothing is wanted.
fn holds_any<'t>(mut texts: impl Iterator<Item = &'t String>, wanted: &[String]) -> bool {
    wanted.is_empty() || texts.any(|text| wanted.iter().any(|part| text.contains(part)))
}

/// False for a release from before the bug, or of an older stream that never had it.
fn is_affected(issue: &KnownIssueFile, release: StreamRelease) -> bool {
    match issue.affects_from.iter().find(|first| first.stream == release.stream) {
        Some(first) => release.patch.zip(first.patch).is_none_or(|(own, first)| own >= first),
        None => issue.affects_from.iter().all(|first| first.stream < release.stream),
    }
}

/// `None` if the versions cannot tell.
fn lacks_fix(issue: &KnownIssueFile, version: &str) -> Option<bool> {
    let release = StreamRelease::of_cluster(version)?;
    match issue.fixed_in.iter().find(|fix| fix.stream == release.stream) {
        Some(fix) => Some(release.patch? < fix.patch?),
        None => {
            let newest = issue.fixed_in.iter().map(|fix| fix.stream).max();
            Some(newest.is_none_or(|newest| release.stream < newest))
        }
    }
}

fn known_date(time: Time) -> Option<Timestamp> {
    (time.is_dated() && time.has_year()).then(|| time.timestamp())
}

/// The entry of the ClusterVersion's history that was in force at some time.
struct Rollout<'a> {
    version: &'a str,
    /// What it was part of, if it had not completed by then.
    phase: Option<Phase>,
    /// The version that parts of the cluster still ran, in an update.
    previous: Option<&'a str>,
}

impl<'a> Rollout<'a> {
    /// The newest entry stands in for a time that is not known.
    fn at(cluster: &Cluster<'a>, time: Option<Timestamp>) -> Rollout<'a> {
        let is_later = |other: Option<Time>| {
            other.zip(time).is_some_and(|(other, time)| other.timestamp() > time)
        };
        let history = cluster.version.object.map(|object| object.get("status.history").items());
        let mut history: Vec<_> = history.into_iter().flatten().collect();
        // Hosts log for some minutes before the install's own entry begins.
        while history.len() > 1 && is_later(time_of(history[0].get("startedTime"))) {
            history.remove(0);
        }
        let Some((entry, older)) = history.split_first() else {
            let phase = cluster.version.installing.then_some(Phase::Install);
            return Rollout { version: cluster.version.target, phase, previous: None };
        };
        let is_under_way = entry.get("state").str() != "Completed"
            || is_later(time_of(entry.get("completionTime")));
        let previous = older.first().map(|entry| entry.get("version").str());
        let phase = if previous.is_some() { Phase::Update } else { Phase::Install };
        Rollout {
            version: entry.get("version").str(),
            phase: is_under_way.then_some(phase),
            previous: previous.filter(|_| is_under_way),
        }
    }

    /// In an update that brings the fix, the fault may come from a part that is not updated yet.
    fn lacks_fix(&self, issue: &KnownIssueFile) -> Option<bool> {
        let was_exposed = self.previous.is_some_and(|old| lacks_fix(issue, old) != Some(false));
        lacks_fix(issue, self.version).filter(|&lacks| lacks || !was_exposed)
    }
}
