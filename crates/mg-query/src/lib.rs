//! The `oc`-like views of a gather: [`Get`], [`Describe`], [`Logs`], [`Events`], [`Grep`] and [`Show`].
//!
//! Each is plain data with a `run` method that reads a [`QueryInput`] and writes to an [`Output`].
//! They know nothing of rules, and print the input's bytes as they are: making those harmless for
//! a terminal is left to the writer.
//!
//! The support views, such as [`Upgrade`] and [`Etcd`], return an [`Answer`] instead, which the
//! command masks and redacts before it prints it.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

mod answer;
mod audit;
mod certs;
mod describe;
mod error;
mod etcd;
mod events;
mod fetch;
mod get;
mod grep;
mod jsonpath;
mod line_filter;
mod logs;
mod machineconfig;
mod quantity;
mod show;
mod source;
mod spool;
mod survey;
mod table;
mod upgrade;
mod window;

use mg_index::catalogue;

pub use answer::Answer;
pub use audit::{Audit, AuditFilter, Dimension};
pub use certs::Certs;
pub use describe::Describe;
pub use error::Error;
pub use etcd::Etcd;
pub use events::Events;
pub use get::{Format, Get};
pub use grep::{Grep, Listing};
pub use jsonpath::JsonPath;
pub use line_filter::LineFilter;
pub use logs::Logs;
pub use machineconfig::MachineConfig;
pub use mg_cluster::{FieldSelector, LabelSelector};
pub use show::{Reference, Show};
pub use source::{Output, QueryInput};
pub use upgrade::Upgrade;
pub use window::Window;
