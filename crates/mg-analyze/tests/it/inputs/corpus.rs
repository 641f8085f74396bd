//! Real data, recast as the other bundles would have collected it.

use std::collections::BTreeMap;
use std::io::Read;

use mg_analyze::{GapClass, Severity, Verdict};
use serde_json::{Value, json};

use super::*;

/// What a gather holds, by what it is.
#[derive(Default)]
struct Gather {
    /// The objects of each resource and namespace.
    lists: BTreeMap<(String, String), Vec<Value>>,
    /// Each `[namespace, pod, container, file]`, without the kubelet's time prefixes.
    logs: BTreeMap<[String; 4], String>,
    /// The journal lines of each host.
    journals: BTreeMap<String, Vec<String>>,
}

const LISTED: [&str; 14] = [
    "nodes",
    "pods",
    "events",
    "clusteroperators",
    "clusterversions",
    "certificatesigningrequests",
    "machines",
    "machinesets",
    "machineconfigpools",
    "deployments",
    "daemonsets",
    "replicasets",
    "statefulsets",
    "services",
];

impl Gather {
    fn read(name: &str) -> Gather {
        let mut gather = Gather::default();
        let mut archive =
            tar::Archive::new(flate2::read::GzDecoder::new(fs::File::open(corpus(name)).unwrap()));
        for mut entry in archive.entries().unwrap().map(Result::unwrap) {
            let (path, mut bytes) =
                (entry.path().unwrap().to_str().unwrap().to_owned(), Vec::new());
            entry.read_to_end(&mut bytes).unwrap();
            gather.add(&path.split('/').collect::<Vec<_>>(), &String::from_utf8_lossy(&bytes));
        }
        gather
    }

    fn add(&mut self, path: &[&str], text: &str) {
        match *path {
            [
                ..,
                "namespaces",
                namespace,
                "pods",
                pod,
                container,
                _,
                "logs",
                name @ ("current.log" | "previous.log"),
            ] => {
                let bare = text
                    .split_inclusive('\n')
                    .map(|line| line.split_once(' ').map_or(line, |(_, rest)| rest));
                self.logs
                    .insert([namespace, pod, container, name].map(str::to_owned), bare.collect());
            }
            [.., "host_service_logs", _, _] => {
                for line in text.lines().filter(|line| !line.starts_with(['-', ' '])) {
                    let Some(host) = line.split(' ').nth(3).filter(|_| line.as_bytes()[9] == b':')
                    else {
                        continue;
                    };
                    self.journals.entry(host.to_owned()).or_default().push(format!("{line}\n"));
                }
            }
            [
                ..,
                "config.openshift.io",
                "nodes.yaml" | "clusteroperators.yaml" | "clusterversions.yaml",
            ]
            | [.., "config.openshift.io", "nodes", _] => {}
            [.., "namespaces", _, _, name]
            | [.., "namespaces", _, _, name, _]
            | [.., "cluster-scoped-resources", _, name, _] => {
                let resource = name.trim_end_matches(".yaml");
                let Some(Ok(document)) =
                    LISTED.contains(&resource).then(|| serde_yaml::from_str::<Value>(text))
                else {
                    return;
                };
                let items = document["items"].as_array().cloned().unwrap_or(vec![document]);
                for item in items.into_iter().filter(|item| item["metadata"]["name"].is_string()) {
                    let namespace = item["metadata"]["namespace"].as_str().unwrap_or("").to_owned();
                    self.lists.entry((resource.to_owned(), namespace)).or_default().push(item);
                }
            }
            _ => {}
        }
    }

    fn as_gather_extra(&self) -> Files {
        let mut files = Files::new();
        for resource in LISTED {
            let items: Vec<&Value> = self
                .lists
                .iter()
                .filter(|((own, _), _)| own == resource)
                .flat_map(|(_, items)| items)
                .collect();
            let name = resource
                .replace("certificatesigningrequests", "csr")
                .replace("clusterversions", "clusterversion");
            let list = json!({"apiVersion": "v1", "items": items, "kind": "List"});
            files.push(file(&format!("{name}.json"), format!("{list:#}")));
        }
        for ([namespace, pod, container, name], text) in &self.logs {
            let run = if name == "previous.log" { "_previous" } else { "" };
            files.push(file(&format!("pods/{namespace}_{pod}_{container}{run}.log"), text));
        }
        for (host, lines) in &self.journals {
            let mut lines = lines.clone();
            lines.sort();
            files.push(file(&format!("nodes/{host}/journal"), lines.concat()));
        }
        files
    }

    fn as_dump(&self) -> Files {
        let mut files = BTreeMap::<String, String>::new();
        for ((resource, namespace), items) in &self.lists {
            if ["nodes", "events", "services", "daemonsets", "deployments", "replicasets", "pods"]
                .contains(&&**resource)
            {
                let (kind, version) = (items[0]["kind"].as_str().unwrap(), &items[0]["apiVersion"]);
                let mut items = items.clone();
                items.iter_mut().for_each(|item| {
                    item.as_object_mut()
                        .unwrap()
                        .retain(|key, _| key != "kind" && key != "apiVersion")
                });
                let list =
                    json!({"kind": format!("{kind}List"), "apiVersion": version, "items": items});
                files.insert(format!("./{namespace}/{resource}.json"), format!("{list:#}\n"));
            }
        }
        for ([namespace, pod, container, _], text) in
            self.logs.iter().filter(|(key, _)| key[3] == "current.log")
        {
            let name = format!("logs for container {container} of pod {namespace}/{pod} ====\n");
            *files.entry(format!("./{namespace}/{pod}/logs.txt")).or_default() +=
                &format!("==== START {name}{text}==== END {name}");
        }
        files.into_iter().map(|(path, text)| (path, text.into_bytes())).collect()
    }
}

fn assert_no_false_alarm(diagnosis: &Diagnosis, worst: Severity, form: &str) {
    assert!(
        faults(diagnosis).iter().all(|fault| fault.severity <= worst),
        "{form}:\n{}",
        outline(diagnosis)
    );
    let stall = diagnosis.gaps.iter().find(|gap| gap.class == GapClass::Stall);
    assert!(stall.is_none(), "{form}: {stall:?}");
    assert_eq!(
        (diagnosis.cluster.nodes.ready, &diagnosis.coverage.problems),
        (6, &vec![]),
        "{form}"
    );
    assert!(diagnosis.coverage.log_lines > 50_000, "{form}");
}

fn assert_no_false_alarm_when_recast(name: &str, worst: Severity) {
    let gather = Gather::read(name);
    assert_no_false_alarm(&diagnose_files(&gather.as_gather_extra()), worst, "gather-extra");
    let dump = gather.as_dump();
    assert_no_false_alarm(&diagnose_files(&dump), worst, "dump directory");
    let stream: Vec<u8> = dump.into_iter().flat_map(|(_, bytes)| bytes).collect();
    assert_no_false_alarm(&saved("dump.txt", &stream, diagnose), worst, "dump stream");
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn a_healthy_gather_recast_raises_no_alarm() {
    assert_no_false_alarm_when_recast("aws-4.8.tar.gz", Severity::Info);
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn a_gather_with_a_rough_past_recast_has_no_active_critical() {
    assert_no_false_alarm_when_recast("gcp-4.18.tar.gz", Severity::Warning);
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn the_real_installer_log_shows_the_network_that_never_came_up() {
    let diagnosis = diagnose([corpus("okd-4.17-install.log")]);
    assert_eq!(diagnosis.verdict, Verdict::Failing);
    let headline = &diagnosis.findings[0];
    assert_eq!(headline.rule, "kubelet-cni-not-ready", "{}", outline(&diagnosis));
    assert!(led_to(&diagnosis, headline, finding(&diagnosis, "install-bootstrap-timeout")));
    // The last run starts on this line.
    assert!(
        diagnosis
            .findings
            .iter()
            .flat_map(|finding| &finding.evidence)
            .all(|evidence| evidence.line >= 1909)
    );
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn the_tables_of_a_healthy_cluster_are_read_whole_and_raise_no_alarm() {
    let gather = corpus("aws-4.8.tar.gz");
    let kinds = ["nodes", "clusterversion", "co", "machines", "machinesets", "mcp", "csr", "pods"];
    let table =
        |kind| stdout(["get", kind, "-A", "-o", "wide", "--from", gather.to_str().unwrap()]);
    let tables = kinds.map(table).concat();
    let rows = tables.lines().filter(|line| !line.starts_with("NAME")).count() as u64;
    let diagnosis = saved("tables.txt", tables.as_bytes(), diagnose);
    assert_eq!(
        (diagnosis.verdict, diagnosis.coverage.objects),
        (Verdict::Unknown, rows),
        "{}",
        outline(&diagnosis)
    );
}
