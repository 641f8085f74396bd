//! The form for any kind: every field, with its name spelt out.

use mg_index::Object;
use mg_yaml::{Kind, Value};

use super::sheet::{Sheet, sorted};

const ACRONYMS: [&str; 5] = ["API", "URL", "UID", "OSB", "GUID"];
const SHOWN_ABOVE: [&str; 4] = ["name", "namespace", "labels", "annotations"];

pub(super) fn object(sheet: &mut Sheet, object: &Object) {
    sheet.identity(object);
    sheet.labels_and_annotations(object);
    for (key, value) in sorted(object.value()) {
        if key == "metadata" {
            sheet.line(0, "Metadata:");
            let rest = sorted(value).into_iter().filter(|(key, _)| !SHOWN_ABOVE.contains(key));
            rest.for_each(|(key, value)| entry(sheet, 1, key, value));
        } else {
            entry(sheet, 0, key, value);
        }
    }
}

pub(super) fn fields(sheet: &mut Sheet, level: usize, map: Value) {
    sorted(map).into_iter().for_each(|(key, value)| entry(sheet, level, key, value));
}

fn entry(sheet: &mut Sheet, level: usize, key: &str, value: Value) {
    if !matches!(value.kind(), Kind::Map | Kind::List) {
        return sheet.field(level, &label(key), inline(value));
    }
    sheet.line(level, format_args!("{}:", label(key)));
    fields(sheet, level + 1, value);
    for item in value.items() {
        match item.kind() {
            Kind::Map => fields(sheet, level + 1, item),
            _ => sheet.line(level + 1, inline(item)),
        }
    }
}

/// As Go's `%v` prints it.
fn inline(value: Value) -> String {
    let entry = |(key, value)| format!("{key}:{}", inline(value));
    match value.kind() {
        Kind::Null => "<nil>".to_owned(),
        Kind::List => format!("[{}]", value.items().map(inline).collect::<Vec<_>>().join(" ")),
        Kind::Map => {
            format!("map[{}]", sorted(value).into_iter().map(entry).collect::<Vec<_>>().join(" "))
        }
        _ => value.str().to_owned(),
    }
}

/// `lastTransitionTime` as `Last Transition Time`. A key that is more than a word stays as it is.
fn label(key: &str) -> String {
    if !key.chars().all(|c| c.is_ascii_alphabetic() || c == '-') {
        return key.to_owned();
    }
    let bytes = key.as_bytes();
    let starts_word = |at: &usize| match (bytes[at - 1], bytes[*at]) {
        (before, this) if before == b'-' || this == b'-' => before != this,
        (before, b'A'..=b'Z') => {
            before.is_ascii_lowercase() || bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase)
        }
        _ => false,
    };
    let mut start = 0;
    let words = (1..key.len()).filter(starts_word).chain([key.len()]).map(|end| {
        let word = &key[std::mem::replace(&mut start, end)..end];
        let upper = word.to_ascii_uppercase();
        match word.get(1..) {
            Some(rest) if !ACRONYMS.contains(&&*upper) => format!("{}{rest}", &upper[..1]),
            _ => upper,
        }
    });
    words.collect::<Vec<_>>().join(" ")
}
