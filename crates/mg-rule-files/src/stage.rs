//! Writes a case as the members of a must-gather.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Duration;

use mg_index::KindName;
use mg_logs::{Time, parse_duration};
use mg_rules::format::Case;
use regex::{Captures, Regex};
use serde_json::{Value, json};

/// The members of a gather, by their path from its root.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

const NODE: &str = "demo-master-0";
const MOST_REPEATS: usize = 20_000;

/// Logs that are journals of a unit, or of the kernel.
const UNITS: [&str; 16] = [
    "kubelet",
    "crio",
    "kernel",
    "systemd",
    "NetworkManager",
    "chronyd",
    "ovs-configuration",
    "ovs-vswitchd",
    "ovsdb-server",
    "openvswitch",
    "machine-config-daemon-firstboot",
    "nodeip-configuration",
    "rpm-ostreed",
    "bootkube",
    "release-image",
    "ignition",
];

/// Where the containers run whose namespace a case may leave out.
const NAMESPACES: [(&str, &str); 14] = [
    ("kube-controller-manager", "openshift-kube-controller-manager"),
    ("cluster-policy-controller", "openshift-kube-controller-manager"),
    ("kube-apiserver", "openshift-kube-apiserver"),
    ("kube-scheduler", "openshift-kube-scheduler"),
    ("etcd", "openshift-etcd"),
    ("machine-controller", "openshift-machine-api"),
    ("nodelink-controller", "openshift-machine-api"),
    ("machine-healthcheck-controller", "openshift-machine-api"),
    ("machine-approver-controller", "openshift-cluster-machine-approver"),
    ("machine-config-daemon", "openshift-machine-config-operator"),
    ("machine-config-controller", "openshift-machine-config-operator"),
    ("machine-config-server", "openshift-machine-config-operator"),
    ("cluster-version-operator", "openshift-cluster-version"),
    ("dns", "openshift-dns"),
];

struct Stage {
    now: Time,
    logs: BTreeMap<String, Vec<(Time, String)>>,
    /// By path. The pod of a log is added only if the case does not give it.
    objects: BTreeMap<String, Value>,
    files: BTreeMap<String, String>,
}

/// The gather that a case describes, taken at `now`.
pub(crate) fn files(case: &Case, now: Time) -> Result<Files, String> {
    let mut stage =
        Stage { now, logs: BTreeMap::new(), objects: BTreeMap::new(), files: BTreeMap::new() };
    stage.add(case)?;
    let Stage { logs, objects, mut files, .. } = stage;
    for (path, mut lines) in logs {
        lines.sort_by_key(|(time, _)| *time);
        files.insert(path, lines.into_iter().map(|(_, line)| line + "\n").collect());
    }
    files.extend(objects.into_iter().map(|(path, object)| (path, format!("{object:#}\n"))));
    files.insert(
        "timestamp".to_owned(),
        format!("{}\n", now.timestamp().strftime("%Y-%m-%d %H:%M:%S +0000 UTC")),
    );
    Ok(files.into_iter().map(|(path, text)| (path, text.into_bytes())).collect())
}

impl Stage {
    fn add(&mut self, case: &Case) -> Result<(), String> {
        let from = self.now - case.from.map_or(Duration::from_secs(90 * 60), |span| span.0);
        let until = self.now - case.until.map_or(Duration::ZERO, |span| span.0);
        let every = case.every.map_or(Duration::from_secs(20), |span| span.0);
        let times: Vec<Time> = std::iter::successors(Some(from), |&time| Some(time + every))
            .take_while(|&time| time <= until)
            .take(MOST_REPEATS)
            .collect();
        if times.is_empty() {
            return Err("`from` must be at least as long ago as `until`".to_owned());
        }
        for object in &case.objects {
            self.for_each_n(&object.to_string(), |stage, n| {
                stage.put(
                    serde_json::from_str(&stage.fill(&object.to_string(), n))
                        .map_err(|error| error.to_string())?,
                )
            })?;
        }
        match (&case.log, &case.event, &case.condition, &case.waiting) {
            (Some(log), None, None, None) => times
                .iter()
                .enumerate()
                .try_for_each(|(n, &time)| self.line(case, log, time, n % 10))?,
            (None, Some(about), None, None) => self
                .for_each_n(&format!("{about}{}", case.text), |stage, n| {
                    stage.event(case, about, &times, n)
                })?,
            (None, None, Some(condition), None) => {
                self.for_each_n(condition, |stage, n| stage.condition(case, condition, from, n))?
            }
            (None, None, None, Some(container)) => {
                self.for_each_n(container, |stage, n| stage.waiting(case, container, from, n))?
            }
            (None, None, None, None) if case.text.is_empty() => {}
            _ => {
                return Err(
                    "`text` needs exactly one of `log`, `event`, `condition` and `waiting`"
                        .to_owned(),
                );
            }
        }
        for (path, text) in &case.files {
            self.files.insert(path.clone(), self.fill(text, 0));
        }
        case.and.iter().try_for_each(|part| self.add(part))
    }

    fn for_each_n(
        &mut self,
        text: &str,
        mut add: impl FnMut(&mut Stage, usize) -> Result<(), String>,
    ) -> Result<(), String> {
        (0..if text.replace("$now", "").contains("$n") { 10 } else { 1 })
            .try_for_each(|n| add(self, n))
    }

    fn fill(&self, text: &str, n: usize) -> String {
        static NOW: LazyLock<Option<Regex>> =
            LazyLock::new(|| Regex::new(r"\$now(?:([-+])((?:[0-9]+[smhd])+))?").ok());
        let Some(now) = NOW.as_ref().filter(|_| text.contains('$')) else { return text.to_owned() };
        let time = |found: &Captures| {
            let span =
                found.get(2).and_then(|span| parse_duration(span.as_str())).unwrap_or_default();
            let ahead = found.get(1).is_some_and(|sign| sign.as_str() == "+");
            (if ahead { self.now + span } else { self.now - span }).timestamp().to_string()
        };
        now.replace_all(text, time).replace("$n", &n.to_string())
    }

    fn node(&self, case: &Case, n: usize) -> String {
        self.fill(case.node.as_deref().unwrap_or(NODE), n)
    }

    fn line(&mut self, case: &Case, log: &str, time: Time, n: usize) -> Result<(), String> {
        let (log, node, text, stamp) = (
            self.fill(log, n),
            self.node(case, n),
            self.fill(case.text.trim_end(), n),
            time.timestamp(),
        );
        let (path, prefix) = match &log[..] {
            "installer" => {
                ("installer.log".to_owned(), format!("{} ", stamp.strftime("%Y-%m-%dT%H:%M:%SZ")))
            }
            "must-gather" => ("gather.logs".to_owned(), format!("{stamp:.9} ")),
            unit if UNITS.contains(&unit) => (
                format!("host_service_logs/{node}/{unit}_service.log"),
                format!("{} {node} {unit}[2210]: ", stamp.strftime("%b %d %H:%M:%S%.6f")),
            ),
            _ => (self.container_log(&log, &node, case.previous)?, format!("{stamp:.9} ")),
        };
        let lines = self.logs.entry(path).or_default();
        if log == "installer" && lines.is_empty() {
            lines.push((
                Time::UNDATED,
                format!("{prefix}level=debug msg=OpenShift Installer 4.18.0"),
            ));
        }
        lines.extend(text.lines().map(|line| (time, format!("{prefix}{line}"))));
        Ok(())
    }

    /// The path of a container's log. Its pod is staged too, so that the log has a node.
    fn container_log(&mut self, log: &str, node: &str, previous: bool) -> Result<String, String> {
        let (namespace, pod, container) = match log.split('/').collect::<Vec<_>>()[..] {
            [container] => {
                let known = NAMESPACES.iter().find(|known| known.0 == container);
                (
                    known.map_or("openshift-demo", |known| known.1),
                    format!("{container}-{node}"),
                    container,
                )
            }
            [namespace, container] => (namespace, format!("{container}-{node}"), container),
            [namespace, pod, container] => (namespace, pod.to_owned(), container),
            _ => {
                return Err(format!(
                    "`{log}` is not a log; write a unit, a container or `namespace/pod/container`"
                ));
            }
        };
        if !self.objects.contains_key(&path_of("Pod", namespace, &pod)) {
            self.put(json!({"kind": "Pod", "metadata": {"namespace": namespace, "name": pod}, "spec": {"nodeName": node}}))?;
        }
        let file = if previous { "previous" } else { "current" };
        Ok(format!("namespaces/{namespace}/pods/{pod}/{container}/{container}/logs/{file}.log"))
    }

    fn event(&mut self, case: &Case, about: &str, times: &[Time], n: usize) -> Result<(), String> {
        let about = self.fill(about, n);
        let (kind, namespace, name) = reference(&about)?;
        let (first, last) =
            (times[0].timestamp().to_string(), times[times.len() - 1].timestamp().to_string());
        let own_name = format!(
            "{name}.{:x}",
            mg_logs::template_id(
                format!("{} {}", case.reason, case.text).as_bytes(),
                &mut Vec::new()
            ) ^ self.objects.len() as u64
        );
        self.put(json!({
            "kind": "Event", "type": "Warning", "reason": case.reason, "message": self.fill(case.text.trim_end(), n),
            "metadata": {"namespace": if namespace.is_empty() { "default" } else { namespace }, "name": own_name},
            "involvedObject": {"kind": kind, "namespace": namespace, "name": name},
            "source": {"host": self.node(case, n)}, "firstTimestamp": first, "lastTimestamp": last, "count": times.len(),
        }))
    }

    fn condition(
        &mut self,
        case: &Case,
        condition: &str,
        since: Time,
        n: usize,
    ) -> Result<(), String> {
        let condition = self.fill(condition, n);
        let parts = condition
            .split_once(' ')
            .and_then(|(about, state)| Some((about, state.split_once('=')?)));
        let (about, (kind, status)) =
            parts.ok_or("write a condition like `ClusterOperator/ingress Degraded=True`")?;
        let entry = json!({
            "type": kind, "status": status, "reason": case.reason, "message": self.fill(case.text.trim_end(), n),
            "lastTransitionTime": since.timestamp().to_string(),
        });
        push(&mut self.object(reference(about)?)?["status"]["conditions"], entry);
        Ok(())
    }

    fn waiting(
        &mut self,
        case: &Case,
        container: &str,
        since: Time,
        n: usize,
    ) -> Result<(), String> {
        let (container, node, message) =
            (self.fill(container, n), self.node(case, n), self.fill(case.text.trim_end(), n));
        let [namespace, pod, container] = container.split('/').collect::<Vec<_>>()[..] else {
            return Err("write a waiting container like `namespace/pod/container`".to_owned());
        };
        let pod = self.object(("Pod", namespace, pod))?;
        (pod["spec"]["nodeName"], pod["status"]["phase"]) = (json!(node), json!("Pending"));
        let state = json!({"waiting": {"reason": case.reason, "message": message}});
        push(
            &mut pod["status"]["containerStatuses"],
            json!({"name": container, "ready": false, "restartCount": 0, "state": state}),
        );
        push(
            &mut pod["status"]["conditions"],
            json!({"type": "Ready", "status": "False", "lastTransitionTime": since.timestamp().to_string()}),
        );
        Ok(())
    }

    /// A staged object, which is created if the case does not give it.
    fn object(
        &mut self,
        (kind, namespace, name): (&str, &str, &str),
    ) -> Result<&mut Value, String> {
        let path = path_of(kind, namespace, name);
        if !self.objects.contains_key(&path) {
            let created = (self.now - Duration::from_secs(86_400)).timestamp().to_string();
            self.put(json!({"kind": kind, "metadata": {"namespace": namespace, "name": name, "creationTimestamp": created}}))?;
        }
        let object = self.objects.entry(path).or_default();
        let is_map = |key: &str| object[key].is_null() || object[key].is_object();
        if is_map("spec") && is_map("status") {
            Ok(object)
        } else {
            Err("`spec` and `status` must be maps".to_owned())
        }
    }

    fn put(&mut self, mut object: Value) -> Result<(), String> {
        let text = |value: &Value| value.as_str().unwrap_or("").to_owned();
        let (kind, namespace, name) = (
            text(&object["kind"]),
            text(&object["metadata"]["namespace"]),
            text(&object["metadata"]["name"]),
        );
        if kind.is_empty() || name.is_empty() {
            return Err("an object needs `kind` and `metadata.name`".to_owned());
        }
        let known = KindName::parse(&kind);
        let stated = object["apiVersion"]
            .as_str()
            .map(|version| version.rsplit_once('/').map_or("", |(group, _)| group).to_owned());
        let group = stated.unwrap_or_else(|| known.group.unwrap_or("example.test").to_owned());
        object["apiVersion"] =
            json!(if group.is_empty() { "v1".to_owned() } else { format!("{group}/v1") });
        object["kind"] = json!(known.kind);
        self.objects.insert(path_of(&format!("{}.{group}", known.kind), &namespace, &name), object);
        Ok(())
    }
}

fn path_of(kind: &str, namespace: &str, name: &str) -> String {
    let kind = KindName::parse(kind);
    let group =
        kind.group.map_or("example.test", |group| if group.is_empty() { "core" } else { group });
    let scope = if namespace.is_empty() {
        "cluster-scoped-resources".to_owned()
    } else {
        format!("namespaces/{namespace}")
    };
    format!("{scope}/{group}/{}/{name}.json", kind.plural())
}

fn reference(text: &str) -> Result<(&str, &str, &str), String> {
    match text.split('/').collect::<Vec<_>>()[..] {
        [kind, name] => Ok((kind, "", name)),
        [kind, namespace, name] => Ok((kind, namespace, name)),
        _ => Err(format!("`{text}` names no object; write `Kind/name` or `Kind/namespace/name`")),
    }
}

fn push(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}
