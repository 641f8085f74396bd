//! Installs and updates that do not move, and operators that were told to stand back.

use mg_cluster::{subject, subject_of};
use mg_diagnosis::wording::list;
use mg_index::{Condition, Object};

use super::analyzer::{Analyzer, Outcome};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

pub(super) const UPDATE_HELD: Analyzer = Analyzer::new(
    "update-held",
    &["version", "operator", "operators", "node_by_node"],
    update_held,
);
pub(super) const BOOTSTRAP: Analyzer = Analyzer::new("bootstrap-unfinished", &[], bootstrap);
pub(super) const UNMANAGED: Analyzer = Analyzer {
    kinds: &CONFIG_KINDS,
    ..Analyzer::new("unmanaged", &["what", "failing"], unmanaged)
};

/// These roll out to one node after another, which takes long.
const NODE_BY_NODE: [&str; 3] = ["network", "dns", "machine-config"];
/// These update before all others, in this order.
const EARLY: [&str; 5] =
    ["config-operator", "etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"];

/// Each operator's own configuration.
const CONFIGS: [(&str, &str); 10] = [
    ("Etcd.operator.openshift.io", "etcd"),
    ("KubeAPIServer.operator.openshift.io", "kube-apiserver"),
    ("KubeControllerManager.operator.openshift.io", "kube-controller-manager"),
    ("KubeScheduler.operator.openshift.io", "kube-scheduler"),
    ("OpenShiftAPIServer.operator.openshift.io", "openshift-apiserver"),
    ("Authentication.operator.openshift.io", "authentication"),
    ("Console.operator.openshift.io", "console"),
    ("DNS.operator.openshift.io", "dns"),
    ("Network.operator.openshift.io", "network"),
    ("Config.imageregistry.operator.openshift.io", "image-registry"),
];
const CONFIG_KINDS: [&str; CONFIGS.len()] = {
    let (mut kinds, mut index) = ([""; CONFIGS.len()], 0);
    while index < kinds.len() {
        kinds[index] = CONFIGS[index].0;
        index += 1;
    }
    kinds
};

fn is_failing(operator: &Object) -> bool {
    operator.status_of("Available") == "False" || operator.status_of("Degraded") == "True"
}

fn has_reached(operator: &Object, version: &str) -> bool {
    let mut versions = operator.get("status.versions").items();
    versions.any(|own| own.get("name").str() == "operator" && own.get("version").str() == version)
}

/// The operators that the ClusterVersion names, or else those whose turn it is.
fn holders<'a>(operators: &'a [Object], version: &Object, target: &str) -> Vec<&'a Object> {
    let messages = ["Progressing", "Failing"]
        .map(|kind| version.condition(kind).map_or("", Condition::message));
    let is_named = |operator: &&Object| {
        let mut words = messages.iter().flat_map(|text| text.split([' ', ',', ':', '\n']));
        words.any(|word| *word == *operator.name)
    };
    let behind = || operators.iter().filter(|operator| !has_reached(operator, target));
    let turn = |operator: &Object| {
        let place = |names: &[&str]| names.iter().position(|name| **name == *operator.name);
        (place(&EARLY).unwrap_or(EARLY.len()), place(&NODE_BY_NODE))
    };
    let named: Vec<&Object> = operators.iter().filter(is_named).collect();
    let next = behind().map(turn).min();
    if named.is_empty() { behind().filter(|own| Some(turn(own)) == next).collect() } else { named }
}

/// It counts from the last time that an operator finished, so a long update that moves is fine.
fn update_held(context: &Context) -> Outcome {
    let (version, target) =
        (context.version.object.ok_or("ClusterVersion")?, context.version.target);
    if !context.version.updating {
        return Ok(Vec::new());
    }
    let operators = context.objects.of("ClusterOperator");
    let holders = holders(operators, version, target);
    // Later changes of an operator's state are no progress, but they only delay the verdict.
    let finished = operators
        .iter()
        .filter(|operator| has_reached(operator, target))
        .filter_map(|operator| operator.condition("Progressing"))
        .filter(|progressing| progressing.status() == "False")
        .filter_map(Condition::since);
    let turn_began = holders.iter().filter_map(|holder| {
        holder.condition("Progressing").filter(|own| own.status() == "True")?.since()
    });
    let since = turn_began.min().or(finished.max()).max(context.version.started);
    let quote = |object: &Object| {
        let progressing = object.condition("Progressing")?;
        Some(Quote::of_value(object, progressing.quotable(), progressing.since()))
    };
    let own = quote(version)
        .unwrap_or_else(|| Quote::of_value(version, version.get("status.history"), since));
    let names = || holders.iter().map(|holder| &*holder.name);
    let observation = Observation::new(subject_of(version), Presence::since(since))
        .capture("version", target)
        .capture("operator", names().next().unwrap_or(""))
        .capture("operators", list(names(), 3))
        .capture("node_by_node", u8::from(names().any(|name| NODE_BY_NODE.contains(&name))))
        .quoting([own]);
    Ok(vec![observation.quoting(holders.iter().take(3).filter_map(|holder| quote(holder)))])
}

fn bootstrap(context: &Context) -> Outcome {
    let version = context.version.object.ok_or("ClusterVersion")?;
    let map = |name| context.objects.find("ConfigMap", "kube-system", name);
    // Every API server writes the second, so it shows that the namespace's list was collected.
    let proof = map("bootstrap").or(map("extension-apiserver-authentication"));
    let proof = proof.ok_or("ConfigMaps of kube-system")?;
    let status = proof.get("data.status");
    if !context.version.installing || status.str() == "complete" {
        return Ok(Vec::new());
    }
    let quote = Quote::of_value(proof, status, None)
        .noted("kube-system has no ConfigMap bootstrap with status complete");
    Ok(vec![
        Observation::new(subject_of(version), Presence::since(context.version.started))
            .quoting([quote]),
    ])
}

fn unmanaged(context: &Context) -> Outcome {
    let version = context.version.object.ok_or("ClusterVersion")?;
    let observation = |operator: Option<&str>, what: String, quote| {
        let found = operator.and_then(|name| context.objects.find("ClusterOperator", "", name));
        let about = operator
            .map_or_else(|| subject_of(version), |name| subject("ClusterOperator", "", name));
        Observation::new(about, Presence::since(None))
            .capture("what", what)
            .capture("failing", u8::from(found.is_some_and(is_failing)))
            .quoting([quote])
    };
    let overrides = version.get("spec.overrides").items();
    let overrides =
        overrides.filter(|entry| entry.get("unmanaged").as_bool() == Some(true)).map(|entry| {
            let [kind, namespace, name] = ["kind", "namespace", "name"].map(|key| entry.get(key));
            let target = subject(kind.str(), namespace.str(), name.str());
            let quote = Quote::of_value(version, name, None).noted("spec.overrides");
            let what = format!("{} {}", target.kind, target.name);
            observation(context.operators_of(&target).first().copied(), what, quote)
        });
    let configs = CONFIGS.iter().filter_map(|&(kind, operator)| {
        let config = context.objects.of(kind).first()?;
        let state =
            Some(config.get("spec.managementState")).filter(|own| own.str() == "Unmanaged")?;
        let quote = Quote::of_value(config, state, None).noted("spec.managementState");
        Some(observation(Some(operator), format!("Operator {operator}"), quote))
    });
    Ok(overrides.chain(configs).collect())
}
