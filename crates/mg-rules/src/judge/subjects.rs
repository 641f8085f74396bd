//! Works out what a match is about, and the values that rules can group it by.

use std::borrow::Cow;

use mg_logs::template;

use crate::format::{BlockFile, Captured, SubjectFile};
use crate::innermost::innermost;
use crate::scene::{Scene, subject};
use crate::sighting::{Sighting, captured};
use crate::wording::{fill, placeholders};

/// Replaces the source of a sighting by the subject that its block names, where captures allow.
pub(super) fn settle(scene: &Scene, block: &BlockFile, sighting: &mut Sighting) {
    let capture = |name: &str| captured(&sighting.captures, name);
    let node = capture("node").map(|host| scene.index.node_names.resolve(host).unwrap_or(host));
    let named = match &block.subject {
        None => None,
        Some(SubjectFile::Captured(Captured::Node)) => node
            .or(Some(&*sighting.node))
            .filter(|node| !node.is_empty())
            .map(|node| subject("Node", "", node)),
        Some(SubjectFile::Captured(Captured::Pod))
            if sighting.subject.kind != "Pod"
                || capture("pod").is_some_and(|pod| pod.contains(['/', '_'])) =>
        {
            let source = capture("namespace").unwrap_or(&sighting.subject.namespace);
            capture("pod")
                .map(|pod| split_pod(pod, source))
                .map(|(namespace, name)| subject("Pod", namespace, name))
        }
        Some(SubjectFile::Captured(Captured::Machine)) if sighting.subject.kind != "Machine" => {
            let is_name = |name: &&str| {
                name.contains('-')
                    && name
                        .chars()
                        .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.".contains(c))
            };
            let names = sighting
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
            let known = |name: &str| value(scene, sighting, name).map(Cow::into_owned);
            let complete =
                placeholders(namespace).chain(placeholders(name)).all(|name| known(name).is_some());
            complete.then(|| subject(kind, &fill(namespace, known), &fill(name, known)))
        }
    };
    let node = node.map(str::to_owned);
    if let Some(named) = named {
        sighting.subject = named;
    }
    // Failing all else it is the reporter's node, which for a kubelet is the right one.
    let own = Some(scene.node_of(&sighting.subject))
        .filter(|node| !node.is_empty() && sighting.subject.kind != "Machine");
    if let Some(node) = own.map(str::to_owned).or(node) {
        sighting.node = node;
    }
}

/// `namespace/name`, the kubelet's older `name_namespace(uid)`, or a bare name.
fn split_pod<'a>(pod: &'a str, namespace: &'a str) -> (&'a str, &'a str) {
    let pod = pod.split('(').next().unwrap_or(pod);
    let old_form = || pod.split_once('_').map(|(name, namespace)| (namespace, name));
    pod.split_once('/').or_else(old_form).unwrap_or((namespace, pod))
}

/// A capture, or a fact that every sighting has.
pub(super) fn value<'s>(scene: &Scene, sighting: &'s Sighting, name: &str) -> Option<Cow<'s, str>> {
    let about = &sighting.subject;
    let capture = captured(&sighting.captures, name);
    let value: Cow<str> = match name {
        "node" if !sighting.node.is_empty() => sighting.node.as_str().into(),
        "pod" if about.kind == "Pod" => about.name.as_str().into(),
        "error" => {
            innermost(capture.or(sighting.quotes.first().map(|quote| &*quote.line.text))?).into()
        }
        _ if capture.is_some() => capture?.into(),
        "subject" => format!("{}/{}/{}", about.kind, about.namespace, about.name).into(),
        "kind" => about.kind.as_str().into(),
        "namespace" => about.namespace.as_str().into(),
        "name" => about.name.as_str().into(),
        "owner" => scene.workload(about).name.into(),
        "reporter" => sighting.reporter.as_str().into(),
        _ => return None,
    };
    Some(value).filter(|value| !value.is_empty())
}

/// The same for sightings that belong together under this name.
pub(super) fn key<'s>(scene: &Scene, sighting: &'s Sighting, name: &str) -> Cow<'s, str> {
    let value = value(scene, sighting, name).unwrap_or_default();
    match name {
        "error" => template(&value).into(),
        "owner" => format!("{}/{value}", sighting.subject.namespace).into(),
        _ => value,
    }
}

/// Adds a text block's fixed captures and settles the subject.
pub(super) fn complete(scene: &Scene, block: &BlockFile, mut sighting: Sighting) -> Sighting {
    sighting
        .captures
        .extend(block.set.iter().map(|(name, text)| (name.as_str().into(), text.clone())));
    settle(scene, block, &mut sighting);
    sighting
}
