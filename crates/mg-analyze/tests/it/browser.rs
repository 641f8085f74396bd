//! The HTML report in a real browser.

#![cfg(unix)]

mod chromium;
mod driver;
mod firefox;
mod moving;
mod reading;

use std::path::{Path, PathBuf};

use mg_analyze::Diagnosis;
use serde_json::json;
use tempfile::{NamedTempFile, TempDir, TempPath};

use self::chromium::Chromium;
use self::driver::Browser;
use self::firefox::Firefox;
use crate::reports::planted;
use crate::support::{command, diagnose, testdata};

const STARVED: &str = "cases/starved-master.tar.gz";

/// The top bar of a stalled node's lane.
const STALL: &str = ".stalled .gap.stall:last-child";

/// The HTML report for these arguments.
fn report(args: &[PathBuf]) -> TempPath {
    let file = NamedTempFile::with_suffix(".html").unwrap().into_temp_path();
    command().args(args).arg("-o").arg(&file).assert().success();
    file
}

/// The report of the starved master, after a change to its diagnosis.
fn changed(change: impl FnOnce(&mut Diagnosis)) -> TempPath {
    let mut diagnosis = diagnose([testdata(STARVED)]);
    change(&mut diagnosis);
    let saved = NamedTempFile::new().unwrap();
    std::fs::write(&saved, serde_json::to_vec(&diagnosis).unwrap()).unwrap();
    report(&[saved.path().to_owned()])
}

fn opened(file: &Path) -> Chromium {
    let mut browser = Chromium::start();
    browser.open(file, "");
    browser
}

/// Follows an anchor, searches, filters, zooms, clicks `mark` in the timeline, and goes back.
fn explore(browser: &mut impl Browser, file: &Path, mark: &str) {
    browser.open(file, "#F2");
    assert_eq!(browser.texts(".card:target .body").len(), 1, "the anchor opens its finding");

    let (cards, rule) = (browser.texts(".card").len(), browser.texts("#F2 .about code").remove(0));
    browser.search(&format!("rule {rule}"));
    let found = browser.texts(".card");
    assert!((1..cards).contains(&found.len()) && found.iter().all(|card| card.contains(&rule)));
    browser.press("Escape");
    browser.click("[data-filter=root]");
    assert!(browser.texts(".card.effect").is_empty() && !browser.texts(".card.root").is_empty());
    browser.press("Escape");
    assert_eq!(browser.texts(".card").len(), cards);

    let first = browser.view().1;
    let (x, y) = browser.point_on(".lane svg");
    for (action, x) in [
        ("Moved", x - 100.0),
        ("Pressed", x - 100.0),
        ("Moved", x + 100.0),
        ("Released", x + 100.0),
    ] {
        browser.mouse(action, (x, y));
    }
    let dragged = browser.view().1;
    assert!(dragged < first / 3.0 && browser.eval("location.hash") == "#F2");
    browser.press("-");
    assert_eq!(browser.view().1, dragged * 2.0);
    browser.click("[data-zoom=first]");
    assert_eq!(browser.view().1, first);

    browser.click("[data-zoom=all]");
    browser.hover(mark);
    assert!(browser.texts("#hint")[0].len() > 10);
    let before = browser.number("scrollY");
    browser.click(mark);
    assert!(browser.eval("location.hash") != "#F2" && !browser.texts(":target .place").is_empty());
    assert!(browser.number("scrollY") > before);
    browser.back();
    assert_eq!(browser.number("scrollY"), before, "Back returns to the mark");
}

#[test]
#[ignore = "needs Chromium"]
fn the_starved_master_can_be_explored() {
    explore_stall(STARVED);
}

#[test]
#[ignore = "needs Chromium"]
fn a_recorded_stall_can_be_explored() {
    explore_stall("lab/host-stall.tar.gz");
}

#[test]
#[ignore = "needs Firefox"]
fn the_starved_master_can_be_explored_in_firefox() {
    explore(&mut Firefox::start(), &report(&[testdata(STARVED)]), STALL);
}

fn explore_stall(input: &str) {
    let (mut browser, file) = (Chromium::start(), report(&[testdata(input)]));
    explore(&mut browser, &file, STALL);
    browser.click(STALL);
    assert!(browser.texts("tr:target")[0].contains("all logs of"));

    browser.eval("navigator.clipboard.writeText = async (text) => { window.copied = text }");
    browser.click("[data-copy=markdown]");
    assert!(browser.eval("copied").as_str().unwrap().contains("### Next steps"));
    let background = "getComputedStyle(document.body).backgroundColor";
    let before = browser.eval(background);
    browser.click("#theme");
    assert_ne!(browser.eval(background), before);
    assert_eq!(browser.complaints(), [""; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_log_line_full_of_markup_runs_nothing() {
    let line = "</textarea></pre></title>'\"><script>ran=1</script><img src=x onerror=ran=1><!--";
    let directory = TempDir::new().unwrap();
    let mut browser = opened(&report(&planted(directory.path(), line)));
    browser.hover(".lane .finding");
    for part in ["#F1 .hit", "#hint"] {
        assert!(browser.texts(part)[0].contains("<script>ran=1</script>"), "{part}");
    }
    let state = browser.eval("[typeof ran, document.scripts.length, document.images.length]");
    assert_eq!(state, json!(["undefined", 1, 0]));
    assert_eq!(browser.complaints(), [""; 0]);
}

mod corpus {
    use super::*;

    #[test]
    #[ignore = "needs MG_CORPUS and Chromium"]
    fn a_real_gather_can_be_explored() {
        let mut browser = Chromium::start();
        explore(
            &mut browser,
            &report(&[crate::support::corpus("gcp-4.18.tar.gz")]),
            ".lane .finding:not([href='#F2'])",
        );
        assert_eq!(browser.complaints(), [""; 0]);
    }
}
