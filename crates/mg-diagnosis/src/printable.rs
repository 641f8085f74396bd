//! Makes text from an archive harmless to show.

use std::borrow::Cow;
use std::fmt::Write;

/// Spells out whatever could move the cursor, reorder text or hide in it, as `\n`, `\x1b` or
/// `\u{202e}`. Tabs stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    // Without an early end, the usual case is checked many bytes at a time.
    let is_plain =
        text.bytes().fold(true, |is_plain, byte| is_plain & (b' '..=b'~').contains(&byte));
    if is_plain || !text.contains(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let mut out = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        let _ = match c {
            _ if !is_unprintable(c) => out.write_char(c),
            '\n' => out.write_str("\\n"),
            '\r' => out.write_str("\\r"),
            '\0'..='\u{ff}' => write!(out, "\\x{:02x}", u32::from(c)),
            _ => write!(out, "{}", c.escape_unicode()),
        };
    }
    Cow::Owned(out)
}

pub(crate) fn is_unprintable(c: char) -> bool {
    matches!(c, '\0'..='\x08' | '\n'..='\x1f' | '\x7f'..='\u{9f}')
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}')
        || matches!(c, '\u{fffe}' | '\u{ffff}' | '\u{e0000}'..='\u{e007f}')
}
