//! The formats of a report, and how much each shows.

/// The formats of a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// For a terminal.
    #[default]
    Text,
    /// A bug report that fits a GitHub or Bugzilla comment.
    Markdown,
    /// A bug report in wiki markup that fits a Jira comment.
    Jira,
    /// One file that works offline.
    Html,
    /// The whole diagnosis, which can be read again.
    Json,
    /// A test case for each rule.
    Junit,
}

impl Format {
    /// The file extensions that name a format.
    pub const EXTENSIONS: [(&str, Self); 9] = [
        ("txt", Self::Text),
        ("md", Self::Markdown),
        ("markdown", Self::Markdown),
        ("jira", Self::Jira),
        ("html", Self::Html),
        ("htm", Self::Html),
        ("json", Self::Json),
        ("xml", Self::Junit),
        ("junit", Self::Junit),
    ];

    /// The format of a file with this extension, which has no dot and is in any case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let mut known = Self::EXTENSIONS.into_iter();
        known.find(|(name, _)| name.eq_ignore_ascii_case(extension)).map(|(_, format)| format)
    }
}

/// How much to show, and on what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Show every finding in full.
    pub all: bool,
    /// Colour the text format.
    pub color: bool,
    /// The terminal's columns. Without a terminal, text is laid out for 120.
    pub width: Option<usize>,
}
