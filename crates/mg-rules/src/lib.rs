//! The rule format: load, check and compile.
//!
//! A [`Library`] holds the rules of one run, and says what an index must look for. It does not know
//! how findings are linked or ranked.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

mod catalogue;
pub mod expression;
pub mod format;
mod library;
mod placeholders;
mod quoting;
pub mod stage;

pub use catalogue::{RuleInfo, new_rule, rule_schema};
pub use format::Role;
pub use library::{
    AnalyzerSpec, Block, BuiltIn, EmbeddedRule, Library, ObjectTest, Place, Purpose, Rule,
    RuleError, RuleSource, Test,
};
pub use placeholders::{fill, placeholders};
pub use quoting::shell_word;
