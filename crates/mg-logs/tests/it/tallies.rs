//! What is kept of a log stays bounded, and counts stay exact.

use mg_logs::Signature;

use crate::support::*;

/// `count` errors, `step` seconds apart from midnight on.
fn errors(count: u32, step: u32, message: impl Fn(u32) -> String) -> String {
    let line = |n: u32| {
        let (hour, minute, second) = (n * step / 3600, n * step / 60 % 60, n * step % 60);
        format!("E0304 {hour:02}:{minute:02}:{second:02}.000000 1 a.go:1] {}\n", message(n))
    };
    (0..count).map(line).collect()
}

#[test]
fn matches_are_counted_by_minute_with_their_figures() {
    let took = Signature { measure: Some("took".into()), ..signature("took <took>") };
    let stream = stream(&errors(5, 20, |n| format!("took {n}s")), vec![took]);
    let minutes: Vec<_> =
        stream.tallies[0].minutes.iter().map(|m| (m.count, m.values.clone())).collect();
    assert_eq!(minutes, [(3, vec![0.0, 1.0, 2.0]), (2, vec![3.0, 4.0])]);
    assert_eq!(stream.tallies[0].last.as_ref().unwrap().number, 5);
}

#[test]
fn endless_keys_overflow_into_one_tally_and_lose_no_count() {
    let by_pod = Signature { key: vec!["pod".into()], ..signature("cannot start <pod>") };
    let stream = stream(&errors(5000, 1, |n| format!("cannot start web-{n}")), vec![by_pod]);
    let kept =
        |pod: &str| stream.tallies.iter().any(|t| !t.overflow && t.samples[0].captures[0].1 == pod);
    assert_eq!(count(&stream, 0), 5000);
    assert!(stream.tallies.len() <= 321 && kept("web-0") && kept("web-4999"));
}

#[test]
fn the_first_and_the_latest_bursts_keep_their_evidence() {
    let stream =
        stream(&errors(200, 300, |_| "widget broke".into()), vec![signature("widget broke")]);
    let lines: Vec<u64> =
        stream.tallies[0].samples.iter().map(|sample| sample.line.number).collect();
    assert_eq!(lines, Vec::from_iter((1..=4).chain(189..=200)));
}

#[test]
fn the_worst_figure_of_a_crowded_minute_survives() {
    let took = Signature { measure: Some("took".into()), ..signature("took <took>") };
    let text = errors(3000, 0, |n| format!("took {}s", if n == 2500 { 99 } else { 1 }));
    let stream = stream(&text, vec![took]);
    let values = &stream.tallies[0].minutes[0].values;
    assert!(values.len() <= 1025 && values.contains(&99.0));
}

#[test]
fn errors_that_differ_in_numbers_are_one_template_and_templates_are_capped() {
    let alike =
        stream(&errors(300, 1, |n| format!("request {n} to 10.0.0.{} failed", n % 250)), vec![]);
    assert_eq!(alike.templates.iter().map(|template| template.count).collect::<Vec<_>>(), [300]);
    let word = |n: u32| {
        n.to_string().bytes().map(|digit| char::from(digit - b'0' + b'g')).collect::<String>()
    };
    let unlike = stream(&errors(1000, 1, |n| format!("the {} broke", word(n))), vec![]);
    assert_eq!(unlike.templates.len(), 128);
}
