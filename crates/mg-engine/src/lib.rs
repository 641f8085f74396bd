//! From a cluster and rules to a diagnosis.
//!
//! Observations become episodes, episodes are linked to their causes, and chains are ranked. What
//! is known about each failure is in its rule file, and OpenShift's structure is in `mg-cluster`.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

mod analyzers;
mod assemble;
mod cause;
mod context;
mod episode;
mod gap;
mod gaps;
mod inner_error;
mod judge;
mod last_words;
mod observation;
mod observe;
pub mod parallel;
mod question;
mod rank;
mod signals;
mod steps;
mod story;
mod timeline;

pub use analyzers::specs as analyzer_specs;
pub use assemble::{diagnose, diagnose_case};
pub use question::Question;
pub use steps::add_steps;
pub use story::story;
