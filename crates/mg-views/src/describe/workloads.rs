//! The kinds that run pods.

use mg_cluster::LabelSelector;
use mg_index::{Object, Pod};
use mg_query::age::age;
use mg_yaml::Value;

use super::pod::template;
use super::sheet::{
    NONE, NOT_COLLECTED, Sheet, date, date_if_set, flag, framed, joined, number, or, pairs,
};
use super::surroundings::Surroundings;

const UNSET: &str = "<unset>";

pub(super) fn deployment(sheet: &mut Sheet, deployment: &Object, around: &Surroundings) {
    let (spec, status) = (deployment.get("spec"), deployment.get("status"));
    sheet.identity(deployment);
    created(sheet, deployment);
    sheet.labels_and_annotations(deployment);
    selector(sheet, spec);
    let desired = number(spec.get("replicas"));
    let [updated, total, available, unavailable] =
        ["updatedReplicas", "replicas", "availableReplicas", "unavailableReplicas"]
            .map(|key| number(status.get(key)));
    let counts = format!("{total} total | {available} available | {unavailable} unavailable");
    sheet.field(0, "Replicas", format_args!("{desired} desired | {updated} updated | {counts}"));
    sheet.field(0, "StrategyType", spec.path("strategy.type").str());
    sheet.field(0, "MinReadySeconds", number(spec.get("minReadySeconds")));
    let rolling = spec.path("strategy.rollingUpdate");
    if rolling.exists() {
        let [down, surge] = ["maxUnavailable", "maxSurge"].map(|key| number(rolling.get(key)));
        sheet.field(
            0,
            "RollingUpdateStrategy",
            format_args!("{down} max unavailable, {surge} max surge"),
        );
    }
    template(sheet, spec.get("template"));
    conditions(sheet, deployment);

    let Some(sets) = around.owned_by(deployment, "ReplicaSet") else {
        return sheet.field(0, "ReplicaSets", NOT_COLLECTED);
    };
    let (new, old): (Vec<_>, Vec<_>) =
        sets.into_iter().partition(|set| revision(set) == revision(deployment));
    if !new.is_empty() || !old.is_empty() {
        for (label, sets) in [("OldReplicaSets", old), ("NewReplicaSet", new)] {
            let sets = sets.iter().map(|set| {
                let [made, wanted] =
                    ["status.replicas", "spec.replicas"].map(|path| number(set.get(path)));
                format!("{} ({made}/{wanted} replicas created)", set.name)
            });
            sheet.field(0, label, or(&sets.collect::<Vec<_>>().join(", "), NONE));
        }
    }
}

fn revision(object: &Object) -> &str {
    object.get("metadata.annotations").get("deployment.kubernetes.io/revision").str()
}

pub(super) fn replica_set(sheet: &mut Sheet, set: &Object, around: &Surroundings) {
    sheet.identity(set);
    selector(sheet, set.get("spec"));
    sheet.labels_and_annotations(set);
    sheet.controller(set);
    let [current, desired] = ["status.replicas", "spec.replicas"].map(|path| number(set.get(path)));
    sheet.field(0, "Replicas", format_args!("{current} current / {desired} desired"));
    pods_and_template(sheet, set, around);
    conditions(sheet, set);
}

pub(super) fn daemon_set(sheet: &mut Sheet, set: &Object, around: &Surroundings) {
    sheet.identity(set);
    selector(sheet, set.get("spec"));
    let nodes = pairs(set.get("spec.template.spec.nodeSelector")).join(",");
    sheet.field(0, "Node-Selector", or(&nodes, NONE));
    sheet.labels_and_annotations(set);
    for (label, key) in [
        ("Desired Number of Nodes Scheduled", "desiredNumberScheduled"),
        ("Current Number of Nodes Scheduled", "currentNumberScheduled"),
        ("Number of Nodes Scheduled with Up-to-date Pods", "updatedNumberScheduled"),
        ("Number of Nodes Scheduled with Available Pods", "numberAvailable"),
        ("Number of Nodes Misscheduled", "numberMisscheduled"),
    ] {
        sheet.line(0, format_args!("{label}: {}", number(set.get("status").get(key))));
    }
    pods_and_template(sheet, set, around);
}

pub(super) fn stateful_set(sheet: &mut Sheet, set: &Object, around: &Surroundings) {
    sheet.identity(set);
    created(sheet, set);
    selector(sheet, set.get("spec"));
    sheet.labels_and_annotations(set);
    let [desired, total] = ["spec.replicas", "status.replicas"].map(|path| number(set.get(path)));
    sheet.field(0, "Replicas", format_args!("{desired} desired | {total} total"));
    sheet.field(0, "Update Strategy", set.get("spec.updateStrategy.type").str());
    let rolling = [("Partition", "partition"), ("MaxUnavailable", "maxUnavailable")];
    sheet.optionals(1, set.get("spec.updateStrategy.rollingUpdate"), &rolling);
    pods_and_template(sheet, set, around);
    let claims = set.get("spec.volumeClaimTemplates");
    sheet.line(0, if claims.is_empty() { "Volume Claims:\t<none>" } else { "Volume Claims:" });
    for claim in claims.items() {
        sheet.field(1, "Name", claim.path("metadata.name").str());
        sheet.field(1, "StorageClass", claim.path("spec.storageClassName").str());
        sheet.labels(1, "Labels", claim.path("metadata.labels"));
        sheet.labels(1, "Annotations", claim.path("metadata.annotations"));
        sheet.field(
            1,
            "Capacity",
            or(claim.path("spec.resources.requests.storage").str(), "<default>"),
        );
        sheet.field(
            1,
            "Access Modes",
            format_args!("[{}]", joined(claim.path("spec.accessModes"), " ")),
        );
    }
}

pub(super) fn job(sheet: &mut Sheet, job: &Object, _: &Surroundings) {
    let (spec, status) = (job.get("spec"), job.get("status"));
    sheet.identity(job);
    selector(sheet, spec);
    sheet.labels_and_annotations(job);
    sheet.controller(job);
    sheet.optional(0, "Parallelism", spec.get("parallelism").str());
    sheet.field(0, "Completions", or(spec.get("completions").str(), UNSET));
    let settings = [
        ("Completion Mode", "completionMode"),
        ("Suspend", "suspend"),
        ("Backoff Limit", "backoffLimit"),
        ("TTL Seconds After Finished", "ttlSecondsAfterFinished"),
    ];
    sheet.optionals(0, spec, &settings);
    sheet.optional(0, "Start Time", date_if_set(status.get("startTime")));
    sheet.optional(0, "Completed At", date_if_set(status.get("completionTime")));
    if let (start @ Some(_), end @ Some(_)) =
        (job.time("status.startTime"), job.time("status.completionTime"))
    {
        sheet.field(0, "Duration", age(start, end));
    }
    deadline(sheet, spec);
    let [active, succeeded, failed] =
        ["active", "succeeded", "failed"].map(|key| number(status.get(key)));
    let ready = framed(" (", status.get("ready").str(), " Ready)");
    let counts = format!("{active} Active{ready} / {succeeded} Succeeded / {failed} Failed");
    sheet.field(0, "Pods Statuses", counts);
    if spec.get("completionMode").str() == "Indexed" {
        sheet.field(0, "Completed Indexes", or(status.get("completedIndexes").str(), NONE));
    }
    template(sheet, spec.get("template"));
}

pub(super) fn cron_job(sheet: &mut Sheet, cron_job: &Object, _: &Surroundings) {
    let (spec, job) = (cron_job.get("spec"), cron_job.get("spec.jobTemplate.spec"));
    sheet.identity(cron_job);
    sheet.labels_and_annotations(cron_job);
    sheet.field(0, "Schedule", spec.get("schedule").str());
    sheet.field(0, "Concurrency Policy", spec.get("concurrencyPolicy").str());
    let selector = LabelSelector::stored(job.get("selector")).to_string();
    for (label, value) in [
        ("Suspend", if flag(spec.get("suspend")) { "True" } else { "False" }),
        ("Successful Job History Limit", spec.get("successfulJobsHistoryLimit").str()),
        ("Failed Job History Limit", spec.get("failedJobsHistoryLimit").str()),
        ("Starting Deadline Seconds", &framed("", spec.get("startingDeadlineSeconds").str(), "s")),
        ("Selector", &selector),
        ("Parallelism", job.get("parallelism").str()),
        ("Completions", job.get("completions").str()),
    ] {
        sheet.field(0, label, or(value, UNSET));
    }
    deadline(sheet, job);
    template(sheet, job.get("template"));
    let last = date_if_set(cron_job.get("status.lastScheduleTime"));
    sheet.field(0, "Last Schedule Time", or(&last, UNSET));
    let active = cron_job.get("status.active").items().map(|job| job.get("name").str());
    sheet.field(0, "Active Jobs", or(&active.collect::<Vec<_>>().join(", "), NONE));
}

fn created(sheet: &mut Sheet, object: &Object) {
    sheet.field(0, "CreationTimestamp", date(object.get("metadata.creationTimestamp")));
}

fn selector(sheet: &mut Sheet, spec: Value) {
    sheet.field(0, "Selector", or(&LabelSelector::stored(spec.get("selector")).to_string(), NONE));
}

fn deadline(sheet: &mut Sheet, job: Value) {
    sheet.optional(
        0,
        "Active Deadline Seconds",
        framed("", job.get("activeDeadlineSeconds").str(), "s"),
    );
}

fn pods_and_template(sheet: &mut Sheet, workload: &Object, around: &Surroundings) {
    let counts = around.owned_by(workload, "Pod").map(|pods| {
        let [running, waiting, succeeded, failed] = ["Running", "Pending", "Succeeded", "Failed"]
            .map(|phase| pods.iter().filter(|pod| Pod(pod).phase() == phase).count());
        format!("{running} Running / {waiting} Waiting / {succeeded} Succeeded / {failed} Failed")
    });
    sheet.field(0, "Pods Status", counts.as_deref().unwrap_or(NOT_COLLECTED));
    template(sheet, workload.get("spec.template"));
}

fn conditions(sheet: &mut Sheet, workload: &Object) {
    if workload.conditions().next().is_some() {
        sheet.line(0, "Conditions:");
        sheet.line(1, "Type\tStatus\tReason");
        sheet.line(1, "----\t------\t------");
    }
    for own in workload.conditions() {
        sheet.line(1, format_args!("{} \t{}\t{}", own.kind(), own.status(), own.reason()));
    }
}
