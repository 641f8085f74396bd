//! `mg-analyze gaps`

use std::process::ExitCode;

use mg_analyze::GapClass;

use super::analysis::Analysis;
use super::listing::Listing;
use super::terminal::{self, ListFormat};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    listing: Listing,
    /// Include the idle silences
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    analysis: Analysis,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut diagnosis = args.listing.diagnose(&args.analysis)?;
    if let left_out @ 1.. = diagnosis.coverage.idle_gaps_left_out {
        super::complain(&format!("the saved report only counts {left_out} more idle gaps"));
    }
    terminal::print(&match args.listing.format {
        ListFormat::Text => mg_report::render_gaps(
            &diagnosis.gaps,
            diagnosis.cluster.year_unknown,
            &terminal::style(args.all),
        ),
        ListFormat::Json => {
            diagnosis.gaps.retain(|gap| args.all || gap.class != GapClass::Idle);
            mg_diagnosis::render_json(&diagnosis.gaps)
        }
    })?;
    Ok(ExitCode::SUCCESS)
}
