//! How far an update is, and what it waits on.

use mg_diagnosis::UpdateSummary;
use mg_index::{Object, time_of};
use mg_logs::Time;
use mg_sort::Order;

use super::concern::{Concern, Effect};
use super::pools::{NodeStep, Pool, daemon_note, is_degraded};
use crate::cluster::Cluster;

/// A summary goes into every report, so it names only the first few.
const MOST_WAITS: usize = 10;

impl<'a> Cluster<'a> {
    /// The update that is under way. It counts as such until the last pool has it, which can be
    /// long after the ClusterVersion calls it complete.
    pub fn update(&self) -> Option<UpdateSummary> {
        let mut history = self.version.object?.get("status.history").items();
        let (latest, previous) = (history.next()?, history.next()?);
        let pools = self.pools();
        let completed = time_of(latest.get("completionTime"));
        let lags = |pool: &Pool| {
            let progress = pool.progress();
            progress.updated < progress.nodes
                && pool.outdated_since().is_some_and(|since| Some(since) <= completed)
        };
        if !self.version.updating && !pools.iter().any(lags) {
            return None;
        }
        let operators = self.operators_of_release();
        let updating = operators.iter().filter(|operator| self.is_updating(operator));
        let waits = self.update_waits().into_iter().filter(|wait| wait.effect != Effect::Risk);
        Some(UpdateSummary {
            from: previous.get("version").str().to_owned(),
            to: self.version.target.to_owned(),
            started: self.version.started.map(Time::timestamp),
            operators: operators.len() as u64,
            operators_updated: operators.iter().filter(|own| self.is_at_target(own)).count() as u64,
            operators_updating: updating.map(|operator| operator.name.to_string()).collect(),
            pools: pools.iter().map(Pool::progress).filter(|pool| pool.nodes > 0).collect(),
            waiting_on: waits.take(MOST_WAITS).map(|wait| wait.text).collect(),
        })
    }

    /// What holds up the update that is under way, and the steps that it is taking.
    pub fn update_waits(&self) -> Vec<Concern> {
        let mut all = self.update_obstacles();
        all.extend(self.refused_release());
        all.extend(self.unfinished_predecessor());
        let updating = self.operators_of_release().into_iter().filter(|own| self.is_updating(own));
        all.extend(updating.filter_map(|operator| {
            let lead = format!("Operator {} is updating", operator.name);
            self.concern_if(Effect::InProgress, operator, ("Progressing", "True"), &lead)
        }));
        for pool in self.pools() {
            all.extend(pool.nodes.iter().filter(|&&node| !is_degraded(node)).filter_map(|&node| {
                let step = match pool.step_of(node) {
                    NodeStep::Draining => "is draining",
                    NodeStep::Updating => "is applying its new config",
                    NodeStep::Pending | NodeStep::Updated => return None,
                };
                let text = format!("Node {} {step}", node.0.name);
                Some(self.concern(Effect::InProgress, node.0, daemon_note(node, "state"), text))
            }));
        }
        all.order_by_key(|concern| concern.effect);
        all
    }

    /// Managed services add operators of their own, whose versions are not the release's.
    fn operators_of_release(&self) -> Vec<&'a Object> {
        let all = self.objects.of("ClusterOperator");
        let is_of_release = |operator: &&Object| {
            let mut notes = operator.get("metadata.annotations").entries();
            notes.any(|(key, _)| key.contains("clude.release.openshift.io/"))
        };
        let marked: Vec<&Object> = all.iter().filter(is_of_release).collect();
        if marked.is_empty() { all.iter().collect() } else { marked }
    }

    fn is_updating(&self, operator: &Object) -> bool {
        !self.is_at_target(operator) && operator.status_of("Progressing") == "True"
    }

    fn unfinished_predecessor(&self) -> Option<Concern> {
        let object = self.version.object?;
        let previous = object.get("status.history").items().nth(1)?;
        let text = format!(
            "The update before this one, to {}, never completed",
            previous.get("version").str()
        );
        let state = previous.get("state");
        (state.str() == "Partial").then(|| self.concern(Effect::Risk, object, state, text))
    }
}
