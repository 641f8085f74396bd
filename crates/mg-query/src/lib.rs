//! Reads what a question needs from a gather, and answers those that touch every line: [`Logs`],
//! [`Grep`], [`Show`] and [`Audit`]. The views of objects are in `mg-views`.
//!
//! Each is plain data with a `run` method that reads a [`QueryInput`] and writes to an [`Output`].
//! They know nothing of rules, and print the input's bytes as they are: making those harmless for
//! a terminal is left to the writer. [`Audit`] returns an [`Answer`] instead, which the command
//! masks and redacts before it prints it.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

pub mod age;
mod answer;
mod audit;
mod error;
pub mod fetch;
mod grep;
mod line_filter;
mod logs;
mod show;
mod source;
mod spool;
pub mod stored;
mod survey;
pub mod table;
mod window;

use mg_index::catalogue;

pub use answer::Answer;
pub use audit::{Audit, AuditFilter, Dimension};
pub use error::{Error, choices};
pub use grep::{Grep, Listing};
pub use line_filter::LineFilter;
pub use logs::Logs;
pub use mg_cluster::{FieldSelector, LabelSelector};
pub use show::{Reference, Show};
pub use source::{Output, QueryInput};
pub use spool::Spool;
pub use survey::Survey;
pub use window::{Period, Window};
