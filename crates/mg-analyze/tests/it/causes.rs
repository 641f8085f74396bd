//! Which fault is taken for the cause, in small clusters that are built for one question each.

pub(crate) mod cluster;
mod declared;
mod invented;
mod pasted;
mod phases;
mod unrelated;
mod wrong_answers;
