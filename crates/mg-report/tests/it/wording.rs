//! What every format says, and how briefly.

use mg_diagnosis::*;
use mg_report::{Format, render};

use crate::samples::*;

const FOR_PEOPLE: [Format; 4] = [Format::Text, Format::Markdown, Format::Jira, Format::Html];

/// A report without its line breaks and escapes.
fn flat(report: String) -> String {
    report.replace('\\', "").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_format_shows_confidence_reasons_steps_and_known_issues() {
    let mut diagnosis = starved_master();
    let root = &mut diagnosis.findings[0];
    root.confidence = Some(Confidence::Medium);
    let command = "mg-analyze gaps".to_owned();
    root.steps = vec![Step { text: "List the stalls:".into(), command, runs_on: RunsOn::Archive }];
    root.known_issues = vec![KnownIssue {
        id: "BUG-7".into(),
        url: "https://bugs.example/BUG-7".into(),
        summary: "The disk starves.".into(),
        fixed_in: vec!["4.5.9".into()],
        applies: Some(false),
    }];
    let reason = "The controller runs on that node.".to_owned();
    diagnosis.findings[1].links = vec![Link { cause: "F1".into(), reason, ..Link::default() }];
    for format in FOR_PEOPLE.into_iter().chain([Format::Junit]) {
        let out = flat(report(&diagnosis, format)).to_lowercase();
        for words in [
            "medium confidence",
            "the controller runs on that node.",
            "on the archive",
            "mg-analyze gaps",
            "the disk starves. this release has the fix (fixed in 4.5.9), so this may be a regression.",
        ] {
            assert!(out.contains(words), "no {words} in {out}");
        }
    }
}

#[test]
fn a_bugs_title_is_one_short_clause_that_keeps_the_end_of_its_error() {
    let title = |diagnosis: &Diagnosis| {
        report(diagnosis, Format::Markdown).lines().next().unwrap()["## ".len()..].to_owned()
    };
    let mut diagnosis = starved_master();
    diagnosis.findings[0].title =
        format!("The store fails: {}no space left", "wrapper: ".repeat(30));
    let long = title(&diagnosis);
    assert!(long.chars().count() <= 120 && long.starts_with("The store fails"), "{long}");
    assert!(long.ends_with("no space left"), "{long}");

    diagnosis.findings[0].title = "The store fails".into();
    diagnosis.summary = "The store fails. No worker joined.".into();
    let out = report(&diagnosis, Format::Markdown);
    assert!(out.starts_with("## The store fails\n\nNo worker joined.\n"), "{out}");
    assert_eq!(out.matches("The store fails").count(), 1);

    diagnosis.findings.clear();
    diagnosis.summary = "No fault is active; earlier, etcd was slow.".into();
    assert_eq!(title(&diagnosis), "No fault is active");
}

#[test]
fn node_names_lose_what_they_all_share_but_not_in_commands() {
    let cases = [
        (["acme-x7k2p-master-0", "acme-x7k2p-master-1"], "master-0"),
        (
            ["long-lab-name-control-plane-1.a.example", "long-lab-name-control-plane-2.a.example"],
            "control-plane-1",
        ),
        (["ip-10-0-1-5.ec2.internal", "ip-10-0-2-6.ec2.internal"], "ip-10-0-1-5"),
        (["datacentre-rack-01", "datacentre-rack-02"], "rack-01"),
        (["alpha-master-0", "beta-master-0"], "alpha-master-0"),
    ];
    for ([name, other], short) in cases {
        let summary = format!("{name} froze, with etcd-{name}: `ssh {name}`");
        let mut diagnosis = Diagnosis { summary, ..Diagnosis::default() };
        diagnosis.inventory.nodes =
            [name, other].map(|n| NodeRow { name: n.into(), ..NodeRow::default() }).into();
        let out = flat(report(&diagnosis, Format::Text));
        assert!(out.contains(&format!(" {short} froze, with etcd-{name}: `ssh {name}`")), "{out}");
        assert_eq!(out.contains("NAME"), short != name, "{out}");
    }
}

#[test]
fn a_quote_keeps_its_match_and_the_end_of_its_error() {
    let mut diagnosis = starved_master();
    let (filler, fields) = ("wrapper: ".repeat(200), "pod=\"a\" ".repeat(200));
    let text = format!("\"Sync\" err=\"i/o timeout {filler}no such host\" {fields}");
    diagnosis.findings[0].evidence[0].text = text;
    for format in FOR_PEOPLE {
        let out = flat(report(&diagnosis, format));
        assert!(out.contains("i/o timeout") && out.contains("no such host"), "{out}");
    }
}

#[test]
fn moments_have_no_length() {
    let mut diagnosis = starved_master();
    diagnosis.findings[0].periods.iter_mut().for_each(|period| period.end = period.start);
    assert!(report(&diagnosis, Format::Text).contains("(3 times)"));
}

#[test]
fn a_window_hides_what_happened_at_other_times_but_not_the_causes() {
    let mut diagnosis = starved_master();
    diagnosis.window = Some(Window { since: Some(at(52)), until: None });
    for format in FOR_PEOPLE {
        let out = flat(render(&diagnosis, format, &ALL));
        assert!(out.contains("host stalled") && out.contains("without 2 findings of other times"));
        assert!(!out.contains("etcd was slow") && !out.contains("Reboot of"), "{out}");
    }
}
