//! Says what could not be judged. Missing evidence is never a pass.

use foldhash::HashMap;
use mg_cluster::{Health, subject_of};
use mg_diagnosis::wording::{list, safe};
use mg_diagnosis::{Coverage, Missing, NotChecked, Problem, Window};
use mg_index::{Log, Origin};
use mg_logs::Time;
use mg_rules::{Place, Test};
use mg_sort::{Order, SortedSet};

use crate::context::Context;
use crate::gaps;
use crate::judge::Judgement;

const CONTROL_PLANE: [&str; 3] = ["kube-controller-manager", "kube-apiserver", "etcd"];

pub(super) fn coverage(
    context: &Context,
    judgement: &Judgement,
    window: Option<Window>,
) -> Coverage {
    let (index, library) = (context.index, context.library);
    let problems = index.bundle.problems.iter().map(|problem| Problem {
        path: index.bundle.short_path(&problem.path).to_owned(),
        message: safe(&problem.message, 500),
    });
    let mut coverage = Coverage {
        complete: index.bundle.complete,
        files: index.bundle.files,
        objects: context.objects.count() as u64,
        log_lines: index.logs.iter().map(|log| log.stream.lines).sum(),
        problems: problems.chain(judgement.failures.values().cloned()).collect(),
        missing: [window.map_or(Vec::new(), |window| late_logs(context, window)), missing(context)]
            .concat(),
        idle_gaps_left_out: gaps::all(context).idle_left_out,
        ..Coverage::default()
    };
    let has_data: HashMap<&Place, bool> =
        library.places.keys().map(|place| (place, has_data(context, place))).collect();
    let fired: SortedSet<usize> = judgement.faults.iter().map(|fault| fault.rule).collect();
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
                        context.objects.was_collected(&test.kind, test.namespace.as_deref());
                    lacks.push((!collected).then(|| format!("{} objects", test.kind)));
                }
                Test::Analyzer(_) => lacks.push(
                    judgement.lacking.get(&(rule_index, block_index)).map(|what| what.to_string()),
                ),
            }
        }
        let id = rule.file.id.clone();
        let lacks = lacks.into_iter().collect::<Option<SortedSet<String>>>();
        let skipped = |lacks: Vec<&str>| NotChecked {
            rule: id.clone(),
            reason: format!("no {}", lacks.join(", no ")),
        };
        match lacks {
            _ if fired.contains(&rule_index) => coverage.checked.push(id),
            Some(lacks) => {
                let (absent, impossible): (Vec<&str>, Vec<&str>) =
                    lacks.iter().map(String::as_str).partition(|source| {
                        !context.is_of_another_platform(&id)
                            && !context.is_of_another_platform(source)
                            && !context.is_of_a_past_install(source)
                    });
                if absent.is_empty() {
                    coverage.not_applicable.push(skipped(impossible));
                } else {
                    coverage.not_checked.push(skipped(absent));
                }
            }
            None if judgement.failures.contains_key(&rule_index) => {
                let reason = "its expression failed".to_owned();
                coverage.not_checked.push(NotChecked { rule: id, reason });
            }
            None => coverage.checked.push(id),
        }
    }
    coverage
}

fn has_data(context: &Context, place: &Place) -> bool {
    match place {
        Place::Logs(logs) => {
            context.index.logs.iter().any(|log| logs.selects(&log.origin, &log.component))
        }
        Place::Conditions { name: Some(_), .. } => place
            .kinds()
            .flat_map(|kind| context.objects.of(kind))
            .any(|object| place.has_conditions_of(object)),
        _ => place.kinds().any(|kind| context.objects.was_collected(kind, None)),
    }
}

fn has_log(context: &Context, wanted: impl Fn(&Log) -> bool) -> bool {
    context.index.logs.iter().any(wanted)
}

/// Why the absence of findings would not prove the cluster healthy.
pub(super) fn blind_spot(context: &Context) -> Option<&'static str> {
    let is_control_plane = |log: &Log| {
        CONTROL_PLANE.contains(&&*log.component) && log.origin != Origin::Loose && !log.is_extract()
    };
    if !context.index.bundle.complete {
        Some("the input could not be read to its end")
    } else if context.objects.of("Node").is_empty() {
        Some("the input has no Nodes, so it cannot show that the cluster is healthy")
    } else if context.objects.of("Pod").is_empty() {
        Some("the input has no Pods, so it cannot show that the cluster is healthy")
    } else if !has_log(context, is_control_plane) {
        Some("the input has no control-plane logs, so it cannot show that the cluster is healthy")
    } else if context.library.is_narrowed {
        Some("only some rules were run")
    } else {
        None
    }
}

/// What can be said when no fault is active, without its full stop.
pub(super) fn all_clear(context: &Context) -> String {
    match blind_spot(context) {
        Some(reason) => format!("No active fault was found, but {reason}"),
        None if context.objects.of("ClusterOperator").is_empty() => {
            "No fault is active, but the input has no cluster operators".to_owned()
        }
        None => "No fault is active".to_owned(),
    }
}

/// Whether the input shows that the platform works. It cannot without the operators.
pub(super) fn platform_is_well(context: &Context) -> bool {
    let operators = context.objects.of("ClusterOperator");
    blind_spot(context).is_none()
        && !operators.is_empty()
        && operators.iter().all(|operator| context.health(&subject_of(operator)) == Health::Healthy)
}

/// The core logs that begin after the time asked about does.
fn late_logs(context: &Context, window: Window) -> Vec<Missing> {
    let Some(asked) = window.since.or(window.until) else { return Vec::new() };
    let late = |component: &str| {
        let logs = context.index.logs.iter().filter(|log| log.component == component);
        let spans = logs.filter_map(|log| Some((&*log.node, log.stream.activity.span()?.first)));
        let mut starts: Vec<(&str, Time)> = spans.collect();
        starts.order();
        starts.dedup_by_key(|(node, _)| *node);
        let replicas = starts.len();
        starts.retain(|(_, start)| start.timestamp() > asked);
        let on = match list(starts.iter().map(|(node, _)| node), 3) {
            nodes if starts.len() < replicas && !nodes.is_empty() => format!(" on {nodes}"),
            _ => String::new(),
        };
        Some(Missing {
            what: format!(
                "{component} log{on} before {}",
                starts.iter().map(|(_, start)| start).min()?.clock()
            ),
            reason: "not kept that far back".to_owned(),
        })
    };
    CONTROL_PLANE.into_iter().chain(["machine-controller", "kubelet"]).filter_map(late).collect()
}

fn missing(context: &Context) -> Vec<Missing> {
    let mut missing = Vec::new();
    let mut add = |what: &str, reason: &str| {
        missing.push(Missing { what: what.to_owned(), reason: reason.to_owned() })
    };
    let heard: SortedSet<&str> = context.index.logs.iter().map(|log| &*log.node).collect();
    let silent = context.nodes().filter(|node| !node.is_ready() && !heard.contains(&*node.0.name));
    match list(silent.map(|node| &node.0.name), 4) {
        names if names.is_empty() => {}
        names => {
            add(&format!("logs of {names}"), "not Ready; logs are fetched through the kubelet")
        }
    }
    for (node, end) in gaps::early_ends(context) {
        add(
            &format!("logs of {node} after {}", end.clock()),
            "they all end there, although the node is Ready",
        );
    }
    for (kind, what) in [
        ("Node", "Nodes"),
        ("Pod", "Pods"),
        ("ClusterOperator", "cluster operators"),
        ("Event", "events"),
    ] {
        if !context.objects.was_collected(kind, None) {
            add(what, "not collected");
        }
    }
    for component in CONTROL_PLANE
        .into_iter()
        .filter(|component| !has_log(context, |log| log.component == *component))
    {
        add(&format!("{component} log"), "not collected");
    }
    if !has_log(context, |log| log.component == "machine-controller")
        && !matches!(context.version.platform, "None" | "External")
    {
        let pods = context.objects.within("Pod", "openshift-machine-api");
        let has_pod = pods.iter().any(|pod| pod.name.starts_with("machine-api-controllers"));
        let listed = context.objects.was_collected("Pod", Some("openshift-machine-api"));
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
    let journals: SortedSet<&str> = context
        .index
        .logs
        .iter()
        .filter(|log| log.component == "kubelet")
        .map(|log| &*log.node)
        .collect();
    let unheard: Vec<_> =
        context.nodes().filter(|node| !journals.contains(&*node.0.name)).collect();
    let workers = context.nodes().filter(|node| !node.is_etcd_member());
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
