//! Where documents start and end in a text that a person saved from a terminal.

use std::borrow::Cow;

use crate::block::key_end;
use crate::boundary::is_document_marker;

/// How many lines of prose may stand above a document.
const TITLE_LINES: usize = 20;

/// Each line, without its line feed, and its offset.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split('\n').scan(0, |next, line| {
        let offset = std::mem::replace(next, *next + line.len() + 1);
        Some((offset, line))
    })
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_ascii_start().len()
}

/// A shell prompt, with or without its command, or a Markdown fence.
fn is_prompt(line: &str) -> bool {
    const SIGNS: [char; 7] = ['$', '#', '%', '>', '❯', '➜', 'λ'];
    if line.starts_with("```") {
        return true;
    }
    if line.starts_with(['#', '"', '\'', '{', '-', ' ', '\t']) || key_end(line).is_some() {
        return false;
    }
    let mut words = line.split(' ').take(5);
    let first = line.split(' ').next().unwrap_or("");
    let names_shell = first.contains(['@', '\\', '~'])
        || ["sh-", "bash-", "PS", "(", "["].iter().any(|start| first.starts_with(start));
    first.trim_start_matches(SIGNS).is_empty() && !first.is_empty()
        || names_shell && words.any(|word| word.ends_with(SIGNS))
}

fn is_item(text: &str) -> bool {
    text == "-" || text.starts_with("- ")
}

fn is_filler(line: &str) -> bool {
    let line = line.trim_ascii();
    line.is_empty() || line.starts_with('#') || is_prompt(line)
}

/// Whether a bracket opens data, unlike that of `[user@host ~]$` or `[must-gather] OUT`.
pub(crate) fn opens_flow(text: &str) -> bool {
    let Some(inner) = text.strip_prefix('[') else {
        return text.starts_with('{');
    };
    let label_end = inner.find([']', '"', '\'', '[', '{', '\n']).unwrap_or(0);
    !inner[label_end..].strip_prefix(']').is_some_and(|after| {
        after.trim_start_matches(' ').starts_with(|c: char| c.is_alphanumeric())
            || after.starts_with(['$', '#', '%', '>'])
    })
}

/// Whether `line` starts a document, given the `next` line with content and a `gap` before that.
fn starts_document(line: &str, next: &str, gap: bool) -> bool {
    let (text, next_text) = (line.trim_ascii(), next.trim_ascii());
    let Some(colon) = key_end(text) else {
        return is_item(text)
            || is_document_marker(text)
            || opens_flow(text)
            || text.starts_with(['|', '&', '!', '"', '\'', '?', '%'])
            || text.contains(":\t");
    };
    // `Output of the command:` looks like a key, but reads like a sentence and has no value.
    let is_sentence = text.starts_with(char::is_uppercase) || text[..colon].contains(' ');
    let is_deeper = indent(next) > indent(line);
    let has_value = colon + 1 < text.len() || (!gap && (is_deeper || is_item(next_text)));
    let is_above_json = next_text == "{" && !is_deeper;
    !is_above_json && (has_value || !is_sentence || text.starts_with(['"', '\'']))
}

/// The offset of the first line that is not blank, a comment or a prompt.
pub(crate) fn content_start(text: &str) -> Option<usize> {
    lines(text).find(|(_, line)| !is_filler(line)).map(|(offset, _)| offset)
}

/// The offset of the line where the first document starts, below any title.
pub(crate) fn document_start(text: &str) -> Option<usize> {
    let mut content = lines(text).filter(|(_, line)| !is_filler(line)).peekable();
    for _ in 0..TITLE_LINES {
        let (offset, line) = content.next()?;
        let (next_offset, next) = content.peek().copied().unwrap_or((0, ""));
        let gap =
            text.get(offset + line.len()..next_offset).is_some_and(|gap| gap.starts_with("\n\n"));
        if starts_document(line, next, gap) {
            return Some(offset);
        }
    }
    None
}

/// The offset of the first prompt, which ends a command's output.
pub(crate) fn next_prompt(text: &str) -> Option<usize> {
    lines(text).find(|(_, line)| is_prompt(line)).map(|(offset, _)| offset)
}

/// Whether a prompt comes before any content.
pub(crate) fn starts_with_prompt(text: &str) -> bool {
    let before = &text[..content_start(text).unwrap_or(text.len())];
    before.lines().any(|line| is_prompt(line.trim_ascii()))
}

/// Removes what pasting added to every line of `text`: indentation and trailing spaces.
pub(crate) fn trim_margins(text: &str) -> Cow<'_, str> {
    let content = text.split('\n').filter(|line| !is_filler(line));
    let first = content.clone().next().unwrap_or("");
    let is_padded = |line: &str| line.ends_with([' ', '\t']);
    if text.trim_ascii_start().starts_with(['{', '[']) || (indent(first) == 0 && !is_padded(first))
    {
        return Cow::Borrowed(text);
    }
    let is_entry = |line: &&str| is_item(line.trim_ascii()) || key_end(line.trim_ascii()).is_some();
    let margin = content.clone().filter(is_entry).map(indent).min().unwrap_or(0);
    let (padded, all) = content
        .fold((0, 0), |(padded, all), line| (padded + usize::from(is_padded(line)), all + 1));
    let mut out = String::with_capacity(text.len());
    for line in text.trim_ascii_start().split('\n') {
        let line = &line[indent(line).min(margin)..];
        out.push_str(if padded * 2 > all { line.trim_ascii_end() } else { line });
        out.push('\n');
    }
    out.pop();
    Cow::Owned(out)
}

/// The text without its blank lines, if one follows every line, as some editors and mail
/// programs leave it. They would turn the folds of long scalars into line breaks.
pub(crate) fn single_spaced(text: &str) -> Option<String> {
    /// Fewer lines could be spaced out on purpose.
    const LEAST_LINES: usize = 8;
    let lines = || text.split_inclusive('\n');
    let is_spaced = lines().skip(1).step_by(2).all(|line| line.trim_ascii().is_empty())
        && lines().filter(|line| !line.trim_ascii().is_empty()).count() >= LEAST_LINES;
    is_spaced.then(|| lines().step_by(2).collect())
}

/// The offset of the last line that starts with a key.
pub(crate) fn last_top_key(text: &str) -> Option<usize> {
    let mut starts = memchr::memrchr_iter(b'\n', text.as_bytes()).map(|at| at + 1);
    starts.find(|&start| {
        let line = text[start..].lines().next().unwrap_or("");
        line.starts_with(char::is_alphabetic) && key_end(line).is_some()
    })
}
