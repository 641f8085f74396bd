//! Takes the error out of a line, whichever logging library wrote it.

use crate::header::{may_name_its_logger, message_of};

/// What stands before the error in a structured line, or in the body of an HTTP response.
const ERROR_KEYS: [&str; 8] = [
    r#" err=""#,
    r#" err.detail=""#,
    r#" error=""#,
    r#""error"=""#,
    r#""err":""#,
    r#""error":""#,
    r#""error": ""#,
    r#""message": ""#,
];

/// The error that a line carries, without its header and its quoting.
pub(crate) fn error_of(line: &str) -> String {
    let message = message_of(line);
    let field =
        ERROR_KEYS.iter().find_map(|key| line.split_once(key)).map(|(_, value)| unquote(value));
    if let Some(error) = field.filter(|error| !error.is_empty()) {
        return error;
    }
    // Some programs give the error as the `reason` of a message that only says what failed.
    let reason = line.split_once(r#"","reason":""#).filter(|_| line.contains(r#""level":"#));
    if let Some(reason) = reason.map(|(_, value)| unquote(value)).filter(|own| own.contains(": ")) {
        return reason;
    }
    // logr writes a value that is named `msg` behind the message, under the same key.
    if let Some((_, value)) = message.rsplit_once(r#","msg":""#) {
        return unquote(value);
    }
    // A logfmt or JSON message starts inside its quotes.
    if line[..line.len() - message.len()].ends_with('"') {
        return unquote(message);
    }
    // The start of a header is often lost in copying.
    let remnant =
        message.split_once("] ").filter(|(start, _)| start.len() < 50 && start.contains(".go:"));
    let message = remnant.map_or(message, |(_, rest)| rest);
    // An operator logs each change of its conditions.
    let change = message.split_once("Degraded changed from False to True (\"");
    let change = change.or_else(|| {
        message.split_once("Degraded message changed from ")?.1.rsplit_once("\" to \"")
    });
    if let Some((_, now)) =
        change.or_else(|| message.split_once(" diff {")?.1.split_once("\"message\":\""))
    {
        return unquote(now.split("\\n").next().unwrap_or(now));
    }
    let message = if may_name_its_logger(line) { without_logger(message) } else { message };
    let mut plain = message.trim().trim_start_matches("Caused by: ").to_owned();
    while plain.contains("\\\"") {
        plain = plain.replace("\\\\", "\\").replace("\\\"", "\"");
    }
    plain.replace("\\n", " ")
}

/// Leaves out the thread, the class or the module that speaks.
fn without_logger(mut message: &str) -> &str {
    // `app.yaml is empty` starts with what it is about.
    let is_module = |&(word, rest): &(&str, &str)| {
        word.contains('.')
            && word.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c))
            && !rest.starts_with(char::is_lowercase)
    };
    loop {
        let field = match message.as_bytes().first() {
            Some(b'[') => message.split_once("] "),
            Some(b'(') => message.split_once(") "),
            _ => (message.split_once('\t').filter(|(word, _)| !word.contains(' ')))
                .or(message.split_once(' ').filter(is_module)),
        };
        let is_field = |&(field, rest): &(&str, &str)| {
            !field.contains(": ") && rest.contains(' ') && !rest.starts_with('{')
        };
        match field.filter(is_field) {
            Some((_, rest)) => message = rest.trim_start_matches([' ', '-', ':']),
            None => return message,
        }
    }
}

/// Reads a Go string up to its closing quote.
fn unquote(text: &str) -> String {
    let (mut plain, mut chars) = (String::new(), text.chars());
    while let Some(c) = chars.next() {
        match c {
            '"' => break,
            '\\' => {
                plain.extend(chars.next().map(|c| if matches!(c, 'n' | 't') { ' ' } else { c }))
            }
            _ => plain.push(c),
        }
    }
    plain
}
