//! Report files, secrets and redaction.

mod coverage;
mod privacy;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::support::{command, refusal, stdout, testdata};

const EXTENSIONS: [&str; 6] = ["txt", "md", "jira", "html", "json", "xml"];

const RULE: &str = r#"
id: store-unreadable
severity: critical
title: "The store cannot be opened: {error}"
component: Unknown
match:
  in: [logs]
  any: ["cannot open the store: <error>"]
group_by: [error]
explanation: The store said {error}.
next_steps: ["Look up `{error}`."]
tests:
  fires: [{log: openshift-demo/widget, text: "cannot open the store: locked"}]
  quiet: [{log: openshift-demo/widget, text: "opened the store"}]
"#;

/// The arguments for a log in which `text` is evidence, a capture, context and an unexplained error.
pub(crate) fn planted(directory: &Path, text: &str) -> Vec<PathBuf> {
    let mut log = String::new();
    for minute in 10..30 {
        let lines = [("I", "about to try"), ("E", "cannot open the store:"), ("E", "nobody knows")];
        for (second, (level, message)) in lines.iter().enumerate() {
            let time = format!("10:{minute}:0{second}.000000");
            log += &format!(
                "2024-03-05T{time}Z {level}0305 {time}       1 store.go:41] {message} {text}\n"
            );
        }
    }
    let [log_file, rule_file] =
        ["widget.log", "store-unreadable.yaml"].map(|name| directory.join(name));
    fs::write(&log_file, log).unwrap();
    fs::write(&rule_file, RULE).unwrap();
    vec![log_file, "--rules".into(), rule_file]
}

/// The file of each format from one run, in the order of `EXTENSIONS`.
fn every_format(args: &[PathBuf]) -> [String; 6] {
    let out = TempDir::new().unwrap();
    let files = EXTENSIONS.map(|extension| out.path().join("report").with_extension(extension));
    let outputs = files.iter().flat_map(|file| [Path::new("-o"), file]);
    command().args(args).args(outputs).assert().success();
    assert_eq!(fs::read_dir(&out).unwrap().count(), files.len());
    files.map(|file| fs::read_to_string(file).unwrap())
}

fn assert_saved_report_renders_as_its_archive(archive: PathBuf) {
    let directory = TempDir::new().unwrap();
    let saved = directory.path().join("saved.json");
    stdout([&archive, Path::new("-o"), &saved]);
    for flag in ["--quiet", "--redact"] {
        let [first, again] =
            [&archive, &saved].map(|input| every_format(&[input.clone(), flag.into()]));
        for (at, extension) in EXTENSIONS.iter().enumerate() {
            assert!(first[at] == again[at], "{extension} differs with {flag}");
        }
    }
}

#[test]
fn each_file_holds_what_its_format_prints() {
    let archive = testdata("lab/host-stall.tar.gz");
    let formats = ["text", "markdown", "jira", "html", "json", "junit"];
    for (file, format) in every_format(std::slice::from_ref(&archive)).iter().zip(formats) {
        assert!(file.contains("cedar-cp-0") && file.contains("host-stalled"), "{format}");
        assert!(*file == stdout([archive.to_str().unwrap(), "-f", format]), "{format}");
    }
}

#[test]
fn a_saved_report_renders_as_its_archive() {
    assert_saved_report_renders_as_its_archive(testdata("lab/host-stall.tar.gz"));
}

#[test]
fn no_planted_secret_reaches_any_format() {
    // Each holds `Zq9`, which nothing else in a report does.
    let secrets = [
        "Authorization: Bearer 0paqueZq9t0ken",
        "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiZq9In0.c2lnZq9",
        "sha256~Zq9vYmFyLWJhel9xdXV4",
        r#"with user: \"kubeadmin\", and password: \"aZq9e-fGh4j-Km5np-Qr6st\""#,
        r#"{"auths":{"quay.io":{"auth":"dXNlcjpZq9NzMQ=="}}}"#,
        "http://bob:hunterZq9@proxy.example:3128",
        "password=hunterZq9",
        "aws_secret_access_key = wJa1rZq9nFEmI/K7MdENG/bPxRfiCYzXAmPLeKEy",
        "azure_client_secret: abc8Q~Zq9ghijklmnopqrstuvwxyz0123456789",
        r"-----BEGIN PRIVATE KEY-----\nMIIEvZq9\n-----END PRIVATE KEY-----",
        "q7Zk2LmP0xVb9TnR4sYw+Hd8GfJZq9eU6oKi/3NtBvXz5MhQyWr7DgLp2SaE0uCj",
    ];
    for secret in secrets {
        let directory = TempDir::new().unwrap();
        let mut args = planted(directory.path(), secret);
        args.push("--all".into());
        for (report, extension) in every_format(&args).iter().zip(EXTENSIONS) {
            assert!(
                report.contains("store-unreadable") && report.contains("masked"),
                "{secret} in {extension}"
            );
            assert!(!report.contains("Zq9"), "{secret} in {extension}");
        }
    }
}

#[test]
fn a_bad_output_is_refused_before_the_input_is_read() {
    let directory = TempDir::new().unwrap();
    let path = |name: &str| directory.path().join(name).to_str().unwrap().to_owned();
    fs::create_dir(path("folder.md")).unwrap();
    let cases = [
        ("report.pdf", "names no format"),
        ("report", "names no format"),
        ("absent/report.md", "cannot write"),
        ("folder.md", "is a directory"),
    ];
    for (name, reason) in cases {
        let message = refusal([&path("no-such-input"), "-o", &path("good.md"), "-o", &path(name)]);
        assert!(message.contains(reason) && message.contains(name), "{message}");
    }
    // Nor does a failed analysis leave anything behind.
    refusal([&path("no-such-input"), "-o", &path("good.md")]);
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
}

#[test]
fn an_input_is_never_replaced() {
    let directory = TempDir::new().unwrap();
    let input = directory.path().join("nodes.json");
    let original = fs::read(testdata("inputs/nodes.json")).unwrap();
    fs::write(&input, &original).unwrap();
    let mut aliases = vec![input.clone(), directory.path().join(".").join("nodes.json")];
    #[cfg(unix)]
    {
        aliases.push(directory.path().join("link.json"));
        std::os::unix::fs::symlink(&input, &aliases[2]).unwrap();
    }
    for alias in aliases.drain(..) {
        assert!(refusal([&input, Path::new("-o"), &alias]).contains("it is an input"));
        assert!(refusal([directory.path(), Path::new("-o"), &alias]).contains("file of the input"));
    }
    assert_eq!(fs::read(&input).unwrap(), original);
}

#[test]
fn an_old_report_is_replaced_only_by_a_whole_new_one() {
    let directory = TempDir::new().unwrap();
    let report = directory.path().join("bug.md");
    fs::write(&report, "old").unwrap();
    refusal([Path::new("no-such-input"), Path::new("-o"), &report]);
    assert_eq!(fs::read_to_string(&report).unwrap(), "old");
    stdout([&testdata("inputs/nodes.json"), Path::new("-o"), &report]);
    assert!(fs::read_to_string(&report).unwrap().starts_with("## "));
}

mod corpus {
    use super::*;
    use crate::support::{corpus, diagnose};

    const GATHERS: [&str; 3] = ["aws-4.8.tar.gz", "azure-4.8.tar.xz", "gcp-4.18.tar.gz"];

    #[test]
    #[ignore = "needs MG_CORPUS"]
    fn redaction_leaves_no_name_of_a_real_cluster() {
        for gather in GATHERS.map(corpus) {
            let plain = diagnose([&gather]);
            let nodes = &plain.inventory.nodes;
            assert!(nodes.len() == 6 && !plain.names.domains.is_empty());
            let names =
                nodes.iter().flat_map(|node| [node.name.split('.').next().unwrap(), &node.address]);
            let names = names.chain([&*plain.cluster.id, &plain.cluster.name]);
            let names: Vec<_> =
                names.chain(plain.names.domains.iter().map(String::as_str)).collect();
            let reports = every_format(&[gather, "--redact".into(), "--all".into()]);
            for (report, extension) in reports.iter().zip(EXTENSIONS) {
                assert!(report.contains(&plain.cluster.version), "{extension}");
                for name in &names {
                    assert!(!report.contains(name), "{name} is in the {extension} report");
                }
            }
        }
    }

    #[test]
    #[ignore = "needs MG_CORPUS"]
    fn masking_changes_no_word_of_a_real_diagnosis() {
        for gather in GATHERS.map(corpus) {
            for finding in diagnose([gather.as_os_str(), "--redact".as_ref()]).findings {
                let quotes = finding.evidence.iter().map(|evidence| &evidence.text);
                for text in quotes.chain([&finding.title, &finding.explanation]) {
                    assert!(!text.contains("[masked]"), "{text}");
                }
            }
        }
    }

    #[test]
    #[ignore = "needs MG_CORPUS"]
    fn reports_of_real_gathers_keep_to_their_sizes() {
        for gather in GATHERS.map(corpus) {
            let [text, markdown, jira, html, ..] = every_format(&[gather]);
            assert!(text.lines().count() <= 40);
            assert!(markdown.len() <= 65_535 && jira.len() <= 32_767 && html.len() <= 1_500_000);
        }
    }

    #[test]
    #[ignore = "needs MG_CORPUS"]
    fn a_saved_report_renders_as_its_real_gather() {
        assert_saved_report_renders_as_its_archive(corpus("gcp-4.18.tar.gz"));
    }
}
