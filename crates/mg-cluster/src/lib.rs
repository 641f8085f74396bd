//! The cluster as a graph: its entities and their relations, health, phase and clock.
//!
//! This crate holds the knowledge of OpenShift's structure, and knows neither rules nor findings.
//!
//! It is internal to `mg-analyze`, and its interface may change in any release.

mod capability;
mod certificates;
mod citation;
mod cluster;
mod conditions;
mod etcd_history;
mod etcd_status;
mod graph;
mod health;
mod knowledge;
mod names;
mod operators;
mod ownership;
mod phase;
mod platform;
mod reboots;
mod references;
mod relevance;
mod selector;
mod settings;
mod subject;
mod update;
mod version;

pub use capability::{Capability, Extent};
pub use certificates::{CERTIFICATE_USERS, HeldCertificate, Renewer, Validity};
pub use citation::Citation;
pub use cluster::Cluster;
pub use conditions::{failing_conditions, is_unhealthy};
pub use etcd_history::{
    EtcdHistory, MemberAbsence, MembershipChange, MembershipChangeKind, QuorumLoss,
};
pub use graph::Dependent;
pub use health::Health;
pub use names::names;
pub use operators::{OPERATORS, Operators};
pub use phase::ClusterPhase;
pub use reboots::{Boot, BootProof, BootReason, RebootNotice};
pub use references::Relation;
pub use selector::{FieldSelector, LabelSelector};
pub use settings::summary_kinds;
pub use subject::{subject, subject_of, writer_of};
pub use update::{Concern, Effect, Offer, OfferedRisk, Release, RemovedApi};
pub use version::Version;
