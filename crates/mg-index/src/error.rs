//! Why nothing could be analyzed.

use mg_archive::Input;

use crate::walk::Bundle;

/// Why there is no index. Each message is one line that names the cause.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// An input could not be read at all.
    #[error(transparent)]
    Input(#[from] mg_archive::Error),
    /// The inputs were read, and hold no evidence about a cluster.
    #[error("{inputs}: {reason}")]
    Unrecognised {
        /// The inputs' names.
        inputs: String,
        /// What they are instead.
        reason: String,
    },
}

impl Error {
    pub(crate) fn nothing_recognised(inputs: &[Input], bundle: &Bundle) -> Error {
        let inputs = inputs.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        let reason = match bundle.problems.first() {
            Some(problem) => format!("nothing could be read: {}", problem.message),
            None => "not a must-gather, a log or `oc get` output: no cluster objects or log lines were found".to_owned(),
        };
        Error::Unrecognised { inputs, reason }
    }
}
