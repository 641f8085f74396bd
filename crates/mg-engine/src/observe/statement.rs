//! What an object says about itself: conditions, error messages and container states.

use mg_cluster::is_unhealthy;
use mg_index::{Condition, Object, Pod, time_of};
use mg_logs::Time;
use mg_yaml::Value;

/// One message of an object.
pub(crate) struct Statement<'a> {
    /// What patterns see before each line: `Type=Status Reason: `, or `Reason: `.
    pub prefix: String,
    /// The message, or the reason if there is none.
    pub message: Value<'a>,
    pub time: Option<Time>,
    /// Whether it describes the present.
    pub is_current: bool,
    pub container: Option<&'a str>,
}

impl<'a> Statement<'a> {
    pub(crate) fn of_condition(condition: Condition<'a>) -> Statement<'a> {
        let prefix =
            format!("{}={} {}: ", condition.kind(), condition.status(), condition.reason());
        Statement {
            prefix,
            message: condition.quotable(),
            time: condition.since(),
            is_current: true,
            container: None,
        }
    }

    /// Each line with its offset. An operator joins its controllers' messages, one a line.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let mut offset = 0;
        let lines = self.message.str().split('\n').map(move |line| {
            offset += line.len() + 1;
            (offset - line.len() - 1, line.trim_end())
        });
        // An operator also prefixes the empty line at the end of a controller's message.
        lines.filter(|(_, line)| !line.is_empty() && !line.ends_with("Degraded:"))
    }

    fn of_fields(
        reason: Value<'a>,
        message: Value<'a>,
        time: Option<Time>,
        is_current: bool,
    ) -> Option<Statement<'a>> {
        let message = [message, reason].into_iter().find(|value| !value.str().trim().is_empty())?;
        Some(Statement {
            prefix: format!("{}: ", reason.str()),
            message,
            time,
            is_current,
            container: None,
        })
    }
}

/// Its unhealthy conditions, and the error messages in its status. Operators leave old errors in the
/// messages of healthy conditions, so those are not read.
pub(crate) fn of_object(object: &Object) -> Vec<Statement<'_>> {
    let (status, phase) = (object.get("status"), object.get("status.phase").str());
    let last_change =
        || object.conditions().filter_map(Condition::since).max().or(object.created());
    let mut conditions: Vec<Condition> = object.conditions().collect();
    let mut fields = None;
    match &*object.kind {
        "Pod" => {
            conditions.retain(|condition| condition.kind() == "PodScheduled");
            fields = Statement::of_fields(
                status.get("reason"),
                status.get("message"),
                last_change(),
                phase != "Failed",
            );
        }
        "Machine" | "MachineSet" | "BareMetalHost" => {
            // A provider's conditions record past attempts, which a running Machine has outlived.
            if phase != "Running" {
                conditions.extend(status.path("providerStatus.conditions").items().map(Condition));
            }
            let reason = [status.get("errorReason"), status.get("errorType")]
                .into_iter()
                .find(|reason| reason.exists());
            let time = time_of(status.get("lastUpdated")).or(object.created());
            fields = Statement::of_fields(
                reason.unwrap_or(Value::ABSENT),
                status.get("errorMessage"),
                time,
                true,
            );
        }
        "ClusterServiceVersion" => {
            // Its conditions are a history of phases.
            conditions.clear();
            if phase != "Succeeded" && status.get("reason").str() != "Copied" {
                fields = Statement::of_fields(
                    status.get("reason"),
                    status.get("message"),
                    time_of(status.get("lastTransitionTime")),
                    true,
                );
            }
        }
        "Node" => {
            let daemon = |key: &str| {
                object
                    .get("metadata.annotations")
                    .get(&format!("machineconfiguration.openshift.io/{key}"))
            };
            if matches!(daemon("state").str(), "Degraded" | "Unreconcilable") {
                fields = Statement::of_fields(daemon("state"), daemon("reason"), None, true);
            }
        }
        _ => {}
    }
    let failed_attempt = |condition: &Condition| {
        condition.reason().ends_with("Failed") && &*object.kind == "Machine"
    };
    conditions.retain(|condition| is_unhealthy(object, *condition) || failed_attempt(condition));
    conditions.into_iter().map(Statement::of_condition).chain(fields).collect()
}

/// Why its containers wait, and how they ended if that was a failure.
pub(crate) fn of_containers(pod: Pod<'_>) -> Vec<Statement<'_>> {
    let unready_since = pod.0.condition("Ready").and_then(Condition::since).or(pod.0.created());
    let mut statements = Vec::new();
    for status in pod.containers() {
        let read = |state, time, is_current| {
            let state: Value = state;
            let statement =
                Statement::of_fields(state.get("reason"), state.get("message"), time, is_current)?;
            Some(Statement { container: status.get("name").as_str(), ..statement })
        };
        if !matches!(pod.phase(), "Failed" | "Succeeded") {
            statements.extend(read(status.path("state.waiting"), unready_since, true));
        }
        for ended in [status.path("state.terminated"), status.path("lastState.terminated")] {
            let time = time_of(ended.get("finishedAt"))
                .filter(|_| ended.get("exitCode").as_i64() != Some(0));
            statements.extend(time.and_then(|time| read(ended, Some(time), false)));
        }
    }
    statements
}
