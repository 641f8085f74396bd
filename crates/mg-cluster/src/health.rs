//! Whether an entity works.

use mg_diagnosis::Subject;
use mg_index::{Layout, Node, Pod};

use crate::cluster::Cluster;
use crate::conditions::failing_conditions;

/// How an object stands at the time of the gather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    /// It works.
    Healthy,
    /// It does not work.
    Failing,
    /// Its kind was collected, and it is not there.
    Gone,
    /// The input does not say.
    Unknown,
}

impl Cluster<'_> {
    /// How an entity stands at the time of the gather.
    pub fn health(&self, subject: &Subject) -> Health {
        let Some(object) = self.object(subject) else {
            let namespace =
                Some(subject.namespace.as_str()).filter(|namespace| !namespace.is_empty());
            // Single related objects are collected too, which says nothing of their neighbours.
            // An Insights archive holds only some pods.
            let is_sample = self.index.bundle.layouts.contains(&Layout::Insights);
            let listed = !is_sample
                && namespace.is_none_or(|namespace| {
                    self.objects.collected().any(|resource| {
                        resource.plural == "pods"
                            && (resource.namespace == namespace || resource.namespace.is_empty())
                    })
                });
            return if listed && self.objects.was_collected(&subject.kind, namespace) {
                Health::Gone
            } else {
                Health::Unknown
            };
        };
        let count = |path| object.get(path).as_u64().unwrap_or(0);
        let healthy = match &*object.kind {
            _ if !object.get("status").exists() => return Health::Unknown,
            "Pod" => Pod(object).is_healthy(),
            "Node" => Node(object).is_ready(),
            "Machine" => object.get("status.phase").str() == "Running",
            "PersistentVolumeClaim" => object.get("status.phase").str() == "Bound",
            "ClusterServiceVersion" => object.get("status.phase").str() == "Succeeded",
            "Deployment" | "ReplicaSet"
                if count("spec.replicas") > 0 && self.has_no_pod(subject) =>
            {
                false
            }
            "Deployment" | "ReplicaSet" | "StatefulSet" | "MachineSet" => {
                count("status.readyReplicas") >= count("spec.replicas")
            }
            "DaemonSet" => count("status.numberReady") >= count("status.desiredNumberScheduled"),
            "Job" => count("status.succeeded") > 0,
            "Service" if object.get("spec.type").str() == "ClusterIP" => return Health::Unknown,
            "Service" => !object.get("status.loadBalancer.ingress").is_empty(),
            "ClusterOperator" => {
                object.status_of("Available") == "True" && object.status_of("Degraded") != "True"
            }
            "ClusterVersion" => !self.version.installing && object.status_of("Failing") != "True",
            "MachineConfigPool" => object.status_of("Degraded") == "False",
            _ if failing_conditions(object).next().is_some() => false,
            _ => return Health::Unknown,
        };
        if healthy { Health::Healthy } else { Health::Failing }
    }

    /// Whether an entity is damage in itself: it should work, and does not. Operators only report on
    /// others, and a pod that has ended is history.
    pub fn is_failing_by_itself(&self, entity: &Subject) -> bool {
        let should_work = self.object(entity).is_some_and(|object| match &*object.kind {
            "Pod" => Pod(object).phase() != "Failed" && object.deleted().is_none(),
            "Node" | "Machine" | "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet" => true,
            _ => false,
        });
        should_work && self.health(entity) == Health::Failing && !self.is_of_the_gather(entity)
    }

    /// A workload's status can be stale, so its pods have the last word where they were listed.
    fn has_no_pod(&self, workload: &Subject) -> bool {
        let pods = self.objects.within("Pod", &workload.namespace);
        let first = pods.get(pods.partition_point(|pod| *pod.name < *workload.name));
        !pods.is_empty() && first.is_none_or(|pod| !pod.name.starts_with(&workload.name))
    }
}
