//! What went wrong with the gather itself.

use std::collections::{BTreeMap, BTreeSet};

use mg_index::{Layout, Log, Node, Pod};
use mg_yaml::Value;

use super::{Analyzer, Outcome, collected};
use crate::scene::{Scene, subject, subject_of};
use crate::sighting::{Presence, Quote, Sighting};

pub(super) const FALLBACK: Analyzer = Analyzer::new("inspect-fallback", &[], fallback);
pub(super) const UNHEARD: Analyzer = Analyzer::new("node-without-logs", &["pods"], unheard);
pub(super) const INSECURE: Analyzer = Analyzer::new("insecure-logs", &[], insecure);

fn fallback(scene: &Scene) -> Outcome {
    let objects = scene.objects.iter().take_while(|_| scene.index.bundle.inspect_fallback);
    // Older clients write into the gather's own directory.
    let witness = objects.min_by_key(|object| !object.path.contains("inspect.local."));
    let sighting = witness.map(|object| {
        let quote =
            Quote::of_value(object, Value::ABSENT, None).noted("written by `oc adm inspect`");
        Sighting::new(subject("Gather", "", "must-gather"), Presence::since(None)).quoting([quote])
    });
    Ok(Vec::from_iter(sighting))
}

/// Counts a node's running pods in the namespaces whose logs were fetched from other nodes.
fn unheard(scene: &Scene) -> Outcome {
    let pods = collected(scene, "Pod", "Pods")?;
    let logs = || scene.index.logs.iter().filter(|log| !log.is_extract());
    let (heard, inspected): (BTreeSet<&str>, BTreeSet<&str>) =
        logs().filter_map(|log| Some((log.node.as_str(), log.pod()?.0))).unzip();
    let layouts = &scene.index.bundle.layouts;
    if heard.is_empty()
        || !layouts.contains(&Layout::MustGather) && !layouts.contains(&Layout::Inspect)
    {
        return Err("pod logs of a must-gather");
    }
    let mut silent: BTreeMap<&str, usize> = BTreeMap::new();
    for pod in pods.iter().map(Pod).filter(|pod| !heard.contains(pod.node())) {
        if pod.phase() == "Running" && inspected.contains(&*pod.0.namespace) {
            *silent.entry(pod.node()).or_default() += 1;
        }
    }
    let sighting = |(name, pods): (&str, usize)| {
        let node = scene.objects.find("Node", "", name).filter(|node| Node(node).is_ready())?;
        let quote =
            Quote::of_value(node, node.condition("Ready")?.quotable(), None).noted("Ready=True");
        Some(
            Sighting::new(subject_of(node), Presence::since(None))
                .capture("pods", pods)
                .quoting([quote]),
        )
    };
    Ok(silent.into_iter().filter_map(sighting).collect())
}

fn insecure(scene: &Scene) -> Outcome {
    scene.index.logs.iter().find_map(Log::pod).ok_or("pod logs")?;
    let retried = |log: &&Log| log.path.ends_with("/current.insecure.log") && !log.node.is_empty();
    let sighting = |log: &Log| {
        let quote = Quote::of_log(log, log.stream.activity.first.as_ref()?);
        Some(Sighting::new(subject("Node", "", &log.node), Presence::since(None)).quoting([quote]))
    };
    Ok(scene.index.logs.iter().filter(retried).filter_map(sighting).collect())
}
