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
        // Other objects may have lost the field as they were read.
        let is_whole = &*object.group == "config.openshift.io" && object.get("spec").exists();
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
    let (noun, state, is_in_state): (_, _, &dyn Fn(&Object) -> bool) = match kind {
        "CertificateSigningRequest" => {
            ("certificate request", "pending", &|request| request.conditions().next().is_none())
        }
        "PodDisruptionBudget" => ("collected budget", "allowing no disruption", &|budget| {
            let count = |path| budget.get(path).as_u64().unwrap_or(0);
            count("status.disruptionsAllowed") == 0 && count("status.expectedPods") > 0
        }),
        "APIService" => ("API", "unavailable", &|api| api.status_of("Available") != "True"),
        _ if objects.is_empty() || objects.iter().any(|o| health(o) == Health::Unknown) => {
            return None;
        }
        "Node" => ("node", "not Ready", &is_failing),
        "ClusterOperator" => ("operator", "unavailable or degraded", &is_failing),
        "Machine" => ("Machine", "not Running", &is_failing),
        "Pod" => ("collected pod", "reported as failing", &is_failing),
        _ => return None,
    };
    let names: Vec<&str> = objects.iter().filter(|o| is_in_state(o)).map(|o| &*o.name).collect();
    let (all, verb) = (counted(objects.len(), noun), if names.len() == 1 { "is" } else { "are" });
    Some(match names.len() {
        0 if objects.is_empty() => format!("there is no {noun}"),
        0 => format!("0 of {all} {} {state}", if objects.len() == 1 { "is" } else { verb }),
        count => {
            let names = safe(&list(names, MOST_NAMES).replace('`', "'"), 4 * LONGEST_VALUE);
            format!("{count} of {all} {verb} {state}: {names}")
        }
    })
}
