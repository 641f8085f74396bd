//! The volumes of a pod, and the source of a PersistentVolume.

use mg_yaml::Value;

use super::generic;
use super::sheet::{NONE, Sheet, flag, framed, or, pairs};

/// A kind of volume: its key, what `oc` calls it, and the label and key of each of its fields.
type VolumeSource = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const SOURCES: [VolumeSource; 10] = [
    (
        "hostPath",
        "HostPath (bare host directory volume)",
        &[("Path", "path"), ("HostPathType", "type")],
    ),
    (
        "emptyDir",
        "EmptyDir (a temporary directory that shares a pod's lifetime)",
        &[("Medium", "medium"), ("SizeLimit", "sizeLimit")],
    ),
    (
        "secret",
        "Secret (a volume populated by a Secret)",
        &[("SecretName", "secretName"), ("Optional", "optional")],
    ),
    (
        "configMap",
        "ConfigMap (a volume populated by a ConfigMap)",
        &[("Name", "name"), ("Optional", "optional")],
    ),
    (
        "persistentVolumeClaim",
        "PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)",
        &[("ClaimName", "claimName"), ("ReadOnly", "readOnly")],
    ),
    (
        "nfs",
        "NFS (an NFS mount that lasts the lifetime of a pod)",
        &[("Server", "server"), ("Path", "path"), ("ReadOnly", "readOnly")],
    ),
    (
        "local",
        "LocalVolume (a persistent volume backed by local storage on a node)",
        &[("Path", "path")],
    ),
    (
        "csi",
        "CSI (a Container Storage Interface (CSI) volume source)",
        &[
            ("Driver", "driver"),
            ("FSType", "fsType"),
            ("VolumeHandle", "volumeHandle"),
            ("ReadOnly", "readOnly"),
        ],
    ),
    ("downwardAPI", "DownwardAPI (a volume populated by information about the pod)", &[]),
    ("projected", "Projected (a volume that contains injected data from multiple sources)", &[]),
];

/// `is_template` sets them one space further in.
pub(super) fn volumes(sheet: &mut Sheet, volumes: Value, is_template: bool) {
    let (level, indent) = if is_template { (1, " ") } else { (0, "") };
    sheet.line(level, if volumes.is_empty() { "Volumes:\t<none>" } else { "Volumes:" });
    for volume in volumes.items() {
        sheet.line(1, format_args!("{indent}{}:", volume.get("name").str()));
        if let Some((key, fields)) = volume.entries().find(|(key, _)| *key != "name") {
            source(sheet, key, fields);
        }
    }
}

/// A kind that is not in the table is printed with all its fields.
pub(super) fn source(sheet: &mut Sheet, key: &str, source: Value) {
    let Some((_, name, fields)) = SOURCES.iter().find(|known| known.0 == key) else {
        sheet.field(2, "Type", key);
        return generic::fields(sheet, 2, source);
    };
    sheet.field(2, "Type", name);
    for &(label, key) in *fields {
        let value = source.get(key);
        match key {
            "optional" | "readOnly" => sheet.field(2, label, flag(value)),
            "sizeLimit" => sheet.field(2, label, or(value.str(), "<unset>")),
            "volumeHandle" => sheet.optional(2, label, value.str()),
            _ => sheet.field(2, label, value.str()),
        }
    }
    match key {
        "csi" => {
            let attributes = pairs(source.get("volumeAttributes")).join("\n    \t");
            sheet.field(2, "VolumeAttributes", or(&framed("    ", &attributes, ""), NONE));
        }
        "downwardAPI" => {
            sheet.line(2, "Items:");
            for item in source.get("items").items() {
                let field = item.path("fieldRef.fieldPath").str();
                let from = or(field, item.path("resourceFieldRef.resource").str());
                sheet.line(3, format_args!("{from} -> {}", item.get("path").str()));
            }
        }
        _ => source
            .get("sources")
            .items()
            .flat_map(Value::entries)
            .for_each(|part| projection(sheet, part)),
    }
}

fn projection(sheet: &mut Sheet, (kind, source): (&str, Value)) {
    match kind {
        "secret" | "configMap" => {
            let label = if kind == "secret" { "SecretName" } else { "ConfigMapName" };
            sheet.field(2, label, source.get("name").str());
            sheet.field(2, "Optional", flag(source.get("optional")));
        }
        "downwardAPI" => sheet.field(2, "DownwardAPI", true),
        _ => sheet.optional(2, "TokenExpirationSeconds", source.get("expirationSeconds").str()),
    }
}
