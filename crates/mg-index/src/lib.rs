//! One parallel pass from inputs to an index of objects and logs.
//!
//! This crate knows where each layout keeps what, and nothing of what it means. [`Index::build`]
//! serves the rules, and [`walk`] serves queries that keep other things.
//!
//! It is internal to `mg-analyze`, and its interface may change in any release.

mod attribution;
pub mod catalogue;
mod clock;
mod copies;
mod dispatch;
mod error;
mod extracts;
mod fetch_failure;
mod index;
mod insights_records;
mod kind;
mod layout;
mod log;
mod loose;
mod member;
mod narrow;
mod node_logs;
mod object;
mod objects;
mod own_output;
mod pass;
mod plan;
mod prune;
mod roots;
mod settle;
mod skew;
mod status_file;
mod unread;
mod views;
mod walk;

pub use attribution::Attribution;
pub use clock::Clock;
pub use copies::drop_copies;
pub use error::Error;
pub use index::Index;
pub use kind::{KindName, ResourcePath};
pub use layout::Layout;
pub use log::{Instance, Log, LogSelector, Origin, unit_of, wildcard};
pub use mg_archive::{Input, Problem, Progress};
pub use object::{CommonFields, Object, Provenance, in_lists_too, time_of};
pub use objects::Objects;
pub use pass::walk;
pub use plan::IndexPlan;
pub use skew::{Skew, SkewedClock};
pub use unread::Unread;
pub use views::{
    Certificate, Condition, Event, Node, NodeNames, Pod, PodSummary, decode_base64,
    pem_certificates, requested_node,
};
pub use walk::{Bundle, LogFile, Reader, SavedReport, Settings, Sink, Walked};
