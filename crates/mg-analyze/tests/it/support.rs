//! Runs the real binary.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use mg_analyze::{Diagnosis, Finding, Severity, State};

/// Paths and contents.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

/// The command, with nothing from the caller's terminal.
pub(crate) fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mg-analyze"));
    for variable in ["COLUMNS", "MG_FROM", "CLICOLOR_FORCE", "NO_COLOR"] {
        command.env_remove(variable);
    }
    command
}

/// A path from the repository's root.
pub(crate) fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub(crate) fn testdata(path: &str) -> PathBuf {
    repository("testdata").join(path)
}

/// A file of the corpus. Tests that call this are ignored unless asked for.
pub(crate) fn corpus(name: &str) -> PathBuf {
    let directory =
        std::env::var_os("MG_CORPUS").expect("MG_CORPUS must name the corpus directory");
    let path = Path::new(&directory).join(name);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

/// Standard output of a run that must succeed.
pub(crate) fn stdout<S: AsRef<OsStr>>(args: impl IntoIterator<Item = S>) -> String {
    String::from_utf8(command().args(args).assert().success().get_output().stdout.clone()).unwrap()
}

/// The one line on standard error of a run that must exit with 2.
pub(crate) fn refusal<S: AsRef<OsStr>>(args: impl IntoIterator<Item = S>) -> String {
    let message =
        String::from_utf8(command().args(args).assert().code(2).get_output().stderr.clone())
            .unwrap();
    assert_eq!(message.lines().count(), 1, "{message}");
    message
}

/// The JSON report for these inputs and flags.
pub(crate) fn diagnose<S: AsRef<OsStr>>(args: impl IntoIterator<Item = S>) -> Diagnosis {
    let output = command().args(args).args(["--format", "json"]).assert().success();
    serde_json::from_slice(&output.get_output().stdout).unwrap()
}

/// The active warnings and criticals.
pub(crate) fn faults(diagnosis: &Diagnosis) -> Vec<&Finding> {
    diagnosis
        .findings
        .iter()
        .filter(|f| f.state == State::Active && f.severity > Severity::Info)
        .collect()
}

/// The highest-ranked finding of a rule.
pub(crate) fn finding<'d>(diagnosis: &'d Diagnosis, rule: &str) -> &'d Finding {
    let found = diagnosis.findings.iter().find(|finding| finding.rule == rule);
    found.unwrap_or_else(|| panic!("no {rule} among\n{}", outline(diagnosis)))
}

/// Whether `cause` led to `effect`, directly or not.
pub(crate) fn led_to(diagnosis: &Diagnosis, cause: &Finding, effect: &Finding) -> bool {
    let mut causes = effect.caused_by.iter().filter_map(|id| diagnosis.finding(id));
    causes.any(|direct| direct.id == cause.id || led_to(diagnosis, cause, direct))
}

/// The findings, a line each, for a failure's message.
pub(crate) fn outline(diagnosis: &Diagnosis) -> String {
    let line = |f: &Finding| {
        format!(
            "{} {:?} {:?} {} <- {:?}: {} {:?}\n",
            f.id,
            f.state,
            f.severity,
            f.rule,
            f.caused_by,
            f.title,
            Vec::from_iter(f.rivals.iter().map(|rival| (&rival.finding, &rival.reason)))
        )
    };
    diagnosis.findings.iter().map(line).collect()
}
