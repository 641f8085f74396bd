//! Tests of `mg-yaml` through its public interface.

mod corpus;
mod damage;
mod emitter;
mod filter;
mod generated;
mod pasted;
mod support;
mod values;
