//! The headers of logging libraries: time, level and where the message starts.

use mg_logs::{ErrorChain, Level, message_of, parse_duration};

use crate::support::*;

/// A routine line, an error, and their time of day.
const FORMATS: [(&str, &str, &str); 13] = [
    (
        "W0305 10:20:07.482139       1 pool.go:41] slow",
        "E0305 10:20:08.000412 2210 sync.go:77] \"Failed\" err=\"x\"",
        "10:20:07.482139",
    ),
    (
        r#"{"ts":1709634007500.0,"caller":"a.go:7","msg":"ok","v":0}"#,
        r#"{"ts":1709634008000.1,"msg":"no","err":"x"}"#,
        "10:20:07.5",
    ),
    (
        r#"{"level":"warn","ts":"2024-03-05T10:20:07.482139Z","msg":"slow"}"#,
        r#"{"level":"error","ts":"2024-03-05T10:20:08Z","msg":"no"}"#,
        "10:20:07.482139",
    ),
    (
        r#"{"level":"info","ts":"2024-03-05T11:20:07.482+0100","msg":"ok"}"#,
        r#"{"level":"error","msg":"no"}"#,
        "10:20:07.482",
    ),
    (
        r#"{"level":"info","ts":1709634007.5,"logger":"w","msg":"ok"}"#,
        r#"{"level":"error","ts":1709634008.5,"msg":"no"}"#,
        "10:20:07.5",
    ),
    (
        "2024-03-05 10:20:07.482139 W | etcdserver: slow",
        "2024-03-05 10:20:08.000000 E | etcdserver: no",
        "10:20:07.482139",
    ),
    ("1.7096340075e+09\tINFO\twidget\tsynced", "1.7096340085e+09\tERROR\twidget\tno", "10:20:07.5"),
    (
        "2024-03-05T10:20:07.482Z\tINFO\twidget\tsynced",
        "2024-03-05T10:20:08.482Z\tERROR\tno",
        "10:20:07.482",
    ),
    (
        r#"time="2024-03-05T10:20:07Z" level=warning msg="two words""#,
        r#"time="2024-03-05T10:20:08Z" level=error msg=no"#,
        "10:20:07",
    ),
    (
        r#"time="2024-03-05 10:20:07.482139610Z" level=info msg="ok" id=1"#,
        "level=error msg=no",
        "10:20:07.482139",
    ),
    (
        "2024-03-05T10:20:07.482Z|00042|timeval|WARN|slow",
        "2024-03-05T10:20:08Z|00043|ovsdb(handler3)|ERR|no",
        "10:20:07.482",
    ),
    ("2024/03/05 10:20:07 listening", "2024/03/05 10:20:08 [error] no", "10:20:07"),
    (
        "ts=2024-03-05T10:20:07.482Z caller=main.go:5 level=info msg=ok",
        "level=error ts=2024-03-05T10:20:08Z msg=no",
        "10:20:07.482",
    ),
];

#[test]
fn each_format_gives_its_time_and_level() {
    for (routine, error, time) in FORMATS {
        assert_eq!(first_line(routine), (at(&format!("2024-03-05T{time}Z")), routine.to_owned()));
        let stream = stream(&format!("{routine}\n{error}\n{routine}\n"), vec![]);
        assert_eq!(stream.last_error.map(|line| line.number), Some(2), "{error}");
    }
}

#[test]
fn a_level_shows_through_every_envelope() {
    for prefix in ["2024-03-05T10:20:09Z ", "Mar 05 10:20:09 cp-0 crio[1900]: "] {
        for (routine, error, _) in FORMATS {
            let stream = stream(&format!("{prefix}{error}\n{prefix}{routine}\n"), vec![]);
            assert_eq!(stream.last_error.unwrap().text, error);
        }
    }
}

#[test]
fn a_level_is_found_behind_other_fields_and_the_logger_is_left_out() {
    for header in [
        "2024-03-05 10:20:07.482 UTC [12] ERROR:  ",
        "2024-03-05 10:20:07 +0000 [error]: [default] ",
        "2024-03-05  6:20:07 0 [ERROR] ",
        "2024-03-05 10:20:07.482 1 ERROR demo.conductor.utils [None req-1 - -] ",
        "2024-03-05 10:20:07,482 - ERROR - ",
        "2024-03-05 10:20:07,482 ERROR [org.demo.Shop] (main) ",
        "2024-03-05T10:20:07.482Z\tERROR\tsetup\tdemo/main.go:7\t",
        "[2024-03-05T10:20:07,482][ERROR][o.d.Shop] ",
        "[2024-03-05 10:20:07 +0000] [7] [ERROR] ",
        "10:20:07.482 [main] ERROR org.demo.Shop - ",
        "[ERR] ",
    ] {
        let line = format!("{header}app.yaml is empty");
        assert_eq!(Level::of(&line), Level::Error, "{line}");
        assert_eq!(ErrorChain::parse(&line).telling, "app.yaml is empty", "{line}");
    }
    for line in ["3 WARN lines were dropped", "2024/03/05 10:20:07 set the level to WARN now"] {
        assert_eq!(Level::of(line), Level::Routine, "{line}");
    }
}

#[test]
fn a_failure_that_is_denied_is_none() {
    for line in
        ["no errors found", "3 passed, 0 failed", r#"done {"errors": 0}"#, "done, error: <nil>"]
            .map(|message| format!("2024/03/05 10:20:07 {message}"))
    {
        assert_eq!(Level::of(&line), Level::Routine, "{line}");
    }
    for line in ["worker 0 failed to start", "sync failed: 0 nodes are ready", "sync 0 failed: EOF"]
    {
        assert_eq!(Level::of(line), Level::Worded, "{line}");
    }
}

#[test]
fn ovs_in_a_journal_has_a_level() {
    let stream = stream(
        "Mar 05 10:20:09 cp-0 ovs-vswitchd[900]: ovs|00043|bridge|ERR|no such device\n",
        vec![],
    );
    assert_eq!(stream.last_error.map(|line| line.number), Some(1));
}

#[test]
fn last_words_are_fatal() {
    for line in [
        "F0305 10:20:07.000000       1 main.go:9] leaderelection lost",
        "panic: runtime error: index out of range",
        "fatal error: concurrent map writes",
        "FATAL failed to fetch Cluster",
        "level=fatal msg=failed to fetch Cluster",
        r#"{"level":"fatal","ts":"2024-03-05T10:20:07Z","msg":"discovery failed"}"#,
        "2024-03-05 10:20:07.482139 C | etcdmain: no space",
    ] {
        assert_eq!(stream(line, vec![]).last_fatal.map(|line| line.text).as_deref(), Some(line));
    }
}

#[test]
fn the_message_starts_behind_the_header() {
    assert_eq!(message_of("W0305 10:20:07.482139       1 pool.go:41] free text"), "free text");
    assert_eq!(message_of("2024-03-05 10:20:07.482139 W | etcdserver: text"), "etcdserver: text");
    assert_eq!(message_of("level=info msg=text"), "text");
    assert_eq!(message_of("ERROR text"), "text");
    assert_eq!(message_of("no header"), "no header");
}

#[test]
fn durations_are_read_as_go_writes_them() {
    let seconds = |text| parse_duration(text).map(|duration| duration.as_secs_f64());
    assert_eq!(
        ["1m30.5s", "250ms", "2h", "500µs"].map(seconds),
        [90.5, 0.25, 7200.0, 0.0005].map(Some)
    );
    assert_eq!(["", "12", "s", "1x", "1.2.3s"].map(seconds), [None; 5]);
}

#[test]
fn a_time_is_read_exactly_and_no_byte_of_it_may_be_out_of_place() {
    let text = "2024-12-29T23:59:48.987654Z";
    assert_eq!(mg_logs::Time::parse(text).unwrap().timestamp().to_string(), text);
    for at in 0.."2024-12-29T23:59:48".len() {
        // The neighbours of the digits and of the colon, and a digit with its top bit set.
        for wrong in [b'/', b';', b'9' + 1, b'5' | 0x80, 0xff] {
            let mut bytes = text.as_bytes().to_vec();
            if std::mem::replace(&mut bytes[at], wrong) != wrong {
                assert_eq!(mg_logs::parse_time_prefix(&bytes), None, "{wrong} at {at}");
            }
        }
    }
}
