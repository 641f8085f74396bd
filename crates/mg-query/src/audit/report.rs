//! Puts a tally of requests into words, tables and JSON.

use std::collections::BTreeMap;
use std::time::Duration;

use mg_diagnosis::wording::{counted, length};
use mg_logs::{Run, Time};
use serde_json::{Value, json};

use super::entry::Dimension;
use super::read::{AuditLog, Pass, Read};
use super::tally::{Counts, Place, Ranking, Request, SLOW, Tally};
use crate::answer::Answer;

/// The lengths, in minutes, that a row of the table over time can have.
const ROW_MINUTES: [i64; 8] = [1, 5, 10, 30, 60, 180, 720, 1440];
const MOST_TIME_ROWS: i64 = 24;

pub(super) fn answer(read: &Read, pass: &Pass, limit: usize) -> Answer {
    let tally = &read.tally;
    let (minutes, over_time) = over_time(tally);
    let coverage = coverage(&read.logs);
    let latest = || tally.latest.requests.values();
    let slowest = || tally.slowest.requests.values().rev();
    let top = tally.rankings.iter().map(|(dimension, ranking)| {
        let rows = ranking.rows().into_iter().take(limit);
        let rows = rows.map(|(value, counts, first)| {
            merged([json!({"value": value}), json!(counts), cite(first)])
        });
        (dimension.name(), rows.collect::<Value>())
    });
    let in_full = |own: &Request| {
        merged([json!({"time": own.place.time.timestamp()}), json!(own), cite(&own.place)])
    };
    let details = json!({
        "total": tally.total,
        "top": top.collect::<serde_json::Map<_, _>>(),
        "requests": latest().map(in_full).collect::<Value>(),
        "slowest": slowest().map(in_full).collect::<Value>(),
        "over_time": over_time.iter().map(|(start, counts)| {
            merged([json!({"start": start.timestamp(), "minutes": minutes}), json!(counts)])
        }).collect::<Value>(),
        "logs": coverage.iter().map(|((server, node), span)| json!({
            "server": server, "node": node, "first": span.first.timestamp(), "last": span.last.timestamp(),
        })).collect::<Value>(),
        "complete": read.complete,
    });

    let (sentence, proof) = sentence(tally, pass);
    let mut answer = Answer::new(sentence, &details);
    proof.into_iter().for_each(|place| answer.line(citation(place)));
    for (dimension, ranking) in &tally.rankings {
        write_ranking(&mut answer, *dimension, ranking, tally.total, limit);
    }
    let heading = match tally.latest.requests.len() as u64 {
        shown if shown < tally.total.requests => format!("The latest {shown}; --limit shows more"),
        _ => "Requests".to_owned(),
    };
    write_requests(&mut answer, &heading, latest());
    if tally.total.requests > tally.latest.requests.len() as u64 {
        answer.heading(format!("Over time (slow is over {})", length(SLOW)));
        let rows = over_time.iter().map(|(start, counts)| row(stamp(*start), *counts));
        answer.table(["FROM", "REQUESTS", "401/403", "429", "5XX", "SLOW"], rows);
        write_requests(&mut answer, "Slowest", slowest());
    }
    answer.heading("The logs cover");
    let rows = coverage.iter().map(|((server, node), span)| {
        [or_dash(server), or_dash(node), stamp(span.first), stamp(span.last)]
    });
    answer.table(["SERVER", "NODE", "FROM", "TO"], rows);
    answer.not_checked(&lacking(read));
    answer
}

/// The answer, and the request that shows it.
fn sentence<'a>(tally: &'a Tally, pass: &Pass) -> (String, Option<&'a Place>) {
    let Counts { requests, denied, throttled, server_errors, slow } = tally.total;
    let all = counted(
        requests as usize,
        if pass.filter.is_empty() { "request" } else { "matching request" },
    );
    let busiest = tally.rankings.first().and_then(|(by, own)| Some((by, *own.rows().first()?)));
    if let Some((dimension, (value, counts, first))) = busiest {
        let (name, value, share) = (dimension.name(), or_dash(value), share(counts, tally.total));
        let text = format!(
            "The top {name} is {value}, with {} of {all} ({share}). Of all those, the servers denied \
             {denied}, throttled {throttled}, failed {server_errors} and were slow over {slow}.",
            counts.requests
        );
        return (text, Some(first));
    }
    let success = tally.latest_success.requests.values().next();
    let Some(request) = success.or(tally.latest.requests.values().last()) else {
        let hint = match pass.filter.verbs.iter().any(|verb| verb == "delete") {
            true => {
                " Objects also go with --verb deletecollection, and pods with --verb create --resource pods/eviction."
            }
            false => "",
        };
        return (format!("No request matches in the time that these logs cover.{hint}"), None);
    };
    let which = match (requests, success) {
        (1, _) => "the only matching request".to_owned(),
        (_, Some(_)) => format!("the latest success among {all}"),
        (_, None) => format!("the latest of {all}, none of which succeeded"),
    };
    let Request { verb, code, address, place, .. } = request;
    let text = format!(
        "{} asked to {verb} {} at {} from {}, and got {code}. That is {which}.",
        who(request),
        what(request),
        stamp(place.time),
        or_dash(address),
    );
    (text, Some(place))
}

fn write_ranking(
    answer: &mut Answer,
    dimension: Dimension,
    ranking: &Ranking,
    total: Counts,
    limit: usize,
) {
    let (rows, name) = (ranking.rows(), dimension.name());
    if rows.is_empty() {
        return;
    }
    answer.heading(match rows.len() {
        all if all > limit => format!("By {name}, the top {limit} of {all}"),
        _ => format!("By {name}"),
    });
    let rows = rows.into_iter().take(limit).map(|(value, counts, _)| {
        let [value, requests, denied, throttled, failed, slow] = row(or_dash(value), counts);
        [requests, share(counts, total), denied, throttled, failed, slow, value]
    });
    answer
        .table(["REQUESTS", "SHARE", "401/403", "429", "5XX", "SLOW", &name.to_uppercase()], rows);
}

fn write_requests<'a>(
    answer: &mut Answer,
    heading: &str,
    requests: impl ExactSizeIterator<Item = &'a Request>,
) {
    if requests.len() > 0 {
        answer.heading(heading);
    }
    let rows = requests.map(|request| {
        let took = request.milliseconds.map(|took| length(Duration::from_millis(took)));
        let program = request.agent.split(' ').next().unwrap_or_default();
        [
            stamp(request.place.time),
            request.code.to_string(),
            or_dash(&took.unwrap_or_default()),
            who(request),
            request.verb.clone(),
            what(request),
            or_dash(&request.address),
            or_dash(program),
            citation(&request.place),
        ]
    });
    answer.table(
        ["TIME", "CODE", "TOOK", "USER", "VERB", "OBJECT", "ADDRESS", "AGENT", "WHERE"],
        rows,
    );
}

/// The length of a row in minutes, and the rows that have requests.
fn over_time(tally: &Tally) -> (i64, Vec<(Time, Counts)>) {
    let mut minutes = tally.by_minute.keys();
    let span = minutes.next().zip(minutes.next_back()).map_or(0, |(first, last)| last - first);
    let fitting = ROW_MINUTES.into_iter().find(|length| span / length < MOST_TIME_ROWS);
    let length = fitting.unwrap_or((span / MOST_TIME_ROWS / 1440 + 1) * 1440);
    let mut rows: Vec<(Time, Counts)> = Vec::new();
    for (minute, &counts) in &tally.by_minute {
        let start =
            Time::UNDATED + Duration::from_secs(60 * (minute - minute % length).unsigned_abs());
        match rows.last_mut() {
            Some((last, sum)) if *last == start => *sum += counts,
            _ => rows.push((start, counts)),
        }
    }
    (length, rows)
}

/// The time that the logs of each server on each node cover. Nothing is known outside it.
fn coverage(logs: &[AuditLog]) -> BTreeMap<(&str, &str), Run> {
    let mut spans = BTreeMap::new();
    for (log, span) in logs.iter().filter_map(|log| Some((log, log.span?))) {
        let own: &mut Run =
            spans.entry((log.server(), log.node().unwrap_or_default())).or_insert(span);
        *own = Run { first: own.first.min(span.first), last: own.last.max(span.last) };
    }
    spans
}

fn lacking(read: &Read) -> Vec<String> {
    let damaged = read.logs.iter().filter(|log| log.unreadable_lines > 0).map(|log| {
        format!(
            "{}: {} that could not be read",
            short(&log.path),
            counted(log.unreadable_lines as usize, "line")
        )
    });
    let crowded = read.tally.rankings.iter().filter(|(_, ranking)| ranking.is_approximate);
    let crowded = crowded.map(|(dimension, _)| {
        format!(
            "The rarest values of {}: there are too many, so its counts may be low",
            dimension.name()
        )
    });
    let cut = (!read.complete)
        .then(|| "The rest of the input, which could not be read to its end".to_owned());
    cut.into_iter().chain(damaged).chain(crowded).collect()
}

fn row(label: String, counts: Counts) -> [String; 6] {
    let Counts { requests, denied, throttled, server_errors, slow } = counts;
    let [a, b, c, d, e] = [requests, denied, throttled, server_errors, slow].map(|n| n.to_string());
    [label, a, b, c, d, e]
}

fn share(part: Counts, whole: Counts) -> String {
    format!("{:.0}%", 100.0 * part.requests as f64 / whole.requests as f64)
}

fn who(request: &Request) -> String {
    match &request.acting_as {
        Some(other) => format!("{} as {other}", request.user),
        None if request.user.is_empty() => "(unauthenticated)".to_owned(),
        None => request.user.clone(),
    }
}

/// `pods/web-0/eviction in shop`
fn what(request: &Request) -> String {
    let parts = [&*request.resource, &request.name, &request.subresource];
    let object = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/");
    let is_inside = !request.namespace.is_empty() && request.resource != "namespaces";
    if is_inside { format!("{object} in {}", request.namespace) } else { object }
}

fn or_dash(text: &str) -> String {
    if text.is_empty() { "-" } else { text }.to_owned()
}

fn stamp(time: Time) -> String {
    format!("{:.0}", time.timestamp())
}

/// A path from the gather's root.
fn short(path: &str) -> &str {
    path.rfind("/audit_logs/").map_or(path, |at| &path[at + 1..])
}

fn citation(place: &Place) -> String {
    format!("{}:{}", short(&place.path), place.line)
}

fn cite(place: &Place) -> Value {
    json!({"path": short(&place.path), "line": place.line})
}

/// The fields of several JSON objects as one.
fn merged<const N: usize>(parts: [Value; N]) -> Value {
    let fields = parts.iter().filter_map(Value::as_object).flatten();
    fields.map(|(key, value)| (key.clone(), value.clone())).collect()
}
