//! The command line: one module for each subcommand.

mod analysis;
mod answer;
mod audit;
mod capacity;
mod certs;
mod compare;
mod completions;
mod describe;
mod diagnose;
mod etcd;
mod events;
mod first_word;
mod gaps;
mod get;
mod grep;
mod inputs;
mod listing;
mod logs;
mod machineconfig;
mod output;
mod query;
mod report_file;
mod rules;
mod show;
mod terminal;
mod timeline;
mod upgrade;
mod why;

use std::io;
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use terminal::complain;

/// A wrong call, or nothing could be analyzed.
const TROUBLE: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  mg-analyze must-gather.tar.gz                    what broke first, and why
  mg-analyze gather.tar.gz -o a.html -o bug.md     reports to attach
  mg-analyze gather.tar.gz --since 13:10           what happened from then on
  mg-analyze controller-manager.log pasted.txt     loose logs and `oc get` text
  mg-analyze get pods -A --from gather.tar.gz      look around, as with oc";

const EXIT_CODES: &str = "\
Exit status: 0 if a report was made, however sick the cluster; 1 if --fail-on was met;
2 for a wrong call, or if nothing could be analyzed.";

/// Says what broke first in an OpenShift must-gather, where the proof is, and what to do next.
#[derive(Parser)]
#[command(name = "mg-analyze", version, before_help = EXAMPLES, after_help = EXIT_CODES, max_term_width = 110)]
#[command(
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    arg_required_else_help = true
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    diagnose: diagnose::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Explain a finding, or tell an object's story and its causes
    Why(why::Args),
    /// List the long silences of logs and hosts, each with its class and reason
    Gaps(gaps::Args),
    /// Show what happened, in order
    Timeline(timeline::Args),
    /// Say what several clusters or runs share, and what sets them apart
    Compare(compare::Args),
    /// Say how far an update is, or what blocks, will stall or endangers the next
    Upgrade(upgrade::Args),
    /// Say whether etcd is well, and why it is slow
    Etcd(etcd::Args),
    /// List every certificate by expiry, with who renews it
    Certs(certs::Args),
    /// Decode a MachineConfig, or compare two
    Machineconfig(machineconfig::Args),
    /// Print objects, as `oc get` does
    Get(get::Args),
    /// Print objects with their events, as `oc describe` does
    Describe(describe::Args),
    /// Print container logs and journals, or interleave them by time
    Logs(logs::Args),
    /// Print events in time order
    Events(events::Args),
    /// Say who asked the API servers for what, from their audit logs
    Audit(audit::Args),
    /// Search every file, compressed ones too
    Grep(grep::Args),
    /// Print the lines behind a PATH:LINE of a report
    Show(show::Args),
    /// List, explain, test and write rules
    Rules(rules::Args),
    /// Print completions for a shell
    Completions(completions::Args),
    /// Print the manual page
    #[command(hide = true)]
    Man,
}

pub(crate) fn main() -> ExitCode {
    // A panic while reading a member is caught and reported as a problem of that member.
    std::panic::set_hook(Box::new(|panic| {
        complain(&format!("internal error, please report it: {panic}"))
    }));
    run().unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        complain(&format!("{error:#}"));
        ExitCode::from(TROUBLE)
    })
}

fn run() -> anyhow::Result<ExitCode> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let mut program = command();
    first_word::refuse_mistyped(&arguments, &program)?;
    if first_word::is_input_despite_its_name(&arguments) {
        program = diagnose::Args::augment_args(clap::Command::new("mg-analyze"));
    }
    let cli = Cli::from_arg_matches(&program.get_matches()).unwrap_or_else(|error| error.exit());
    match cli.command {
        None => diagnose::run(cli.diagnose),
        Some(Command::Why(args)) => why::run(args),
        Some(Command::Gaps(args)) => gaps::run(args),
        Some(Command::Timeline(args)) => timeline::run(args),
        Some(Command::Compare(args)) => compare::run(args),
        Some(Command::Upgrade(args)) => upgrade::run(args),
        Some(Command::Etcd(args)) => etcd::run(args),
        Some(Command::Certs(args)) => certs::run(args),
        Some(Command::Machineconfig(args)) => machineconfig::run(args),
        Some(Command::Get(args)) => get::run(args),
        Some(Command::Describe(args)) => describe::run(args),
        Some(Command::Audit(args)) => audit::run(args),
        Some(Command::Logs(args)) => logs::run(args),
        Some(Command::Events(args)) => events::run(args),
        Some(Command::Grep(args)) => grep::run(args),
        Some(Command::Show(args)) => show::run(args),
        Some(Command::Rules(args)) => rules::run(args),
        Some(Command::Completions(args)) => completions::run(args),
        Some(Command::Man) => completions::man(),
    }
}

/// Linked as `oc-analyze`, it is run as `oc analyze`, and its help says so.
fn command() -> clap::Command {
    let program = std::env::args_os().next().map(std::path::PathBuf::from);
    let name = program.as_deref().and_then(|path| path.file_stem()?.to_str());
    match name
        .and_then(|name| name.strip_suffix("-analyze"))
        .filter(|host| matches!(*host, "oc" | "kubectl"))
    {
        Some(host) => Cli::command().bin_name(format!("{host} analyze")),
        None => Cli::command(),
    }
}
