//! UTF-8 to text whose lines end in a line feed. No line is added or removed.

use std::borrow::Cow;

pub(crate) fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _) = encoding_rs::UTF_8.decode_without_bom_handling(bytes);
    if memchr::memchr2(b'\r', 0, text.as_bytes()).is_none() && !text.ends_with('\u{fffd}') {
        return text;
    }
    Cow::Owned(clean(&text))
}

/// Removes carriage returns and NULs. At the end, NULs are a crash's padding, and half a character
/// is the one-byte line end that a shell appends to UTF-16.
fn clean(text: &str) -> String {
    let text = text.trim_end_matches(['\0', '\u{fffd}']);
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let mut out = String::with_capacity(text.len());
    for line in text.split(line_end) {
        let line = line.trim_end_matches('\r');
        match memchr::memchr2(b'\r', 0, line.as_bytes()) {
            None => out.push_str(line),
            Some(_) => out.push_str(&line.replace('\r', " ").replace('\0', "\u{fffd}")),
        }
        out.push('\n');
    }
    out.pop();
    out
}
