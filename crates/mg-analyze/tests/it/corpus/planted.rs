//! Every firing case of every rule also fires amid the noise and the healthy objects of a real gather.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use mg_analyze::{Diagnosis, Evidence, Finding};
use serde_json::Value;

use crate::gather::{Gather, name};
use crate::staged::{Case, LIBRARY, is_log};
use crate::support::faults;

/// What a case needs that the real gather contradicts.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    /// The members with one of these in their path are taken out.
    Without(&'static [&'static str]),
    /// Its nodes are new ones, since the real ones go on logging.
    NewNodes,
    /// It holds a certificate, so the gather is dated to this time.
    Date(&'static str),
}

const NO_NODES: Need = Need::Without(&["core/nodes/"]);
const NO_CONTROLLER_MANAGER: Need = Need::Without(&["/kube-controller-manager/logs/"]);
const NO_VERSION: Need = Need::Without(&["/clusterversions"]);
const NO_OPERATORS: Need = Need::Without(&["/clusteroperators", "/clusterversions"]);

fn need(case: &Case) -> Option<Need> {
    Some(match (&*case.rule, case.number) {
        // They count the nodes, or etcd's own status says that all members are up.
        ("api-outage", _) => Need::Without(&["core/nodes/", "openshift-kube-apiserver/"]),
        ("control-plane-size-even", 1) | ("apiserver-authn-failed", 2 | 3) => NO_NODES,
        ("etcd-quorum-fragile" | "etcd-quorum-lost", _) => Need::Without(&["etcd_info/"]),
        // They report that something is missing or late.
        ("host-stalled" | "kubelet-stalled", _) | ("gather-lacks-node-logs", 1) => Need::NewNodes,
        ("node-clock-skewed", 2) => Need::NewNodes,
        ("leader-stalled", 4 | 5) | ("kcm-zone-disruption", 2) => NO_CONTROLLER_MANAGER,
        ("kubelet-node-not-ready", 8) => NO_NODES,
        // The API server's word is asked only of a node without a journal.
        ("kubelet-client-cert-expired", 7 | 8) => Need::NewNodes,
        // A gather has the Job's events, which name its namespace.
        ("kcm-pod-security-denied" | "kcm-quota-exceeded" | "kcm-scc-denied", 8)
        | ("kcm-service-account-missing", 8)
        | ("kcm-scc-none-usable", 11) => NO_NODES,
        ("apiserver-stalled", 1) => Need::Without(&["/kube-apiserver/logs/"]),
        ("machine-controller-late-start", 1) => {
            Need::Without(&["core/nodes/", "/machine-controller/"])
        }
        ("operator-no-status" | "update-stuck", _) => NO_OPERATORS,
        ("bootstrap-unfinished", 2) => Need::Without(&["kube-system/core/configmaps"]),
        ("cvo-operators-not-ready", 12) => NO_VERSION,
        // Their lines ended long before the gather, which rightly shows a recovery since.
        ("kubelet-client-cert-expired", 1) => Need::NewNodes,
        ("systemd-dependency-failed", 1) => Need::Without(&["core/nodes/", "/kubelet_service"]),
        ("net-gateway-setup-failed", 2 | 3 | 8) => {
            Need::Without(&["core/nodes/", "/ovs-configuration"])
        }
        ("kcm-node-status-unknown", 2) | ("kubelet-node-not-ready", 5..=7) => NO_NODES,
        ("kcm-all-nodes-not-ready", 2) => NO_CONTROLLER_MANAGER,
        ("kcm-scc-none-usable", 2) => Need::Without(&["openshift-machine-api/apps/"]),
        ("certificate-expiring" | "certificate-overdue" | "ca-bundle-expired", _) => {
            Need::Date("2025-03-05 12:00:00 +0000 UTC")
        }
        // A completed install overrules the installer's log.
        (rule, _) if rule.starts_with("install-") && case.texts.contains_key("installer.log") => {
            NO_VERSION
        }
        _ => return None,
    })
}

/// Cases are planted in companies of at most these sizes. Those that do not fire go on to the next.
const COMPANIES: [usize; 3] = [120, 8, 1];

/// The real gather, and what it shows with nothing planted.
pub(super) struct Ground {
    pub gather: Gather,
    before: Diagnosis,
}

impl Ground {
    pub(super) fn new(name: &str) -> Ground {
        let gather = Gather::real(name);
        Ground { before: gather.diagnose_in_memory(), gather }
    }

    /// Leaves out the namespaces in which something is wrong already.
    pub(super) fn without_its_own_fault(mut self) -> Ground {
        for fault in faults(&self.before) {
            let directory = format!("namespaces/{}/", fault.subjects[0].namespace);
            self.gather.files.retain(|path, _| !path.starts_with(&directory));
        }
        self
    }

    /// All cases, about the gather's own nodes and in its own logs.
    pub(super) fn cases(&self) -> Vec<Case> {
        let nodes = self.gather.objects("Node", "");
        let mut renames = Vec::new();
        for role in ["master", "worker"] {
            let real = nodes.iter().map(name).filter(|node| node.contains(role));
            renames.extend(real.enumerate().map(|(n, node)| (format!("demo-{role}-{n}"), node)));
        }
        let renames: Vec<(&str, &str)> = renames.iter().map(|(old, new)| (&**old, *new)).collect();
        let cases = mg_rule_files::list(&LIBRARY).into_iter().flat_map(|rule| {
            let staged = |renames| Case::all_of(&rule.id, self.gather.now, renames);
            let choose = |(real, new): (Case, Case)| {
                if need(&real) == Some(Need::NewNodes) { new } else { real }
            };
            staged(&renames).into_iter().zip(staged(&[])).map(choose)
        });
        cases.map(|case| self.in_real_logs(case)).collect()
    }

    /// Moves each log to a real one of its unit or container, unless the case describes its pod.
    fn in_real_logs(&self, mut case: Case) -> Case {
        for (path, text) in std::mem::take(&mut case.texts) {
            let real = match path.split('/').collect::<Vec<_>>()[..] {
                ["host_service_logs", _, file] => {
                    self.gather.paths(&["host_service_logs/", &format!("/{file}")]).pop()
                }
                ["namespaces", namespace, "pods", pod, container, _, "logs", file] => {
                    let object = format!("namespaces/{namespace}/core/pods/{pod}.json");
                    let bare = case.objects.get(&object).filter(|pod| is_bare_pod(pod));
                    let node = bare.and_then(|pod| pod["spec"]["nodeName"].as_str());
                    let mut logs = self.gather.paths(&[
                        &format!("namespaces/{namespace}/pods/"),
                        &format!("/{container}/logs/{file}"),
                    ]);
                    logs.sort_by_key(|real| !node.is_some_and(|node| real.contains(node)));
                    let free = logs
                        .into_iter()
                        .find(|real| node.is_some() && !case.texts.contains_key(real));
                    free.inspect(|_| drop(case.objects.remove(&object)))
                }
                _ => None,
            };
            case.texts.entry(real.unwrap_or(path)).or_default().push_str(&text);
        }
        case
    }

    pub(super) fn plant(&self, company: &[&Case]) -> Gather {
        let mut gather = self.gather.clone();
        match need(company[0]) {
            Some(Need::Without(parts)) => {
                gather.files.retain(|path, _| !parts.iter().any(|part| path.contains(part)))
            }
            Some(Need::Date(time)) => gather.write("timestamp", time),
            Some(Need::NewNodes) | None => {}
        }
        let mut by_list: BTreeMap<(String, &str), BTreeMap<&str, &String>> = BTreeMap::new();
        for (path, object) in company.iter().flat_map(|case| &case.objects) {
            let namespace = object["metadata"]["namespace"].as_str().unwrap_or("");
            by_list.entry((kind_of(object), namespace)).or_default().insert(name(object), path);
        }
        // A real object moves to the path of its staged namesake, which is then laid over it.
        for ((kind, namespace), staged) in
            by_list.into_iter().filter(|((kind, _), _)| kind != "Event")
        {
            let is_staged = |object: &Value| staged.contains_key(name(object));
            let mut namesakes = gather.objects(&kind, namespace);
            namesakes.retain(is_staged);
            if !namesakes.is_empty() {
                gather
                    .edit(&kind, namespace, |objects| objects.retain(|object| !is_staged(object)));
            }
            namesakes
                .iter()
                .for_each(|object| gather.write(staged[name(object)], object.to_string()));
        }
        gather.add(company);
        gather
    }

    /// The cases of a company that do not fire, each with what its rule gave instead.
    fn silent<'c>(&self, company: &[&'c Case]) -> Vec<(&'c Case, String)> {
        let gather = self.plant(company);
        let diagnosis = gather.diagnose_in_memory();
        let silent = |&case: &&'c Case| {
            // Another case can fire the rule too, so in company only its own evidence is proof.
            let is_proven = |finding: &Finding| match company {
                [_] => fitting(case, &self.before).all(|known| known.count != finding.count),
                _ => finding.evidence.iter().any(|evidence| is_from(case, evidence, &gather)),
            };
            let own = diagnosis.findings.iter().filter(|finding| finding.rule == case.rule);
            let given: Vec<_> =
                own.map(|finding| (finding.state, finding.severity, &finding.title)).collect();
            (!fitting(case, &diagnosis).any(is_proven)).then(|| (case, format!("{given:?}")))
        };
        company.iter().filter_map(silent).collect()
    }
}

/// Whether it is staged only to give a log its node.
fn is_bare_pod(object: &Value) -> bool {
    object["kind"] == "Pod" && object["status"].is_null()
}

/// Such as `Pod` or `Machine.machine.openshift.io`.
fn kind_of(object: &Value) -> String {
    let kind = object["kind"].as_str().unwrap();
    let group = object["apiVersion"].as_str().unwrap().split_once('/');
    group.map_or(kind.to_owned(), |(group, _)| format!("{kind}.{group}"))
}

/// The findings of the case's rule that have the state and the weight that it asks for.
fn fitting<'d>(case: &'d Case, diagnosis: &'d Diagnosis) -> impl Iterator<Item = &'d Finding> {
    diagnosis.findings.iter().filter(|finding| {
        finding.rule == case.rule
            && finding.state == case.state
            && finding.severity >= case.least_severity
    })
}

fn is_from(case: &Case, evidence: &Evidence, gather: &Gather) -> bool {
    let has_line = |planted: &String| {
        let log = gather.text(&evidence.path);
        log.lines().nth(evidence.line as usize - 1).is_some_and(|line| planted.contains(line))
    };
    case.objects.contains_key(&evidence.path)
        || case.texts.get(&evidence.path).is_some_and(has_line)
}

/// What a case cannot share with another: its rule, and the members that do not merge.
fn claims(case: &Case) -> BTreeSet<&str> {
    let objects =
        case.objects.iter().filter(|(_, object)| !is_bare_pod(object)).map(|(path, _)| path);
    let files = case.texts.keys().filter(|path| !is_log(path));
    objects.chain(files).chain([&case.rule]).map(String::as_str).collect()
}

fn companies<'c>(cases: &[&'c Case], most: usize) -> Vec<Vec<&'c Case>> {
    let mut companies: Vec<(Vec<&Case>, BTreeSet<&str>)> = Vec::new();
    for &case in cases {
        let own = claims(case);
        let has_room = |(members, taken): &&mut (Vec<&Case>, BTreeSet<&str>)| {
            members.len() < most && taken.is_disjoint(&own) && need(members[0]) == need(case)
        };
        match companies.iter_mut().find(has_room) {
            Some((members, taken)) => {
                members.push(case);
                taken.extend(own);
            }
            None => companies.push((vec![case], own)),
        }
    }
    companies.into_iter().map(|(members, _)| members).collect()
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn every_firing_case_fires_in_a_real_gather() {
    let ground = Ground::new("azure-4.8.tar.xz");
    let mut cases = ground.cases();
    // `MG_RULES=a,b` tries only these rules' cases.
    if let Ok(rules) = std::env::var("MG_RULES") {
        cases.retain(|case| rules.split(',').any(|rule| rule == case.rule));
    }
    let mut open: Vec<(&Case, String)> = cases.iter().map(|case| (case, String::new())).collect();
    for most in COMPANIES {
        let waiting = companies(&open.drain(..).map(|(case, _)| case).collect::<Vec<_>>(), most);
        println!("{} cases in {} runs", waiting.iter().flatten().count(), waiting.len());
        let (waiting, silent) = (Mutex::new(waiting), Mutex::new(&mut open));
        let next = || waiting.lock().unwrap().pop();
        let work = || {
            for company in std::iter::from_fn(next) {
                let found = ground.silent(&company);
                silent.lock().unwrap().extend(found);
            }
        };
        std::thread::scope(|scope| {
            scope.spawn(work);
            work();
        });
        open.sort_by_key(|(case, _)| (case.number, &case.rule));
    }
    let line =
        |(case, given): &(&Case, String)| format!("{} fires {}: {given}\n", case.rule, case.number);
    assert!(open.is_empty(), "these do not fire:\n{}", open.iter().map(line).collect::<String>());
}
