//! The value of a field that has several lines.

use super::field::Field;
use crate::loose::text::{Line, names_controller};

/// A description prints the further lines of a message unindented, up to about this many.
const LONGEST_MESSAGE: usize = 100;

/// Adds the further lines of a value, and tells how many there were.
pub(super) fn complete(field: &mut Field, below: &[Line]) -> usize {
    let is_block = matches!(&*field.value, "|" | "|-" | "|+" | ">" | ">-" | ">+");
    let count = if is_block {
        below.iter().take_while(|line| line.is_blank() || line.indent() > field.indent).count()
    } else {
        let indented = || below.iter().take_while(|line| goes_on(field, line)).count();
        unindented_message(field, below).unwrap_or_else(indented)
    };
    let joint = if field.is_described() || field.value.starts_with('|') { "\n" } else { " " };
    let own = Some(&*field.value).filter(|value| !is_block && !value.is_empty());
    let parts: Vec<&str> = own.into_iter().chain(below[..count].iter().map(Line::words)).collect();
    let value = parts.join(joint);
    field.is_escaped = !is_block && !field.is_described() && value.starts_with('"');
    field.line += u32::from(own.is_none() && count > 0);
    field.value = if is_block || field.is_described() {
        value.trim_end().to_owned()
    } else {
        unquoted(&value)
    };
    count
}

/// Whether a line is a further line of the value above it.
fn goes_on(field: &Field, line: &Line) -> bool {
    if field.is_message() && names_controller(line.words()) {
        return true;
    }
    if line.is_blank() || line.indent() <= field.indent {
        return false;
    }
    let is_list = matches!(&*field.key, "Labels" | "Annotations" | "Taints");
    let own = Field::parse(line);
    if field.value.is_empty() && !is_list {
        return field.is_message() && own.is_none();
    }
    own.is_none_or(|own| !own.is_known())
}

/// A value of YAML without its quotes, of which the last may be cut off.
fn unquoted(value: &str) -> String {
    let inside =
        |quote| value.strip_prefix(quote).map(|rest| rest.strip_suffix(quote).unwrap_or(rest));
    match (inside('\''), inside('"')) {
        (Some(inner), _) => inner.replace("''", "'"),
        (_, Some(inner)) => inner.replace("\\ ", ""),
        _ => value.to_owned(),
    }
}

/// The lines between a described message and the field that always follows one.
fn unindented_message(field: &Field, below: &[Line]) -> Option<usize> {
    if field.key != "Message" {
        return None;
    }
    let known = |line: &Line| Field::parse(line).filter(|own| own.is_known() && own.is_described());
    let mut lines = below.iter().take(LONGEST_MESSAGE).enumerate();
    let (count, next) = lines.find_map(|(count, line)| Some((count, known(line)?)))?;
    let is_sibling = |line: &Line| {
        Field::parse(line).is_some_and(|own| own.indent == field.indent && own.indent > 0)
    };
    let count = below[..count].iter().position(is_sibling).unwrap_or(count);
    (matches!(&*next.name, "reason" | "status" | "exitCode" | "type")
        && next.indent == field.indent)
        .then_some(count)
}
