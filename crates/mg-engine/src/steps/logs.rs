//! Whether the input holds the log that a command asks for, and how `logs` names it.

use mg_cluster::LabelSelector;
use mg_index::{Index, Instance, Log, Origin, Pod, catalogue};
use mg_sort::SortedSet;

use super::call::{Call, is_placeholder};

const POD_FLAGS: [&str; 10] = [
    "-n",
    "-c",
    "-l",
    "--previous",
    "--tail",
    "--prefix",
    "--all-containers",
    "--merge",
    "--grep",
    "--grep-not",
];

/// A workload's first few pods stand for the rest.
const MOST_PODS: usize = 3;

/// For `oc logs`.
pub(super) fn of_pods(index: &Index, mut call: Call) -> Option<Call> {
    let namespace = call.value("-n").filter(|_| call.has_only(&POD_FLAGS))?.to_owned();
    if call.value("-c").is_some_and(is_placeholder) {
        call.remove("-c");
    }
    let mut logs = selected(index, &namespace, &call)?;
    logs.retain(|log| call.value("-c").is_none_or(|name| name == log.writer().2));
    let has = |instance| logs.iter().any(|log| log.instance() == Some(instance));
    if call.has("--previous") && !has(Instance::Previous) {
        // While a container waits to restart, its current log is that of its last run.
        let is_stopped = |log: &&Log| {
            let (_, pod, container) = log.writer();
            let pod = index.objects.find("Pod", &namespace, pod);
            let status = pod.and_then(|pod| Pod(pod).container(container));
            status.is_some_and(|status| !status.path("state.running").exists())
        };
        logs.iter().any(is_stopped).then(|| call.remove("--previous"))?;
    }
    let wanted = if call.has("--previous") { Instance::Previous } else { Instance::Current };
    logs.retain(|log| log.instance().is_some_and(|own| own == wanted || own == Instance::Extract));

    let pods: SortedSet<&str> = logs.iter().map(|log| log.writer().1).collect();
    let first = *pods.first()?;
    if !call.has("-l") {
        call.arguments = pods.iter().take(MOST_PODS).map(|pod| format!("pod/{pod}")).collect();
    }
    let declared =
        index.objects.find("Pod", &namespace, first).map(|pod| pod.get("spec.containers"));
    if !call.has("-c") && declared.is_none_or(|containers| containers.len() != 1) {
        call.turn_on("--all-containers");
    }
    if pods.len() > 1 || call.has("--all-containers") {
        call.turn_on("--prefix");
    }
    Some(call)
}

/// The logs of the pods that a call names or selects.
fn selected<'a>(index: &'a Index, namespace: &str, call: &Call) -> Option<Vec<&'a Log>> {
    let (kind, name) = match &call.arguments[..] {
        [] if call.has("-l") => ("pod", ""),
        [target] => target.split_once('/').unwrap_or(("pod", target)),
        _ => return None,
    };
    let kind = &catalogue::find(kind)?.kind;
    let selector = match index.objects.find(kind, namespace, name) {
        Some(workload) if kind != "Pod" => LabelSelector::stored(workload.get("spec.selector")),
        _ => call.value("-l").unwrap_or_default().parse().ok()?,
    };
    // A pod's name starts with its controller's, and logs are sorted by it.
    let start = index.logs.partition_point(|log| log.writer() < (namespace, name, ""));
    let near = index.logs[start..].iter().take_while(|log| {
        log.pod().is_some_and(|(own, pod)| own == namespace && pod.starts_with(name))
    });
    let is_meant = |log: &&Log| {
        let pod = log.writer().1;
        let fits = match pod.strip_prefix(name) {
            Some(rest) if kind != "Pod" => rest.starts_with('-'),
            rest => name.is_empty() || rest == Some(""),
        };
        let object = index.objects.find("Pod", namespace, pod);
        fits && object.map_or(!name.is_empty(), |pod| selector.selects(pod))
    };
    Some(near.filter(is_meant).collect())
}

/// For `journalctl` and `oc adm node-logs`. Without a node, any host's journal will do.
pub(super) fn of_journal(index: &Index, node: Option<&str>, words: &[&str]) -> Option<Call> {
    let asked = Call::parse(words);
    if !asked.arguments.is_empty() || !asked.has_only(&["-u", "-b", "-k", "-n", "--tail", "--grep"])
    {
        return None;
    }
    let of_hosts = &index.logs[..index.logs.partition_point(|log| log.writer().0.is_empty())];
    let logs = of_hosts.iter().filter(|log| node.is_none_or(|node| log.node == node));
    let is_journal = |log: &Log| matches!(log.origin, Origin::Journal { .. });
    let has_unit = |unit: &&str| logs.clone().any(|log| is_journal(log) && log.component == *unit);
    // What names no unit is about the kernel, which is only in a journal of all units or in dmesg.
    let mut units: Vec<&str> = asked.values("-u").map(mg_index::unit_of).collect();
    if units.is_empty() {
        units.push("kernel");
    }
    units.retain(has_unit);
    let has_dmesg = logs.clone().any(|log| matches!(log.origin, Origin::Kernel { .. }));
    if units.is_empty() && !asked.has("-u") && has_dmesg {
        units.push("dmesg");
    }
    let mut call = Call::default();
    call.arguments.extend(node.map(|node| format!("node/{node}")));
    units.iter().for_each(|unit| call.set("-u", unit));
    asked.values("-n").chain(asked.values("--tail")).for_each(|lines| call.set("--tail", lines));
    asked.values("--grep").for_each(|pattern| call.set("--grep", pattern));
    (!units.is_empty()).then_some(call)
}

/// For a command that reads the installer's log. `logs` needs no name for a log that came alone.
pub(super) fn of_installer(index: &Index, flag: &str, value: &str) -> Option<Call> {
    let is_alone = !index.logs.is_empty() && index.logs.iter().all(Log::is_installer);
    is_alone.then(|| Call::parse(&[flag, value]))
}

/// Whether `logs --node` has anything to print.
pub(super) fn has_any_of_node(index: &Index, node: &str) -> bool {
    let is_placed =
        |log: &Log| matches!(log.origin, Origin::Container { .. } | Origin::Journal { .. });
    index.logs.iter().any(|log| log.node == node && is_placed(log))
}
