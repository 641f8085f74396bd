//! Inline text in Jira's wiki markup.
//!
//! Jira Cloud knows no numeric escapes, and its backslash escapes only some punctuation. What it
//! would turn into a link, a smiley or a heading is left alone in `{{monospace}}`, so goes there.

/// What a backslash escapes.
const ESCAPABLE: &str = "-#*_+?^~|%{}[]()!@";

/// Stands for a backslash that no escape can keep. The evidence's block has the real one.
const LIKE_A_BACKSLASH: char = '⧵';

/// Whether a word must be set as code to stay as it is.
pub(super) fn needs_monospace(word: &str) -> bool {
    let lower = word.to_ascii_lowercase();
    let is_smiley = |(at, smiley): (usize, &str)| {
        !lower[at + smiley.len()..].starts_with(|c: char| c.is_ascii_alphanumeric())
    };
    ["://", "mailto:", "www.", "@"].iter().any(|mark| lower.contains(mark))
        || [":p", ":d", ":-p", ":-d"].iter().any(|s| lower.match_indices(s).any(is_smiley))
        || matches!(word.as_bytes(), [b'h', b'1'..=b'6', b'.', ..] | [b'b', b'q', b'.', ..])
}

/// Whether [`escape`] keeps every character of `text`.
pub(super) fn survives_inline(text: &str) -> bool {
    text.contains(LIKE_A_BACKSLASH) || !escape(text).contains(LIKE_A_BACKSLASH)
}

pub(super) fn escape(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let mut out = String::with_capacity(text.len());
    for (at, &c) in chars.iter().enumerate() {
        let (before, after) = (&chars[..at], &chars[at + 1..]);
        let is_markup = match c {
            '\\' if after
                .first()
                .is_none_or(|&c| c == '\\' || c == ' ' || ESCAPABLE.contains(c)) =>
            {
                out.push(LIKE_A_BACKSLASH);
                continue;
            }
            '[' | ']' | '{' | '}' | '*' | '^' | '~' | '|' | '!' | '#' | '+' => true,
            '?' => after.first() == Some(&'?') || before.last() == Some(&'?'),
            '-' | '_' => {
                let is_issue_key = matches!((before, after), ([.., 'A'..='Z'], ['0'..='9', ..]));
                let is_letter = |c: Option<&char>| c.is_some_and(char::is_ascii_alphanumeric);
                is_issue_key || !is_letter(before.last()) || !is_letter(after.first())
            }
            // Smileys, such as `:)`, and icons, such as `(x)` and `(flag)`.
            '(' | ')' if matches!(before, [.., ':' | ';'] | [.., ':' | ';', '-']) => true,
            '(' => matches!(after, [_, ')', ..] | ['o', 'n' | 'f', ..] | ['f', 'l', 'a', 'g', ..]),
            _ => false,
        };
        out.extend(is_markup.then_some('\\'));
        out.push(c);
    }
    out
}

/// A block that shows `text` as it is. Nothing can be escaped in one, so it is of a kind whose end
/// mark the text lacks.
pub(super) fn block(text: &str) -> String {
    let mut text = text.to_owned();
    let lower = text.to_ascii_lowercase();
    if lower.contains("{noformat") && !lower.contains("{code") {
        return format!("{{code:none}}\n{text}\n{{code}}");
    }
    while let Some(at) = text.to_ascii_lowercase().find("{noformat") {
        text.insert(at + 1, ' ');
    }
    format!("{{noformat}}\n{text}\n{{noformat}}")
}
