//! What each kind of input gives, before any rule judges it.

mod bundles;
mod descriptions;
mod installer;
mod layouts;
mod objects;
mod pasted_logs;
mod pastes;
mod pasting;
mod support;
mod tables;
