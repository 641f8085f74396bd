//! The layouts, and what lies beside and inside them.

use mg_index::{Event, Input, Instance, Layout, Provenance};

use crate::support::*;

const KCM: &str = "openshift-kube-controller-manager";
const KCM_LOG: &str = "kube-controller-manager@larch-master-0";

#[test]
fn each_layout_is_known_at_any_depth() {
    for (name, layout) in [
        ("must-gather", Layout::MustGather),
        ("gather-extra", Layout::GatherExtra),
        ("insights", Layout::Insights),
        ("cluster-info-dump", Layout::ClusterInfoDump),
    ] {
        // Wrappers may have the names of a layout's own directories.
        for prefix in ["", "case-1/", "config/pods/nodes/"] {
            let index = index(files_of(name, prefix));
            assert_eq!(Vec::from_iter(index.bundle.layouts.clone()), [layout], "{prefix}");
            assert_eq!(conditions(named(&index, "Node", "larch-worker-0")), "Ready=Unknown");
            assert_eq!(index.objects.within("Pod", KCM).len(), 1, "{name}");
            assert!(logs(&index).contains(&KCM_LOG.to_owned()), "{name}");
            assert_eq!(index.bundle.problems, []);
        }
    }
}

#[test]
fn a_list_covers_what_its_layout_says() {
    let extra = index_of("gather-extra").objects;
    assert!(extra.was_collected("Pod", Some("openshift-dns")));
    assert!(extra.was_collected("CertificateSigningRequest", None));
    let dump = index_of("cluster-info-dump").objects;
    assert!(
        dump.was_collected("Event", Some(KCM)) && !dump.was_collected("Pod", Some("openshift-dns"))
    );
    let saved = index(files(&[("pods.json", &text_of("gather-extra/pods.json"))])).objects;
    assert!(!saved.was_collected("Pod", Some("openshift-dns")));
}

#[test]
fn a_table_of_gather_extra_stands_in_only_for_a_missing_list() {
    let index = index_of("gather-extra");
    assert_eq!(named(&index, "Node", "larch-worker-0").provenance, Provenance::Api);
    assert_eq!(named(&index, "Machine", "larch-worker-0").provenance, Provenance::Table);
}

#[test]
fn insights_has_extracts_and_abridged_events() {
    let index = index_of("insights");
    assert_eq!(logs(&index), ["kubelet@larch-master-0", KCM_LOG]);
    assert!(
        index.logs.iter().all(|log| log.is_extract() && log.stream.activity.silences.is_empty())
    );
    let event = Event(&index.objects.within("Event", "openshift-ingress")[0]);
    assert_eq!((event.reason(), event.message().line()), ("NodeNotReady", 7));
    assert!(event.is_warning() && event.last().is_some());
    assert_eq!(index.objects.of("Alert")[0].get("state").str(), "firing");
    assert!(!index_of("must-gather").logs.iter().any(|log| log.is_extract()));
}

#[test]
fn the_filtered_lines_of_insights_belong_to_the_main_container() {
    let path = format!("config/pod/{KCM}/logs/kube-controller-manager-m-0/errors.log");
    assert_eq!(logs(&index(files(&[(&path, &text_of("pod.log"))]))), ["kube-controller-manager@"]);
}

#[test]
fn a_dump_on_standard_output_keeps_true_lines() {
    let (index, text) = (index_of("cluster-info-dump.txt"), text_of("cluster-info-dump.txt"));
    let line = |number: usize| text.lines().nth(number - 1).unwrap();
    assert_eq!(logs(&index), ["cert-syncer@larch-master-0", KCM_LOG]);
    for first in index.logs.iter().map(|log| log.stream.activity.first.as_ref().unwrap()) {
        assert!(
            line(first.number as usize).starts_with(&first.text) && !first.text.contains("====")
        );
    }
    let node = index.objects.of("Pod")[0].get("spec.nodeName");
    assert!(line(node.line() as usize).contains("nodeName"));
}

#[test]
fn an_installer_bundle_gives_services_units_and_named_hosts() {
    for prefix in ["log-bundle-20240305/", "log-bundle-20240305/log-bundle-bootstrap/"] {
        let index = index(files_of("log-bundle", prefix));
        assert_eq!(Vec::from_iter(index.bundle.layouts.clone()), [Layout::InstallerBundle]);
        let service = |name| named(&index, "BootstrapService", name);
        assert_eq!(service("approve-csr").get("succeeded").as_bool(), Some(true));
        assert_eq!(service("release-image").get("succeeded").as_bool(), Some(false));
        let last = service("release-image").get("records").items().last().unwrap();
        assert_eq!(last.get("errorMessage").line(), 11);
        let units = index
            .objects
            .of("FailedUnit")
            .iter()
            .map(|u| (u.get("host").str(), u.get("unit").str()));
        assert_eq!(
            Vec::from_iter(units),
            [
                ("192.0.2.11", "NetworkManager-wait-online.service"),
                ("bootstrap", "release-image.service")
            ]
        );
        let mut logs = logs(&index);
        logs.dedup();
        assert_eq!(
            logs,
            ["release-image@larch-bootstrap", "kubelet@larch-master-0", "etcd@larch-bootstrap"]
        );
        assert!(
            index.objects.of("ClusterVersion").is_empty()
                && !index.objects.was_collected("Node", None)
        );
    }
}

#[test]
fn an_inspection_is_a_fallback_only_inside_a_gather() {
    let inspection = |prefix| {
        let mut files = files_of("must-gather", prefix);
        files.retain(|(path, _)| !path.contains("host_service_logs"));
        files
    };
    let alone = index(inspection("inspect.local.7/")).bundle;
    assert!(alone.layouts.contains(&Layout::Inspect) && !alone.inspect_fallback);
    let outer = files(&[("out/timestamp", "2024-03-05 10:29:00 +0000 UTC\n")]);
    assert!(index([inspection("out/inspect.local.7/"), outer].concat()).bundle.inspect_fallback);
    assert!(index(inspection("must-gather.local.7/")).bundle.inspect_fallback);
    assert!(!index(files_of("must-gather", "must-gather.local.7/image/")).bundle.inspect_fallback);
}

#[test]
fn a_cleaned_gather_is_known_by_its_watermark() {
    let mark = files(&[("watermark.txt", "2024-03-09 08:00:00.1 +0000 UTC\nv0.0.2\n")]);
    let index = index([files_of("must-gather", "image/"), mark].concat());
    assert_eq!(Vec::from_iter(index.bundle.layouts), [Layout::MustGather, Layout::Cleaned]);
    assert_eq!(index.gathered, index_of("must-gather").gathered);
}

#[test]
fn text_deep_in_a_gather_is_no_evidence_but_text_beside_it_is() {
    let (log, tables) = (text_of("pod.log"), text_of("tables.txt"));
    let table =
        "NAME    STATUS     ROLES    AGE   VERSION\ngone-0  NotReady   worker   1d    v1.28.6\n";
    let manifest =
        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: template\n  creationTimestamp: null\n";
    let clean = index(files_of("must-gather", "out/image/"));
    let with = |more: &[(&str, &str)]| {
        index([files_of("must-gather", "out/image/"), files(more)].concat())
    };
    let strays = with(&[
        ("out/timestamp", "2024-03-05 10:29:00 +0000 UTC\n"),
        ("out/image/ceph/debug.log", &log),
        ("out/plugin/commands/nodes", table),
        ("out/plugin/pod.yaml", manifest),
        ("out/image/insights-data/config/node/old.json", "{\"metadata\":{\"name\":\"old\"}}"),
    ]);
    assert_eq!((objects(&strays), logs(&strays)), (objects(&clean), logs(&clean)));
    assert_eq!(strays.bundle.layouts, clean.bundle.layouts);
    assert_eq!(strays.bundle.problems[0].path, "out/image/ceph/debug.log");
    let another_day = log.replace("2024-03-05", "2024-03-04");
    let attached =
        with(&[("out/image/controller.log", &another_day), ("notes/tables.txt", &tables)]);
    assert_eq!(attached.logs.len(), clean.logs.len() + 1);
    assert_eq!(named(&attached, "ClusterOperator", "ingress").provenance, Provenance::Table);
    assert_eq!(conditions(named(&attached, "Node", "larch-worker-0")), "Ready=Unknown");
}

#[test]
fn a_directory_inside_a_gather_keeps_its_paths() {
    let pod = format!("namespaces/{KCM}/pods/kube-controller-manager-larch-master-0");
    for part in ["namespaces", &format!("namespaces/{KCM}"), &pod] {
        let index = index_of(&format!("must-gather/{part}"));
        let [log] = &index.logs[..] else { panic!("{part}") };
        assert!(log.path.starts_with(&pod) && log.instance() == Some(Instance::Current), "{part}");
    }
    assert_eq!(
        logs(&index_of("must-gather/host_service_logs/masters")),
        ["kubelet@larch-master-0"]
    );
    let packed_alone =
        index(files_of(&format!("must-gather/namespaces/{KCM}"), &format!("{KCM}/")));
    assert_eq!(packed_alone.logs[0].pod().map(|(namespace, _)| namespace), Some(KCM));
    assert_eq!(packed_alone.objects.of("Pod").len(), 1);
}

#[test]
fn a_yaml_limit_makes_the_input_incomplete_and_bad_yaml_does_not() {
    let with = |text: &str| {
        index(
            [files_of("must-gather", ""), files(&[("namespaces/a/core/events.yaml", text)])]
                .concat(),
        )
        .bundle
    };
    let deep = with(&format!("items:\n- message: {}", "[".repeat(300)));
    assert!(!deep.complete && deep.problems[0].message.contains("YAML depth limit"), "{deep:?}");
    let bad = with("items:\n- message: 'open\n");
    assert!(bad.complete && bad.problems.len() == 1);
}

#[test]
fn two_clusters_are_refused_in_one_input_or_two() {
    let version = |root: &str, id: &str| {
        let path = format!(
            "{root}/cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml"
        );
        files(&[(
            &path,
            &format!(
                "kind: ClusterVersion\nmetadata:\n  name: version\nspec:\n  clusterID: {id}\n"
            ),
        )])
    };
    let together = [Input::Memory([version("a", "id-1"), version("b", "id-2")].concat())];
    let apart = [Input::Memory(version("a", "id-1")), Input::Memory(version("a", "id-2"))];
    for inputs in [&together[..], &apart] {
        let error = try_index(inputs).unwrap_err().to_string();
        assert!(["id-1", "id-2", "compare"].iter().all(|part| error.contains(part)), "{error}");
    }
    assert_eq!(objects(&index([version("a", "id-1"), version("b", "id-1")].concat())).len(), 1);
}
