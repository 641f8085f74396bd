//! The tables of etcd, of an update and of its phases.

use mg_diagnosis::{EtcdMember, EtcdSummary, Phase, PoolProgress, UpdateSummary};

use super::context::Context;
use crate::table::{Cell, Row, Table};
use crate::words::{self, count};

pub(super) fn all(context: &Context) -> impl Iterator<Item = Table> {
    let diagnosis = context.diagnosis;
    let update = diagnosis.update.as_ref().map(update);
    [update, Some(phases(context)), diagnosis.etcd.as_ref().map(etcd)].into_iter().flatten()
}

fn size(bytes: u64) -> String {
    format!("{} MiB", words::number(bytes >> 20))
}

fn etcd(etcd: &EtcdSummary) -> Table {
    let row = |member: &EtcdMember| {
        let role = match member {
            EtcdMember { leader: true, .. } => "leader",
            EtcdMember { learner: true, .. } => "learner",
            _ => "member",
        };
        let share = |bytes: u64| bytes.saturating_mul(100) / etcd.quota_bytes.max(1);
        let total = member
            .size_bytes
            .map(|bytes| format!("{} ({}% of the quota)", size(bytes), share(bytes)));
        Row::from([
            Cell::proven(&member.name, words::place(&member.path, member.line), Vec::new()),
            match member.healthy {
                Some(true) => Cell::badge("healthy", "healthy"),
                Some(false) => Cell::badge("critical", "unhealthy"),
                None => Cell::badge("plain", "not known"),
            },
            Cell::short(role),
            Cell::short(&total.unwrap_or_default()),
            Cell::short(&member.used_bytes.map(size).unwrap_or_default()),
            Cell::short(&member.version),
        ])
    };
    let unhealthy = etcd.members.iter().filter(|member| member.healthy == Some(false)).count();
    let facts = [
        Some(count(etcd.members.len(), "member")),
        (unhealthy > 0).then(|| format!("{unhealthy} unhealthy")),
    ];
    let alarms = etcd.alarms.iter().map(|alarm| format!("alarm {alarm}"));
    let head = ["Member", "Health", "Role", "Size", "In use", "Version"];
    Table {
        summary: words::join(facts.into_iter().flatten().chain(alarms), ", "),
        is_open: unhealthy > 0 || !etcd.alarms.is_empty(),
        ..Table::new("etcd", "etcd", &head, etcd.members.iter().map(row).collect())
    }
}

fn update(update: &UpdateSummary) -> Table {
    let row = |what: &str, done: u64, total: u64, details: &str| {
        let class = if done >= total { "healthy" } else { "info" };
        Row::from([
            Cell::short(what),
            Cell::badge(class, &format!("{done} of {total}")),
            Cell::text(details),
        ])
    };
    let pool = |pool: &PoolProgress| {
        let states = [
            (pool.progressing, "updating"),
            (pool.draining, "draining"),
            (pool.degraded, "degraded"),
        ];
        let states = states.iter().filter(|(n, _)| *n > 0).map(|(n, state)| format!("{n} {state}"));
        let details =
            words::join(pool.paused.then(|| "paused".to_owned()).into_iter().chain(states), ", ");
        row(&format!("Pool {}", pool.name), pool.updated, pool.nodes, &details)
    };
    let updating = words::join(
        update.operators_updating.iter().map(|name| format!("{name} is updating")),
        ", ",
    );
    let operators = (update.operators > 0)
        .then(|| row("Operators", update.operators_updated, update.operators, &updating));
    let waits = update
        .waiting_on
        .iter()
        .map(|what| Row::from([Cell::short("Waiting on"), Cell::short(""), Cell::text(what)]));
    let rows = operators.into_iter().chain(update.pools.iter().map(pool)).chain(waits);
    Table {
        summary: words::join([&update.from, &update.to], " to "),
        is_open: true,
        ..Table::new("update", "Update", &["Part", "Updated", "Details"], rows.collect())
    }
}

fn phases(context: &Context) -> Table {
    let row = |phase: &Phase| {
        let took = phase.end.map_or("not ended".to_owned(), |end| words::between(phase.start, end));
        Row::from([
            Cell::Short(context.clock.time(phase.start)),
            Cell::Short(took),
            Cell::proven(&phase.name, words::place(&phase.path, phase.line), Vec::new()),
        ])
    };
    let rows = context.diagnosis.phases.iter().map(row).collect();
    Table {
        summary: "of the install or the latest update".to_owned(),
        ..Table::new("phases", "Phases", &["Began", "Took", "Phase"], rows)
    }
}
