//! The cells that are more than one field.

use std::time::Duration;

use mg_cluster::LabelSelector;
use mg_index::{Event, Object, Pod};
use mg_logs::Time;
use mg_query::age::{age, human};
use mg_yaml::Value;

pub(super) fn or(text: &str, otherwise: &str) -> String {
    if text.is_empty() { otherwise } else { text }.to_owned()
}

pub(super) fn or_none(text: &str) -> String {
    or(text, "<none>")
}

/// The parts that are not empty.
fn join<'a>(parts: impl IntoIterator<Item = &'a str>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

pub(super) fn each(list: Value, key: &str) -> String {
    join(list.items().map(|item| item.get(key).str()), ",")
}

pub(crate) fn first_three(parts: Vec<String>, otherwise: &str) -> String {
    match parts.len() {
        ..=3 => or(&parts.join(","), otherwise),
        all => format!("{} + {} more...", parts[..3].join(","), all - 3),
    }
}

pub(super) fn name(object: &Object) -> String {
    let mark =
        || object.get("metadata.annotations").get("storageclass.kubernetes.io/is-default-class");
    let is_default = &*object.kind == "StorageClass" && mark().str() == "true";
    format!("{}{}", object.name, if is_default { " (default)" } else { "" })
}

pub(super) fn length(value: Value) -> String {
    value.len().to_string()
}

pub(super) fn capitalised(flag: Value) -> String {
    flag.as_bool().map_or("<unset>", |flag| if flag { "True" } else { "False" }).to_owned()
}

pub(super) fn seconds(value: Value) -> String {
    or_none(&value.as_u64().map(|seconds| human(Duration::from_secs(seconds))).unwrap_or_default())
}

pub(super) fn selector(value: Value) -> String {
    or_none(&LabelSelector::stored(value).to_string())
}

pub(crate) fn reference(value: Value) -> String {
    join([value.get("namespace").str(), value.get("name").str()], "/")
}

pub(super) fn role(value: Value) -> String {
    join([value.get("kind").str(), value.get("name").str()], "/")
}

pub(super) fn ratio(object: &Object, part: &str, whole: &str) -> String {
    format!("{}/{}", or(object.get(part).str(), "0"), or(object.get(whole).str(), "0"))
}

pub(super) fn data_keys(object: &Object) -> String {
    (object.get("data").len() + object.get("binaryData").len()).to_string()
}

pub(super) fn pod_ready(pod: &Object) -> String {
    let summary = Pod(pod).summary();
    format!("{}/{}", summary.ready, summary.total)
}

pub(super) fn pod_restarts(pod: &Object, now: Option<Time>) -> String {
    let summary = Pod(pod).summary();
    match summary.last_restart.filter(|_| summary.restarts > 0) {
        Some(last) => format!("{} ({} ago)", summary.restarts, age(Some(last), now)),
        None => summary.restarts.to_string(),
    }
}

pub(super) fn readiness_gates(pod: &Object) -> String {
    let gates = pod.get("spec.readinessGates");
    let open =
        gates.items().filter(|gate| pod.status_of(gate.get("conditionType").str()) == "True");
    if gates.is_empty() { or_none("") } else { format!("{}/{}", open.count(), gates.len()) }
}

pub(super) fn job_status(job: &Object) -> String {
    let first = |kinds: &[&'static str]| kinds.iter().copied().find(|k| job.status_of(k) == "True");
    (first(&["Complete", "Failed"]).or(job.deleted().map(|_| "Terminating")))
        .or_else(|| first(&["Suspended", "FailureTarget", "SuccessCriteriaMet"]))
        .unwrap_or("Running")
        .to_owned()
}

pub(super) fn job_completions(job: &Object) -> String {
    let done = or(job.get("status.succeeded").str(), "0");
    match (job.get("spec.completions").as_u64(), job.get("spec.parallelism").as_u64()) {
        (Some(wanted), _) => format!("{done}/{wanted}"),
        (None, Some(parallel @ 2..)) => format!("{done}/1 of {parallel}"),
        _ => format!("{done}/1"),
    }
}

pub(super) fn job_duration(job: &Object, now: Option<Time>) -> String {
    let end = job.time("status.completionTime").or(now);
    job.time("status.startTime").map(|start| age(Some(start), end)).unwrap_or_default()
}

pub(super) fn last_schedule(job: &Object, now: Option<Time>) -> String {
    or_none(
        &job.time("status.lastScheduleTime").map(|last| age(Some(last), now)).unwrap_or_default(),
    )
}

pub(super) fn csr_condition(csr: &Object) -> String {
    let has = |kind: &&str| csr.condition(kind).is_some();
    let decision = ["Denied", "Approved"].into_iter().find(has).unwrap_or("Pending");
    let issued = Some("Issued").filter(|_| !csr.get("status.certificate").str().is_empty());
    join([Some(decision), Some("Failed").filter(has), issued].into_iter().flatten(), ",")
}

pub(super) fn availability(service: &Object) -> String {
    match service.condition("Available") {
        None => "Unknown".to_owned(),
        Some(c) if c.status() == "True" || c.reason().is_empty() => c.status().to_owned(),
        Some(c) => format!("{} ({})", c.status(), c.reason()),
    }
}

pub(super) fn operator_message(operator: &Object) -> String {
    let news = [("Available", "False"), ("Degraded", "True"), ("Progressing", "True")];
    let first = news
        .iter()
        .find_map(|(kind, status)| operator.condition(kind).filter(|c| c.status() == *status));
    first.map(|condition| or(condition.message(), condition.reason())).unwrap_or_default()
}

pub(crate) fn event_object(event: &Object) -> String {
    let (kind, _, name) = Event(event).about();
    join([&kind.to_lowercase(), name], "/")
}

pub(crate) fn event_source(event: &Object) -> String {
    let either = |old, new| or(event.get(old).str(), event.get(new).str());
    let component = either("source.component", "reportingComponent");
    join([&*component, &either("source.host", "reportingInstance")], ", ")
}

pub(super) fn external_address(service: &Object) -> String {
    let balancers = service.get("status.loadBalancer.ingress").items();
    let balancers =
        balancers.map(|entry| entry.get("ip").as_str().unwrap_or(entry.get("hostname").str()));
    let addresses =
        join(balancers.chain(service.get("spec.externalIPs").items().map(Value::str)), ",");
    match service.get("spec.type").str() {
        "ExternalName" => service.get("spec.externalName").str().to_owned(),
        "LoadBalancer" => or(&addresses, "<pending>"),
        _ => or_none(&addresses),
    }
}

pub(super) fn service_ports(ports: Value) -> String {
    let ports = ports.items().map(|port| {
        let numbers = join([port.get("port").str(), port.get("nodePort").str()], ":");
        format!("{numbers}/{}", port.get("protocol").str())
    });
    or_none(&ports.collect::<Vec<_>>().join(","))
}

pub(super) fn endpoints(subsets: Value) -> String {
    let mut all = Vec::new();
    for subset in subsets.items() {
        let hosts = subset.get("addresses").items().map(|address| address.get("ip").str());
        if subset.get("ports").is_empty() {
            all.extend(hosts.clone().map(str::to_owned));
        }
        for port in subset.get("ports").items().map(|port| port.get("port").str()) {
            all.extend(hosts.clone().map(|host| host_and_port(host, port)));
        }
    }
    first_three(all, if subsets.is_empty() { "<none>" } else { "" })
}

pub(crate) fn host_and_port(host: &str, port: &str) -> String {
    if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
}

pub(super) fn slice_ports(ports: Value) -> String {
    first_three(ports.items().map(|port| or(port.get("port").str(), "*")).collect(), "<unset>")
}

pub(super) fn slice_addresses(endpoints: Value) -> String {
    let addresses = endpoints.items().flat_map(|endpoint| endpoint.get("addresses").items());
    first_three(addresses.map(|address| address.str().to_owned()).collect(), "<unset>")
}

pub(super) fn termination(tls: Value) -> String {
    join([tls.get("termination").str(), tls.get("insecureEdgeTerminationPolicy").str()], "/")
}

pub(super) fn volume_phase(volume: &Object) -> String {
    volume.deleted().map_or(volume.get("status.phase").str(), |_| "Terminating").to_owned()
}

pub(crate) fn claim_capacity(claim: &Object) -> String {
    let is_bound = !claim.get("spec.volumeName").str().is_empty();
    or(claim.get("status.capacity.storage").str(), if is_bound { "0" } else { "" })
}

pub(crate) fn storage_class(volume: &Object) -> String {
    let old = volume.get("metadata.annotations").get("volume.beta.kubernetes.io/storage-class");
    or(old.str(), volume.get("spec.storageClassName").str())
}

pub(crate) fn access_modes(modes: Value) -> String {
    let known = [
        ("ReadWriteOnce", "RWO"),
        ("ReadOnlyMany", "ROX"),
        ("ReadWriteMany", "RWX"),
        ("ReadWriteOncePod", "RWOP"),
    ];
    let present =
        known.into_iter().filter(|(name, _)| modes.items().any(|mode| mode.str() == *name));
    join(present.map(|(_, short)| short), ",")
}
