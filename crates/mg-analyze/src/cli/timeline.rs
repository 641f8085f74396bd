//! `mg-analyze timeline`

use std::process::ExitCode;

use super::analysis::Analysis;
use super::listing::Listing;
use super::terminal::{self, ListFormat};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    listing: Listing,
    /// Show the member and line behind each entry
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    analysis: Analysis,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let diagnosis = args.listing.diagnose(&args.analysis)?;
    terminal::print(&match args.listing.format {
        ListFormat::Text => mg_report::render_timeline(
            &diagnosis.timeline,
            diagnosis.cluster.year_unknown,
            &terminal::style(args.all),
        ),
        ListFormat::Json => mg_report::render_json(&diagnosis.timeline),
    })?;
    Ok(ExitCode::SUCCESS)
}
