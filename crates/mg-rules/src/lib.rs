//! The rule format: its types, checked and compiled.
//!
//! A [`Library`] holds the rules of one run, and says what an index must look for. It does not know
//! how findings are linked or ranked.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

pub mod expression;
pub mod format;
mod library;
mod placeholders;
mod quoting;

pub use format::Role;
pub use library::{
    AnalyzerSpec, Block, BuiltIn, CompiledRule, EmbeddedRule, Library, ObjectTest, Place, Purpose,
    Rule, RuleError, RuleSource, Test, is_id,
};
pub use placeholders::{fill, placeholders};
pub use quoting::shell_word;
