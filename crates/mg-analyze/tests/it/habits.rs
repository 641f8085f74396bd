//! What all commands have in common.

use std::fs;

use crate::support::{command, diagnose, refusal, stdout, testdata};

fn quota() -> String {
    testdata("lab/etcd-quota.tar.gz").display().to_string()
}

#[test]
fn an_argument_from_and_the_variable_name_the_same_input() {
    for name in ["gaps", "timeline", "-q"] {
        let expected = stdout([name, &quota()]);
        assert_eq!(stdout([name, "--from", &quota()]), expected);
        command().env("MG_FROM", quota()).arg(name).assert().success().stdout(expected.clone());
        command()
            .env("MG_FROM", "elsewhere")
            .args([name, &quota()])
            .assert()
            .success()
            .stdout(expected);
        assert!(refusal([name]).contains("set MG_FROM"));
    }
}

#[test]
fn a_mistyped_command_gets_the_nearest_right_one() {
    for (typed, meant) in [("descibe", "describe"), ("log", "logs"), ("timelnie", "timeline")] {
        assert!(
            refusal([typed, "pod", "-n", "shop"]).contains(&format!("did you mean `{meant}`?"))
        );
    }
    assert!(!refusal(["must-gather"]).contains("did you mean"));
}

#[test]
fn a_new_commands_name_is_an_input_if_that_path_exists_and_no_other_is_named() {
    let scratch = tempfile::tempdir().unwrap();
    for name in ["why", "describe", "upgrade", "etcd", "certs", "audit", "machineconfig"] {
        fs::copy(quota(), scratch.path().join(name)).unwrap();
        command().current_dir(&scratch).args([name, "--fail-on", "critical"]).assert().code(1);
    }
    let describe = ["describe", "nodes"];
    command().current_dir(&scratch).args(describe).args(["--from", "etcd"]).assert().success();
    command().current_dir(&scratch).args(describe).env("MG_FROM", "etcd").assert().success();
}

#[test]
fn one_finding_comes_with_its_chain_and_nothing_else() {
    let input = testdata("cases/starved-master.tar.gz").display().to_string();
    let whole = diagnose([&input]);
    let is_cause = |id: &String| whole.findings.iter().any(|other| other.caused_by.contains(id));
    let last =
        whole.findings.iter().find(|own| !own.caused_by.is_empty() && !is_cause(&own.id)).unwrap();
    let chain = diagnose([&input, "--finding", &last.id.to_lowercase()]);
    assert_eq!(chain.finding(&last.id).unwrap().caused_by, last.caused_by);
    for own in &chain.findings {
        assert!(own.id == last.id || crate::support::led_to(&whole, own, last), "{}", own.id);
        assert!(own.caused_by.iter().all(|id| chain.finding(id).is_some()));
    }
    assert!(chain.findings.len() < whole.findings.len() && chain.gaps.is_empty());
    for format in ["text", "markdown", "jira", "html", "junit"] {
        assert!(
            stdout([&input, "--finding", &last.id, "-f", format]).contains(&last.rule),
            "{format}"
        );
    }
    assert!(refusal([&input, "--finding", "F99"]).contains("no finding `F99`"));
}
