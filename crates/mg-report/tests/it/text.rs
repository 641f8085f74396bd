use mg_diagnosis::printable;
use mg_diagnosis::{Diagnosis, Evidence, State, Window};
use mg_report::{Format, Style, render, render_gaps, render_timeline};
use unicode_width::UnicodeWidthStr;

use crate::samples::*;

fn text(diagnosis: &Diagnosis) -> String {
    report(diagnosis, Format::Text)
}

#[test]
fn a_chain_is_told_from_its_root_even_when_that_has_ended() {
    assert_eq!(text(&starved_master()), include_str!("starved-master.txt").replace('\r', ""));
}

#[test]
fn any_diagnosis_fits_one_screen_of_any_width() {
    let mut wordy = planted(&"word ".repeat(150));
    wordy.window = Some(Window { since: Some(at(0)), until: None });
    for diagnosis in [starved_master(), huge(), wordy] {
        for width in [40, 60, 80, 100, 200] {
            let style = Style { width: Some(width), ..Style::default() };
            let out = render(&diagnosis, Format::Text, &style);
            let rows: usize = out.lines().map(|line| line.width().div_ceil(width).max(1)).sum();
            assert!(rows <= 40, "{rows} rows at {width}:\n{out}");
            assert!(out.contains("--all"), "{out}");
            let may_overflow = |line: &str| line.contains(":212") || line.contains('`');
            assert!(out.lines().all(|line| line.width() <= width || may_overflow(line)), "{out}");
        }
    }
    let out = text(&huge());
    assert!(out.lines().count() <= 40 && out.contains("INCOMPLETE") && out.contains(LOG), "{out}");
}

#[test]
fn all_shows_every_finding_even_if_links_run_in_a_circle() {
    let mut diagnosis = starved_master();
    diagnosis.findings[0].caused_by = vec!["F3".into(), "F99".into()];
    let out = render(&diagnosis, Format::Text, &ALL);
    for finding in &diagnosis.findings {
        assert_eq!(
            out.matches(&format!("{} ", finding.title.trim())).count(),
            1 + usize::from(finding.id == "F6"),
            "{out}"
        );
    }
}

#[test]
fn history_is_told_in_full_when_nothing_is_active_or_a_window_asks() {
    let mut diagnosis = starved_master();
    diagnosis.window = Some(Window { since: Some(at(20)), until: Some(at(30)) });
    assert!(text(&diagnosis).contains("2  resolved  Seen: etcd was slow"));
    diagnosis.window = None;
    diagnosis.findings.iter_mut().for_each(|finding| finding.state = State::Resolved);
    let out = text(&diagnosis);
    assert!(
        out.contains("1  resolved  Seen: host stalled") && !out.contains("2  resolved"),
        "{out}"
    );
}

#[test]
fn an_undetermined_cause_leads_to_unexplained_errors() {
    let undetermined = Some("The node's journal.".into());
    let out = text(&Diagnosis { undetermined, ..starved_master() });
    assert!(out.contains("Cause undetermined  What would settle it: The node's journal"), "{out}");
    assert!(out.contains(&format!("{LOG}:212\n     cannot open serving-cert")), "{out}");
}

#[test]
fn long_evidence_keeps_what_matched_or_else_its_end() {
    let mut diagnosis = starved_master();
    let filler = "wrapper: ".repeat(300);
    diagnosis.findings[0].evidence[0].text = format!("{filler}i/o timeout {filler}");
    let unmatched = evidence(&format!("outermost {filler}innermost"));
    diagnosis.findings[0].evidence.push(Evidence { path: "other.log".into(), ..unmatched });
    let out = text(&diagnosis).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        ["i/o timeout", "outermost", "innermost"].iter().all(|word| out.contains(word)),
        "{out}"
    );
}

#[test]
fn an_unknown_year_is_never_shown() {
    let mut diagnosis = starved_master();
    diagnosis.cluster.year_unknown = true;
    diagnosis.cluster.gathered_at = Some(at(3000));
    let views = [
        render_gaps(&diagnosis.gaps, true, &ALL),
        render_timeline(&diagnosis.timeline, true, &ALL),
    ];
    let reports =
        FORMATS.iter().filter(|&&f| f != Format::Json).map(|&f| render(&diagnosis, f, &ALL));
    for out in reports.chain(views) {
        assert!(!out.contains("2020") && out.contains("states no year"), "{out}");
    }
}

#[test]
fn no_control_character_gets_through_in_any_format() {
    let hostile = "\x1b[2J\x1b]0;title\x07\r\0\x7f\u{9b}\u{202e}\u{2066}";
    assert_eq!(printable("a\x1b[0m\n\u{202e}é"), r"a\x1b[0m\n\u{202e}é");
    let diagnosis = planted(hostile);
    let views = [
        render_gaps(&diagnosis.gaps, false, &ALL),
        render_timeline(&diagnosis.timeline, false, &ALL),
    ];
    for out in FORMATS.map(|format| render(&diagnosis, format, &ALL)).iter().chain(&views) {
        assert!(!out.contains(|c: char| hostile.contains(c) && !c.is_ascii_graphic()), "{out:?}");
    }
    let json = report(&diagnosis, Format::Json);
    assert_eq!(Diagnosis::from_json(json.as_bytes()).unwrap(), diagnosis);
}

#[test]
fn colour_changes_nothing_but_colour() {
    let coloured =
        render(&starved_master(), Format::Text, &Style { color: true, ..Style::default() });
    let mut parts = coloured.split('\x1b');
    let first = parts.next().unwrap().to_owned();
    let plain = parts.fold(first, |plain, part| plain + part.split_once('m').unwrap().1);
    assert!(coloured.len() > plain.len());
    assert_eq!(plain, text(&starved_master()));
}

#[test]
fn gaps_show_stalls_with_their_evidence_and_count_idle_ones() {
    let gaps = starved_master().gaps;
    let out = render_gaps(&gaps, false, &Style::default());
    assert!(
        out.contains(&format!("2020-09-07 21:34:00      6m  stall     all logs of {STARVED}")),
        "{out}"
    );
    assert!(out.contains("last line before the silence] requeuing in 20s"), "{out}");
    assert!(out.contains("3 stalls of up to 9m; 1 idle") && !out.contains("was Idle"), "{out}");
    assert!(render_gaps(&gaps, false, &ALL).contains("was Idle"));
}

#[test]
fn the_timeline_names_the_day_and_the_node() {
    let out = render_timeline(&starved_master().timeline[..1], false, &Style::default());
    assert_eq!(
        out,
        format!("2020-09-07 (UTC)\n21:22:00  reboot    Reboot of something (on {STARVED})\n")
    );
}

#[test]
fn an_empty_diagnosis_claims_nothing() {
    for format in FORMATS {
        let out = report(&Diagnosis::default(), format);
        assert!(out.to_lowercase().contains("unknown") && !out.contains("no stall"), "{out}");
    }
}
