//! The flags and the output that all queries share.

use std::io::{self, BufWriter, IsTerminal, LineWriter, Write};
use std::path::PathBuf;

use mg_diagnosis::printable;
use mg_index::{Input, Settings};
use mg_logs::Moment;
use mg_query::{Error, LabelSelector, LineFilter, Output, QueryInput, Window};
use mg_views::Get;
use regex::bytes::Regex;

use super::capacity::Capacity;

const BUFFER_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub(super) struct Origin {
    /// The archive, directory or file to read, or - for standard input; repeatable
    #[arg(long, value_name = "INPUT", env = "MG_FROM", hide_env_values = true)]
    from: Vec<PathBuf>,
    #[command(flatten)]
    capacity: Capacity,
}

impl Origin {
    /// The analyst's own folders, for `--redact`.
    pub(super) fn folders(&self) -> Vec<String> {
        self.from.iter().filter_map(|path| mg_analyze::Input::path(path).folder()).collect()
    }

    /// Runs a query with its answer on standard output and its notes on standard error.
    pub(super) fn ask<T>(
        &self,
        query: impl FnOnce(&QueryInput, &mut Output) -> Result<T, Error>,
    ) -> anyhow::Result<T> {
        anyhow::ensure!(!self.from.is_empty(), "name the input with --from INPUT, or set MG_FROM");
        let input = |path: &PathBuf| {
            if path.as_os_str() == "-" { Input::Stdin } else { Input::Path(path.clone()) }
        };
        let inputs: Vec<Input> = self.from.iter().map(input).collect();
        let settings = Settings::new(self.capacity.jobs(), self.capacity.raise_limits, None);
        let stdout = io::stdout();
        let mut text: Box<dyn Write> = if stdout.is_terminal() {
            Box::new(LineWriter::with_capacity(BUFFER_BYTES, Harmless(stdout)))
        } else {
            Box::new(BufWriter::with_capacity(BUFFER_BYTES, stdout))
        };
        let mut output = Output { text: &mut text, notes: Vec::new() };
        let answer = query(&QueryInput { inputs: &inputs, settings: &settings }, &mut output);
        let flushed = output.text.flush();
        for note in &output.notes {
            let _ = writeln!(io::stderr(), "{}", printable(note));
        }
        match answer {
            // Unwrapped, so that a closed pipe is recognised.
            Err(Error::Write(error)) => Err(error.into()),
            Err(error) => Err(error.into()),
            Ok(answer) => Ok(flushed.map(|()| answer)?),
        }
    }
}

/// Spells out control characters, so that the input cannot drive the terminal.
struct Harmless<W>(W);

impl<W: Write> Write for Harmless<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let lines: Vec<_> = text.split('\n').map(printable).collect();
        self.0.write_all(lines.join("\n").as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[derive(clap::Args)]
pub(super) struct Namespace {
    /// Only this namespace [default: all]
    #[arg(short, long)]
    namespace: Option<String>,
    /// All namespaces, even if one is named
    #[arg(short = 'A', long)]
    all_namespaces: bool,
}

impl Namespace {
    pub(super) fn chosen(self) -> Option<String> {
        self.namespace.filter(|name| !self.all_namespaces && !name.is_empty())
    }
}

#[derive(clap::Args)]
pub(super) struct Objects {
    /// TYPE[,TYPE] [NAME...] or TYPE/NAME...; a type is a plural, singular or short name, PLURAL.GROUP or `all`
    #[arg(required = true, value_name = "TYPE")]
    arguments: Vec<String>,
    #[command(flatten)]
    namespace: Namespace,
    /// Only objects with these labels: app=web, 'tier in (a,b)', '!canary'
    #[arg(short = 'l', long)]
    selector: Option<LabelSelector>,
}

impl Objects {
    pub(super) fn selection(self) -> Get {
        let (namespace, labels) = (self.namespace.chosen(), self.selector.unwrap_or_default());
        Get { arguments: self.arguments, namespace, labels, ..Get::default() }
    }
}

#[derive(clap::Args)]
pub(super) struct Lines {
    /// Print only the lines that match this regular expression; (?i) ignores case
    #[arg(long, value_name = "PATTERN")]
    grep: Option<Regex>,
    /// Leave out the lines that match this one
    #[arg(long, value_name = "PATTERN")]
    grep_not: Option<Regex>,
}

impl Lines {
    pub(super) fn filter(self) -> LineFilter {
        LineFilter { keep: self.grep, drop: self.grep_not }
    }
}

#[derive(clap::Args)]
pub(super) struct Times {
    /// From this long before the gather (90s, 10m, 2h), or from this time
    #[arg(long, value_name = "TIME")]
    since: Option<Moment>,
    /// From this time: 2024-10-24T13:10:00Z, or 13:10 (UTC) on the gather's date
    #[arg(long, value_name = "TIME", conflicts_with = "since")]
    since_time: Option<Moment>,
    /// Up to this time, or this long before the gather
    #[arg(long, value_name = "TIME", alias = "until-time")]
    until: Option<Moment>,
}

impl Times {
    pub(super) fn window(&self) -> Window {
        Window { since: self.since.or(self.since_time), until: self.until }
    }
}

#[derive(clap::Args)]
pub(super) struct Context {
    /// Lines to show before and after
    #[arg(short = 'C', long, value_name = "N")]
    context: Option<usize>,
    /// Lines to show before
    #[arg(short = 'B', long, value_name = "N")]
    before_context: Option<usize>,
    /// Lines to show after
    #[arg(short = 'A', long, value_name = "N")]
    after_context: Option<usize>,
}

impl Context {
    /// The lines before and after.
    pub(super) fn lines(&self, default: usize) -> (usize, usize) {
        let both = self.context.unwrap_or(default);
        (self.before_context.unwrap_or(both), self.after_context.unwrap_or(both))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_gets_no_control_characters() {
        let mut terminal = Harmless(Vec::new());
        terminal.write_all(b"a\x1b[2J\tb\rc\xc2\x9b\x9b\r\nnext\n").unwrap();
        assert_eq!(String::from_utf8(terminal.0).unwrap(), "a\\x1b[2J\tb\\rc\\x9b\u{fffd}\nnext\n");
    }
}
