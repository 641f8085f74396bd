//! Ordinary inputs that are easy to get wrong. Each gives the clean input's result.

use mg_analyze::{GapClass, Verdict};

use super::pack::{gzip, tar, xz, zip};
use super::*;

const NAMESPACE: &str = "namespaces/openshift-kube-controller-manager";
const POD: &str = "kube-controller-manager-larch-master-0";
const JOURNAL: &str = "host_service_logs/masters/kubelet_service.log";

fn gather() -> Files {
    files_in(&fixture("must-gather"), "")
}

fn text(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

fn log_path(name: &str) -> String {
    format!("{NAMESPACE}/pods/{POD}/kube-controller-manager/kube-controller-manager/logs/{name}")
}

/// The report on the gather with these files added or replaced.
fn with(changes: Files) -> Diagnosis {
    let mut files = gather();
    files.retain(|(path, _)| changes.iter().all(|(changed, _)| changed != path));
    diagnose_files(&[files, changes].concat())
}

/// What must not depend on how the data was saved.
fn result(diagnosis: &Diagnosis) -> String {
    let findings = diagnosis
        .findings
        .iter()
        .map(|f| (&f.rule, &f.title, f.state, f.count, f.first_seen, f.last_seen));
    let stalls = diagnosis.gaps.iter().filter(|gap| gap.class != GapClass::Idle).count();
    let cluster = &diagnosis.cluster;
    format!(
        "{:?} {:?} {:?} {stalls} {:#?}",
        diagnosis.verdict,
        cluster.nodes,
        cluster.gathered_at,
        Vec::from_iter(findings)
    )
}

#[track_caller]
fn assert_clean(diagnosis: &Diagnosis) {
    let clean = diagnose([fixture("must-gather")]);
    assert!(!faults(&clean).is_empty());
    assert_eq!(result(diagnosis), result(&clean));
}

#[test]
fn containers_are_known_by_their_bytes() {
    let plain = tar(&gather());
    let (front, back) = plain.split_at(2000);
    for (name, bytes) in [
        ("must-gather.tar", gzip(&plain)),
        ("must-gather.tar.gz.gz", gzip(&gzip(&plain))),
        ("must-gather.tar.gz", [gzip(front), gzip(back)].concat()),
        ("outer.tgz", gzip(&tar(&vec![file("inner.tar.xz", xz(&plain))]))),
        ("download", zip(&gather())),
    ] {
        assert_clean(&saved(name, &bytes, diagnose));
    }
}

#[test]
fn wrappers_siblings_and_separators_change_nothing() {
    let mut files = files_in(&fixture("must-gather"), "./case 7/must-gather.local.1/image/");
    let forks: Files = files
        .iter()
        .map(|(path, _)| file(&format!("__MACOSX/{path}"), b"\0\x05\x16\x07"))
        .collect();
    files.extend(forks);
    files.extend([
        file("./case 7/._notes.txt", b"\0\x05\x16\x07"),
        file("./README.txt", "Please have a look.\n"),
    ]);
    assert_clean(&diagnose_files(&files));
    let backslashed =
        files.iter().map(|(path, bytes)| file(&path.replace('/', "\\"), bytes)).collect();
    assert_clean(&saved("windows.zip", &zip(&backslashed), diagnose));
}

#[test]
fn several_images_are_merged() {
    let widget = "apiVersion: example.test/v1\nkind: Widget\nmetadata:\n  name: w\n  resourceVersion: \"1\"\n";
    let plugin = vec![
        file("out/timestamp", "2024-03-05 10:29:00 +0000 UTC\n"),
        file("out/plugin/namespaces/shop/example.test/widgets/w.yaml", widget),
        file("out/plugin/own/layout/nodes.yaml", text("nodes.yaml")),
        file(
            "out/plugin/own/layout/tool.log",
            "F0305 10:30:00.000000 1 tool.go:1] the plug-in gave up\n",
        ),
    ];
    let images =
        ["out/default/", "out/again/"].map(|prefix| files_in(&fixture("must-gather"), prefix));
    assert_clean(&diagnose_files(&[images.concat(), plugin].concat()));
}

#[test]
fn one_bad_file_harms_no_other() {
    let path = "cluster-scoped-resources/core/nodes/larch-worker-0.yaml";
    let node =
        text(&format!("must-gather/{path}")).replace("  labels:\n", "  labels:\n    sign: =\n");
    let diagnosis = with(vec![
        file(path, format!("{node}ue\"\n    type: Ready\n")),
        file("namespaces/shop/core/events.yaml", ""),
        file(
            "namespaces/shop/core/secrets.yaml",
            "apiVersion: v1\nitems: null\nkind: SecretList\n",
        ),
    ]);
    assert_clean(&diagnosis);
    assert_eq!(
        diagnosis.coverage.problems.iter().map(|problem| &*problem.path).collect::<Vec<_>>(),
        [path]
    );
}

#[test]
fn each_pod_counts_once_wherever_it_lies() {
    let list = text(&format!("must-gather/{NAMESPACE}/core/pods.yaml"));
    let single: String = list
        .lines()
        .filter(|line| line.starts_with([' ', '-']))
        .map(|line| format!("{}\n", &line[2..]))
        .collect();
    let copies = [
        file(&format!("{NAMESPACE}/core/pods.yaml"), list),
        file(&format!("{NAMESPACE}/pods/{POD}/{POD}.yaml"), &single),
        file(&format!("{NAMESPACE}/core/pods/{POD}.yaml"), &single),
    ];
    let mut rest = gather();
    rest.retain(|(path, _)| *path != copies[0].0);
    let objects = diagnose_files(&gather()).coverage.objects;
    for places in [&copies[1..2], &copies[2..], &copies[..]] {
        let diagnosis = diagnose_files(&[&rest, places].concat());
        assert_clean(&diagnosis);
        assert_eq!(diagnosis.coverage.objects, objects);
    }
}

#[test]
fn a_node_of_another_group_is_no_node() {
    let config = "apiVersion: config.openshift.io/v1\nkind: Node\nmetadata:\n  name: cluster\n  resourceVersion: \"9\"\n";
    assert_clean(&with(vec![
        file("cluster-scoped-resources/config.openshift.io/nodes.yaml", config),
        file("node-config.yaml", config),
    ]));
}

#[test]
fn a_kubelets_lines_count_once() {
    let line = |minute| {
        format!(
            "Mar 05 10:{minute}:00.000000 larch-master-0 kubenswrapper[2210]: E0305 10:{minute}:00.000000    2210 kubelet.go:2371] \
             \"Skipping pod synchronization\" err=\"PLEG is not healthy: pleg was last seen active {minute}m0s ago; threshold is 3m0s\"\n"
        )
    };
    let journal: String = (10..=30).map(line).collect();
    let once = with(vec![file(JOURNAL, &journal)]);
    let copy =
        file("nodes/larch-master-0/larch-master-0_logs_kubelet.gz", gzip(journal.as_bytes()));
    assert!(once.findings.iter().any(|finding| finding.count == 21), "{}", outline(&once));
    assert_eq!(result(&with(vec![file(JOURNAL, &journal), copy])), result(&once));
}

#[test]
fn objects_may_lack_their_usual_fields() {
    let object = |kind: &str, name: &str| {
        format!(
            "kind: {kind}\nmetadata:\n  name: {name}\n  creationTimestamp: \"2024-03-01T08:00:00Z\"\nspec: {{}}\n"
        )
    };
    let diagnosis = with(vec![
        file(
            "cluster-scoped-resources/config.openshift.io/clusteroperators/dns.yaml",
            object("ClusterOperator", "dns"),
        ),
        file(
            "cluster-scoped-resources/machineconfiguration.openshift.io/machineconfigpools/infra.yaml",
            object("MachineConfigPool", "infra"),
        ),
    ]);
    let is_named = |name| {
        faults(&diagnosis).iter().flat_map(|f| &f.subjects).any(|subject| subject.name == name)
    };
    assert!(is_named("dns") && !is_named("infra"), "{}", outline(&diagnosis));
    assert_eq!(diagnosis.coverage.problems, []);
}

#[test]
fn an_event_is_dated_by_whichever_time_it_has() {
    let event = |name: &str, times: &str| {
        format!(
            "- metadata: {{name: {name}, namespace: shop}}\n  involvedObject: {{kind: Pod, name: {name}, namespace: shop}}\n  \
             type: Warning\n  reason: Odd\n  message: odd\n  lastTimestamp: null\n  {times}\n"
        )
    };
    let series = event(
        "series",
        "eventTime: \"2024-03-05T08:00:00.000000Z\"\n  series: {count: 3, lastObservedTime: \"2024-03-05T10:21:00.000000Z\"}",
    );
    let single = event("single", "eventTime: \"2024-03-05T10:11:00.000000Z\"");
    let events = file(
        "namespaces/shop/core/events.yaml",
        format!("apiVersion: v1\nitems:\n{series}{single}kind: EventList\n"),
    );
    let table = saved("input.tar", &tar(&[gather(), vec![events]].concat()), |[path]| {
        stdout(["get", "events", "-n", "shop", "--from", path.to_str().unwrap()])
    });
    let age = |name| {
        table.lines().find(|line| line.contains(name)).and_then(|line| line.split(' ').next())
    };
    assert_eq!((age("pod/series"), age("pod/single")), (Some("10m"), Some("20m")), "{table}");
}

#[test]
fn the_gathers_time_comes_from_any_timestamp() {
    let stamps = "2024-02-01 09:00:00 +0100 CET m=+0.1\n2024-03-05 14:31:00.9 +0400 +04 m=+61.2\n2024-03-05 05:30:00.1 -0500 EST m=+0.4\n";
    assert_clean(&with(vec![file("timestamp", stamps)]));
}

#[test]
fn a_log_is_read_once_from_whichever_files_hold_it() {
    let log = text("pod.log");
    let lines: Vec<&str> = log.split_inclusive('\n').collect();
    let raw = |lines: &[&str]| {
        lines.iter().map(|line| line.replacen("Z ", "+00:00 stderr F ", 1)).collect::<String>()
    };
    let rotated = vec![
        file(&log_path("rotated/0.log.20240305-094100.gz"), gzip(raw(&lines[..2]).as_bytes())),
        file(&log_path("rotated/0.log.20240305-095000"), raw(&lines[2..3])),
        file(&log_path("current.log"), lines[3]),
    ];
    assert_clean(&with(rotated));
    let mut retried = with(vec![
        file(&log_path("current.log"), ""),
        file(&log_path("current.insecure.log"), &log),
    ]);
    // That the retry was needed is a finding of its own.
    retried.findings.retain(|finding| finding.rule != "gather-logs-unverified");
    assert_clean(&retried);
    assert_clean(&with(vec![file(&log_path("previous.log"), &log)]));
}

#[test]
fn a_log_is_read_in_any_encoding() {
    let log = text("pod.log");
    let windows = log.replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let invalid = [log.as_bytes(), b"\xff\xfe caf\xe9\n"].concat();
    let clean = diagnose([fixture("pod.log")]);
    assert!(!faults(&clean).is_empty());
    for bytes in [
        windows.into_bytes(),
        format!("\u{feff}{log}").into_bytes(),
        log.replace('\n', "\n\0\0\0").into_bytes(),
        invalid,
        utf16,
    ] {
        assert_eq!(result(&saved("pod.log", &bytes, diagnose)), result(&clean));
        assert_clean(&with(vec![file(&log_path("current.log"), bytes)]));
    }
}

#[test]
fn a_journal_is_dated_across_new_year() {
    let times = ["Dec 31 23:40:05", "Dec 31 23:40:01", "Dec 31 23:58:00", "Jan 01 00:05:00"];
    let journal: String = times
        .iter()
        .map(|time| format!("{time} larch-master-0 kubenswrapper[2210]: tick\n"))
        .collect();
    let diagnosis = diagnose_files(&vec![
        file("timestamp", "2025-01-01 00:10:00 +0000 UTC\n"),
        file(JOURNAL, journal),
    ]);
    let mut gaps: Vec<_> =
        diagnosis.gaps.iter().map(|gap| (gap.start.to_string(), gap.seconds)).collect();
    gaps.sort();
    assert_eq!(
        gaps,
        [("2024-12-31T23:40:05Z".to_owned(), 1075), ("2024-12-31T23:58:00Z".to_owned(), 420)]
    );
}

#[test]
fn absent_data_is_not_checked_and_deeper_data_is_found() {
    let mut files = gather();
    files.retain(|(path, _)| path.contains("larch-master-0.yaml") || path == "timestamp");
    let diagnosis = diagnose_files(&files);
    assert_eq!(diagnosis.verdict, Verdict::Unknown, "{}", outline(&diagnosis));
    assert!(faults(&diagnosis).is_empty() && !diagnosis.coverage.not_checked.is_empty());
    assert_clean(&diagnose_files(&files_in(
        &fixture("must-gather"),
        "must-gather.local.1/larch-master-0/image/",
    )));
}

#[test]
fn markup_and_escapes_are_shown_as_text() {
    let path = "cluster-scoped-resources/core/nodes/larch-worker-0.yaml";
    let message = r#""Kubelet stopped posting node status. <img src=x> \e]0;title\a ```""#;
    let node = text(&format!("must-gather/{path}"))
        .replace("Kubelet stopped posting node status.", message);
    for format in ["text", "markdown", "jira", "html", "junit"] {
        let report = saved("node.yaml", node.as_bytes(), |[path]| {
            stdout([path.to_str().unwrap(), "--all", "--format", format])
        });
        assert!(
            report.contains("img src=x") && !report.contains(['\x1b', '\x07']),
            "{format}: {report}"
        );
        assert!(!matches!(format, "html" | "junit") || !report.contains("<img"), "{format}");
    }
}
