//! Reads the forms that describe objects: documents, descriptions, events, tables and statuses.
//!
//! Each reader is shown the lines from the current one on, and says how many of them it took.
//! One that takes none looks only a fixed distance ahead, so the time stays linear.

mod conditions;
mod describe;
mod document;
mod events;
mod field;
mod field_value;
mod fields;
mod found;
mod fragment;
mod identity;
mod table;
mod units;
mod update;

pub(super) use self::document::{Document, ReadDocument};
pub(super) use self::found::{Found, MOST_OBJECTS};
use self::identity::Identity;
use self::table::Table;
use super::text::{EntryStyle, Line, Section};

/// Reads the objects of a section, and returns the lines that belong to none.
pub(super) fn read<'a>(
    section: &Section<'a>,
    found: &mut Found,
    read_document: ReadDocument,
) -> Vec<&'a Line> {
    let command = &section.command;
    let mut subject = Identity::of_command(command);
    let mut table = Table::new(command);
    let mut documents = document::Reader::new(read_document);
    let (mut rest, mut others, mut is_in_log) = (section.lines, Vec::new(), false);
    while let Some(line) = rest.first() {
        let style = EntryStyle::of(line.words());
        let is_entry = style.is_some_and(|style| style != EntryStyle::Label)
            || mg_logs::shows_journal_fields(line.text.as_bytes());
        is_in_log = is_entry || is_in_log && !line.is_blank();
        let taken = if line.is_blank() || is_entry {
            table.interrupt();
            None
        } else {
            // What a program prints of an object is a part of its log.
            let may_be_object = !is_in_log || fields::start_description(rest);
            (may_be_object.then(|| documents.take(rest)).flatten())
                .or_else(|| events::take(rest, command, subject.as_ref(), found))
                .or_else(|| update::take(rest, found))
                .or_else(|| units::take(rest, found))
                .or_else(|| may_be_object.then(|| take_fields(rest, &mut subject, found)).flatten())
                .or_else(|| table.take(rest, found))
        };
        others.extend(taken.is_none().then_some(line));
        rest = &rest[taken.unwrap_or(1)..];
    }
    others
}

/// Reads lines of `key: value`: a description, or a fragment of one or of a document.
fn take_fields(lines: &[Line], subject: &mut Option<Identity>, found: &mut Found) -> Option<usize> {
    let (fields, taken) = fields::read(lines)?;
    let before = found.count();
    if !describe::read(&fields, subject, found) {
        fragment::read(&fields, subject.as_ref(), found);
        if found.count() == before && conditions::gather(&fields).is_empty() {
            found.leave_unread(&lines[..taken]);
        }
    }
    Some(taken)
}
