//! Where the collectors of current releases keep things, and how they abridge them.

use mg_index::{Event, Index, Input, Instance, Layout};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

const LINE: &str = "E0305 10:20:07.482139       1 sync.go:77] the widget broke\n";
const WINDOWS_LOG: &str = "host_service_logs/windows/log_files/kubelet/kubelet.log";
const POD_LOG: &str = "namespaces/shop/pods/web-0/app/app/logs/previous.log";

fn only_source(path: &str) -> (String, Option<Instance>, Vec<Layout>) {
    let index = index(files(&[(path, LINE)]));
    let [log] = &index.logs[..] else { panic!("{path}: {:?}", logs(&index)) };
    (log.source(), log.instance(), Vec::from_iter(index.bundle.layouts.clone()))
}

#[test]
fn a_hypershift_log_is_split_into_pod_and_container() {
    for (file, source, instance) in [
        (
            "kube-apiserver-5d8f7c9b6-x2x9q-konnectivity-server",
            "kube-apiserver-5d8f7c9b6-x2x9q/konnectivity-server",
            Instance::Current,
        ),
        ("etcd-0-etcd-metrics-previous", "etcd-0/etcd-metrics", Instance::Previous),
        (
            "router-6c4b8d7f9-k2w7n-https-proxy",
            "router-6c4b8d7f9-k2w7n/https-proxy",
            Instance::Current,
        ),
        (
            "olm-collect-profiles-28566720-t22qj-collect-profiles",
            "olm-collect-profiles-28566720-t22qj/collect-profiles",
            Instance::Current,
        ),
    ] {
        assert_eq!(
            only_source(&format!("dump/namespaces/clusters-larch/core/pods/logs/{file}.log")),
            (format!("clusters-larch/{source}"), Some(instance), vec![Layout::HypershiftDump])
        );
    }
}

#[test]
fn filtered_and_reused_log_files_are_extracts() {
    for (path, source, layout) in [
        ("namespaces/shop/pods/web-0/app/previous.log", "shop/web-0/app", Layout::Insights),
        (
            "bootstrap/containers/bootstrap-control-plane/kube-scheduler.log",
            "openshift-kube-scheduler/kube-scheduler-bootstrap/kube-scheduler",
            Layout::InstallerBundle,
        ),
    ] {
        assert_eq!(only_source(path), (source.to_owned(), Some(Instance::Extract), vec![layout]));
    }
}

#[test]
fn an_agent_gather_is_its_exported_journal() {
    let entry = "__REALTIME_TIMESTAMP=1709634007000000\n_HOSTNAME=larch-0\n\
                 SYSLOG_IDENTIFIER=bootkube.sh\n_PID=41\nMESSAGE=Waiting for etcd\n\n";
    let index = index(files(&[
        ("agent-gather/journal.export", entry),
        ("agent-gather/lsblk", "NAME SIZE TYPE\nsda 120G disk\n"),
    ]));
    assert_eq!(logs(&index), ["bootkube@larch-0"]);
    assert_eq!(Vec::from_iter(index.bundle.layouts), [Layout::AgentGather]);
}

#[test]
fn the_log_of_windows_nodes_is_split_by_node() {
    let named = index(files(&[(WINDOWS_LOG, &format!("win-0 {LINE}win-0 {LINE}win-1 {LINE}"))]));
    assert_eq!(logs(&named), ["kubelet@win-0", "kubelet@win-1"]);
    let last = &named.logs[1].stream.tail[0];
    assert_eq!((last.number, last.text.as_str()), (3, LINE.trim_end()));
    let bare = index(files(&[(WINDOWS_LOG, &format!("{LINE}goroutine 1 [running]:\n"))]));
    assert_eq!(logs(&bare), ["kubelet@"]);
}

#[test]
fn an_insights_event_is_about_the_object_that_it_names() {
    for (message, about) in [
        (
            "larch-worker-a-7k2pq: reconciler failed to Create machine",
            "Machine/larch-worker-a-7k2pq",
        ),
        ("(combined from similar events): larch-worker-1: failed", "Machine/larch-worker-1"),
        (
            "Back-off restarting failed container app in pod web-0_openshift-machine-api(35ab)",
            "Pod/web-0",
        ),
        ("Node larch-master-0 status is now: NodeNotReady", "Node/larch-master-0"),
        ("Node is not ready", "Namespace/openshift-machine-api"),
    ] {
        let events = format!(
            r#"{{"items":[{{"namespace":"openshift-machine-api","message":"{message}"}}]}}"#
        );
        let index = index(files(&[("events/openshift-machine-api.json", &events)]));
        let (kind, _, name) = Event(&index.objects.of("Event")[0]).about();
        assert_eq!(format!("{kind}/{name}"), about);
    }
}

#[test]
fn an_insights_certificate_request_gets_the_fields_of_the_api() {
    let record = r#"{"ObjectMeta": {"name": "csr-7k2pq", "creationTimestamp": "2024-03-05T09:00:00Z"},
        "Spec": {"Username": "system:node:larch-0", "Usages": ["server auth"]}, "Status": {"Conditions": null}}"#;
    let index = index(files(&[("config/certificatesigningrequests/csr-7k2pq.json", record)]));
    let request = named(&index, "CertificateSigningRequest", "csr-7k2pq");
    assert_eq!(request.get("spec.signerName").str(), "kubernetes.io/kubelet-serving");
    assert_eq!((request.get("spec.username").line(), request.get("status").exists()), (2, false));
    assert!(request.created().is_some());
}

#[test]
fn alerts_are_read_without_their_rules() {
    let alerts = r#"{"status":"success","data":{"alerts":[{"labels":{"alertname":"Down"},"state":"firing"}]}}"#;
    assert_eq!(objects(&index(files(&[("alerts.json", alerts)]))), ["Alert/Down"]);
}

#[test]
fn a_failure_to_fetch_a_log_is_no_line_of_it() {
    let last_words = |index: &Index| index.logs[0].stream.tail.last().unwrap().text.clone();
    for failure in [
        "unable to retrieve container logs for cri-o://3f9c1e07",
        "failed to try resolving symlinks in path \"/var/log/pods/shop_web-0/app/3.log\": no such file",
        "Error from server (BadRequest): container \"app\" in pod \"web-0\" is waiting to start: PodInitializing\n",
    ] {
        let index = index(files(&[(POD_LOG, &format!("{LINE}{failure}"))]));
        assert_eq!(last_words(&index), LINE.trim_end());
        assert!(index.bundle.problems[0].message.ends_with(failure.trim_end()));
    }
    let own = "Error from server (NotFound): secrets \"web\" not found";
    assert_eq!(last_words(&index(files(&[(POD_LOG, &format!("{LINE}{own}\n"))]))), own);
}

const PATHS: &[&str] = &[
    WINDOWS_LOG,
    POD_LOG,
    "config/certificatesigningrequests/a.json",
    "events/openshift-machine-api.json",
    "etcd_info/object_count.json",
    "namespaces/a/core/pods/logs/--é-0-.log",
    ".openshift_install.log",
];

const PIECES: &[&str] = &[
    LINE,
    "win-0 ",
    "é",
    "\n",
    "unable to retrieve container logs for ",
    r#"{"ObjectMeta":7,"Spec":[]}"#,
    r#"{"items":[{"namespace":"openshift-machine-api","message":"é pod/-.: Node "}]}"#,
    r#"{"etcd_resources":[{"object_name":"/.","object_count":1},null]}"#,
    "DEBUG Still waiting for the cluster to initialize",
    "level=debug msg=\"Reconciler error\" err=<\n",
    "FATAL failed to initialize the cluster",
    "* Cluster operator dns is reporting a failure: ",
    "INFO Waiting up to ",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_content_breaks_a_layouts_reader(
        path in prop::sample::select(PATHS),
        pieces in prop::collection::vec(prop::sample::select(PIECES), 0..8),
    ) {
        let given = files(&[(path, &pieces.concat()), ("nodes.yaml", &text_of("nodes.yaml"))]);
        let problems = try_index(&[Input::Memory(given)]).unwrap().bundle.problems;
        prop_assert!(problems.iter().all(|problem| !problem.message.contains("internal error")), "{problems:?}");
    }
}
