//! What the program wrote earlier, given again or left beside a gather.

use super::pack::{gzip, zip};
use super::*;

/// A directory that holds the sample gather.
fn unpacked_gather() -> TempDir {
    let directory = TempDir::new().unwrap();
    for (name, bytes) in files_in(&fixture("must-gather"), "") {
        let path = directory.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    directory
}

fn saved_report() -> String {
    stdout([fixture("must-gather").as_os_str(), "--format=json".as_ref()])
}

#[test]
fn a_saved_report_opens_however_it_was_sent() {
    let (json, expected) = (saved_report(), diagnose([fixture("must-gather")]));
    let marked = format!("\u{feff}{}", json.replace('\n', "\r\n"));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let zipped = zip(&vec![file("out/report.json", &json), file("out/report.html", "<html>")]);
    for bytes in [marked.into_bytes(), gzip(&utf16), utf16, zipped] {
        assert_eq!(saved("report", &bytes, diagnose), expected);
        let piped = command().args(["-", "--format=json"]).write_stdin(bytes).assert().success();
        assert_eq!(String::from_utf8_lossy(&piped.get_output().stdout), json);
    }
    let fenced = format!("The report:\n```json\n{json}```\n");
    assert_eq!(saved("report.md", fenced.as_bytes(), diagnose), expected);
    let two = zip(&vec![file("a.json", &json), file("b.json", &json)]);
    assert!(saved("two.zip", &two, refusal).contains("several saved reports"));
}

#[test]
fn the_json_of_why_is_no_evidence() {
    let gather = testdata("cases/starved-master.tar.gz").display().to_string();
    for about in ["F2", "co/ingress"] {
        let json = stdout(["why", about, "--from", &gather, "-f", "json"]);
        assert!(saved("why.json", json.as_bytes(), refusal).contains("is a report of mg-analyze"));
    }
}

#[test]
fn other_json_is_no_saved_report() {
    let schema = br#"{"schema": {"openAPIV3Schema": {}}}"#;
    assert!(!saved("schema.json", schema, refusal).contains("report"));
}

#[test]
fn text_without_a_known_encoding_is_refused_with_advice() {
    let log = fs::read_to_string(fixture("pod.log")).unwrap();
    let unmarked: Vec<u8> = log.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(saved("pod.log", &unmarked, refusal).contains("save it as UTF-8"));
}

#[test]
fn reports_and_searches_beside_a_gather_change_no_finding() {
    let directory = unpacked_gather();
    let here = directory.path().to_str().unwrap();
    let clean = diagnose([here]);
    let outputs = ["text", "markdown", "jira", "json"]
        .map(|format| (format, stdout([here, "--all", "--format", format])));
    let search = stdout(["grep", "--from", here, "-n", "[IEW][0-9]{4} "]);
    for (name, text) in outputs.iter().chain([&("search", search)]) {
        fs::write(directory.path().join(name), text).unwrap();
    }
    let again = diagnose([here]);
    assert_eq!((&again.findings, &again.gaps), (&clean.findings, &clean.gaps));
    let skipped =
        again.coverage.problems.iter().filter(|problem| problem.message.contains("was skipped"));
    let skipped: Vec<&str> = skipped.map(|problem| problem.path.as_str()).collect();
    assert_eq!(skipped, ["jira", "json", "markdown", "search", "text"]);
    assert!(refusal([directory.path().join("markdown")]).contains("is a report of mg-analyze"));
}

/// The limit on a file's size raises a signal in the middle of writing, as Ctrl-C may.
#[cfg(unix)]
#[test]
fn a_signal_while_writing_leaves_no_file() {
    use std::os::unix::process::ExitStatusExt;

    let directory = TempDir::new().unwrap();
    let status = std::process::Command::new("sh")
        .args([
            "-c",
            r#"ulimit -c 0; ulimit -f 1; exec "$0" "$1" -o report.html"#,
            env!("CARGO_BIN_EXE_mg-analyze"),
        ])
        .arg(fixture("pod.log"))
        .current_dir(&directory)
        .status()
        .unwrap();
    assert!(status.signal().is_some(), "{status}");
    assert_eq!(files_in(directory.path(), ""), []);
}
