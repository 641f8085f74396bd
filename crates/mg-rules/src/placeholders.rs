//! Fills `{placeholders}` in a rule's texts.

use crate::quoting::quoted_after;

/// The placeholders that every rule has.
pub(crate) const BUILT_IN: [&str; 20] = [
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
    "in_container",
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

enum Segment<'a> {
    Literal(&'a str),
    Placeholder { name: &'a str, fallback: Option<&'a str> },
}

/// Braces around anything but a name, as in JSONPath or JSON, are literal.
fn segments(mut rest: &str) -> impl Iterator<Item = Segment<'_>> {
    std::iter::from_fn(move || {
        if let Some((inner, tail)) = rest.strip_prefix('{').and_then(|text| text.split_once('}')) {
            let (name, fallback) =
                inner.split_once('|').map_or((inner, None), |(name, other)| (name, Some(other)));
            let is_name = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
            if !name.is_empty() && name != "end" && name.chars().all(is_name) {
                rest = tail;
                return Some(Segment::Placeholder { name, fallback });
            }
        }
        let first = rest.chars().next()?.len_utf8();
        let (literal, tail) =
            rest.split_at(rest[first..].find('{').map_or(rest.len(), |at| at + first));
        rest = tail;
        Some(Segment::Literal(literal))
    })
}

/// The names of the placeholders in `text`.
pub fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    segments(text).filter_map(|segment| match segment {
        Segment::Placeholder { name, .. } => Some(name),
        Segment::Literal(_) => None,
    })
}

/// Fills `text`. Between backticks, values are quoted for a shell. An unknown value reads `<name>`,
/// but an unknown error is left out with the colon before it.
pub fn fill(text: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let (mut filled, mut in_command) = (String::new(), false);
    for segment in segments(text.trim()) {
        match segment {
            Segment::Literal(literal) => {
                in_command ^= literal.matches('`').count() % 2 == 1;
                filled.push_str(literal);
            }
            Segment::Placeholder { name, fallback } => {
                match value(name).filter(|value| !value.is_empty()) {
                    // A backtick of the archive's must not open or close a command.
                    Some(value) if in_command => {
                        let command = filled.rsplit('`').next().unwrap_or_default();
                        filled.push_str(&quoted_after(command, &value.replace('`', "'")))
                    }
                    Some(value) => filled.push_str(&value.replace('`', "'")),
                    None if name == "error" && fallback.is_none() && filled.ends_with(": ") => {
                        filled.truncate(filled.len() - 2)
                    }
                    None => filled
                        .push_str(&fallback.map_or_else(|| format!("<{name}>"), str::to_owned)),
                }
            }
        }
    }
    // A copy has no room to spare, and a large gather has very many texts.
    filled.as_str().to_owned()
}
