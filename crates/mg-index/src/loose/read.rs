//! Reads a member by its content.

use memchr::{memchr_iter, memmem};
use mg_archive::Member;
use mg_logs::Framing;
use mg_sort::Order;
use mg_yaml::{Filter, ValueBuilder};

use super::logs::PastedLog;
use super::objects::{Document, MOST_OBJECTS};
use super::paste::Paste;
use super::{dump, installer};
use crate::error::NO_EVIDENCE;
use crate::kind::ResourcePath;
use crate::layout::Layout;
use crate::log::Origin;
use crate::member::{Placement, Visit};
use crate::object::{Object, Provenance};
use crate::status_file;
use crate::walk::{LogFile, Reader};

/// Nobody pastes more than this together, so a longer file holds one thing.
const LONGEST_PASTE: usize = 4 << 20;

/// Sorting the lines of a text takes memory for each.
const MOST_LINES: usize = 1_000_000;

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

    /// A long text that starts as a plain log or a document is read as one, in little memory.
    fn long_text(&mut self, member: &mut Member, named: Option<ResourcePath>) {
        let is_given = member.is_loose();
        let head = member.head();
        let (mut has_document, framing) = (dump::is_dump(head), Framing::detect(head));
        let is_installer_log = installer::is_its_log(&self.found.path);
        let start =
            Paste::read(&String::from_utf8_lossy(head), is_installer_log, &mut |document| {
                has_document |= !document.has_alerts;
                true
            });
        let has_objects = !start.found.objects.is_empty();
        let first = start.logs.first().filter(|_| !has_objects && !start.has_prefixes);
        let is_plain = |framing: &Framing| {
            first.is_some_and(|log| log.framing == *framing && !log.is_installer())
        };
        match framing.filter(is_plain) {
            _ if dump::is_dump(head) => self.whole_document(member, named),
            Some(framing) => self.loose_log(member, framing),
            None if has_document => self.whole_document(member, named),
            None if is_given || has_objects || framing.is_some() => self.text(member, named),
            None => {}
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
        let is_installer_log = installer::is_its_log(&self.found.path);
        let mut read_document = |document| self.pasted_document(&document, named.as_ref());
        let paste =
            Paste::read(&String::from_utf8_lossy(bytes), is_installer_log, &mut read_document);
        // A bundle has many files of other programs, of which nothing is expected.
        if member.is_loose() && self.reader.objects(None).is_some() {
            let is_empty = paste.found.objects.is_empty()
                && paste.logs.is_empty()
                && self.found.layouts.is_empty();
            let unread =
                if is_empty { Some(NO_EVIDENCE.to_owned()) } else { paste.not_understood() };
            self.problems.extend(unread.map(|message| (message, false)));
        }
        if paste.found.objects.len() >= MOST_OBJECTS {
            let message =
                format!("reaches the fixed limit of {MOST_OBJECTS} table rows; use -o json");
            self.problems.push((message, true));
        }
        self.problems.extend(paste.found.problems.into_iter().map(|message| (message, false)));
        for (tree, provenance) in paste.found.objects {
            self.found.layouts.push(if provenance == Provenance::Table {
                Layout::Tables
            } else {
                Layout::Description
            });
            if provenance == Provenance::Table {
                self.synthesized([tree], provenance);
            } else if self.reader.objects(None).is_some() {
                // As in a document, an object of any kind is kept, since it may hold the only error.
                self.found.objects.extend(Object::synthesized(tree, provenance, &self.found.path));
            }
        }
        let first = paste.logs.first().map(|log| log.framing);
        paste.logs.into_iter().for_each(|log| self.pasted_log(log));
        // A query shows the file as it is.
        if let Some(framing) = first.filter(|_| self.reader.whole_lines()) {
            self.member_log(member, origin_of(framing), framing);
        }
    }

    /// Tells whether the document was understood, or else should be searched for messages.
    fn pasted_document(&mut self, document: &Document, named: Option<&ResourcePath>) -> bool {
        let (text, lines_before) = (document.text.as_bytes(), u64::from(document.lines_before));
        let before = (self.found.objects.len(), self.problems.len());
        if document.has_alerts {
            self.found.layouts.push(Layout::Objects);
            for tree in self.documents(text, lines_before, &Filter::all()) {
                self.found.objects.extend(status_file::objects("Alert", tree, &self.found.path));
            }
        } else {
            self.document(text, lines_before, named.cloned());
        }
        let has_objects = self.found.objects.len() > before.0 || document.text.contains("items");
        named.is_some() || has_objects && self.problems.len() == before.1
    }

    fn pasted_log(&mut self, mut log: PastedLog) {
        self.found.layouts.push(if log.is_installer() {
            Layout::InstallerLog
        } else {
            Layout::Log
        });
        if log.is_installer() {
            self.keep_last_run(&mut log);
        }
        let given = |name: &String| Some(name.clone()).filter(|name| !name.is_empty());
        let origin = match origin_of(log.framing) {
            Origin::Journal { .. } => Origin::Journal {
                unit: given(&log.attribution.component).filter(|_| log.attribution.pod.is_empty()),
                node: given(&log.attribution.node),
            },
            origin => origin,
        };
        if self.reader.whole_lines() || !self.reader.wants_log(&origin) {
            return;
        }
        let line_numbers: Vec<u64> = log.lines.iter().map(|(number, _)| (*number).into()).collect();
        let text = log.lines.iter().fold(String::new(), |text, (_, line)| text + line + "\n");
        self.found.logs.push(self.reader.log(LogFile {
            path: &self.found.path,
            origin,
            framing: log.framing,
            lines_before: 0,
            line_numbers: &line_numbers,
            attribution: log.attribution,
            pieces: &mut |each| each(text.as_bytes()),
        }));
    }

    /// Cuts the installer's output down to the run that is judged, and keeps the objects of that run.
    fn keep_last_run(&mut self, log: &mut PastedLog) {
        let mut all: Vec<(u32, &str)> =
            log.prompts().chain(&log.lines).map(|(number, text)| (*number, &**text)).collect();
        all.order_by_key(|(number, _)| *number);
        // A blank line stands for any that were left out, so that no message seems to run across them.
        let mut spaced: Vec<(u32, &str)> = Vec::with_capacity(all.len());
        for (number, text) in all {
            spaced
                .extend(spaced.last().filter(|last| last.0 + 1 < number).map(|_| (number - 1, "")));
            spaced.push((number, text));
        }
        let (numbers, lines): (Vec<u32>, Vec<&str>) = spaced.into_iter().unzip();
        let run = installer::last_run(&lines);
        let in_file =
            |line: u32| numbers.get(line.saturating_sub(1) as usize).copied().unwrap_or(line);
        let objects = run
            .objects
            .into_iter()
            .map(|object| ValueBuilder::to_tree(&object.renumbered(&in_file)));
        self.synthesized(objects, Provenance::InstallerLog);
        let kept: Vec<u32> = run.lines.iter().map(|&index| numbers[index]).collect();
        log.lines.retain(|(number, _)| kept.binary_search(number).is_ok());
    }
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
