//! `mg-analyze timeline`

use std::collections::BTreeSet;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use mg_analyze::{Diagnosis, Entry};
use mg_diagnosis::wording::suggest;
use mg_index::catalogue::{self, Resource};

use super::analysis::Analysis;
use super::listing::Listing;
use super::terminal::{self, ListFormat};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    listing: Listing,
    /// Only what concerns this object, or one that it controls
    #[arg(long = "for", value_name = "KIND/NAME")]
    about: Option<String>,
    /// Show the member and line behind each entry
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    analysis: Analysis,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let about = args.about.as_deref().map(|about| {
        about
            .split_once('/')
            .with_context(|| format!("--for takes KIND/NAME, such as node/{about}"))
    });
    let about = about.transpose()?;
    let diagnosis = args.listing.diagnose_and(&args.analysis, |diagnosis| {
        about.map_or(Ok(()), |(kind, name)| keep_about(diagnosis, kind, name))
    })?;
    let style = terminal::style(args.all);
    terminal::print(&match args.listing.format {
        ListFormat::Text => {
            let year_unknown = diagnosis.cluster.year_unknown;
            mg_report::render_phases(&diagnosis, &style)
                + &mg_report::render_timeline(&diagnosis.timeline, year_unknown, &style)
        }
        ListFormat::Json => mg_diagnosis::render_json(&diagnosis.timeline),
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Keeps the entries about one object. `word` names its kind as it would for `oc`.
fn keep_about(diagnosis: &mut Diagnosis, word: &str, name: &str) -> anyhow::Result<()> {
    let is_meant = |kind: &str| match catalogue::find(word) {
        Some(known) => known.kind == kind,
        None => Resource::of_kind(kind, "").answers_to(word),
    };
    let names = |entry: &Entry| -> Vec<String> {
        let subjects = entry.subjects.iter().filter(|subject| is_meant(&subject.kind));
        let nodes = entry.nodes.iter().filter(|_| is_meant("Node"));
        subjects.map(|subject| &subject.name).chain(nodes).cloned().collect()
    };
    let known: BTreeSet<String> = diagnosis.timeline.iter().flat_map(names).collect();
    ensure!(
        known.contains(name),
        "nothing on the timeline is about {word}/{name}{}",
        suggest(name, known.iter().map(String::as_str))
    );
    diagnosis.timeline.retain(|entry| names(entry).iter().any(|own| own == name));
    diagnosis.phases.clear();
    Ok(())
}
