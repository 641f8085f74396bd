//! Tests of the command, as a user runs it.

mod query;
mod browser;
mod compare;
mod inputs;
mod reports;
mod cases;
mod chains;
mod command_line;
mod corpus;
mod gather;
mod rules;
mod same_everywhere;
mod staged;
mod support;
mod timeline;
