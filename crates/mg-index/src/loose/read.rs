//! Reads a member by its content.

use std::borrow::Cow;

use memchr::{memchr_iter, memmem};
use mg_archive::Member;
use mg_logs::Framing;
use mg_yaml::Draft;

use super::sections::{self, Content, Section};
use super::{dump, installer, table};
use crate::kind::ResourcePath;
use crate::layout::Layout;
use crate::log::Origin;
use crate::member::{Placement, Visit};
use crate::object::Provenance;
use crate::walk::Reader;

/// Nobody pastes more than this together, so a longer file holds one thing.
const LONGEST_PASTE: usize = 4 << 20;

/// Sorting the lines of a text takes memory for each.
const MOST_LINES: usize = 1_000_000;

const NO_BREAK_SPACE: &str = "\u{a0}";

impl<R: Reader> Visit<'_, R> {
    /// `named` is the kind that the file's name suggests.
    pub(crate) fn by_content(&mut self, member: &mut Member, named: Option<ResourcePath>) {
        self.found.placement = Placement::Unplaced;
        let head = member.head();
        if is_audit_log(head) {
            self.found.placement = Placement::AuditLog;
        } else if is_binary(head) {
        } else if is_unadorned_document(head) {
            self.whole_document(member, named);
        } else if member.peek(LONGEST_PASTE).len() < LONGEST_PASTE {
            self.text(member, named);
        } else {
            self.long_text(member, named);
        }
    }

    fn long_text(&mut self, member: &mut Member, named: Option<ResourcePath>) {
        let head = member.head();
        let is_dump = dump::is_dump(head);
        let head = String::from_utf8_lossy(head);
        let lines: Vec<&str> = head.split('\n').collect();
        let tables = table::read(&lines);
        let sections =
            sections::split(&lines, &tables.lines, installer::is_its_log(&self.found.path));
        match sections
            .iter()
            .map(|section| section.content)
            .find(|&content| content != Content::Prose)
        {
            Some(Content::Document) => self.whole_document(member, named),
            _ if is_dump => self.whole_document(member, named),
            Some(Content::Log(framing)) if tables.objects.is_empty() => {
                self.loose_log(member, framing)
            }
            None if tables.objects.is_empty() => {}
            _ => self.text(member, named),
        }
    }

    fn loose_log(&mut self, member: &mut Member, framing: Framing) {
        self.found.layouts.push(Layout::Log);
        self.member_log(member, origin_of(framing), framing);
    }

    /// Reads a member that is objects from its first line on, or a dump.
    fn whole_document(&mut self, member: &mut Member, named: Option<ResourcePath>) {
        let Some(text) = member.whole() else { return };
        if !dump::is_dump(text) {
            let is_paste = text.len() < LONGEST_PASTE && memmem::find(text, b"\nNAME").is_some();
            if is_paste {
                self.text(member, named)
            } else {
                self.document(text, 0, named)
            }
            return;
        }
        self.found.layouts.push(Layout::ClusterInfoDump);
        for dump::Part { origin, lines_before, text } in dump::parts(text) {
            match origin {
                Some(origin) => {
                    self.log(origin, Framing::Program, lines_before, &mut |each| each(text))
                }
                None => self.document(text, lines_before, None),
            }
        }
        self.found.layouts.retain(|layout| *layout != Layout::Objects);
        self.found.placement = Placement::Placed;
    }

    fn document(&mut self, text: &[u8], lines_before: u64, named: Option<ResourcePath>) {
        let by_name = named.as_ref().and_then(|resource| self.reader.objects(Some(resource)));
        let Some(filter) = by_name.or_else(|| self.reader.objects(None)) else { return };
        if self.objects(text, lines_before, filter, named.as_ref()) {
            self.found.layouts.push(Layout::Objects);
            if named.is_some() {
                (self.found.placement, self.found.collected) = (Placement::List, named);
            }
        }
    }

    /// Reads a text that may hold several things.
    fn text(&mut self, member: &mut Member, named: Option<ResourcePath>) {
        let Some(bytes) = member.whole() else { return };
        if dump::is_dump(bytes) {
            return self.whole_document(member, named);
        }
        if memchr_iter(b'\n', bytes).count() > MOST_LINES {
            let message = format!("has over {MOST_LINES} lines, so it was read as one plain log");
            self.problems.push((message, false));
            return self.loose_log(member, Framing::Program);
        }
        let mut text =
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
        // Browsers and trackers keep the spacing of pasted text with no-break spaces.
        let was_respaced = text.contains(NO_BREAK_SPACE);
        if was_respaced {
            text = Cow::Owned(text.replace(NO_BREAK_SPACE, " "));
        }
        let lines: Vec<&str> = text.split('\n').collect();
        let tables = table::read(&lines);
        let sections =
            sections::split(&lines, &tables.lines, installer::is_its_log(&self.found.path));
        if !tables.objects.is_empty() {
            self.found.layouts.push(Layout::Tables);
        }
        if tables.objects.len() >= table::MOST_ROWS {
            let limit = table::MOST_ROWS;
            self.problems.push((
                format!("reaches the fixed limit of {limit} table rows; use -o json"),
                true,
            ));
        }
        self.synthesized(tables.objects, Provenance::Table);
        self.problems.extend(tables.problems.into_iter().map(|message| (message, false)));

        let mut logs: Vec<Content> = Vec::new();
        for Section { lines: range, content } in &sections {
            if *content == Content::Document {
                let text = lines[range.clone()].join("\n") + "\n";
                self.document(text.as_bytes(), range.start as u64, named.clone());
            } else if *content != Content::Prose && !logs.contains(content) {
                logs.push(*content);
            }
        }
        let is_all_log =
            tables.lines.is_empty() && sections.iter().all(|s| s.content != Content::Document);
        match logs[..] {
            [Content::Log(framing)] if is_all_log && !was_respaced => {
                self.loose_log(member, framing)
            }
            _ => {
                for (index, &content) in logs.iter().enumerate() {
                    // Prose may quote an error, and is read once.
                    let keeps = |own| own == content || own == Content::Prose && index == 0;
                    self.excerpt(&only(&lines, &sections, keeps), content);
                }
                // A query shows the file as it is.
                if let Some(&first) = logs.first().filter(|_| self.reader.whole_lines()) {
                    let framing = first.framing();
                    self.member_log(member, origin_of(framing), framing);
                }
            }
        }
    }

    /// Reads one log of a text, given with the lines of all else made blank.
    fn excerpt(&mut self, lines: &[&str], content: Content) {
        let mut range = 0..lines.len();
        if content == Content::Installer {
            let run = installer::last_run(lines);
            self.synthesized(run.objects.iter().map(Draft::to_tree), Provenance::InstallerLog);
            range = run.lines;
        }
        self.found.layouts.push(if content == Content::Installer {
            Layout::InstallerLog
        } else {
            Layout::Log
        });
        if !self.reader.whole_lines() {
            let (framing, text) = (content.framing(), lines[range.clone()].join("\n"));
            self.log(origin_of(framing), framing, range.start as u64, &mut |each| {
                each(text.as_bytes())
            });
        }
    }
}

/// The lines of the sections that are kept, and blank ones in place of all others.
fn only<'a>(
    lines: &[&'a str],
    sections: &[Section],
    keeps: impl Fn(Content) -> bool,
) -> Vec<&'a str> {
    let mut kept = vec![""; lines.len()];
    for section in sections.iter().filter(|section| keeps(section.content)) {
        kept[section.lines.clone()].copy_from_slice(&lines[section.lines.clone()]);
    }
    kept
}

fn origin_of(framing: Framing) -> Origin {
    match framing {
        Framing::Journal => Origin::Journal { unit: None, node: None },
        Framing::Kernel => Origin::Kernel { node: None },
        Framing::Program => Origin::Loose,
    }
}

fn is_audit_log(head: &[u8]) -> bool {
    let first = head.split(|&b| b == b'\n').next().unwrap_or_default();
    first.starts_with(b"{")
        && memmem::find(first, b"\"audit.k8s.io/").is_some()
        && memmem::find(first, b"\"auditID\"").is_some()
}

/// A crash leaves NULs in a log, but not the other control characters that fill binary data.
fn is_binary(head: &[u8]) -> bool {
    let sample = &head[..head.len().min(4096)];
    sample.iter().filter(|byte| matches!(byte, 1..=6 | 0x0e..=0x1a)).count() * 50 > sample.len()
}

/// Whether a text starts as `oc` and the API server start their output.
fn is_unadorned_document(head: &[u8]) -> bool {
    let rest =
        head.strip_prefix(b"---").or(head.strip_prefix(b"{")).unwrap_or(head).trim_ascii_start();
    let is_json = head.starts_with(b"{");
    let keys: &[&str] =
        if is_json { &["\"apiVersion\"", "\"kind\"", "\"items\""] } else { &["apiVersion:"] };
    // A short text may have more below the document, and is cheap to look through.
    head.len() >= 64 << 10 && keys.iter().any(|key| rest.starts_with(key.as_bytes()))
}
