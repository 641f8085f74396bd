//! The HTML report in a real browser.

#![cfg(unix)]

mod chromium;

use std::path::{Path, PathBuf};

use serde_json::json;
use tempfile::TempDir;

use self::chromium::Chromium;
use crate::reports::planted;
use crate::support::{command, testdata};

fn html(directory: &TempDir, args: &[PathBuf]) -> PathBuf {
    let file = directory.path().join("report.html");
    command().args(args).arg("-o").arg(&file).assert().success();
    file
}

/// The seconds that the timeline shows.
fn span(browser: &mut Chromium) -> f64 {
    browser.eval("document.querySelector('.lane svg').viewBox.baseVal.width").as_f64().unwrap()
}

/// Follows an anchor, searches, filters, zooms, and clicks through from `mark` in the timeline.
fn use_report(file: &Path, mark: &str) -> Chromium {
    let mut browser = Chromium::start();
    browser.open(file, "#F2");
    assert_eq!(browser.texts(".card:target .body").len(), 1, "the anchor opens its finding");

    let (cards, rule) = (browser.texts(".card").len(), browser.texts("#F2 .about code").remove(0));
    browser.press("/");
    browser.call("Input.insertText", json!({"text": format!("rule {rule}")}));
    let found = browser.texts(".card");
    assert!((1..cards).contains(&found.len()) && found.iter().all(|card| card.contains(&rule)));
    browser.press("Escape");
    browser.click("[data-filter=root]");
    assert!(browser.texts(".card.effect").is_empty() && !browser.texts(".card.root").is_empty());
    browser.press("Escape");
    assert_eq!(browser.texts(".card").len(), cards);

    let first = span(&mut browser);
    let (x, y) = browser.point_on(".lane svg");
    for (action, x) in [("Pressed", x - 100.0), ("Moved", x + 100.0), ("Released", x + 100.0)] {
        browser.mouse(action, (x, y));
    }
    let dragged = span(&mut browser);
    assert!(dragged < first / 3.0 && browser.eval("location.hash") == "#F2");
    browser.press("-");
    assert_eq!(span(&mut browser), dragged * 2.0);
    browser.click("[data-zoom=first]");
    assert_eq!(span(&mut browser), first);

    browser.click("[data-zoom=all]");
    let point = browser.point_on(mark);
    browser.mouse("Moved", point);
    assert!(browser.texts("#hint")[0].len() > 10);
    browser.click(mark);
    assert!(browser.eval("location.hash") != "#F2" && !browser.texts(":target .place").is_empty());
    assert_eq!(browser.complaints(), [""; 0]);
    browser
}

#[test]
#[ignore = "needs Chromium"]
fn the_starved_master_can_be_explored() {
    explore_stall("cases/starved-master.tar.gz");
}

#[test]
#[ignore = "needs Chromium"]
fn a_recorded_stall_can_be_explored() {
    explore_stall("lab/host-stall.tar.gz");
}

fn explore_stall(input: &str) {
    let directory = TempDir::new().unwrap();
    let mut browser =
        use_report(&html(&directory, &[testdata(input)]), ".stalled .gap.stall:last-child");
    assert!(browser.texts("tr:target")[0].contains("all logs of"));

    browser.eval("navigator.clipboard.writeText = async (text) => { window.copied = text }");
    browser.click("[data-copy=markdown]");
    assert!(browser.eval("copied").as_str().unwrap().contains("### Next steps"));
    let background = "getComputedStyle(document.body).backgroundColor";
    let before = browser.eval(background);
    browser.click("#theme");
    assert_ne!(browser.eval(background), before);
}

#[test]
#[ignore = "needs Chromium"]
fn the_story_shows_without_scripts() {
    let directory = TempDir::new().unwrap();
    let mut browser = Chromium::start();
    browser.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    browser.open(&html(&directory, &[testdata("lab/host-stall.tar.gz")]), "");
    assert!(browser.texts("button").is_empty());
    for part in ["h1", ".chain .chip", ".stalled .gap.stall", "#axis span", "#F1 .proof"] {
        assert!(!browser.texts(part).is_empty(), "{part}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_log_line_full_of_markup_runs_nothing() {
    let line = "</textarea></pre></title>'\"><script>ran=1</script><img src=x onerror=ran=1><!--";
    let directory = TempDir::new().unwrap();
    let mut browser = Chromium::start();
    browser.open(&html(&directory, &planted(directory.path(), line)), "");
    let point = browser.point_on(".lane .finding");
    browser.mouse("Moved", point);
    for part in ["#F1 .hit", "#hint"] {
        assert!(browser.texts(part)[0].contains("<script>ran=1</script>"), "{part}");
    }
    let state = browser.eval("[typeof ran, document.scripts.length, document.images.length]");
    assert_eq!(state, json!(["undefined", 1, 0]));
    assert_eq!(browser.complaints(), [""; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_comparison_can_be_searched() {
    let directory = TempDir::new().unwrap();
    let args =
        ["compare".into(), testdata("lab/etcd-quota.tar.gz"), testdata("lab/node-silent.tar.gz")];
    let mut browser = Chromium::start();
    browser.open(&html(&directory, &args), "");
    browser.press("/");
    browser.call("Input.insertText", json!({"text": "etcd-quota.tar"}));
    assert_eq!(browser.texts("tbody tr").len(), 1);
    assert_eq!(browser.complaints(), [""; 0]);
}

mod corpus {
    use super::*;

    #[test]
    #[ignore = "needs MG_CORPUS and Chromium"]
    fn a_real_gather_can_be_explored() {
        let directory = TempDir::new().unwrap();
        use_report(
            &html(&directory, &[crate::support::corpus("gcp-4.18.tar.gz")]),
            ".lane .finding",
        );
    }
}
