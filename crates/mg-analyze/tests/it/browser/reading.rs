//! What the page shows: on its first screen, on a phone and on paper.

use std::fs;

use mg_analyze::{Finding, Severity, State};
use serde_json::json;

use super::driver::Browser;
use super::{STARVED, changed, opened, report};
use crate::support::{corpus, diagnose, testdata};

#[test]
#[ignore = "needs MG_CORPUS and Chromium"]
fn the_timeline_has_every_fault_or_counts_it() {
    let gather = corpus("gcp-4.18.tar.gz");
    let findings = diagnose([&gather]).findings;
    let faults = findings.iter().filter(|finding| finding.severity > Severity::Info);
    let mut browser = opened(&report(&[gather]));
    browser.click("#picture details:has(.finding) summary");
    let drawn: Vec<String> = browser.each(".lane .finding", "e.getAttribute('href').slice(1)");
    let missing = faults.filter(|fault| !drawn.contains(&fault.id)).count();
    let counted = browser.each("#not-drawn a", "parseInt(e.textContent)").pop();
    assert!(drawn.len() > 10);
    assert_eq!(counted.unwrap_or(0), missing);
}

#[test]
#[ignore = "needs Chromium"]
fn a_fault_that_happened_three_times_is_shown_by_its_first() {
    let mut browser = opened(&changed(|diagnosis| {
        diagnosis.findings.truncate(1);
        let last = &mut diagnosis.findings[0];
        (last.state, last.periods) = (State::Active, Vec::new());
        for (id, hours) in [("F2", 1), ("F3", 2)] {
            let mut earlier =
                Finding { id: id.into(), state: State::Resolved, ..diagnosis.findings[0].clone() };
            earlier.first_seen =
                earlier.first_seen.map(|time| time - jiff::SignedDuration::from_hours(hours));
            diagnosis.findings.push(earlier);
        }
    }));
    assert_eq!(browser.each::<String>("#first .title", "e.hash"), ["#F3"]);
    assert!(browser.texts("#first")[0].contains("3 times in all"));

    // Stalls are periods of one finding, whose best evidence is of the longest.
    let first = diagnose([testdata(STARVED)]).findings[0].periods[0].start;
    browser.open(&report(&[testdata(STARVED)]), "");
    assert!(
        browser.texts("#first figcaption")[0].contains(&first.strftime("%H:%M:%S").to_string())
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_long_chain_shows_its_end_and_each_links_reason() {
    let mut browser = opened(&changed(|diagnosis| {
        let step = |n: usize| {
            let link = json!([{"cause": format!("F{}", n - 1), "basis": "needs", "reason": format!("Reason {n}.")}]);
            let (id, brief, caused_by) =
                (format!("F{n}"), format!("step {n}"), vec![format!("F{}", n - 1)]);
            Finding {
                id,
                brief,
                caused_by,
                links: serde_json::from_value(link).unwrap(),
                ..diagnosis.findings[1].clone()
            }
        };
        let steps: Vec<_> = (2..=20).map(step).collect();
        diagnosis.findings.splice(1.., steps);
    }));
    assert_eq!(browser.texts(".chain .chip")[3..], ["step 4", "and 14 more", "step 19", "step 20"]);
    browser.hover(".chain svg a");
    assert!(browser.texts("#hint")[0].ends_with("Reason 2."));
    browser.eval("document.querySelector('.chain li:last-child a').focus()");
    assert!(browser.texts("#hint")[0].ends_with("From step 19: Reason 20."));
}

#[test]
#[ignore = "needs MG_CORPUS and Chromium"]
fn an_installers_log_gives_only_the_operators_that_it_describes() {
    let mut browser = opened(&report(&[corpus("okd-4.17-install.log")]));
    browser.click("nav [href='#operators']");
    assert!(browser.texts("#operators .count")[0].contains("does not say which are healthy"));
    let rows = browser.texts("#operators tbody tr");
    assert!(rows.len() > 5 && rows.iter().all(|row| row.contains("True") || row.contains("False")));
}

#[test]
#[ignore = "needs Chromium"]
fn a_long_node_name_shows_its_own_part_at_any_width_and_in_print() {
    let mut browser = opened(&changed(|diagnosis| {
        diagnosis
            .for_each_text(|text| *text = text.replace("demo-", &"a-very-long-name-".repeat(4)));
    }));
    for (width, media) in [(1360, "screen"), (390, "screen"), (700, "print")] {
        browser.resize(width);
        browser.call("Emulation.setEmulatedMedia", json!({"media": media}));
        let names: Vec<String> =
            browser.each(".lane .name span", "e.scrollWidth <= e.clientWidth ? e.textContent : ''");
        assert_eq!(names[..3], ["master-0", "master-1", "master-2"]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_shows_evidence_the_menu_times_and_states() {
    let mut browser = opened(&report(&[testdata(STARVED)]));
    browser.resize(390);
    browser.eval("document.querySelectorAll('details').forEach(e => e.open = true)");
    assert_eq!(browser.number("document.documentElement.scrollWidth"), 390.0);
    let widths: Vec<f64> = browser.each(".proof pre", "e.clientWidth");
    assert!(!browser.texts("#gaps .proof").is_empty() && widths.iter().all(|&width| width > 300.0));
    assert!(
        browser.each("nav a", "e.getBoundingClientRect().right < 390").into_iter().all(|fits| fits)
    );
    assert!(browser.texts("#F1 > summary .muted")[0].contains("resolved 21:"));
}

#[test]
#[ignore = "needs Chromium"]
fn faults_print_open_and_notes_shut() {
    let mut browser = opened(&changed(|diagnosis| diagnosis.findings[2].severity = Severity::Info));
    let before: Vec<bool> = browser.each(".card", "e.open");
    browser.eval(
        "addEventListener('beforeprint', () => window.printed = ['.resolved:not(.info)', '.info'].map(
            kind => [...new Set([...document.querySelectorAll('.card' + kind)].map(e => e.open))]))",
    );
    browser.call("Page.printToPDF", json!({"pageRanges": "1"}));
    assert_eq!(browser.eval("printed"), json!([[true], [false]]));
    assert_eq!(browser.each::<bool>(".card", "e.open"), before);
}

#[test]
#[ignore = "needs Chromium"]
fn the_content_is_readable_under_a_policy_that_forbids_scripts() {
    let file = report(&[testdata(STARVED)]);
    let page = fs::read_to_string(&file).unwrap();
    // The second is what Jenkins gives its artifacts, and forbids the page's styles too.
    for policy in ["script-src 'none'", "default-src 'none'; style-src 'self'"] {
        let meta =
            format!(r#"<head><meta http-equiv="Content-Security-Policy" content="{policy}">"#);
        fs::write(&file, page.replacen("<head>", &meta, 1)).unwrap();
        let mut browser = opened(&file);
        assert_eq!(browser.eval("document.documentElement.className"), "");
        for part in ["h1", ".chain .chip", ".stalled .gap.stall", "#axis span", "#F1 .proof"] {
            assert!(!browser.texts(part).is_empty(), "{part}");
        }
        assert_eq!(browser.number("document.querySelector('.lane svg').clientHeight"), 22.0);
        browser.click("#F2 > summary");
        assert!(!browser.texts("#F2 .body").is_empty());
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_comparison_names_its_runs_and_what_they_share() {
    let runs = ["starved-master.tar.gz", "operator-never-admitted.tar.gz"];
    let [first, second] = runs.map(|run| testdata("cases").join(run));
    let mut browser = opened(&report(&["compare".into(), first, second]));
    assert_eq!(browser.texts("#findings th")[..2], runs);
    assert!(browser.texts("h1")[0].contains("share a symptom"));
    browser.search("starved-master.tar");
    assert_eq!(browser.texts("#runs tbody tr").len(), 1);
    assert_eq!(browser.complaints(), [""; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn etcd_and_an_update_show_only_where_there_is_something_to_say() {
    let mut browser =
        opened(&changed(|diagnosis| (diagnosis.etcd, diagnosis.update) = (None, None)));
    assert!(browser.texts("#etcd, #update").is_empty());
    let etcd = json!({"quota_bytes": 100, "alarms": ["NOSPACE"], "members": [{"name": "a", "size_bytes": 99}]});
    let update =
        json!({"pools": [{"name": "worker", "nodes": 3, "updated": 1}], "waiting_on": ["a drain"]});
    let file = changed(|diagnosis| {
        diagnosis.etcd = serde_json::from_value(etcd).unwrap();
        diagnosis.update = serde_json::from_value(update).unwrap();
    });
    browser.open(&file, "");
    let shown = browser.texts("#etcd .count, #etcd td, #update td").join(" ");
    for words in ["NOSPACE", "99% of the quota", "1 of 3", "a drain"] {
        assert!(shown.contains(words), "{shown}");
    }
}
