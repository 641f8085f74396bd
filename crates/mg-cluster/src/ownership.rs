//! Who controls what.

use mg_diagnosis::Subject;

use crate::cluster::Cluster;
use crate::subject::{subject, subject_of};

/// Owner chains are short; this only ends a cycle.
const MOST_OWNERS: usize = 5;

impl Cluster<'_> {
    /// The objects that control a subject, the nearest first. A static pod's node is not one.
    pub fn owners(&self, of: &Subject) -> Vec<Subject> {
        let owner = |of: &Subject| match self.object(of) {
            Some(object) => object
                .owner()
                .filter(|(kind, _)| *kind != "Node")
                .map(|(kind, name)| subject(kind, &of.namespace, name)),
            None => self.owner_by_name(of),
        };
        std::iter::successors(owner(of), owner).take(MOST_OWNERS).collect()
    }

    /// Controllers name what they create after themselves, which outlives the object.
    fn owner_by_name(&self, of: &Subject) -> Option<Subject> {
        let kinds: &[&str] = match of.kind.as_str() {
            "Pod" => &["ReplicaSet", "DaemonSet", "StatefulSet", "Job"],
            "ReplicaSet" => &["Deployment"],
            _ => &[],
        };
        let stem = of.name.rsplit_once('-')?.0;
        let found = kinds
            .iter()
            .find_map(|kind| self.objects.find(kind, &of.namespace, stem))
            .map(subject_of);
        found.or_else(|| {
            (of.kind == "ReplicaSet").then(|| subject("Deployment", &of.namespace, stem))
        })
    }

    /// The workload that a subject belongs to, or the subject itself. The static pods of one
    /// program count as one workload.
    pub fn workload(&self, of: &Subject) -> Subject {
        let is_workload = |owner: &Subject| {
            ["Deployment", "ReplicaSet", "DaemonSet", "StatefulSet", "Job", "CronJob", "MachineSet"]
                .contains(&&*owner.kind)
        };
        self.owners(of).into_iter().take_while(is_workload).last().unwrap_or_else(|| {
            let node = if of.kind == "Pod" { self.node_of(of) } else { "" };
            let stem = of.name.strip_suffix(node).and_then(|stem| stem.strip_suffix('-'));
            subject(&of.kind, &of.namespace, stem.unwrap_or(&of.name))
        })
    }
}
