//! Firing alerts, each about the object that its labels name.

use mg_cluster::subject;
use mg_diagnosis::Subject;
use mg_index::Object;

use super::analyzer::{Analyzer, Outcome};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

pub(super) const FIRING: Analyzer = Analyzer {
    kinds: &["Alert"],
    ..Analyzer::new("firing-alerts", &["alert", "level", "urgent"], firing)
};

/// These fire by design, or on every cluster whose alerts go nowhere.
const NO_FAULT: [&str; 3] = ["Watchdog", "AlertmanagerReceiversNotConfigured", "InfoInhibitor"];

/// Labels that name an object in the alert's namespace.
const NAMING: [(&str, &str); 6] = [
    ("deployment", "Deployment"),
    ("daemonset", "DaemonSet"),
    ("statefulset", "StatefulSet"),
    ("job_name", "Job"),
    ("poddisruptionbudget", "PodDisruptionBudget"),
    ("persistentvolumeclaim", "PersistentVolumeClaim"),
];

/// `pod` and `instance` mostly name the exporter, so only the alert's name says when they are meant.
fn about(context: &Context, alert: &Object) -> Subject {
    let label = |key: &str| alert.get("labels").get(key).as_str();
    let (name, namespace) = (label("alertname").unwrap_or(""), label("namespace").unwrap_or(""));
    let named_if = |starts: &[&str], key| {
        label(key).filter(|_| starts.iter().any(|own| name.starts_with(own)))
    };
    let node = || {
        let host = label("node").or(named_if(&["Node"], "instance"))?;
        Some(subject("Node", "", context.index.node_names.resolve(host).unwrap_or(host)))
    };
    NAMING
        .iter()
        .find_map(|(key, kind)| Some(subject(kind, namespace, label(key)?)))
        .or_else(|| {
            Some(subject("Pod", namespace, named_if(&["KubePod", "KubeContainer"], "pod")?))
        })
        .or_else(|| Some(subject("ClusterOperator", "", named_if(&["ClusterOperator"], "name")?)))
        .or_else(node)
        .unwrap_or_else(|| subject("Alert", namespace, name))
}

fn firing(context: &Context) -> Outcome {
    let alerts = context.objects.of("Alert");
    // Watchdog always fires, so no alert at all means that none was collected.
    alerts.first().ok_or("alerts")?;
    let judge = |alert: &Object| {
        let (name, level) = (alert.get("labels.alertname"), alert.get("labels.severity").str());
        if alert.get("state").str() != "firing" || NO_FAULT.contains(&name.str()) {
            return None;
        }
        let (about, since) = (about(context, alert), alert.time("activeAt"));
        let is_urgent = level == "critical" && context.is_platform(&about.namespace);
        let texts =
            ["description", "message", "summary"].map(|key| alert.get("annotations").get(key));
        let text = texts.into_iter().find(|text| text.exists()).unwrap_or(name);
        let observation =
            Observation::new(about, Presence::since(since)).capture("alert", name.str());
        let observation =
            observation.capture("level", level).capture("urgent", u8::from(is_urgent));
        Some(observation.quoting([Quote::of_value(alert, text, since)]))
    };
    Ok(alerts.iter().filter_map(judge).collect())
}
