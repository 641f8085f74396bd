//! What went wrong with the gather itself.

use mg_cluster::{subject, subject_of};
use mg_index::{Layout, Log, Node, Pod};
use mg_sort::{Groups, SortedSet};
use mg_yaml::Value;

use super::analyzer::{Analyzer, Outcome, collected};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

pub(super) const FALLBACK: Analyzer = Analyzer::new("inspect-fallback", &[], fallback);
pub(super) const UNHEARD: Analyzer = Analyzer::new("node-without-logs", &["pods"], unheard);
pub(super) const INSECURE: Analyzer = Analyzer::new("insecure-logs", &[], insecure);

fn fallback(context: &Context) -> Outcome {
    let objects = context.objects.iter().take_while(|_| context.index.bundle.inspect_fallback);
    // Older clients write into the gather's own directory.
    let proof = objects.min_by_key(|object| !object.path.contains("inspect.local."));
    let observation = proof.map(|object| {
        let quote =
            Quote::of_value(object, Value::ABSENT, None).noted("written by `oc adm inspect`");
        Observation::new(subject("Gather", "", "must-gather"), Presence::since(None))
            .quoting([quote])
    });
    Ok(Vec::from_iter(observation))
}

/// Counts a node's running pods in the namespaces whose logs were fetched from other nodes.
fn unheard(context: &Context) -> Outcome {
    let pods = collected(context, "Pod", "Pods")?;
    let logs = || context.index.logs.iter().filter(|log| !log.is_extract());
    let of_pods = || logs().filter_map(|log| Some((log.node.as_str(), log.pod()?.0)));
    let heard: SortedSet<&str> = of_pods().map(|(node, _)| node).collect();
    let inspected: SortedSet<&str> = of_pods().map(|(_, namespace)| namespace).collect();
    let layouts = &context.index.bundle.layouts;
    if heard.is_empty()
        || !layouts.contains(&Layout::MustGather) && !layouts.contains(&Layout::Inspect)
    {
        return Err("pod logs of a must-gather");
    }
    let silent = pods.iter().map(Pod).filter(|pod| {
        !heard.contains(pod.node())
            && pod.phase() == "Running"
            && inspected.contains(&*pod.0.namespace)
    });
    let silent: Groups<&str, Pod> = silent.map(|pod| (pod.node(), pod)).collect();
    let observation = |(name, pods): (&str, Vec<Pod>)| {
        let node = context.objects.find("Node", "", name).filter(|node| Node(node).is_ready())?;
        let quote =
            Quote::of_value(node, node.condition("Ready")?.quotable(), None).noted("Ready=True");
        Some(
            Observation::new(subject_of(node), Presence::since(None))
                .capture("pods", pods.len())
                .quoting([quote]),
        )
    };
    Ok(silent.into_iter().filter_map(observation).collect())
}

fn insecure(context: &Context) -> Outcome {
    context.index.logs.iter().find_map(Log::pod).ok_or("pod logs")?;
    let retried = |log: &&Log| log.path.ends_with("/current.insecure.log") && !log.node.is_empty();
    let observation = |log: &Log| {
        let quote = Quote::of_log(log, log.stream.activity.first.as_ref()?);
        Some(
            Observation::new(subject("Node", "", &log.node), Presence::since(None))
                .quoting([quote]),
        )
    };
    Ok(context.index.logs.iter().filter(retried).filter_map(observation).collect())
}
