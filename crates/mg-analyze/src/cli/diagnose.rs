//! `mg-analyze INPUT...`

use std::process::ExitCode;

use anyhow::Context;
use mg_analyze::{Analyzer, Severity};

use super::analysis::{Analysis, When};
use super::inputs::Inputs;
use super::output::Output;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
    /// Report only this finding, with what led to it and what it led to
    #[arg(long, value_name = "ID")]
    finding: Option<String>,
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

pub(super) fn run(mut args: Args) -> anyhow::Result<ExitCode> {
    // The finding that was asked for is shown in full, however low it ranks.
    args.output.all |= args.finding.is_some();
    let inputs = args.inputs.paths()?;
    let analyzer = Analyzer::new(&args.when.apply(args.analysis.options()))?;
    let outputs = args.output.prepare(&inputs)?;
    let mut diagnosis = args.analysis.run(&analyzer, &inputs)?;
    if let Some(id) = &args.finding {
        diagnosis = diagnosis.chain_of(id).with_context(|| match diagnosis.findings.last() {
            Some(last) => format!("no finding `{id}`; the last is {}", last.id),
            None => format!("no finding `{id}`; this input has none"),
        })?;
    }
    let met = args.fail_on.is_some_and(|threshold| {
        diagnosis.has_active(match threshold {
            Threshold::Critical => Severity::Critical,
            Threshold::Warning => Severity::Warning,
        })
    });
    outputs.write(diagnosis)?;
    std::io::Write::flush(&mut std::io::stdout())?;
    // Freeing everything, and the allocator's own clean-up, would take a twentieth of the run.
    signal_hook::low_level::exit(met.into())
}
