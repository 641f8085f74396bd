//! Loose logs and documents, alone and mixed in one text.

use mg_index::{Input, Provenance};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index as Place, select};
use proptest::test_runner::RngSeed;

use crate::support::*;

const NODES: [&str; 2] = ["Node/larch-master-0", "Node/larch-worker-0"];

#[test]
fn a_log_is_known_by_its_content() {
    for name in ["pod.log", "pod-without-prefixes.log"] {
        assert_eq!(logs(&pasted(&text_of(name))), ["kube-controller-manager@"]);
    }
    assert_eq!(logs(&pasted(&text_of("journal.log"))), ["kubelet@larch-master-0"]);
}

#[test]
fn objects_are_read_however_they_are_framed() {
    let (yaml, json) = (text_of("nodes.yaml"), text_of("nodes.json"));
    let compact: String = json.lines().map(str::trim).collect();
    for text in [&yaml, &json, &compact] {
        for (before, after) in [
            ("", ""),
            ("My nodes:\n\n", ""),
            ("$ oc get nodes -o yaml\n", "\n$ "),
            ("{code}\n", "\n{code}\nThanks"),
        ] {
            let index = pasted(&format!("{before}{text}{after}"));
            assert_eq!(
                (objects(&index), index.logs.len()),
                (NODES.map(String::from).to_vec(), 0),
                "{before}{text}"
            );
            assert_eq!(index.bundle.problems, []);
        }
    }
}

#[test]
fn log_lines_inside_an_object_are_no_log() {
    let message: String =
        text_of("pod-without-prefixes.log").lines().map(|line| format!("    {line}\n")).collect();
    let index = pasted(&format!(
        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nstatus:\n  message: |\n{message}"
    ));
    assert_eq!((objects(&index), index.logs.len()), (vec!["Pod/a".to_owned()], 0));
}

#[test]
fn an_object_that_a_log_prints_is_no_object() {
    let index =
        pasted(&format!("I0305 10:20:07.482139 1 sync.go:7] applying:\n{}", text_of("nodes.yaml")));
    assert_eq!((index.objects.count(), index.logs.len()), (0, 1));
}

#[test]
fn one_text_may_hold_everything() {
    let parts = ["tables.txt", "pod.log", "nodes.yaml", "journal.log", "install-console.txt"];
    let text = parts.map(|name| format!("$ cat {name}\n{}", text_of(name))).concat();
    let index = pasted(&text);
    let mut found = logs(&index);
    found.sort();
    assert_eq!(found, ["installer@", "kube-controller-manager@", "kubelet@larch-master-0"]);
    let line = |number: usize| text.lines().nth(number - 1).unwrap();
    for log in &index.logs {
        let tail = log.stream.tail.iter().filter(|kept| !kept.text.starts_with(['E', 'F']));
        assert!(tail.clone().count() > 0);
        tail.for_each(|kept| {
            assert!(line(kept.number as usize).contains(kept.text.trim_start_matches("INFO")))
        });
    }
    let worker = named(&index, "Node", "larch-worker-0");
    assert_eq!(line(worker.get("metadata.name").line() as usize), "    name: larch-worker-0");
    assert_eq!(named(&index, "ClusterVersion", "version").provenance, Provenance::Table);
    assert_eq!(
        named(&index, "ClusterOperator", "image-registry").provenance,
        Provenance::InstallerLog
    );
    assert_eq!(index.bundle.problems, []);
}

#[test]
fn a_long_log_or_list_is_read_like_a_short_one() {
    let log = pasted(&text_of("pod.log").repeat(8000));
    assert_eq!(
        (&*log.logs[0].component, log.logs[0].stream.lines),
        ("kube-controller-manager", 32_000)
    );
    let padding = format!("    annotations:\n      note: {}\n    labels:", "x".repeat(3 << 20));
    let list =
        pasted(&format!("Nodes:\n\n{}", text_of("nodes.yaml").replace("    labels:", &padding)));
    assert_eq!(objects(&list), NODES);
}

#[test]
fn a_log_without_years_is_not_put_a_year_before_an_older_object() {
    let older = text_of("nodes.yaml").replace("2024-03-05", "2024-03-02");
    let index = index(files(&[("a.yaml", &older), ("b.log", &text_of("journal.log"))]));
    assert_eq!(index.gathered.unwrap().last.timestamp().to_string(), "2024-03-05T10:29:50.4001Z");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 800, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cut_and_corrupt_text_causes_no_panic(
        name in select(&["tables.txt", "install.log", "install-console.txt", "cluster-info-dump.txt", "nodes.yaml"][..]),
        cut: Place,
        flips in vec(any::<(Place, u8)>(), 0..20),
    ) {
        let mut bytes = text_of(name).into_bytes();
        for (at, byte) in flips {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(cut.index(bytes.len() + 1));
        // A panic in a member is caught, and listed as a problem.
        let outcome = try_index(&[Input::Memory(vec![("pasted.txt".to_owned(), bytes)])]);
        let said = outcome.map_or_else(|error| error.to_string(), |index| format!("{:?}", index.bundle.problems));
        prop_assert!(!said.contains("internal error"), "{}", said);
    }
}
