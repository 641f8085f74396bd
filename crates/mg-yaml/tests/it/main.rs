//! Tests of `mg-yaml` through its public interface.

mod corpus;
mod support;
