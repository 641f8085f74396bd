//! `mg-analyze INPUT...`

use std::path::PathBuf;
use std::process::ExitCode;

use mg_analyze::{Analyzer, Severity};

use super::analysis::{Analysis, When};
use super::output::Output;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Evidence about one cluster: archives, directories, logs, `oc get` output, or a saved JSON
    /// report; - is standard input
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
    /// Exit with 1 if an active finding is this severe
    #[arg(long, value_name = "SEVERITY")]
    fail_on: Option<Threshold>,
    #[command(flatten)]
    when: When,
    #[command(flatten)]
    analysis: Analysis,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Threshold {
    Critical,
    Warning,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let analyzer = Analyzer::new(&args.when.apply(args.analysis.options()))?;
    let outputs = args.output.prepare(&args.inputs)?;
    let diagnosis = args.analysis.run(&analyzer, &args.inputs)?;
    let met = args.fail_on.is_some_and(|threshold| {
        diagnosis.has_active(match threshold {
            Threshold::Critical => Severity::Critical,
            Threshold::Warning => Severity::Warning,
        })
    });
    outputs.write(diagnosis)?;
    Ok(ExitCode::from(u8::from(met)))
}
