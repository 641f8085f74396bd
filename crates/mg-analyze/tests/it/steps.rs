//! A finding's next steps, run as they are printed.
#![cfg(unix)]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use mg_analyze::{Analyzer, Input, Options, RunsOn, Step};
use regex::Regex;

use crate::staged::LIBRARY;
use crate::support::{corpus, diagnose, finding, testdata};

/// Runs a command in a shell that finds the built program.
fn shell(command: &str) -> Output {
    let programs = Path::new(env!("CARGO_BIN_EXE_mg-analyze")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    Command::new("sh")
        .args(["-c", command])
        .env("PATH", path)
        .env_remove("MG_FROM")
        .output()
        .unwrap()
}

fn archive_commands<'a>(steps: impl Iterator<Item = &'a Step>) -> BTreeSet<&'a str> {
    steps.filter(|step| step.runs_on == RunsOn::Archive).map(|step| &*step.command).collect()
}

/// What is wrong with each command that fails, says nothing or has a blank to fill.
fn failures(commands: &BTreeSet<&str>) -> Vec<String> {
    let placeholder =
        Regex::new(r"<\w+>|\{[a-z_]+[|}]|[ =/](NAME|NAMESPACE|INPUT|KIND)( |$)").unwrap();
    let failure = |command: &&str| {
        let Output { status, stdout, stderr } = shell(command);
        let notes = String::from_utf8_lossy(&stderr);
        let is_answer = !stdout.is_empty() || !notes.is_empty() && !notes.contains("not collected");
        let works = command.starts_with("mg-analyze ") && status.success() && is_answer;
        (!works || placeholder.is_match(command)).then(|| format!("{command}\n  {notes}"))
    };
    commands.iter().filter_map(failure).collect()
}

fn write(directory: &Path, files: &[(String, Vec<u8>)]) {
    for (path, bytes) in files {
        let path = directory.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

#[test]
fn every_archive_step_of_every_rule_runs_on_its_firing_cases() {
    let analyzer = Analyzer::new(&Options::default()).unwrap();
    let (mut wrong, mut tried) = (Vec::new(), BTreeSet::new());
    for rule in LIBRARY.rules.iter().map(|rule| &rule.file.id) {
        for case in
            mg_rule_files::stage(&LIBRARY, rule, "2025-03-05T12:00:00Z".parse().unwrap()).unwrap()
        {
            let scratch = tempfile::tempdir().unwrap();
            let directory = scratch.path().join("Bob's gather");
            write(&directory, &case.files);
            let diagnosis = analyzer.analyze(&[Input::path(&directory)]).unwrap();
            let own = diagnosis.findings.iter().filter(|finding| finding.rule == *rule);
            let mut commands = archive_commands(own.flat_map(|finding| &finding.steps));
            // Most cases of a rule differ only in their wording.
            let members: Vec<String> = case.files.iter().map(|(path, _)| path.clone()).collect();
            let folder = scratch.path().to_str().unwrap();
            commands.retain(|own| tried.insert((rule, members.clone(), own.replace(folder, ""))));
            wrong.extend(failures(&commands).iter().map(|failure| format!("{rule}: {failure}")));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(tried.len() >= 100, "only {} steps run on the archive", tried.len());
}

fn assert_steps_run_on(input: &Path) {
    let diagnosis = diagnose([input]);
    let commands = archive_commands(diagnosis.findings.iter().flat_map(|finding| &finding.steps));
    assert!(!commands.is_empty(), "{} has no step for the archive", input.display());
    assert_eq!(failures(&commands), [""; 0]);
}

#[test]
fn the_archive_steps_of_recordings_run() {
    for name in ["cases/starved-master.tar.gz", "lab/csr-pending.tar.gz", "lab/etcd-stall.tar.gz"] {
        assert_steps_run_on(&testdata(name));
    }
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn the_archive_steps_of_a_real_gather_run() {
    assert_steps_run_on(&corpus("gcp-4.18.tar.gz"));
}

/// The steps of a rule that finds `failed UNIT` in a kubelet's journal, beside one pod and the proxy.
fn steps_of(next_steps: &[&str], unit: &str) -> Vec<Step> {
    let rule = serde_json::json!({
        "id": "mine", "severity": "warning", "title": "It failed", "component": "Unknown",
        "match": {"in": ["kubelet"], "any": ["failed <unit...>"]}, "explanation": "It failed.",
        "next_steps": next_steps,
    });
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop}, status: {phase: Failed}}";
    let proxy = "{apiVersion: config.openshift.io/v1, kind: Proxy, metadata: {name: cluster}, status: {noProxy: .svc}}";
    let files = [
        ("mine.yaml", serde_yaml::to_string(&rule).unwrap()),
        (
            "in/host_service_logs/masters/kubelet_service.log",
            format!("Mar 05 11:59:59.000000 m0 kubelet[1]: failed {unit}\n"),
        ),
        ("in/namespaces/shop/pods/web/web.yaml", pod.to_owned()),
        ("in/cluster-scoped-resources/config.openshift.io/proxies/cluster.yaml", proxy.to_owned()),
    ];
    let scratch = tempfile::tempdir().unwrap();
    write(scratch.path(), &files.map(|(path, text)| (path.to_owned(), text.into_bytes())));
    let mut call = crate::support::command();
    let report = call
        .current_dir(&scratch)
        .args(["in", "--rules", "mine.yaml", "-f", "json"])
        .assert()
        .success();
    finding(&serde_json::from_slice(&report.get_output().stdout).unwrap(), "mine").steps.clone()
}

#[test]
fn a_step_is_for_the_archive_only_if_the_input_can_answer_it() {
    let cases = [
        ("Read: `oc describe pod -n shop web`", "mg-analyze describe pod web -n shop --from in"),
        ("Read: `oc describe pod -n shop gone`", "oc describe pod -n shop gone"),
        ("Read: `oc logs -n shop web`", "oc logs -n shop web"),
        ("On the cluster, look: `oc get pods -n shop`", "oc get pods -n shop"),
        ("Watch: `oc get pods -n shop --watch`", "oc get pods -n shop --watch"),
        (
            "List: `oc get pods,routes -A | grep -v Running`",
            "mg-analyze get pods -A --grep-not Running --from in",
        ),
        (
            "Read: `ssh core@{node} journalctl -b -u kubelet -n 9`",
            "mg-analyze logs node/m0 -u kubelet --tail 9 --from in",
        ),
        ("Read: `ssh core@{node} journalctl -u crio`", "ssh core@m0 journalctl -u crio"),
        ("Compare: `mg-analyze timeline INPUT`", "mg-analyze timeline --from in"),
        ("Read: `oc logs {pod}`", "oc logs POD"),
        ("List: `mg-analyze gaps --gap 1m --from INPUT`", "mg-analyze gaps --gap 1m --from in"),
        ("Raise `podPidsLimit`.", ""),
    ];
    let steps = steps_of(&cases.map(|case| case.0), "x");
    assert_eq!(Vec::from_iter(steps.iter().map(|step| &*step.command)), cases.map(|case| case.1));
    for step in steps {
        assert_eq!(
            step.runs_on == RunsOn::Archive,
            step.command.starts_with("mg-analyze"),
            "{step:?}"
        );
    }
}

#[test]
fn a_step_says_what_its_command_would_show() {
    let steps = [
        "Check: `oc get pods -n shop`",
        "Read: `oc get proxy cluster -o jsonpath='{.status.noProxy}'`",
    ];
    let texts: Vec<String> = steps_of(&steps, "x").into_iter().map(|step| step.text).collect();
    assert_eq!(texts[0], "Check. In this input, the one collected pod is reported failing: web");
    assert_eq!(texts[1], "Read. In this input, status.noProxy is .svc");
}

#[test]
fn no_shell_runs_text_from_the_input() {
    let hostile = r#"a b;echo "ran" $(echo ran) 'c'\"#;
    let steps = [
        "Here: `printf %s {unit}`",
        "In quotes: `printf %s ''\"{unit}\"`",
        "There: `ssh core@{node} printf %s {unit}`",
        "In a script: `ssh core@{node} 'true; printf %s {unit}'`",
        "Back here: `ssh core@{node} true | printf %s {unit}`",
        "In a third shell: `ssh core@{node} \"sh -c 'printf %s {unit}'\"`",
    ];
    // What `ssh` does: it joins its arguments, and has another shell read them.
    let ssh = r#"ssh() { shift; sh -c "$*"; }"#;
    let steps = steps_of(&steps, hostile);
    assert_eq!(steps.len(), 6);
    for Step { command, .. } in steps {
        let printed = shell(&format!("{ssh}; {command}")).stdout;
        assert_eq!(String::from_utf8_lossy(&printed), hostile, "{command}");
    }
}
