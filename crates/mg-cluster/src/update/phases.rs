//! The phases of an install or an update, from the times that objects and events keep.

use mg_diagnosis::Phase;
use mg_index::{Event, Node, Object, time_of};
use mg_logs::Time;
use mg_sort::Order;
use mg_yaml::Value;

use super::pools::Pool;
use crate::citation::Citation;
use crate::cluster::Cluster;

const CREATED: &str = "metadata.creationTimestamp";

/// A time, and the line that states it.
type CitedTime = (Time, Citation);

fn phase(
    name: impl Into<String>,
    start: Option<CitedTime>,
    end: Option<CitedTime>,
) -> Option<Phase> {
    let (start, begun) = start?;
    if end.as_ref().is_some_and(|(end, _)| *end < start) {
        return None;
    }
    let (end, ended) = end.unzip();
    let Citation { path, line } = ended.unwrap_or(begun);
    let (start, end) = (start.timestamp(), end.map(Time::timestamp));
    Some(Phase { name: name.into(), start, end, path, line })
}

impl Cluster<'_> {
    /// The install or the latest update as a whole, and then those of its parts that can be dated.
    pub fn phases(&self) -> Vec<Phase> {
        let Some(version) = self.version.object else { return Vec::new() };
        let history = version.get("status.history");
        let Some(latest) = history.items().next() else { return Vec::new() };
        let Some(start) = self.mark(version, latest.get("startedTime")) else { return Vec::new() };
        let end = self.mark(version, latest.get("completionTime"));
        let (what, mut parts) = match history.len() {
            1 => ("Install of", self.install_phases(&start, end.clone())),
            _ => ("Update to", self.update_phases(&start, end.clone())),
        };
        parts.order_by_key(|part| (part.start, part.end.is_none(), part.end));
        let whole = phase(format!("{what} {}", latest.get("version").str()), Some(start), end);
        whole.into_iter().chain(parts).collect()
    }

    fn mark(&self, object: &Object, field: Value) -> Option<CitedTime> {
        Some((time_of(field)?, self.cite(object, field)))
    }

    fn install_phases(&self, start: &CitedTime, end: Option<CitedTime>) -> Vec<Phase> {
        // Nodes that were added later are no part of the install.
        let creations = |objects: &mut dyn Iterator<Item = &Object>| -> Vec<CitedTime> {
            let marks = objects.filter_map(|object| self.mark(object, object.get(CREATED)));
            marks.filter(|mark| end.as_ref().is_none_or(|end| mark.0 <= end.0)).collect()
        };
        let last_joined = |is_control_plane: bool| {
            let nodes = self.nodes().filter(|node| node.is_control_plane() == is_control_plane);
            creations(&mut nodes.map(|Node(object)| object)).into_iter().max()
        };
        let role = "machine.openshift.io/cluster-api-machine-role";
        let machines = self.objects.of("Machine").iter();
        let mut workers = machines.filter(|machine| machine.label(role) == Some("worker"));
        let workers_asked = creations(&mut workers).into_iter().min();
        let record = self.objects.find("ConfigMap", "kube-system", "bootstrap");
        let record = record.filter(|record| record.get("data.status").str() == "complete");
        let bootstrapped = record.and_then(|record| self.mark(record, record.get(CREATED)));
        // While the install runs, a missing end means that the phase goes on.
        let known = |name, from: Option<CitedTime>, until: Option<CitedTime>| {
            phase(name, from.filter(|_| until.is_some() || self.version.installing), until)
        };
        let was_looked_for = self.objects.was_collected("ConfigMap", Some("kube-system"));
        let with_nodes = self.nodes().next().map(|_| start.clone());
        [
            known("Control-plane nodes join", with_nodes, last_joined(true)),
            known("Bootstrap", was_looked_for.then(|| start.clone()), bootstrapped.clone()),
            known("Workers join", workers_asked, last_joined(false)),
            known("Operators settle", bootstrapped, end.clone()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn update_phases(&self, start: &CitedTime, end: Option<CitedTime>) -> Vec<Phase> {
        let pools = self.pools();
        let pools: Vec<Phase> =
            pools.iter().filter_map(|pool| self.pool_phase(pool, start.0, end.as_ref())).collect();
        // The machine config operator goes last, when all the others are done.
        let last = self.objects.find("ClusterOperator", "", "machine-config");
        let handed_over = last.filter(|own| !self.is_at_target(own)).and_then(|operator| {
            let progressing = operator.condition("Progressing").filter(|c| c.status() == "True")?;
            self.mark(operator, progressing.0.get("lastTransitionTime"))
        });
        let first_pool = pools
            .iter()
            .min_by_key(|pool| pool.start)
            .map(|pool| (pool.start.into(), Citation { path: pool.path.clone(), line: pool.line }));
        let operators = match handed_over.or(first_pool) {
            None if end.is_some() || last.is_none() => None,
            done => phase("Operators", Some(start.clone()), done),
        };
        operators.into_iter().chain(pools).collect()
    }

    /// A pool that is done keeps only its end, so then its start must come from an event.
    fn pool_phase(&self, pool: &Pool, since: Time, completed: Option<&CitedTime>) -> Option<Phase> {
        let updated = pool.object.condition("Updated")?;
        let changed = self.mark(pool.object, updated.0.get("lastTransitionTime"))?;
        let is_of_update = |time: Time| time >= since && completed.is_none_or(|end| time <= end.0);
        let name = format!("Pool {}", pool.object.name);
        if updated.status() != "True" {
            return phase(name, is_of_update(changed.0).then_some(changed), None);
        }
        let is_own = |name: &str| pool.nodes.iter().any(|node| *node.0.name == *name);
        let events = self.objects.of("Event").iter().map(Event).filter(|event| {
            matches!(event.reason(), "Cordon" | "Drain" | "OSUpdateStarted")
                && is_own(event.about().2)
        });
        let marks = events.filter_map(|e| Some((e.first()?, self.cite(e.0, e.message()))));
        phase(name, marks.filter(|mark| is_of_update(mark.0)).min(), Some(changed))
    }
}
