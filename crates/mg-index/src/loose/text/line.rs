//! One line of a pasted text.

use crate::attribution::Attribution;

/// A line, and what was taken off it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    /// Its number in the file, from 1.
    pub(crate) number: u32,
    /// With its indentation.
    pub(crate) text: String,
    /// The time that the kubelet or a CI system put before it, with the space behind that.
    pub(crate) stamp: String,
    /// Whose line its prefix says that it is.
    pub(crate) writer: Option<Box<Attribution>>,
    /// Whether `grep` picked it.
    pub(crate) is_match: bool,
    /// Whether it lies in a block of code.
    pub(crate) is_code: bool,
    /// Whether it goes on with a long value of YAML.
    pub(crate) is_in_scalar: bool,
    /// Whether a block of code opens or closes just before it.
    pub(crate) follows_fence: bool,
}

impl Line {
    pub(crate) fn new(number: u32, text: String) -> Line {
        Line { number, text, ..Line::default() }
    }

    /// The text without its indentation.
    pub(crate) fn words(&self) -> &str {
        self.text.trim_start()
    }

    pub(crate) fn indent(&self) -> usize {
        self.text.len() - self.words().len()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.words().is_empty()
    }

    /// Whether it stands for lines that were left out: `...`, `[...]`, `<snip>`.
    pub(crate) fn is_ellipsis(&self) -> bool {
        let inner =
            self.words().trim_matches(|c: char| c.is_ascii_punctuation() || " …".contains(c));
        let words = ["snip", "snipped", "skip", "omitted", "truncated", "output omitted"];
        inner.is_empty()
            && (self.text.contains("..") || self.text.contains('…') || self.text == "--")
            || words.iter().any(|word| inner.eq_ignore_ascii_case(word))
    }
}
