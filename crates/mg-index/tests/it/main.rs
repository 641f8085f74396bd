//! What each kind of input gives, before any rule judges it.

mod bundles;
mod descriptions;
mod installer;
mod pasted_logs;
mod layouts;
mod pastes;
mod pasting;
mod support;
mod tables;
