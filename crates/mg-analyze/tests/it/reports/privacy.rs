//! No secret, and with `--redact` no name, in anything that the command prints.

use std::fs;
use std::path::PathBuf;

use mg_analyze::Diagnosis;
use mg_diagnosis::secret_examples;
use serde_json::json;
use tempfile::TempDir;

use super::{every_format, planted};
use crate::support::{corpus, diagnose, stdout, testdata};

/// Everything that can be printed of a saved report, in each of whose texts `text` stands.
fn every_output(text: &str, flags: &[&str]) -> Vec<String> {
    let mut diagnosis = diagnose([testdata("cases/starved-master.tar.gz")]);
    diagnosis.findings.truncate(1);
    diagnosis.gaps.truncate(2);
    diagnosis.timeline.truncate(2);
    diagnosis.findings[0].title = text.to_owned();
    diagnosis.findings[0].evidence[0].text = text.to_owned();
    diagnosis.gaps.iter_mut().for_each(|gap| gap.reason = text.to_owned());
    diagnosis.timeline.iter_mut().for_each(|entry| entry.text = text.to_owned());
    let (cluster, names) = Default::default();
    let diagnosis = Diagnosis { summary: text.to_owned(), cluster, names, ..diagnosis };
    let directory = TempDir::new().unwrap();
    let saved = directory.path().join("saved.json").display().to_string();
    fs::write(&saved, serde_json::to_vec(&diagnosis).unwrap()).unwrap();

    let args: Vec<_> = [&*saved, "--all"].iter().chain(flags).map(PathBuf::from).collect();
    let mut outputs = every_format(&args).to_vec();
    for command in [&["gaps", "--all"][..], &["timeline"], &["compare", &saved]] {
        for format in ["text", "json"] {
            outputs.push(stdout([command, &[&saved, "-f", format], flags].concat()));
        }
    }
    for format in ["text", "json"] {
        outputs.push(stdout([&["why", "F1", "--from", &saved, "-f", format], flags].concat()));
    }
    outputs
}

/// An example without its marks, and with `Zq9` in the credentials that may be anything.
fn traceable(example: &str) -> String {
    example.replace("hunter2", "huntZq9").replace("a1B2c3", "Zq9Bc3").replace(['«', '»', '·'], "")
}

#[test]
fn no_secret_of_a_saved_report_reaches_any_output() {
    // A private key that is cut short would mask all that follows it.
    let examples = secret_examples().filter(|example| !example.contains("PRIVATE KEY"));
    let text = examples.map(traceable).collect::<Vec<_>>().join("\n");
    assert!(text.matches("Zq9").count() > 50);
    for output in every_output(&text, &[]) {
        assert!(output.contains("masked") && !output.contains("Zq9"), "{output}");
    }
}

#[test]
fn no_secret_in_a_log_reaches_any_format() {
    let lines = secret_examples()
        .map(traceable)
        .filter(|line| line.contains("Zq9") && !line.contains('\n'));
    // A few to a line, so that none is cut off.
    for lines in lines.collect::<Vec<_>>().chunks(6) {
        let directory = TempDir::new().unwrap();
        let mut args = planted(directory.path(), &lines.join(" ; "));
        args.push("--all".into());
        for report in every_format(&args) {
            assert!(report.contains("masked") && !report.contains("Zq9"), "{report}");
        }
    }
}

#[test]
fn a_variables_value_on_the_line_below_its_name_is_masked() {
    let directory = TempDir::new().unwrap();
    let args = planted(directory.path(), "env\n- name: DB_PASSWORD\n  value: huntZq9");
    let reports = every_format(&args);
    assert!(reports.iter().all(|report| !report.contains("Zq9")), "{reports:?}");
    assert!(reports.iter().any(|report| report.contains("value: [masked]")));
}

const NAMES: &str = r#"node "zq9-a" zq9b-x7k2p-master-0 VC.ZQ9C.COM db.zq9d.pl a.zq9e.co.in conversion 10.99.9.9
    cn=zq9f,dc=zq9g,dc=com account 999999999999 quay.io/zq9h/app /home/zq9i/x Zq9xK2mPv7RtL4wYb8Nc3Hs6"#;

fn assert_private(output: &str) {
    let lower = output.to_lowercase();
    assert!(!["zq9", "10.99", "9999999"].iter().any(|it| lower.contains(it)), "{output}");
}

#[test]
fn no_private_name_reaches_any_redacted_output() {
    for output in every_output(NAMES, &["--redact"]) {
        assert!(output.contains("HOST"), "{output}");
        assert_private(&output);
    }
}

#[test]
fn no_secret_or_name_reaches_a_redacted_view() {
    let secrets = secret_examples().map(traceable).filter(|line| line.contains("Zq9"));
    let text = format!("{NAMES}\n{}", secrets.collect::<Vec<_>>().join("\n"));
    let blocked =
        json!({"conditions": [{"type": "Upgradeable", "status": "False", "message": text}]});
    let unit = json!({"config": {"systemd": {"units": [{"name": "a.service", "contents": text}]}}});
    let objects = json!({"apiVersion": "v1", "kind": "List", "items": [
        {"apiVersion": "config.openshift.io/v1", "kind": "ClusterVersion", "metadata": {"name": "version"}, "status": blocked},
        {"apiVersion": "config.openshift.io/v1", "kind": "ClusterOperator", "metadata": {"name": "dns"}, "status": blocked},
        {"apiVersion": "machineconfiguration.openshift.io/v1", "kind": "MachineConfig", "metadata": {"name": "a"}, "spec": unit},
    ]});
    let directory = TempDir::with_prefix("customer-zq9").unwrap();
    let file = directory.path().join("objects.yaml").display().to_string();
    fs::write(&file, serde_yaml::to_string(&objects).unwrap()).unwrap();
    for view in [&["upgrade"][..], &["machineconfig", "show", "a", "a.service"]] {
        for format in ["text", "json"] {
            let output = stdout([view, &["--from", &file, "--redact", "-f", format]].concat());
            assert!(output.contains("HOST_"), "{output}");
            assert_private(&output);
        }
    }
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn no_name_of_a_real_cluster_reaches_a_redacted_view() {
    let gather = corpus("gcp-4.18.tar.gz").display().to_string();
    for view in [&["upgrade"][..], &["certs"], &["etcd"]] {
        let output = stdout([view, &["--from", &gather, "--redact", "-f", "json"]].concat());
        assert!(!output.contains("f6035") && !output.contains("10.0.0."), "{output}");
    }
}

#[test]
fn the_folders_of_an_input_are_redacted() {
    let directory = TempDir::new().unwrap();
    let folder = directory.path().join("customer-zq9");
    fs::create_dir(&folder).unwrap();
    let mut args = planted(&folder, "locked");
    assert!(every_format(&args)[0].contains("customer-zq9"));
    args.push("--redact".into());
    let log = args[0].to_str().unwrap();
    let comparison = stdout(["compare", log, log, "--redact"]);
    for report in every_format(&args).iter().chain([&comparison]) {
        assert!(!report.contains("zq9") && report.contains("/widget.log"), "{report}");
    }
}

#[test]
fn a_paste_and_a_lone_log_lose_the_names_of_their_nodes() {
    for input in ["pasted.txt", "kube-controller-manager.log"] {
        let input = testdata("cases/nodes-not-ready").join(input);
        let plain = diagnose([&input]);
        let node = &plain.findings[0].subjects[0].name;
        for report in every_format(&[input, "--redact".into(), "--all".into()]) {
            assert!(!report.contains(node.split('.').next().unwrap()), "{node} in {report}");
        }
    }
}
