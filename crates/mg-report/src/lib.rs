//! A diagnosis, or a comparison of several, in each report format.
//!
//! This crate is internal to `mg-analyze`. Depend on that crate.

mod advice;
mod bug;
mod compare;
mod format;
mod html;
mod junit;
mod node_names;
mod printable;
mod quote;
mod shown;
mod story;
mod table;
mod template;
mod text;
mod unread;
mod words;

pub use compare::{Comparison, Run, render_comparison};
pub use format::{Format, Style};
pub use text::lists::{render_gaps, render_timeline};
pub use text::phases::render_phases;
pub use text::report::why::Why;

use std::borrow::Cow;

use bug::markup::Markup;
use mg_diagnosis::Diagnosis;
use shown::Shown;

/// The report of one diagnosis.
pub fn render(diagnosis: &Diagnosis, format: Format, style: &Style) -> String {
    render_taking(Cow::Borrowed(diagnosis), format, style)
}

/// The same. Most formats rework the diagnosis, and need no copy of one that they are given.
pub fn render_taking(diagnosis: Cow<Diagnosis>, format: Format, style: &Style) -> String {
    let shown = |diagnosis: Cow<Diagnosis>| Shown::of(diagnosis.into_owned());
    match format {
        Format::Text => text::report::render(&shown(diagnosis), style),
        Format::Markdown => bug::render(&shown(diagnosis), Markup::Markdown, style.all),
        Format::Jira => bug::render(&shown(diagnosis), Markup::Jira, style.all),
        Format::Html => html::render(&shown(diagnosis), style.all),
        Format::Json => mg_diagnosis::json_report(&diagnosis),
        Format::Junit => junit::render(&diagnosis),
    }
}
