//! Works out what a match is about, and the values that rules can group it by.

use std::borrow::Cow;

use mg_cluster::subject;
use mg_index::Pod;
use mg_logs::template;
use mg_rules::format::{BlockFile, Captured, SubjectFile};
use mg_rules::{fill, placeholders};
use mg_yaml::Value;

use crate::context::Context;
use crate::inner_error::inner_error;
use crate::observation::{Observation, captured};

/// Replaces the source of an observation by the subject that its block names, where captures allow.
pub(crate) fn settle(context: &Context, block: &BlockFile, observation: &mut Observation) {
    let capture = |name: &str| captured(&observation.captures, name);
    let node = capture("node").map(|host| context.index.node_names.resolve(host).unwrap_or(host));
    let named = match &block.subject {
        None => None,
        Some(SubjectFile::Captured(Captured::Node)) => node
            .or(Some(&*observation.node))
            .filter(|node| !node.is_empty())
            .map(|node| subject("Node", "", node)),
        Some(SubjectFile::Captured(Captured::Pod))
            if observation.subject.kind != "Pod"
                || capture("pod").is_some_and(|pod| pod.contains(['/', '_'])) =>
        {
            let source = capture("namespace").unwrap_or(&observation.subject.namespace);
            capture("pod")
                .map(|pod| split_pod(pod, source))
                .map(|(namespace, name)| subject("Pod", namespace, name))
        }
        Some(SubjectFile::Captured(Captured::Machine)) if observation.subject.kind != "Machine" => {
            let is_name = |name: &&str| {
                name.contains('-')
                    && name
                        .chars()
                        .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.".contains(c))
            };
            let names = observation
                .captures
                .iter()
                .filter(|(name, _)| &**name == "machine")
                .map(|(_, name)| name.trim_matches('"'));
            names
                .into_iter()
                .find(is_name)
                .map(|name| subject("Machine", "openshift-machine-api", name))
        }
        Some(SubjectFile::Captured(_)) => None,
        Some(SubjectFile::Named { kind, namespace, name }) => {
            let known = |name: &str| value(context, observation, name).map(Cow::into_owned);
            let complete =
                placeholders(namespace).chain(placeholders(name)).all(|name| known(name).is_some());
            complete.then(|| subject(kind, &fill(namespace, known), &fill(name, known)))
        }
    };
    let node = node.map(str::to_owned);
    if let Some(named) = named {
        observation.subject = named;
    }
    // Failing all else it is the reporter's node, which for a kubelet is the right one.
    let own = Some(context.node_of(&observation.subject))
        .filter(|node| !node.is_empty() && observation.subject.kind != "Machine");
    if let Some(node) = own.map(str::to_owned).or(node) {
        observation.node = node;
    }
}

/// `namespace/name`, the kubelet's older `name_namespace(uid)`, or a bare name.
fn split_pod<'a>(pod: &'a str, namespace: &'a str) -> (&'a str, &'a str) {
    let pod = pod.split('(').next().unwrap_or(pod);
    let old_form = || pod.split_once('_').map(|(name, namespace)| (namespace, name));
    pod.split_once('/').or_else(old_form).unwrap_or((namespace, pod))
}

/// A capture, or a fact that every observation has.
pub(crate) fn value<'s>(
    context: &Context,
    observation: &'s Observation,
    name: &str,
) -> Option<Cow<'s, str>> {
    let about = &observation.subject;
    let capture = captured(&observation.captures, name);
    let value: Cow<str> = match name {
        "node" if !observation.node.is_empty() => observation.node.as_str().into(),
        "pod" if about.kind == "Pod" => about.name.as_str().into(),
        "error" => {
            inner_error(capture.or(observation.quotes.first().map(|quote| &*quote.line.text))?)
                .telling
                .into()
        }
        _ if capture.is_some() => capture?.into(),
        "subject" => format!("{}/{}/{}", about.kind, about.namespace, about.name).into(),
        "kind" => about.kind.as_str().into(),
        "namespace" => about.namespace.as_str().into(),
        "name" => about.name.as_str().into(),
        "owner" => context.workload(about).name.into(),
        "registry" => registry(context, observation)?.into(),
        "reporter" => observation.reporter.as_str().into(),
        _ => return None,
    };
    Some(value).filter(|value| !value.is_empty())
}

/// The host of the image that an observation names, or else of the one that its pod waits for.
fn registry(context: &Context, observation: &Observation) -> Option<String> {
    let awaited = || {
        let mut statuses = Pod(context.object(&observation.subject)?).containers();
        let is_pulling =
            |status: &Value| status.path("state.waiting.reason").str().contains("Image");
        statuses.find(is_pulling)?.get("image").as_str()
    };
    let image = captured(&observation.captures, "image").or_else(awaited)?;
    Some(image.split_once('/')?.0.to_owned())
}

/// The same for observations that belong together under this name.
pub(crate) fn key<'s>(context: &Context, observation: &'s Observation, name: &str) -> Cow<'s, str> {
    let value = value(context, observation, name).unwrap_or_default();
    match name {
        "error" => template(&value).into(),
        "owner" => format!("{}/{value}", observation.subject.namespace).into(),
        _ => value,
    }
}

/// Adds a text block's fixed captures and settles the subject.
pub(crate) fn complete(
    context: &Context,
    block: &BlockFile,
    mut observation: Observation,
) -> Observation {
    observation
        .captures
        .extend(block.set.iter().map(|(name, text)| (name.as_str().into(), text.clone())));
    settle(context, block, &mut observation);
    observation
}
