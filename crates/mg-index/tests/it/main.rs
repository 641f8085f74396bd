//! What each kind of input gives, before any rule judges it.

mod bundles;
mod installer;
mod pastes;
mod support;
mod tables;
