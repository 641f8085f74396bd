//! Each kind of input, from the command line to its headline.

use mg_analyze::{Diagnosis, Verdict};

use super::*;

fn assert_names_the_silent_worker(diagnosis: &Diagnosis, input: &str) {
    let headline = faults(diagnosis).first().copied();
    let headline = headline.unwrap_or_else(|| panic!("{input}:\n{}", outline(diagnosis)));
    assert!(
        headline.subjects.iter().any(|subject| subject.name == "larch-worker-0"),
        "{input}:\n{}",
        outline(diagnosis)
    );
    assert!(
        diagnosis.coverage.complete && diagnosis.coverage.problems.is_empty(),
        "{input}: {:?}",
        diagnosis.coverage.problems
    );
}

#[test]
fn every_bundle_and_list_has_the_same_headline() {
    for name in [
        "must-gather",
        "gather-extra",
        "insights",
        "cluster-info-dump",
        "cluster-info-dump.txt",
        "nodes.yaml",
        "nodes.json",
    ] {
        let diagnosis = diagnose([fixture(name)]);
        assert_names_the_silent_worker(&diagnosis, name);
        assert_eq!(diagnosis.findings[0].rule, "kcm-node-status-unknown", "{name}");
    }
}

#[test]
fn a_lone_pod_log_names_the_node_with_or_without_prefixes() {
    for name in ["pod.log", "pod-without-prefixes.log"] {
        let diagnosis = diagnose([fixture(name)]);
        assert_names_the_silent_worker(&diagnosis, name);
        assert_eq!(diagnosis.findings[0].evidence[0].line, 2);
    }
}

#[test]
fn a_quiet_journal_is_not_healthy_in_any_form() {
    let text = fs::read_to_string(fixture("journal.log")).unwrap();
    for (start, end) in [("Mar 05 ", ""), ("2024-03-05T", "+0000"), ("Tue 2024-03-05 ", " UTC")] {
        for clock in [8, 15] {
            let line = |line: &str| format!("{start}{}{end}{}\n", &line[7..7 + clock], &line[22..]);
            let diagnosis =
                saved("saved", text.lines().map(line).collect::<String>().as_bytes(), diagnose);
            assert_eq!((diagnosis.verdict, diagnosis.coverage.log_lines), (Verdict::Unknown, 2));
        }
    }
}

#[test]
fn the_installers_last_run_is_judged() {
    for name in ["install.log", "install-console.txt"] {
        let diagnosis = diagnose([fixture(name)]);
        let said = serde_json::to_string(&diagnosis.findings).unwrap();
        let headline = serde_json::to_string(&diagnosis.findings[0]).unwrap();
        assert_eq!(diagnosis.verdict, Verdict::Failing, "{}", outline(&diagnosis));
        assert!(headline.contains("image-registry"), "{}", outline(&diagnosis));
        assert!(
            said.contains("is sealed by its owner")
                && !said.contains("pullSecret")
                && !said.contains("SSH client")
        );
    }
}

#[test]
fn an_installer_bundle_leads_to_the_service_that_fails() {
    let bundle =
        pack::gzip(&pack::tar(&files_in(&fixture("log-bundle"), "log-bundle-20240305102500/")));
    let diagnosis = saved("log-bundle-20240305102500.tar.gz", &bundle, diagnose);
    assert_eq!(diagnosis.verdict, Verdict::Failing, "{}", outline(&diagnosis));
    assert!(
        diagnosis.findings[0].evidence[0].path.contains("release-image"),
        "{}",
        outline(&diagnosis)
    );
}

#[test]
fn pasted_tables_name_what_is_wrong_and_claim_no_more() {
    let output = command()
        .args(["-", "--format", "json"])
        .pipe_stdin(fixture("tables.txt"))
        .unwrap()
        .assert()
        .success();
    let diagnosis: Diagnosis = serde_json::from_slice(&output.get_output().stdout).unwrap();
    let named: Vec<&str> =
        faults(&diagnosis).iter().flat_map(|f| &f.subjects).map(|s| &*s.name).collect();
    for name in ["larch-worker-0", "ingress"] {
        assert!(named.contains(&name), "{name}:\n{}", outline(&diagnosis));
    }
    assert!(
        !named.contains(&"dns") && !named.contains(&"larch-master-0"),
        "{}",
        outline(&diagnosis)
    );
    assert!(
        diagnosis
            .findings
            .iter()
            .all(|f| f.first_seen.is_none() && f.rule != "kcm-node-status-unknown")
    );
    assert_eq!(diagnosis.coverage.problems, []);
}

#[test]
fn attachments_are_read_through_their_archives_and_the_past_is_not() {
    let past = vec![file("config/node/gone.json", r#"{"metadata":{"name":"gone"}}"#)];
    let mut gather = files_in(&fixture("must-gather"), "must-gather.local.1/image/");
    gather.push(file(
        "must-gather.local.1/image/insights-data/insights-2024-03-01-080000.tar.gz",
        pack::gzip(&pack::tar(&past)),
    ));
    let attachments = vec![
        file("must-gather.tar.xz", pack::xz(&pack::tar(&gather))),
        file("screenshot.png", b"\x89PNG\r\n"),
    ];
    let diagnosis = saved("attachments.zip", &pack::zip(&attachments), diagnose);
    assert_names_the_silent_worker(&diagnosis, "attachments");
    assert_eq!(diagnosis.cluster.nodes.total, 2);
}

#[test]
fn a_part_of_a_gather_an_inspection_and_a_cleaned_gather_are_read() {
    assert_names_the_silent_worker(&diagnose([fixture("must-gather/namespaces")]), "namespaces");
    let mut fallback = files_in(&fixture("must-gather"), "must-gather.local.1/inspect.local.2/");
    fallback.retain(|(path, _)| !path.contains("host_service_logs"));
    let diagnosis = diagnose_files(&fallback);
    assert_eq!(faults(&diagnosis)[0].rule, "kcm-node-status-unknown");

    let clean =
        |text: &str| text.replace("larch-master-0", "ip-x-ipv4-0000000001-x.domain0000000001");
    let files = files_in(&fixture("must-gather"), "");
    let cleaned =
        files.iter().map(|(path, bytes)| file(&clean(path), clean(str::from_utf8(bytes).unwrap())));
    let watermark = file("watermark.txt", "2024-03-09 08:00:00.1 +0000 UTC\nv0.0.2\n");
    assert_names_the_silent_worker(
        &diagnose_files(&cleaned.chain([watermark]).collect()),
        "cleaned",
    );
}

#[test]
fn loose_evidence_together_is_one_finding() {
    let diagnosis = diagnose(["pod.log", "nodes.yaml", "journal.log"].map(fixture));
    assert_names_the_silent_worker(&diagnosis, "together");
    assert_eq!(
        diagnosis.findings.iter().filter(|f| f.rule == "kcm-node-status-unknown").count(),
        1
    );
}
