//! A Pod.

use mg_logs::Time;
use mg_yaml::Value;

use crate::object::{Object, time_of};

/// A Pod.
#[derive(Clone, Copy, Debug)]
pub struct Pod<'a>(pub &'a Object);

/// The columns that `oc get pods` computes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PodSummary {
    /// STATUS.
    pub status: String,
    /// The containers that are ready.
    pub ready: usize,
    /// The containers that are meant to run.
    pub total: usize,
    /// RESTARTS.
    pub restarts: u64,
    /// When the last of them happened.
    pub last_restart: Option<Time>,
}

impl PodSummary {
    fn count_restarts(&mut self, status: Value) {
        self.restarts =
            self.restarts.saturating_add(status.get("restartCount").as_u64().unwrap_or(0));
        self.last_restart =
            self.last_restart.max(time_of(status.path("lastState.terminated.finishedAt")));
    }
}

impl<'a> Pod<'a> {
    /// Its node, or nothing while it is not scheduled.
    pub fn node(self) -> &'a str {
        self.0.get("spec.nodeName").str()
    }

    /// Its phase.
    pub fn phase(self) -> &'a str {
        self.0.get("status.phase").str()
    }

    /// Whether it has finished well, or is Ready with every container running.
    pub fn is_healthy(self) -> bool {
        let waits = |status: Value| status.path("state.waiting").exists();
        self.phase() == "Succeeded"
            || self.0.status_of("Ready") == "True" && !self.containers().any(waits)
    }

    /// The statuses of its init containers and its containers.
    pub fn containers(self) -> impl Iterator<Item = Value<'a>> {
        self.0
            .get("status.initContainerStatuses")
            .items()
            .chain(self.0.get("status.containerStatuses").items())
    }

    /// The status of one container.
    pub fn container(self, name: &str) -> Option<Value<'a>> {
        self.containers().find(|status| status.get("name").str() == name)
    }

    /// What `oc get pods` shows.
    pub fn summary(self) -> PodSummary {
        let reason = self.0.get("status.reason").str();
        let gated =
            self.0.condition("PodScheduled").is_some_and(|c| c.reason() == "SchedulingGated");
        let status = if gated {
            "SchedulingGated"
        } else if reason.is_empty() {
            self.phase()
        } else {
            reason
        };
        let sidecars =
            self.0.get("spec.initContainers").items().filter(|&spec| is_sidecar(spec)).count();
        let total = self.0.get("spec.containers").len() + sidecars;
        let mut summary = PodSummary { status: status.to_owned(), total, ..PodSummary::default() };
        let (initializing, of_sidecars) = self.summarize_init(&mut summary);
        if !initializing || self.0.status_of("Initialized") == "True" {
            (summary.restarts, summary.last_restart) =
                (of_sidecars.restarts, of_sidecars.last_restart);
            self.summarize_containers(&mut summary);
        }
        if self.0.deleted().is_some() && reason == "NodeLost" {
            summary.status = "Unknown".to_owned();
        } else if self.0.deleted().is_some() && !matches!(self.phase(), "Succeeded" | "Failed") {
            summary.status = "Terminating".to_owned();
        }
        summary
    }

    /// Returns whether the pod is still initializing, and the restarts of its sidecars.
    fn summarize_init(self, summary: &mut PodSummary) -> (bool, PodSummary) {
        let specs = self.0.get("spec.initContainers");
        let mut of_sidecars = PodSummary::default();
        for (index, status) in self.0.get("status.initContainerStatuses").items().enumerate() {
            let sidecar = specs
                .items()
                .any(|spec| spec.get("name").str() == status.get("name").str() && is_sidecar(spec));
            let (ended, waiting) =
                (status.path("state.terminated"), status.path("state.waiting.reason").str());
            summary.count_restarts(status);
            if sidecar {
                of_sidecars.count_restarts(status);
            }
            if ended.get("exitCode").as_i64() == Some(0) {
                continue;
            }
            if sidecar && status.get("started").as_bool() == Some(true) {
                summary.ready += usize::from(is_ready(status));
                continue;
            }
            summary.status = match waiting {
                _ if ended.exists() => format!("Init:{}", ending(ended)),
                "" | "PodInitializing" => format!("Init:{index}/{}", specs.len()),
                reason => format!("Init:{reason}"),
            };
            return (true, of_sidecars);
        }
        (false, of_sidecars)
    }

    fn summarize_containers(self, summary: &mut PodSummary) {
        let (mut first_news, mut running) = (None, false);
        for status in self.0.get("status.containerStatuses").items() {
            summary.count_restarts(status);
            let (ended, waiting) =
                (status.path("state.terminated"), status.path("state.waiting.reason").str());
            if !waiting.is_empty() {
                first_news.get_or_insert_with(|| waiting.to_owned());
            } else if ended.exists() {
                first_news.get_or_insert_with(|| ending(ended));
            } else if is_ready(status) && status.path("state.running").exists() {
                running = true;
                summary.ready += 1;
            }
        }
        if let Some(news) = first_news {
            summary.status = news;
        }
        if summary.status == "Completed" && running {
            summary.status =
                if self.0.status_of("Ready") == "True" { "Running" } else { "NotReady" }.to_owned();
        }
    }
}

fn is_sidecar(spec: Value) -> bool {
    spec.get("restartPolicy").str() == "Always"
}

fn is_ready(status: Value) -> bool {
    status.get("ready").as_bool() == Some(true)
}

fn ending(terminated: Value) -> String {
    match (terminated.get("reason").str(), terminated.get("signal").as_i64().unwrap_or(0)) {
        ("", 0) => format!("ExitCode:{}", terminated.get("exitCode").str()),
        ("", signal) => format!("Signal:{signal}"),
        (reason, _) => reason.to_owned(),
    }
}
