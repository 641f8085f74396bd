//! The views of a cluster's objects: [`Get`], [`Describe`] and [`Events`], which print as `oc` does, and
//! the support views, such as [`Upgrade`] and [`Etcd`], which return an [`Answer`](mg_query::Answer).
//!
//! Each is plain data with a `run` method. They only lay out what `mg-query` has read, so an install
//! does not optimize them.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

mod certs;
mod describe;
mod etcd;
mod events;
mod get;
mod jsonpath;
mod machineconfig;
mod quantity;
mod upgrade;

pub use certs::Certs;
pub use describe::Describe;
pub use etcd::Etcd;
pub use events::Events;
pub use get::{Format, Get};
pub use jsonpath::JsonPath;
pub use machineconfig::MachineConfig;
pub use upgrade::Upgrade;
