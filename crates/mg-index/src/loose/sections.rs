//! Divides a text at its prompts, code fences and tables, and tells what each section holds.

use std::ops::Range;

use mg_logs::{Envelope, Framing};

use super::{command, installer, is_fence, plain};

/// A document or a log shows what it is within this many lines.
const TELLING_LINES: usize = 300;

/// What a section holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// YAML or JSON.
    Document,
    /// The installer's log or console output.
    Installer,
    Log(Framing),
    Prose,
}

impl Content {
    pub(crate) fn framing(self) -> Framing {
        if let Content::Log(framing) = self { framing } else { Framing::Program }
    }
}

/// The output of one command, with its prompt.
#[derive(Debug)]
pub(crate) struct Section {
    /// Indexes of lines.
    pub(crate) lines: Range<usize>,
    pub(crate) content: Content,
}

/// The sections of a text. `rows` holds the sorted indexes of the lines of its tables.
pub(crate) fn split(lines: &[&str], rows: &[usize], is_installer_log: bool) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut start = 0;
    for index in 0..=lines.len() {
        let is_row = rows.binary_search(&index).is_ok();
        if is_row || lines.get(index).is_none_or(|line| is_fence(line) || is_command(line)) {
            divide(lines, start..index, &mut sections);
            start = index + usize::from(is_row);
        }
    }
    // Once the installer is known to speak here, it also wrote what has no other program's mark.
    if is_installer_log || sections.iter().any(|section| section.content == Content::Installer) {
        for section in &mut sections {
            let is_bare = || !lines[section.lines.clone()].iter().any(|line| line.contains(".go:"));
            if section.content == Content::Log(Framing::Program) && (is_installer_log || is_bare())
            {
                section.content = Content::Installer;
            }
        }
    }
    sections
}

/// A comment in YAML looks like root's prompt.
fn is_command(line: &str) -> bool {
    command(line).is_some_and(|typed| !line.starts_with('#') || command(typed).is_some())
}

/// A document may follow a log after no more than a blank line.
fn divide(lines: &[&str], range: Range<usize>, sections: &mut Vec<Section>) {
    let mut add = |range: Range<usize>, content: Option<Content>| {
        if !range.is_empty() {
            let content = content.unwrap_or_else(|| other_content(&lines[range.clone()]));
            sections.push(Section { lines: range, content });
        }
    };
    let start = document_start(&lines[range.clone()]).map_or(range.end, |at| range.start + at);
    let is_outside = |line: &str| !line.starts_with([' ', '\t']) && is_entry(line);
    let end =
        (start..range.end).skip(1).find(|&index| is_outside(lines[index])).unwrap_or(range.end);
    add(range.start..start, None);
    add(start..end, Some(Content::Document));
    add(end..range.end, None);
}

/// The first line of API objects, unless a log has spoken since the last blank line.
fn document_start(lines: &[&str]) -> Option<usize> {
    let mut in_log = false;
    let mut opening = None;
    for (index, line) in lines.iter().enumerate() {
        let line = line.trim();
        if line.is_empty() {
            in_log = false;
        } else if !in_log && has_object_key(line) {
            return Some(opening.unwrap_or(index));
        } else if is_entry(line) {
            (in_log, opening) = (true, None);
        } else if !in_log && (matches!(line, "{" | "[" | "---") || is_top_key(line)) {
            opening = opening.or(Some(index));
        }
    }
    None
}

/// Keys that may come before `apiVersion` and `kind`.
fn is_top_key(line: &str) -> bool {
    matches!(line.trim_matches(['"', '\'', ':']), "items" | "metadata" | "spec" | "status")
}

fn has_object_key(line: &str) -> bool {
    let key = line.trim_start_matches(['-', ' ', '[', '{', '"', '\'']);
    let opens_with = |name: &&str| {
        key.strip_prefix(name)
            .is_some_and(|rest| rest.trim_start_matches(['"', '\'', ' ']).starts_with(':'))
    };
    let is_compact = line.starts_with(['{', '[']) && line.contains("\"metadata\"");
    ["apiVersion", "kind"].iter().any(opens_with)
        || is_compact && ["items", "metadata", "spec", "status"].iter().any(opens_with)
}

fn is_entry(line: &str) -> bool {
    let line = plain(line);
    let program = Envelope::read(line.as_bytes(), Framing::Program);
    // Any line of JSON passes for a header, but only a log's has a time.
    program.outer_time().is_some()
        || program.has_header() && !line.starts_with('{')
        || Envelope::read(line.as_bytes(), Framing::Journal).time.is_some()
}

fn other_content(lines: &[&str]) -> Content {
    let head: Vec<&str> =
        lines.iter().copied().filter(|line| !line.trim().is_empty()).take(TELLING_LINES).collect();
    match Framing::detect(head.join("\n").as_bytes()) {
        Some(framing @ (Framing::Journal | Framing::Kernel)) => Content::Log(framing),
        _ if installer::recognises(lines.iter().copied()) => Content::Installer,
        // Data on one line, which is no log for want of a time.
        _ if head.iter().all(|line| line.starts_with('{') && !is_entry(line)) => Content::Prose,
        Some(framing) => Content::Log(framing),
        // One dump of goroutines can outnumber all other lines.
        None if head.iter().take(3).any(|line| is_entry(line)) => Content::Log(Framing::Program),
        None => Content::Prose,
    }
}
