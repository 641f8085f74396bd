//! Fills `{placeholders}` in a rule's texts, and spells out lists and lengths of time.

use std::time::Duration;

use mg_logs::Time;

/// The placeholders that every rule has.
pub(crate) const BUILT_IN: [&str; 19] = [
    "subject",
    "subjects",
    "kind",
    "namespace",
    "name",
    "owner",
    "node",
    "nodes",
    "pod",
    "container",
    "machine",
    "reporter",
    "count",
    "duration",
    "error",
    "median",
    "p99",
    "worst",
    "operator_component",
];

enum Piece<'a> {
    Literal(&'a str),
    Placeholder { name: &'a str, fallback: Option<&'a str> },
}

/// Braces around anything but a name, as in JSONPath or JSON, are literal.
fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        if let Some((inner, tail)) = rest.strip_prefix('{').and_then(|text| text.split_once('}')) {
            let (name, fallback) =
                inner.split_once('|').map_or((inner, None), |(name, other)| (name, Some(other)));
            let is_name = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
            if !name.is_empty() && name != "end" && name.chars().all(is_name) {
                rest = tail;
                return Some(Piece::Placeholder { name, fallback });
            }
        }
        let first = rest.chars().next()?.len_utf8();
        let (literal, tail) =
            rest.split_at(rest[first..].find('{').map_or(rest.len(), |at| at + first));
        rest = tail;
        Some(Piece::Literal(literal))
    })
}

/// The names of the placeholders in `text`.
pub(crate) fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    pieces(text).filter_map(|piece| match piece {
        Piece::Placeholder { name, .. } => Some(name),
        Piece::Literal(_) => None,
    })
}

/// Fills `text`. Between backticks, values are quoted for a shell. An unknown value reads `<name>`,
/// but an unknown error is left out with the colon before it.
pub(crate) fn fill(text: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let (mut filled, mut in_command) = (String::new(), false);
    for piece in pieces(text.trim()) {
        match piece {
            Piece::Literal(literal) => {
                in_command ^= literal.matches('`').count() % 2 == 1;
                filled.push_str(literal);
            }
            Piece::Placeholder { name, fallback } => match value(name)
                .filter(|value| !value.is_empty())
            {
                // A backtick of the archive's must not open or close a command.
                Some(value) if in_command => filled.push_str(&shell_word(&value.replace('`', "'"))),
                Some(value) => filled.push_str(&value.replace('`', "'")),
                None if name == "error" && fallback.is_none() && filled.ends_with(": ") => {
                    filled.truncate(filled.len() - 2)
                }
                None => {
                    filled.push_str(&fallback.map_or_else(|| format!("<{name}>"), str::to_owned))
                }
            },
        }
    }
    filled
}

fn shell_word(value: &str) -> String {
    let plain = value.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:@=,".contains(c));
    if plain && !value.starts_with('-') {
        value.to_owned()
    } else {
        format!("'{}'", value.replace('\'', r"'\''"))
    }
}

/// `a`, `a and b`, `a, b and c`, or `a, b, c and 4 more` beyond `most`.
pub(crate) fn list<S: AsRef<str>>(items: impl IntoIterator<Item = S>, most: usize) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    if items.len() > most {
        let more = items.len() - (most - 1);
        items.truncate(most - 1);
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}

/// `1 node` or `3 nodes`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A length of time in at most two units, such as `212ms`, `3.1s`, `4m10s`, `44m` or `3d2h`.
pub(crate) fn length(span: Duration) -> String {
    let seconds = span.as_secs();
    let two = |large: u64, unit: &str, small: u64, part: &str| match small {
        0 => format!("{large}{unit}"),
        _ => format!("{large}{unit}{small}{part}"),
    };
    match seconds {
        0 if !span.is_zero() => format!("{}ms", span.as_millis()),
        0..10 if span.subsec_millis() >= 50 => format!("{:.1}s", span.as_secs_f64()),
        0..60 => format!("{seconds}s"),
        60..600 => two(seconds / 60, "m", seconds % 60, "s"),
        600..3600 => format!("{}m", seconds / 60),
        3600..172_800 => two(seconds / 3600, "h", seconds / 60 % 60, "m"),
        _ => two(seconds / 86_400, "d", seconds / 3600 % 24, "h"),
    }
}

/// A [`length`] without fractions of a second.
pub(crate) fn whole_length(span: Duration) -> String {
    length(Duration::from_secs(span.as_secs()))
}

/// The time of day in UTC.
pub(crate) fn clock(time: Time) -> String {
    time.timestamp().strftime("%H:%M:%S").to_string()
}

/// Masks credentials, and then cuts to `most` characters.
pub(crate) fn safe(text: &str, most: usize) -> String {
    let masked = mg_diagnosis::mask_secrets(text);
    match masked.char_indices().nth(most) {
        // Between words, so that redaction still recognises the last address or name.
        Some((end, _)) => {
            format!("{} …", masked[..end].rsplit_once(' ').map_or(&masked[..end], |(head, _)| head))
        }
        None => masked.into_owned(),
    }
}
