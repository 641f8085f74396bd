//! From a pasted text to the lines that programs printed, and what kind of line each is.

mod command;
mod entry;
mod line;
mod markup;
mod message;
mod prefix;
mod prose;
mod scalar;
mod section;
mod wrap;

pub(super) use command::{Command, command};
pub(super) use entry::{EntryStyle, split_entries};
pub(super) use line::Line;
pub(super) use markup::plain;
pub(super) use message::{has_failure_word, is_age, names_controller, unescape};
pub(super) use prose::{is_message, is_prose, messages_in, reports_output, without_remark};
pub(super) use section::{Section, sections};

/// Nobody edits more lines than this by hand, so a longer text was saved as a program wrote it.
pub(super) const MOST_EDITED_LINES: usize = 1000;

/// The lines of a text, without markup and prefixes, and whole where a terminal wrapped them.
pub(super) fn lines(text: &str) -> Vec<Line> {
    let mut lines: Vec<Line> =
        text.lines().zip(1..).map(|(raw, number)| Line::new(number, markup::decode(raw))).collect();
    prefix::peel(&mut lines);
    markup::remove(&mut lines);
    // A fence may share its line with a prefix.
    prefix::peel(&mut lines);
    if lines.len() <= MOST_EDITED_LINES { wrap::unwrap(lines) } else { lines }
}
