//! Finds where YAML or JSON starts and ends among other lines.

use crate::loose::text::{EntryStyle, Line};

/// A document shows that it holds API objects within this many lines of its start.
const TELLING_LINES: usize = 200;

/// YAML or JSON that was cut out of a text.
pub(crate) struct Document {
    /// With a line for each line of the file.
    pub(crate) text: String,
    pub(crate) lines_before: u32,
    /// Whether it is the output of `oc adm inspect-alerts`, and not API objects.
    pub(crate) has_alerts: bool,
}

/// Reads a document, and tells whether all of it was understood.
pub(crate) type ReadDocument<'a> = &'a mut dyn FnMut(Document) -> bool;

pub(super) struct Reader<'a> {
    read: ReadDocument<'a>,
    /// The last line that was tried. What was not understood is left to the other readers.
    tried: u32,
}

impl<'a> Reader<'a> {
    pub(super) fn new(read: ReadDocument<'a>) -> Reader<'a> {
        Reader { read, tried: 0 }
    }

    pub(super) fn take(&mut self, lines: &[Line]) -> Option<usize> {
        let first = lines.first().filter(|first| first.number > self.tried)?;
        if !first.words().starts_with(['{', '[']) && !is_opening(first.words()) {
            return None;
        }
        let own = || lines.iter().take_while(|line| belongs(line, first.indent()));
        let head = || own().take(TELLING_LINES).map(Line::words);
        let has_alerts = first.words().starts_with('{')
            && head().any(|line| line.contains("\"alerts\":"))
            && head().any(|line| line.contains("\"alertname\":"));
        if !has_alerts && !head().any(has_object_key) {
            return None;
        }
        let mut text = String::new();
        self.tried = first.number;
        for line in own() {
            text.extend((self.tried..line.number).map(|_| '\n'));
            text.push_str(if line.is_ellipsis() { "" } else { &line.text });
            self.tried = line.number;
        }
        text.push('\n');
        let document = Document { text, lines_before: first.number - 1, has_alerts };
        (self.read)(document).then(|| own().count())
    }
}

fn is_opening(line: &str) -> bool {
    let key = line.trim_matches(['"', '\'', ':']);
    matches!(key, "---" | "items" | "metadata" | "spec" | "status") || has_object_key(line)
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

/// Whether a line can be part of a document whose first line is indented so far.
fn belongs(line: &Line, margin: usize) -> bool {
    let words = line.words();
    let first = words.split(' ').next().unwrap_or_default();
    let is_syntax = || {
        words.starts_with(['{', '}', '[', ']', '"', '\'', '-', '#'])
            || first.ends_with(':') && first.starts_with(char::is_lowercase)
    };
    line.indent() > margin
        || line.is_blank()
        || line.is_ellipsis()
        || is_syntax() && EntryStyle::of(words).is_none()
}
