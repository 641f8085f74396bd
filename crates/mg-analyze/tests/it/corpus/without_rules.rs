//! A fault is found without the rule that knows it, by the harm that it does.

use std::sync::Mutex;

use mg_analyze::{Diagnosis, State};
use mg_logs::Time;
use mg_rules::{Library, Role};
use serde_json::{Value, json};

use super::planted::Ground;
use crate::causes::cluster::is_headed_by;
use crate::gather::{Gather, REAL, minutes, name, set_condition, stamp};
use crate::staged::{Case, LIBRARY};
use crate::support::{faults, outline};

/// The built-in rules, with these replaced by rules that never match.
fn library_without(rules: &[&str]) -> Library {
    let directory = tempfile::tempdir().unwrap();
    for rule in rules {
        let text = format!(
            "id: {rule}\nseverity: info\ntitle: Never\ncomponent: Unknown\nexplanation: Never.\n\
             next_steps: [None.]\nmatch: [{{in: nowhere, any: [never written anywhere]}}]\n"
        );
        std::fs::write(directory.path().join(format!("{rule}.yaml")), text).unwrap();
    }
    mg_rule_files::load_rules(&mg_builtin::RULES, &[directory.path().to_owned()]).unwrap()
}

struct Cause {
    case: Case,
    /// The text that its rule matches.
    error: String,
    began: Option<Time>,
}

/// The first active case of each rule that knows a cause by its text.
fn causes(ground: &Ground) -> Vec<Cause> {
    let names_a_cause = |case: &Case| {
        LIBRARY.rules[LIBRARY.index_of(&case.rule).unwrap()].file.role <= Role::Generic
    };
    let mut cases = ground.cases();
    cases.retain(|case| case.state == State::Active && names_a_cause(case));
    cases.dedup_by_key(|case| case.rule.clone());
    let with_error = |case: Case| {
        let mut alone = Gather { files: Default::default(), now: ground.gather.now };
        alone.write("timestamp", ground.gather.text("timestamp"));
        alone.add(&[&case]);
        let diagnosis = alone.diagnose_in_memory();
        let own = diagnosis.findings.iter().find(|finding| finding.rule == case.rule)?;
        let (text, matched) = (&own.evidence[0].text, own.evidence[0].matched.as_ref()?);
        // A match can begin in an event's reason or a condition's type, which the quote leaves out.
        let mut ends = matched.char_indices().map(|(at, _)| &matched[at..]);
        let error = ends.find(|end| text.contains(end)).filter(|end| end.len() >= 8)?;
        Some(Cause { error: error.to_owned(), began: own.first_seen.map(Time::from), case })
    };
    cases.into_iter().filter_map(with_error).collect()
}

/// The writers of a case's logs, its Deployments, and what its events are about: kind, namespace and name.
fn subjects(case: &Case, nodes: &[Value]) -> Vec<[String; 3]> {
    let mut all = Vec::new();
    for (path, text) in &case.texts {
        if let ["namespaces", namespace, "pods", pod, ..] = path.split('/').collect::<Vec<_>>()[..]
        {
            all.push(["Pod", namespace, pod].map(str::to_owned));
        } else {
            let wrote = nodes.iter().map(name).filter(|node| text.contains(&format!(" {node} ")));
            all.extend(wrote.map(|node| ["Node", "", node].map(str::to_owned)));
        }
    }
    for workload in case.objects.values().filter(|object| object["kind"] == "Deployment") {
        let namespace = workload["metadata"]["namespace"].as_str().unwrap();
        all.push(["Deployment", namespace, name(workload)].map(str::to_owned));
    }
    for about in case.objects.values().map(|object| &object["involvedObject"]) {
        let [kind, namespace, name] = ["kind", "namespace", "name"].map(|key| about[key].as_str());
        all.extend(kind.zip(name).map(|(kind, name)| {
            [kind, namespace.filter(|_| kind != "Node").unwrap_or(""), name].map(str::to_owned)
        }));
    }
    all
}

/// Makes an object unready since then, without saying why.
fn harm(gather: &mut Gather, case: &Case, [kind, namespace, subject]: &[String; 3], since: Time) {
    let pod = format!("/pods/{subject}/");
    let logged = case.texts.keys().find_map(|path| path.split_once(&pod)?.1.split('/').next());
    let container = logged.unwrap_or("main");
    let (api, condition) = match &**kind {
        "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet" => {
            ("apps/v1", "Available=False Unavailable")
        }
        "Machine" => ("machine.openshift.io/v1beta1", "Ready=False NotReady"),
        _ => ("v1", "Ready=False NotReady"),
    };
    let staged = gather.paths(&[&format!("/{subject}.json"), namespace]);
    let staged: Vec<Value> =
        staged.iter().map(|path| serde_json::from_str(&gather.text(path)).unwrap()).collect();
    let staged = staged.into_iter().find(|object| object["kind"] == **kind);
    gather.edit(kind, namespace, |objects| {
        let real = objects.extract_if(.., |object| name(object) == subject).last();
        let new = json!({"apiVersion": api, "kind": kind, "metadata": {"name": subject, "namespace": namespace}});
        let mut object = staged.or(real).unwrap_or(new);
        if object["metadata"]["creationTimestamp"].is_null() {
            object["metadata"]["creationTimestamp"] = stamp(since).into();
        }
        match &**kind {
            "Pod" if object["status"]["phase"].is_null() || object["status"]["phase"] == "Running" => {
                let state = json!({"running": {"startedAt": stamp(since)}});
                object["status"]["phase"] = "Running".into();
                object["status"]["containerStatuses"] = json!([{"name": container, "ready": false, "state": state}]);
            }"Deployment" | "ReplicaSet" | "StatefulSet" => {
                object["spec"]["replicas"] = 1.into();
                for count in ["replicas", "readyReplicas", "availableReplicas"] {
                    object["status"][count] = 0.into();
                }
            }
            _ => {}
        }
        set_condition(&mut object, condition, "", since);
        objects.push(object);
    });
}

/// The subject has been unwell since the error began, and for long enough to be reported.
fn diagnose_without_rule(ground: &Ground, cause: &Cause, nodes: &[Value]) -> Diagnosis {
    let (case, latest) = (&cause.case, ground.gather.now - minutes(15));
    let (mut gather, since) =
        (ground.plant(&[case]), cause.began.map_or(latest, |began| began.min(latest)));
    subjects(case, nodes).iter().for_each(|subject| harm(&mut gather, case, subject, since));
    gather.diagnose_with(&library_without(&[&case.rule]))
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn four_causes_in_five_are_found_without_their_rules() {
    let ground = Ground::new(REAL[1]).without_its_own_fault();
    let (causes, nodes) = (causes(&ground), ground.gather.objects("Node", ""));
    let (waiting, missed) = (Mutex::new(causes.iter()), Mutex::new(Vec::new()));
    let work = || {
        for cause in std::iter::from_fn(|| waiting.lock().unwrap().next()) {
            let diagnosis = diagnose_without_rule(&ground, cause, &nodes);
            let Cause { case, error, .. } = cause;
            if !is_headed_by(&diagnosis, error) {
                let head: String = outline(&diagnosis).split_inclusive('\n').take(1).collect();
                missed.lock().unwrap().push(format!("{}: {error}\n{head}", case.rule));
            }
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(work);
        work();
    });
    let missed = missed.into_inner().unwrap();
    println!("{}{} of {} found", missed.concat(), causes.len() - missed.len(), causes.len());
    assert!(causes.len() > 100 && missed.len() * 5 <= causes.len());
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn the_same_lines_in_the_logs_of_healthy_subjects_raise_no_warning() {
    let ground = Ground::new(REAL[1]).without_its_own_fault();
    let mut cases: Vec<Case> = causes(&ground).into_iter().map(|cause| cause.case).collect();
    for case in &mut cases {
        case.objects.clear();
        case.texts.retain(|path, _| ground.gather.files.contains_key(path));
    }
    cases.retain(|case| !case.texts.is_empty());
    let mut gather = ground.gather.clone();
    gather.add(&Vec::from_iter(&cases));
    // Other rules know some of these lines too, and are right to warn of them.
    let diagnosis = gather
        .diagnose_with(&library_without(&Vec::from_iter(cases.iter().map(|case| &*case.rule))));
    let mut unknown = faults(&diagnosis).into_iter().filter(|fault| fault.rule == "unknown-error");
    let is_unprompted = |fault: &mg_analyze::Finding| {
        !diagnosis.findings.iter().any(|own| own.caused_by.contains(&fault.id))
    };
    assert!(cases.len() > 40 && !unknown.any(is_unprompted), "{}", outline(&diagnosis));
}
