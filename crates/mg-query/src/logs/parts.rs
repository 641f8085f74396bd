//! The stored text that makes up one writer's log.

use std::rc::Rc;

use crate::fetch::StoredLog;
use crate::spool::SpooledText;

/// The lines of one writer.
pub(super) struct WriterLog<'a> {
    pub(super) label: String,
    pub(super) is_container: bool,
    /// A container's are in order. A journal's may overlap, and are ordered as they are read.
    pub(super) parts: Vec<Part<'a>>,
}

/// A file, or one host's share of it.
#[derive(Clone)]
pub(super) struct Part<'a> {
    pub(super) log: &'a StoredLog,
    /// One host's lines of a journal that has several.
    pub(super) share: Option<Rc<[SpooledText]>>,
    pub(super) unit: Option<&'a str>,
}

impl<'a> Part<'a> {
    pub(super) fn whole(log: &'a StoredLog) -> Part<'a> {
        Part { log, share: None, unit: None }
    }

    pub(super) fn pieces(&self) -> &[SpooledText] {
        self.share.as_deref().unwrap_or(&self.log.pieces)
    }
}
