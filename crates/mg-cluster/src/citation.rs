//! Where in the input something can be read.

use std::fmt;

use mg_index::{Log, Object};
use mg_logs::Line;
use mg_yaml::Value;
use serde::Serialize;

use crate::cluster::Cluster;

/// A line of the input. It prints as `path:line`, which `mg-analyze show` opens.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Citation {
    /// The member's path from the gather's root.
    pub path: String,
    /// The line, from 1.
    pub line: u64,
}

impl fmt::Display for Citation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.path, self.line)
    }
}

impl Cluster<'_> {
    /// The line of an object's field, or the object's first line if it lacks that field.
    pub fn cite(&self, object: &Object, field: Value) -> Citation {
        let line = if field.line() > 0 { field.line() } else { object.value().line() };
        self.cite_path(&object.path, line.into())
    }

    /// A line of a log.
    pub fn cite_log(&self, log: &Log, line: &Line) -> Citation {
        self.cite_path(&log.path, line.number)
    }

    /// A line of the member that has this whole path.
    pub fn cite_path(&self, path: &str, line: u64) -> Citation {
        Citation { path: self.index.bundle.short_path(path).to_owned(), line }
    }
}
