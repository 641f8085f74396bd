//! What to read.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use mg_diagnosis::{Diagnosis, looks_like_report};

use crate::Error;

const HEAD_BYTES: u64 = 8192;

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

    /// The diagnosis in it, if it is a saved report. Otherwise nothing of it is consumed.
    pub(crate) fn saved_report(&self) -> Result<Option<Diagnosis>, Error> {
        let failed = |error: &dyn fmt::Display| Error::Input(format!("{self}: {error}"));
        // An input that cannot be read is left to the walk, which says why.
        let Ok(Some(mut reader)) = self.open_if_report() else { return Ok(None) };
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).map_err(|error| failed(&error))?;
        Diagnosis::from_json(&bytes).map(Some).map_err(|error| failed(&error))
    }

    fn open_if_report(&self) -> io::Result<Option<Box<dyn Read>>> {
        let mut head = Vec::new();
        Ok(match self {
            Input::Stdin => looks_like_report(io::stdin().lock().fill_buf()?)
                .then(|| Box::new(io::stdin()) as Box<dyn Read>),
            // A named pipe could not be read again.
            Input::Path(path) if fs::metadata(path)?.is_file() => {
                let mut file = File::open(path)?;
                (&mut file).take(HEAD_BYTES).read_to_end(&mut head)?;
                looks_like_report(&head)
                    .then(|| Box::new(io::Cursor::new(head).chain(file)) as Box<dyn Read>)
            }
            Input::Path(_) => None,
        })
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
