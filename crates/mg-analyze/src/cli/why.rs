//! `mg-analyze why`

use std::process::ExitCode;

use anyhow::ensure;
use mg_analyze::{Analyzer, ObjectName};
use mg_report::Why;

use super::analysis::{Analysis, When};
use super::inputs::Inputs;
use super::terminal::{self, ListFormat};

const EXAMPLES: &str = "\
Examples:
  export MG_FROM=must-gather.tar.gz
  mg-analyze why F3                                  a finding, its links and its rank
  mg-analyze why deploy/console -n openshift-console an object's story and its causes
  mg-analyze why node/master-0";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// A finding's id, or an object; the start of a name will do
    #[arg(value_name = "F3|KIND/NAME")]
    about: String,
    #[command(flatten)]
    inputs: Inputs,
    /// The object's namespace, where its name alone does not say
    #[arg(short, long)]
    namespace: Option<String>,
    /// What goes to standard output
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    format: ListFormat,
    /// Show the member and line behind each step of a story
    #[arg(long)]
    all: bool,
    /// Replace addresses, host names and account ids by stable placeholders
    #[arg(long)]
    redact: bool,
    #[command(flatten)]
    when: When,
    #[command(flatten)]
    analysis: Analysis,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut options = args.when.apply(args.analysis.options());
    options.story_of = args.about.split_once('/').map(|(kind, name)| ObjectName {
        kind: kind.to_owned(),
        name: name.to_owned(),
        namespace: args.namespace,
    });
    let number = args.about.trim_start_matches(['F', 'f']).parse::<usize>();
    ensure!(
        options.story_of.is_some() || number.is_ok(),
        "`{}` is neither a finding, such as F3, nor KIND/NAME, such as node/master-0",
        args.about
    );
    let mut diagnosis = args.analysis.run(&Analyzer::new(&options)?, &args.inputs.paths()?)?;
    if args.redact {
        diagnosis = mg_redact::redact(&diagnosis);
    }
    let ids = match &diagnosis.story {
        Some(story) => story.findings.clone(),
        None => vec![format!("F{}", number?)],
    };
    if let Some(id) = ids.iter().find(|id| diagnosis.finding(id).is_none()) {
        match diagnosis.findings.last() {
            Some(last) => anyhow::bail!("there is no finding {id}: the last is {}", last.id),
            None => anyhow::bail!("there is no finding {id}: the report has none"),
        }
    }
    if !diagnosis.coverage.complete {
        terminal::complain("the input could not be read to its end, so this answer is incomplete");
    }
    let why = Why::new(&diagnosis, &ids);
    terminal::print(&match args.format {
        ListFormat::Text => why.text(&terminal::style(args.all)),
        ListFormat::Json => mg_diagnosis::render_json(&why),
    })?;
    Ok(ExitCode::SUCCESS)
}
