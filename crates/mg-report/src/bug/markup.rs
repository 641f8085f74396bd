//! Writes blocks as Markdown or as Jira wiki markup. All text is escaped here, so none of it becomes
//! markup, a mention or a link.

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
            Self::Jira => {
                // Nothing can be escaped in this block, so its end mark is spoiled with a space.
                let mut text = text.into_owned();
                while let Some(at) = text.to_ascii_lowercase().find("{noformat") {
                    text.insert(at + 1, ' ');
                }
                format!("{{noformat}}\n{text}\n{{noformat}}\n\n")
            }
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
                let is_code = is_code || self == Self::Markdown && github_would_link(word);
                match spans.last_mut() {
                    Some((was_code, span)) if *was_code == is_code => span.push_str(word),
                    _ => spans.push((is_code, word.to_owned())),
                }
            }
        }
        let write = |(is_code, span): &(bool, String)| match self {
            _ if *is_code => self.code(span),
            Self::Markdown => escape_markdown(span),
            Self::Jira => escape_jira(span),
        };
        spans.iter().map(write).collect()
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
            Self::Jira => format!("{{{{{}}}}}", escape_jira(&text)),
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

fn escape_jira(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let mut out = String::with_capacity(text.len());
    for (at, &c) in chars.iter().enumerate() {
        let (before, after) = (&chars[..at], &chars[at + 1..]);
        let as_entity = match c {
            '\\' | '&' | '<' | '@' | '{' | '}' => true,
            // Links and smileys.
            ':' | ';' => {
                matches!(after, ['/' | '(' | ')' | '-' | 'P' | 'p' | 'D', ..])
                    || matches!(
                        before,
                        [.., 'm', 'a', 'i', 'l', 't', 'o'] | [.., 'f', 'i', 'l', 'e']
                    ) && after.first() != Some(&' ')
            }
            '(' => matches!(after, [_, ')', ..] | ['o', 'n', ')', ..] | ['o', 'f', 'f', ')', ..]),
            // `h1.` and `bq.` would start a block.
            '.' => matches!(before, ['h', '1'..='6'] | ['b', 'q'] | [.., 'w', 'w', 'w']),
            _ => false,
        };
        let is_issue_key = matches!((before, after), ([.., 'A'..='Z'], ['0'..='9', ..]));
        let is_markup = match c {
            '[' | ']' | '*' | '^' | '~' | '|' | '!' | '#' | '+' => true,
            '?' => after.first() == Some(&'?') || before.last() == Some(&'?'),
            '-' | '_' => !is_inside_word(&chars, at) || is_issue_key,
            _ => false,
        };
        match (as_entity, is_markup) {
            (true, _) => out.push_str(&format!("&#{};", u32::from(c))),
            (_, true) => out.extend(['\\', c]),
            _ => out.push(c),
        }
    }
    out
}

fn is_inside_word(chars: &[char], at: usize) -> bool {
    let is_letter = |at: usize| chars.get(at).is_some_and(char::is_ascii_alphanumeric);
    at > 0 && is_letter(at - 1) && is_letter(at + 1)
}
