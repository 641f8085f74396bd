//! Says what broke first in an OpenShift must-gather, where the proof is, and what to do next.
//!
//! Inputs and [`Options`] go in, and a [`Diagnosis`] comes out. It is what the command's JSON
//! report holds. This interface stays compatible; the `mg-*` crates behind it are internal.
//!
//! ```
//! use mg_analyze::{Format, Input, Options, Verdict, analyze, render};
//!
//! # std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))?;
//! let mut options = Options::default();
//! options.skip.push("insights-*".to_owned());
//! let diagnosis = analyze(&[Input::path("testdata/lab/etcd-quota.tar.gz")], &options)?;
//!
//! assert_eq!(diagnosis.verdict, Verdict::Failing);
//! assert_eq!(diagnosis.findings[0].rule, "etcd-no-space");
//! println!("{}", render(&diagnosis, Format::Markdown));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyzer;
mod error;
mod folders;
mod input;
mod options;

pub use analyzer::Analyzer;
pub use error::Error;
pub use input::Input;
pub use mg_diagnosis::{
    Cluster, Confidence, ContextLine, Coverage, Diagnosis, Entry, EntryKind, EtcdMember,
    EtcdSummary, Evidence, Finding, Gap, GapClass, Inventory, KnownIssue, Lane, LaneKind, Link,
    MachineRow, Missing, Names, NodeCount, NodeRow, NotChecked, OperatorRow, Period, Phase, PodRow,
    PoolProgress, Problem, Rival, RunsOn, Scope, Setting, Severity, State, Step, Story, Subject,
    Unexplained, UpdateSummary, Verdict, Window,
};
pub use mg_redact::redact;
pub use mg_report::Format;
pub use options::{Moment, ObjectName, Options};

/// Diagnoses one cluster from all `inputs`. To diagnose several, reuse an [`Analyzer`].
pub fn analyze(inputs: &[Input], options: &Options) -> Result<Diagnosis, Error> {
    Analyzer::new(options)?.analyze(inputs)
}

/// The report in one format, as the command writes it to a file.
pub fn render(diagnosis: &Diagnosis, format: Format) -> String {
    mg_report::render(diagnosis, format, &mg_report::Style::default())
}
