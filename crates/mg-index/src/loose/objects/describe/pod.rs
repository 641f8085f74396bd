//! The description of a Pod, or of some of its containers.

use mg_yaml::ValueBuilder;

use super::description::{Description, timestamp};
use crate::loose::objects::field::Field;
use crate::object::condition;

/// Whether a field gives the state of a container.
pub(super) fn is_state(field: &Field) -> bool {
    matches!(&*field.key, "State" | "Last State")
        && matches!(&*field.value, "Waiting" | "Running" | "Terminated")
}

#[derive(Default)]
struct Container<'a> {
    name: &'a str,
    is_init: bool,
    fields: Vec<&'a Field>,
}

impl<'a> Container<'a> {
    fn get(&self, key: &str) -> Option<&'a str> {
        self.fields.iter().find(|field| field.key == key).map(|field| &*field.value)
    }

    fn is_ready(&self) -> bool {
        self.get("Ready").map_or(self.get("State") == Some("Running"), |ready| ready == "True")
    }

    fn spec(&self) -> ValueBuilder {
        ValueBuilder::map().with("name", self.name).with("image", self.get("Image"))
    }

    fn status(&self) -> Option<ValueBuilder> {
        let first = self.fields.iter().find(|field| is_state(field))?;
        let restarts = self.get("Restart Count").and_then(|count| count.parse::<u64>().ok());
        let mut status =
            self.spec().with("ready", self.is_ready()).with("restartCount", restarts.unwrap_or(0));
        let mut state = String::new();
        for field in self.fields.iter().skip_while(|field| !is_state(field)) {
            let (name, value) = match &*field.key {
                _ if is_state(field) => {
                    state = format!("{}.{}", field.name, field.value.to_ascii_lowercase());
                    status = status.with(&state, ValueBuilder::map().on(field.line));
                    continue;
                }
                "Reason" | "Message" => (&*field.name, Some(field.to_value())),
                "Exit Code" => {
                    ("exitCode", field.value.parse::<u64>().ok().map(ValueBuilder::from))
                }
                "Started" => ("startedAt", timestamp(&field.value).map(ValueBuilder::from)),
                "Finished" => ("finishedAt", timestamp(&field.value).map(ValueBuilder::from)),
                "Restart Count" => break,
                _ => continue,
            };
            status =
                status.with(&format!("{state}.{name}"), value.map(|value| value.on(field.line)));
        }
        Some(status.on(first.line))
    }
}

fn containers(fields: &[Field]) -> Vec<Container<'_>> {
    let (mut containers, mut is_init): (Vec<Container>, _) = (Vec::new(), false);
    for (at, field) in fields.iter().enumerate() {
        let is_name = fields.get(at + 1).is_some_and(|next| field.names_container(next));
        // `grep` leaves the states of several containers without their names.
        let is_unnamed =
            is_state(field) && containers.last().is_none_or(|last| last.get(&field.key).is_some());
        if field.key.ends_with("Containers") {
            is_init = field.key == "Init Containers";
        } else if is_name || is_unnamed {
            let name = if is_name { &field.key } else { "" };
            containers.push(Container { name, is_init, fields: vec![field] });
        } else if let Some(container) = containers.last_mut() {
            container.fields.push(field);
        }
    }
    containers
}

pub(super) fn fill(
    object: ValueBuilder,
    description: Description,
    mut conditions: Vec<ValueBuilder>,
) -> Option<ValueBuilder> {
    let containers = containers(description.fields);
    let shown = description.get("Status").and_then(|status| status.split(' ').next());
    let has_run = |own: &Container| {
        !own.is_init && (own.get("State") != Some("Waiting") || own.get("Last State").is_some())
    };
    let phase = match shown {
        Some(phase) if phase != "Terminating" => phase,
        None if containers.is_empty() => return None,
        _ if containers.iter().any(has_run) => "Running",
        _ => "Pending",
    };
    if conditions.is_empty() && !containers.is_empty() {
        let is_ready = containers.iter().all(|own| own.is_init || own.is_ready());
        conditions.push(condition("Ready", if is_ready { "True" } else { "False" }));
    }
    let list = |is_init: bool, part: fn(&Container) -> Option<ValueBuilder>| {
        let parts = containers.iter().filter(|own| own.is_init == is_init).filter_map(part);
        Some(Vec::from_iter(parts)).filter(|parts| !parts.is_empty())
    };
    let of_pod = |key| description.to_value(key).filter(|_| shown.is_some());
    let pod = object
        .with("spec.nodeName", description.get("Node").and_then(|node| node.split('/').next()))
        .with("spec.initContainers", list(true, |own| Some(own.spec())))
        .with("spec.containers", list(false, |own| Some(own.spec())))
        .with(
            "status.phase",
            ValueBuilder::from(phase)
                .on(description.outermost("Status").unwrap_or(&description.fields[0]).line),
        )
        .with("status.reason", of_pod("Reason"))
        .with("status.message", of_pod("Message"))
        .with("status.podIP", description.get("IP"))
        .with("status.startTime", description.get("Start Time").and_then(timestamp))
        .with("status.conditions", conditions)
        .with("status.initContainerStatuses", list(true, |own| own.status()))
        .with("status.containerStatuses", list(false, |own| own.status()));
    Some(pod)
}
