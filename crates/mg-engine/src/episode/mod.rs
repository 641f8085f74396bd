//! From observations to faults, each one episode.

mod evidence;
mod fault;
mod install;
mod occurrence;
mod split;

pub(crate) use fault::{Cause, Fault, Site};
pub(crate) use install::allow_for_young_install;
pub(crate) use occurrence::Grade;
pub(crate) use split::faults_of;
