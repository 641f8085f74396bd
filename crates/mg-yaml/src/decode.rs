//! Bytes to UTF-8 text whose lines end in a line feed. No line is added or removed.

use std::borrow::Cow;

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    };
    match memchr::memchr2(b'\r', 0, text.as_bytes()) {
        None => text,
        Some(_) => Cow::Owned(clean(&text)),
    }
}

fn utf8(bytes: &[u8]) -> Cow<'_, str> {
    // The strict check is several times faster than the lossy one.
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Removes carriage returns and NULs. NULs at the end are padding, as a crash leaves it.
fn clean(text: &str) -> String {
    let text = text.trim_end_matches('\0');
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
