//! The description of a Node.

use mg_yaml::ValueBuilder;

use super::description::{Description, MOST_KEYS};

pub(super) fn fill(
    object: ValueBuilder,
    description: Description,
    conditions: Vec<ValueBuilder>,
) -> Option<ValueBuilder> {
    if conditions.is_empty() {
        return None;
    }
    let taints = description.get("Taints").into_iter().flat_map(str::lines).filter_map(|taint| {
        let (pair, effect) = taint.rsplit_once(':')?;
        Some(ValueBuilder::map().with("key", pair.split('=').next()).with("effect", effect))
    });
    let addresses = description.below("Addresses").map(|address| {
        ValueBuilder::map().with("type", &*address.key).with("address", address.to_value())
    });
    let resources = |key| {
        let amounts = description.below(key).take(MOST_KEYS);
        amounts.fold(None, |map: Option<ValueBuilder>, amount| {
            Some(
                map.unwrap_or_else(ValueBuilder::map)
                    .with(&amount.key.replace('.', "\\."), amount.to_value()),
            )
        })
    };
    let version = description.below("System Info").find(|field| field.key == "Kubelet Version");
    let cordon = description.outermost("Unschedulable").filter(|field| field.value == "true");
    let node = object
        .with("spec.taints", Vec::from_iter(taints))
        .with("spec.unschedulable", cordon.map(|field| ValueBuilder::from(true).on(field.line)))
        .with("spec.providerID", description.get("ProviderID"))
        .with("status.conditions", conditions)
        .with("status.addresses", Vec::from_iter(addresses))
        .with("status.capacity", resources("Capacity"))
        .with("status.allocatable", resources("Allocatable"))
        .with("status.nodeInfo.kubeletVersion", version.map(|field| field.to_value()));
    Some(node)
}
