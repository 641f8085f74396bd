//! What changed in a cluster's state between two of its gathers.

use foldhash::{HashMap, HashSet};
use mg_diagnosis::Setting;
use mg_sort::SortedSet;
use serde::Serialize;

/// One value that differs. A side is null where it was not set.
#[derive(Clone, Debug, Serialize)]
pub(super) struct StateChange {
    pub(super) group: String,
    pub(super) name: String,
    pub(super) before: Option<String>,
    pub(super) after: Option<String>,
}

/// The changes in the groups that both gathers have, and the groups that only one of them has.
pub(super) fn between(before: &[Setting], after: &[Setting]) -> (Vec<StateChange>, Vec<String>) {
    let values = |settings: &[Setting], group: &str| -> HashMap<String, String> {
        let own = settings.iter().filter(|setting| setting.group == group);
        own.map(|setting| (setting.name.clone(), setting.value.clone())).collect()
    };
    let (mut changes, mut one_sided, mut seen) = (Vec::new(), Vec::new(), HashSet::default());
    let groups = after.iter().chain(before).map(|setting| &setting.group);
    for group in groups.filter(|group| seen.insert(*group)) {
        let (old, new) = (values(before, group), values(after, group));
        if old.is_empty() || new.is_empty() {
            one_sided.push(group.clone());
            continue;
        }
        let names: SortedSet<&String> = old.keys().chain(new.keys()).collect();
        let changed = |name: &&String| !name.is_empty() && old.get(*name) != new.get(*name);
        changes.extend(names.into_iter().filter(changed).map(|name| StateChange {
            group: group.clone(),
            name: name.clone(),
            before: old.get(name).cloned(),
            after: new.get(name).cloned(),
        }));
    }
    // Nodes that came or went are told once.
    let is_of_node = |change: &StateChange| matches!(&*change.group, "boots" | "node configs");
    changes.retain(|own| !is_of_node(own) || own.before.is_some() && own.after.is_some());
    (changes, one_sided)
}

impl StateChange {
    pub(super) fn in_words(&self) -> String {
        match (&self.before, &self.after) {
            _ if self.group == "boots" => format!("{} has rebooted", self.name),
            (Some(before), Some(after)) => format!("{}: {before} → {after}", self.name),
            (None, after) => format!("{} is new: {}", self.name, after.as_deref().unwrap_or("")),
            (Some(before), None) => format!("{} is gone; it was {before}", self.name),
        }
    }
}
