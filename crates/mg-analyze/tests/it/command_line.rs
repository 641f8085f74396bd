//! Flags, exit codes and bad input.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use mg_analyze::{Gap, GapClass, Verdict};

use crate::gather::Gather;
use crate::support::{command, diagnose, refusal, stdout, testdata};

fn sample(name: &str) -> String {
    testdata(&format!("{name}.tar.gz")).display().to_string()
}

#[test]
fn a_sick_cluster_exits_with_0_unless_fail_on_is_met() {
    let code = |name: &str, flags: &[&str]| {
        command().arg(sample(name)).args(flags).output().unwrap().status.code()
    };
    assert_eq!(code("lab/etcd-quota", &[]), Some(0));
    assert_eq!(code("lab/etcd-quota", &["--fail-on", "critical"]), Some(1));
    assert_eq!(code("lab/etcd-quota", &["--fail-on", "warning"]), Some(1));
    assert_eq!(
        code("lab/host-stall", &["--fail-on", "warning"]),
        Some(0),
        "history does not fail a job"
    );
    assert_eq!(code("lab/healthy-idle", &["--fail-on", "sometimes"]), Some(2));
}

#[test]
fn a_missing_empty_or_unrecognised_input_is_refused_in_one_line() {
    let scratch = tempfile::tempdir().unwrap();
    let path = |name: &str| scratch.path().join(name);
    fs::write(path("empty.tar.gz"), "").unwrap();
    fs::write(path("recipe.txt"), "Take two eggs.\nStir well.\n").unwrap();
    assert!(refusal([path("absent.tar.gz")]).contains("absent.tar.gz"));
    assert!(refusal([path("empty.tar.gz")]).contains("empty"));
    assert!(refusal([path("recipe.txt")]).contains("not a must-gather"));
}

#[test]
fn one_bad_member_harms_no_other() {
    let mut gather = Gather::read(&testdata("lab/node-silent.tar.gz"));
    gather.write("namespaces/default/core/events.yaml", "items:\n- {message: 'never closed\n");
    let diagnosis = gather.diagnose();
    assert_eq!(diagnosis.findings[0].rule, "kcm-node-status-unknown");
    assert_eq!(diagnosis.coverage.problems[0].path, "namespaces/default/core/events.yaml");
}

#[test]
fn an_archive_that_is_cut_short_is_never_healthy() {
    let whole = fs::read(sample("lab/healthy-idle")).unwrap();
    let run = command()
        .args(["-", "-f", "json"])
        .write_stdin(&whole[..whole.len() - 300])
        .assert()
        .success();
    let diagnosis: mg_analyze::Diagnosis =
        serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!((diagnosis.verdict, diagnosis.coverage.complete), (Verdict::Unknown, false));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut binary = Command::new(env!("CARGO_BIN_EXE_mg-analyze"));
    let mut child = binary
        .args([&sample("lab/etcd-stall"), "-f", "html"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let mut complaint = String::new();
    child.stderr.take().unwrap().read_to_string(&mut complaint).unwrap();
    assert_eq!((child.wait().unwrap().code(), &*complaint), (Some(0), ""));
}

#[test]
fn only_and_skip_take_globs_and_refuse_unknown_ids() {
    let quota = sample("lab/etcd-quota");
    let only = diagnose([&quota, "--only", "etcd-*"]);
    assert!(
        !only.findings.is_empty()
            && only.findings.iter().all(|finding| finding.rule.starts_with("etcd-"))
    );
    assert!(
        diagnose([&quota, "--skip", "etcd-*"])
            .findings
            .iter()
            .all(|finding| !finding.rule.starts_with("etcd-"))
    );
    assert_eq!(
        diagnose([&quota, "--only", "mco-*"]).verdict,
        Verdict::Unknown,
        "a few rules cannot prove health"
    );
    assert!(refusal([&quota, "--skip", "etcd-no-spcae"]).contains("did you mean `etcd-no-space`?"));
}

#[test]
fn gaps_lists_stalls_and_on_request_idle_silences() {
    let gaps = |flags: &[&str]| -> Vec<Gap> {
        let archive = sample("lab/host-stall");
        serde_json::from_str(&stdout(["gaps", &archive, "-f", "json"].iter().chain(flags))).unwrap()
    };
    let stalls = gaps(&[]);
    let host = stalls.iter().find(|gap| gap.source == "host").unwrap();
    assert_eq!(
        (&*host.node, host.seconds, host.class),
        ("cedar-cp-0.example.test", 212, GapClass::Stall)
    );
    assert!(host.reason.contains("other nodes kept logging"), "{}", host.reason);
    assert!(stalls.len() == 3 && stalls.iter().all(|gap| gap.evidence.len() > 2));
    assert!(gaps(&["--all", "--gap", "30s"]).len() > gaps(&["--all"]).len());
    assert!(gaps(&["--gap", "4m"]).is_empty() && gaps(&["--node", "cp-1"]).is_empty());
    assert!(
        stdout(["gaps", &sample("lab/host-stall")]).contains("all logs of cedar-cp-0.example.test")
    );
}

#[test]
fn times_can_be_given_in_several_ways() {
    let window = |since: &str| {
        diagnose([&sample("lab/host-stall"), "--since", since])
            .window
            .unwrap()
            .since
            .unwrap()
            .to_string()
    };
    for since in [
        "06:16",
        "6:16",
        "06:16:00",
        "2026-12-25T06:16:00Z",
        "2026-12-25 06:16",
        "2026-12-25T07:16:00+01:00",
    ] {
        assert_eq!(window(since), "2026-12-25T06:16:00Z", "{since}");
    }
    for impossible in ["2026-02-31", "2026-02-29T06:16:00Z", "24:30", "10"] {
        command().args([&sample("lab/host-stall"), "--since", impossible]).assert().code(2);
    }
    assert_eq!(window("23:00"), "2026-12-24T23:00:00Z");
    assert!(window("5m").starts_with("2026-12-25T06:16:0"));
    assert!(
        refusal([&sample("lab/host-stall"), "--since", "06:20", "--until", "06:10"])
            .contains("is after the end")
    );
}

#[test]
fn help_leads_with_examples_and_every_shell_has_completions() {
    assert!(stdout(["--help"]).starts_with("Examples:"));
    assert!(stdout([sample("lab/healthy-idle")]).contains(stdout(["--version"]).trim()));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(stdout(["completions", shell]).contains("fail-on"), "{shell}");
    }
    assert!(stdout(["man"]).contains(".TH mg-analyze 1"));
}

#[test]
fn colour_and_width_follow_the_environment() {
    let report = |variables: &[(&str, &str)]| {
        let output = command()
            .arg(sample("lab/node-silent"))
            .envs(variables.iter().copied())
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(report(&[("CLICOLOR_FORCE", "1")]).contains('\x1b'));
    assert!(!report(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\x1b'));
    assert!(
        report(&[("COLUMNS", "60")])
            .lines()
            .all(|line| line.chars().count() <= 60 || line.contains(['/', '`']))
    );
}
