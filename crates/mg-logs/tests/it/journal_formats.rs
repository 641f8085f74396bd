//! One journal in each of the formats, zones and languages of `journalctl`.

use mg_logs::Time;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

const TIME: &str = "2024-03-05T10:20:07Z";
const MESSAGE: &str = "widget \"a\" broke";

/// The host, writer, time and text of the first line that says `broke`.
fn read(text: &str) -> (String, String, Time, String) {
    let stream = stream(text, vec![signature("broke")]);
    let line = stream.tallies.first().unwrap_or_else(|| panic!("{text}")).samples[0].line.clone();
    (stream.host, stream.program, line.time, line.text)
}

#[test]
fn every_format_of_one_line_is_read() {
    for (start, is_dated) in [
        ("Mar 05 10:20:07", true),
        ("Mar 5 10:20:07", true),
        ("mars 05 10:20:07", true),
        ("Mär 05 10:20:07", true),
        ("мар 05 10:20:07", true),
        ("3月 05 10:20:07", true),
        ("Tue 2024-03-05 07:20:07 -03", true),
        ("Tue 2024-03-05 15:50:07 +0530", true),
        ("mar. 2024-03-05 10:20:07 UTC", true),
        ("1709634007.000000", true),
        ("břez 05 10:20:07", false),
        ("[ 3600.482139]", false),
        ("[ 3600.482139 <    0.000012 >]", false),
    ] {
        let time = if is_dated { at(TIME) } else { Time::UNDATED };
        for host in ["cp-0", ""] {
            let line = format!("{start} {host} crio[7]: {MESSAGE}\n").replace("  crio", " crio");
            assert_eq!(read(&line), (host.into(), "crio".into(), time, MESSAGE.into()), "{line}");
        }
    }
}

fn with_fields(message: &str) -> [String; 4] {
    let fields = [
        ("__REALTIME_TIMESTAMP", "1709634007000000"),
        ("_HOSTNAME", "cp-0"),
        ("MESSAGE", message),
        ("SYSLOG_IDENTIFIER", "crio"),
    ];
    let members = fields.map(|(key, value)| format!("{key:?} : {value:?}"));
    let assignments = fields.map(|(key, value)| format!("{key}={value}\n"));
    [
        format!("{{{}}}\n", members.join(", ")),
        format!("{{\n\t{}\n}}\n", members.join(",\n\t")),
        assignments.concat() + "\n",
        format!(
            "Tue 2024-03-05 10:20:07.000000 UTC [s=0a;i=1]\n    {}",
            assignments[1..].join("    ")
        ),
    ]
}

#[test]
fn a_message_with_control_characters_is_read_too() {
    let export = "__REALTIME_TIMESTAMP=1709634007000000\nMESSAGE\n\x11\0\0\0\0\0\0\0\x1b[31mit broke\x1b[0m\n\n";
    let json = "{\"__REALTIME_TIMESTAMP\":\"1709634007000000\",\"MESSAGE\":[105,116,32,98,114,111,107,101]}";
    assert_eq!([export, json].map(|text| read(text).3), ["it broke"; 2]);
}

fn journal_ahead_by(seconds: i64) -> String {
    let local = Time::from_epoch((1_709_634_007 + seconds) as f64).unwrap();
    let stamp = local.timestamp().strftime("%b %d %H:%M:%S");
    format!(
        "{stamp} cp-0 kubelet[7]: it broke\n{stamp} cp-0 kubelet[7]: I0305 10:20:07.000000 7 a.go:1] ok\n"
    )
}

#[test]
fn a_line_that_was_held_back_shows_no_zone() {
    assert_eq!(read(&journal_ahead_by(1000)).2, at("2024-03-05T10:36:47Z"));
}

#[test]
fn a_stated_zone_is_not_corrected() {
    let line =
        "2024-03-05T10:20:07+0000 cp-0 kubelet[7]: I0305 12:20:07.000000 7 a.go:1] it broke\n";
    assert_eq!(read(line).2, at(TIME));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_formats_that_name_their_fields_agree(words in "[ -~]{0,40}[a-z]", entries in 1..4usize) {
        let message = format!("it broke: {words}");
        for text in with_fields(&message) {
            prop_assert_eq!(read(&text), ("cp-0".into(), "crio".into(), at(TIME), message.clone()));
            prop_assert_eq!(stream(&text.repeat(entries), vec![]).lines, entries as u64);
        }
    }

    #[test]
    fn local_time_is_corrected_by_a_header_in_it(quarters in -48..=56i64) {
        prop_assert_eq!(read(&journal_ahead_by(quarters * 900)).2, at(TIME));
    }
}
