//! `mg-analyze compare`

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{command, refusal, stdout, testdata};

fn compare(args: &[PathBuf]) -> Value {
    let run = command().args(["compare", "-f", "json"]).args(args).assert().success();
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

fn column(list: &Value, key: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn the_azure_cases_share_missing_workers_and_differ_in_cause() {
    let cases = ["starved-master", "operator-never-admitted", "slow-install"];
    let out = compare(&cases.map(|case| testdata(&format!("cases/{case}.tar.gz"))));
    let causes = ["host-stalled", "kcm-scc-none-usable", "machine-controller-late-start"];
    assert_eq!(column(&out["root_causes"], "rule"), causes);
    let shared = out["shared"].as_array().unwrap();
    assert!(shared.iter().all(|shared| shared["kind"] == "symptom"), "{shared:?}");
    assert!(shared.iter().any(|shared| shared["rule"] == "workers-missing"), "{shared:?}");
}

#[test]
fn archives_saved_reports_and_unreadable_inputs_mix() {
    let directory = TempDir::new().unwrap();
    let (archive, saved) =
        (testdata("lab/node-silent.tar.gz"), directory.path().join("saved.json"));
    stdout([&archive, Path::new("-o"), &saved]);
    let out = compare(&[archive, "no-such-input".into(), saved]);
    assert_eq!(column(&out["root_causes"], "runs"), [json!([1, 3])]);
    assert!(out["runs"][1]["error"].is_string());
    assert_eq!(column(&out["changes"][0]["unchanged"], "rule")[0], "kcm-node-status-unknown");
}

#[test]
fn a_comparison_can_be_redacted() {
    let archive = testdata("lab/host-stall.tar.gz");
    for format in ["text", "markdown", "html", "json"] {
        let args = ["compare", archive.to_str().unwrap(), "-f", format];
        assert!(stdout(args).contains("cedar-cp-0"));
        assert!(!stdout(args.into_iter().chain(["--redact"])).contains("cedar-cp-0"));
    }
}

#[test]
fn what_cannot_be_compared_is_refused() {
    assert!(refusal(["compare", "absent-1", "absent-2"]).contains("no input could be read"));
    assert!(
        refusal(["compare", "absent-1", "-f", "junit"]).contains("text, markdown, html or json")
    );
}

#[cfg(unix)]
mod parallel {
    use super::*;

    #[test]
    #[ignore = "needs GNU parallel"]
    fn the_documented_map_and_reduce_works() {
        let page = fs::read_to_string(crate::support::repository("docs/compare.md")).unwrap();
        let mut blocks = page.split("```sh\n").filter_map(|rest| rest.split("```").next());
        let script = blocks.find(|block| block.starts_with("parallel ")).unwrap();
        let directory = TempDir::new().unwrap();
        let runs = directory.path().join("runs");
        fs::create_dir(&runs).unwrap();
        for name in ["healthy-idle.tar.gz", "node-silent.tar.gz"] {
            fs::copy(testdata("lab").join(name), runs.join(name)).unwrap();
        }
        fs::write(runs.join("failed upload.tar.gz"), "").unwrap();
        let binary = Path::new(env!("CARGO_BIN_EXE_mg-analyze")).parent().unwrap();
        assert_cmd::Command::new("sh")
            .args(["-c", script])
            .current_dir(&directory)
            .env("PATH", format!("{}:{}", binary.display(), std::env::var("PATH").unwrap()))
            .env("HOME", directory.path())
            .assert()
            .success();
        let html = fs::read_to_string(directory.path().join("comparison.html")).unwrap();
        assert!(html.contains("1 root cause in 3 runs: 1 failing, 1 healthy, 1 unreadable"));
    }
}
