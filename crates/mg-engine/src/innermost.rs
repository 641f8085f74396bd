//! Finds the news in a nested Go error: `outer: middle: inner`.

use std::borrow::Cow;
use std::sync::LazyLock;

use mg_diagnosis::wording::safe;
use regex::Regex;

const LONGEST: usize = 170;
/// Less than this, such as `connection refused`, fits too many faults to tie two together.
const DISTINCTIVE: usize = 32;

/// Endings that say only that something else did not answer in time.
const VAGUE: [&str; 9] = [
    "deadline exceeded",
    "timed out",
    "timeout",
    "Timeout",
    "connection refused",
    "connection reset",
    "context canceled",
    "EOF",
    "not ready",
];

/// The inner part of the error in a log line or a message, with credentials masked.
pub(crate) fn innermost(line: &str) -> String {
    let line = safe(line, usize::MAX);
    let message = mg_logs::message_of(&line).trim();
    let error = error_field(&line).unwrap_or_else(|| {
        // A logfmt or JSON message starts inside its quotes.
        let quoted = line[..line.len() - mg_logs::message_of(&line).len()].ends_with('"');
        if quoted { unquote(message) } else { message.replace("\\\"", "\"").replace("\\n", " ") }
    });
    let error = without_api_paths(&error);
    let mut rest = error.lines().find(|line| !line.trim().is_empty()).unwrap_or("").trim();
    if let Some((controller, tail)) = rest.split_once(": ")
        && !controller.contains(' ')
        && ["Degraded", "Available", "Progressing"]
            .iter()
            .any(|suffix| controller.ends_with(suffix))
    {
        rest = tail;
    }
    while rest.len() > LONGEST {
        match rest.split_once(": ") {
            Some((_, tail)) if tail.len() >= DISTINCTIVE => rest = tail,
            _ => break,
        }
    }
    safe(rest.trim_end_matches(['.', ' ']), LONGEST + 30)
}

/// Where an API request fails on its way, the address matters and the long path does not.
fn without_api_paths(error: &str) -> Cow<'_, str> {
    static REQUEST: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r#"("https://[^/" ]+)/apis?/[^" ]{30,}": "#).ok());
    match error.contains("/api").then(|| REQUEST.as_ref()).flatten() {
        Some(request) => request.replace_all(error, "$1/…\": "),
        None => error.into(),
    }
}

/// The same for errors that share their innermost part, unless that part says little.
pub(crate) fn fingerprint(error: &str) -> Option<String> {
    let starts = error.rmatch_indices(": ").map(|(at, _)| at + 2).chain([0]);
    let tail = starts.map(|start| &error[start..]).find(|tail| tail.len() >= DISTINCTIVE)?;
    (!VAGUE.iter().any(|vague| tail.contains(vague))).then(|| tail.to_owned())
}

/// The `err` or `error` field of a structured line.
fn error_field(line: &str) -> Option<String> {
    let keys =
        [" err=\"", " error=\"", "\"error\"=\"", "\"err\":\"", "\"error\":\"", "\"error\": \""];
    let value = keys.iter().find_map(|key| line.split_once(key))?.1;
    Some(unquote(value)).filter(|error| !error.is_empty())
}

/// Reads a Go string up to its closing quote.
fn unquote(text: &str) -> String {
    let (mut plain, mut chars) = (String::new(), text.chars());
    while let Some(c) = chars.next() {
        match c {
            '"' => break,
            '\\' => plain.extend(
                chars
                    .next()
                    .map(|escaped| if matches!(escaped, 'n' | 't') { ' ' } else { escaped }),
            ),
            _ => plain.push(c),
        }
    }
    plain
}
