//! Why there is no diagnosis.

/// Why there is no diagnosis. The message is one line that names the cause.
///
/// A damaged input is no error while anything can be read: see [`Coverage`](crate::Coverage).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rule is wrong, or an id names none.
    #[error("{0}")]
    Rules(String),
    /// An input is missing, unreadable, or no evidence about one cluster.
    #[error("{0}")]
    Input(String),
    /// The options contradict each other or the input.
    #[error("{0}")]
    Options(String),
}
