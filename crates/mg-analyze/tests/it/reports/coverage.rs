//! What a report says of the evidence that it lacks or leaves out.

use std::fmt::Write;
use std::fs;

use mg_analyze::{Gap, GapClass};
use tempfile::TempDir;

use crate::support::{diagnose, stdout, testdata};

fn path(name: &str) -> String {
    testdata(name).display().to_string()
}

#[test]
fn a_paste_says_in_a_few_lines_what_it_lacks() {
    let report = stdout([&path("inputs/pod.log"), "--all"]);
    let (_, rest) = report.split_once("Not checked").unwrap();
    assert!(rest.contains("Nodes, Pods") && rest.lines().count() <= 6, "{report}");
}

#[test]
fn the_rules_of_other_platforms_do_not_count_as_unchecked() {
    let coverage = diagnose([path("cases/operator-never-admitted.tar.gz")]).coverage;
    assert!(coverage.not_applicable.iter().any(|it| it.rule == "baremetal-host-error"));
    let foreign = |rule: &str| ["aws", "gcp", "baremetal"].iter().any(|name| rule.contains(name));
    assert!(!coverage.not_checked.iter().any(|it| foreign(&it.rule)), "{coverage:?}");
}

#[test]
fn a_healthy_report_is_short_and_names_what_went_unread() {
    let report = stdout([path("lab/healthy-idle.tar.gz")]);
    assert!(report.contains("HEALTHY") && report.lines().count() <= 16, "{report}");
    let (verdict, unread) = report.split_once("Not checked").unwrap();
    assert!(verdict.contains("no cluster operators") && unread.contains("metrics"), "{report}");
}

#[test]
fn a_window_narrows_the_report_and_names_the_logs_that_begin_too_late() {
    let input = path("cases/starved-master.tar.gz");
    let diagnosis = diagnose([&input, "--since", "20:00", "--until", "21:30"]);
    let until = diagnosis.window.unwrap().until.unwrap();
    assert!(diagnosis.gaps.iter().all(|gap| gap.start <= until));
    assert!(diagnosis.timeline.iter().all(|entry| entry.time <= until));
    assert!(diagnosis.timeline.len() < diagnose([&input]).timeline.len());
    assert!(diagnosis.coverage.missing.iter().any(|it| it.what.starts_with("etcd log before 21:")));
}

#[test]
fn idle_gaps_beyond_two_thousand_are_counted_and_still_listed_on_request() {
    let (mut log, mut time) =
        (String::new(), "2024-03-01T00:00:00Z".parse::<jiff::Timestamp>().unwrap());
    for n in 0..=2100 {
        writeln!(log, "{time} {}", ["nothing to do", "all is well"][n as usize % 2]).unwrap();
        time += jiff::SignedDuration::from_secs(180 + n * 37 % 400);
    }
    let directory = TempDir::new().unwrap();
    let file = directory.path().join("quiet.log").display().to_string();
    fs::write(&file, log).unwrap();
    let every: Vec<Gap> =
        serde_json::from_str(&stdout(["gaps", &file, "--all", "-f", "json"])).unwrap();
    assert_eq!(every.iter().filter(|gap| gap.class == GapClass::Idle).count(), 2100);
    let diagnosis = diagnose([&file]);
    assert_eq!((diagnosis.gaps.len(), diagnosis.coverage.idle_gaps_left_out), (2000, 100));
    assert!(diagnosis.gaps.is_sorted_by_key(|gap| gap.start));
    assert!(stdout([&file]).contains("2,100 idle (the longest 2,000 are listed)"));
}
