//! Says what could not be judged. Missing evidence is never a pass.

use std::collections::{BTreeMap, BTreeSet};

use mg_diagnosis::{Coverage, Missing, NotChecked, Problem};
use mg_index::{Log, Origin};

use crate::gaps;
use crate::judge::Judgement;
use crate::library::{Place, Test};
use crate::scene::Scene;
use crate::wording::{clock, list, safe};

const CONTROL_PLANE: [&str; 3] = ["kube-controller-manager", "kube-apiserver", "etcd"];

pub(super) fn coverage(scene: &Scene, judgement: &Judgement) -> Coverage {
    let (index, library) = (scene.index, scene.library);
    let problems = index.bundle.problems.iter().map(|problem| Problem {
        path: index.bundle.short_path(&problem.path).to_owned(),
        message: safe(&problem.message, 500),
    });
    let mut coverage = Coverage {
        complete: index.bundle.complete,
        files: index.bundle.files,
        objects: scene.objects.count() as u64,
        log_lines: index.logs.iter().map(|log| log.stream.lines).sum(),
        problems: problems.chain(judgement.failures.values().cloned()).collect(),
        missing: missing(scene),
        ..Coverage::default()
    };
    let has_data: BTreeMap<&Place, bool> =
        library.places.keys().map(|place| (place, has_data(scene, place))).collect();
    let fired: BTreeSet<usize> = judgement.drafts.iter().map(|draft| draft.rule).collect();
    for (rule_index, rule) in library.rules.iter().enumerate().filter(|(_, rule)| rule.selected) {
        let mut lacks: Vec<Option<String>> = Vec::new();
        for (block_index, block) in
            rule.blocks.iter().enumerate().filter(|(_, block)| !block.file.supporting)
        {
            match &block.test {
                Test::Text { places, .. } => lacks.extend(
                    places.iter().map(|place| (!has_data[place]).then(|| place.describe())),
                ),
                Test::Object(test) => {
                    let collected =
                        scene.objects.was_collected(&test.kind, test.namespace.as_deref());
                    lacks.push((!collected).then(|| format!("{} objects", test.kind)));
                }
                Test::Analyzer(_) => lacks.push(
                    judgement.lacking.get(&(rule_index, block_index)).map(|what| what.to_string()),
                ),
            }
        }
        let id = rule.file.id.clone();
        match lacks
            .into_iter()
            .collect::<Option<BTreeSet<String>>>()
            .filter(|_| !fired.contains(&rule_index))
        {
            Some(lacks) => coverage.not_checked.push(NotChecked {
                rule: id,
                reason: format!("no {}", Vec::from_iter(lacks).join(", no ")),
            }),
            None if judgement.failures.contains_key(&rule_index)
                && !fired.contains(&rule_index) =>
            {
                coverage
                    .not_checked
                    .push(NotChecked { rule: id, reason: "its expression failed".to_owned() });
            }
            None => coverage.checked.push(id),
        }
    }
    coverage
}

fn has_data(scene: &Scene, place: &Place) -> bool {
    match place {
        Place::Logs(logs) => {
            scene.index.logs.iter().any(|log| logs.selects(&log.origin, &log.component))
        }
        Place::Conditions { name: Some(_), .. } => place
            .kinds()
            .flat_map(|kind| scene.objects.of(kind))
            .any(|object| place.has_conditions_of(object)),
        _ => place.kinds().any(|kind| scene.objects.was_collected(kind, None)),
    }
}

fn has_log(scene: &Scene, wanted: impl Fn(&Log) -> bool) -> bool {
    scene.index.logs.iter().any(wanted)
}

/// Why the absence of findings would not prove the cluster healthy.
pub(super) fn blind_spot(scene: &Scene) -> Option<&'static str> {
    let is_control_plane = |log: &Log| {
        CONTROL_PLANE.contains(&&*log.component) && log.origin != Origin::Loose && !log.is_extract()
    };
    if !scene.index.bundle.complete {
        Some("the input could not be read to its end")
    } else if scene.objects.of("Node").is_empty() {
        Some("the input has no Nodes, so it cannot show that the cluster is healthy")
    } else if scene.objects.of("Pod").is_empty() {
        Some("the input has no Pods, so it cannot show that the cluster is healthy")
    } else if !has_log(scene, is_control_plane) {
        Some("the input has no control-plane logs, so it cannot show that the cluster is healthy")
    } else if scene.library.is_narrowed {
        Some("only some rules were run")
    } else {
        None
    }
}

fn missing(scene: &Scene) -> Vec<Missing> {
    let mut missing = Vec::new();
    let mut add = |what: &str, reason: &str| {
        missing.push(Missing { what: what.to_owned(), reason: reason.to_owned() })
    };
    let heard: BTreeSet<&str> = scene.index.logs.iter().map(|log| &*log.node).collect();
    let silent = scene.nodes().filter(|node| !node.is_ready() && !heard.contains(&*node.0.name));
    match list(silent.map(|node| &node.0.name), 4) {
        names if names.is_empty() => {}
        names => {
            add(&format!("logs of {names}"), "not Ready; logs are fetched through the kubelet")
        }
    }
    for (node, end) in gaps::early_ends(scene) {
        add(
            &format!("logs of {node} after {}", clock(end)),
            "they all end there, although the node is Ready",
        );
    }
    for (kind, what) in [
        ("Node", "Nodes"),
        ("Pod", "Pods"),
        ("ClusterOperator", "cluster operators"),
        ("Event", "events"),
    ] {
        if !scene.objects.was_collected(kind, None) {
            add(what, "not collected");
        }
    }
    for component in CONTROL_PLANE
        .into_iter()
        .filter(|component| !has_log(scene, |log| log.component == *component))
    {
        add(&format!("{component} log"), "not collected");
    }
    if !has_log(scene, |log| log.component == "machine-controller")
        && !matches!(scene.version.platform, "None" | "External")
    {
        let pods = scene.objects.within("Pod", "openshift-machine-api");
        let has_pod = pods.iter().any(|pod| pod.name.starts_with("machine-api-controllers"));
        let listed = scene.objects.was_collected("Pod", Some("openshift-machine-api"));
        add(
            "machine-controller log",
            if has_pod {
                "empty"
            } else if listed {
                "no such pod"
            } else {
                "not collected"
            },
        );
    }
    let journals: BTreeSet<&str> = scene
        .index
        .logs
        .iter()
        .filter(|log| log.component == "kubelet")
        .map(|log| &*log.node)
        .collect();
    let unheard: Vec<_> = scene.nodes().filter(|node| !journals.contains(&*node.0.name)).collect();
    let workers = scene.nodes().filter(|node| !node.is_control_plane());
    if journals.is_empty() {
        add("kubelet journals", "not collected");
    } else if !unheard.is_empty()
        && unheard.iter().map(|node| &node.0.name).eq(workers.map(|node| &node.0.name))
    {
        add("worker kubelet journals", "not collected");
    } else if !unheard.is_empty() {
        add(
            &format!("kubelet journals of {}", list(unheard.iter().map(|node| &node.0.name), 3)),
            "not collected",
        );
    }
    missing
}
