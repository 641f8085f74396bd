//! Tests of the command, as a user runs it.

mod query;
mod browser;
mod compare;
mod reports;
mod support;
