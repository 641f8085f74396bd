//! Makes text from an archive harmless to show, and cuts it to size.

use std::borrow::Cow;
use std::fmt::Write;

/// Spells out whatever could move the cursor, reorder text or hide in it, as `\n`, `\x1b` or
/// `\u{202e}`. Tabs stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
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
    c.is_control() && c != '\t'
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}')
        || matches!(c, '\u{fffe}' | '\u{ffff}' | '\u{e0000}'..='\u{e007f}')
}

/// Printable, with each run of white space as one space.
pub(crate) fn one_line(text: &str) -> String {
    printable(&text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}

/// Printable, but line breaks stay.
pub(crate) fn lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// At most `most` characters, the last of them an ellipsis if any were dropped.
pub(crate) fn clip(text: &str, most: usize) -> Cow<'_, str> {
    let mut rest = text.char_indices().skip(most.saturating_sub(1));
    match (rest.next(), rest.next()) {
        (Some((end, _)), Some(_)) => Cow::Owned(format!("{}…", text[..end].trim_end())),
        _ => Cow::Borrowed(text),
    }
}

/// At most `most` characters that show the start of `matched` and what follows it. Where that is
/// too long the middle goes, because an error's innermost cause stands at its end.
pub(crate) fn excerpt(text: &str, matched: Option<&str>, most: usize) -> String {
    let chars: Vec<char> = text.chars().collect();
    let most = most.max(16);
    if chars.len() <= most {
        return text.to_owned();
    }
    let part = |from: usize, to: usize| chars[from..to].iter().collect::<String>();
    let hit = matched.filter(|m| !m.is_empty()).and_then(|m| {
        let start = text[..text.find(m)?].chars().count();
        Some(start..start + m.chars().count())
    });
    let hit = hit.unwrap_or(0..chars.len());
    let spare = (most - 2).saturating_sub(hit.len());
    let start = hit.start.saturating_sub(spare / 3).min(chars.len() - (most - 1));
    let end = hit.end.max(start + most - 2 + usize::from(start == 0));
    let end = if end + 1 == chars.len() && start > 0 && hit.len() < most { end + 1 } else { end };
    let before = if start > 0 { "…" } else { "" };
    let after = if end < chars.len() { "…" } else { "" };
    let room = most - before.chars().count() - after.chars().count();
    if end - start <= room {
        return format!("{before}{}{after}", part(start, end));
    }
    let head = room / 2;
    format!("{before}{}…{}{after}", part(start, start + head), part(end - (room - head - 1), end))
}
