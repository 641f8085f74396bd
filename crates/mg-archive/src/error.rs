//! Why an input, or a part of one, could not be read.

use std::io;

/// An input of which nothing could be read.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input is at fault.
    #[error("{}: {cause}", input.replace(char::is_control, "?"))]
    Input {
        /// The input as the user named it.
        input: String,
        /// What is wrong with it.
        cause: Cause,
    },
    /// The system refused to start the worker threads.
    #[error("cannot start worker threads ({0}); try --jobs 1")]
    Threads(String),
}

/// What is wrong with an input or a member, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// Nothing is at the path.
    #[error("no such file or directory; check the path")]
    Missing,
    /// The operating system refused or failed.
    #[error("cannot be read ({0}); check its permissions and the disk it is on")]
    Unreadable(String),
    /// No bytes, or a directory or archive without files.
    #[error("is empty; collect or download it again")]
    Empty,
    /// A zip that needs a password.
    #[error("is an encrypted zip; unpack it with its password and pass the directory")]
    Encrypted,
    /// A container or compression that has no decoder here, such as RAR or 7z.
    #[error("is {0}, which is not supported; unpack it and pass the result")]
    Unsupported(String),
    /// A login or error page saved in place of a download.
    #[error("is a web page, probably a login or error page; sign in and download the file again")]
    WebPage,
    /// UTF-32, or UTF-16 without a byte-order mark.
    #[error("is not text in UTF-8, or in UTF-16 with a byte-order mark; save it as UTF-8")]
    NotText,
    /// Some parts of a split archive are missing.
    #[error("is a part of a split archive, and other parts are missing; give all of them together")]
    PartsMissing,
    /// The data ends too early.
    #[error("is cut short; download or collect it again")]
    Cut,
    /// The data contradicts its format or its checksum.
    #[error("is damaged ({0}); download or collect it again")]
    Corrupt(String),
    /// One of the [`Limits`](crate::Limits) was passed.
    #[error("passes the {name} limit of {value}; if you trust it, use --raise-limits FACTOR")]
    Limit {
        /// Which limit.
        name: &'static str,
        /// Its value, with the unit.
        value: String,
    },
}

impl Cause {
    pub(crate) fn corrupt(detail: impl Into<String>) -> Self {
        Self::Corrupt(detail.into())
    }

    /// The cause of an error of the operating system.
    pub(crate) fn of_system(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

/// A cause travels through decoders as an I/O error, and comes out unchanged.
impl From<Cause> for io::Error {
    fn from(cause: Cause) -> Self {
        Self::other(cause)
    }
}

/// An error that carries no cause is a decoder's own.
impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.downcast::<Self>() {
            Ok(cause) => cause,
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Self::Cut,
            Err(error) => Self::Corrupt(error.to_string()),
        }
    }
}
