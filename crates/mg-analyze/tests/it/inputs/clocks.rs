//! Clocks that disagree, and excerpts of a gather that lie beside it.

use jiff::{SignedDuration, Timestamp};
use mg_analyze::State;

use super::*;

const GATHERED: &str = "2024-03-05T12:00:00Z";
const REFUSED: &str =
    "error retrieving resource lock kube-system/kube-controller-manager: Unauthorized";

fn log_path(node: usize, container: &str) -> String {
    format!(
        "namespaces/openshift-kube-controller-manager/pods/kcm-{node}/{container}/{container}/logs/current.log"
    )
}

/// An hour of a log, on a clock that is `ahead` minutes wrong. Its first 20 minutes have errors.
fn log(ahead: i64, has_errors: bool) -> String {
    let end = GATHERED.parse::<Timestamp>().unwrap() + SignedDuration::from_mins(ahead);
    let line = |step: i64| {
        let time = end - SignedDuration::from_micros((400 - step) * 9_000_137);
        let (level, text) = if has_errors && step < 130 { ('E', REFUSED) } else { ('I', "synced") };
        format!("{time:.9} {level}{} 1 sync.go:7] {text}\n", time.strftime("%m%d %H:%M:%S%.6f"))
    };
    (0..400).map(line).collect()
}

/// Three nodes with clocks that are so many minutes ahead. The first had a fault that is long over.
fn gather(ahead: [i64; 3]) -> Files {
    let mut files = vec![file("timestamp", GATHERED)];
    for (node, ahead) in ahead.into_iter().enumerate() {
        let pod = format!(
            "{{kind: Pod, metadata: {{name: kcm-{node}, namespace: openshift-kube-controller-manager}}, \
             spec: {{nodeName: larch-{node}}}}}"
        );
        files.push(file(
            &format!("namespaces/openshift-kube-controller-manager/core/pods/{node}.yaml"),
            pod,
        ));
        files.push(file(&log_path(node, "kube-controller-manager"), log(ahead, node == 0)));
        files.push(file(&log_path(node, "proxy"), log(ahead, false)));
        files.push(file(&log_path(node, "syncer"), log(ahead, false)));
    }
    files
}

#[track_caller]
fn assert_over_and_said(diagnosis: &Diagnosis, words: &str) {
    assert_eq!(finding(diagnosis, "kcm-credentials-refused").state, State::Resolved);
    assert!(faults(diagnosis).is_empty(), "{}", outline(diagnosis));
    let problems = &diagnosis.coverage.problems;
    assert!(problems.iter().any(|problem| problem.message.contains(words)), "{problems:?}");
}

#[test]
fn a_node_whose_clock_is_ahead_is_a_finding_and_its_old_errors_stay_old() {
    let diagnosis = diagnose_files(&gather([90, 0, 0]));
    assert_eq!(finding(&diagnosis, "kcm-credentials-refused").state, State::Resolved);
    let titles: Vec<&str> = faults(&diagnosis).iter().map(|fault| &*fault.title).collect();
    assert_eq!(titles, ["The clock of larch-0 is about 1h29m ahead"]);
}

#[test]
fn a_timestamp_that_all_nodes_contradict_is_not_used() {
    let diagnosis = diagnose_files(&gather([90, 90, 90]));
    assert_over_and_said(&diagnosis, "was not used: it says 2024-03-05T12:00:00Z");
    assert!(diagnosis.cluster.gathered_at.unwrap().to_string().starts_with("2024-03-05T13:29"));
}

#[test]
fn one_log_that_outlasts_the_gather_is_moved_back() {
    let mut files = gather([0; 3]);
    files[2] = file(&log_path(0, "kube-controller-manager"), log(120, true));
    assert_over_and_said(&diagnose_files(&files), "moved back by 120 minutes");
}

#[test]
fn lines_that_were_cut_from_the_gather_are_not_judged_again() {
    let errors: String =
        log(0, true).split_inclusive('\n').filter(|line| line.contains(REFUSED)).collect();
    let files = [gather([0; 3]), vec![file("errors.txt", errors)]].concat();
    assert_over_and_said(&diagnose_files(&files), "its lines are from the bundle's own logs");
}
