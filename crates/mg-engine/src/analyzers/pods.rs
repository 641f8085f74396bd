//! Pods that ended badly, and pods under a security context constraint not meant for them.

use mg_cluster::subject_of;
use mg_index::{Object, Pod, time_of};
use mg_logs::{Run, Time};

use super::analyzer::{Analyzer, Outcome, collected, is_live};
use crate::context::Context;
use crate::last_words;
use crate::observation::{Observation, Presence, Quote};

const SCC: &str = "SecurityContextConstraints";

pub(super) const CRASHES: Analyzer = Analyzer::new("container-crashes", &[], crashes);
pub(super) const INSTALLERS: Analyzer =
    Analyzer::new("installer-pods", &["revision", "operand", "replaced"], installers);
pub(super) const FAILED_JOBS: Analyzer = Analyzer::new("failed-jobs", &["hours"], failed_jobs);
pub(super) const CUSTOM_SCC: Analyzer = Analyzer {
    kinds: &[SCC],
    ..Analyzer::new("custom-scc", &["scc", "priority", "failing"], custom_scc)
};

const STATIC_PODS: [&str; 4] =
    ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"];

fn at(time: Time) -> Presence {
    Presence::Ended(Run { first: time, last: time })
}

/// The latest crash of each container. A reboot leaves the reason unknown, and is none.
fn crashes(context: &Context) -> Outcome {
    let pods = collected(context, "Pod", "Pods")?.iter().map(Pod);
    let statuses = pods.flat_map(|pod| pod.containers().map(move |status| (pod, status)));
    let crashes = statuses.filter_map(|(pod, status)| {
        let ended = status.path("lastState.terminated");
        let code = ended.get("exitCode").as_i64().filter(|code| *code != 0)?;
        let ended = Some(ended).filter(|ended| !ended.get("reason").str().ends_with("Unknown"))?;
        let time = time_of(ended.get("finishedAt"))?;
        let note =
            format!("{} of {} exited with code {code}", status.get("name").str(), pod.0.name);
        let quote = Quote::of_value(pod.0, ended.get("finishedAt"), Some(time)).noted(note);
        Some(Observation::new(subject_of(pod.0), at(time)).on(pod.node()).quoting([quote]))
    });
    Ok(crashes.collect())
}

/// Adds the last error of a failed pod.
fn with_last_error(context: &Context, pod: Pod, mut observation: Observation) -> Observation {
    let has_failed = |status: &mg_yaml::Value| {
        status.path("state.terminated.exitCode").as_i64().is_some_and(|code| code != 0)
    };
    if let Some(status) = pod.containers().find(has_failed) {
        last_words::add(context, pod.0, status, &mut observation);
    }
    observation
}

/// The revision that `installer-7-retry-1-NODE` installs.
fn installs(pod: Pod) -> Option<u64> {
    pod.0.name.strip_prefix("installer-")?.split('-').next()?.parse().ok()
}

/// A failure is over once the node has moved on: to a later revision, a retry or the operand itself.
fn installers(context: &Context) -> Outcome {
    collected(context, "Pod", "Pods")?;
    let mut observations = Vec::new();
    for operand in STATIC_PODS {
        let pods = context.objects.within("Pod", &format!("openshift-{operand}")).iter().map(Pod);
        for pod in pods.clone().filter(|pod| pod.phase() == "Failed") {
            let Some(revision) = installs(pod) else { continue };
            let is_replaced =
                pods.clone().filter(|other| other.node() == pod.node()).any(|other| {
                    let runs = other.0.label("revision").and_then(|label| label.parse().ok());
                    installs(other) > Some(revision)
                        || installs(other) == Some(revision) && other.phase() == "Succeeded"
                        || runs >= Some(revision)
                });
            let ended =
                pod.containers().find_map(|own| time_of(own.path("state.terminated.finishedAt")));
            let presence = match ended.or(pod.0.created()) {
                Some(time) if is_replaced => at(time),
                None if is_replaced => continue,
                time => Presence::since(time),
            };
            let observation = Observation::new(subject_of(pod.0), presence).on(pod.node());
            let observation = observation.capture("revision", revision).capture("operand", operand);
            let observation = observation.capture("replaced", u8::from(is_replaced));
            let phase =
                Quote::of_value(pod.0, pod.0.get("status.phase"), ended).noted("status.phase");
            observations.push(with_last_error(context, pod, observation).quoting([phase]));
        }
    }
    Ok(observations)
}

fn failed_jobs(context: &Context) -> Outcome {
    let judge = |job: &Object| {
        let failed = job.condition("Failed").filter(|failed| failed.status() == "True")?;
        let made_good = |other: &Object| {
            other.owner() == job.owner()
                && other.status_of("Complete") == "True"
                && other.created() > job.created()
        };
        if job.owner().is_some()
            && context.objects.within("Job", &job.namespace).iter().any(made_good)
        {
            return None;
        }
        let hours = failed.since().map_or(0, |since| context.now.since(since).as_secs() / 3600);
        let mut observation = Observation::new(subject_of(job), Presence::since(failed.since()))
            .capture("hours", hours);
        let pods = context.objects.within("Pod", &job.namespace).iter();
        let pods = pods.filter(|pod| pod.owner() == Some(("Job", &job.name)));
        if let Some(last) = pods.max_by_key(|pod| pod.created()) {
            observation = with_last_error(context, Pod(last), observation);
        }
        Some(observation.quoting([Quote::of_value(job, failed.quotable(), failed.since())]))
    };
    Ok(collected(context, "Job", "Jobs")?.iter().filter_map(judge).collect())
}

/// Of the built-in constraints only `anyuid` has a priority.
fn custom_scc(context: &Context) -> Outcome {
    let mut observations = Vec::new();
    for scc in collected(context, SCC, "security context constraints")? {
        let priority = scc.get("priority");
        if priority.as_i64().unwrap_or(0) <= 0 || &*scc.name == "anyuid" {
            continue;
        }
        let observation = |object: &Object, failing: u8| {
            Observation::new(subject_of(object), Presence::since(None))
                .capture("scc", &scc.name)
                .capture("priority", priority.str())
                .capture("failing", failing)
                .quoting([Quote::of_value(scc, priority, None).noted("priority")])
        };
        observations.push(observation(scc, 0));
        for pod in context.objects.of("Pod") {
            let admitted = pod.get("metadata.annotations").get("openshift.io/scc");
            let is_stuck = |status: mg_yaml::Value| {
                matches!(
                    status.path("state.waiting.reason").str(),
                    "CrashLoopBackOff" | "CreateContainerConfigError"
                )
            };
            if *admitted.str() == *scc.name
                && is_live(Pod(pod))
                && Pod(pod).containers().any(is_stuck)
                && !context.operators_of(&subject_of(pod)).is_empty()
            {
                let quote = Quote::of_value(pod, admitted, None)
                    .noted("a failing platform pod runs under it");
                observations.push(observation(pod, 1).quoting([quote]));
            }
        }
    }
    Ok(observations)
}
