//! Tests of the command, as a user runs it.

mod browser;
mod cases;
mod causes;
mod chains;
mod command_line;
mod compare;
mod corpus;
mod frozen;
mod gather;
mod habits;
mod inputs;
mod knowledge;
mod kubelet;
mod pasted_reports;
mod query;
mod reports;
mod rules;
mod same_everywhere;
mod scored;
mod staged;
mod steps;
mod support;
mod timeline;
mod views;
mod why;
mod workspace;

/// This does not compile if the library face brings the command's allocator with it.
#[global_allocator]
static ALLOCATOR: std::alloc::System = std::alloc::System;
