//! Links faults to their causes.

mod link;
mod structure;

pub(crate) use link::link;
pub(crate) use structure::layer;
