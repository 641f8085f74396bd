//! The real gathers, as they are and with faults planted in them.

mod excerpts;
mod faults;
mod injected;
mod planted;
mod real;
mod unknown;
mod without_rules;
