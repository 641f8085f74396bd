//! Logs that state no year.

use mg_logs::{Stream, Time};

use crate::support::*;

fn journal(now: &str, times: &[&str]) -> Stream {
    let text: String = times.iter().map(|time| format!("{time} cp-0 crio[1]: tick\n")).collect();
    streams_at(now, &text, vec![signature("tick")]).remove(0)
}

fn ends(stream: &Stream) -> (Time, Time) {
    let span = stream.activity.span().unwrap();
    (span.first, span.last)
}

#[test]
fn december_comes_before_january() {
    let stream = journal("2025-01-01T00:30:00Z", &["Dec 31 23:59:30", "Jan 01 00:00:20"]);
    assert_eq!(ends(&stream), (at("2024-12-31T23:59:30Z"), at("2025-01-01T00:00:20Z")));
    assert_eq!(silences(&stream), []);
    assert_eq!(stream.tallies[0].minutes[0].first, at("2024-12-31T23:59:30Z"));
}

#[test]
fn a_silence_across_new_year_has_its_true_length() {
    let stream = journal("2025-01-01T00:30:00Z", &["Dec 31 23:58:00", "Jan 01 00:03:00"]);
    let silence = &stream.activity.silences[0];
    assert_eq!(silence.after.time.since(silence.before.time).as_secs(), 300);
}

#[test]
fn a_small_step_back_is_no_new_year() {
    let stream =
        journal("2024-03-05T12:00:00Z", &["Mar 05 10:00:05", "Mar 05 10:00:01", "Mar 05 10:00:09"]);
    assert_eq!((ends(&stream).1, silences(&stream)), (at("2024-03-05T10:00:09Z"), vec![]));
}

#[test]
fn a_step_back_over_midnight_of_new_year_is_no_silence() {
    let times = ["Jan 01 00:00:01", "Dec 31 23:59:59", "Jan 01 00:00:05"];
    let stream = journal("2025-01-01T00:30:00Z", &times);
    assert_eq!(ends(&stream), (at("2024-12-31T23:59:59Z"), at("2025-01-01T00:00:05Z")));
    assert_eq!(silences(&stream), []);
}

#[test]
fn february_has_its_length_in_each_year() {
    let times = ["Feb 28 23:59:30", "Mar 01 00:00:20"];
    assert_eq!(silences(&journal("2023-03-01T08:00:00Z", &times)), []);
    assert_eq!(silences(&journal("2024-03-01T08:00:00Z", &times)), [(1, 2)]);
}

#[test]
fn the_leap_day_goes_to_the_last_year_that_has_one() {
    assert_eq!(
        ends(&journal("2025-03-05T08:00:00Z", &["Feb 29 10:00:00"])).0,
        at("2024-02-29T10:00:00Z")
    );
}

#[test]
fn a_clock_may_be_up_to_a_day_ahead_of_the_gather() {
    let first = |time| ends(&journal("2024-12-31T20:00:00Z", &[time])).0;
    assert_eq!(first("Jan 01 05:00:00"), at("2025-01-01T05:00:00Z"));
    assert_eq!(first("Jan 02 05:00:00"), at("2024-01-02T05:00:00Z"));
}
