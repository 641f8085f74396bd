//! Whether the first argument is a command or an input.

use std::ffi::OsString;
use std::path::Path;

use mg_diagnosis::wording::{nearest, suggest};

use super::inputs::VARIABLE;

/// `mg-analyze etcd` diagnosed the path `etcd` before there was such a command, and still does.
const YIELDING: [&str; 7] =
    ["why", "describe", "upgrade", "etcd", "certs", "audit", "machineconfig"];

/// Whether `arguments` begin with a command's name that stands for an input here.
pub(super) fn is_input_despite_its_name(arguments: &[OsString]) -> bool {
    let is_for_command = |argument: &OsString| {
        let flag = argument.to_str().and_then(|argument| argument.split('=').next());
        matches!(flag, Some("--from" | "--help" | "-h"))
    };
    arguments
        .first()
        .is_some_and(|first| YIELDING.iter().any(|name| first == name) && Path::new(first).exists())
        && !arguments.iter().any(is_for_command)
        && std::env::var_os(VARIABLE).is_none_or(|value| value.is_empty())
}

/// Refuses a first word that is no path and nearly a command, whatever flags follow it.
pub(super) fn refuse_mistyped(
    arguments: &[OsString],
    program: &clap::Command,
) -> anyhow::Result<()> {
    let Some(word) = arguments.first().and_then(|first| first.to_str()) else { return Ok(()) };
    let commands = || program.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    let is_plain = word.starts_with(char::is_alphabetic) && !word.contains(['.', '/', '\\']);
    if is_plain
        && !commands().any(|name| name == word)
        && !Path::new(word).exists()
        && !nearest(word, commands()).is_empty()
    {
        anyhow::bail!(
            "`{word}` is no command, and no such file exists{}",
            suggest(word, commands())
        );
    }
    Ok(())
}
