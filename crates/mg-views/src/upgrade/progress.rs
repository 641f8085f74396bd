//! The answer during an update.

use mg_cluster::{Cluster, Concern, Effect};
use mg_diagnosis::wording::{list, whole_length};
use mg_diagnosis::{PoolProgress, UpdateSummary};
use mg_query::Answer;
use serde::Serialize;

use super::evidence::{gist, write_concerns};
use super::known_risk::ReleaseRisks;

const SECTIONS: [(Effect, &str); 4] = [
    (Effect::Blocks, "Blocked by"),
    (Effect::Stalls, "Held up by"),
    (Effect::InProgress, "In progress"),
    (Effect::Risk, "At risk"),
];

#[derive(Serialize)]
struct Details<'a> {
    state: &'static str,
    update: &'a UpdateSummary,
    /// Of the operators, as `oc adm upgrade status` counts it.
    completion_percent: Option<u64>,
    concerns: &'a [Concern],
    known_risks: &'a [ReleaseRisks],
}

pub(super) fn answer(cluster: &Cluster, update: &UpdateSummary, known: &[ReleaseRisks]) -> Answer {
    let concerns = cluster.update_waits();
    let details = Details {
        state: "updating",
        update,
        completion_percent: percent(update.operators_updated, update.operators),
        concerns: &concerns,
        known_risks: known,
    };
    let mut answer = Answer::new(sentence(cluster, update, &concerns), &details);
    answer.heading("Operators");
    let updating = &update.operators_updating;
    let waiting = update.operators - update.operators_updated - updating.len() as u64;
    let counts = match details.completion_percent {
        Some(percent) => format!(
            "{percent}%: {} updated, {} updating, {waiting} waiting",
            update.operators_updated,
            updating.len()
        ),
        None => "Their versions are not in this input.".to_owned(),
    };
    match cluster.version.object {
        Some(own) => answer.cited(counts, &cluster.cite(own, own.get("status.history"))),
        None => answer.line(counts),
    }
    if !update.pools.is_empty() {
        answer.heading("Pools");
    }
    let headers =
        ["POOL", "STATE", "UPDATED", "AVAILABLE", "PROGRESSING", "DRAINING", "DEGRADED", "SOURCE"];
    answer.table(headers, update.pools.iter().map(|pool| pool_row(cluster, pool)));
    write_concerns(&mut answer, &concerns, &SECTIONS);
    answer
}

fn percent(part: u64, whole: u64) -> Option<u64> {
    (whole > 0).then(|| (part as f64 * 100.0 / whole as f64).round() as u64)
}

fn sentence(cluster: &Cluster, update: &UpdateSummary, concerns: &[Concern]) -> String {
    let lasting = cluster.version.started.map(|started| whole_length(cluster.end.since(started)));
    let lasting = lasting.map(|length| format!(" for {length}")).unwrap_or_default();
    let operators = (update.operators > 0)
        .then(|| format!("{} of {} operators", update.operators_updated, update.operators));
    let pools = update.pools.iter();
    let pools = pools.map(|pool| format!("{} of {} {} nodes", pool.updated, pool.nodes, pool.name));
    let done = match list(operators.into_iter().chain(pools), 5) {
        done if done.is_empty() => done,
        done => format!(": {done} are done"),
    };
    let held: Vec<_> = concerns.iter().filter(|own| own.effect <= Effect::Stalls).collect();
    let wait = match held[..] {
        [] if update.operators_updating.is_empty() => "Nothing in this input holds it up.".into(),
        [] => format!("It waits on {}.", list(&update.operators_updating, 5)),
        [only] => format!("It is held up: {}", gist(only)),
        [first, ..] => format!("{} things hold it up, first: {}", held.len(), gist(first)),
    };
    format!("Updating from {} to {}{lasting}{done}. {wait}", update.from, update.to)
}

fn pool_row(cluster: &Cluster, pool: &PoolProgress) -> [String; 8] {
    let state = match pool {
        _ if pool.updated >= pool.nodes => "Completed",
        _ if pool.degraded > 0 => "Degraded",
        _ if pool.paused => "Paused",
        _ if pool.updated + pool.progressing == 0 => "Pending",
        _ => "Progressing",
    };
    let share = percent(pool.updated, pool.nodes).unwrap_or(0);
    let object = cluster.objects.find("MachineConfigPool", "", &pool.name);
    let source = object.map(|object| cluster.cite(object, object.get("status")).to_string());
    [
        pool.name.clone(),
        state.to_owned(),
        format!("{share}% ({}/{})", pool.updated, pool.nodes),
        pool.available.to_string(),
        pool.progressing.to_string(),
        pool.draining.to_string(),
        pool.degraded.to_string(),
        source.unwrap_or_default(),
    ]
}
