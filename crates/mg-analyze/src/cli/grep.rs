//! `mg-analyze grep`

use std::process::ExitCode;

use mg_query::{Grep, Listing};

use super::query::{Context, Origin, Times};

const EXAMPLES: &str = "\
Examples:
  export MG_FROM=must-gather.tar.gz
  mg-analyze grep 'failed to renew lease'
  mg-analyze grep -ic 'slow fdatasync|took too long' namespaces/openshift-etcd
  mg-analyze grep -C2 panic: '*previous.log' --since 1h

Exits 1 when nothing matches.";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// A regular expression, as for grep -E
    #[arg(required_unless_present = "regexp")]
    pattern: Option<String>,
    /// Only files and directories whose path ends like this; a leading ! leaves them out
    #[arg(value_name = "GLOB")]
    paths: Vec<String>,
    /// A pattern; repeatable, and then every argument is a GLOB
    #[arg(short = 'e', long, value_name = "PATTERN", allow_hyphen_values = true)]
    regexp: Vec<String>,
    /// The same as a GLOB argument
    #[arg(short, long, aliases = ["include", "path"])]
    glob: Vec<String>,
    /// Take patterns as plain text
    #[arg(short = 'F', long)]
    fixed_strings: bool,
    /// Ignore case
    #[arg(short, long)]
    ignore_case: bool,
    /// Match whole words only
    #[arg(short, long)]
    word_regexp: bool,
    /// Select the lines that do not match
    #[arg(short = 'v', long)]
    invert_match: bool,
    #[command(flatten)]
    context: Context,
    /// Print the number of matching lines of each file that has any
    #[arg(short, long)]
    count: bool,
    /// Print only the paths of the files that match
    #[arg(short = 'l', long)]
    files_with_matches: bool,
    /// What fingers type out of habit, and is always so here.
    #[arg(short = 'r', short_aliases = ['R', 'n', 'H', 'E'], hide = true, action = clap::ArgAction::Count)]
    habits: u8,
    #[command(flatten)]
    times: Times,
    #[command(flatten)]
    origin: Origin,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (mut patterns, mut globs) = (args.regexp, [args.paths, args.glob].concat());
    if patterns.is_empty() { &mut patterns } else { &mut globs }.extend(args.pattern);
    let (before, after) = args.context.lines(0);
    let query = Grep {
        patterns,
        fixed: args.fixed_strings,
        ignore_case: args.ignore_case,
        words: args.word_regexp,
        invert: args.invert_match,
        before,
        after,
        listing: match (args.files_with_matches, args.count) {
            (true, _) => Listing::Paths,
            (_, true) => Listing::Counts,
            _ => Listing::Lines,
        },
        globs,
        window: args.times.window(),
    };
    let has_match = args.origin.ask(|source, output| query.run(source, output))?;
    Ok(if has_match { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
