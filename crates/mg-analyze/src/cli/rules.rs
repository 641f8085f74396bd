//! `mg-analyze rules`: a rule author's kit.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use mg_rule_files::RuleInfo;
use mg_rules::Library;

use super::analysis::RuleChoice;
use super::terminal::{self, ListFormat};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the rules
    List {
        /// What goes to standard output
        #[arg(short, long, value_name = "FORMAT", default_value = "text")]
        format: ListFormat,
        #[command(flatten)]
        choice: RuleChoice,
    },
    /// Say what a rule looks for, what it means and what to do
    Explain {
        /// The rule's id
        id: String,
        /// Print the rule's file instead, to copy and change
        #[arg(long)]
        source: bool,
        /// Also load the rules in this file or directory
        #[arg(long, value_name = "PATH")]
        rules: Vec<PathBuf>,
    },
    /// Run the firing and quiet cases of your rules, or of the built-in ones; exits with 1 if any fails
    Test {
        /// Rule files, or directories of them
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Also show the cases that pass, with their titles
        #[arg(short, long)]
        verbose: bool,
        #[command(flatten)]
        choice: RuleChoice,
    },
    /// Print a working rule to start from: mg-analyze rules new my-fault > my-fault.yaml
    New {
        /// Its id: lower-case words joined by dashes
        id: String,
    },
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let text = match args.command {
        Command::List { format: ListFormat::Json, choice } => {
            mg_diagnosis::render_json(&mg_rule_files::list(&load(choice)?))
        }
        Command::List { format: ListFormat::Text, choice } => {
            list(&mg_rule_files::list(&load(choice)?))?
        }
        Command::Explain { id, source, rules } => {
            let library = mg_rule_files::load_rules(&mg_builtin::RULES, &rules)?;
            match mg_rule_files::explain(&library, &id)? {
                (_, text) if source => text.to_owned(),
                (rule, _) => explain(&rule)?,
            }
        }
        Command::New { id } => mg_rule_files::new_rule(&id)?,
        Command::Test { paths, verbose, mut choice } => {
            choice.rules.extend(paths);
            return test(&load(choice)?, verbose);
        }
    };
    terminal::print(&text)?;
    Ok(ExitCode::SUCCESS)
}

fn load(choice: RuleChoice) -> anyhow::Result<Library> {
    let mut library = mg_rule_files::load_rules(&mg_builtin::RULES, &choice.rules)?;
    library.select(&choice.only, &choice.skip)?;
    Ok(library)
}

fn lower(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").to_lowercase()
}

fn list(rules: &[RuleInfo]) -> anyhow::Result<String> {
    let width = rules.iter().map(|rule| rule.id.len()).max().unwrap_or(0);
    let mut text = String::new();
    for rule in rules {
        writeln!(text, "{:width$}  {:8}  {}", rule.id, lower(rule.severity), rule.title)?;
    }
    Ok(text)
}

fn explain(rule: &RuleInfo) -> anyhow::Result<String> {
    let origin = if rule.built_in { "built in" } else { &rule.path };
    let mut text = format!(
        "{}  {}, {}, {origin}\n\n{}\n\n{}\n",
        rule.id,
        lower(rule.severity),
        lower(rule.role),
        rule.title,
        rule.explanation
    );
    let sections = [
        ("Component", std::slice::from_ref(&rule.component)),
        ("Looks in", &rule.looks_in),
        ("Looks for", &rule.patterns),
        ("Can be caused by", &rule.caused_by),
        ("Can cause", &rule.causes),
        ("Next steps", &rule.next_steps),
        ("Sources", &rule.sources),
    ];
    for (heading, items) in
        sections.into_iter().filter(|(_, items)| items.iter().any(|item| !item.is_empty()))
    {
        writeln!(text, "\n{heading}")?;
        items.iter().try_for_each(|item| writeln!(text, "  {item}"))?;
    }
    Ok(text)
}

fn test(library: &Library, verbose: bool) -> anyhow::Result<ExitCode> {
    let results = mg_rule_files::test_rules(library)?;
    let mut text = String::new();
    for result in &results {
        match &result.failure {
            Some(failure) => writeln!(text, "FAIL {}: {}: {failure}", result.path, result.case)?,
            None if verbose => writeln!(
                text,
                "ok   {}: {}  {}",
                result.rule,
                result.case,
                result.title.as_deref().unwrap_or("")
            )?,
            None => {}
        }
    }
    let failed = results.iter().filter(|result| result.failure.is_some()).count();
    writeln!(text, "{} passed, {failed} failed", results.len() - failed)?;
    terminal::print(&text)?;
    Ok(ExitCode::from(u8::from(failed > 0)))
}
