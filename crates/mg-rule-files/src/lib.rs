//! Rule files as their authors meet them: reading them, running their cases and describing them.
//!
//! None of this runs for each line or object of a gather, so an install does not optimize it.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

mod catalogue;
mod load;
mod stage;
mod testing;

pub use catalogue::{RuleInfo, catalogue, explain, list, new_rule};
pub use load::load_rules;
pub use testing::{CaseResult, Staged, stage, test_rules};
