//! `mg-analyze compare`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use mg_analyze::Analyzer;
use mg_report::{Comparison, Run};

use super::analysis::Analysis;
use super::output::Output;

#[derive(clap::Args)]
#[command(mut_arg("format", |arg| {
    arg.help("What goes to standard output: text, markdown, html or json").hide_possible_values(true)
}))]
#[command(mut_arg("all", |arg| arg.help("Show every row of long tables")))]
pub(super) struct Args {
    /// One for each cluster or run: an archive, a directory or a saved JSON report
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    analysis: Analysis,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let analyzer = Analyzer::new(&args.analysis.options())?;
    let outputs = args.output.prepare(&args.inputs)?;
    ensure!(
        outputs.formats().all(|format| Comparison::FORMATS.contains(&format)),
        "a comparison comes as text, markdown, html or json"
    );
    // One at a time: each analysis uses every core, and only its digest outlives it.
    let (mut runs, mut errors) = (Vec::new(), Vec::new());
    for input in &args.inputs {
        let label = input.display().to_string();
        runs.push(match args.analysis.run(&analyzer, std::slice::from_ref(input)) {
            Ok(diagnosis) => Run::new(label, &diagnosis),
            Err(error) => {
                let message = format!("{error:#}");
                let reason = message.strip_prefix(&format!("{label}: ")).unwrap_or(&message);
                errors.push(error);
                Run::unreadable(label, reason)
            }
        });
    }
    ensure!(errors.len() < runs.len(), "no input could be read: {:#}", errors[0]);
    outputs.write_comparison(Comparison::new(runs))?;
    Ok(ExitCode::SUCCESS)
}
