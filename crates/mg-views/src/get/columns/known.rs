//! The columns that follow NAME for the well-known kinds.

use mg_index::{Node, Pod};

use super::{
    Column, condition, count, created, field, field_or, made, plain, since, status, timed,
};
use crate::get::cells::{self, or_none};

/// Empty for a kind that has only its age.
pub(super) fn columns(kind: &str) -> Vec<Column> {
    let families = [workload, cluster, network, storage, openshift, operators];
    families.iter().find_map(|family| family(kind)).unwrap_or_default()
}

fn workload(kind: &str) -> Option<Vec<Column>> {
    let ready = || plain("READY", |o| cells::ratio(o, "status.readyReplicas", "spec.replicas"));
    let mut columns = match kind {
        "Pod" => return Some(pod()),
        "Deployment" => vec![
            ready(),
            count("UP-TO-DATE", ".status.updatedReplicas"),
            count("AVAILABLE", ".status.availableReplicas"),
        ],
        "StatefulSet" => vec![ready()],
        "ReplicaSet" | "ReplicationController" => vec![
            count("DESIRED", ".spec.replicas"),
            count("CURRENT", ".status.replicas"),
            count("READY", ".status.readyReplicas"),
        ],
        "DaemonSet" => vec![
            count("DESIRED", ".status.desiredNumberScheduled"),
            count("CURRENT", ".status.currentNumberScheduled"),
            count("READY", ".status.numberReady"),
            count("UP-TO-DATE", ".status.updatedNumberScheduled"),
            count("AVAILABLE", ".status.numberAvailable"),
            made("NODE SELECTOR", ".spec.template.spec.nodeSelector", cells::selector),
        ],
        "Job" => vec![
            plain("STATUS", cells::job_status),
            plain("COMPLETIONS", cells::job_completions),
            timed("DURATION", cells::job_duration),
        ],
        "CronJob" => vec![
            field("SCHEDULE", ".spec.schedule"),
            field_or("TIMEZONE", ".spec.timeZone", "<none>"),
            made("SUSPEND", ".spec.suspend", cells::capitalised),
            made("ACTIVE", ".status.active", cells::length),
            timed("LAST SCHEDULE", cells::last_schedule),
        ],
        _ => return None,
    };
    let spec = if kind == "CronJob" { ".spec.jobTemplate.spec" } else { ".spec" };
    let containers = format!("{spec}.template.spec.containers");
    columns.extend([
        created(),
        made("CONTAINERS", &containers, |list| cells::each(list, "name")).wide(),
        made("IMAGES", &containers, |list| cells::each(list, "image")).wide(),
    ]);
    if kind != "StatefulSet" {
        columns.push(made("SELECTOR", &format!("{spec}.selector"), cells::selector).wide());
    }
    Some(columns)
}

fn pod() -> Vec<Column> {
    vec![
        plain("READY", cells::pod_ready),
        plain("STATUS", |pod| Pod(pod).summary().status),
        timed("RESTARTS", cells::pod_restarts),
        created(),
        field_or("IP", ".status.podIP", "<none>").wide(),
        field_or("NODE", ".spec.nodeName", "<none>").wide(),
        field_or("NOMINATED NODE", ".status.nominatedNodeName", "<none>").wide(),
        plain("READINESS GATES", cells::readiness_gates).wide(),
    ]
}

fn cluster(kind: &str) -> Option<Vec<Column>> {
    let address =
        |header, kind| plain(header, move |o| or_none(Node(o).address(kind).unwrap_or("")));
    Some(match kind {
        "Node" => vec![
            plain("STATUS", |node| Node(node).status()),
            plain("ROLES", |node| or_none(&Node(node).roles().join(","))),
            created(),
            field("VERSION", ".status.nodeInfo.kubeletVersion"),
            address("INTERNAL-IP", "InternalIP").wide(),
            address("EXTERNAL-IP", "ExternalIP").wide(),
            field_or("OS-IMAGE", ".status.nodeInfo.osImage", "<unknown>").wide(),
            field_or("KERNEL-VERSION", ".status.nodeInfo.kernelVersion", "<unknown>").wide(),
            field_or("CONTAINER-RUNTIME", ".status.nodeInfo.containerRuntimeVersion", "<unknown>")
                .wide(),
        ],
        "CertificateSigningRequest" => vec![
            created(),
            field_or("SIGNERNAME", ".spec.signerName", "<none>"),
            field("REQUESTOR", ".spec.username"),
            made("REQUESTEDDURATION", ".spec.expirationSeconds", cells::seconds),
            plain("CONDITION", cells::csr_condition),
        ],
        "Namespace" => vec![field("STATUS", ".status.phase"), created()],
        "ConfigMap" => vec![plain("DATA", cells::data_keys), created()],
        "Secret" => vec![field("TYPE", ".type"), plain("DATA", cells::data_keys), created()],
        "ServiceAccount" => vec![made("SECRETS", ".secrets", cells::length), created()],
        "Lease" => vec![field("HOLDER", ".spec.holderIdentity"), created()],
        "PodDisruptionBudget" => vec![
            field_or("MIN AVAILABLE", ".spec.minAvailable", "N/A"),
            field_or("MAX UNAVAILABLE", ".spec.maxUnavailable", "N/A"),
            count("ALLOWED DISRUPTIONS", ".status.disruptionsAllowed"),
            created(),
        ],
        "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration" => {
            vec![made("WEBHOOKS", ".webhooks", cells::length), created()]
        }
        "APIService" => vec![
            made("SERVICE", ".spec.service", |service| {
                cells::or(&cells::reference(service), "Local")
            }),
            plain("AVAILABLE", cells::availability),
            created(),
        ],
        "RoleBinding" | "ClusterRoleBinding" => {
            vec![made("ROLE", ".roleRef", cells::role), created()]
        }
        "CustomResourceDefinition" | "Role" | "ClusterRole" => {
            vec![field("CREATED AT", ".metadata.creationTimestamp")]
        }
        _ => return None,
    })
}

fn network(kind: &str) -> Option<Vec<Column>> {
    Some(match kind {
        "Service" => vec![
            field("TYPE", ".spec.type"),
            field_or("CLUSTER-IP", ".spec.clusterIP", "<none>"),
            plain("EXTERNAL-IP", cells::external_address),
            made("PORT(S)", ".spec.ports", cells::service_ports),
            created(),
            made("SELECTOR", ".spec.selector", cells::selector).wide(),
        ],
        "Endpoints" => vec![made("ENDPOINTS", ".subsets", cells::endpoints), created()],
        "EndpointSlice" => vec![
            field("ADDRESSTYPE", ".addressType"),
            made("PORTS", ".ports", cells::slice_ports),
            made("ENDPOINTS", ".endpoints", cells::slice_addresses),
            created(),
        ],
        "NetworkPolicy" => {
            vec![made("POD-SELECTOR", ".spec.podSelector", cells::selector), created()]
        }
        "Route" => vec![
            field("HOST/PORT", ".spec.host"),
            field("PATH", ".spec.path"),
            field("SERVICES", ".spec.to.name"),
            field_or("PORT", ".spec.port.targetPort", "<all>"),
            made("TERMINATION", ".spec.tls", cells::termination),
            field("WILDCARD", ".spec.wildcardPolicy"),
        ],
        _ => return None,
    })
}

fn storage(kind: &str) -> Option<Vec<Column>> {
    let attributes =
        || field_or("VOLUMEATTRIBUTESCLASS", ".spec.volumeAttributesClassName", "<unset>");
    let mode = || field_or("VOLUMEMODE", ".spec.volumeMode", "<unset>").wide();
    Some(match kind {
        "PersistentVolumeClaim" => vec![
            plain("STATUS", cells::volume_phase),
            field("VOLUME", ".spec.volumeName"),
            plain("CAPACITY", cells::claim_capacity),
            made("ACCESS MODES", ".status.accessModes", cells::access_modes),
            plain("STORAGECLASS", cells::storage_class),
            attributes(),
            created(),
            mode(),
        ],
        "PersistentVolume" => vec![
            field("CAPACITY", ".spec.capacity.storage"),
            made("ACCESS MODES", ".spec.accessModes", cells::access_modes),
            field("RECLAIM POLICY", ".spec.persistentVolumeReclaimPolicy"),
            plain("STATUS", cells::volume_phase),
            made("CLAIM", ".spec.claimRef", cells::reference),
            plain("STORAGECLASS", cells::storage_class),
            attributes(),
            field("REASON", ".status.reason"),
            created(),
            mode(),
        ],
        "StorageClass" => vec![
            field("PROVISIONER", ".provisioner"),
            field_or("RECLAIMPOLICY", ".reclaimPolicy", "Delete"),
            field_or("VOLUMEBINDINGMODE", ".volumeBindingMode", "Immediate"),
            field_or("ALLOWVOLUMEEXPANSION", ".allowVolumeExpansion", "false"),
            created(),
        ],
        "VolumeAttachment" => vec![
            field("ATTACHER", ".spec.attacher"),
            field("PV", ".spec.source.persistentVolumeName"),
            field("NODE", ".spec.nodeName"),
            field_or("ATTACHED", ".status.attached", "false"),
            created(),
        ],
        _ => return None,
    })
}

fn openshift(kind: &str) -> Option<Vec<Column>> {
    Some(match kind {
        "ClusterOperator" => vec![
            field("VERSION", ".status.versions[?(@.name=='operator')].version"),
            status("Available"),
            status("Progressing"),
            status("Degraded"),
            since("SINCE", &condition("Available", "lastTransitionTime")),
            plain("MESSAGE", cells::operator_message),
        ],
        "ClusterVersion" => vec![
            field("VERSION", ".status.history[?(@.state=='Completed')].version"),
            status("Available"),
            status("Progressing"),
            since("SINCE", &condition("Progressing", "lastTransitionTime")),
            field("STATUS", &condition("Progressing", "message")),
        ],
        "Machine" => vec![
            field("PHASE", ".status.phase"),
            field("TYPE", ".metadata.labels['machine.openshift.io/instance-type']"),
            field("REGION", ".metadata.labels['machine.openshift.io/region']"),
            field("ZONE", ".metadata.labels['machine.openshift.io/zone']"),
            created(),
            field("NODE", ".status.nodeRef.name").wide(),
            field("PROVIDERID", ".spec.providerID").wide(),
            field("STATE", ".metadata.annotations['machine.openshift.io/instance-state']").wide(),
        ],
        "MachineSet" => vec![
            field("DESIRED", ".spec.replicas"),
            field("CURRENT", ".status.replicas"),
            field("READY", ".status.readyReplicas"),
            field("AVAILABLE", ".status.availableReplicas"),
            created(),
        ],
        "MachineConfigPool" => vec![
            field("CONFIG", ".status.configuration.name"),
            status("Updated"),
            status("Updating"),
            status("Degraded"),
            field("MACHINECOUNT", ".status.machineCount"),
            field("READYMACHINECOUNT", ".status.readyMachineCount"),
            field("UPDATEDMACHINECOUNT", ".status.updatedMachineCount"),
            field("DEGRADEDMACHINECOUNT", ".status.degradedMachineCount"),
            created(),
        ],
        _ => return None,
    })
}

fn operators(kind: &str) -> Option<Vec<Column>> {
    Some(match kind {
        "ClusterServiceVersion" => vec![
            field("DISPLAY", ".spec.displayName"),
            field("VERSION", ".spec.version"),
            field("REPLACES", ".spec.replaces"),
            field("PHASE", ".status.phase"),
        ],
        "Subscription" => vec![
            field("PACKAGE", ".spec.name"),
            field("SOURCE", ".spec.source"),
            field("CHANNEL", ".spec.channel"),
        ],
        "InstallPlan" => vec![
            field("CSV", ".spec.clusterServiceVersionNames[0]"),
            field("APPROVAL", ".spec.approval"),
            field("APPROVED", ".spec.approved"),
        ],
        "CatalogSource" => vec![
            field("DISPLAY", ".spec.displayName"),
            field("TYPE", ".spec.sourceType"),
            field("PUBLISHER", ".spec.publisher"),
            created(),
        ],
        _ => return None,
    })
}
