//! Writes blocks as Markdown or as Jira wiki markup. All text is escaped here, so none of it becomes
//! markup, a mention or a link.

use super::jira;
use crate::printable::{clip, lines, one_line};
use crate::words;

/// No single text may take more than this many characters of a comment.
const LONGEST_TEXT: usize = 1500;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Markup {
    Markdown,
    Jira,
}

/// Each method gives one block, or nothing if there is nothing to say.
impl Markup {
    /// The characters that a comment holds on GitHub and Bugzilla, and on Jira.
    pub(crate) fn limit(self) -> usize {
        match self {
            Self::Markdown => 65_535,
            Self::Jira => 32_767,
        }
    }

    pub(crate) fn heading(self, level: usize, text: &str) -> String {
        match self {
            Self::Markdown => format!("{} {}\n\n", "#".repeat(level), self.prose(text)),
            Self::Jira => format!("h{level}. {}\n\n", self.prose(text)),
        }
    }

    pub(crate) fn paragraph(self, inline: &str) -> String {
        if inline.is_empty() { String::new() } else { format!("{inline}\n\n") }
    }

    pub(crate) fn bullets(self, inlines: impl IntoIterator<Item = String>) -> String {
        self.list(if self == Self::Jira { "*" } else { "-" }, inlines)
    }

    pub(crate) fn numbered(self, inlines: impl IntoIterator<Item = String>) -> String {
        self.list(if self == Self::Jira { "#" } else { "1." }, inlines)
    }

    fn list(self, mark: &str, inlines: impl IntoIterator<Item = String>) -> String {
        let items = inlines.into_iter().filter(|item| !item.is_empty());
        self.paragraph(&words::join(items.map(|item| format!("{mark} {item}")), "\n"))
    }

    /// Text to show exactly as it is.
    pub(crate) fn verbatim(self, text: &str) -> String {
        let text = lines(text);
        let text = clip(&text, 2 * LONGEST_TEXT);
        match self {
            Self::Markdown => {
                let fence = "`".repeat(longest_backtick_run(&text).max(2) + 1);
                format!("{fence}text\n{text}\n{fence}\n\n")
            }
            Self::Jira => self.paragraph(&jira::block(&text)),
        }
    }

    /// `label: inline`, or nothing without the latter.
    pub(crate) fn field(self, label: &str, inline: &str) -> String {
        let stars = if self == Self::Jira { "*" } else { "**" };
        if inline.is_empty() { String::new() } else { format!("{stars}{label}:{stars} {inline}") }
    }

    /// Inline text, in which what stands between backticks is code.
    pub(crate) fn prose(self, text: &str) -> String {
        let text = one_line(text);
        let text = clip(&text, LONGEST_TEXT);
        // Neighbouring code is joined, since two spans that touch would read as other markup.
        let mut spans: Vec<(bool, String)> = Vec::new();
        for (is_code, part) in words::code_spans(&text) {
            for word in part.split_inclusive(' ').flat_map(split_space) {
                let is_code = is_code || self.needs_code(word);
                match spans.last_mut() {
                    Some((was_code, span)) if *was_code == is_code => span.push_str(word),
                    _ => spans.push((is_code, word.to_owned())),
                }
            }
        }
        let mut out = String::new();
        for (at, (is_code, span)) in spans.iter().enumerate() {
            match self {
                Self::Markdown if *is_code => out += &self.code(span),
                Self::Markdown => out += &escape_markdown(span),
                Self::Jira if *is_code => {
                    // Jira's monospace must not touch a word, nor start or end with a space.
                    let is_word = |c: char| c.is_alphanumeric() || !c.is_ascii();
                    let next = spans.get(at + 1).map_or("", |(_, next)| next);
                    out.extend((out.ends_with(is_word) || span.starts_with(' ')).then_some(' '));
                    out += &self.code(span);
                    out.extend((next.starts_with(is_word) || span.ends_with(' ')).then_some(' '));
                }
                Self::Jira => out += &jira::escape(span),
            }
        }
        out
    }

    fn needs_code(self, word: &str) -> bool {
        match self {
            Self::Markdown => github_would_link(word),
            Self::Jira => jira::needs_monospace(word),
        }
    }

    /// As `prose`, for a list's item. A command that could not stand exactly in a line gets a block.
    pub(crate) fn step(self, text: &str) -> String {
        let text = one_line(text);
        let needs_block = |&(is_code, span): &(bool, &str)| is_code && !jira::survives_inline(span);
        let spans = words::code_spans(&text);
        if self == Self::Markdown || !spans.iter().any(needs_block) {
            return self.prose(&text);
        }
        let parts = spans.iter().map(|&(is_code, span)| {
            if is_code { jira::block(&clip(span, LONGEST_TEXT)) } else { self.prose(span) }
        });
        words::join(parts, "\n")
    }

    /// A link to a public page. A saved report can hold any address, so others are only shown.
    pub(crate) fn link(self, text: &str, url: &str) -> String {
        let is_plain =
            |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || "-./:?=#_".contains(c));
        match self {
            _ if !url.starts_with("https://") || !is_plain(url) || !is_plain(text) => {
                self.prose(&words::join([text, url], " "))
            }
            Self::Markdown => format!("[{}]({url})", escape_markdown(text)),
            Self::Jira => format!("[{text}|{url}]"),
        }
    }

    /// Inline code.
    pub(crate) fn code(self, text: &str) -> String {
        let text = one_line(text);
        let text = clip(&text, LONGEST_TEXT);
        match self {
            _ if text.is_empty() => " ".to_owned(),
            Self::Markdown => {
                let ticks = "`".repeat(longest_backtick_run(&text) + 1);
                let pad = if text.contains('`') { " " } else { "" };
                format!("{ticks}{pad}{text}{pad}{ticks}")
            }
            Self::Jira => format!("{{{{{}}}}}", jira::escape(&text)),
        }
    }
}

/// A word, and the space after it.
fn split_space(word: &str) -> impl Iterator<Item = &str> {
    let (word, space) = word.split_at(word.trim_end_matches(' ').len());
    [word, space].into_iter().filter(|part| !part.is_empty())
}

fn longest_backtick_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// GitHub finds addresses, mentions, references and emoji after it has undone the escapes.
fn github_would_link(word: &str) -> bool {
    let lower = word.to_ascii_lowercase();
    let is_emoji = word.starts_with(':') && word[1..].contains(':');
    is_emoji
        || ["://", "www.", "@", "#"].iter().any(|mark| lower.contains(mark))
        || lower.starts_with("gh-")
}

fn escape_markdown(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let digits = chars.iter().take_while(|c| c.is_ascii_digit()).count();
    let mut out = String::with_capacity(text.len());
    for (at, &c) in chars.iter().enumerate() {
        let is_markup = match c {
            '\\' | '`' | '*' | '[' | ']' | '<' | '>' | '&' | '~' | '|' | '$' => true,
            '_' => !is_inside_word(&chars, at),
            // These would start a list.
            '-' | '+' | '=' => at == 0,
            '.' | ')' => at == digits && at > 0 && chars.get(at + 1).is_none_or(|&c| c == ' '),
            _ => false,
        };
        out.extend(is_markup.then_some('\\'));
        out.push(c);
    }
    out
}

fn is_inside_word(chars: &[char], at: usize) -> bool {
    let is_letter = |at: usize| chars.get(at).is_some_and(char::is_ascii_alphanumeric);
    at > 0 && is_letter(at - 1) && is_letter(at + 1)
}
