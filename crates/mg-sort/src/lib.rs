//! Stable sorting, sets and groups that share one compiled copy of the standard sort.
//!
//! `sort_by` is compiled anew for each closure, a `BTreeMap` for each type, and `collect` into one
//! for each iterator. Reports must come out in a fixed order, so there are some hundreds of these,
//! and they would be a good part of the code that an install has to optimize.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

mod groups;
mod order;
mod set;

pub use groups::Groups;
pub use order::Order;
pub use set::SortedSet;
