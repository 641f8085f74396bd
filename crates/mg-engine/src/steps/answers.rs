//! What a `get` would show, where one clause can say it.

use mg_cluster::{Cluster, Health, subject_of};
use mg_diagnosis::wording::{counted, list, safe};
use mg_index::Object;

use super::call::Call;
use super::objects::Selected;

const LONGEST_VALUE: usize = 160;
const MOST_NAMES: usize = 4;

/// A clause that can follow "In this input,".
pub(super) fn answer(cluster: &Cluster, call: &Call, selected: &[Selected]) -> Option<String> {
    let [Selected { kind, objects: Some(objects) }] = selected else { return None };
    match (call.value("-o"), &objects[..]) {
        (None, _) if !call.has("-L") && !call.has("--show-labels") => tally(cluster, kind, objects),
        (Some(format), [object]) => field(object, format),
        _ => None,
    }
}

/// The value of `jsonpath={.a.b}`.
fn field(object: &Object, format: &str) -> Option<String> {
    let path = format.strip_prefix("jsonpath={.")?.strip_suffix('}')?;
    if !path.chars().all(|c| c.is_ascii_alphanumeric() || c == '.') {
        return None;
    }
    let value = object.get(path);
    if !value.exists() {
        // A bulky field may have been dropped as the object was read.
        let is_small = &*object.group == "config.openshift.io" || path == "metadata.finalizers";
        let is_whole = is_small && object.get("spec").exists();
        return is_whole.then(|| format!("{path} is not set"));
    }
    let text = if value.str().is_empty() {
        serde_json::to_string(&value).ok()?
    } else {
        value.str().to_owned()
    };
    (text.len() <= LONGEST_VALUE)
        .then(|| format!("{path} is {}", safe(&text.replace('`', "'"), LONGEST_VALUE)))
}

/// Which of the objects are in the state that one lists this kind to find.
fn tally(cluster: &Cluster, kind: &str, objects: &[&Object]) -> Option<String> {
    let health = |object: &Object| cluster.health(&subject_of(object));
    let is_failing = |object: &Object| health(object) == Health::Failing;
    let (noun, [good, bad], is_bad): (_, _, &dyn Fn(&Object) -> bool) = match kind {
        "CertificateSigningRequest" => ("certificate request", ["decided", "pending"], &|own| {
            own.conditions().next().is_none()
        }),
        "PodDisruptionBudget" => {
            ("collected budget", ["open to a drain", "closed to a drain"], &|own| {
                let count = |path| own.get(path).as_u64().unwrap_or(0);
                count("status.disruptionsAllowed") == 0 && count("status.expectedPods") > 0
            })
        }
        "APIService" => {
            ("API", ["available", "unavailable"], &|own| own.status_of("Available") != "True")
        }
        _ if objects.is_empty() || objects.iter().any(|own| health(own) == Health::Unknown) => {
            return None;
        }
        "Node" => ("node", ["Ready", "not Ready"], &is_failing),
        "ClusterOperator" => {
            ("operator", ["available and not degraded", "unavailable or degraded"], &is_failing)
        }
        "Machine" => ("Machine", ["Running", "not Running"], &is_failing),
        "Pod" => ("collected pod", ["reported healthy", "reported failing"], &is_failing),
        _ => return None,
    };
    let names: Vec<&str> = objects.iter().filter(|own| is_bad(own)).map(|own| &*own.name).collect();
    let listed = safe(&list(&names, MOST_NAMES).replace('`', "'"), 4 * LONGEST_VALUE);
    Some(match (names.len(), objects.len()) {
        (_, 0) => format!("there is no {noun}"),
        (0, 1) => format!("the one {noun} is {good}"),
        (0, all) => format!("all {} are {good}", counted(all, noun)),
        (_, 1) => format!("the one {noun} is {bad}: {listed}"),
        (1, all) => format!("1 of {} is {bad}: {listed}", counted(all, noun)),
        (some, all) => format!("{some} of {} are {bad}: {listed}", counted(all, noun)),
    })
}
