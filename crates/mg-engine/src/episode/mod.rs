//! From observations to faults, each one episode.

mod fault;
mod split;

pub(crate) use fault::{Fault, Site};
pub(crate) use split::faults_of;
