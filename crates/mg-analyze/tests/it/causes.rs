//! Which fault is taken for the cause, in small clusters that are built for one question each.

pub(crate) mod cluster;
mod invented;
mod phases;
mod unrelated;
mod wrong_answers;
