//! Nodes, compared with their leases, their pods and each other.

use std::net::IpAddr;

use foldhash::HashMap;
use mg_cluster::subject_of;
use mg_index::{Node, Pod, time_of};
use mg_rules::expression::resource_quantity;
use mg_yaml::Value;

use super::analyzer::{Analyzer, Outcome, collected, is_live};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

pub(super) const LEASE_AGE: Analyzer = Analyzer::new("node-lease-age", &["seconds"], lease_age);
pub(super) const OVERCOMMITTED: Analyzer =
    Analyzer::new("node-overcommitted", &["resource", "percent"], overcommitted);
pub(super) const KUBELET_SKEW: Analyzer =
    Analyzer::new("kubelet-skew", &["version", "expected", "behind", "ahead"], kubelet_skew);
pub(super) const PROXIED: Analyzer =
    Analyzer { kinds: &["Proxy"], ..Analyzer::new("node-proxied", &["address"], proxied) };

fn current_state(node: Node, quote: Quote) -> Observation {
    Observation::new(subject_of(node.0), Presence::since(None)).quoting([quote])
}

/// Leases are fetched after the gather began, so an age from its start is never too high.
fn lease_age(context: &Context) -> Outcome {
    context.objects.within("Lease", "kube-node-lease").first().ok_or("node Leases")?;
    context.index.bundle.stamps.first().ok_or("time of the gather")?;
    let age = |node: Node| {
        let lease = context.objects.find("Lease", "kube-node-lease", &node.0.name)?;
        let field = lease.get("spec.renewTime");
        let renewed = time_of(field)?;
        let quote = Quote::of_value(lease, field, Some(renewed)).noted("last renewal");
        let observation = Observation::new(subject_of(node.0), Presence::since(Some(renewed)));
        Some(observation.capture("seconds", context.now.since(renewed).as_secs()).quoting([quote]))
    };
    let is_on_time =
        |node: &Node| context.index.skewed_clocks.iter().all(|clock| clock.node != *node.0.name);
    Ok(context.nodes().filter(|node| node.is_ready()).filter(is_on_time).filter_map(age).collect())
}

/// A gather lacks most applications' pods, so the sums are lower bounds.
fn overcommitted(context: &Context) -> Outcome {
    const RESOURCES: [&str; 2] = ["cpu", "memory"];
    collected(context, "Node", "Node objects")?;
    let mut sums: HashMap<&str, [f64; 2]> = HashMap::default();
    for pod in collected(context, "Pod", "Pods")?.iter().map(Pod).filter(|&pod| is_live(pod)) {
        let sums = sums.entry(pod.node()).or_default();
        for container in pod.0.get("spec.containers").items() {
            let requests = container.path("resources.requests");
            for (sum, resource) in sums.iter_mut().zip(RESOURCES) {
                *sum += resource_quantity(requests.get(resource).str()).unwrap_or(0.0);
            }
        }
    }
    let excess = |node: Node| {
        RESOURCES.into_iter().zip(sums.get(&*node.0.name)?).find_map(|(resource, sum)| {
            let field = node.0.get("status.allocatable").get(resource);
            let room = resource_quantity(field.str()).filter(|room| *room > 0.0)?;
            let percent = Some((sum / room * 100.0).round()).filter(|percent| *percent > 100.0)?;
            let quote =
                Quote::of_value(node.0, field, None).noted(format!("allocatable {resource}"));
            Some(
                current_state(node, quote)
                    .capture("resource", resource)
                    .capture("percent", percent),
            )
        })
    };
    Ok(context.nodes().filter_map(excess).collect())
}

fn kubelet_version(node: Node<'_>) -> Option<(u32, Value<'_>)> {
    let field = node.0.get("status.nodeInfo.kubeletVersion");
    Some((field.str().split('.').nth(1)?.parse().ok()?, field))
}

/// The newest kubelet of the control plane stands for the API server, except during an update.
fn kubelet_skew(context: &Context) -> Outcome {
    let control_plane = context.nodes().filter(|node| node.is_control_plane());
    let newest = control_plane.filter_map(kubelet_version).max_by_key(|(minor, _)| *minor);
    let (expected, newest) = newest.ok_or("control-plane Node objects")?;
    let skew = |node: Node| {
        let (minor, field) = kubelet_version(node).filter(|(minor, _)| *minor != expected)?;
        let found =
            current_state(node, Quote::of_value(node.0, field, None).noted("kubeletVersion"));
        let found = found.capture("version", field.str()).capture("expected", newest.str());
        Some(
            found
                .capture("behind", expected.saturating_sub(minor))
                .capture("ahead", minor.saturating_sub(expected)),
        )
    };
    Ok(context.nodes().filter(|_| !context.version.updating).filter_map(skew).collect())
}

fn proxied(context: &Context) -> Outcome {
    let proxies = collected(context, "Proxy", "Proxy objects")?;
    let is_set = |proxy: &&mg_index::Object| {
        ["status.httpProxy", "status.httpsProxy"].iter().any(|url| !proxy.get(url).str().is_empty())
    };
    let Some(proxy) = proxies.iter().find(is_set) else { return Ok(Vec::new()) };
    let exempt = proxy.get("status.noProxy");
    let outside = |node: Node| {
        let address: IpAddr = node.address("InternalIP")?.parse().ok()?;
        let is_exempt =
            exempt.str().split(',').any(|entry| covers(entry.trim(), address) == Some(true));
        let quote = || Quote::of_value(proxy, exempt, None).noted("status.noProxy");
        (!is_exempt).then(|| current_state(node, quote()).capture("address", address))
    };
    Ok(context.nodes().filter_map(outside).collect())
}

/// Whether an entry of `noProxy` holds the address, or `None` if it is a name or of another family.
fn covers(entry: &str, address: IpAddr) -> Option<bool> {
    if entry == "*" {
        return Some(true);
    }
    let (network, prefix) = entry.split_once('/').unwrap_or((entry, "128"));
    let common = match (network.parse::<IpAddr>().ok()?, address) {
        (IpAddr::V4(a), IpAddr::V4(b)) => (a.to_bits() ^ b.to_bits()).leading_zeros(),
        (IpAddr::V6(a), IpAddr::V6(b)) => (a.to_bits() ^ b.to_bits()).leading_zeros(),
        _ => return None,
    };
    Some(common >= prefix.parse::<u32>().ok()?.min(if address.is_ipv4() { 32 } else { 128 }))
}
