//! What an input holds beyond what was asked for, as far as its paths tell.

use std::collections::BTreeSet;

use crate::kind::ResourcePath;
use crate::layout::{self, MemberKind};

/// The members that a walk passed over, so that a report can point to them.
#[derive(Debug, Default)]
pub struct Unread {
    /// The lists and directories of objects.
    pub resources: BTreeSet<ResourcePath>,
    /// The paths of the API servers' audit logs.
    pub audit_logs: BTreeSet<String>,
}

impl Unread {
    pub(crate) fn note(&mut self, path: &str, member_kind: MemberKind) {
        let (directory, name) = layout::split_last(path);
        if let MemberKind::Objects(resource) = member_kind {
            self.resources.insert(resource);
        } else if name.contains("audit")
            && !name.ends_with("_listing")
            && directory.split('/').any(|name| name == "audit_logs")
        {
            self.audit_logs.insert(path.to_owned());
        }
    }
}
