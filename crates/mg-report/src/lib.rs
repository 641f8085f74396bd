//! A diagnosis, or a comparison of several, in each report format.
//!
//! This crate is internal to `mg-analyze`. Depend on that crate.

mod bug;
mod compare;
mod html;
mod json;
mod junit;
mod printable;
mod redact;
mod story;
mod table;
mod text;
mod words;

pub use compare::{Comparison, Run, render_comparison};
pub use json::render_json;
pub use printable::printable;
pub use redact::{redact, redact_texts};
pub use text::lists::{render_gaps, render_timeline};
pub use text::phases::render_phases;

use bug::markup::Markup;
use mg_diagnosis::Diagnosis;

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

/// The report of one diagnosis.
pub fn render(diagnosis: &Diagnosis, format: Format, style: &Style) -> String {
    match format {
        Format::Text => text::report::render(diagnosis, style),
        Format::Markdown => bug::render(diagnosis, Markup::Markdown, style.all),
        Format::Jira => bug::render(diagnosis, Markup::Jira, style.all),
        Format::Html => html::render(diagnosis, style.all),
        Format::Json => render_json(diagnosis),
        Format::Junit => junit::render(diagnosis),
    }
}

fn fill(template: &impl askama::Template) -> String {
    template.render().expect("the templates write only strings and numbers") + "\n"
}
