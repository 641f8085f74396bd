//! `mg-analyze etcd`

use super::*;
use crate::gather::minutes;
use crate::support::{stdout, testdata};

const REQUEST: &str = r#""msg":"apply request took too long","took":"412ms","response":"range_response_count:1 size:592""#;
const LARGE: &str = r#""msg":"apply request took too long","took":"1.9s","response":"range_response_count:9000 size:52000000""#;
const SYNC: &str = r#""msg":"slow fdatasync","took":"2.4s","expected-duration":"1s""#;
const TIMEOUT: &str =
    r#""msg":"prober detected unhealthy status","error":"dial tcp 192.0.2.2:2380: i/o timeout""#;
const REFUSED: &str =
    r#""msg":"prober detected unhealthy status","error":"connect: connection refused""#;
const ROUTINE: &str = r#""msg":"finished scheduled compaction""#;

fn log_path(member: usize) -> String {
    format!("namespaces/openshift-etcd/pods/etcd-demo-{member}/etcd/etcd/logs/current.log")
}

fn line(time: Time, fields: &str) -> String {
    format!("{} {{\"level\":\"warn\",{fields}}}\n", stamp(time))
}

/// Three members that ran for two hours. An hour ago, each wrote its lines every second for a minute.
fn cluster(lines: [&[&str]; 3]) -> Gather {
    let mut gather = gather((0..3).map(|member| node(&format!("demo-{member}"), "master")));
    for (member, lines) in lines.iter().enumerate() {
        let seconds = (0..60).map(|second| now() - hours(1) + Duration::from_secs(second));
        let burst: String =
            seconds.flat_map(|time| lines.iter().map(move |own| line(time, own))).collect();
        let text = line(now() - hours(2), ROUTINE) + &burst + &line(now() - minutes(1), ROUTINE);
        gather.write(&log_path(member), text);
    }
    gather
}

fn with_status(mut gather: Gather, size: u64, answering: usize) -> Gather {
    let url = |member| format!("https://192.0.2.{member}:2379");
    let member =
        |n: usize| json!({"ID": 160 + n, "name": format!("demo-{n}"), "clientURLs": [url(n)]});
    let status = |n| {
        let own = json!({"header": {"member_id": 160 + n}, "leader": 161, "dbSize": size, "dbSizeInUse": size / 4});
        json!({"Endpoint": url(n), "Status": own})
    };
    let health = |n| json!({"endpoint": url(n), "health": n < answering});
    for (name, contents) in [
        ("member_list", json!({"members": Vec::from_iter((0..3).map(member))})),
        ("endpoint_status", (0..answering).map(status).collect()),
        ("endpoint_health", (0..3).map(health).collect()),
    ] {
        gather.write(&format!("etcd_info/{name}.json"), contents.to_string());
    }
    gather
}

#[test]
fn the_verdict_tells_disk_from_network_from_load_from_cannot_tell() {
    let cases: [([&[&str]; 3], Value, &str); 7] = [
        ([&[REQUEST, SYNC], &[REQUEST], &[]], json!("disk"), "slow fdatasync"),
        ([&[REQUEST, TIMEOUT], &[], &[]], json!("network"), "i/o timeout"),
        ([&[REQUEST, LARGE], &[], &[]], json!("load"), "size:52000000"),
        ([&[REQUEST], &[], &[]], json!("cannot-tell"), "took too long"),
        ([&[REQUEST, REFUSED], &[], &[]], json!("cannot-tell"), "took too long"),
        (
            [&["\"msg\":\"wal: sync duration of 3.1s, expected less than 1s\""], &[], &[]],
            json!("disk"),
            "sync duration",
        ),
        ([&[], &[], &[]], json!(null), ""),
    ];
    for (lines, cause, proof) in cases {
        let gather = cluster(lines);
        let answer = ask_json(&gather, "etcd");
        assert_eq!(answer["cause_of_slowness"], cause, "{lines:?}");
        if !cause.is_null() {
            assert_holds(&cited(&gather, entry(&answer["bursts"], "member", "demo-0")), &[proof]);
        }
    }
}

#[test]
fn a_peer_that_was_down_is_no_slow_network() {
    let mut gather = cluster([&[REQUEST, TIMEOUT], &[], &[]]);
    gather.write(&log_path(2), line(now() - minutes(50), ROUTINE));
    assert_eq!(ask_json(&gather, "etcd")["cause_of_slowness"], "cannot-tell");
}

#[test]
fn members_sizes_hours_and_coverage_are_shown() {
    let gather = with_status(cluster([&[REQUEST], &[], &[]]), 1 << 30, 3);
    let text = ask(&gather, "etcd").split_whitespace().collect::<Vec<_>>().join(" ");
    let parts = [
        "etcd is well now, with 3 members, led by demo-1. It had one burst of slowness, on demo-0",
        "demo-1 a1 leader yes 1.0 GiB 12% 75% etcd_info/endpoint_status.json:1",
        "2025-03-05 11:00:00 demo-0 60 (worst 412ms) 0",
        "demo-2 2025-03-05 10:00:00 2025-03-05 11:59:00",
        "alarms: not in this input",
    ];
    assert_holds(&text, &parts);
    assert_eq!(
        json!(gather.diagnose().etcd.unwrap().members),
        ask_json(&gather, "etcd")["members"]
    );
}

#[test]
fn a_silent_member_an_alarm_and_a_full_database_are_not_well() {
    let mut gather = with_status(cluster([&[], &[], &[]]), 7 << 30, 2);
    gather.write("etcd_info/alarm_list.json", r#"{"alarms":[{"memberID":160,"alarm":1}]}"#);
    let faults = "etcd is not well: alarm NOSPACE on demo-0; no healthy answer from demo-2; near the \
                  quota on demo-0 and demo-1.";
    assert_holds(&ask(&gather, "etcd"), &[faults]);
}

#[test]
fn a_term_is_told_once_by_the_first_to_log_it() {
    let elected = r#""msg":"raft.node: a0 elected leader a1 at term 7""#;
    let gather = with_status(cluster([&[elected], &[elected], &[]]), 1 << 20, 3);
    let answer = ask_json(&gather, "etcd");
    let change = entry(&answer["changes"], "text", "demo-1 is first seen as the leader of term 7");
    assert_eq!(change["time"], "2025-03-05T11:00:00Z");
}

#[test]
fn recorded_faults_of_a_real_etcd_are_in_the_first_sentence() {
    for (recording, part) in [
        ("etcd-quota", "etcd is not well: alarm NOSPACE"),
        ("etcd-quorum", "It lost its quorum from 2026-12-25 11:33:"),
        ("etcd-stall", "timed out from 2026-12-25 06:16:"),
        ("healthy-busy", "no burst of slowness"),
    ] {
        let recording = testdata(&format!("lab/{recording}.tar.gz"));
        let text = stdout(["etcd", "--from", recording.to_str().unwrap()]);
        assert_holds(text.lines().next().unwrap(), &[part]);
    }
}
