//! Why nothing could be analyzed.

use mg_archive::{Input, Problem};

use crate::walk::{Bundle, Lack, SavedReport};

/// What is said of a text that holds nothing which a program printed.
pub(crate) const NO_EVIDENCE: &str =
    "not a must-gather, a log or `oc get` output: no cluster objects or log lines were found";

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
    /// An input is no evidence, but a diagnosis that was made before. There is at least one.
    #[error("a saved report holds no objects or logs; give the archive itself")]
    SavedReports(Vec<SavedReport>),
    /// The inputs are about more than one cluster.
    #[error(
        "the inputs are from different clusters, {first} and {second}; analyze one at a time, \
         or pass each as an input of `mg-analyze compare`"
    )]
    DifferentClusters {
        /// One cluster's id, and where it was read.
        first: String,
        /// Another's.
        second: String,
    },
}

impl Error {
    pub(crate) fn nothing_recognised(inputs: &[Input], bundle: &Bundle) -> Error {
        let inputs = inputs.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        let problem = bundle.problems.iter().find(|problem| problem.message != NO_EVIDENCE);
        let reason = match (bundle.lack, problem) {
            (Lack::Sosreport, _) => {
                "is a sosreport, which describes one host; collect the cluster with `oc adm must-gather`, \
                 or pass the journal in its sos_commands/logs as a file"
            }
            (Lack::OwnReport, _) => {
                "is a report of mg-analyze, which only quotes the evidence; give the archive itself, \
                 or a report that was saved as JSON"
            }
            (_, Some(Problem { path, message })) if *path == inputs || path == "-" => {
                &format!("nothing could be read: {message}")
            }
            (_, Some(Problem { path, message })) => {
                &format!("nothing could be read: {path}: {message}")
            }
            (Lack::EmptyBundle, _) => {
                "is an installer log bundle without logs; check SSH to the hosts and run \
                 `openshift-install gather bootstrap` again, or pass .openshift_install.log"
            }
            (Lack::EmptyGather, _) => {
                "is an empty gather, without objects or logs; see its must-gather.logs or gather.logs \
                 for why, and collect it again or with `oc adm inspect clusteroperators`"
            }
            (Lack::Unknown, _) => NO_EVIDENCE,
        };
        Error::Unrecognised { inputs: printable(&inputs), reason: printable(reason) }
    }

    pub(crate) fn different_clusters(ids: &[(String, String); 2]) -> Error {
        let [first, second] =
            ids.each_ref().map(|(id, path)| printable(&format!("{id} (in {path})")));
        Error::DifferentClusters { first, second }
    }
}

/// Paths and ids come from the input, and the message goes to a terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}
