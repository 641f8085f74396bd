//! Typed views of the kinds that both the rules and the queries read.

mod certificate;
mod condition;
mod csr;
mod event;
mod node;
mod pod;
mod x509;

pub use certificate::{Certificate, decode_base64, pem_certificates};
pub use condition::Condition;
pub use csr::requested_node;
pub use event::Event;
pub use node::{Node, NodeNames};
pub use pod::{Pod, PodSummary};
