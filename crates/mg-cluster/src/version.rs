//! Where the cluster stands in its install or update.

use mg_index::{Object, Objects, time_of};
use mg_logs::Time;

/// What the ClusterVersion and the Infrastructure say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Version<'a> {
    /// The ClusterVersion.
    pub object: Option<&'a Object>,
    /// The version that runs or is being rolled out.
    pub target: &'a str,
    /// The latest version that was rolled out completely.
    pub completed: Option<&'a str>,
    /// When the install completed.
    pub installed_at: Option<Time>,
    /// Whether the install has not completed.
    pub installing: bool,
    /// Whether an update is under way.
    pub updating: bool,
    /// When the install or the latest update began.
    pub started: Option<Time>,
    /// Such as `AWS`.
    pub platform: &'a str,
}

impl<'a> Version<'a> {
    /// Whether the install completed, as far as is known after `time`.
    pub fn installed_after(&self, time: Time) -> bool {
        self.completed.is_some() && self.installed_at.is_none_or(|installed| installed >= time)
    }

    pub(crate) fn new(objects: &'a Objects) -> Version<'a> {
        let platform = objects.of("Infrastructure").first().map_or("", |infrastructure| {
            let paths = ["status.platformStatus.type", "status.platform", "spec.platformSpec.type"];
            paths.iter().find_map(|path| infrastructure.get(path).as_str()).unwrap_or("")
        });
        let Some(object) = objects.of("ClusterVersion").first() else {
            return Version { platform, ..Version::default() };
        };
        let history = || object.get("status.history").items();
        let completed = history()
            .find(|entry| entry.get("state").str() == "Completed")
            .map(|entry| entry.get("version").str());
        let latest = history().next();
        let latest_version = latest.map_or("", |entry| entry.get("version").str());
        let installing =
            completed.is_none() && (latest.is_some() || object.status_of("Available") != "True");
        Version {
            object: Some(object),
            target: object.get("status.desired.version").as_str().unwrap_or(latest_version),
            completed,
            installed_at: history().filter_map(|entry| time_of(entry.get("completionTime"))).min(),
            installing,
            updating: completed.is_some()
                && latest.is_some_and(|entry| entry.get("state").str() != "Completed"),
            started: latest
                .and_then(|entry| time_of(entry.get("startedTime")))
                .or(object.created().filter(|_| installing)),
            platform,
        }
    }
}
