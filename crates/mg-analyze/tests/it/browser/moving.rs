//! Zooming, searching and following links, by mouse, finger and keyboard.

use serde_json::json;

use super::chromium::Chromium;
use super::driver::Browser;
use super::{STARVED, changed, opened, report};
use crate::support::testdata;

#[test]
#[ignore = "needs Chromium"]
fn zooming_and_since_narrow_findings_and_events() {
    let mut browser = opened(&report(&[testdata(STARVED)]));
    browser.click("#events > summary");
    let counts =
        |browser: &mut Chromium| [".card", "#events tbody tr"].map(|it| browser.texts(it).len());
    let (whole, (_, span)) = (counts(&mut browser), browser.view());
    for button in ["in", "in", "left", "left", "left", "left", "left", "left", "left", "left"] {
        browser.click(&format!("[data-zoom={button}]"));
    }
    let zoomed = counts(&mut browser);
    assert!(zoomed[0] < whole[0] && zoomed[1] < whole[1], "{zoomed:?} of {whole:?}");
    assert!(browser.texts("#findings .count")[0].contains("in the zoomed time"));
    browser.click("[data-zoom=first]");
    assert_eq!(counts(&mut browser), whole);

    browser.open(
        &report(&[testdata(STARVED), "--since=21:20".into(), "--until=21:30".into()]),
        "#events",
    );
    let asked = counts(&mut browser);
    assert!(asked[0] < whole[0] && asked[1] < whole[1] && browser.view().1 < span / 4.0);
}

#[test]
#[ignore = "needs Chromium"]
fn fingers_zoom_and_pan() {
    let mut browser = opened(&report(&[testdata(STARVED)]));
    browser.resize(390);
    browser
        .call("Emulation.setTouchEmulationEnabled", json!({"enabled": true, "maxTouchPoints": 2}));
    let ((x, y), (_, whole)) = (browser.point_on(".lane svg"), browser.view());
    let mut gesture = |from: &[f64], to: &[f64]| {
        for (kind, offsets) in [("touchStart", from), ("touchMove", to), ("touchEnd", &[])] {
            let points = offsets
                .iter()
                .zip(0..)
                .map(|(offset, id)| json!({"x": x + offset, "y": y, "id": id}));
            let event = json!({"type": kind, "touchPoints": points.collect::<Vec<_>>()});
            browser.call("Input.dispatchTouchEvent", event);
        }
        browser.view()
    };
    let (start, span) = gesture(&[-30.0, 30.0], &[-120.0, 120.0]);
    assert!(span < whole / 3.0, "{span} of {whole}");
    let panned = gesture(&[100.0], &[-50.0]);
    assert!(panned.0 > start && panned.1 == span, "{panned:?}");
}

#[test]
#[ignore = "needs Chromium"]
fn a_link_to_a_found_finding_survives_a_reload() {
    let file = report(&[testdata(STARVED)]);
    let mut browser = opened(&file);
    let rule = browser.eval("document.querySelector('#F9 .about code').textContent");
    browser.search(rule.as_str().unwrap());
    browser.click("#F9 .about a");
    browser.reload();
    let top = browser.number("document.querySelector('#F9').getBoundingClientRect().top");
    assert!((0.0..300.0).contains(&top) && browser.texts("#F9 .body").len() == 1, "{top}");
}

#[test]
#[ignore = "needs Chromium"]
fn a_search_marks_its_matches_and_says_when_none_match() {
    let mut browser =
        opened(&changed(|diagnosis| diagnosis.findings[3].explanation = "A Zebra (x).".into()));
    browser.search("zebra (x");
    assert_eq!(browser.texts("#F4 .body mark.found"), ["Zebra", "(x"]);
    assert!(browser.texts("#findings .count")[0].starts_with("1 of "));
    browser.type_text("yz");
    assert_eq!(browser.texts("#found, #findings .count"), ["None match", "none match"]);
    browser.press("Escape");
    assert!(browser.texts("mark.found, #F4 .body").is_empty());

    browser.open(&changed(|diagnosis| diagnosis.findings.truncate(1)), "");
    browser.click("[data-filter=info]");
    assert_eq!(browser.texts("#findings .count"), ["none match"]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_keyboard_reaches_every_mark_and_path() {
    let mut browser = opened(&report(&[testdata("lab/api-down.tar.gz")]));
    browser.click("#events > summary");
    browser.eval("document.querySelector('.brand').focus()");
    browser.eval("addEventListener('focusin', ({target}) => target.dataset.reached = 'yes')");
    let stops = browser.texts("a, button, input, summary, [tabindex]").len();
    (0..stops).for_each(|_| browser.press("Tab"));
    assert!(
        !browser.texts(".lane .outage").is_empty() && !browser.texts("#events .place").is_empty()
    );
    assert_eq!(browser.texts(":is(.lane a, .chain a, .place):not([data-reached])"), [""; 0]);
}
