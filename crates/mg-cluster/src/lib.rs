//! The cluster as a graph: its entities and their relations, health, phase and clock.
//!
//! This crate holds the knowledge of OpenShift's structure, and knows neither rules nor findings.
//!
//! It is internal to `mg-analyze`, and its interface may change in any release.

mod citation;
mod cluster;
mod health;
mod names;
mod operators;
mod ownership;
mod platform;
mod selector;
mod subject;
mod version;

pub use citation::Citation;
pub use cluster::Cluster;
pub use health::Health;
pub use names::names;
pub use operators::{OPERATORS, Operators};
pub use selector::{FieldSelector, LabelSelector};
pub use subject::{subject, subject_of, writer_of};
pub use version::Version;
