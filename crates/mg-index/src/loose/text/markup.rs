//! What trackers, browsers and terminals add to a text: colours, entities, fences and code spans.

use std::borrow::Cow;

use anstream::adapter::strip_str;

use super::line::Line;

/// What a browser or an editor puts in place of a plain character.
const SUBSTITUTES: [(&str, &str); 13] = [
    ("\u{a0}", " "),
    ("\u{200b}", ""),
    ("\u{feff}", ""),
    ("“", "\""),
    ("”", "\""),
    ("&quot;", "\""),
    ("&#34;", "\""),
    ("&#39;", "'"),
    ("&apos;", "'"),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];

/// How the escape character of a colour code looks once it has been copied from a screen.
const SHOWN_ESCAPES: [&str; 5] = ["^[[", "\u{fffd}[", "␛[", "ESC[", "#033["];

/// Tags that only arrange a page.
const LAYOUT_TAGS: [&str; 7] =
    ["<details>", "</details>", "</summary>", "<summary>", "<p>", "</p>", "<br>"];

const LONGEST_COMMENT: usize = 40;

/// A line as it looked on the screen, without the margins that pasting and quoting add.
pub(crate) fn plain(line: &str) -> Cow<'_, str> {
    Cow::Owned(decode(line).trim_start_matches([' ', '\t', '>']).to_owned())
}

/// A line as it looked on the screen.
pub(super) fn decode(raw: &str) -> String {
    let mut line = raw.trim_matches('\0').to_owned();
    if !line.is_ascii() || line.contains('&') {
        // What replaces quotation marks replaces them all. Beside a plain one, the others are content.
        let keeps_quotes = line.contains('"');
        for (substitute, meant) in SUBSTITUTES {
            if !(keeps_quotes && meant == "\"") {
                line = line.replace(substitute, meant);
            }
        }
    }
    if line.contains("[0m") && !line.contains('\x1b') {
        line = with_escapes_restored(&line);
    }
    if line.contains('\x1b') {
        line = strip_str(&line).to_string();
    }
    line.truncate(line.trim_end().len());
    line
}

fn with_escapes_restored(line: &str) -> String {
    let bare = SHOWN_ESCAPES.iter().fold(line.to_owned(), |line, shown| line.replace(shown, "["));
    let mut parts = bare.split('[');
    let mut restored = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let behind_numbers = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        let is_colour = behind_numbers.starts_with('m') && behind_numbers.len() < part.len();
        restored.extend([if is_colour { "\x1b[" } else { "[" }, part]);
    }
    restored
}

/// Takes fences and code spans off the lines, and marks the lines that lay within them.
pub(super) fn remove(lines: &mut [Line]) {
    let (mut block, mut after_fence) = (None, false);
    let mut comment_end = 0;
    for index in 0..lines.len() {
        if block.is_none() && index >= comment_end {
            comment_end = index + comment_length(&lines[index..]);
        }
        let line = &mut lines[index];
        if index < comment_end {
            line.text.clear();
        }
        line.follows_fence = std::mem::take(&mut after_fence);
        if line.text.contains('<') {
            line.text =
                LAYOUT_TAGS.iter().fold(line.text.clone(), |text, tag| text.replace(tag, ""));
        }
        if let Some((opened, rest)) = opening_fence(line.words()) {
            // Nobody nests blocks, and many forget to close one: only a fence with a language opens anew.
            let names_language = rest.is_empty() && line.text.ends_with(char::is_alphabetic);
            let closes = block.is_some() && !names_language || line.words().starts_with("</");
            block = (!closes).then_some(opened);
            (line.text, line.follows_fence) = (rest.to_owned(), true);
        }
        line.is_code = block == Some(Block::Code);
        if let Some(length) = before_closing_fence(&line.text) {
            line.text.truncate(length);
            (block, after_fence) = (block.is_none().then_some(Block::Code), true);
        }
        if !line.is_in_scalar {
            remove_emphasis(line);
            remove_span(line);
        }
    }
}

/// How many lines the comment of an issue's template has, if one starts here.
fn comment_length(lines: &[Line]) -> usize {
    let opens = lines[0].words().starts_with("<!--");
    let mut within = lines.iter().take(if opens { LONGEST_COMMENT } else { 0 });
    within.position(|line| line.text.ends_with("-->")).map_or(0, |last| last + 1)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    Code,
    /// The templates of Jira put every answer, also prose, into `{code:none}`.
    Anything,
}

/// The block that a line opens, or closes, and the text behind the fence.
fn opening_fence(line: &str) -> Option<(Block, &str)> {
    if line.starts_with("```") || line.starts_with("~~~") {
        let rest = line.trim_start_matches(['`', '~']).trim_start();
        // One word there is the name of a language.
        return Some((Block::Code, if rest.contains(' ') { rest } else { "" }));
    }
    if line.starts_with("{code") || line.starts_with("{noformat") {
        let block = if line.starts_with("{code:none") { Block::Anything } else { Block::Code };
        return Some((block, line.split_once('}')?.1));
    }
    let tags = ["<pre><code>", "</code></pre>", "<pre>", "</pre>", "<code>", "</code>"];
    tags.iter().find_map(|tag| Some((Block::Code, line.strip_prefix(tag)?)))
}

fn before_closing_fence(line: &str) -> Option<usize> {
    let fences = ["```", "{code}", "{noformat}", "</code></pre>", "</pre>"];
    let before = fences.iter().find_map(|fence| line.strip_suffix(fence))?;
    // With its opening on the same line, it is a span within prose.
    (!fences.iter().any(|fence| before.contains(fence))).then(|| before.trim_end().len())
}

/// People make the lines bold that matter most.
fn remove_emphasis(line: &mut Line) {
    if line.text.matches("**").count() > 2 || line.text.contains("***") {
        return;
    }
    let words = line.words();
    let inner = match words.strip_prefix("**") {
        // The label of a form, as in `**Version** 4.16`.
        Some(rest) if rest.contains("**") && !rest.ends_with("**") => return,
        rest => rest.unwrap_or(words).trim_end_matches("**"),
    };
    if inner.len() < words.len()
        && (inner.contains(": ") || !words.starts_with("**"))
        && !inner.contains("**")
    {
        line.text = format!("{}{inner}", &line.text[..line.indent()]);
    }
}

/// People put one backtick before and behind a line, or several lines, of output.
fn remove_span(line: &mut Line) {
    let words = line.words();
    let inner = words.strip_prefix("{{").and_then(|rest| rest.strip_suffix("}}"));
    let inner = inner.unwrap_or_else(|| words.trim_matches('`'));
    if inner.len() < words.len() && !inner.contains('`') {
        line.text = format!("{}{inner}", &line.text[..line.indent()]);
        line.is_code = true;
    }
}
