//! A node, and what its pods ask of it.

use std::collections::BTreeMap;

use mg_diagnosis::wording::counted;
use mg_index::{Node, Object};
use mg_query::fetch::Fetched;
use mg_sort::{Order, SortedSet};
use mg_yaml::Value;

use super::pod::{has_ended, taint};
use super::sheet::{NONE, NOT_COLLECTED, Sheet, date, date_if_set, flag, joined, or, sorted};
use super::surroundings::Surroundings;
use crate::get::storage_key;
use crate::quantity::Quantity;

const SYSTEM_INFO: [(&str, &str); 10] = [
    ("Machine ID", "machineID"),
    ("System UUID", "systemUUID"),
    ("Boot ID", "bootID"),
    ("Kernel Version", "kernelVersion"),
    ("OS Image", "osImage"),
    ("Operating System", "operatingSystem"),
    ("Architecture", "architecture"),
    ("Container Runtime Version", "containerRuntimeVersion"),
    ("Kubelet Version", "kubeletVersion"),
    ("Kube-Proxy Version", "kubeProxyVersion"),
];

/// By the name of the resource.
type Amounts<'a> = BTreeMap<&'a str, Quantity>;

pub(super) fn node(sheet: &mut Sheet, node: &Object, around: &Surroundings) {
    sheet.field(0, "Name", &node.name);
    sheet.field(0, "Roles", or(&Node(node).roles().join(","), NONE));
    sheet.labels_and_annotations(node);
    sheet.field(0, "CreationTimestamp", date(node.get("metadata.creationTimestamp")));
    let mut taints: Vec<Value> = node.get("spec.taints").items().collect();
    taints.order_by_key(|taint| (taint.get("effect").str(), taint.get("key").str()));
    sheet.list(0, "Taints", taints.into_iter().map(taint));
    sheet.field(0, "Unschedulable", flag(node.get("spec.unschedulable")));
    lease(sheet, node, around);
    conditions(sheet, node);
    sheet.line(0, "Addresses:");
    for address in node.get("status.addresses").items() {
        sheet.field(1, address.get("type").str(), address.get("address").str());
    }
    for (label, path) in [("Capacity:", "status.capacity"), ("Allocatable:", "status.allocatable")]
    {
        if !node.get(path).is_empty() {
            sheet.line(0, label);
        }
        sorted(node.get(path))
            .into_iter()
            .for_each(|(name, amount)| sheet.field(1, name, amount.str()));
    }
    sheet.line(0, "System Info:");
    for (label, key) in SYSTEM_INFO {
        sheet.field(1, label, node.get("status.nodeInfo").get(key).str());
    }
    sheet.optional(0, "PodCIDR", node.get("spec.podCIDR").str());
    sheet.optional(0, "PodCIDRs", joined(node.get("spec.podCIDRs"), ","));
    sheet.optional(0, "ProviderID", node.get("spec.providerID").str());
    match around.pods_on(&node.name) {
        Some(pods) => allocation(sheet, node, pods, around),
        None => sheet.field(0, "Non-terminated Pods", NOT_COLLECTED),
    }
}

/// Says that the totals are too low, unless the input has one list of all pods.
pub(super) fn missing_pods(fetched: &Fetched) -> Option<String> {
    let lists = fetched.objects.collected().filter(|list| list.plural == "pods");
    if lists.into_iter().any(|list| list.namespace.is_empty()) {
        return None;
    }
    let with_pods: SortedSet<_> =
        fetched.objects.of("Pod").iter().map(|pod| &pod.namespace).collect();
    Some(format!(
        "This input has the pods of {}. Those of any other were not collected, and are missing \
         from a node's list and totals.",
        counted(with_pods.len(), "namespace")
    ))
}

fn lease(sheet: &mut Sheet, node: &Object, around: &Surroundings) {
    let mut leases = around.within("Lease", "kube-node-lease").into_iter().flatten();
    let Some(lease) = leases.find(|lease| lease.name == node.name) else {
        return sheet.field(0, "Lease", NOT_COLLECTED);
    };
    sheet.line(0, "Lease:");
    sheet.field(1, "HolderIdentity", or(lease.get("spec.holderIdentity").str(), "<unset>"));
    for (label, path) in [("AcquireTime", "spec.acquireTime"), ("RenewTime", "spec.renewTime")] {
        sheet.field(1, label, or(&date_if_set(lease.get(path)), "<unset>"));
    }
}

fn conditions(sheet: &mut Sheet, node: &Object) {
    if node.conditions().next().is_some() {
        sheet.line(0, "Conditions:");
        sheet.line(1, "Type\tStatus\tLastHeartbeatTime\tLastTransitionTime\tReason\tMessage");
        sheet.line(1, "----\t------\t-----------------\t------------------\t------\t-------");
    }
    for condition in node.conditions() {
        let [heard, changed] =
            ["lastHeartbeatTime", "lastTransitionTime"].map(|key| date(condition.0.get(key)));
        let cells = [
            condition.kind(),
            condition.status(),
            &heard,
            &changed,
            condition.reason(),
            condition.message(),
        ];
        sheet.line(1, cells.join(" \t"));
    }
}

fn allocation(sheet: &mut Sheet, node: &Object, mut pods: Vec<&Object>, around: &Surroundings) {
    pods.retain(|pod| !has_ended(pod));
    pods.order_by(|a, b| storage_key(a).cmp(storage_key(b)));
    let stated = Some(node.get("status.allocatable")).filter(|own| !own.is_empty());
    let allocatable = amounts(stated.unwrap_or(node.get("status.capacity")));
    let amount = |of: &Amounts, name: &str| of.get(name).copied().unwrap_or_default();
    let shares = |pair: &[Amounts; 2], name: &str| {
        let share =
            |own: Quantity| format!("{own} ({}%)", own.percent_of(amount(&allocatable, name)));
        pair.each_ref().map(|of| share(amount(of, name))).join("\t")
    };
    sheet.field(0, "Non-terminated Pods", format_args!("({} in total)", pods.len()));
    sheet.line(
        1,
        "Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge",
    );
    sheet.line(
        1,
        "---------\t----\t\t------------\t----------\t---------------\t-------------\t---",
    );
    let mut totals = [Amounts::new(), Amounts::new()];
    for pod in pods {
        let own = ["requests", "limits"].map(|side| needs(pod, side));
        let (cpu, memory, age) =
            (shares(&own, "cpu"), shares(&own, "memory"), around.age(pod.created()));
        sheet.line(1, format_args!("{}\t{}\t\t{cpu}\t{memory}\t{age}", pod.namespace, pod.name));
        totals.iter_mut().zip(own).for_each(|(total, own)| add(total, own));
    }
    sheet.line(0, "Allocated resources:");
    sheet.line(1, "(Total limits may be over 100 percent, i.e., overcommitted.)");
    sheet.line(1, "Resource\tRequests\tLimits");
    sheet.line(1, "--------\t--------\t------");
    let standard = ["cpu", "memory", "ephemeral-storage"];
    let others =
        allocatable.keys().copied().filter(|name| !standard.contains(name) && *name != "pods");
    let (pages, extended): (Vec<_>, Vec<_>) =
        others.partition(|name| name.starts_with("hugepages-"));
    for name in standard.into_iter().chain(pages) {
        sheet.line(1, format_args!("{name}\t{}", shares(&totals, name)));
    }
    for name in extended {
        sheet.line(
            1,
            format_args!("{name}\t{}\t{}", amount(&totals[0], name), amount(&totals[1], name)),
        );
    }
}

/// A pod's requests or limits as the scheduler counts them: the most that runs at any one time.
/// Init containers run one by one, each beside the sidecars that started before it.
fn needs<'a>(pod: &'a Object, side: &str) -> Amounts<'a> {
    let own = |container: Value<'a>| amounts(container.get("resources").get(side));
    let (mut running, mut sidecars, mut stages) = (Amounts::new(), Amounts::new(), Vec::new());
    pod.get("spec.containers").items().for_each(|container| add(&mut running, own(container)));
    for container in pod.get("spec.initContainers").items() {
        let mut stage = own(container);
        add(&mut stage, sidecars.clone());
        if container.get("restartPolicy").str() == "Always" {
            sidecars.clone_from(&stage);
        }
        stages.push(stage);
    }
    add(&mut running, sidecars);
    for (name, amount) in stages.into_iter().flatten() {
        let most = running.entry(name).or_default();
        if amount.thousandths > most.thousandths {
            *most = amount;
        }
    }
    let mut overhead = amounts(pod.get("spec.overhead"));
    overhead.retain(|name, _| side == "requests" || running.contains_key(name));
    add(&mut running, overhead);
    running
}

fn amounts(map: Value<'_>) -> Amounts<'_> {
    map.entries()
        .filter_map(|(name, amount)| Some((name, Quantity::parse(amount.str())?)))
        .collect()
}

fn add<'a>(total: &mut Amounts<'a>, more: Amounts<'a>) {
    for (name, amount) in more {
        let sum = total.entry(name).or_default();
        *sum = *sum + amount;
    }
}
