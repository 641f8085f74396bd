//! Updates: how far one is, and what stands in the way of the next.

mod blockers;
mod concern;
mod obstacles;
mod offers;
mod phases;
mod pools;
mod progress;
mod release;
mod removed_apis;

pub use concern::{Concern, Effect};
pub use offers::{Offer, OfferedRisk};
pub(crate) use pools::{daemon_note, is_changing_config};
pub use release::Release;
pub use removed_apis::RemovedApi;
