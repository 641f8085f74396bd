//! The whole way from a text to its objects and logs.

use mg_logs::Framing;
use mg_sort::Order;

use super::logs::{Logs, PastedLog};
use super::objects::{self, Found, ReadDocument};
use super::text::{self, Line, MOST_EDITED_LINES};
use crate::attribution::Attribution;

/// A list of the lines that were not understood names this many stretches.
const MOST_NAMED_STRETCHES: usize = 8;

/// What one text holds, but for its documents.
pub(super) struct Paste {
    pub(super) found: Found,
    pub(super) logs: Vec<PastedLog>,
    /// Whether `grep` or a label of the writer stood before any line.
    pub(super) has_prefixes: bool,
}

impl Paste {
    pub(super) fn read(text: &str, is_installer_log: bool, read_document: ReadDocument) -> Paste {
        let lines = text::lines(text);
        let sections = text::sections(&lines);
        let is_saved = lines.len() > MOST_EDITED_LINES;
        // The kubelet stamps a pod's lines. A CI system stamps prompts and fences too.
        let prompts = sections.iter().filter_map(|section| section.prompt).filter(|_| !is_saved);
        let fenced = lines.iter().filter(|line| line.follows_fence);
        let is_transcript = prompts.chain(fenced).any(|line| !line.stamp.is_empty());
        let mut logs = Logs::new(is_saved, is_transcript);
        let mut found = Found::default();
        for section in &sections {
            let others = objects::read(section, &mut found, read_document);
            logs.add(section, &others, &mut found);
        }
        if !is_saved {
            drop_quoted_parts(&mut found.messages, &lines);
        }
        let is_alone = found.objects.is_empty() && found.messages.is_empty();
        let mut logs = logs.finish(is_installer_log, is_alone);
        if !found.messages.is_empty() {
            let mut bare = PastedLog::new(
                Framing::Program,
                Attribution { is_excerpt: true, ..Attribution::default() },
            );
            bare.lines = std::mem::take(&mut found.messages);
            bare.lines.order_by_key(|(number, _)| *number);
            logs.push(bare);
        }
        let has_prefixes = lines.iter().any(|line| line.is_match || line.writer.is_some());
        Paste { found, logs, has_prefixes }
    }

    /// Says which lines look like output, in a form that is not known.
    pub(super) fn not_understood(&self) -> Option<String> {
        let mut numbers = self.found.unread.clone();
        numbers.order();
        let stretches = numbers.chunk_by(|a, b| b - a <= 2).map(|stretch| match stretch {
            [first, .., last] => format!("{first}-{last}"),
            _ => stretch[0].to_string(),
        });
        let mut named: Vec<String> = stretches.take(MOST_NAMED_STRETCHES + 1).collect();
        if let Some(last) = named.get_mut(MOST_NAMED_STRETCHES) {
            "and more".clone_into(last);
        }
        let (lines, are) = if numbers.len() == 1 { ("line", "is") } else { ("lines", "are") };
        (!numbers.is_empty()).then(|| {
            format!(
                "{lines} {} {are} in no known form, so only an error there would be noticed",
                named.join(", ")
            )
        })
    }
}

/// A title or a sentence that quotes a part of another line adds nothing, and has lost its reason.
fn drop_quoted_parts(messages: &mut Vec<(u32, String)>, lines: &[Line]) {
    let output: Vec<&Line> = lines.iter().filter(|line| line.is_code).collect();
    messages.retain(|(number, message)| {
        let goes_on = |line: &&Line| {
            let rest = line.text.split_once(&**message).map_or("", |(_, rest)| rest);
            line.number != *number && rest.contains(": ")
        };
        output.iter().any(|line| line.number == *number) || !output.iter().any(goes_on)
    });
}
