//! YAML and JSON as a compact tree whose values know their line. Internal to `mg-analyze`.
//!
//! JSON and the subset of YAML that `oc` writes have fast readers, which skip what a [`Filter`]
//! drops without copying it. All other YAML goes to a general parser.

mod block;
mod boundary;
mod builder;
mod error;
mod filter;
mod frame;
mod general;
mod json;
mod line_ends;
mod read;
mod resolve;
mod short_text;
mod tree;
mod value;
mod value_builder;
mod write;

pub use error::Error;
pub use filter::Filter;
pub use read::{parse, parse_without_fast_path};
pub use tree::{NodeId, Tree};
pub use value::{Kind, Value};
pub use value_builder::ValueBuilder;
pub use write::to_yaml;

/// Trees hold 32-bit offsets, and escapes and aliases need room to expand.
const MAX_TEXT: usize = 1 << 31;

/// What [`parse`] read.
#[derive(Clone, Debug)]
pub struct Parsed {
    /// The documents. After an error the last one may be partial, but the items of a list at its
    /// top, or directly under its top, are whole.
    pub documents: Vec<Tree>,
    /// Whether the general parser was not needed.
    pub fast_path: bool,
    /// Why reading stopped early.
    pub error: Option<Error>,
}

impl Parsed {
    /// Moves every line down, for text that was embedded in a larger file.
    pub fn shift_lines(&mut self, by: u32) {
        self.documents.iter_mut().for_each(|tree| tree.shift_lines(by));
        if let Some(error) = &mut self.error {
            error.line = error.line.saturating_add(by);
        }
    }
}

/// Bounds on what a hostile text can cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    /// How deeply lists and maps may nest.
    pub depth: usize,
    /// How many values the aliases of one text may add. Long text counts as several values.
    pub alias_nodes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: 200, alias_nodes: 1_000_000 }
    }
}

impl Limits {
    /// The default limits, multiplied by `factor`.
    pub fn scaled(factor: u64) -> Self {
        let factor = usize::try_from(factor.max(1)).unwrap_or(usize::MAX);
        let Self { depth, alias_nodes } = Self::default();
        Self {
            depth: depth.saturating_mul(factor),
            alias_nodes: alias_nodes.saturating_mul(factor),
        }
    }
}

/// What one reader made of the start of a text.
struct Reading {
    documents: Vec<Tree>,
    /// The offset at which the reader stopped.
    end: usize,
    error: Option<Error>,
}
