//! The fields that the cells of a row were printed from.

use mg_yaml::ValueBuilder;

use super::pod;
use super::row::Row;
use crate::loose::objects::identity::Identity;
use crate::object::{Provenance, condition};

/// More than any node has. It bounds what a hostile row costs.
const MOST_ROLES: usize = 64;

pub(super) fn of(row: &Row, namespace: &str) -> ValueBuilder {
    let object = Identity::new(row.kind, namespace, row.name()).skeleton(Provenance::Table);
    match row.kind {
        "Node" => node(object, row),
        "Pod" => pod::fill(object, row),
        "ClusterOperator" => operator(object, row),
        "ClusterVersion" => version(object, row),
        "CertificateSigningRequest" => signing_request(object, row),
        "Machine" => machine(object, row),
        "MachineSet" | "ReplicaSet" => replica_set(object, row),
        "MachineConfigPool" => pool(object, row),
        "Deployment" | "StatefulSet" => workload(object, row),
        "DaemonSet" => daemon_set(object, row),
        "Job" => job(object, row),
        "BareMetalHost" => host(object, row),
        "APIService" => api_service(object, row),
        _ => object
            .with("spec.storageClassName", row.get("STORAGECLASS"))
            .with("status.phase", row.get("STATUS").or(row.get("PHASE"))),
    }
}

/// The condition in the column of its name.
fn shown(row: &Row, kind: &str) -> Option<ValueBuilder> {
    Some(condition(kind, row.get(&kind.to_ascii_uppercase())?))
}

fn node(object: ValueBuilder, row: &Row) -> ValueBuilder {
    let status = row.get("STATUS").unwrap_or_default();
    let ready = match status.split(',').next() {
        Some("Ready") => Some(condition("Ready", "True")),
        // The table prints the same for False and Unknown.
        Some("NotReady") => Some(condition("Ready", "NotTrue").with("reason", "NotReady")),
        _ => None,
    };
    let roles = row.get("ROLES").into_iter().flat_map(|roles| roles.split(',').take(MOST_ROLES));
    let labels = roles.fold(ValueBuilder::map(), |labels, role| {
        labels.with(&format!("node-role.kubernetes.io/{role}").replace('.', "\\."), "")
    });
    let address = |(column, kind): (&str, &str)| {
        Some(ValueBuilder::map().with("type", kind).with("address", row.get(column)?))
    };
    let addresses = [("INTERNAL-IP", "InternalIP"), ("EXTERNAL-IP", "ExternalIP")];
    object
        .with("metadata.labels", labels)
        .with("spec", ValueBuilder::map())
        .with("spec.unschedulable", status.contains("SchedulingDisabled").then_some(true))
        .with("status.conditions", Vec::from_iter(ready))
        .with("status.addresses", Vec::from_iter(addresses.into_iter().filter_map(address)))
        .with("status.nodeInfo.kubeletVersion", row.get("VERSION"))
}

fn operator(object: ValueBuilder, row: &Row) -> ValueBuilder {
    // The message is that of the first of these.
    let alarms = [("Available", "False"), ("Degraded", "True"), ("Progressing", "True")];
    let mut message = row.get("MESSAGE").map(|text| ValueBuilder::lines(text.to_owned()));
    let conditions = alarms.into_iter().filter_map(|(kind, alarm)| {
        let is_alarm = row.get(&kind.to_ascii_uppercase()) == Some(alarm);
        Some(shown(row, kind)?.with("message", message.take_if(|_| is_alarm)))
    });
    let version =
        |version| vec![ValueBuilder::map().with("name", "operator").with("version", version)];
    object
        .with("status.conditions", Vec::from_iter(conditions))
        .with("status.versions", row.get("VERSION").map(version))
}

/// VERSION is the last release that was completed, and only the message names the one under way.
fn version(object: ValueBuilder, row: &Row) -> ValueBuilder {
    let message = row.get("STATUS").unwrap_or_default();
    let behind = |start| message.strip_prefix(start)?.split([':', ' ']).next();
    let failing = behind("Unable to apply ").or_else(|| behind("Error while reconciling "));
    let target = failing.or_else(|| behind("Working towards "));
    let (completed, is_moving) = (row.get("VERSION"), row.get("PROGRESSING") == Some("True"));
    let entry = |state, version: Option<&str>| {
        ValueBuilder::map().with("state", state).with("version", version)
    };
    let history = [
        (is_moving || completed.is_none()).then(|| entry("Partial", target)),
        // The oldest servers print the target here.
        completed
            .filter(|_| !is_moving || completed != target)
            .map(|_| entry("Completed", completed)),
    ];
    let conditions = [
        shown(row, "Available"),
        failing.map(|_| condition("Failing", "True").with("message", message)),
        shown(row, "Progressing").map(|progressing| progressing.with("message", message)),
    ];
    object
        .with("status.desired.version", target.or(completed.filter(|_| !is_moving)))
        .with("status.history", Vec::from_iter(history.into_iter().flatten()))
        .with("status.conditions", Vec::from_iter(conditions.into_iter().flatten()))
}

fn signing_request(object: ValueBuilder, row: &Row) -> ValueBuilder {
    let states = || row.get("CONDITION").unwrap_or_default().split(',');
    let decisions = states().filter(|state| !matches!(*state, "Pending" | "Issued"));
    let conditions: Vec<ValueBuilder> = decisions.map(|kind| condition(kind, "True")).collect();
    object
        .with("spec.signerName", row.get("SIGNERNAME"))
        .with("spec.username", row.get("REQUESTOR"))
        .with("status", ValueBuilder::map())
        .with("status.conditions", Some(conditions).filter(|conditions| !conditions.is_empty()))
        .with("status.certificate", states().any(|state| state == "Issued").then_some("(issued)"))
}

fn machine(object: ValueBuilder, row: &Row) -> ValueBuilder {
    object
        .with("metadata.labels.machine\\.openshift\\.io/instance-type", row.get("TYPE"))
        .with("metadata.labels.machine\\.openshift\\.io/region", row.get("REGION"))
        .with("metadata.labels.machine\\.openshift\\.io/zone", row.get("ZONE"))
        .with("metadata.annotations.machine\\.openshift\\.io/instance-state", row.get("STATE"))
        .with("spec.providerID", row.get("PROVIDERID"))
        .with("status", ValueBuilder::map())
        .with("status.phase", row.get("PHASE"))
        .with("status.nodeRef.name", row.get("NODE"))
}

fn replica_set(object: ValueBuilder, row: &Row) -> ValueBuilder {
    object
        .with("spec.replicas", row.count("DESIRED"))
        .with("status.replicas", row.count("CURRENT").unwrap_or(0))
        .with("status.readyReplicas", row.count("READY"))
        .with("status.availableReplicas", row.count("AVAILABLE"))
}

fn pool(object: ValueBuilder, row: &Row) -> ValueBuilder {
    let conditions =
        ["Updated", "Updating", "Degraded"].into_iter().filter_map(|kind| shown(row, kind));
    object
        .with("status.configuration.name", row.get("CONFIG"))
        .with("status.conditions", Vec::from_iter(conditions))
        .with("status.machineCount", row.count("MACHINECOUNT"))
        .with("status.readyMachineCount", row.count("READYMACHINECOUNT"))
        .with("status.updatedMachineCount", row.count("UPDATEDMACHINECOUNT"))
        .with("status.degradedMachineCount", row.count("DEGRADEDMACHINECOUNT"))
}

fn workload(object: ValueBuilder, row: &Row) -> ValueBuilder {
    let ratio = row.get("READY").and_then(|ratio| ratio.split_once('/')).unwrap_or_default();
    let [ready, wanted] = [ratio.0, ratio.1].map(|count| count.parse::<u64>().ok());
    object
        .with("spec.replicas", wanted)
        .with("status.readyReplicas", ready)
        .with("status.updatedReplicas", row.count("UP-TO-DATE"))
        .with("status.availableReplicas", row.count("AVAILABLE"))
}

fn daemon_set(object: ValueBuilder, row: &Row) -> ValueBuilder {
    object
        .with("status.desiredNumberScheduled", row.count("DESIRED"))
        .with("status.currentNumberScheduled", row.count("CURRENT"))
        .with("status.numberReady", row.count("READY"))
        .with("status.updatedNumberScheduled", row.count("UP-TO-DATE"))
        .with("status.numberAvailable", row.count("AVAILABLE"))
}

fn job(object: ValueBuilder, row: &Row) -> ValueBuilder {
    let ending = row.get("STATUS").filter(|status| matches!(*status, "Complete" | "Failed"));
    object.with("status.conditions", Vec::from_iter(ending.map(|kind| condition(kind, "True"))))
}

fn host(object: ValueBuilder, row: &Row) -> ValueBuilder {
    object
        .with("status.provisioning.state", row.get("STATE"))
        .with("status.errorType", row.get("ERROR"))
        .with("status.operationalStatus", if row.get("ERROR").is_some() { "error" } else { "OK" })
}

/// `False (MissingEndpoints)`
fn api_service(object: ValueBuilder, row: &Row) -> ValueBuilder {
    let mut words = row.get("AVAILABLE").unwrap_or_default().split([' ', '(', ')']);
    let available = condition("Available", words.next().unwrap_or_default());
    let service = row.get("SERVICE").and_then(|service| service.split_once('/'));
    object
        .with("spec.service.namespace", service.map(|(namespace, _)| namespace))
        .with("spec.service.name", service.map(|(_, name)| name))
        .with("status.conditions", vec![available.with("reason", words.nth(1))])
}
