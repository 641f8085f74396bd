//! What an answer about updates rests on.

use mg_cluster::{Cluster, Concern, Effect};
use mg_diagnosis::wording::safe;
use mg_query::{Answer, Survey};

/// A kind, the one namespace of it that counts, and what goes unchecked without it.
type Evidence = (&'static str, Option<&'static str>, &'static str);

const ALWAYS: [Evidence; 5] = [
    ("ClusterOperator", None, "cluster operators"),
    ("Node", None, "nodes"),
    ("MachineConfigPool", None, "machine config pools"),
    ("PodDisruptionBudget", None, "disruption budgets"),
    ("Alert", None, "alerts"),
];
const BEFOREHAND: [Evidence; 3] = [
    ("ConfigMap", Some("openshift-config"), "acknowledgements"),
    ("ClusterServiceVersion", None, "add-ons"),
    ("APIRequestCount", None, "calls to removed APIs"),
];

/// A large cluster drains dozens of nodes at once. The JSON has them all.
const MOST_LISTED: usize = 40;
const LONGEST_GIST: usize = 200;

pub(super) fn survey() -> Survey {
    let judged = ALWAYS.into_iter().chain(BEFOREHAND).map(|(kind, namespace, _)| (kind, namespace));
    let others = [("ConfigMap", Some("openshift-config-managed")), ("Subscription", None)];
    Survey {
        kinds: judged.chain(others).collect(),
        fields: &["last24h", "currentHour"],
        logs: Vec::new(),
    }
}

/// What the input does not hold.
pub(super) fn lacking(cluster: &Cluster, is_updating: bool) -> Vec<&'static str> {
    let needed = ALWAYS.into_iter().chain(BEFOREHAND.into_iter().filter(|_| !is_updating));
    let absent = needed.filter(|&(kind, namespace, _)| match kind {
        // One alert always fires, so a file without any is a failed request.
        "Alert" => cluster.objects.of(kind).is_empty(),
        _ => !cluster.objects.was_collected(kind, namespace),
    });
    absent.map(|(_, _, what)| what).collect()
}

/// A section for each of these effects that some concern has.
pub(super) fn write_concerns(answer: &mut Answer, all: &[Concern], sections: &[(Effect, &str)]) {
    for &(effect, heading) in sections {
        let concerns: Vec<_> = all.iter().filter(|concern| concern.effect == effect).collect();
        if !concerns.is_empty() {
            answer.heading(heading);
        }
        for concern in concerns.iter().take(MOST_LISTED) {
            answer.cited(&concern.text, &concern.citation);
        }
        if let more @ 1.. = concerns.len().saturating_sub(MOST_LISTED) {
            answer.line(format!("and {more} more, which -f json lists"));
        }
    }
}

/// The start of a concern, as the end of a sentence.
pub(super) fn gist(concern: &Concern) -> String {
    let gist = safe(&concern.text, LONGEST_GIST);
    if gist.ends_with(['.', '…']) { gist } else { gist + "." }
}
