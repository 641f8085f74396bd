//! Claims, volumes and Secrets.

use base64::prelude::{BASE64_STANDARD, Engine};
use mg_index::Object;
use mg_yaml::Kind;

use super::sheet::{NONE, NOT_COLLECTED, Sheet, date, framed, joined, sorted};
use super::surroundings::Surroundings;
use super::volumes::source;
use crate::get::{access_modes, claim_capacity, reference, storage_class};

/// The maps in a PersistentVolume's spec that are not its source.
const NO_SOURCE: [&str; 3] = ["capacity", "claimRef", "nodeAffinity"];

pub(super) fn claim(sheet: &mut Sheet, claim: &Object, around: &Surroundings) {
    sheet.identity(claim);
    class_and_status(sheet, claim, around);
    sheet.field(0, "Volume", claim.get("spec.volumeName").str());
    labels_and_finalizers(sheet, claim);
    sheet.field(0, "Capacity", claim_capacity(claim));
    sheet.field(0, "Access Modes", access_modes(claim.get("status.accessModes")));
    sheet.optional(0, "VolumeMode", claim.get("spec.volumeMode").str());
    if claim.get("spec.dataSource").exists() {
        sheet.line(0, "DataSource:");
        let fields = [("APIGroup", "apiGroup"), ("Kind", "kind"), ("Name", "name")];
        sheet.optionals(1, claim.get("spec.dataSource"), &fields);
    }
    let mounts_it = |pod: &&Object| {
        let mut volumes = pod.get("spec.volumes").items();
        volumes.any(|volume| volume.path("persistentVolumeClaim.claimName").str() == &*claim.name)
    };
    match around.within("Pod", &claim.namespace) {
        Some(pods) => {
            sheet.list(0, "Used By", pods.iter().filter(mounts_it).map(|pod| pod.name.to_string()))
        }
        None => sheet.field(0, "Used By", NOT_COLLECTED),
    }
    if claim.conditions().next().is_some() {
        sheet.line(0, "Conditions:");
        sheet.line(1, "Type\tStatus\tLastProbeTime\tLastTransitionTime\tReason\tMessage");
        sheet.line(1, "----\t------\t-----------------\t------------------\t------\t-------");
    }
    for own in claim.conditions() {
        let [probed, changed] =
            ["lastProbeTime", "lastTransitionTime"].map(|key| date(own.0.get(key)));
        sheet.line(
            1,
            [own.kind(), own.status(), &probed, &changed, own.reason(), own.message()].join(" \t"),
        );
    }
}

pub(super) fn volume(sheet: &mut Sheet, volume: &Object, around: &Surroundings) {
    let spec = volume.get("spec");
    sheet.field(0, "Name", &volume.name);
    labels_and_finalizers(sheet, volume);
    class_and_status(sheet, volume, around);
    sheet.field(0, "Claim", reference(spec.get("claimRef")));
    sheet.field(0, "Reclaim Policy", spec.get("persistentVolumeReclaimPolicy").str());
    sheet.field(0, "Access Modes", access_modes(spec.get("accessModes")));
    sheet.optional(0, "VolumeMode", spec.get("volumeMode").str());
    sheet.field(0, "Capacity", spec.path("capacity.storage").str());
    let terms = spec.path("nodeAffinity.required.nodeSelectorTerms");
    sheet.field(0, "Node Affinity", if terms.is_empty() { NONE } else { "" });
    if !terms.is_empty() {
        sheet.field(1, "Required Terms", "");
    }
    for (index, term) in terms.items().enumerate() {
        let tests = term.get("matchExpressions").items().map(|test| {
            let values = framed(" [", &joined(test.get("values"), ", "), "]");
            format!(
                "{} {}{values}",
                test.get("key").str(),
                test.get("operator").str().to_lowercase()
            )
        });
        sheet.list(2, &format!("Term {index}"), tests);
    }
    sheet.field(0, "Message", volume.get("status.message").str());
    sheet.line(0, "Source:");
    let sources =
        spec.entries().filter(|(key, own)| own.kind() == Kind::Map && !NO_SOURCE.contains(key));
    sources.for_each(|(key, fields)| source(sheet, key, fields));
}

/// Only the size of each value.
pub(super) fn secret(sheet: &mut Sheet, secret: &Object, _: &Surroundings) {
    sheet.identity(secret);
    sheet.labels_and_annotations(secret);
    sheet.line(0, format_args!("\nType:\t{}\n\nData\n====", secret.get("type").str()));
    for (key, value) in sorted(secret.get("data")) {
        let bytes = BASE64_STANDARD.decode(value.str()).unwrap_or_else(|_| value.str().into());
        // A gather puts `41 bytes long` in place of what it leaves out.
        let stated = str::from_utf8(&bytes).ok().and_then(|text| text.strip_suffix(" bytes long"));
        let size = stated.and_then(|size| size.parse().ok()).unwrap_or(bytes.len());
        sheet.field(0, key, format_args!("{size} bytes"));
    }
}

fn class_and_status(sheet: &mut Sheet, object: &Object, around: &Surroundings) {
    sheet.field(0, "StorageClass", storage_class(object));
    let terminating = around.terminating(object);
    sheet.field(0, "Status", terminating.as_deref().unwrap_or(object.get("status.phase").str()));
}

fn labels_and_finalizers(sheet: &mut Sheet, object: &Object) {
    sheet.labels_and_annotations(object);
    sheet.field(
        0,
        "Finalizers",
        format_args!("[{}]", joined(object.get("metadata.finalizers"), " ")),
    );
}
