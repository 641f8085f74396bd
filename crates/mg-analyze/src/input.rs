//! What to read.

use std::fmt;
use std::path::PathBuf;

/// Evidence about a cluster. What it is, is told from its content.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// An archive, a directory, a loose file or a saved JSON report.
    Path(PathBuf),
    /// Any such file on standard input.
    Stdin,
}

impl Input {
    /// The file or directory at `path`.
    pub fn path(path: impl Into<PathBuf>) -> Input {
        Input::Path(path.into())
    }

    pub(crate) fn for_index(&self) -> mg_index::Input {
        match self {
            Input::Path(path) => mg_index::Input::Path(path.clone()),
            Input::Stdin => mg_index::Input::Stdin,
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.for_index().fmt(formatter)
    }
}
