//! What the caller hands to [`read`](crate::read).

use std::fmt;
use std::path::{Path, PathBuf};

use crate::Limits;

/// Something to read.
#[derive(Clone, Debug)]
pub enum Input {
    /// A directory, an archive, a lone file or a pipe.
    Path(PathBuf),
    /// Standard input.
    Stdin,
    /// Paths and contents, read like the files of a directory.
    Memory(Vec<(String, Vec<u8>)>),
}

impl Input {
    /// The path of the input itself, as a member or in a problem.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Stdin => "-".to_owned(),
            _ => self.to_string(),
        }
    }

    /// The bytes to read, where they are known beforehand.
    pub(crate) fn size(&self) -> Option<u64> {
        let Self::Path(path) = self else { return None };
        let metadata = path.metadata().ok()?;
        metadata.is_file().then_some(metadata.len())
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(path) => path.display().fmt(f),
            Self::Stdin => f.write_str("standard input"),
            Self::Memory(_) => f.write_str("files in memory"),
        }
    }
}

/// How to read.
#[derive(Clone, Default)]
pub struct Options<'a> {
    /// Threads to use, the caller's included. 0 means one for each core; 1 starts no thread.
    pub jobs: usize,
    /// What the inputs may cost, all together.
    pub limits: Limits,
    /// Called from any thread as input is read.
    pub progress: Option<&'a (dyn Fn(Progress) + Sync)>,
}

/// How far the reading has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Input bytes read.
    pub done: u64,
    /// Input bytes in all; unknown with a directory or a pipe among the inputs.
    pub total: Option<u64>,
    /// Files met.
    pub files: u64,
}

/// Chooses members by their normalized path.
pub trait Select: Sync {
    /// Whether to read this file. One that is refused is only counted, unless it is named like an archive (`.tar.gz`,
    /// `.zip` and so on), which leaves the choice to [`Select::archive`].
    fn file(&self, path: &str) -> bool;

    /// Whether to enter this directory on disk. An optimization only: archives are not asked.
    fn directory(&self, _path: &str) -> bool {
        true
    }

    /// What the paths of an input directory's files start with, for one that is part of a larger tree.
    fn prefix(&self, _directory: &Path) -> String {
        String::new()
    }

    /// Whether to read through the archive nested at this path. One that is refused counts as a skipped file.
    fn archive(&self, _path: &str) -> bool {
        true
    }
}
