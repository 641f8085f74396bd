//! Services that nothing backs, and connections that fail.

use std::collections::BTreeMap;
use std::time::Duration;

use mg_cluster::{Health, LabelSelector, subject, subject_of};
use mg_index::{Object, Pod, time_of};
use mg_logs::Time;
use mg_yaml::Value;

use super::analyzer::{Analyzer, Outcome, collected};
use super::workloads::{last_change, selected, wanting_pods};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

const WEBHOOKS: [&str; 2] = ["ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"];
const CHECK: &str = "PodNetworkConnectivityCheck";

pub(super) const EMPTY_SERVICES: Analyzer = Analyzer {
    kinds: &["Service", "Endpoints", "DaemonSet", "StatefulSet"],
    ..Analyzer::new("empty-services", &[], empty_services)
};
pub(super) const WEBHOOK_BACKENDS: Analyzer = Analyzer {
    kinds: &["Service", "Endpoints", WEBHOOKS[0], WEBHOOKS[1]],
    ..Analyzer::new(
        "webhook-backends",
        &["webhook", "service", "configuration", "problem", "blocks"],
        webhook_backends,
    )
};
pub(super) const CONNECTIVITY: Analyzer = Analyzer {
    kinds: &[CHECK],
    ..Analyzer::new("connectivity", &["source", "target"], connectivity)
};

/// A check runs every minute. One that has not for this long was left behind by an earlier pod.
const ABANDONED: Duration = Duration::from_secs(15 * 60);

/// The Endpoints of a Service, if they were collected and have no ready address.
fn empty_endpoints<'a>(context: &Context<'a>, service: &Object) -> Option<&'a Object> {
    let endpoints = context.objects.find("Endpoints", &service.namespace, &service.name)?;
    let mut subsets = endpoints.get("subsets").items();
    subsets.all(|subset| subset.get("addresses").is_empty()).then_some(endpoints)
}

fn last_changed(endpoints: &Object) -> Option<Time> {
    let notes = endpoints.get("metadata.annotations");
    time_of(notes.get("endpoints.kubernetes.io/last-change-trigger-time")).or(endpoints.created())
}

fn no_address(endpoints: &Object) -> Quote {
    Quote::of_value(endpoints, Value::ABSENT, None).noted("Endpoints without a ready address")
}

/// Several of the platform's Services select pods that run only on some clusters.
fn empty_services<'a>(context: &Context<'a>) -> Outcome {
    let judge = |service: &'a Object| {
        let selector = Some(LabelSelector::stored(service.get("spec.selector")))
            .filter(|own| !own.is_empty())?;
        let endpoints = empty_endpoints(context, service)
            .filter(|_| context.is_platform(&service.namespace))?;
        let pods: Vec<Pod> = selected(context, service).collect();
        let selects = |own: &&Object| selector.matches(own.get("spec.selector.matchLabels"));
        let is_wanted = || wanting_pods(context, &service.namespace).iter().any(selects);
        // A ready pod came up after the Endpoints were fetched, or lacks the Service's port.
        if pods.iter().any(|pod| pod.is_healthy()) || pods.is_empty() && !is_wanted() {
            return None;
        }
        let since =
            pods.iter().filter_map(|&pod| last_change(pod)).max().or(last_changed(endpoints));
        let observation = Observation::new(subject_of(service), Presence::since(since));
        Some(
            observation
                .on(pods.first().map_or("", |pod| pod.node()))
                .quoting([no_address(endpoints)]),
        )
    };
    collected(context, "Endpoints", "Endpoints")?;
    Ok(collected(context, "Service", "Services")?.iter().filter_map(judge).collect())
}

fn webhook_backends(context: &Context) -> Outcome {
    if !WEBHOOKS.iter().any(|kind| context.objects.was_collected(kind, None)) {
        return Err("webhook configurations");
    }
    let configurations = WEBHOOKS.iter().flat_map(|kind| context.objects.of(kind));
    let hooks =
        configurations.flat_map(|own| own.get("webhooks").items().map(move |hook| (own, hook)));
    let broken = hooks.filter_map(|(configuration, hook)| {
        let name = Some(hook.path("clientConfig.service.name")).filter(|name| name.exists())?;
        let service =
            subject("Service", hook.path("clientConfig.service.namespace").str(), name.str());
        let endpoints = context.object(&service).and_then(|found| empty_endpoints(context, found));
        let problem = match endpoints {
            Some(_) => "has no endpoints",
            None if context.health(&service) == Health::Gone => "does not exist",
            None => return None,
        };
        let since = endpoints.and_then(last_changed).max(configuration.created());
        let quote = Quote::of_value(configuration, name, None).noted("the webhook's Service");
        let observation = Observation::new(service, Presence::since(since))
            .capture("webhook", hook.get("name").str())
            .capture("service", name.str())
            .capture(
                "configuration",
                format!("{}/{}", configuration.kind.to_lowercase(), configuration.name),
            )
            .capture("problem", problem)
            .capture("blocks", u8::from(hook.get("failurePolicy").str() != "Ignore"));
        Some(observation.quoting([quote]).quoting(endpoints.map(no_address)))
    });
    Ok(broken.collect())
}

/// A check is named `PROGRAM-NODE-to-TARGET`, and a target on a node ends in that node's name.
fn ends<'a>(
    context: &Context<'a>,
    check: &'a Object,
) -> Option<(&'a str, &'a str, Option<&'a str>)> {
    let (source, target) = check.name.split_once("-to-")?;
    let node_in = |name: &str| {
        name.match_indices('-')
            .find_map(|(dash, _)| context.index.node_names.resolve(&name[dash + 1..]))
    };
    let source = node_in(source).unwrap_or(source.trim_start_matches("network-check-source-"));
    Some((source, target, node_in(target)))
}

/// A source that reaches hardly anything is at fault itself. Otherwise each target is.
fn connectivity(context: &Context) -> Outcome {
    let mut by_source: BTreeMap<&str, (usize, Vec<Observation>)> = BTreeMap::new();
    for check in collected(context, CHECK, "connectivity checks")? {
        let Some((source, target, node)) = ends(context, check) else { continue };
        let (reached, failing) = by_source.entry(source).or_default();
        let Some(reachable) = check.condition("Reachable") else { continue };
        let latest =
            check.get("status.failures").items().filter_map(|own| time_of(own.get("time"))).max();
        if reachable.status() != "False" {
            *reached += 1;
        } else if latest.is_none_or(|time| context.now.since(time) < ABANDONED) {
            let about =
                node.map_or_else(|| subject(CHECK, "", target), |node| subject("Node", "", node));
            let quote = Quote::of_value(check, reachable.quotable(), reachable.since());
            let observation = Observation::new(about, Presence::since(reachable.since()));
            failing.push(observation.capture("target", node.unwrap_or(target)).quoting([quote]));
        }
    }
    let blame = |(source, (reached, failing)): (&'_ str, (usize, Vec<Observation>))| {
        let first = failing.first().map(|first| &first.subject);
        let is_cut_off =
            failing.len() > reached && failing.iter().any(|own| Some(&own.subject) != first);
        let blamed = failing.into_iter().map(|own| match is_cut_off {
            true => Observation::new(subject("Node", "", source), own.presence)
                .capture("target", "most of its targets")
                .quoting(own.quotes),
            false => own,
        });
        blamed.map(|own| own.capture("source", source)).collect::<Vec<_>>()
    };
    Ok(by_source.into_iter().flat_map(blame).collect())
}
