//! Whether the cluster is expected to be in flux, and how far back its logs reach.

use std::time::Duration;

use mg_diagnosis::Subject;
use mg_index::{Layout, Log, Object, Pod, time_of};
use mg_logs::Time;

use crate::cluster::Cluster;

/// An install that succeeds has its workers and operators by then.
const USUAL_INSTALL: Duration = Duration::from_secs(45 * 60);
/// A new node is given its first pods within this time, before it can run them.
const JOINING: Duration = Duration::from_secs(30);
/// A program has written its first line by then.
const FIRST_LINE: Duration = Duration::from_secs(120);

/// Where the cluster is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClusterPhase {
    /// Its install has not completed. Everything starts out unavailable.
    Installing,
    /// An update is under way. Each part restarts in turn.
    Updating,
    /// Neither, as far as the input shows.
    Settled,
}

impl Cluster<'_> {
    /// Where it is in its life.
    pub fn phase(&self) -> ClusterPhase {
        let layouts = &self.index.bundle.layouts;
        let is_from_installer = || {
            layouts.contains(&Layout::InstallerLog) || layouts.contains(&Layout::InstallerBundle)
        };
        let pools = self.objects.of("MachineConfigPool");
        let is_rolling_out =
            |pool: &Object| pool.condition("Updating").is_some_and(|own| own.status() == "True");
        match self.version {
            version if version.installing => ClusterPhase::Installing,
            version if version.updating => ClusterPhase::Updating,
            version if version.object.is_none() && is_from_installer() => ClusterPhase::Installing,
            _ if pools.iter().any(is_rolling_out) => ClusterPhase::Updating,
            _ => ClusterPhase::Settled,
        }
    }

    /// Whether trouble that began at `onset` is expected on this node: it had just joined, or is drained.
    pub fn is_in_flux(&self, node: &str, onset: Time) -> bool {
        self.objects.find("Node", "", node).is_some_and(|node| {
            node.get("spec.unschedulable").str() == "true"
                || node.created().is_some_and(|created| onset.since(created) < JOINING)
        })
    }

    /// Whether the input is only what someone pasted or attached, with no gather around it.
    pub fn is_paste(&self) -> bool {
        let bundle = &self.index.bundle;
        bundle.stamps.is_empty() && bundle.layouts.iter().all(|layout| layout.is_loose())
    }

    /// When an unfinished install is, or was, due to have completed.
    pub fn install_due(&self) -> Option<Time> {
        self.version.started.filter(|_| self.version.installing).map(|began| began + USUAL_INSTALL)
    }

    /// Whether the ClusterVersion says that it waits for this operator.
    pub fn is_awaited(&self, operator: &str) -> bool {
        let conditions = self.version.object.into_iter().flat_map(|version| version.conditions());
        let mut messages = conditions
            .filter(|condition| matches!(condition.kind(), "Progressing" | "Failing"))
            .map(|condition| condition.message());
        messages.any(|message| message.split([' ', ',', ':', '\n']).any(|word| word == operator))
    }

    /// When a container's pod started, if the container's logs do not reach back that far.
    pub fn unlogged_since(&self, log: &Log) -> Option<Time> {
        let (namespace, name) = log.pod()?;
        let started = self.objects.find("Pod", namespace, name)?.time("status.startTime")?;
        let files = self.index.container_logs(namespace, name, &log.component);
        let first = files.iter().filter_map(|file| file.stream.activity.span()).min()?.first;
        (first.since(started) > FIRST_LINE).then_some(started)
    }

    /// How early a pod's trouble may have begun. Each restart resets its Ready condition, and a pod
    /// that never worked may only have replaced one that failed in the same way.
    pub fn earliest_trouble(&self, pod: &Subject) -> Option<Time> {
        let object = self.object(pod).filter(|_| pod.kind == "Pod")?;
        let created = object.created()?;
        let has_restarted = Pod(object)
            .containers()
            .any(|status| time_of(status.path("lastState.terminated.finishedAt")).is_some());
        let unready = object.condition("Ready").and_then(|ready| ready.since());
        if unready.is_none_or(|unready| unready.since(created) <= FIRST_LINE) {
            let owner = self.owners(pod).first().and_then(|owner| self.object(owner)?.created());
            return owner.or(Some(created));
        }
        has_restarted.then_some(created)
    }
}
