//! `mg-analyze timeline`, and the lanes of the report.

use std::collections::BTreeMap;

use mg_analyze::{Entry, EntryKind, GapClass, LaneKind};
use mg_logs::Time;
use serde_json::{Value, json};

use crate::gather::Gather;
use crate::support::{diagnose, refusal, stdout, testdata};

const FROZEN: &str = "cedar-cp-0.example.test";

fn host_stall() -> String {
    testdata("lab/host-stall.tar.gz").to_str().unwrap().to_owned()
}

fn listed(flags: &[&str]) -> Vec<Entry> {
    let args = ["timeline", &host_stall(), "--format", "json"].map(str::to_owned);
    serde_json::from_str(&stdout(args.iter().map(String::as_str).chain(flags.iter().copied())))
        .unwrap()
}

/// A gather of these lists, by path, and of these other files.
fn gather(lists: &[(&str, Vec<Value>)], files: &[(&str, &str)]) -> Gather {
    let now = Time::parse("2025-03-05T12:00:00Z").unwrap();
    let mut gather = Gather { files: BTreeMap::new(), now };
    gather.write("timestamp", "2025-03-05 12:00:00 +0000 UTC\n");
    for (path, items) in lists {
        gather.write(path, format!("{:#}\n", json!({"kind": "List", "items": items})));
    }
    files.iter().for_each(|(path, text)| gather.write(path, *text));
    gather
}

fn event(clock: &str, reason: &str, message: &str) -> Value {
    json!({
        "apiVersion": "v1", "kind": "Event", "reason": reason, "message": message,
        "metadata": {"namespace": "openshift-etcd-operator", "name": format!("{reason}.{clock}")},
        "lastTimestamp": format!("2025-03-05T{clock}Z"),
    })
}

fn texts(entries: &[Entry], kind: EntryKind) -> Vec<&str> {
    entries.iter().filter(|entry| entry.kind == kind).map(|entry| &*entry.text).collect()
}

#[test]
fn the_text_tells_a_stall_and_what_followed_in_order() {
    let text = stdout(["timeline", &host_stall()]);
    let steps = [
        "06:14:58  leader    kube-controller-manager has a new leader",
        "06:16:17  stall     Node cedar-cp-0.example.test was silent for 3m32s",
        "06:16:39  leader    kube-controller-manager has a new leader",
        "06:17:19  node      Node cedar-cp-0.example.test became NotReady",
        "06:19:58  node      Node cedar-cp-0.example.test became Ready",
        "06:20:02  restart   kube-controller-manager of",
    ];
    let places =
        steps.map(|step| text.find(step).unwrap_or_else(|| panic!("no `{step}` in\n{text}")));
    assert!(places.is_sorted(), "{text}");
}

#[test]
fn the_json_is_that_of_the_report_and_points_at_true_lines() {
    let (entries, diagnosis) = (listed(&[]), diagnose([host_stall()]));
    assert_eq!(entries, diagnosis.timeline);
    assert!(entries.is_sorted_by_key(|entry| entry.time));
    let headline = entries.iter().find(|entry| entry.finding.as_deref() == Some("F1")).unwrap();
    assert_eq!(headline.text, diagnosis.findings[0].title);
    assert_places(&Gather::read(host_stall().as_ref()), &entries);
}

/// Each line that an entry names shows its time, or is the message of its event.
fn assert_places(gather: &Gather, entries: &[Entry]) {
    let mut files = BTreeMap::new();
    for entry in entries.iter().filter(|entry| entry.kind != EntryKind::Finding) {
        let text = files.entry(&entry.path).or_insert_with(|| gather.text(&entry.path));
        let line = text.lines().nth(entry.line as usize - 1).unwrap();
        let is_event = entry.path.ends_with("events.yaml")
            && (line.contains("message: ") || line.contains("reason: "));
        assert!(
            is_event || line.contains(&entry.time.strftime("%H:%M:%S").to_string()),
            "{entry:?}: {line}"
        );
    }
}

#[test]
fn a_window_keeps_what_overlaps_it() {
    let entries = listed(&["--since", "06:17", "--until", "06:18"]);
    assert_eq!(texts(&entries, EntryKind::Node), [format!("Node {FROZEN} became NotReady")]);
    assert_eq!(texts(&entries, EntryKind::Stall).len(), 3);
    assert!(texts(&entries, EntryKind::Leader).is_empty());
    assert!(texts(&entries, EntryKind::Restart).is_empty());
}

#[test]
fn a_node_keeps_what_concerns_it() {
    let entries = listed(&["--node", "cp-2"]);
    assert_eq!(
        texts(&entries, EntryKind::Leader),
        ["kube-scheduler has a new leader", "kube-controller-manager has a new leader"]
    );
    assert!(texts(&entries, EntryKind::Stall).is_empty());
    assert!(refusal(["timeline", &host_stall(), "--node", "oak"]).contains("no node `oak`"));
}

#[test]
fn a_lane_never_bridges_a_stall() {
    let diagnosis = diagnose([host_stall()]);
    let lane = |name: &str| diagnosis.lanes.iter().find(|lane| lane.name == name).unwrap();
    let is_stall = |gap: &&mg_analyze::Gap| gap.class == GapClass::Stall && gap.source == "host";
    let stall = diagnosis.gaps.iter().find(is_stall).unwrap();
    let active = &lane(FROZEN).active;
    assert!(active.windows(2).any(|pair| (pair[0].end, pair[1].start) == (stall.start, stall.end)));
    assert_eq!(lane(FROZEN).kind, LaneKind::ControlPlane);
    assert_eq!(lane("cedar-compute-0.example.test").kind, LaneKind::Worker);
    assert_eq!(lane("kube-scheduler").kind, LaneKind::Component);
}

#[test]
fn a_restart_shows_although_the_pods_status_is_frozen() {
    let entries = diagnose([testdata("lab/etcd-quota.tar.gz")]).timeline;
    assert_eq!(texts(&entries, EntryKind::Restart).len(), 2);
}

#[test]
fn an_update_shows_with_its_revisions_operators_elections_and_reboots() {
    let version = json!({
        "apiVersion": "config.openshift.io/v1", "kind": "ClusterVersion", "metadata": {"name": "version"},
        "status": {"history": [
            {"state": "Partial", "version": "4.18.2", "startedTime": "2025-03-05T11:40:00Z"},
            {"state": "Completed", "version": "4.18.1", "startedTime": "2025-03-01T09:00:00Z", "completionTime": "2025-03-01T09:40:00Z"},
        ]},
    });
    let trigger = r#"new revision 9 triggered by "required configmap/etcd-pod has changed""#;
    let status = |change: &str| format!("Status for clusteroperator/etcd changed: {change}");
    let degraded = status(r#"Degraded changed from False to True ("a member is down")"#);
    let events = vec![
        event("11:41:00", "StartingNewRevision", trigger),
        event("11:41:30", "RevisionTriggered", trigger),
        event(
            "11:42:00",
            "OperatorStatusChanged",
            &status(r#"Degraded message changed from "a" to "b""#),
        ),
        event("11:43:00", "OperatorStatusChanged", &degraded),
        event("11:45:00", "OperatorStatusChanged", &degraded),
    ];
    let journal = |after: &str| {
        format!(
            "Mar 05 11:46:00.000000 demo-0 unit[7]: stopping\n-- Reboot --\nMar 05 {after}.000000 demo-0 unit[9]: started\n"
        )
    };
    let gather = gather(
        &[
            ("cluster-scoped-resources/config.openshift.io/clusterversions.json", vec![version]),
            ("namespaces/openshift-etcd-operator/core/events.json", events),
        ],
        &[
            ("host_service_logs/masters/crio_service.log", &journal("11:48:00")),
            ("host_service_logs/masters/rpm-ostreed_service.log", &journal("11:58:00")),
            (
                "namespaces/openshift-etcd/pods/etcd-demo-0/etcd/etcd/logs/current.log",
                "2025-03-05T11:49:00Z {\"level\":\"info\",\"msg\":\"2dee0955 became leader at term 8\"}\n",
            ),
        ],
    );
    let mut entries = gather.diagnose().timeline;
    entries.retain(|entry| entry.kind != EntryKind::Finding);
    assert_eq!(
        Vec::from_iter(entries.iter().map(|entry| (&*entry.text, entry.count))),
        [
            ("Install of 4.18.1 began", 1),
            ("Install of 4.18.1 completed", 1),
            ("Update to 4.18.2 began", 1),
            ("etcd revision 9: required configmap/etcd-pod has changed", 1),
            ("Operator etcd became degraded", 2),
            ("Node demo-0 booted: the update to 4.18.2", 1),
            ("etcd has a new leader", 1),
        ]
    );
}

#[test]
fn a_credential_in_an_event_is_masked() {
    let trigger =
        r#"new revision 2 triggered by "proxy is now http://admin:hunter2@proxy.example.test""#;
    let events = vec![event("11:41:00", "RevisionTriggered", trigger)];
    let gather = gather(&[("namespaces/openshift-etcd-operator/core/events.json", events)], &[]);
    let text = &gather.diagnose().timeline[0].text;
    assert!(text.contains("proxy.example.test") && !text.contains("hunter2"), "{text}");
}

#[test]
fn a_large_cluster_is_summed_up_and_nothing_is_lost() {
    let pod = |n: u64| {
        let time = format!("2025-03-{:02}T{:02}:{:02}:00Z", 1 + n / 1440 % 4, n / 60 % 24, n % 60);
        json!({
            "apiVersion": "v1", "kind": "Pod", "metadata": {"namespace": "shop", "name": format!("web-{n}")},
            "spec": {"nodeName": format!("demo-{}", n % 500)},
            "status": {"containerStatuses": [
                {"name": "web", "restartCount": 1, "lastState": {"terminated": {"exitCode": 0, "finishedAt": time}}},
            ]},
        })
    };
    let pods = (0..20_000).map(pod).collect();
    let entries = gather(&[("namespaces/shop/core/pods.json", pods)], &[]).diagnose().timeline;
    assert!((500..=3000).contains(&entries.len()), "{}", entries.len());
    assert_eq!(entries.iter().map(|entry| entry.count).sum::<u64>(), 20_000);
    assert_eq!(entries[0].text, "Restarts, too many to list");
    assert_eq!(entries[0].nodes.len() as u64, entries[0].count);
}

mod corpus {
    use super::{EntryKind, Gather, assert_places, texts};
    use crate::gather::REAL;

    #[test]
    #[ignore = "needs MG_CORPUS"]
    fn real_gathers_have_a_readable_timeline() {
        for name in REAL {
            let gather = Gather::real(name);
            let diagnosis = gather.diagnose();
            let entries = &diagnosis.timeline;
            assert!((100..500).contains(&entries.len()), "{name}: {}", entries.len());
            assert_eq!(texts(entries, EntryKind::Reboot).len(), 3, "{name}");
            assert_eq!(diagnosis.lanes.len(), 12, "{name}");
            assert!(diagnosis.lanes.iter().all(|lane| (1..=300).contains(&lane.active.len())));
            assert_places(&gather, entries);
        }
    }

    #[test]
    #[ignore = "needs MG_CORPUS"]
    fn each_api_outage_is_an_entry() {
        let entries = Gather::real("gcp-4.18.tar.gz").diagnose().timeline;
        assert_eq!(texts(&entries, EntryKind::Outage).len(), 5);
    }
}
