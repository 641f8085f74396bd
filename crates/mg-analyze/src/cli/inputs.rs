//! The inputs of the commands that take them as arguments.

use std::path::PathBuf;

/// Names the input when nothing on the command line does.
pub(super) const VARIABLE: &str = "MG_FROM";

#[derive(clap::Args)]
pub(super) struct Inputs {
    /// Evidence about one cluster: archives, directories, logs, `oc get` output, or a saved JSON
    /// report; - is standard input [default: $MG_FROM]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The same as an INPUT; repeatable
    #[arg(long, value_name = "INPUT")]
    from: Vec<PathBuf>,
}

impl Inputs {
    pub(super) fn paths(&self) -> anyhow::Result<Vec<PathBuf>> {
        let mut paths = [&self.inputs[..], &self.from].concat();
        if paths.is_empty() {
            paths.extend(
                std::env::var_os(VARIABLE).filter(|value| !value.is_empty()).map(PathBuf::from),
            );
        }
        anyhow::ensure!(!paths.is_empty(), "name an INPUT, or set {VARIABLE}");
        Ok(paths)
    }
}
