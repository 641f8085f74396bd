//! One line of the installer's log or console output.

use mg_logs::{Envelope, Framing, Time};

use crate::loose::{names_controller, plain};

/// A CI system's prefix is no longer than this.
const LONGEST_PREFIX: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Routine,
    Error,
    Fatal,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// The index of its line.
    pub(super) index: usize,
    pub(super) level: Level,
    pub(super) time: Option<Time>,
    /// Without quotes and escapes.
    pub(super) message: String,
}

impl Entry {
    /// Reads `level=info msg="text"`, `level=info msg=text` or `INFO text`, behind any short prefix.
    pub(super) fn read(index: usize, line: &str) -> Option<Entry> {
        let line = plain(line);
        let (level, message) =
            logrus(&line).or_else(|| console(&line)).or_else(|| bare_report(&line))?;
        let time = Envelope::read(line.as_bytes(), Framing::Program).outer_time();
        Some(Entry { index, level, time, message })
    }

    /// A further line of its message, which some releases print without a level.
    pub(super) fn continued(&self, index: usize, line: &str) -> Option<Entry> {
        let line = plain(line);
        let goes_on =
            index == self.index + 1 && (names_controller(&line) || line.starts_with("* "));
        goes_on.then(|| Entry {
            index,
            level: self.level,
            time: self.time,
            message: line.into_owned(),
        })
    }

    /// Whether it only says that a person pressed Ctrl-C at a prompt.
    pub(super) fn is_interruption(&self) -> bool {
        self.message.trim_end().ends_with(": interrupt")
    }

    /// The number of its line.
    pub(super) fn line(&self) -> u32 {
        u32::try_from(self.index + 1).unwrap_or(u32::MAX)
    }

    pub(super) fn opens_with(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.message.starts_with(phrase))
    }

    pub(super) fn mentions(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.message.contains(phrase))
    }
}

fn level(word: &str) -> Option<Level> {
    match word {
        "debug" | "info" | "warning" | "DEBUG" | "DEBU" | "INFO" | "WARNING" | "WARN" => {
            Some(Level::Routine)
        }
        "error" | "ERROR" | "ERRO" => Some(Level::Error),
        "fatal" | "FATAL" | "FATA" => Some(Level::Fatal),
        _ => None,
    }
}

fn logrus(line: &str) -> Option<(Level, String)> {
    let start = &line.as_bytes()[..line.len().min(LONGEST_PREFIX)];
    let at = memchr::memchr_iter(b'=', start).find(|&at| start[..at].ends_with(b"level"))?;
    let (word, rest) = line[at + 1..].split_once(char::is_whitespace)?;
    let message = rest.trim_start().strip_prefix("msg=")?;
    Some((level(word)?, message.strip_prefix('"').map_or_else(|| message.to_owned(), unquote)))
}

fn console(line: &str) -> Option<(Level, String)> {
    // A prefix has no lower-case letter, but for the `m` of a colour code that lost its escape.
    let is_prefix = |c: char| !c.is_alphabetic() || matches!(c, 'T' | 'Z' | 'm');
    let text = line.trim_start_matches(is_prefix);
    let (word, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_uppercase()).unwrap_or(text.len()));
    let level = level(word)?;
    let message = rest.split_once(char::is_whitespace).map_or("", |(_, message)| message);
    Some((level, message.trim_start().to_owned()))
}

/// A line of the list of operators that was copied without its level.
fn bare_report(line: &str) -> Option<(Level, String)> {
    let is_report = line.starts_with("Cluster operator ")
        && [" is True with ", " is False with ", " is Unknown with "]
            .iter()
            .any(|words| line.contains(words));
    is_report.then(|| (Level::Routine, line.to_owned()))
}

/// Go's quoting, from behind the opening quote to the closing one or the end of a cut line.
fn unquote(text: &str) -> String {
    let (mut out, mut chars) = (String::with_capacity(text.len()), text.chars());
    while let Some(c) = chars.next().filter(|&c| c != '"') {
        if c != '\\' {
            out.push(c);
            continue;
        }
        match chars.next() {
            Some('n') => out.push('\n'),
            Some('t') => out.push('\t'),
            Some(c @ ('"' | '\\')) => out.push(c),
            other => out.extend(['\\'].into_iter().chain(other)),
        }
    }
    out
}
