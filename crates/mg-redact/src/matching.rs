//! Finds and replaces words.

use std::ops::Range;

use regex::bytes::{Regex, RegexBuilder};

/// A pattern of this module: ASCII, and blind to case.
pub(super) fn pattern(source: &str) -> Regex {
    let regex = RegexBuilder::new(source).unicode(false).case_insensitive(true).build();
    regex.expect("the pattern is valid")
}

/// Replaces each match for which `replacement` gives something. That is called with what stands
/// before the match, the match, and what stands after it.
pub(super) fn replace_matches(
    text: &mut String,
    matches: Vec<Range<usize>>,
    mut replacement: impl FnMut(&str, &str, &str) -> Option<String>,
) {
    let (mut out, mut done) = (String::new(), 0);
    for found in matches {
        let (before, after) = (&text[..found.start], &text[found.end..]);
        if found.start >= done
            && let Some(new) = replacement(before, &text[found.clone()], after)
        {
            out.push_str(&text[done..found.start]);
            out.push_str(&new);
            done = found.end;
        }
    }
    if done > 0 {
        *text = out + &text[done..];
    }
}

/// The matches of `pattern`, less an escape such as `\n` or `%2F` that touches their start.
pub(super) fn words_of(pattern: &Regex, text: &str) -> Vec<Range<usize>> {
    let skip = |start: usize| match (text[..start].chars().last(), &text.as_bytes()[start..]) {
        (Some('\\'), [b'n' | b't' | b'r', ..]) => 1,
        (Some('%'), [b'2' | b'3' | b'5', digit, ..]) if digit.is_ascii_hexdigit() => 2,
        _ => 0,
    };
    let matches = pattern.find_iter(text.as_bytes());
    matches.map(|m| (m.start() + skip(m.start())).min(m.end())..m.end()).collect()
}
