use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Gather, ask};
use crate::support::{diagnose, testdata};

const LOG: &str = "audit_logs/kube-apiserver/master-0-audit.log.gz";

fn recorded(call: &str) -> String {
    ask(&testdata("api-server/gather.tar.gz"), call)
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A request that came at this time of the gather's day.
fn entry(id: &str, time: &str, changes: Value) -> String {
    let time = format!("2024-03-05T{time}.000000Z");
    let mut entry = json!({
        "kind": "Event", "apiVersion": "audit.k8s.io/v1", "auditID": id, "stage": "ResponseComplete",
        "verb": "get", "user": {"username": "system:admin"}, "responseStatus": {"code": 200},
        "requestReceivedTimestamp": time, "stageTimestamp": time,
    });
    entry.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    format!("{entry}\n")
}

#[test]
fn counts_agree_with_a_plain_reading_of_a_real_servers_log() {
    let entries = recorded(&format!("show {LOG}"));
    let answered = entries.lines().map(parsed).filter(|entry| entry["stage"] != "RequestReceived");
    let requests: BTreeMap<String, Value> =
        answered.map(|entry| (entry["auditID"].to_string(), entry)).collect();
    assert!(requests.len() > 500);
    for (dimension, field) in [
        ("user", "/user/username"),
        ("verb", "/verb"),
        ("agent", "/userAgent"),
        ("code", "/responseStatus/code"),
    ] {
        let mut expected: BTreeMap<String, u64> = BTreeMap::new();
        for value in requests.values().map(|request| request.pointer(field).unwrap()) {
            *expected
                .entry(value.as_str().map_or(value.to_string(), str::to_owned))
                .or_default() += 1;
        }
        let answer = parsed(&recorded(&format!("audit --top {dimension} --limit 99 -f json")));
        let rows = answer["top"][dimension].as_array().unwrap().iter();
        let ours = rows.map(|row| {
            (row["value"].as_str().unwrap().to_owned(), row["requests"].as_u64().unwrap())
        });
        assert_eq!(ours.collect::<BTreeMap<_, _>>(), expected, "{dimension}");
    }
}

#[test]
fn who_deleted_this_is_one_command_and_cites_its_line() {
    let call = "audit --verb delete --resource cm --name doomed";
    let text = recorded(call);
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].starts_with("alice asked to delete configmaps/doomed in shop at"), "{text}");
    assert!(lines.iter().any(|line| line.contains("403") && line.contains("mallory")), "{text}");
    let proof = recorded(&format!("show {} -C0", lines[1].trim()));
    assert!(
        proof.contains(r#""username":"alice""#) && proof.contains("ResponseComplete"),
        "{proof}"
    );
    let redacted = recorded(&format!("{call} --redact"));
    assert!(
        !["alice", "mallory", "master-0"].iter().any(|name| redacted.contains(name)),
        "{redacted}"
    );
}

#[test]
fn a_noisy_client_is_named_across_servers_with_its_errors_over_time() {
    let noisy = json!({"user": {"username": "system:serviceaccount:shop:poller"}, "responseStatus": {"code": 429}});
    let flood: String = (0..8).map(|n| entry(&n.to_string(), "11:58:00", noisy.clone())).collect();
    let slow =
        json!({"stageTimestamp": "2024-03-05T11:50:07.000000Z", "responseStatus": {"code": 504}});
    let gather = Gather::new()
        .with(LOG, flood + "{\"cut\n")
        .with(
            "audit_logs/oauth-apiserver/master-1-audit.log.gz",
            entry("a", "11:50:00", slow) + &entry("b", "11:30:00", json!({})),
        )
        .with("audit_logs/kube-apiserver/master-0-termination.log.gz", "I0305 stopping\n");
    let rows = gather.rows("audit");
    assert!(
        rows[0].starts_with(
            "The top user is system:serviceaccount:shop:poller, with 8 of 10 requests (80%)"
        ),
        "{rows:#?}"
    );
    for row in [
        "2024-03-05T11:55:00Z 8 0 8 0 0",
        "2024-03-05T11:50:00Z 1 0 0 1 1",
        "oauth-apiserver master-1 2024-03-05T11:30:00Z 2024-03-05T11:50:00Z",
        &format!("{LOG}: 1 line that could not be read"),
    ] {
        assert!(rows.contains(&row.to_owned()), "{row} in {rows:#?}");
    }
    for (flags, count) in [
        ("--since 15m", 9),
        ("--since 11:40 --until 11:55", 1),
        ("--until 2024-03-05T11:30:00Z", 1),
        ("--code 5xx,429", 9),
        ("--user *:poller", 8),
        ("--verb delete", 0),
    ] {
        assert_eq!(
            parsed(&gather.out(&format!("audit -f json {flags}")))["total"]["requests"],
            count,
            "{flags}"
        );
    }
}

#[test]
fn a_watch_counts_once_and_is_never_slow_even_across_rotated_files() {
    let start = |id| entry(id, "11:00:00", json!({"verb": "watch", "stage": "ResponseStarted"}));
    let end = |id| {
        entry(
            id,
            "11:00:00",
            json!({"verb": "watch", "stageTimestamp": "2024-03-05T11:09:00.000000Z"}),
        )
    };
    let gather = Gather::new()
        .with("audit_logs/kube-apiserver/master-0-audit-old.log.gz", start("split") + &end("older"))
        .with(LOG, start("whole") + &end("split") + &end("whole") + &start("open"));
    let total = &parsed(&gather.out("audit -f json"))["total"];
    assert_eq!((&total["requests"], &total["slow"]), (&json!(4), &json!(0)));
}

#[test]
fn a_late_heavy_user_is_found_among_more_users_than_are_kept() {
    let by = |user: String| entry("1", "11:00:00", json!({"user": {"username": user}}));
    let log: String =
        (0..20_100).map(|n| n.to_string()).chain(vec!["heavy".to_owned(); 3]).map(by).collect();
    let text = Gather::empty().with("audit.log", log).out("audit --top user");
    assert!(
        text.starts_with("The top user is heavy, with 3 of 20103") && text.contains("may be low"),
        "{text}"
    );
}

#[test]
fn the_diagnosis_points_to_audit_logs_and_takes_a_gather_of_nothing_else() {
    let gather = Gather::new().with(LOG, entry("1", "11:00:00", json!({})));
    let diagnosis = diagnose([gather.0.path()]);
    assert_eq!(diagnosis.verdict, mg_analyze::Verdict::Unknown);
    assert!(
        diagnosis.summary.contains("1 audit log and no cluster state"),
        "{}",
        diagnosis.summary
    );
    let missing = &diagnose([testdata("api-server/gather.tar.gz")]).coverage.missing[0];
    assert!(
        missing.what == "1 audit log" && missing.reason.contains("mg-analyze audit"),
        "{missing:?}"
    );
    Gather::new().refuses("audit", "gather_audit_logs");
}
