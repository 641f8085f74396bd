//! Views for a terminal.

pub(crate) mod lists;
pub(crate) mod page;
pub(crate) mod phases;
pub(crate) mod report;
